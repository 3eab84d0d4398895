//! Starting a new game for this player.

use std::rc::Rc;

use super::Session;
use super::open_game::{OpenGame, Source};
use super::seeds::{fresh_seed, random, today};
use crate::engine::{Engine, Game, Start};
use crate::model::save::Save;
use crate::script::{GameDef, is_daily};

/// A game that is ready to open.
pub(super) struct NewGame {
    pub save: Save,
    /// Why the lobby won't start it yet. Played all the same, it is unranked.
    pub locked: Option<String>,
}

impl Session {
    pub(super) fn start(&self, game: &GameDef, variant: Option<&str>) -> Start {
        Start {
            game: game.name().into(),
            variant: variant.map(String::from),
            player: self.player(game),
            seed: self.seed.unwrap_or_else(fresh_seed),
            seed_chosen: self.seed.is_some(),
            today: today(),
        }
    }

    /// Makes the save of a new game. If the variant is drawn at random and is locked, an open one
    /// takes its place.
    pub(super) fn new_game(
        &mut self,
        engine: &Engine,
        game: &GameDef,
        variant: Option<&str>,
    ) -> Result<NewGame, String> {
        let mut start = self.start(game, variant);
        let profile = self.stored(&start.player).profile;
        let (mut save, scripts) = (engine.new_game(&start)?, engine.lobby(game.name(), &profile)?);
        let mut locked = scripts.locked(&save.variant);
        if locked.is_some() && variant.is_none() && game.info.default_variant.is_none() {
            let mut open = scripts.variants(false);
            open.retain(|variant| variant.locked.is_none());
            if !open.is_empty() {
                start.variant =
                    Some(open.swap_remove((start.seed % open.len() as u64) as usize).id);
                (save, locked) = (engine.new_game(&start)?, None);
            }
        }
        // If the player has gone, the next call to the front reports that too.
        let _ = self.report_faults(scripts);
        // A seeded run or a daily keeps an empty profile, so that it is the same game for everyone.
        if !start.seed_chosen && !is_daily(&save.variant) {
            save.checkpoint.profile = engine.snapshot(&profile);
        }
        (save.about.run, save.about.locked, save.about.mods) =
            (random().into(), locked.is_some(), self.mods.clone());
        let title = save.variant.get("title").as_text().unwrap_or_default();
        Ok(NewGame { locked: locked.map(|why| format!("\"{title}\" is locked: {why}")), save })
    }

    /// A new game from the lobby, which refuses a locked variant.
    pub fn start_unlocked(
        &mut self,
        game: &GameDef,
        variant: Option<&str>,
    ) -> Result<OpenGame, String> {
        let engine = self.engine.clone();
        let NewGame { save, locked } = self.new_game(&engine, game, variant)?;
        locked.map_or_else(|| self.open(&engine, save, Source::New), Err)
    }

    /// A new game like `game`, on the same packs.
    pub(super) fn restart(&mut self, game: &Game) -> Result<OpenGame, String> {
        let engine = self.latest_engine(game);
        let mut save = self.new_game(&engine, game.definition(), game.variant().as_deref())?.save;
        if !Rc::ptr_eq(&self.engine, &engine) {
            save.about.mods.clone_from(&game.about().mods);
        }
        self.open(&engine, save, Source::New)
    }
}
