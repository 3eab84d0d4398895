//! A game in play, with what the app keeps track of beside it.

use super::view::Over;
use crate::engine::{Game, Turn};
use crate::model::event::Event;
use crate::model::save::Save;
use crate::store::attempts::Record;
use crate::store::saves::Autosave;

pub struct OpenGame {
    pub game: Game,
    /// The autosave that it came from, or that it took with its first move.
    pub autosave: Option<Autosave>,
    /// The autosave lacks something that has happened.
    pub is_ahead_of_autosave: bool,
    /// A quiz's records that have yet to be written to its file of attempts.
    pub unstored: Vec<Record>,
    /// The turn at which it was opened.
    pub opened_at: u32,
    /// The turn at which it was last loaded from, or saved under, a name.
    pub saved_at: Option<u32>,
    /// Once the run passes this turn, its progress is noted in the player's file.
    pub watched_from: Option<u32>,
    /// At a dead end: the verdict, which is held back until the player accepts it.
    pub dead_end: Option<Vec<Event>>,
    pub over: Option<Over>,
    /// While the console of `--dev` is open: how many typed scripts were waiting when it opened.
    pub console: Option<usize>,
}

impl OpenGame {
    /// Whether it has had no move since it was started or loaded by name, and so needs no autosave.
    pub fn is_untouched(&self) -> bool {
        self.autosave.is_none() && self.game.about().turns == self.opened_at
    }

    /// Whether the next input is for the console. A script that it has started asks its own questions.
    pub fn is_in_console(&self) -> bool {
        self.console.is_some_and(|depth| self.game.lua_depth() <= depth)
    }

    /// Deletes the autosave. A failure is ignored: at worst the game is offered again.
    pub fn discard_autosave(&mut self) {
        let _ = self.autosave.take().map(Autosave::discard);
        self.is_ahead_of_autosave = false;
    }
}

/// A game that has been opened, and has yet to be shown.
pub struct Opening {
    pub opened: OpenGame,
    /// What it was opened from, for a recording.
    pub start: Save,
    pub turn: Turn,
    /// Notices to show before the first turn, such as those of an upgrade. They are not recorded.
    pub preface: Vec<Event>,
}

impl Opening {
    /// `game` has just been opened from `start`, and gave `turn`.
    pub fn of(start: Save, game: Game, turn: Turn, source: Source) -> Self {
        let now = game.about().turns;
        let (saved_at, watched_from, autosave) = match source {
            Source::New => (None, game.daily().map(|_| now), None),
            Source::NamedSave => (Some(now), Some(now), None),
            Source::Autosave(autosave) => (None, Some(now), Some(autosave)),
        };
        let opened = OpenGame {
            game,
            autosave,
            is_ahead_of_autosave: false,
            unstored: Vec::new(),
            opened_at: now,
            saved_at,
            watched_from,
            dead_end: None,
            over: None,
            console: None,
        };
        Self { opened, start, turn, preface: Vec::new() }
    }
}

pub enum Source {
    New,
    NamedSave,
    Autosave(Autosave),
}
