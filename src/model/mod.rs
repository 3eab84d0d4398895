//! Plain types and algorithms. Nothing here knows about Lua, files or terminals.

pub mod answer;
pub mod board;
pub mod config;
pub mod data;
pub mod digest;
pub mod event;
pub mod fault;
pub mod id;
pub mod limits;
pub mod name;
pub mod prompt;
pub mod recording;
pub mod rng;
pub mod run;
pub mod save;
pub mod score;
pub mod shell;
pub mod sound;
pub mod stat;
pub mod stats;
pub mod style;
pub mod text;
pub mod weight;
pub mod wire;
pub mod wording;
