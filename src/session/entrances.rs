//! The ways into a sitting: `shelby`, `shelby play` and `shelby load`.

use std::rc::Rc;

use anyhow::{Result, anyhow};

use super::Session;
use super::front::FrontResult;
use super::lobby::Lobby;
use super::open_game::Source;
use super::saving::SaveFile;
use super::starting::NewGame;
use crate::model::event::Tone;
use crate::model::fault::WrongCall;
use crate::store::last_name;

/// Leaving is never an error, whether by the menu or by closing the input.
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

    /// Asks for the name, unless it is known or there is nobody to ask.
    fn meet_player(&mut self) -> FrontResult<()> {
        let is_person = self.front.is_interactive();
        let last = is_person.then(|| last_name::read(&self.home)).flatten();
        let offer = last.as_ref().map(|name| format!(" (Enter for {name})")).unwrap_or_default();
        while self.name.is_none()
            && let Some(typed) = self.front.ask(&format!("What's your name?{offer}"))?
        {
            match last.clone().filter(|_| typed.is_empty()).map_or_else(|| typed.parse(), Ok) {
                Ok(name) => self.name = Some(name),
                Err(why) => self.front.tell(Tone::Warning, &why)?,
            }
        }
        if let Some(name) = self.name.as_ref().filter(|_| is_person && self.name != last) {
            // If this fails, the player only has to type the name again next time.
            let _ = last_name::write(&self.home, name);
        }
        Ok(())
    }
}
