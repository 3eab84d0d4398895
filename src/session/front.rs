//! What a session needs of whatever is showing it.

pub use super::settings::Settings;
use super::settings::{Setting, bar};
use crate::engine::{Game, Turn};
use crate::model::board::{Gesture, Screen};
use crate::model::event::{Event, Tone};
use crate::model::style::{Color, Line, lines};
use crate::model::text::list;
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

/// What a front has read in the console of `--dev`.
pub enum Code {
    /// One line, or all those of a paste.
    Typed(String),
    Unreadable(String),
    /// Ctrl-C or Ctrl-D.
    Cancelled,
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub title: String,
    /// The title's colour, if the game has one.
    pub color: Option<Color>,
    /// Drawn above the text.
    pub picture: Vec<Line>,
    /// Said above the items.
    pub text: Vec<Line>,
    pub items: Vec<Item>,
    /// The item that Enter alone takes.
    pub default: Option<usize>,
    /// What else may be typed, if anything: "a layout of your own".
    pub free_text: Option<String>,
    /// Whether listed items can be deleted.
    pub deletable: bool,
}

#[derive(Clone, Debug)]
pub struct Item {
    /// Each item with a key gets a line. Items without one are listed as words under those lines.
    pub key: Option<String>,
    pub word: String,
    pub label: String,
    /// Whether more may follow the word, as in `load my game`.
    pub takes_more: bool,
    /// A picture to show beside it, where there is room.
    pub preview: Vec<Line>,
}

impl Item {
    pub fn listed(key: impl ToString, word: &str, label: impl Into<String>) -> Self {
        Self { key: Some(key.to_string()), ..Self::word(word, label) }
    }

    pub fn word(word: &str, label: impl Into<String>) -> Self {
        Self {
            key: None,
            word: word.into(),
            label: label.into(),
            takes_more: false,
            preview: Vec::new(),
        }
    }

    pub fn with_more(self) -> Self {
        Self { takes_more: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// An item, and what was typed after its word.
    Item(usize, Option<String>),
    Delete(usize),
    Text(String),
}

impl Menu {
    fn find(&self, typed: &str) -> Option<usize> {
        let is = |name: &str| !name.is_empty() && name.to_lowercase() == typed.to_lowercase();
        let items = || self.items.iter();
        items()
            .position(|item| item.key.as_deref().is_some_and(is))
            .or_else(|| items().rposition(|item| is(&item.word)))
            .or_else(|| items().position(|item| is(&item.label)))
    }

    /// What a typed line picks, or what was expected instead.
    pub fn read(&self, line: &str) -> Result<Pick, String> {
        let line = line.trim();
        let bare = line.strip_prefix('/').unwrap_or(line);
        let (word, more) =
            bare.split_once(' ').map_or((bare, ""), |(word, more)| (word, more.trim()));
        let whole = if line.is_empty() {
            self.default
        } else {
            self.find(line).or_else(|| self.find(bare))
        };
        if let Some(index) = whole {
            Ok(Pick::Item(index, None))
        } else if let Some(index) = self.find(word).filter(|index| self.items[*index].takes_more) {
            Ok(Pick::Item(index, Some(more.into())))
        } else if self.deletable
            && word.eq_ignore_ascii_case("delete")
            && let Some(index) = self.find(more).filter(|index| self.items[*index].key.is_some())
        {
            Ok(Pick::Delete(index))
        } else if self.free_text.is_some() && !line.is_empty() {
            Ok(Pick::Text(line.into()))
        } else {
            Err(self.expected())
        }
    }

    fn expected(&self) -> String {
        let keys: Vec<&str> = self.items.iter().filter_map(|item| item.key.as_deref()).collect();
        let mut ways = match keys.as_slice() {
            [first, .., last] if keys.len() > 5 => vec![format!("{first} to {last}")],
            keys => keys.iter().map(|key| (*key).to_owned()).collect(),
        };
        ways.extend(
            self.items.iter().filter(|item| item.key.is_none()).map(|item| item.word.clone()),
        );
        ways.extend(self.deletable.then(|| "delete and a number".into()));
        ways.extend(self.free_text.clone());
        format!("Please enter {}.", list(ways, "or"))
    }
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
