//! `storage`: each pack's plain data for the run.
//!
//! The data is kept in Rust. A Lua table is built from it when a script first uses `storage`, and
//! is read back when the outermost script ends. To undo a fault, that table is dropped.

use std::rc::Rc;

use mlua::{Lua, Result, Value};

use crate::model::data::Data;
use crate::model::id::PackId;
use crate::model::limits::{self, size};
use crate::script::args::{arg, wrong};
use crate::script::host::Host;
use crate::script::plain::{holds, restore, to_data, to_lua};
use crate::script::state::callback::ScriptResult;
use crate::script::state::mode::Mode;
use crate::script::state::world::{OpenStorage, Savepoint, World};

pub fn open(lua: &Lua, host: &Host, scope: usize) -> Result<Value> {
    let owner =
        host.modules.borrow().scopes.get(scope).and_then(|it| Some(it.owner.as_ref()?.id.clone()));
    owner.map_or(Ok(Value::Nil), |pack| of_pack(lua, host, &pack))
}

/// The pack's `storage` table. A script that may not change it gets a read-only copy.
pub fn of_pack(lua: &Lua, host: &Host, pack: &PackId) -> Result<Value> {
    let (open, kept) = host.world(|world| {
        match world.open_storage.iter().enumerate().find(|(_, opened)| opened.pack == *pack) {
            Some((at, opened)) => (Some((at, Value::Table(opened.table.clone()))), None),
            None => (None, world.run.storage.get(pack).cloned()),
        }
    });
    match (host.mode(), open) {
        (Mode::Load, _) => wrong(
            "it exists only in play, not while the pack loads; use it inside a function such as `run`",
        ),
        (Mode::Play | Mode::React, Some((at, table))) => {
            copy_for_savepoints(lua, host, at, &table).map(|()| table)
        }
        (Mode::Play | Mode::React, None) => {
            let value = to_lua(lua, &kept.unwrap_or_else(Data::empty), false)?;
            let table = arg(&value, "storage")?;
            let (by, at) = (host.running(), host.sources.caller(lua));
            host.world(|world| {
                world.open_storage.push(OpenStorage { pack: pack.clone(), table, by, at })
            });
            Ok(value)
        }
        (_, Some((_, table))) => frozen(lua, host, pack, to_data(&table, "storage")?),
        (_, None) => frozen(lua, host, pack, kept.unwrap_or_default()),
    }
}

/// One value of a pack's storage, with any uncommitted writes. A value that is a table may be given
/// as an empty one.
pub fn peek(world: &World, pack: &PackId, key: &str) -> Data {
    let Some(open) = world.open_storage.iter().find(|open| open.pack == *pack) else {
        return world.run.storage.get(pack).map(|data| data.get(key).clone()).unwrap_or_default();
    };
    match open.table.raw_get(key).unwrap_or_default() {
        Value::Table(_) => Data::empty(),
        value => to_data(&value, "storage").unwrap_or_default(),
    }
}

/// Gives a copy of this open table to each savepoint that began after it was opened and has no copy
/// yet, so that the savepoint can restore it.
fn copy_for_savepoints(lua: &Lua, host: &Host, at: usize, table: &Value) -> Result<()> {
    let lacks = |point: &Savepoint| {
        at < point.opened && point.copies.iter().all(|(copied, _)| *copied != at)
    };
    if !host.world(|world| world.savepoints.iter().any(lacks)) {
        return Ok(());
    }
    // If the table is not plain data, that is a fault of the script that opened it.
    let Ok(copy) = to_data(table, "storage") else { return Ok(()) };
    host.charge_for_copy(lua, copy.footprint())?;
    host.world(|world| {
        for point in world.savepoints.iter_mut().filter(|point| lacks(point)) {
            point.copies.push((at, copy.clone()));
        }
    });
    Ok(())
}

/// Runs `body` in the middle of another script. If it faults, its writes to `storage` are undone.
pub fn with_savepoint<T>(
    lua: &Lua,
    host: &Host,
    body: impl FnOnce() -> ScriptResult<T>,
) -> ScriptResult<T> {
    begin_savepoint(host);
    let result = body();
    end_savepoint(lua, host, result.is_err());
    result
}

pub fn begin_savepoint(host: &Host) {
    host.world(|world| {
        world.savepoints.push(Savepoint { opened: world.open_storage.len(), copies: Vec::new() })
    });
}

pub fn end_savepoint(lua: &Lua, host: &Host, undo: bool) {
    if let Some(point) = host.world(|world| world.savepoints.pop()).filter(|_| undo) {
        host.world(|world| world.open_storage.truncate(point.opened));
        for (at, copy) in &point.copies {
            // This fails only for lack of memory, which stops the outer script too.
            let _ = restore(lua, &host.world(|world| world.open_storage[*at].table.clone()), copy);
        }
    }
}

/// Refuses what the innermost savepoint's script has left in `storage`, unless it is plain data.
pub fn check_since_savepoint(lua: &Lua, host: &Host) -> Result<()> {
    let reached = host.world(|world| {
        let Some(point) = world.savepoints.last() else { return Vec::new() };
        let places =
            point.copies.iter().map(|(at, _)| *at).chain(point.opened..world.open_storage.len());
        places.map(|at| Value::Table(world.open_storage[at].table.clone())).collect()
    });
    reached
        .iter()
        .try_for_each(|table| host.charge_for_copy(lua, to_data(table, "storage")?.footprint()))
}

/// A read-only table of `data`. The last one made for `pack` is reused while its data is the same.
fn frozen(lua: &Lua, host: &Host, pack: &PackId, data: Data) -> Result<Value> {
    if let Some((source, copy)) = host.frozen_storage.borrow().get(pack)
        && source.is_same(&data)
    {
        return Ok(copy.clone());
    }
    let copy = to_lua(lua, &Data::empty().overlaid(&data), true)?;
    host.frozen_storage.borrow_mut().insert(pack.clone(), (data, copy.clone()));
    Ok(copy)
}

/// Refuses `data` if it would take the storage of all packs past the limit. Data that takes at most
/// an eighth of an even share is always accepted, so one pack can't lock the others out.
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
        // Most scripts only read. Leaving the kept data alone then lets copies of the run share it.
        if host.world(|world| world.run.storage.get(&pack).is_some_and(|kept| holds(&table, kept)))
        {
            continue;
        }
        let data = to_data(&Value::Table(table), "storage");
        let data = data.and_then(|data| check_total(host, &pack, data)).map_err(|error| {
            let mut fault = host.sources.fault_from(&error);
            (fault.script, fault.place) = (by, at);
            host.sources.complete(&mut fault, &pack, None);
            fault
        })?;
        host.world(|world| {
            let storage = Rc::make_mut(&mut world.run.storage);
            if data.is_empty() { storage.remove(&pack) } else { storage.insert(pack, data) }
        });
    }
    Ok(())
}
