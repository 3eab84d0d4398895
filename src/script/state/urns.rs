//! The weights that a step draws by, kept ready between steps.

use super::entry::Entry;
use crate::model::weight::{Urn, Weight};

/// Entries that compete with one another.
pub struct Pool {
    pub urn: Urn,
    /// For each lot, its place in the catalog.
    pub entries: Vec<usize>,
    /// The lots whose weight is a function.
    pub changing: Vec<usize>,
}

pub struct Urns {
    /// The encounters, and after them one lot for the puzzle slot.
    pub hall: Pool,
    pub puzzles: Pool,
}

impl Urns {
    pub fn new(all: &[Entry]) -> Self {
        let pool = |puzzles: bool| {
            let entries: Vec<usize> =
                (0..all.len()).filter(|i| all[*i].is_puzzle() == puzzles).collect();
            let weights = entries.iter().map(|i| all[*i].weight).chain([Weight::ZERO]);
            let changing =
                (0..entries.len()).filter(|lot| all[entries[*lot]].weigh.is_some()).collect();
            Pool { urn: Urn::new(&weights.collect::<Vec<_>>()), entries, changing }
        };
        Self { hall: pool(false), puzzles: pool(true) }
    }
}
