//! `storage`: each pack's plain data for the run.
//!
//! The truth is kept in Rust. A Lua table is built from it when a script first says `storage`, and
//! read back when the outermost script ends; undoing a fault is just dropping that table.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Result, Value};

use crate::model::data::Data;
use crate::model::id::PackId;
use crate::model::limits::{self, size};
use crate::script::args::{arg, wrong};
use crate::script::host::Host;
use crate::script::plain::{to_data, to_lua};
use crate::script::state::callback::ScriptResult;
use crate::script::state::mode::Mode;
use crate::script::state::world::OpenStorage;

pub fn open(lua: &Lua, host: &Host, scope: usize) -> Result<Value> {
    let Some(pack) = host.owner(scope) else { return Ok(Value::Nil) };
    let pack = &pack.id;
    let (open, kept) = host.world(|world| {
        let open = world.open_storage.iter().find(|opened| opened.pack == *pack);
        (
            open.map(|opened| Value::Table(opened.table.clone())),
            world.run.storage.get(pack).cloned(),
        )
    });
    match (host.mode(), open) {
        (Mode::Load, _) => wrong(
            "it exists only in play, not while the pack loads; use it inside a function such as `run`",
        ),
        (Mode::Play | Mode::React, Some(table)) => Ok(table),
        (Mode::Play | Mode::React, None) => {
            let value = to_lua(lua, &kept.unwrap_or_else(Data::empty), false)?;
            let table = arg(&value, "storage")?;
            let (by, at) = (host.running.borrow().clone(), host.sources.caller(lua));
            host.world(|world| {
                world.open_storage.push(OpenStorage { pack: pack.clone(), table, by, at })
            });
            Ok(value)
        }
        (_, Some(table)) => frozen(lua, host, pack, to_data(&table, "storage")?),
        (_, None) => frozen(lua, host, pack, kept.unwrap_or_default()),
    }
}

fn frozen(lua: &Lua, host: &Host, pack: &PackId, data: Data) -> Result<Value> {
    match (host.frozen_storage.borrow().get(pack), &data) {
        (Some((Data::Nil, copy)), Data::Nil) => return Ok(copy.clone()),
        (Some((Data::Table(old), copy)), Data::Table(new)) if Arc::ptr_eq(old, new) => {
            return Ok(copy.clone());
        }
        _ => {}
    }
    let copy = to_lua(lua, &Data::empty().overlaid(&data), true)?;
    host.frozen_storage.borrow_mut().insert(pack.clone(), (data, copy.clone()));
    Ok(copy)
}

/// Refuses `data` if all packs' storage would be too large with it, and it is more than its share.
fn check_total(host: &Host, pack: &PackId, data: Data) -> Result<Data> {
    let fits = host.world(|world| {
        let (all, bytes) = (&world.run.storage, data.footprint());
        let others = all.iter().filter(|(other, _)| *other != pack);
        bytes <= limits::ALL_STORAGE_BYTES / (all.len() + 1) / 8
            || others.map(|(_, data)| data.footprint()).sum::<usize>() + bytes
                <= limits::ALL_STORAGE_BYTES
    });
    if !fits {
        let most = size(limits::ALL_STORAGE_BYTES);
        return wrong(format!("the storage of all packs together is past the limit of {most}"));
    }
    Ok(data)
}

/// Keeps what scripts have written, if all of it is plain data.
pub fn commit(host: &Host) -> ScriptResult<()> {
    for OpenStorage { pack, table, by, at } in
        host.world(|world| std::mem::take(&mut world.open_storage))
    {
        let data = to_data(&Value::Table(table), "storage");
        let data = data.and_then(|data| check_total(host, &pack, data)).map_err(|error| {
            let mut fault = host.sources.fault_from(&error);
            (fault.script, fault.place) = (by, at);
            host.sources.complete(&mut fault, &pack, None);
            fault
        })?;
        host.world(|world| {
            let storage = Rc::make_mut(&mut world.run.storage);
            if data == Data::empty() { storage.remove(&pack) } else { storage.insert(pack, data) }
        });
    }
    Ok(())
}
