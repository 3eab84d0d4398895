//! Checks the names in a dilemma's ways and conditions: at once in play, or after loading.

use mlua::{Error, Lua, Result};

use super::register::contribute;
use crate::model::id::PackId;
use crate::script::host::Host;
use crate::script::link::references;
use crate::script::state::mode::Mode;
use crate::script::state::registrations::{Reference, Role};

/// Checks that a name can play its role, and gives whether its pack is on. While the packs load,
/// the check is left for when they all have.
pub fn refer(lua: &Lua, host: &Host, role: Role, name: String, home: PackId) -> Result<bool> {
    // A way that is made in play may set flags that nothing knew of while the packs loaded.
    if host.mode() != Mode::Load
        && matches!(role, Role::Value | Role::Flag | Role::NewFlag | Role::NewNumber)
    {
        return Ok(true);
    } else if host.mode() != Mode::Load {
        return references::check(host.catalog(), &*host.hall()?, role, &name, &home)
            .map_err(Error::runtime);
    } else if host.loading.borrow().is_some() {
        let place = host.sources.caller(lua);
        contribute(host, |current| {
            current.bytes += name.len();
            current.references.push(Reference { role, name, home, place });
            Ok(())
        })?;
    }
    Ok(true)
}
