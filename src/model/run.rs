//! Everything that one run of a game remembers.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::character::{Stat, Stats};
use super::config::HallRules;
use super::data::Data;
use super::digest::Digest;
use super::id::{Id, PackId};
use super::limits;
use super::rng::Rng;

/// A copy is taken before every script, to go back to if it faults. The collections are shared
/// until they change, which keeps that copy cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub rules: HallRules,
    pub rng: Rng,
    pub stats: Stats,
    pub position: u32,
    /// Steps walked, which `player:move` can make differ from the position.
    pub moves: u32,
    /// Whether the `start` handlers have run.
    pub started: bool,
    pub death: Option<Death>,
    pub items: Rc<BTreeMap<Id, i64>>,
    pub storage: Rc<BTreeMap<PackId, Data>>,
    /// The `once` entries and fixed puzzles that have come.
    pub seen: Rc<BTreeSet<Id>>,
    /// Scripts that faulted, and sit out the rest of the run.
    pub barred: Rc<BTreeSet<Id>>,
    /// How often each pack has broken a limit.
    pub strikes: Rc<BTreeMap<PackId, usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    /// A stat's name, or the reason given to `player:kill`.
    pub cause: String,
    pub source: Id,
}

/// A change that was really made to a stat, in that stat's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub source: Id,
    pub stat: Stat,
    pub amount: i64,
    /// How many steps had been walked.
    pub step: u32,
}

impl Run {
    pub fn new(rules: HallRules, seed: u64) -> Self {
        Self {
            rules,
            rng: Rng::new(seed),
            stats: Stats::default(),
            position: 0,
            moves: 0,
            started: false,
            death: None,
            items: Rc::default(),
            storage: Rc::default(),
            seen: Rc::default(),
            barred: Rc::default(),
            strikes: Rc::default(),
        }
    }

    pub fn roll_stats(&mut self) {
        for stat in Stat::ALL {
            let range = self.rules.start(stat);
            self.stats.set(stat, self.rng.int(range.0, range.1).saturating_mul(stat.scale()));
        }
    }

    /// Brings a run from a file, which anyone may have edited, within the limits.
    pub fn mend(&mut self) {
        for stat in Stat::ALL {
            self.stats.set(stat, self.stats.get(stat));
        }
        self.rules.steps = self.rules.steps.min(limits::HALL_STEPS);
        if self.items.values().any(|count| !(1..=limits::STAT).contains(count)) {
            for (item, count) in (*self.items).clone() {
                self.set_count(&item, count.min(limits::STAT));
            }
        }
    }

    pub fn steps_left(&self) -> u32 {
        self.rules.steps.saturating_sub(self.position)
    }

    pub fn count(&self, item: &Id) -> i64 {
        self.items.get(item).copied().unwrap_or(0)
    }

    pub fn set_count(&mut self, item: &Id, count: i64) {
        let items = Rc::make_mut(&mut self.items);
        if count > 0 {
            items.insert(item.clone(), count);
        } else {
            items.remove(item);
        }
    }

    pub fn is_barred(&self, script: &Id) -> bool {
        let out = |(pack, strikes): (&PackId, &usize)| {
            *strikes >= limits::STRIKES && pack.as_str() == script.pack()
        };
        self.barred.contains(script) || self.strikes.iter().any(out)
    }

    /// Recordings hold this, so what goes into it can't change without a new format.
    pub fn digest(&self) -> Digest {
        let next_roll = self.rng.clone().bits() as i64;
        let numbers = Stat::ALL.map(|stat| self.stats.get(stat));
        let mut digest = Digest::default().with_number(next_roll).with_number(self.position.into());
        digest = numbers.into_iter().fold(digest, Digest::with_number);
        self.possessions(digest)
    }

    /// `digest` with the items and storage folded in.
    pub fn possessions(&self, mut digest: Digest) -> Digest {
        for (item, count) in self.items.iter() {
            digest = digest.with(item.as_str()).with_number(*count);
        }
        self.storage.iter().fold(digest, |d, (pack, data)| d.with(pack.as_str()).with_data(data))
    }
}
