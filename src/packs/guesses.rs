//! The guesses made in reading a pack's files, and the rows left out. Files are read when first needed,
//! so these gather until somebody comes to tell them.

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

    /// Gives them all, for somebody who tells them in place of [`Self::take`].
    pub fn skipped(&self) -> Vec<(Place, String)> {
        let gathered = &mut *self.lock();
        gathered.are_skipped_told = true;
        gathered.skipped.clone().into_iter().collect()
    }

    /// Gives each only once.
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
