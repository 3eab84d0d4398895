//! Everything that a pack can see. A name that is not listed here does not exist for it.

use std::rc::Rc;

use mlua::{Function, Lua, LuaOptions, Result, StdLib, Table, Value, VmState};

use super::absent;
use super::api;
use super::api::namespace::{Install, Namespace};
use super::args::{arg, describe, wrong};
use super::blame::{self, OUT_OF_MEMORY};
use super::compile::{bytecode, chunk};
use super::host::{Builtins, Host};
use crate::model::fault::Limit;
use crate::model::limits;
use crate::model::text::{excerpt, suggestion};
use crate::packs::host_script;

/// Taken from Luau, some as `scripts/prelude.lua` has wrapped them. The libraries lose the members
/// that `absent.rs` lists.
const BUILT_IN: [&str; 23] = [
    "_VERSION",
    "assert",
    "error",
    "getmetatable",
    "ipairs",
    "next",
    "pairs",
    "pcall",
    "rawequal",
    "rawget",
    "rawset",
    "select",
    "setmetatable",
    "tonumber",
    "tostring",
    "type",
    "unpack",
    "xpcall",
    "bit32",
    "math",
    "string",
    "table",
    "utf8",
];

/// A call that costs this many steps has made megabytes of data, so any later step may be slow.
const LARGE_CHARGE: f64 = 100_000.0;

/// The host's own namespaces. Each environment also gets its own `_G`, `pack`, `require` and
/// `storage`.
const NAMESPACES: [(&str, Install); 5] = [
    ("register", api::register::install),
    ("ui", api::ui::install),
    ("rng", api::rng::install),
    ("hall", api::hall::install),
    ("search", api::search::install),
];

/// What the libraries under `scripts/lib/` are given as they load. A pack gets only what they
/// return.
const FOR_LIBRARIES: [(&str, Install); 2] =
    [("profile", api::profile::install), ("dilemma", api::dilemma::install)];

pub fn build(host: &Rc<Host>) -> Result<Lua> {
    let libraries = StdLib::STRING | StdLib::TABLE | StdLib::MATH | StdLib::UTF8 | StdLib::BIT;
    let lua = Lua::new_with(libraries | StdLib::COROUTINE, LuaOptions::default())?;
    let real = lua.globals();
    let namespace = |name, install: Install, table| {
        let namespace = Namespace { lua: &lua, host, name, table };
        install(&namespace).map(|()| namespace.table)
    };

    let globals = lua.create_table()?;
    for (name, install) in NAMESPACES {
        globals.raw_set(name, namespace(name, install, lua.create_table()?)?)?;
    }
    let player = namespace("player", api::player::install, lua.create_table()?)?;
    namespace("math", api::rng::install_in_math, real.get("math")?)?;
    namespace("", api::ui::install_print, globals.clone())?;
    let services = namespace("", install_services, lua.create_table()?)?;

    let for_libraries = lua.create_table()?;
    for (name, install) in FOR_LIBRARIES {
        for_libraries.raw_set(name, namespace(name, install, lua.create_table()?)?)?;
    }

    let prelude = bytecode(&host_script("prelude.lua").unwrap_or_default(), false)?;
    let (new_environment, clone_table, consult): (Function, Function, Function) =
        chunk(&lua, &prelude, "@shelby/prelude.lua").call((services, &globals))?;

    for (library, name) in absent::members() {
        real.get::<Table>(library)?.raw_set(name, Value::Nil)?;
    }
    for name in BUILT_IN {
        globals.raw_set(name, real.get::<Value>(name)?)?;
    }
    for (name, _) in NAMESPACES {
        seal(&lua, host, name, &globals.raw_get(name)?)?;
    }
    seal(&lua, host, "player", &player)?;
    // This freezes the libraries.
    lua.sandbox(true)?;
    // As a file loads, Luau looks up names such as `ui.say` here, to save doing so at each use.
    let shortcuts = lua.globals();
    shortcuts.set_metatable(None)?;
    globals.for_each(|name: Value, value: Value| shortcuts.raw_set(name, value))?;
    let _ = host.builtins.set(Builtins {
        globals,
        player,
        new_environment,
        clone_table,
        consult,
        for_libraries,
    });

    lua.set_memory_limit(limits::HARD_MEMORY_BYTES)?;
    let host = host.clone();
    // Luau interrupts at every call, return and turn of a loop. Each is one step of work.
    lua.set_interrupt(move |lua| host.charge(lua, 1).map(|()| VmState::Continue));
    Ok(lua)
}

/// Freezes a namespace, and makes a misspelt name an error that offers the right one.
fn seal(lua: &Lua, host: &Rc<Host>, name: &'static str, table: &Table) -> Result<()> {
    let host = host.clone();
    let missing = lua.create_function(move |lua, (table, key): (Table, Value)| {
        let key = arg::<String>(&key, "").map_or_else(|_| describe(&key), |key| excerpt(&key, 40));
        let mut names: Vec<String> =
            table.pairs::<String, Value>().flatten().map(|(name, _)| name).collect();
        names.sort();
        let is_stat = name == "player"
            && host
                .hall()
                .is_ok_and(|hall| hall.stats.defs.iter().any(|stat| stat.id.name() == key));
        let fix = if is_stat {
            format!("; write player:get(\"{key}\")")
        } else {
            suggestion(&key, &names)
        };
        let missing = wrong::<()>(format!("there is no \"{key}\"{fix}"));
        missing.map_err(|error| host.sources.locate(lua, name, error))
    })?;
    let rules = lua.create_table_from([("__index", missing)])?;
    rules.raw_set("__metatable", "locked")?;
    table.set_metatable(Some(rules))?;
    table.set_readonly(true);
    Ok(())
}

/// What the prelude needs of the host.
fn install_services(services: &Namespace) -> Result<()> {
    services.function("charge", |lua, host, steps: f64| {
        if steps > LARGE_CHARGE {
            host.guard.check_every_step();
        }
        host.charge(lua, steps as u64)
    })?;
    services.named("before_search", "string", before_search)?;
    services.function("caught", caught)?;
    services.named("reject", "ui.ask", api::ui::reject)?;
    services.function("storage", api::storage::open)?;
    services.named("emit", "pack.emit", api::emit::emit)?;
    services.function("require", super::modules::require)?;
    services.named("data", "pack.data", api::data::data)
}

/// Prepares for a search of `size`, a text's length times a pattern's. Matching is interrupted
/// only between attempts, and one attempt may take that many comparisons.
fn before_search(_: &Lua, host: &Host, size: f64) -> Result<()> {
    if size > limits::SEARCH as f64 {
        return wrong(format!(
            "the text's length times the pattern's is past the limit of {}; search a part at a time",
            limits::SEARCH
        ));
    }
    host.guard.check_every_step();
    Ok(())
}

/// An error as `pcall` hands it to a script: the host's errors become text like any other.
fn caught(lua: &Lua, host: &Host, error: Value) -> Result<Value> {
    let bytes;
    let message = match &error {
        Value::Error(error) => blame::message(error),
        Value::String(text) => {
            bytes = text.as_bytes();
            if !bytes.starts_with(b"shelby/") && *bytes != *OUT_OF_MEMORY.as_bytes() {
                return Ok(error.clone());
            }
            std::str::from_utf8(&bytes).unwrap_or_default()
        }
        _ => return Ok(error),
    };
    if message == OUT_OF_MEMORY {
        return Err(host.exceed(lua, Limit::Memory));
    }
    lua.create_string(blame::without_host_place(message)).map(Value::String)
}
