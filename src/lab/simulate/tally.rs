//! What simulated games add up to. Everything is a whole number, so tallies merge to the same
//! result in any order, and none grows with the number of games.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::choices::Choices;
use crate::engine::Game;
use crate::model::event::Cause;
use crate::model::fault::Fault;
use crate::model::id::{Id, Interned};
use crate::model::run::Change;
use crate::model::stat::StatDef;

/// The most causes of death that are kept. They are free text, and could differ in every game.
const DISTINCT: usize = 200;
const Z_95: f64 = 1.959_964;

/// What one entry, action or handler did.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    pub count: u64,
    /// By stat, in hundredths; empty until there is a change.
    pub total: Vec<i128>,
    pub deaths: u64,
}

#[derive(Clone, Debug)]
pub struct Trouble {
    pub count: u64,
    /// The lowest seed that shows it.
    pub seed: u64,
    pub message: String,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The stats of the hall that is played.
    pub stats: Vec<StatDef>,
    pub is_of_scenes: bool,
    pub is_unscored: bool,
    pub games: u64,
    pub wins: u64,
    pub score: i128,
    pub moves: u64,
    /// With a profile carried: the different entries of each game but the last, and how many of
    /// those the next game met too.
    pub met_before: u64,
    pub met_again: u64,
    /// Games by score, rounded down to three figures.
    pub scores: BTreeMap<i64, u64>,
    pub causes: BTreeMap<String, u64>,
    /// Each entry with an `ending`: its title, and the games that came to it.
    pub endings: BTreeMap<Id, (String, u64)>,
    effects: FxHashMap<Interned, Effect>,
    /// By the line at fault.
    pub faults: BTreeMap<String, Trouble>,
    /// Games that the bot could not finish.
    pub stalled: Option<Trouble>,
    /// Present with `--choices`. Its sums are floats, so they are merged separately, in the games'
    /// order.
    pub choices: Option<Choices>,
}

impl Trouble {
    fn merge(&mut self, other: Self) {
        let count = self.count + other.count;
        if other.seed < self.seed {
            *self = other;
        }
        self.count = count;
    }
}

impl Tally {
    pub fn effect(&mut self, id: &Id) -> &mut Effect {
        self.effects.entry(id.into()).or_default()
    }

    pub fn effects(&self) -> impl Iterator<Item = (&Id, &Effect)> {
        self.effects.iter().map(|(id, effect)| (id.id(), effect))
    }

    pub fn add_fault(&mut self, fault: &Fault, seed: u64) {
        let key = fault.place.as_ref().map_or_else(|| fault.pack.to_string(), ToString::to_string);
        self.add_trouble(key, Trouble { count: 1, seed, message: fault.to_string() });
    }

    fn add_trouble(&mut self, key: String, trouble: Trouble) {
        match self.faults.get_mut(&key) {
            Some(earlier) => earlier.merge(trouble),
            None => drop(self.faults.insert(key, trouble)),
        }
    }

    fn add_stalled(&mut self, trouble: Trouble) {
        match &mut self.stalled {
            Some(earlier) => earlier.merge(trouble),
            none => *none = Some(trouble),
        }
    }

    /// Keeps the causes that sort first, which is the same set whatever order they come in.
    fn add_cause(&mut self, cause: &str, count: u64) {
        match self.causes.get_mut(cause) {
            Some(earlier) => *earlier += count,
            None => drop(self.causes.insert(cause.into(), count)),
        }
        if self.causes.len() > DISTINCT {
            let is_stat = |cause: &&String| self.stats.iter().any(|stat| *stat.key == ***cause);
            if let Some(last) = self.causes.keys().rfind(|cause| !is_stat(cause)).cloned() {
                self.causes.remove(&last);
            }
        }
    }

    /// `keys` are the stats' keys. A change from the same VM shares its key's `Rc`, so pointers are
    /// compared before text.
    fn add_change(&mut self, Change { source, stat, amount, .. }: &Change, keys: &[Rc<str>]) {
        let shared = keys.iter().position(|key| Rc::ptr_eq(key, stat));
        let Some(stat) = shared.or_else(|| keys.iter().position(|key| key == stat)) else { return };
        let total = &mut self.effect(source).total;
        total.resize(keys.len(), 0);
        total[stat] += i128::from(amount.0);
    }

