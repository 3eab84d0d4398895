//! Reading the ids that scripts pass.

use mlua::{Error, Lua, Result, Value};

use crate::model::id::{Id, PackId};
use crate::script::args::arg;
use crate::script::host::Host;

/// The pack whose code is calling, which is where an id without a pack belongs.
pub fn home(lua: &Lua, host: &Host) -> PackId {
    let running = || PackId::parse(host.running()?.pack()).ok();
    host.sources.calling_pack(lua).cloned().or_else(running).unwrap_or_else(PackId::host)
}

/// An id as the calling pack wrote it, and in full.
pub fn id(lua: &Lua, host: &Host, value: &Value, what: &str) -> Result<(String, Id)> {
    let name: String = arg(value, what)?;
    let id = Id::within(&home(lua, host), &name).map_err(Error::runtime)?;
    Ok((name, id))
}
