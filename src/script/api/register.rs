//! `register`: collects what a pack defines while it loads.

use mlua::{Error, Function, Lua, Result, Table, Value};

use super::namespace::Namespace;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::limits;
use crate::script::args::{arg, wrong};
use crate::script::definition;
use crate::script::host::Host;
use crate::script::state::callback::Callback;
use crate::script::state::registrations::{
    Contribution, Definition, IdSpace, Kind, Registered, TIME_TO_DEFINE, check_size,
};

pub fn install(register: &Namespace) -> Result<()> {
    for kind in Kind::ALL {
        register.function(kind.name(), move |lua, host, table| {
            define(lua, host, kind, &table, host.sources.caller(lua))
        })?;
    }
    register.function("add", |lua, host, (kind, thing): (Value, Value)| {
        let kind: String = arg(&kind, "the kind")?;
        super::additions::add(lua, host, &kind, &thing, host.sources.caller(lua))
    })?;
    register.function("override", edit)?;
    register.function("on", listen)
}

/// Calls `add` on what the loading pack has registered. Fails if no pack is loading, or if there is
/// no room for one more entry.
pub fn contribute(host: &Host, add: impl FnOnce(&mut Contribution) -> Result<()>) -> Result<()> {
    let Some(current) = &mut *host.loading.borrow_mut() else {
        return wrong("this works only while the pack loads; call it at the top level of a file");
    };
    if current.count() >= limits::ENTRIES {
        return wrong(format!(
            "the pack has registered past the limit of {} entries",
            limits::ENTRIES
        ));
    }
    add(current).inspect(|()| host.guard.allow(TIME_TO_DEFINE))
}

/// Registers the definition `value`. Faults in it will name `place`.
pub fn define(
    lua: &Lua,
    host: &Host,
    kind: Kind,
    value: &Value,
    place: Option<Place>,
) -> Result<()> {
    let table: Table = arg(value, "the definition")?;
    let table: Table = if table.has_metatable() {
        lua.create_table_from(table.pairs::<Value, Value>().flatten())?
    } else {
        host.builtins().clone_table.call(table)?
    };
    contribute(host, |current| {
        let definition = definition::read(kind, value, &current.pack, place.as_ref())?;
        if let Definition::Item(item) = &definition {
            current.item_handlers += item.handlers.len();
            if current.handlers.len() + current.item_handlers > limits::HANDLERS {
                return definition::handler::too_many();
            }
        }
        current.bytes += definition.footprint();
        check_size(current.bytes)?;
        let (space, id) = (kind.id_space(), definition.id());
        let is_named = !id.name().starts_with(definition::handler::UNNAMED);
        let handler = || current.place_of_handler(id).filter(|_| is_named);
        if let Some(first) = current.place_in(space, id).or_else(handler) {
            return duplicate(id, first);
        }
        current.halls += usize::from(kind == Kind::Hall);
        if current.halls >= limits::HALLS {
            let most = limits::HALLS;
            return wrong(format!("with the classic, the pack is past the limit of {most} halls"));
        }
        current.index.insert((space, id.clone()), current.defined.len());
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

fn listen(lua: &Lua, host: &Host, arguments: (Value, Value, Value)) -> Result<()> {
    let place = host.sources.caller(lua);
    contribute(host, |current| {
        if current.handlers.len() + current.item_handlers >= limits::HANDLERS {
            return definition::handler::too_many();
        }
        let handler = definition::handler::read(&arguments, current, place)?;
        let id = &handler.callback.id;
        // Barring and `exclude` go by id alone, so a handler can't share its id with any
        // definition.
        let defined = IdSpace::ALL.into_iter().find_map(|space| current.place_in(space, id));
        let defined = defined.filter(|_| !id.name().starts_with(definition::handler::UNNAMED));
        if let Some(first) = defined.or_else(|| current.place_of_handler(id)) {
            return duplicate(id, first);
        }
        current.handlers.push(handler.into());
        Ok(())
    })
}

fn duplicate(id: &Id, first: Option<&Place>) -> Result<()> {
    let first = first.map_or_else(String::new, |place| format!(", first at {place}"));
    wrong(format!("duplicate id: \"{id}\" is registered twice{first}"))
}
