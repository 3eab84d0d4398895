//! The compiler's settings. `build.rs` includes this file too.

use mlua::chunk::Compiler;

/// Packs' environments are off Luau's fast path, so its shortcuts for `ui.say` and `math.floor`
/// only ever fall back to something slow. It takes none for a global that it is told may change.
const NAMESPACES: [&str; 10] =
    ["ui", "rng", "hall", "pack", "search", "storage", "math", "string", "table", "bit32"];

pub fn compiler() -> Compiler {
    Compiler::new().set_mutable_globals(NAMESPACES)
}
