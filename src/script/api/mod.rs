//! The Lua API, a file for each namespace.
//!
//! A new function is one more line in its namespace's `install`, and one each in
//! `scripts/types/shelby.lua` and `docs/api.md`. A test checks that the three agree.

pub mod additions;
pub mod data;
pub mod dilemma;
pub mod emit;
pub mod hall;
pub mod hall_draw;
mod names;
pub mod namespace;
pub mod player;
pub mod profile;
mod referring;
pub mod register;
pub mod rng;
pub mod scenes;
pub mod search;
pub mod storage;
mod suppose;
pub mod ui;
pub mod words;
