//! Filling a table with API functions.

use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Result, Table};

use crate::script::host::Host;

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
        self.named(key, &name, body)
    }

    /// Like [`Self::function`], with the name that errors use.
    pub fn named<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        key: &str,
        name: &str,
        body: impl Fn(&Lua, &Host, A) -> Result<R> + 'static,
    ) -> Result<()> {
        let (host, name) = (self.host.clone(), name.to_owned());
        let function = self.lua.create_function(move |lua, arguments| {
            host.charge(lua, CALL)?;
            body(lua, &host, arguments).map_err(|error| host.sources.locate(lua, &name, error))
        })?;
        self.table.raw_set(key, function)
    }
}
