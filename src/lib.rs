//! Shelby: a terminal game that anyone can mod in Lua.
//!
//! The layers, from the top; each imports only those below it. `docs/architecture.md` is the tour.

// Scenes, transcripts and visitors' homes have no other user than the server.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

mod cli;

mod fronts;

mod app;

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

/// Has a property test try the same `cases` in every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::prelude::ProptestConfig {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
