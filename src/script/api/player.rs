//! `player`: the stats, the place in the hall and the items.

use mlua::{Error, IntoLuaMulti, Lua, Result, Table, Value};

use super::namespace::Namespace;
use super::{names, suppose};
use crate::model::event::{Event, Fact};
use crate::model::id::{HALL, Id};
use crate::model::limits;
use crate::model::run::Death;
use crate::model::stat::CLASSIC;
use crate::model::text::excerpt;
use crate::model::wording::Phrase;
use crate::script::args::{arg, wrong};
use crate::script::host::Host;
use crate::script::state::entry::{Drawn, Item};
use crate::script::state::hall::Hall;

const USE_A_COLON: &str = "call it with a colon, not a dot";

pub fn install(player: &Namespace) -> Result<()> {
    for (place, key) in CLASSIC.into_iter().enumerate() {
        getter(player, key, move |host| {
            let stat = classic(host, place)?;
            Ok(host.world(|world| world.run.stats.get(stat).number()))
        })?;
        let name = format!("add_{key}");
        player.named(
            &name,
            &format!("player:{name}"),
            move |lua, host, (_, amount): (bool, Value)| {
                host.mode().may_change()?;
                if amount.is_nil() {
                    return wrong(format!(
                        "the amount must be a number, got nil; if you gave one, {USE_A_COLON}"
                    ));
                }
                change(lua, host, classic(host, place)?, arg(&amount, "the amount")?)
            },
        )?;
    }
    method(player, "get", |lua, host, name, _| {
        let stat = stat(lua, host, &*host.hall()?, &name)?;
        Ok(stat.map(|stat| host.world(|world| world.run.stats.get(stat).number())))
    })?;
    method(player, "add", |lua, host, name, amount| {
        host.mode().may_change()?;
        let (stat, amount) = (stat(lua, host, &*host.hall()?, &name)?, arg(&amount, "the amount")?);
        stat.map_or(Ok(()), |stat| change(lua, host, stat, amount))
    })?;
    player.named("quote", "player:quote", quote)?;
    getter(player, "name", |host| Ok(host.world(|world| world.player.clone())))?;
    getter(player, "position", |host| Ok(host.world(|world| world.run.position)))?;
    getter(player, "steps_left", |host| Ok(host.world(|world| world.run.steps_left())))?;
    method(player, "move", move_by)?;
    method(player, "give", give)?;
    method(player, "take", take)?;
    method(player, "has", |lua, host, item, _| Ok(held(lua, host, &item)? > 0))?;
    method(player, "count", |lua, host, item, _| held(lua, host, &item))?;
    method(player, "lasts", lasts)?;
    method(player, "items", items)?;
    method(player, "kill", kill)
}

/// Adds a method that takes no arguments. Getters are the API's most frequent calls, so `self` is
/// read as a boolean, which saves mlua from making a handle for it.
fn getter<R: IntoLuaMulti>(
    player: &Namespace,
    name: &str,
    get: impl Fn(&Host) -> Result<R> + 'static,
) -> Result<()> {
    let body =
        move |_: &_, host: &_, has_self| if has_self { get(host) } else { wrong(USE_A_COLON) };
    player.named(name, &format!("player:{name}"), body)
}

fn method<R: IntoLuaMulti>(
    player: &Namespace,
    name: &str,
    body: impl Fn(&Lua, &Host, Value, Value) -> Result<R> + 'static,
) -> Result<()> {
    player.named(name, &format!("player:{name}"), move |lua, host, (this, a, b): (Value, _, _)| {
        if !this.is_table() {
            return wrong(USE_A_COLON);
        }
        body(lua, host, a, b)
    })
}

fn source(host: &Host) -> Id {
    host.running().unwrap_or_else(|| Id::hall("script"))
}

/// The index in this hall of the stat `CLASSIC[place]`; an error if the hall lacks it.
#[inline]
fn classic(host: &Host, place: usize) -> Result<usize> {
    match host.world(|world| world.run.stats.iter().position(|(def, _)| def.classic == Some(place)))
    {
        Some(stat) => Ok(stat),
        None => wrong(host.hall()?.stats.unknown(CLASSIC[place], HALL)),
    }
}

/// The stat that `name` means; `None` if it belongs to a pack that is absent.
fn stat(lua: &Lua, host: &Host, hall: &Hall, name: &Value) -> Result<Option<usize>> {
    let name: String = arg(name, "the stat")?;
    match hall.stats.find_for_anyone(&name) {
        None => hall.stats.resolve(&name, names::home(lua, host).as_str()).map_err(Error::runtime),
        stat => Ok(stat),
    }
}

fn change(lua: &Lua, host: &Host, stat: usize, number: f64) -> Result<()> {
    let hall = host.hall()?;
    let amount =
        host.world(|world| world.run.stats.def(stat).amount(number)).map_err(Error::runtime)?;
    host.count_output(lua, 0)?;
    host.change(lua, &hall, stat, amount, &source(host)).map_err(|fault| host.trip(fault))
}

