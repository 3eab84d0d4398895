//! Everything that one run of a game remembers.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rpds::RedBlackTreeMap;
use serde::{Deserialize, Serialize};

use super::data::Data;
use super::digest::Digest;
use super::id::{Id, PackId};
use super::limits;
use super::media::Image;
use super::profile::RunProfile;
use super::rng::Rng;
use super::sound::Sound;
use super::stat::{Amount, CLASSIC};
use super::stats::Stats;
use super::weight::Weight;

/// The state of a run. A copy is taken before every script, to go back to if it faults. The
/// collections are shared until they change, which keeps that copy cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The length of the hall; 0 among scenes, and in a board or a story.
    pub steps: u32,
    pub puzzle_weight: Weight,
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
    /// Scripts that sit out the rest of the run, each with the pack whose fault that was.
    pub barred: Rc<BTreeMap<Id, PackId>>,
    /// How often each pack has broken a limit.
    pub strikes: Rc<BTreeMap<PackId, usize>>,
    /// The entries that are booked for later steps, oldest first.
    #[serde(default)]
    pub bookings: Rc<Vec<Booking>>,
    #[serde(default)]
    pub landmarks: Landmarks,
    /// For each item that `lasts`, the number of `moves` after which it is gone.
    #[serde(default)]
    pub expiries: Rc<BTreeMap<Id, u32>>,
    /// The profile is left out of every digest, so that a released game can gain achievements.
    #[serde(default)]
    pub profile: Rc<RunProfile>,
    #[serde(default, skip_serializing_if = "Scenes::is_empty")]
    pub scenes: Rc<Scenes>,
}

/// Where a run stands among entries that follow one another. It is in no digest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scenes {
    /// The entry that follows.
    pub next: Option<Id>,
    /// A stat has reached a bound and named `next`, which no `hall.go` can then change.
    pub is_diverted: bool,
    /// In a hall of scenes, the entry that was last drawn.
    pub drawn: Option<Id>,
    /// A scene was drawn or booked, and the hall's `after_a_draw` has yet to follow it.
    pub is_after_a_draw: bool,
    /// The entry with an `ending` that has been met.
    pub ending: Option<Id>,
    /// How often each entry has finished. A walked hall counts only those that a condition names.
    pub finished: RedBlackTreeMap<Id, u32>,
    /// In a hall of scenes, the picture and the music stay until they are replaced, in a save too.
    /// Music with no notes is silence.
    pub picture: Option<Rc<Image>>,
    pub music: Option<Sound>,
}

// With this, an `Rc` that is shared compares as equal at once. No tune holds a NaN.
impl Eq for Scenes {}

impl Scenes {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn times_finished(&self, entry: &Id) -> u32 {
        self.finished.get(entry).copied().unwrap_or(0)
    }
}

/// An entry that comes on the first free step at or past `position`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub id: Id,
    pub position: u32,
}

/// The landmarks on the map, by position.
pub type Landmarks = Rc<BTreeMap<u32, Landmark>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landmark {
    pub glyph: char,
    pub label: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    /// A stat's key, or the reason given to `player:kill`.
    pub cause: String,
    /// Whether `cause` is a stat's key. The text alone can't tell, since a reason may be any text.
    #[serde(default)]
    pub by_stat: bool,
    pub source: Id,
}

/// A change that was really made to a stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub source: Id,
    /// The stat's key.
    pub stat: Rc<str>,
    pub amount: Amount,
    /// How many steps had been walked.
    pub step: u32,
}

impl Change {
    /// The source of a step's cost, in every hall.
    pub const OF_A_STEP: &str = "hall:move";
}

impl Run {
    pub fn new(seed: u64) -> Self {
        Self {
            steps: 0,
            puzzle_weight: Weight::ZERO,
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
            bookings: Rc::default(),
            landmarks: Rc::default(),
            expiries: Rc::default(),
            profile: Rc::default(),
            scenes: Rc::default(),
        }
    }