    /// Counts a game; one with no ending has stalled at the prompt `waiting`.
    pub fn add_game(&mut self, game: &Game, waiting: String, seed: u64) {
        self.games += 1;
        let keys = game.definition().hall().map_or(&[][..], |hall| &hall.stats.keys);
        game.ledger().iter().for_each(|change| self.add_change(change, keys));
        let Some(ending) = game.ending() else {
            return self.add_stalled(Trouble { count: 1, seed, message: waiting });
        };
        self.wins += u64::from(ending.won && ending.cause.is_none());
        self.moves += u64::from(ending.moves);
        self.score += i128::from(ending.score.unwrap_or(0));
        if let Some(score) = ending.score.filter(|_| ending.cause.is_none()) {
            let unit = 10_i64.pow(score.unsigned_abs().max(1).ilog10().saturating_sub(2));
            *self.scores.entry(score.div_euclid(unit) * unit).or_default() += 1;
        }
        if let Some((id, title)) = &ending.reached {
            self.endings.entry(id.clone()).or_insert_with(|| (title.clone(), 0)).1 += 1;
        }
        if let Some(cause) = &ending.cause {
            self.add_cause(cause.name(), 1);
        }
        if let Some(Cause::Death(death)) = &ending.cause {
            self.effect(&death.source).deaths += 1;
        }
    }

    pub fn merge(&mut self, other: Self) {
        if self.stats.is_empty() {
            self.stats = other.stats;
        }
        self.is_of_scenes |= other.is_of_scenes;
        self.is_unscored |= other.is_unscored;
        for (id, (title, games)) in other.endings {
            self.endings.entry(id).or_insert((title, 0)).1 += games;
        }
        self.games += other.games;
        self.wins += other.wins;
        self.score += other.score;
        self.moves += other.moves;
        self.met_before += other.met_before;
        self.met_again += other.met_again;
        other
            .scores
            .into_iter()
            .for_each(|(score, games)| *self.scores.entry(score).or_default() += games);
        other.causes.into_iter().for_each(|(cause, games)| self.add_cause(&cause, games));
        other.faults.into_iter().for_each(|(key, trouble)| self.add_trouble(key, trouble));
        other.stalled.into_iter().for_each(|trouble| self.add_stalled(trouble));
        for (id, theirs) in other.effects {
            let ours = self.effect(id.id());
            ours.count += theirs.count;
            ours.deaths += theirs.deaths;
            ours.total.resize(ours.total.len().max(theirs.total.len()), 0);
            ours.total.iter_mut().zip(theirs.total).for_each(|(ours, theirs)| *ours += theirs);
        }
    }

    pub fn per_game(&self, total: f64) -> f64 {
        total / self.games.max(1) as f64
    }

    pub fn win_rate(&self) -> f64 {
        self.per_game(self.wins as f64)
    }

    pub fn mean_score(&self) -> f64 {
        self.per_game(self.score as f64)
    }

    /// The share of a game's entries that the next game meets again, if a profile was carried.
    pub fn repeats(&self) -> Option<f64> {
        (self.met_before > 0).then(|| self.met_again as f64 / self.met_before as f64)
    }

    /// Wilson's 95% interval, which stays honest for rates near 0 and 1.
    pub fn interval(&self) -> (f64, f64) {
        let (n, p, z2) = (self.games.max(1) as f64, self.win_rate(), Z_95 * Z_95);
        let (centre, spread) =
            (p + z2 / (2.0 * n), Z_95 * (p * (1.0 - p) / n + z2 / (4.0 * n * n)).sqrt());
        let bound = |edge: f64| (edge / (1.0 + z2 / n)).clamp(0.0, 1.0);
        (bound(centre - spread).min(p), bound(centre + spread).max(p))
    }

    /// The 95% interval of this win rate less `other`'s, by Newcombe's method.
    pub fn difference_interval(&self, other: &Self) -> (f64, f64) {
        let ((low, high), (other_low, other_high)) = (self.interval(), other.interval());
        let (p, q) = (self.win_rate(), other.win_rate());
        (p - q - (p - low).hypot(other_high - q), p - q + (high - p).hypot(q - other_low))
    }

    /// About ten bins of a round width, each as its lowest score, its highest and its games.
    pub fn histogram(&self) -> Vec<(i64, i64, u64)> {
        let (Some(lowest), Some(highest)) =
            (self.scores.keys().next(), self.scores.keys().next_back())
        else {
            return Vec::new();
        };
        let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let width = widths
            .find(|width| highest.div_euclid(*width) - lowest.div_euclid(*width) < 12)
            .unwrap_or(i64::MAX / 4);
        let bin = |index: i64| {
            let (from, to) = (index * width, index * width + width - 1);
            (from, to, self.scores.range(from..=to).map(|(_, games)| games).sum())
        };
        (lowest.div_euclid(width)..=highest.div_euclid(width)).map(bin).collect()
    }
}
