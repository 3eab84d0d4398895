//! The Lua API, a file for each namespace.
//!
//! A new function is one more line in its namespace's `install`, and one each in
//! `scripts/types/shelby.lua` and `docs/api.md`. A test checks that the three agree.

pub mod data;
pub mod dilemma;
pub mod emit;
pub mod hall;
mod hall_draw;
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
pub mod ui;

/// For the host's own Lua: a function that takes the id of a message of the catalogue, and then the
/// name and the text of each of its arguments.
pub fn catalogue_function(lua: &mlua::Lua) -> mlua::Result<mlua::Function> {
    lua.create_function(|_, (id, given): (String, mlua::Variadic<String>)| {
        let arguments = given.chunks_exact(2).map(|pair| (&*pair[0], &pair[1] as _));
        Ok(crate::model::words::message(&id, &Vec::from_iter(arguments)))
    })
}