    /// Makes this run a copy of `other`. It is called at every step, when the two share nearly
    /// everything, so it skips what is shared already.
    pub fn catch_up(&mut self, other: &Self) {
        fn share<T>(own: &mut Rc<T>, other: &Rc<T>) {
            if !Rc::ptr_eq(own, other) {
                *own = other.clone();
            }
        }
        // Naming each field makes a new one an error here until it is copied too.
        let Self {
            steps,
            puzzle_weight,
            rng,
            stats,
            position,
            moves,
            started,
            death,
            items,
            storage,
            seen,
            barred,
            strikes,
            bookings,
            landmarks,
            expiries,
            profile,
            scenes,
        } = other;
        (self.steps, self.position, self.moves) = (*steps, *position, *moves);
        (self.puzzle_weight, self.started) = (*puzzle_weight, *started);
        self.rng.clone_from(rng);
        self.stats.clone_from(stats);
        self.death.clone_from(death);
        share(&mut self.items, items);
        share(&mut self.storage, storage);
        share(&mut self.seen, seen);
        share(&mut self.barred, barred);
        share(&mut self.strikes, strikes);
        share(&mut self.bookings, bookings);
        share(&mut self.landmarks, landmarks);
        share(&mut self.expiries, expiries);
        share(&mut self.profile, profile);
        share(&mut self.scenes, scenes);
    }

    /// Brings a run from a file, which anyone may have edited, within the limits.
    pub fn mend(&mut self) {
        self.steps = self.steps.min(limits::HALL_STEPS);
        if self.items.values().any(|count| !(1..=limits::STAT).contains(count)) {
            for (item, count) in (*self.items).clone() {
                self.set_count(&item, count.min(limits::STAT));
            }
        }
    }

    pub fn scenes_mut(&mut self) -> &mut Scenes {
        Rc::make_mut(&mut self.scenes)
    }

    /// Names the entry that follows, unless a stat at its bound has already named one.
    pub fn go(&mut self, entry: Id) {
        if !self.scenes.is_diverted {
            self.scenes_mut().next = Some(entry);
        }
    }

    pub fn take_next(&mut self) -> Option<Id> {
        self.scenes.next.as_ref()?;
        self.scenes_mut().is_diverted = false;
        self.scenes_mut().next.take()
    }

    /// Whether the player is dead, or has come to an ending.
    pub fn is_over(&self) -> bool {
        self.death.is_some() || self.scenes.ending.is_some()
    }

    pub fn steps_left(&self) -> u32 {
        self.steps.saturating_sub(self.position)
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
            if self.expiries.contains_key(item) {
                Rc::make_mut(&mut self.expiries).remove(item);
            }
        }
    }

    /// Makes `item` last through `steps` more steps after this one.
    pub fn set_lasting(&mut self, item: &Id, steps: u32) {
        Rc::make_mut(&mut self.expiries).insert(item.clone(), self.moves.saturating_add(steps));
    }

    /// Whether any script is barred, or any pack has broken a limit.
    pub fn has_bars(&self) -> bool {
        !self.barred.is_empty() || !self.strikes.is_empty()
    }

    #[inline]
    pub fn is_barred(&self, script: &Id) -> bool {
        let out = |(pack, strikes): (&PackId, &usize)| {
            *strikes >= limits::STRIKES && pack.as_str() == script.pack()
        };
        self.has_bars() && (self.barred.contains_key(script) || self.strikes.iter().any(out))
    }

    /// Recordings hold this, so what goes into it can't change without a new format.
    pub fn digest(&self) -> Digest {
        let next_roll = self.rng.clone().bits() as i64;
        // Recorded digests have zeros in place of the classic stats that a game lacks.
        let values = self.stats.iter().map(|(def, value)| value.0 / def.grain().0);
        let count = self.stats.iter().count().max(CLASSIC.len());
        let numbers = values.chain(std::iter::repeat(0)).take(count);
        let mut digest = Digest::default().with_number(next_roll).with_number(self.position.into());
        digest = numbers.fold(digest, Digest::with_number);
        self.possessions(digest)
    }

    /// `digest` with the items, bookings and storage folded in.
    pub fn possessions(&self, mut digest: Digest) -> Digest {
        for (item, count) in self.items.iter() {
            digest = digest.with(item.as_str()).with_number(*count);
        }
        for (item, moves) in self.expiries.iter() {
            digest = digest.with(item.as_str()).with(moves.to_le_bytes());
        }
        for Booking { id, position } in self.bookings.iter() {
            digest = digest.with(id.as_str()).with(position.to_le_bytes());
        }
        self.storage.iter().fold(digest, |d, (pack, data)| d.with(pack.as_str()).with_data(data))
    }
}
