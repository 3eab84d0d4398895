//! `hall.draw` and `hall.about`: choosing among entries and items, and describing them.

use std::rc::Rc;

use mlua::{Error, Function, Lua, Result, Table, Value};

use super::names;
use crate::model::data::Data;
use crate::model::id::Id;
use crate::model::item::ItemKind;
use crate::model::limits;
use crate::model::text::{excerpt, list, suggestion};
use crate::model::weight::Weight;
use crate::script::args::{Fields, arg, wrong};
use crate::script::definition::entry::weight;
use crate::script::draw::Draw;
use crate::script::host::Host;
use crate::script::plain::to_lua;
use crate::script::state::callback::ScriptResult;
use crate::script::state::catalog::unknown;
use crate::script::state::entry::Drawn;
use crate::script::state::mode::Mode;
use crate::script::state::urns::{Pool, Urns};

/// What it costs, in steps, to describe an entry or an item, and to pass over one in a draw.
const DESCRIPTION: u64 = 40;
const PER_MEMBER: u64 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// Whatever a step draws.
    Entry,
    Encounter,
    Puzzle,
    Item(ItemKind),
}

fn wanted(kind: &Value) -> Result<Wanted> {
    let Some(kind) = arg::<Option<String>>(kind, "`kind`")? else { return Ok(Wanted::Entry) };
    let items = ItemKind::ALL.map(|kind| (kind.name(), Wanted::Item(kind)));
    let all =
        [&[("encounter", Wanted::Encounter), ("puzzle", Wanted::Puzzle)][..], &items].concat();
    all.iter().find(|(name, _)| *name == kind).map(|(_, wanted)| *wanted).ok_or_else(|| {
        let names = || all.iter().map(|(name, _)| name);
        let (all, near) = (list(names(), "or"), suggestion(&kind, names()));
        Error::runtime(format!("`kind` must be {all}, got \"{}\"{near}", excerpt(&kind, 40)))
    })
}

fn description(it: &dyn Drawn) -> Data {
    let (lot, title) = (it.lot(), it.title());
    Data::record([
        ("id", it.id().as_str().into()),
        ("kind", it.kind().into()),
        ("title", title.as_str().into()),
        ("description", lot.description.as_str().into()),
        ("tags", Data::list(lot.tags.iter().map(|tag| tag.as_str().into()))),
    ])
}

pub fn describe(lua: &Lua, host: &Host, it: &dyn Drawn) -> Result<Table> {
    let about = description(it);
    host.charge(lua, DESCRIPTION + about.footprint() as u64 / 16)?;
    arg(&to_lua(lua, &about, false)?, "a description")
}

/// Like [`describe`], but the table is read-only and is cached. The charge is the same whether or
/// not it was cached, so that one game's budget does not depend on earlier games.
fn describe_cached(lua: &Lua, host: &Host, it: &dyn Drawn) -> Result<Table> {
    host.charge(lua, DESCRIPTION)?;
    let key = (it.kind(), it.id().clone());
    if let Some(about) = host.descriptions.borrow().get(&key) {
        return Ok(about.clone());
    }
    let about: Table = arg(&to_lua(lua, &description(it), true)?, "a description")?;
    host.descriptions.borrow_mut().insert(key, about.clone());
    Ok(about)
}

/// `hall.about`. Its `kind` chooses between an item and an entry that have the same id.
pub fn about(lua: &Lua, host: &Host, (id, kind): (Value, Value)) -> Result<Option<Table>> {
    host.mode().may_look()?;
    if id.is_nil() {
        let Ok(hall) = host.hall() else { return lua.create_table().map(Some) };
        let entries = hall.entries.iter().map(|entry| describe(lua, host, &**entry));
        let items = hall.items.iter().map(|item| describe(lua, host, &**item));
        return lua
            .create_sequence_from(entries.chain(items).collect::<Result<Vec<_>>>()?)
            .map(Some);
    }
    let ((name, id), catalog) = (names::id(lua, host, &id, "the id")?, host.catalog());
    let prefers_item = matches!(wanted(&kind)?, Wanted::Item(_));
    match (catalog.entry(&id).filter(|_| !prefers_item), catalog.item(&id)) {
        (Some(entry), _) => describe(lua, host, &**entry).map(Some),
        (_, Some(item)) => describe(lua, host, &**item).map(Some),
        _ if catalog.has_pack(id.pack()) => {
            let items = catalog.items.iter().map(|item| &item.id);
            wrong(unknown(
                &name,
                "entry or item",
                catalog.entries.iter().map(|entry| &entry.id).chain(items),
            ))
        }
        _ => Ok(None),
    }
}

