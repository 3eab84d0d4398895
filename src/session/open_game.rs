//! A game in play, with what the session keeps track of beside it.

use std::rc::Rc;

use super::Session;
use crate::engine::{Engine, Game, Setup, Turn};
use crate::model::event::Event;
use crate::model::save::Save;
use crate::store::saves::Autosave;

/// A game that has been opened, and the turn that is to be shown next.
pub struct OpenGame {
    pub game: Game,
    pub turn: Turn,
    /// Notices to show before the first turn, such as those of an upgrade. They are not recorded.
    pub preface: Vec<Event>,
    pub(super) start: Save,
    /// The autosave that it came from, or that it took with its first move.
    pub(super) autosave: Option<Autosave>,
    /// It has only just taken its autosave, which may be one too many.
    pub(super) has_taken_a_slot: bool,
    /// The last write of the autosave failed.
    pub(super) is_behind: bool,
    /// The turn at which it was last loaded from, or saved under, a name.
    pub(super) saved_at: Option<u32>,
    /// Once the run passes this turn, its progress is noted in the player's file.
    pub(super) watched_from: Option<u32>,
}

impl OpenGame {
    /// Whether a save with a name has the game just as it is now.
    pub(super) fn is_saved(&self) -> bool {
        self.saved_at == Some(self.game.about().turns)
    }

    /// Swaps in `game`, which is the same run opened with reloaded packs.
    pub(super) fn replace(&mut self, game: Game, turn: Turn) {
        (self.game, self.turn) = (game, turn);
        self.autosave.iter().for_each(Autosave::change_game);
    }
}

pub enum Source {
    New,
    NamedSave,
    Autosave(Autosave),
}

impl Session {
    pub(super) fn open(
        &mut self,
        engine: &Rc<Engine>,
        mut start: Save,
        source: Source,
    ) -> Result<OpenGame, String> {
        start.about.dev |= self.dev.is_some();
        self.watch(engine, &start.about);
        let setup = Setup { screen: self.front.screen(), ..Setup::default() };
        let (game, mut turn) = Game::open(engine, start.clone(), setup)?;
        let now = Some(game.about().turns);
        let (saved_at, watched_from, autosave) = match source {
            Source::New => (None, now.filter(|_| game.daily().is_some()), None),
            Source::NamedSave => (now, now, None),
            Source::Autosave(autosave) => (None, now, Some(autosave)),
        };
        if watched_from.is_some() || game.about().locked || game.about().dev {
            turn.events.splice(0..0, self.standing(&game));
        }
        let (preface, has_taken_a_slot, is_behind) = Default::default();
        Ok(OpenGame {
            game,
            turn,
            preface,
            start,
            autosave,
            has_taken_a_slot,
            is_behind,
            saved_at,
            watched_from,
        })
    }
}
