//! What each pack has registered, while the packs load.

use std::collections::HashMap;
use std::rc::Rc;

use mlua::{Result, Table};

use super::callback::Callback;
use super::entry::{Action, Body, Entry, Hook, Item};
use super::game::GameDef;
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::script::args::wrong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Encounter,
    Puzzle,
    Action,
    Item,
    Board,
    Story,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Encounter, Self::Puzzle, Self::Action, Self::Item, Self::Board, Self::Story];

    pub fn name(self) -> &'static str {
        ["encounter", "puzzle", "action", "item", "board", "story"][self as usize]
    }

    /// Kinds with the same number can't share an id. An item may be named after its encounter.
    pub fn namespace(self) -> u8 {
        [0, 0, 1, 2, 3, 3][self as usize]
    }
}

#[derive(Clone)]
pub enum Definition {
    Entry(Entry),
    Action(Action),
    Item(Item),
    Game(Rc<GameDef>),
}

impl Definition {
    /// Roughly the bytes of text and data that this holds outside Lua.
    pub fn footprint(&self) -> usize {
        fn sum<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
            texts.map(|text| text.len() + size_of::<String>()).sum()
        }
        match self {
            Self::Entry(entry) => match &entry.body {
                Body::Encounter(_) => 0,
                Body::Fixed(q) | Body::Generated(_, q) | Body::Scripted(_, q) => {
                    let said = [&q.intro, &q.text, &q.right, &q.wrong].into_iter().flatten();
                    sum(said.chain(&q.answers).chain(&q.choices))
                }
            },
            Self::Action(action) => sum(action.key.iter().chain([&action.label])),
            Self::Item(item) => sum([&item.name, &item.description].into_iter()),
            Self::Game(game) => {
                let t = &game.info;
                let notes =
                    t.music.iter().flat_map(|tune| tune.iter()).map(|v| size_of_val(&*v.notes));
                let variants = t.variants.iter().map(|v| v.id.len() + v.data.footprint());
                let said = t.tutorial.iter().chain([&t.rules]).chain(&t.intro).chain(&t.farewell);
                sum(said) + notes.chain(variants).sum::<usize>()
            }
        }
    }

    pub fn id(&self) -> &Id {
        match self {
            Self::Entry(entry) => &entry.id,
            Self::Action(action) => &action.id,
            Self::Item(item) => &item.id,
            Self::Game(game) => &game.info.id,
        }
    }
}

pub struct Registered {
    pub kind: Kind,
    pub place: Option<Place>,
    /// The table as it was when registered, for overrides to start from.
    pub table: Table,
    pub definition: Definition,
}

/// What one pack has registered.
pub struct Contribution {
    pub pack: PackId,
    pub defined: Vec<Registered>,
    /// By namespace and id, the place in `defined`.
    pub index: HashMap<(u8, Id), usize>,
    pub handlers: Vec<(Hook, Callback)>,
    /// Each callback's id is that of its target.
    pub overrides: Vec<Callback>,
    /// What its definitions hold outside Lua.
    pub bytes: usize,
}

#[derive(Default)]
pub struct Registrations {
    /// Set while a pack is loading.
    pub current: Option<Contribution>,
    /// What the packs before it have registered.
    pub earlier: usize,
    pub earlier_bytes: usize,
}

impl Contribution {
    pub fn new(pack: PackId) -> Self {
        let (defined, index, handlers, overrides) = Default::default();
        Self { pack, defined, index, handlers, overrides, bytes: 0 }
    }

    pub fn count(&self) -> usize {
        self.defined.len() + self.handlers.len() + self.overrides.len()
    }
}

/// Refuses definitions that take too many bytes, for `one` pack or for `all`.
pub fn check_size(one: usize, all: usize) -> Result<()> {
    if one <= limits::DEFINITION_BYTES && all <= limits::ALL_DEFINITION_BYTES {
        return Ok(());
    }
    wrong(format!(
        "the definitions are past the limit of {} for one pack or {} for all",
        limits::size(limits::DEFINITION_BYTES),
        limits::size(limits::ALL_DEFINITION_BYTES)
    ))
}
