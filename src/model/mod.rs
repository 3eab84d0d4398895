//! Plain types and algorithms. Nothing here knows about Lua, files or terminals.

pub mod character;
pub mod config;
pub mod data;
pub mod digest;
pub mod id;
pub mod limits;
pub mod name;
pub mod recording;
pub mod rng;
pub mod run;
pub mod save;
pub mod score;
pub mod text;
pub mod weight;
