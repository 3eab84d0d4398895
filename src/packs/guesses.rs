//! The guesses made in reading a pack's files, and the quiz rows that were skipped. A file is read
//! when it is first needed, so these notes wait here until a caller shows them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::model::fault::Place;
use crate::model::text::count;

/// How many skipped rows of one pack a player is told of.
const ROWS_TOLD: usize = 5;

#[derive(Debug, Default)]
pub struct Guesses(Mutex<Gathered>);

#[derive(Debug, Default)]
struct Gathered {
    all: BTreeSet<String>,
    untold: Vec<String>,
    skipped: BTreeMap<Place, String>,
    are_skipped_told: bool,
}

impl Guesses {
    fn lock(&self) -> MutexGuard<'_, Gathered> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, guess: Option<String>) {
        let gathered = &mut *self.lock();
        gathered.untold.extend(guess.filter(|guess| gathered.all.insert(guess.clone())));
    }

    pub fn skip(&self, row: Place, why: String) {
        let gathered = &mut *self.lock();
        gathered.are_skipped_told &= gathered.skipped.insert(row, why).is_some();
    }

    /// Every skipped row. The caller is to report them, so [`Self::take`] then leaves them out.
    pub fn skipped(&self) -> Vec<(Place, String)> {
        let gathered = &mut *self.lock();
        gathered.are_skipped_told = true;
        gathered.skipped.clone().into_iter().collect()
    }

    /// The guesses and the first few skipped rows, unless they have been taken already.
    pub fn take(&self) -> Vec<String> {
        let gathered = &mut *self.lock();
        let mut told = std::mem::take(&mut gathered.untold);
        if !std::mem::replace(&mut gathered.are_skipped_told, true) {
            let mut rows = gathered.skipped.iter();
            told.extend(rows.by_ref().take(ROWS_TOLD).map(|(row, why)| format!("{row}: {why}")));
            let more = rows.len();
            told.extend(rows.next().map(|(Place { pack, .. }, _)| {
                let more = count(more, "more row");
                format!("{pack} skips {more}; to see them all, run: shelby check --mods {pack}")
            }));
        }
        told
    }
}
