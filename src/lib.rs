//! Shelby: a terminal game that anyone can mod in Lua.
//!
//! The layers, from the top; each imports only those below it. `docs/architecture.md` is the tour.

// Much has no other user than the server, or the command line. WebAssembly is built with neither.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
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

/// Runs the `shelby` command line with this process's arguments, and gives its exit code.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    stacker::grow(script::STACK_BYTES, cli::run)
}

#[cfg(target_family = "wasm")]
pub use fronts::worker::{
    export::answer as answer_for_export, studio::answer as answer_for_studio,
};

/// Has a property test try the same `cases` in every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::prelude::ProptestConfig {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
