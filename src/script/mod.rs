//! Runs packs' Lua. This is the only folder that imports `mlua`.
//!
//! A [`Vm`] holds the loaded packs and their [`Catalog`]. The engine calls into it through typed
//! methods, all of which pass through one door, `Host::enter`, where blame is assigned.

mod absent;
mod api;
mod args;
mod barring;
mod blame;
mod board;
mod bot;
mod changes;
mod compile;
mod compiler_settings;
mod conditions;
mod console;
mod content;
mod coverage;
mod culprit;
mod definition;
mod describe;
mod draw;
mod hall;
mod host;
mod link;
mod loader;
mod lobby;
mod modules;
mod overrides;
mod plain;
mod quiz;
mod sandbox;
mod scene;
mod shares;
mod slowness;
mod spec;
mod state;
mod thread;
pub mod tokens;
mod unread;
mod variants;
mod view;
mod vm;
#[cfg(any(test, target_family = "wasm"))]
mod waking_time;

pub use board::{Moved, State};
pub use bot::LuaBot;
pub use compile::bytecode;
pub use conditions::look_up;
pub use console::{Console, is_unfinished};
pub use coverage::Coverage;
pub use definition::handler::UNNAMED;
pub use host::{Options, UnreadWrite};
pub use slowness::{Slowness, ThreadTime};
pub use spec::{Contents, Harness, SpecRunner, Step, StepKind};
pub use state::callback::{Callback, ScriptResult};
pub use state::catalog::{Achievement, Catalog, find, unknown};
pub use state::entry::*;
pub use state::game::*;
pub use state::hall::{Effect, Hall, HallAction, Listener};
pub use state::handler::{Handler, Hook, Topic};
pub use state::pulse;
pub use state::tested::Tested;
pub use state::undo::Mark;
pub use state::world::{Asking, Challenge, ScriptRequest, World};
pub use thread::{Argument, Progress, Returned};
pub use vm::Vm;

/// Lua nests up to 200 native calls, which overflows a default stack in a debug build.
/// Every thread that makes a [`Vm`] needs this much.
pub const STACK_BYTES: usize = 32 * 1024 * 1024;
