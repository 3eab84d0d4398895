//! The compiler's settings. `build.rs` includes this file too.

use mlua::chunk::Compiler;

/// Luau runs its own version of a built-in that it knows by name, unless told that the name may
/// change. See `Host::freeze_scopes` for when it does so.
const NOT_LUAUS_OWN: [&str; 14] = [
    // Packs lack these, or have the prelude's.
    "buffer",
    "getmetatable",
    "integer",
    "pcall",
    "rawlen",
    "typeof",
    "vector",
    "xpcall",
    // One call of these can take long, so it has to be a step.
    "select",
    "tonumber",
    "unpack",
    // Its own loop goes another way through a table that grows meanwhile, and recordings hold that.
    "next",
    "pairs",
    // Each pack has its own.
    "storage",
];
const LONG_CALLS: [&str; 3] = ["string.byte", "string.sub", "table.unpack"];

pub fn compiler() -> Compiler {
    Compiler::new().set_mutable_globals(NOT_LUAUS_OWN).set_disabled_builtins(LONG_CALLS)
}
