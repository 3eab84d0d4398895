//! `pack.emit`: a pack's own events, which other packs' handlers may change.

use mlua::{Error, Function, Lua, Result, Table, Value};

use super::storage;
use crate::model::data::Data;
use crate::model::id::Id;
use crate::script::args::{arg, wrong};
use crate::script::blame;
use crate::script::host::Host;
use crate::script::plain::{to_data, to_lua};
use crate::script::state::handler::Handler;
use crate::script::state::mode::Mode;

pub fn emit(
    lua: &Lua,
    host: &Host,
    (scope, name, e, check): (usize, Value, Value, Value),
) -> Result<Value> {
    host.mode().may_look()?;
    let Some(pack) = host.owner(scope) else { return wrong("the host emits no events") };
    let event =
        Id::new(&pack.id, &arg::<String>(&name, "the event's name")?).map_err(Error::runtime)?;
    let check: Option<Function> = arg(&check, "the last argument")?;
    let mut data = match arg::<Option<Table>>(&e, "the event")? {
        Some(_) => read_event(lua, host, &e)?,
        None => Data::empty(),
    };
    host.count_output(lua, 0)?;
    // A handler may do whatever the emitter may, except wait.
    let mode = if host.mode() == Mode::Play { Mode::React } else { host.mode() };
    for handler in host.catalog().listening.get(&event).into_iter().flatten() {
        let id = &handler.callback.id;
        host.charge(lua, 1)?;
        if !host.world(|world| {
            world.is_listening(handler) && world.hall().is_none_or(|hall| !hall.excludes(id))
        }) {
            continue;
        }
        let mark = host.world(|world| world.mark());
        let call = || {
            host.enter(lua, &handler.callback, mode, || {
                call_handler(lua, host, handler, &data, check.as_ref())
            })
        };
        match storage::with_savepoint(lua, host, call) {
            Ok(changed) => data = changed,
            // The script that broke the limit is still running further out, so the fault is passed
            // up to be undone there.
            Err(fault)
                if fault.limit.is_some()
                    && fault.script.as_ref().is_some_and(|culprit| host.is_under_way(culprit)) =>
            {
                return Err(host.trip(fault));
            }
            Err(fault) => {
                host.world(|world| world.take_back(mark, &fault));
                host.bar(id, fault);
            }
        }
    }
    to_lua(lua, &data, false)
}

fn read_event(lua: &Lua, host: &Host, e: &Value) -> Result<Data> {
    let data = to_data(e, "e")?;
    host.charge(lua, data.footprint() as u64 / 8).map(|()| data)
}

/// Calls `handler`, and gives the event as it leaves it. Fails if the emitter's `check` refuses
/// that event.
fn call_handler(
    lua: &Lua,
    host: &Host,
    handler: &Handler,
    data: &Data,
    check: Option<&Function>,
) -> Result<Data> {
    let e = to_lua(lua, data, false)?;
    handler.callback.function.call::<()>((&host.builtins().player, &e))?;
    let changed = read_event(lua, host, &e)?;
    storage::check_since_savepoint(lua, host)?;
    e.as_table().inspect(|e| host.note_unread(handler, || data.clone(), e));
    if let Some(Err(error)) =
        check.map(|check| host.nest(lua, Mode::Look("check"), || check.call::<()>(&e)))
    {
        let why = blame::message_without_place(&error);
        return wrong(format!("the emitter can't use what this handler has left: {why}"));
    }
    Ok(changed)
}
