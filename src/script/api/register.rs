//! `register`: collects what a pack defines while it loads.

use mlua::{Error, Function, Lua, Result, Table, Value};

use super::namespace::Namespace;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::text::{excerpt, list, suggestion};
use crate::script::args::{arg, wrong};
use crate::script::definition;
use crate::script::host::Host;
use crate::script::state::callback::Callback;
use crate::script::state::entry::Hook;
use crate::script::state::registrations::{Contribution, Kind, Registered, check_size};

pub fn install(register: &Namespace) -> Result<()> {
    for kind in Kind::ALL {
        register.function(kind.name(), move |lua, host, table| define(lua, host, kind, &table))?;
    }
    register.function("override", edit)?;
    register.function("on", listen)
}

/// Lets `add` add one thing to the pack that is loading.
fn contribute(host: &Host, add: impl FnOnce(&mut Contribution) -> Result<()>) -> Result<()> {
    let registrations = &mut *host.registrations.borrow_mut();
    let Some(current) = &mut registrations.current else {
        return wrong("this works only while the pack loads; call it at the top level of a file");
    };
    if registrations.earlier + current.count() >= limits::ENTRIES {
        return wrong(format!(
            "the packs have registered past the limit of {} entries",
            limits::ENTRIES
        ));
    }
    add(current)
}

fn define(lua: &Lua, host: &Host, kind: Kind, value: &Value) -> Result<()> {
    let table: Table = arg(value, "the definition")?;
    let table: Table = if table.has_metatable() {
        lua.create_table_from(table.pairs::<Value, Value>().flatten())?
    } else {
        host.builtins().clone_table.call(table)?
    };
    let (place, earlier_bytes) =
        (host.sources.caller(lua), host.registrations.borrow().earlier_bytes);
    contribute(host, |current| {
        let definition = definition::read(kind, value, &current.pack, place.as_ref())?;
        current.bytes += definition.footprint();
        check_size(current.bytes, earlier_bytes + current.bytes)?;
        let key = (kind.namespace(), definition.id().clone());
        if let Some(first) = current.index.get(&key) {
            let first = current.defined[*first].place.as_ref();
            let first = first.map_or_else(String::new, |place| format!(", first at {place}"));
            return wrong(format!("duplicate id: \"{}\" is registered twice{first}", key.1));
        }
        current.index.insert(key, current.defined.len());
        current.defined.push(Registered { kind, place, table, definition });
        Ok(())
    })
}

fn edit(_: &Lua, host: &Host, (id, function): (Value, Value)) -> Result<()> {
    let (id, function): (String, Function) = (arg(&id, "the id")?, arg(&function, "the edit")?);
    contribute(host, |current| {
        let id = Id::within(&current.pack, &id).map_err(Error::runtime)?;
        current.overrides.push(Callback { id, pack: current.pack.clone(), function });
        Ok(())
    })
}

fn listen(_: &Lua, host: &Host, (event, function): (Value, Value)) -> Result<()> {
    let (event, function): (String, Function) =
        (arg(&event, "the event")?, arg(&function, "the handler")?);
    let Some(hook) = Hook::ALL.into_iter().find(|hook| hook.name() == event) else {
        let names = Hook::ALL.map(Hook::name);
        let (all, near) = (list(names, "and"), suggestion(&event, names));
        return wrong(format!(
            "there is no event \"{}\" (there are {all}){near}",
            excerpt(&event, 40)
        ));
    };
    contribute(host, |current| {
        if current.handlers.len() >= limits::HANDLERS {
            return wrong(format!("the pack is past the limit of {} handlers", limits::HANDLERS));
        }
        // A handler needs an id to be blamed and barred by: `on.step`, `on.step.2` and so on.
        let name = match current.handlers.iter().filter(|(other, _)| *other == hook).count() {
            0 => format!("on.{event}"),
            earlier => format!("on.{event}.{}", earlier + 1),
        };
        let id = Id::new(&current.pack, &name).map_err(Error::runtime)?;
        current.handlers.push((hook, Callback { id, pack: current.pack.clone(), function }));
        Ok(())
    })
}
