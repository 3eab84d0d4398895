//! The guesses made in reading a pack's files. Files are read when first needed, so these gather
//! until somebody comes to tell them.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Debug, Default)]
pub struct Guesses(Mutex<Gathered>);

#[derive(Debug, Default)]
struct Gathered {
    all: BTreeSet<String>,
    untold: Vec<String>,
}

impl Guesses {
    fn lock(&self) -> MutexGuard<'_, Gathered> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, guess: Option<String>) {
        let gathered = &mut *self.lock();
        gathered.untold.extend(guess.filter(|guess| gathered.all.insert(guess.clone())));
    }

    /// Gives each only once.
    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.lock().untold)
    }
}
