//! What a hall would offer a given player, for the modder's tools.

use std::cell::RefCell;
use std::rc::Rc;

use super::loaded::Engine;
use crate::model::data::Data;
use crate::model::id::Id;
use crate::model::run::Run;
use crate::model::save::Save;
use crate::model::weight::Weight;
use crate::script::{Entry, GameDef, Hall, ScriptResult, World};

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
    fn world(&self, game: &str, variant: Option<Data>, run: Run) -> Rc<RefCell<World>> {
        let mut world = World::new(run, String::new());
        world.game = self.game(game).ok();
        let usual = |game: &Rc<GameDef>| {
            game.info.variants[game.info.default_variant.unwrap_or(0)].data.clone()
        };
        world.variant = variant.or_else(|| world.game.as_ref().map(usual)).unwrap_or_default();
        Rc::new(RefCell::new(world))
    }

    /// Every entry's chance for a player of middling stats, halfway down the hall.
    pub fn odds(&self, hall: &Hall) -> Vec<Odds> {
        let (vm, mut run) = (self.vm(), self.middling_run(hall, 0));
        run.position = run.steps / 2;
        let slot = run.puzzle_weight.get();
        let standing = || hall.entries.iter().map(|entry| (&**entry, vm.standing(entry))).collect();
        let all: Vec<(&Entry, (Weight, bool))> =
            vm.with_world(&self.world(hall.id.short(), None, run), standing);
        let total = |puzzles: bool| {
            let open =
                all.iter().filter(|(entry, (_, is_open))| *is_open && entry.is_puzzle() == puzzles);
            open.map(|(_, (weight, _))| weight.get()).sum::<f64>()
        };
        let (encounters, puzzles) = (total(false), total(true));
        let slot = if puzzles > 0.0 { slot } else { 0.0 };
        let odds = |(entry, (weight, is_open)): &(&Entry, (Weight, bool))| {
            let open = if *is_open { weight.get() } else { 0.0 };
            let share = if entry.is_puzzle() { slot * open / puzzles } else { open };
            Odds {
                id: entry.id.clone(),
                is_puzzle: entry.is_puzzle(),
                weight: weight.get(),
                chance: if share > 0.0 { share / (encounters + slot) } else { 0.0 },
                depends: entry.lot.when.is_some() || entry.lot.weigh.is_some(),
                once: entry.once,
            }
        };
        all.iter().map(odds).collect()
    }

    /// Whether the entry or action `id` could be offered to the player at the checkpoint of `save`.
    pub fn is_open(&self, save: Save, id: &Id) -> ScriptResult<bool> {
        let vm = self.vm();
        let (weigh, when) = match vm.catalog().entry(id) {
            Some(entry) => (entry.lot.weigh.as_ref(), entry.lot.when.as_ref()),
            None => (
                None,
                vm.catalog()
                    .actions
                    .iter()
                    .find(|action| action.id == *id)
                    .and_then(|action| action.when.as_ref()),
            ),
        };
        vm.with_world(&self.world(&save.about.game, Some(save.variant), save.checkpoint), || {
            vm.would_offer(weigh, when)
        })
    }
}
