//! Deciding what a step brings.

use std::rc::Rc;

use super::loaded::Engine;
use super::state::Stage;
use crate::model::id::Id;
use crate::model::weight::Weight;
use crate::script::{Body, Entry, Pool, Urns, Vm};

trait Draw {
    fn draw<T>(&mut self, stage: &Stage, take: impl FnMut(Option<usize>) -> Option<T>)
    -> Option<T>;
}

impl Draw for Pool {
    /// Draws until `take` accepts a lot. Only the winner's `when` is ever asked, so a step costs
    /// about the same however many entries there are.
    fn draw<T>(
        &mut self,
        stage: &Stage,
        mut take: impl FnMut(Option<usize>) -> Option<T>,
    ) -> Option<T> {
        for lot in &self.changing {
            self.urn.set(*lot, weight_now(stage, &stage.catalog().entries[self.entries[*lot]]));
        }
        let mut set_aside = Vec::new();
        let taken = loop {
            let Some(lot) = self.urn.draw(&mut stage.world().run.rng) else { break None };
            match take(self.entries.get(lot).copied()) {
                None => set_aside.push((lot, self.urn.set(lot, Weight::ZERO))),
                taken => break taken,
            }
        };
        for (lot, weight) in set_aside {
            self.urn.set(lot, weight);
        }
        taken
    }
}

fn weight_now(stage: &Stage, entry: &Entry) -> Weight {
    match &entry.weigh {
        None => entry.weight,
        Some(_) if stage.is_barred(&entry.id) => Weight::ZERO,
        Some(weigh) => stage.look(weigh, Vm::weigh).unwrap_or(Weight::ZERO).scaled(entry.weight),
    }
}

fn is_open(stage: &Stage, entry: &Entry) -> bool {
    let spent = (entry.once || matches!(entry.body, Body::Fixed(_)))
        && stage.world().run.seen.contains(&entry.id);
    !spent && stage.allows(&entry.id, entry.when.as_ref())
}

/// What this step brings, unless the hall is empty.
pub fn draw(stage: &Stage) -> Option<&Entry> {
    let entries = &stage.catalog().entries;
    let open = |index: usize| Some(&entries[index]).filter(|entry| is_open(stage, entry));
    let Urns { hall, puzzles } =
        &mut *stage.catalog().urns.get_or_init(|| Urns::new(entries).into()).borrow_mut();
    hall.urn.set(hall.entries.len(), stage.world().run.rules.puzzle_weight);
    hall.draw(stage, |index| match index {
        Some(index) => open(index),
        None => {
            let mut puzzle = || puzzles.draw(stage, |index| open(index?));
            puzzle().or_else(|| forget_puzzles(stage).then(puzzle)?)
        }
    })
}

/// Lets the fixed puzzles come round again. Gives whether there were any to let.
fn forget_puzzles(stage: &Stage) -> bool {
    let mut world = stage.world();
    let before = world.run.seen.len();
    let stays = |id: &Id| stage.catalog().entry(id).is_none_or(|entry| entry.once);
    Rc::make_mut(&mut world.run.seen).retain(stays);
    world.run.seen.len() < before
}

/// One entry's share of the steps.
pub struct Odds {
    pub id: Id,
    pub is_puzzle: bool,
    pub weight: f64,
    pub chance: f64,
    /// Whether a `when` or a weight function makes the share depend on the player.
    pub depends: bool,
    pub once: bool,
}

impl Engine {
    /// Every entry's chance for a player of middling stats, halfway down the hall.
    pub fn odds(&self) -> Vec<Odds> {
        let stage = self.midway_stage();
        stage.enter(|| self.odds_on(&stage))
    }

    fn odds_on(&self, stage: &Stage) -> Vec<Odds> {
        let entries = &stage.catalog().entries;
        let weights: Vec<f64> =
            entries.iter().map(|entry| weight_now(stage, entry).get()).collect();
        let open =
            |(entry, weight): (&Entry, &f64)| if is_open(stage, entry) { *weight } else { 0.0 };
        let in_play: Vec<f64> = entries.iter().zip(&weights).map(open).collect();
        let weighed = || entries.iter().zip(&in_play);
        let total = |puzzles| {
            weighed().filter(|(e, _)| e.is_puzzle() == puzzles).map(|(_, w)| w).sum::<f64>()
        };
        let (encounters, puzzles) = (total(false), total(true));
        let slot = if puzzles > 0.0 { self.config.hall.puzzle_weight.get() } else { 0.0 };
        let odds = |((entry, &open), &weight): ((&Entry, &f64), &f64)| {
            let share = if entry.is_puzzle() { slot * open / puzzles } else { open };
            Odds {
                id: entry.id.clone(),
                is_puzzle: entry.is_puzzle(),
                weight,
                chance: if share > 0.0 { share / (encounters + slot) } else { 0.0 },
                depends: entry.when.is_some() || entry.weigh.is_some(),
                once: entry.once,
            }
        };
        weighed().zip(&weights).map(odds).collect()
    }
}
