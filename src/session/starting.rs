//! The ways into a sitting, and starting a new game within one.

use std::rc::Rc;

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Session;
use super::front::FrontResult;
use super::lobby::Lobby;
use super::play::{OpenGame, Source};
use super::saving::SaveFile;
use crate::engine::{Engine, Game, LobbyScripts, Start};
use crate::model::event::{Event, Tone};
use crate::model::fault::WrongCall;
use crate::model::save::Save;
use crate::script::{GameDef, is_daily};

/// Seeds that the game picks are short enough to read out to a friend.
const SEEDS: u64 = 1_000_000_000;

fn random() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

pub fn fresh_seed() -> u64 {
    random() % SEEDS
}

pub fn today() -> String {
    Timestamp::now().strftime("%Y-%m-%d").to_string()
}

/// A game that is ready to open.
struct NewGame {
    save: Save,
    /// Why the lobby won't start it yet. Played all the same, it is unranked.
    locked: Option<String>,
}

/// However the player leaves, by the menu or by closing the input, all is well.
fn left(_: FrontResult<()>) -> Result<()> {
    Ok(())
}

impl Session {
    /// Plain `shelby`: the welcome, then the classic hall's lobby.
    pub fn welcome(&mut self) -> Result<()> {
        let classic = self.engine.classic();
        left(self.meet_player().and_then(|()| {
            self.front.tell(Tone::Banner, &format!("Welcome, {}!", self.player(&classic)))?;
            self.lobby(Lobby::new(classic, None), None)
        }))
    }

    /// `shelby play`: a game at once, and then its lobby.
    pub fn play_at_once(&mut self, name: &str, variant: Option<String>) -> Result<()> {
        let game = self.engine.game(name).map_err(WrongCall)?;
        // A wrong call is refused before the player is asked anything.
        self.engine.new_game(&self.start(&game, variant.as_deref())).map_err(WrongCall)?;
        if self.meet_player().and_then(|()| self.introduce(&game)).is_err() {
            return Ok(());
        }
        let engine = self.engine.clone();
        let NewGame { save, locked } =
            self.new_game(&engine, &game, variant.as_deref()).map_err(WrongCall)?;
        let first = match locked.filter(|_| variant.is_none()) {
            None => Some(self.open(&engine, save, Source::New).map_err(|why| anyhow!(why))?),
            Some(why) if self.front.has_lobby() => self.refuse(why).ok().and(None),
            Some(why) => Err(WrongCall(format!("{why} (--variant plays it unranked)")))?,
        };
        left(self.lobby(Lobby::new(game, variant), first))
    }

    /// `shelby load`: a saved game, and then its lobby.
    pub fn resume(&mut self, name: Option<&str>) -> Result<()> {
        let file = match name {
            Some(name) => SaveFile::read(&self.home, name)?,
            None => match self.choose_save(None, None) {
                Ok(Some(file)) => file,
                _ => return Ok(()),
            },
        };
        self.name = self.name.take().or_else(|| file.save.about.player.parse().ok());
        let opened = self.open_save(file).map_err(|why| anyhow!("can't open this save: {why}"))?;
        if !Rc::ptr_eq(&self.engine, opened.game.engine()) {
            (self.engine, self.mods) =
                (opened.game.engine().clone(), opened.game.about().mods.clone());
        }
        left(self.lobby(Lobby::new(opened.game.definition().clone(), None), Some(opened)))
    }

    fn start(&self, game: &GameDef, variant: Option<&str>) -> Start {
        Start {
            game: game.name().into(),
            variant: variant.map(String::from),
            player: self.player(game),
            seed: self.seed.unwrap_or_else(fresh_seed),
            seed_chosen: self.seed.is_some(),
            today: today(),
        }
    }

    /// Where the variant is left to chance, a locked one gives way to one that is open.
    fn new_game(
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
        // If nobody is reading, the next thing shown finds that out too.
        let _ = self.report_faults(scripts);
        // A seed is to be one game for everyone.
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

    /// The functions of a game's lobby, as they see this player.
    pub(super) fn lobby_scripts(&mut self, game: &GameDef) -> Option<LobbyScripts> {
        let profile = self.stored(&self.player(game)).profile;
        let mut scripts = self.engine.lobby(game.name(), &profile).ok()?;
        scripts.screen = self.front.screen();
        Some(scripts)
    }

    pub(super) fn report_faults(&mut self, scripts: LobbyScripts) -> FrontResult<()> {
        let faults: Vec<_> = scripts.faults().map(Event::Fault).collect();
        if faults.is_empty() { Ok(()) } else { self.present(&faults) }
    }
}
