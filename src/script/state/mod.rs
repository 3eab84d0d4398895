//! The data that a VM keeps: what packs have defined, the game that they act on, and their budget.
//!
//! Nothing here calls Lua, so every other part of `script` may import it.

pub mod callback;
pub mod catalog;
pub mod entry;
pub mod frame;
pub mod game;
pub mod guard;
pub mod hall;
pub mod handler;
pub mod mode;
pub mod pulse;
pub mod registrations;
pub mod scopes;
pub mod stat_names;
pub mod tested;
pub mod undo;
pub mod urns;
pub mod world;