/// A draw, and the script's own function that multiplies each weight.
struct Biased<'a> {
    draw: Draw<'a>,
    bias: Option<Function>,
    /// Only members with this tag are drawn.
    tag: Option<String>,
    count: usize,
}

impl Biased<'_> {
    /// A pool of the members that are `wanted`, and the ratio of its total weight with the bias to
    /// its total without.
    fn pool<T: Drawn>(
        &self,
        all: &[Rc<T>],
        wanted: impl Fn(&T) -> bool,
    ) -> Result<(Pool<T>, Weight)> {
        let Draw { lua, host, .. } = self.draw;
        // A draw may pass over every member, and compares each with all that it has taken.
        host.charge(lua, PER_MEMBER * (all.len() * self.count * (1 + self.count / 64)) as u64)?;
        let is_tagged = |it: &T| self.tag.as_ref().is_none_or(|tag| it.lot().tags.contains(tag));
        let members: Vec<_> =
            all.iter().filter(|it| wanted(it) && is_tagged(it)).cloned().collect();
        let (mut weights, mut plain) = (Vec::new(), 0.0);
        for member in &members {
            let own = self.draw.weight_now(&**member).map_err(|fault| host.trip(fault))?;
            plain += own.get();
            weights.push(match &self.bias {
                Some(bias) if own > Weight::ZERO => {
                    let about = describe_cached(lua, host, &**member)?;
                    let factor: Value =
                        host.nest(lua, Mode::Look("weight"), || bias.call(about))?;
                    own.scaled(weight(&factor, "what `weight` returns must be a number")?)
                }
                _ => own,
            });
        }
        let ratio = weights.iter().map(|weight| weight.get()).sum::<f64>() / plain;
        Ok((
            Pool::weighed(members, weights),
            ratio.min(limits::WEIGHT).try_into().unwrap_or(Weight::ONE),
        ))
    }

    /// Calls `one` until `count` members are drawn or none is left, and gives their ids.
    fn draw_all<T: Drawn>(
        mut self,
        mut one: impl FnMut(&Draw) -> ScriptResult<Option<Rc<T>>>,
    ) -> Result<Vec<Id>> {
        while self.draw.taken.len() < self.count
            && let Some(drawn) = one(&self.draw).map_err(|fault| self.draw.host.trip(fault))?
        {
            self.draw.taken.push(drawn.id().clone());
        }
        Ok(self.draw.taken)
    }
}

pub fn draw(lua: &Lua, host: &Host, options: Value) -> Result<Table> {
    host.mode().may_change()?;
    let options = Fields::optional(&options, "the argument", &["kind", "tag", "count", "weight"])?;
    let (hall, count) = (host.hall()?, options.or::<u32>("count", 1)? as usize);
    if count > limits::OPTIONS {
        return wrong(format!("`count` is past the limit of {}", limits::OPTIONS));
    }
    let (bias, tag) = (options.get("weight")?, options.get("tag")?);
    let biased = Biased { draw: Draw::new(lua, host), bias, tag, count };
    let entries = |puzzles: bool| biased.pool(&hall.entries, |entry| entry.is_puzzle() == puzzles);
    let ids = match wanted(options.value("kind"))? {
        Wanted::Entry => {
            let ((encounters, _), (puzzles, ratio)) = (entries(false)?, entries(true)?);
            let (mut urns, slot) =
                (Urns { encounters, puzzles }, host.world(|world| world.run.puzzle_weight));
            biased.draw_all(|draw| draw.entry(&mut urns, slot.scaled(ratio)))
        }
        Wanted::Encounter => {
            let (mut pool, _) = entries(false)?;
            biased.draw_all(|draw| draw.member(&mut pool))
        }
        Wanted::Puzzle => {
            let (mut pool, _) = entries(true)?;
            biased.draw_all(|draw| draw.puzzle(&mut pool))
        }
        Wanted::Item(kind) => {
            let (mut pool, _) = biased.pool(&hall.items, |item| item.kind == kind)?;
            biased.draw_all(|draw| draw.member(&mut pool))
        }
    }?;
    lua.create_sequence_from(ids.iter().map(Id::as_str))
}
