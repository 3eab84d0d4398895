//! Everything that the loaded packs have registered.

use std::collections::HashMap;

use mlua::Function;

use crate::model::character::Stat;
use crate::model::data::Data;
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::model::score::Rank;
use crate::model::sound::Tune;
use crate::model::text::suggestion;
use crate::model::weight::Weight;

/// A pack's function, which remembers whose it is.
#[derive(Clone)]
pub struct Callback {
    pub id: Id,
    pub pack: PackId,
    pub(super) function: Function,
}

/// An encounter or a puzzle.
#[derive(Clone)]
pub struct Entry {
    pub id: Id,
    pub place: Option<Place>,
    pub weight: Weight,
    /// If there is one, what it gives is multiplied by `weight`.
    pub weigh: Option<Callback>,
    pub when: Option<Callback>,
    pub once: bool,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    Encounter(Callback),
    /// A puzzle of any shape, which returns whether it was solved.
    Scripted(Callback, Box<Question>),
    Fixed(Box<Question>),
    /// What the function returns is laid over the question.
    Generated(Callback, Box<Question>),
}

impl Entry {
    pub fn is_puzzle(&self) -> bool {
        !matches!(self.body, Body::Encounter(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub intro: Option<String>,
    pub text: Option<String>,
    pub answers: Vec<String>,
    pub choices: Vec<String>,
    /// An index into `choices`.
    pub correct: Option<usize>,
    pub shuffle: bool,
    pub reward: Vec<Stake>,
    pub penalty: Vec<Stake>,
    pub right: Option<String>,
    pub wrong: Option<String>,
}

/// A change of `low..=high` times `unit` to a stat.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    pub stat: Stat,
    pub low: i64,
    pub high: i64,
    pub unit: i64,
}

#[derive(Clone)]
pub struct Action {
    pub id: Id,
    pub label: String,
    pub key: Option<String>,
    pub when: Option<Callback>,
    pub run: Callback,
}

#[derive(Clone)]
pub struct Item {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub use_it: Option<Callback>,
}

/// What `register.on` can listen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Step,
    Change,
    Solved,
    Failed,
    End,
}

impl Hook {
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Step, Self::Change, Self::Solved, Self::Failed, Self::End];

    pub fn name(self) -> &'static str {
        ["start", "step", "change", "solved", "failed", "end"][self as usize]
    }
}

/// A board or a story.
#[derive(Clone)]
pub struct Title {
    pub id: Id,
    pub title: String,
    pub rules: String,
    pub intro: Option<String>,
    pub tutorial: Vec<String>,
    pub farewell: Option<String>,
    pub music: Option<Tune>,
    /// Never empty.
    pub variants: Vec<Variant>,
    /// An index into `variants`, or `None` for one at random.
    pub default_variant: Option<usize>,
    pub custom: Option<Callback>,
    pub rank: Rank,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub id: String,
    pub title: String,
    /// The whole table, as `setup` or `run` gets it.
    pub data: Data,
}

#[derive(Clone)]
pub enum Form {
    Story(Callback),
    Board(Box<Board>),
}

#[derive(Clone)]
pub struct Board {
    pub undo: bool,
    /// Whether a restart deals again.
    pub redeal: bool,
    pub version: u32,
    pub setup: Callback,
    pub play: Callback,
    pub moves: Option<Callback>,
    pub view: Callback,
    pub prompt: Option<Callback>,
    pub outcome: Callback,
    pub hint: Option<Callback>,
    pub gesture: Option<Callback>,
    pub migrate: Option<Callback>,
}

impl Title {
    pub fn board(&self) -> Option<&Board> {
        if let Form::Board(board) = &self.form { Some(board) } else { None }
    }
}

#[derive(Default)]
pub struct Catalog {
    /// The packs that loaded, in load order.
    pub packs: Vec<PackId>,
    pub entries: Vec<Entry>,
    pub actions: Vec<Action>,
    pub items: Vec<Item>,
    pub titles: Vec<Title>,
    pub(super) handlers: [Vec<Callback>; 6],
    pub(super) entry_index: HashMap<Id, usize>,
    pub(super) item_index: HashMap<Id, usize>,
}

impl Catalog {
    pub fn entry(&self, id: &Id) -> Option<&Entry> {
        self.entry_index.get(id).map(|index| &self.entries[*index])
    }

    pub fn item(&self, id: &Id) -> Option<&Item> {
        self.item_index.get(id).map(|index| &self.items[*index])
    }

    pub fn handlers(&self, hook: Hook) -> &[Callback] {
        &self.handlers[hook as usize]
    }

    pub fn is_handler(&self, id: &Id) -> bool {
        self.handlers.iter().flatten().any(|handler| handler.id == *id)
    }

    /// Everything that can be played by itself: entries, actions and items with a use.
    pub fn playable(&self) -> impl Iterator<Item = &Id> + Clone {
        let items = self.items.iter().filter(|item| item.use_it.is_some()).map(|item| &item.id);
        let actions = self.actions.iter().map(|action| &action.id);
        self.entries.iter().map(|entry| &entry.id).chain(actions).chain(items)
    }

    /// Whether playing `id` by itself means using an item.
    pub fn is_only_an_item(&self, id: &Id) -> bool {
        self.item(id).is_some()
            && self.entry(id).is_none()
            && self.actions.iter().all(|action| action.id != *id)
    }

    pub fn titled(&self, id: &Id) -> Option<&Title> {
        self.titles.iter().find(|title| title.id == *id)
    }

    /// The board or story that `name` means, with or without its pack.
    pub fn title(&self, name: &str, home: Option<&str>) -> Result<&Title, String> {
        let id = find(name, home, "game", self.titles.iter().map(|title| &title.id))?;
        self.titled(id).ok_or_else(String::new)
    }
}

/// The id that `name` means. Without a pack it is `home`'s, or else the only one of that name.
pub fn find<'a>(
    name: &str,
    home: Option<&str>,
    what: &str,
    ids: impl Iterator<Item = &'a Id> + Clone,
) -> Result<&'a Id, String> {
    let named =
        |id: &&Id| id.as_str().eq_ignore_ascii_case(name) || id.name().eq_ignore_ascii_case(name);
    let mut found: Vec<&Id> = ids.clone().filter(named).collect();
    found.sort();
    found.dedup();
    let preferred = found.iter().find(|id| Some(id.pack()) == home || id.short() == name);
    match (preferred, found.as_slice()) {
        (Some(id), _) | (None, [id]) => Ok(id),
        (None, []) => Err(unknown(name, what, ids)),
        _ => Err(format!("\"{name}\" could be {}", crate::model::text::list(found, "or"))),
    }
}

/// The message for a name that is nobody's.
pub fn unknown<'a>(name: &str, what: &str, ids: impl Iterator<Item = &'a Id>) -> String {
    let near =
        suggestion(name, ids.map(|id| if name.contains(':') { id.as_str() } else { id.name() }));
    format!("there is no {what} \"{}\"{near}", crate::model::text::excerpt(name, 80))
}
