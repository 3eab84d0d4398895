//! What a session needs of whatever is showing it.

pub use super::menu::{Item, Menu, Pick};
pub use super::settings::Settings;
use super::settings::{Setting, bar};
use crate::engine::{Game, Turn};
use crate::model::board::{Gesture, Screen};
use crate::model::event::{Event, Tone};
use crate::model::style::{Line, lines};
use crate::script::GameDef;

const BAR_WIDTH: usize = 20;

/// The player has gone: Ctrl-C, the end of input, or nobody reading the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed;

pub type FrontResult<T> = Result<T, Closed>;

/// What the player did at a game's prompt.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Line(String),
    Gesture(Gesture),
    /// Something that the game is not to hear, and why.
    Refused(String),
    /// The player has thought better of it, so the prompt comes again.
    Again,
}

impl Input {
    pub fn give_to(self, game: &mut Game) -> Turn {
        match self {
            Self::Line(line) => game.send(&line),
            Self::Gesture(gesture) => game.gesture(&gesture),
            Self::Again => game.turn(),
            Self::Refused(why) => {
                let mut turn = game.turn();
                turn.events.insert(0, Event::Rejected(why));
                turn
            }
        }
    }
}

/// Where the game in play would be found, if the process ended now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// Nowhere new, since it is as it began, or as the named save has it.
    Untouched {
        is_from_a_save: bool,
    },
    Autosaved,
    /// Its autosave could not be written.
    Behind,
}

/// What a front has read in the console of `--dev`.
pub enum Code {
    /// One line, or all those of a paste.
    Typed(String),
    Unreadable(String),
    /// Ctrl-C or Ctrl-D.
    Cancelled,
}

fn settings_menu(settings: Settings, screen: &Screen) -> Menu {
    let mut items = Vec::new();
    for setting in Setting::ALL {
        let volume = settings.volume(setting).filter(|_| !screen.spoken);
        let bar = volume.map(|volume| bar(volume, BAR_WIDTH, screen.unicode));
        let bar = bar.map_or_else(String::new, |(full, empty)| format!("[{full}{empty}] "));
        let label = format!("{:<8} {bar}{}", setting.word(), settings.get(setting));
        items.push(Item::listed(items.len() + 1, setting.word(), label).with_more());
    }
    items.push(Item::word("back", "Back"));
    Menu {
        title: "Settings".into(),
        text: lines("Type a setting and its value, as in \"music 50\"."),
        items,
        default: Some(Setting::ALL.len()),
        ..Menu::default()
    }
}

pub trait Front {
    /// The player is in this game's lobby.
    fn visit(&mut self, _listing: &GameDef) {}

    /// The next events are this game's.
    fn follow(&mut self, _game: &Game) {}

    fn note_kept(&mut self, _game: &Game, _kept: Kept) {}

    /// Gives `true` if this front can't show the game `game` here, and so will open the save itself.
    fn opens_elsewhere(&mut self, _game: &str, _save: &str) -> bool {
        false
    }

    fn present(&mut self, events: &[Event]) -> FrontResult<()>;

    /// Shows the game's prompt and waits for the player.
    fn input(&mut self, game: &Game) -> FrontResult<Input>;

    /// Something to read, such as rules or a top ten.
    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()>;

    /// `None` where there is nobody to ask.
    fn menu(&mut self, menu: &Menu) -> FrontResult<Option<Pick>>;

    /// A short menu, with the game that has just ended still in view.
    fn after_game(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        self.menu(menu)
    }

    /// The line typed; `None` where there is nobody to ask.
    fn ask(&mut self, question: &str) -> FrontResult<Option<String>>;

    fn confirm(&mut self, question: &str) -> FrontResult<bool>;

    /// The space that a board has.
    fn screen(&self) -> Screen;

    /// Whether a person is at a terminal, as opposed to a program at a pipe.
    fn is_interactive(&self) -> bool;

    /// Whether there is anywhere to go when a game is left unfinished.
    fn has_lobby(&self) -> bool {
        true
    }

    /// Whether the player is a visitor to someone else's server. A visitor has no command line, and
    /// must not learn the seed, with which they could rehearse their game.
    fn is_remote(&self) -> bool {
        false
    }

    fn is_full_screen(&self) -> bool {
        false
    }

    fn apply(&mut self, _settings: Settings) {}

    /// Shows the settings and waits for one change; `None` when the player is done.
    fn adjust(&mut self, settings: Settings) -> FrontResult<Option<Settings>> {
        let menu = settings_menu(settings, &self.screen());
        let Some(Pick::Item(index, value)) = self.menu(&menu)? else { return Ok(None) };
        let Some(setting) = Setting::ALL.get(index) else { return Ok(None) };
        let value = match value {
            Some(value) => value,
            None => self
                .ask(&format!("{} ({}):", setting.label(), setting.takes()))?
                .unwrap_or_default(),
        };
        match settings.with(*setting, &value) {
            Ok(changed) => Ok(Some(changed)),
            Err(why) => self.tell(Tone::Warning, &why).map(|()| Some(settings)),
        }
    }

    /// `--dev` is on, so its commands and Lua's names can be completed.
    fn develop(&mut self) {}

    /// What is shown next belongs to the console, until it closes or the game asks something.
    fn open_console(&mut self) {}

    fn close_console(&mut self) {}

    /// Reads a line in the console.
    fn code(&mut self, _game: &Game, _prompt: &str) -> FrontResult<Code> {
        Ok(Code::Cancelled)
    }

    /// Adds a whole chunk to the console's history.
    fn remember_code(&mut self, _chunk: &str) {}

    /// The last thing shown of a game's lobby.
    fn farewell(&mut self, _game: &GameDef, _picture: &[Line], text: &str) -> FrontResult<()> {
        self.tell(Tone::Heading, text)
    }

    fn tell(&mut self, tone: Tone, text: &str) -> FrontResult<()> {
        self.present(&[Event::Notice(tone, text.into())])
    }
}