fn quote(lua: &Lua, host: &Host, given: (Value, Value, Value, Value)) -> Result<f64> {
    let (this, name, amount, from) = given;
    if !this.is_table() {
        return wrong(USE_A_COLON);
    }
    let (stat, amount) = (stat(lua, host, &*host.hall()?, &name)?, arg(&amount, "the amount")?);
    let from =
        if from.is_nil() { source(host) } else { names::id(lua, host, &from, "the source")?.1 };
    stat.map_or(Ok(0.0), |stat| suppose::quote(lua, host, stat, amount, &from))
}

fn move_by(lua: &Lua, host: &Host, steps: Value, _: Value) -> Result<()> {
    host.mode().may_change()?;
    let steps: i64 = arg(&steps, "the number of steps")?;
    if host.world(|world| world.is_among_scenes()) {
        return wrong("a hall of scenes has no steps to skip; name the scene that follows instead");
    }
    let moved = host.world(|world| {
        let from = i64::from(world.run.position);
        let to = from.saturating_add(steps).clamp(0, world.run.steps.into());
        world.run.position = to as u32;
        to - from
    });
    if moved == 0 {
        return Ok(());
    }
    let (hall, way) = (host.hall()?, if moved < 0 { Phrase::Back } else { Phrase::Forward });
    host.show(lua, 0, || {
        Event::notice(hall.wording.counting(way, moved.unsigned_abs() as u32, &[]))
    })
}

/// The item that `name` means; `None` if it belongs to a pack that is not on.
fn item<'a>(lua: &Lua, host: &'a Host, name: &Value) -> Result<Option<&'a Item>> {
    let (name, id) = names::id(lua, host, name, "the item")?;
    let catalog = host.catalog();
    match catalog.item(&id) {
        None if catalog.has_pack(id.pack()) => wrong(catalog.unknown_item(&name)),
        item => Ok(item.map(|item| &**item)),
    }
}

fn held(lua: &Lua, host: &Host, name: &Value) -> Result<i64> {
    Ok(item(lua, host, name)?.map_or(0, |item| host.world(|world| world.run.count(&item.id))))
}

fn lasts(lua: &Lua, host: &Host, name: Value, _: Value) -> Result<Option<u32>> {
    Ok(item(lua, host, &name)?.and_then(|item| {
        host.world(|world| Some(world.run.expiries.get(&item.id)?.saturating_sub(world.run.moves)))
    }))
}

fn how_many(value: &Value) -> Result<i64> {
    Ok(arg::<Option<u32>>(value, "the count")?.unwrap_or(1).into())
}

fn adjust(lua: &Lua, host: &Host, item: &Item, amount: i64) -> Result<()> {
    let total = host.world(|world| world.run.count(&item.id)) + amount;
    if total > limits::STAT {
        return wrong(format!("{total} of one item is past the limit of {}", limits::STAT));
    } else if amount == 0 {
        return Ok(());
    }
    host.world(|world| {
        world.run.set_count(&item.id, total);
        if let Some(steps) = item.lasts.filter(|_| amount > 0) {
            world.run.set_lasting(&item.id, steps);
        }
    });
    let name = item.title();
    host.count_output(lua, name.len())?;
    let (forms, kind) = (item.forms.clone(), item.kind);
    host.world(|world| world.report(|_| Fact::Item { name, forms, kind, amount }));
    Ok(())
}

fn give(lua: &Lua, host: &Host, name: Value, count: Value) -> Result<()> {
    host.mode().may_change()?;
    match item(lua, host, &name)? {
        Some(item) => adjust(lua, host, item, how_many(&count)?),
        None => {
            wrong(format!("there is no item \"{}\": its pack is not on", arg::<String>(&name, "")?))
        }
    }
}

fn take(lua: &Lua, host: &Host, name: Value, count: Value) -> Result<bool> {
    host.mode().may_change()?;
    let count = how_many(&count)?;
    let enough = |item: &&Item| host.world(|world| world.run.count(&item.id)) >= count;
    match item(lua, host, &name)?.filter(enough) {
        Some(item) => adjust(lua, host, item, -count).map(|()| true),
        None => Ok(false),
    }
}

fn items(lua: &Lua, host: &Host, _: Value, _: Value) -> Result<Table> {
    let items = host.world(|world| world.run.items.clone());
    host.charge(lua, items.len() as u64)?;
    let known = items.iter().filter(|(id, _)| host.catalog().item(id).is_some());
    lua.create_table_from(known.map(|(id, count)| (id.as_str(), *count)))
}

fn kill(_: &Lua, host: &Host, reason: Value, _: Value) -> Result<()> {
    host.mode().may_change()?;
    let reason: Option<String> = arg(&reason, "the reason")?;
    let cause = excerpt(reason.as_deref().unwrap_or(host.hall()?.wording.get(Phrase::Killed)), 500);
    host.world(|world| world.kill(Death { cause, by_stat: false, source: source(host) }));
    Ok(())
}
