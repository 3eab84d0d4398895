//! The ways into a sitting, and starting a new game within one.

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

use super::Session;
use super::front::FrontResult;
use super::lobby::Lobby;
use super::saving::SaveFile;
use crate::engine::{LobbyScripts, Start};
use crate::model::event::{Event, Tone};
use crate::model::fault::WrongCall;
use crate::model::id::HALL;
use crate::model::save::Save;
use crate::script::GameDef;

/// Seeds that the game picks are short enough to read out to a friend.
const SEEDS: u64 = 1_000_000_000;

pub fn fresh_seed() -> u64 {
    SysRng
        .try_next_u64()
        .unwrap_or_else(|_| Timestamp::now().subsec_nanosecond().unsigned_abs().into())
        % SEEDS
}

pub fn today() -> String {
    Timestamp::now().strftime("%Y-%m-%d").to_string()
}

/// A game that is ready to open.
pub struct NewGame {
    pub save: Save,
    /// Why the lobby won't start it yet. Played all the same, it is unranked.
    pub locked: Option<String>,
}

/// However the player leaves, by the menu or by closing the input, all is well.
fn left(_: FrontResult<()>) -> Result<()> {
    Ok(())
}

impl Session {
    /// Plain `shelby`: the welcome, then the classic hall's lobby.
    pub fn welcome(&mut self) -> Result<()> {
        let classic = self.engine.game(HALL).map_err(WrongCall)?;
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
        let NewGame { save, locked } =
            self.new_game(&game, variant.as_deref()).map_err(WrongCall)?;
        let first = match locked.filter(|_| variant.is_none()) {
            None => Some(self.open(save, None).map_err(|why| anyhow!(why))?),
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
        let opened = self
            .open(file.save, file.autosave)
            .map_err(|why| anyhow!("can't open this save: {why}"))?;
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
    pub(super) fn new_game(
        &mut self,
        game: &GameDef,
        variant: Option<&str>,
    ) -> Result<NewGame, String> {
        let mut start = self.start(game, variant);
        let (mut save, scripts) = (self.engine.new_game(&start)?, self.engine.lobby(game.name())?);
        let mut locked = scripts.locked(&save.variant);
        if locked.is_some() && variant.is_none() && game.info.default_variant.is_none() {
            let mut open = scripts.variants(false);
            open.retain(|variant| variant.locked.is_none());
            if !open.is_empty() {
                start.variant =
                    Some(open.swap_remove((start.seed % open.len() as u64) as usize).id);
                (save, locked) = (self.engine.new_game(&start)?, None);
            }
        }
        // If nobody is reading, the next thing shown finds that out too.
        let _ = self.report_faults(scripts);
        save.about.locked = locked.is_some();
        Ok(NewGame {
            locked: locked.map(|why| format!("\"{}\" is locked: {why}", save.about.variant)),
            save,
        })
    }

    pub(super) fn report_faults(&mut self, scripts: LobbyScripts) -> FrontResult<()> {
        let faults: Vec<_> = scripts.faults().map(Event::Fault).collect();
        if faults.is_empty() { Ok(()) } else { self.front.present(&faults) }
    }
}
