//! Runs as play has left them, for further plays to start from.
//!
//! The checker makes up stats and rolls freely, but takes storage and items only from here. So a
//! script may count on whatever an earlier one has stored, as it can in a real game.

use std::collections::{HashMap, HashSet};

use crate::model::digest::Digest;
use crate::model::id::Id;
use crate::model::rng::Rng;
use crate::model::run::Run;

const KEPT: usize = 600;
/// This many of the earliest stay for good, so that a run's beginning is never forgotten.
const KEPT_FOR_GOOD: usize = 60;

pub struct Situations {
    runs: Vec<Run>,
    known: HashSet<u64>,
    /// The run that each entry last left. Starting from it reaches code that needs a tenth visit.
    latest: HashMap<Id, Run>,
    /// Whether the pack seems to have a `step` handler. If so, a run's storage only makes sense at
    /// that run's position.
    follows_steps: bool,
}

impl Situations {
    pub fn new(follows_steps: bool) -> Self {
        Self { runs: Vec::new(), known: HashSet::new(), latest: HashMap::new(), follows_steps }
    }

    /// Keeps a run in which the player lives, if it is new. `after` is the entry that led to it.
    pub fn keep(&mut self, run: Run, after: Option<&Id>, rng: &mut Rng) {
        if run.death.is_some() {
            return;
        }
        if let Some(id) = after {
            self.latest.insert(id.clone(), run.clone());
        }
        let position = if self.follows_steps { run.position } else { 0 };
        let digest = run.possessions(Digest::default().with(position.to_le_bytes()));
        if !self.known.insert(digest.number()) {
            return;
        }
        if self.runs.len() < KEPT {
            self.runs.push(run);
        } else {
            self.runs[rng.int(KEPT_FOR_GOOD as i64, KEPT as i64 - 1) as usize] = run;
        }
    }

    /// A situation in which `id` could be played; if it is an item, one in which it is carried.
    pub fn pick(&self, id: &Id, is_item: bool, rng: &mut Rng) -> Option<Run> {
        let fits = |run: &&Run| !is_item || run.count(id) > 0;
        let latest = self.latest.get(id).filter(fits).filter(|_| rng.chance(0.4));
        let any = || rng.pick(&self.runs.iter().filter(fits).collect::<Vec<_>>()).copied();
        latest.or_else(any).cloned()
    }

    /// Where in the hall `run` could be when a script begins. An entry comes after a step, and an
    /// action or an item before the last one.
    pub fn position(&self, run: &Run, is_entry: bool, rng: &mut Rng) -> Option<u32> {
        let (first, last) = if is_entry { (1, run.steps) } else { (0, run.steps - 1) };
        if self.follows_steps {
            return (first..=last).contains(&run.position).then_some(run.position);
        }
        let earliest = run.position.max(first).min(last);
        Some(rng.int(earliest.into(), last.into()) as u32)
    }
}
