//! The Lua API, a file for each namespace.
//!
//! A new function is one more line in its namespace's `install`, and one each in
//! `scripts/types/shelby.lua` and `docs/api.md`; a test holds the three together.

pub mod hall;
pub mod player;
pub mod register;
pub mod rng;
pub mod search;
pub mod storage;
pub mod ui;

use std::rc::Rc;

use mlua::{Error, FromLuaMulti, IntoLuaMulti, Lua, Result, Table, Value};

use super::args::arg;
use super::host::Host;
use crate::model::id::{Id, PackId};

/// What one call into Rust costs, in steps.
const CALL: u64 = 12;

pub type Install = fn(&Namespace) -> Result<()>;

/// A table of API functions being filled.
pub struct Namespace<'a> {
    pub lua: &'a Lua,
    pub host: &'a Rc<Host>,
    pub name: &'static str,
    pub table: Table,
}

impl Namespace<'_> {
    /// Adds a function that is charged for, and whose errors name it and the calling line.
    pub fn function<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        key: &str,
        body: impl Fn(&Lua, &Host, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let name = if self.name.is_empty() { key.into() } else { format!("{}.{key}", self.name) };
        self.named(key, name, body)
    }

    /// Like [`Self::function`], with the name that errors use.
    pub fn named<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        key: &str,
        name: String,
        body: impl Fn(&Lua, &Host, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let host = self.host.clone();
        let function = self.lua.create_function(move |lua, arguments| {
            host.charge(lua, CALL)?;
            body(lua, &host, arguments).map_err(|error| host.locate(lua, &name, error))
        })?;
        self.table.raw_set(key, function)
    }
}

/// The pack whose code is calling, which is where an id without a pack belongs.
fn home(lua: &Lua, host: &Host) -> PackId {
    let running = || PackId::parse(host.running.borrow().as_ref()?.pack()).ok();
    host.caller(lua).map(|place| place.pack).or_else(running).unwrap_or_else(PackId::host)
}

/// An id as the calling pack wrote it, and in full.
fn id(lua: &Lua, host: &Host, value: &Value, what: &str) -> Result<(String, Id)> {
    let name: String = arg(value, what)?;
    let id = Id::within(&home(lua, host), &name).map_err(Error::runtime)?;
    Ok((name, id))
}
