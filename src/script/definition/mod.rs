//! Reads the tables that packs pass to `register`.

pub mod entry;
pub mod question;
pub mod sound;
pub mod title;

use mlua::{Error, Function, Result, Value};

use super::args::Fields;
use super::catalog::{Action, Body, Callback, Entry, Item, Title};
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};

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
    Title(Box<Title>),
}

impl Definition {
    pub fn read(kind: Kind, table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Self> {
        Ok(match kind {
            Kind::Encounter => Self::Entry(entry::encounter(table, pack, place)?),
            Kind::Puzzle => Self::Entry(entry::puzzle(table, pack, place)?),
            Kind::Action => Self::Action(entry::action(table, pack)?),
            Kind::Item => Self::Item(entry::item(table, pack)?),
            Kind::Board => Self::Title(Box::new(title::board(table, pack)?)),
            Kind::Story => Self::Title(Box::new(title::story(table, pack)?)),
        })
    }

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
            Self::Title(t) => {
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
            Self::Title(title) => &title.id,
        }
    }
}

/// A definition's fields, once its id is known.
struct Form<'a> {
    fields: Fields<'a>,
    id: Id,
    pack: &'a PackId,
}

impl<'a> Form<'a> {
    fn new(table: &Value, what: &str, known: &'a [&'a str], pack: &'a PackId) -> Result<Self> {
        let fields = Fields::new(table, what, known)?;
        let id = Id::within(pack, &fields.get::<String>("id")?).map_err(Error::runtime)?;
        if id.pack() != pack.as_str() {
            return Err(Error::runtime(format!(
                "\"{id}\" is another pack's id; use register.override to edit it"
            )));
        }
        Ok(Self { fields, id, pack })
    }

    fn own(&self, function: Function) -> Callback {
        Callback { id: self.id.clone(), pack: self.pack.clone(), function }
    }

    fn callback(&self, name: &str) -> Result<Callback> {
        Ok(self.own(self.fields.get(name)?))
    }

    fn optional_callback(&self, name: &str) -> Result<Option<Callback>> {
        Ok(self.fields.get::<Option<Function>>(name)?.map(|function| self.own(function)))
    }
}
