//! `player`: the stats, the place in the hall and the items.

use mlua::{Error, IntoLuaMulti, Lua, Result, Table, Value};

use super::names;
use super::namespace::Namespace;
use crate::model::character::Stat;
use crate::model::event::Event;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::text::{count, excerpt};
use crate::script::args::{Fields, arg, wrong};
use crate::script::host::Host;
use crate::script::state::callback::ScriptResult;
use crate::script::state::catalog::unknown;
use crate::script::state::entry::{Hook, Item};
use crate::script::state::mode::Mode;

const USE_A_COLON: &str = "call it with a colon, not a dot";

pub fn install(player: &Namespace) -> Result<()> {
    for stat in Stat::ALL {
        // These are the most called of all, and reading `self` as a boolean spares mlua a handle.
        let (get, add) = (stat.name(), format!("add_{}", stat.name()));
        player.named(get, format!("player:{get}"), move |_, host, has_self: bool| {
            if !has_self {
                return wrong(USE_A_COLON);
            }
            Ok(stat.number(host.world(|world| world.run.stats.get(stat))))
        })?;
        player.named(
            &add,
            format!("player:{add}"),
            move |lua, host, (_, amount): (bool, Value)| {
                host.mode().may_change()?;
                if amount.is_nil() {
                    return wrong(format!(
                        "the amount must be a number, got nil; if you gave one, {USE_A_COLON}"
                    ));
                }
                let units = stat.units(arg(&amount, "the amount")?).map_err(Error::runtime)?;
                host.count_output(lua, 0)?;
                change(lua, host, stat, units, &source(host)).map_err(|fault| host.trip(fault))
            },
        )?;
    }
    method(player, "name", |_, host, _, _| Ok(host.world(|world| world.player.clone())))?;
    method(player, "position", |_, host, _, _| Ok(host.world(|world| world.run.position)))?;
    method(player, "steps_left", |_, host, _, _| Ok(host.world(|world| world.run.steps_left())))?;
    method(player, "move", shift)?;
    method(player, "give", give)?;
    method(player, "take", take)?;
    method(player, "has", |lua, host, item, _| Ok(held(lua, host, &item)? > 0))?;
    method(player, "count", |lua, host, item, _| held(lua, host, &item))?;
    method(player, "items", items)?;
    method(player, "kill", kill)
}

fn method<R: IntoLuaMulti>(
    player: &Namespace,
    name: &str,
    body: impl Fn(&Lua, &Host, Value, Value) -> Result<R> + 'static,
) -> Result<()> {
    player.named(name, format!("player:{name}"), move |lua, host, (this, a, b): (Value, _, _)| {
        if !this.is_table() {
            return wrong(USE_A_COLON);
        }
        body(lua, host, a, b)
    })
}

fn source(host: &Host) -> Id {
    host.running.borrow().clone().unwrap_or_else(|| Id::hall("script"))
}

/// Changes a stat, once each `change` handler has had its say on the amount.
pub fn change(lua: &Lua, host: &Host, stat: Stat, mut units: i64, source: &Id) -> ScriptResult<()> {
    for handler in host.catalog().handlers(Hook::Change) {
        if units == 0 || host.world(|world| world.run.is_barred(&handler.id)) {
            continue;
        }
        units = host.enter(lua, handler, Mode::React, || {
            let e = lua.create_table_from([("stat", stat.name()), ("source", source.as_str())])?;
            e.raw_set("amount", stat.number(units))?;
            handler.function.call::<()>((&host.builtins().player, &e))?;
            let e =
                Fields::new(&Value::Table(e), "a `change` event", &["stat", "source", "amount"])?;
            let amount: f64 = e.get("amount")?;
            let amount = if stat == Stat::Money { amount } else { amount.round() };
            stat.units(amount).map_err(Error::runtime)
        })?;
    }
    host.world(|world| world.apply(stat, units, source));
    Ok(())
}

fn shift(lua: &Lua, host: &Host, steps: Value, _: Value) -> Result<()> {
    host.mode().may_change()?;
    let steps: i64 = arg(&steps, "the number of steps")?;
    let moved = host.world(|world| {
        let from = i64::from(world.run.position);
        let to = from.saturating_add(steps).clamp(0, world.run.rules.steps.into());
        world.run.position = to as u32;
        to - from
    });
    if moved == 0 {
        return Ok(());
    }
    let way = if moved < 0 { "back" } else { "forward" };
    host.show(lua, 0, || Event::notice(format!("You go {way} {}.", count(moved.abs(), "step"))))
}

/// The item that `name` means; `None` if it belongs to a pack that is not on.
fn item<'a>(lua: &Lua, host: &'a Host, name: &Value) -> Result<Option<&'a Item>> {
    let (name, id) = names::id(lua, host, name, "the item")?;
    let catalog = host.catalog();
    match catalog.item(&id) {
        None if catalog.packs.iter().any(|pack| pack.as_str() == id.pack()) => {
            wrong(unknown(&name, "item", catalog.items.iter().map(|item| &item.id)))
        }
        item => Ok(item),
    }
}

fn held(lua: &Lua, host: &Host, name: &Value) -> Result<i64> {
    Ok(item(lua, host, name)?.map_or(0, |item| host.world(|world| world.run.count(&item.id))))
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
    host.world(|world| world.run.set_count(&item.id, total));
    host.show(lua, item.name.len(), || Event::Item { name: item.name.clone(), amount })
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
    let reason = excerpt(reason.as_deref().unwrap_or("The hall has claimed you."), 500);
    host.world(|world| world.kill(&reason, &source(host)));
    Ok(())
}
