//! Runs packs' Lua. This is the only folder that imports `mlua`.
//!
//! A [`Vm`] holds the loaded packs and their [`Catalog`]. The engine calls into it through typed
//! methods, all of which pass through one door, `Host::enter`, where blame is assigned.

mod api;
mod args;
mod blame;
mod board;
mod bot;
mod catalog;
mod coverage;
mod definition;
mod guard;
mod host;
mod loader;
mod modules;
mod plain;
mod precompiled;
mod sandbox;
mod spec;
mod thread;
mod vm;
mod world;

pub use board::{Moved, State};
pub use bot::LuaBot;
pub use catalog::*;
pub use coverage::Coverage;
pub use host::Faulty;
pub use spec::{Harness, SpecRunner, Step, StepKind};
pub use thread::{Argument, Progress, Request, Returned};
pub use vm::{Options, Vm};
pub use world::World;

/// Lua nests up to 200 native calls, which overflows a default stack in a debug build.
/// Every thread that makes a [`Vm`] needs this much.
pub const STACK_BYTES: usize = 32 * 1024 * 1024;
