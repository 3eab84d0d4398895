//! Shelby: a terminal game that anyone can mod in Lua.

mod model;
mod packs;
mod store;

/// Runs the command line.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
