//! The host's half of `shelby:profile`. Each function takes the pack that it acts for as its first
//! argument.

use std::rc::Rc;

use mlua::{Error, Lua, Result, Value};

use super::namespace::Namespace;
use crate::model::event::Fact;
use crate::model::id::{Id, PackId};
use crate::model::profile::Write;
use crate::script::args::{arg, describe, wrong};
use crate::script::host::Host;
use crate::script::plain::{to_data, to_lua};
use crate::script::state::catalog::{Achievement, unknown};
use crate::script::state::mode::Mode;

const LONGEST_KEY: usize = 200;

pub fn install(profile: &Namespace) -> Result<()> {
    profile.function("get", |lua, host, (pack, key): (String, Value)| {
        host.mode().may_look()?;
        let key = self::key(&key)?;
        let value = host.world(|world| world.run.profile.view.get(&pack, &key).clone());
        host.charge_for_copy(lua, value.footprint())?;
        to_lua(lua, &value, false)
    })?;
    profile.function("set", |lua, host, (pack, key, value): (String, Value, Value)| {
        write(lua, host, &pack, &key, Write::Set(to_data(&value, "the value")?)).map(drop)
    })?;
    let counts =
        [("add", Write::Add as fn(f64) -> Write), ("max", Write::Max), ("min", Write::Min)];
    for (name, count) in counts {
        profile.function(name, move |lua, host, (pack, key, n): (String, Value, Value)| {
            let n: f64 = arg(&n, "the number")?;
            if !n.is_finite() {
                return wrong(format!("the number must be finite, got {n}"));
            }
            write(lua, host, &pack, &key, count(n))
        })?;
    }
    profile.function("award", award)?;
    profile.function("has", |lua, host, (pack, id): (String, Value)| {
        host.mode().may_look()?;
        let (id, known) = achievement(lua, host, &pack, &id)?;
        let id = known.map_or(&id, |known| &known.id);
        Ok(host.world(|world| world.run.profile.view.achievements.contains(id)))
    })
}

fn key(value: &Value) -> Result<String> {
    match arg::<String>(value, "the key")? {
        key if key.len() <= LONGEST_KEY => Ok(key),
        _ => wrong(format!("a key takes at most {LONGEST_KEY} bytes, got {}", describe(value))),
    }
}

fn may_write(host: &Host) -> Result<()> {
    if host.mode() == Mode::Move {
        return wrong("a move can be taken back, so a board writes to the profile in `finish`");
    }
    host.mode().may_change()
}

/// Makes one write. Gives what the key then holds, if that is a number.
fn write(lua: &Lua, host: &Host, pack: &str, key: &Value, write: Write) -> Result<Value> {
    may_write(host)?;
    let (pack, key) = (PackId::parse(pack).map_err(Error::runtime)?, self::key(key)?);
    host.charge(lua, host.world(|world| world.run.profile.cost_of_writing(&pack)) as u64)?;
    let value = host.world(|world| Rc::make_mut(&mut world.run.profile).write(&pack, &key, &write));
    Ok(value.map_err(Error::runtime)?.as_number().map_or(Value::Nil, Value::Number))
}

/// The id in full, and its achievement unless that is in a pack which is not on.
fn achievement<'a>(
    lua: &Lua,
    host: &'a Host,
    pack: &str,
    name: &Value,
) -> Result<(Id, Option<&'a Rc<Achievement>>)> {
    let (name, catalog): (String, _) = (arg(name, "the achievement")?, host.catalog());
    let id =
        PackId::parse(pack).and_then(|pack| Id::within(&pack, &name)).map_err(Error::runtime)?;
    host.charge(lua, catalog.achievements.len() as u64)?;
    match catalog.achievement(&id) {
        None if catalog.has_pack(id.pack()) => {
            wrong(unknown(&name, "achievement", catalog.achievements.iter().map(|known| &known.id)))
        }
        known => Ok((id, known)),
    }
}

/// Awards an achievement. Gives whether it is new to the player.
fn award(lua: &Lua, host: &Host, (pack, name): (String, Value)) -> Result<bool> {
    may_write(host)?;
    let (id, known) = achievement(lua, host, &pack, &name)?;
    if id.pack() != pack {
        return wrong(format!("\"{id}\" is for its own pack to award"));
    }
    let id = known.map_or(&id, |known| &known.id);
    let is_new = host.world(|world| Rc::make_mut(&mut world.run.profile).award(id));
    if let Some(Achievement { id, title, description, .. }) =
        known.filter(|_| is_new).map(|known| &**known)
    {
        host.count_output(lua, title.len() + description.len())?;
        let award = |_: &_| Fact::Award {
            id: id.clone(),
            title: title.clone(),
            description: description.clone(),
        };
        host.world(|world| world.report(award));
    }
    Ok(is_new)
}
