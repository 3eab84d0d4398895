//! The compiler's settings. `build.rs` includes this file too.

use mlua::chunk::Compiler;

/// Globals that the compiler is told may change. Luau otherwise runs its own version of a built-in
/// that it knows by name; see `Host::freeze_scopes` for when.
const NEVER_INLINED: [&str; 14] = [
    // Packs lack these, or have the prelude's.
    "buffer",
    "getmetatable",
    "integer",
    "pcall",
    "rawlen",
    "typeof",
    "vector",
    "xpcall",
    // One call of these can take long, so each call has to count as a step.
    "select",
    "tonumber",
    "unpack",
    // Luau's inlined loop takes a different order through a table that grows meanwhile, and
    // recordings depend on the order.
    "next",
    "pairs",
    // Each pack has its own.
    "storage",
];
const LONG_CALLS: [&str; 3] = ["string.byte", "string.sub", "table.unpack"];

pub fn compiler() -> Compiler {
    Compiler::new().set_mutable_globals(NEVER_INLINED).set_disabled_builtins(LONG_CALLS)
}
