//! Shelby: a terminal game that anyone can mod in Lua.
//!
//! The layers, from the top; each imports only those below it. `docs/architecture.md` is the tour.

mod cli;

mod ui;

mod session;

mod lab;

mod engine;

mod script;

mod packs;

mod store;

mod solver;

mod model;

use std::process::ExitCode;

/// Runs the `shelby` command line with this process's arguments, and gives its exit code.
pub fn run() -> ExitCode {
    stacker::grow(script::STACK_BYTES, cli::run)
}
