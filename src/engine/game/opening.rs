//! Opening a game from a save. A new game is a save with nothing played yet.

use std::pin::Pin;
use std::rc::Rc;

use super::{Game, Setup, Turn};
use crate::engine::forms::{arcade, hall};
use crate::engine::loaded::Engine;
use crate::engine::log::Log;
use crate::engine::state::Stage;
use crate::model::data::Data;
use crate::model::event::{Ending, Event, Tone};
use crate::model::run::Run;
use crate::model::save::{Save, SavedInput};
use crate::model::words::say;
use crate::script::{Catalog, GameDef, Variant, World};

/// Room for a short run's changes to the stats.
const USUAL_CHANGES: usize = 64;

impl Game {
    /// Opens a new or a saved game, and plays up to its first prompt.
    pub fn open(engine: &Rc<Engine>, save: Save, setup: Setup) -> Result<(Self, Turn), String> {
        if engine.vm().is_bloated() {
            engine.reload();
        }
        let earlier = save.earlier;
        let Save { mut about, variant, made_with, mut checkpoint, ledger, inputs, prompt, .. } =
            save;
        checkpoint.mend();
        let vm = engine.vm();
        let definition = engine.saved_game(&about.game)?;
        definition.info.language.speak();
        if definition.hall().is_some_and(|hall| !hall.is_of_scenes()) != (checkpoint.steps > 0) {
            return Err(say!("game-changed-form", title = definition.info.title));
        } else if let Some(hall) = definition.hall() {
            checkpoint.stats.fit(&hall.stats.defs, |stat| engine.awaits_upgrade(stat, &made_with));
        }
        if about.game != definition.name() {
            about.game = definition.name().into();
        }
        start_clocks(vm.catalog(), &mut checkpoint);
        let variant = whole_variant(&definition, variant);
        check_versions(&vm.catalog().games, &inputs)?;

        let mut log = Log::new(checkpoint.clone(), ledger.len(), inputs);
        (log.is_dev, log.earlier) = (about.dev, earlier);
        let mut world = World::new(checkpoint, about.player.clone());
        (world.ledger, world.quiet, world.dice) = (ledger, setup.quiet, setup.dice);
        world.skips_asides = setup.quiet || setup.skips_asides;
        world.ledger.reserve(if definition.is_hall() { USUAL_CHANGES } else { 0 });
        (world.game, world.variant) = (Some(definition.clone()), variant.clone());
        let stage = Rc::new(Stage::new(vm, definition.clone(), world, log, setup.screen));

        let (on, seed, rehearsing) = (stage.clone(), about.seed, setup.rehearse.is_some());
        let plot: Pin<Box<dyn Future<Output = Ending>>> =
            match (definition.hall().cloned(), setup.rehearse) {
                (Some(hall), Some(id)) => {
                    Box::pin(async move { hall::rehearse(&on, &hall, &id).await })
                }
                (Some(hall), None) => Box::pin(async move { hall::play(&on, &hall, seed).await }),
                (None, _) => {
                    Box::pin(async move { arcade::play_alone(&on, &on.game(), variant).await })
                }
            };
        let mut game = Self {
            plot: Some(plot),
            stage,
            engine: engine.clone(),
            definition,
            about,
            made_with,
            ending: None,
            rehearsing,
            is_trial: setup.is_trial,
        };
        game.advance();
        game.stage.replayed_events.take();

        let diverged = game.stage.log.borrow_mut().stop_replaying()
            || prompt.is_some_and(|saved| game.prompt().is_none_or(|now| now.digest() != saved));
        let mut turn = game.turn();
        if diverged {
            turn.events.insert(0, Event::Notice(Tone::Warning, say!("save-diverged")));
        }
        Ok((game, turn))
    }
}

/// Sets an expiry for each held item that `lasts` but has none. A spec may have given the item, or
/// the save may be from before the item had `lasts`.
fn start_clocks(catalog: &Catalog, run: &mut Run) {
    for id in run.items.clone().keys() {
        match catalog.item(id).and_then(|item| item.lasts) {
            Some(steps) if !run.expiries.contains_key(id) => run.set_lasting(id, steps),
            _ => {}
        }
    }
}

/// The whole table of a saved variant. A format 1 save of the hall holds only the variant's id.
fn whole_variant(game: &GameDef, saved: Data) -> Data {
    let is_it = |listed: &&Variant| {
        *saved.get("title") == Data::Nil && saved.get("id") == listed.data.get("id")
    };
    game.info.variants.iter().find(is_it).map_or(saved.clone(), |listed| listed.data.clone())
}

/// Refuses a board saved by a newer version of its pack, which can migrate only older states.
fn check_versions(games: &[Rc<GameDef>], inputs: &[SavedInput]) -> Result<(), String> {
    for input in inputs {
        if let SavedInput::Board(saved) = input
            && let Some(game) = games.iter().find(|game| game.info.id == saved.game)
            && game.board().is_some_and(|board| board.version < saved.version)
        {
            return Err(say!("save-too-new", title = game.info.title));
        }
    }
    Ok(())
}
