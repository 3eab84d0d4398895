//! The catalogue, for the host's own Lua.

use mlua::{Function, Lua, MultiValue, Result, Value, Variadic};

use crate::model::{language, words};

/// Takes the id of a message, and then the name and the text of each of its arguments.
pub fn say(lua: &Lua) -> Result<Function> {
    lua.create_function(|_, (id, given): (String, Variadic<String>)| {
        let arguments = given.chunks_exact(2).map(|pair| (&*pair[0], &pair[1] as _));
        Ok(words::message(&id, &Vec::from_iter(arguments)))
    })
}

/// Takes a function and its arguments, and gives what that says in English, for `recorded`. In a
/// game that is in English it calls nothing, and gives nil.
pub fn in_english(lua: &Lua) -> Result<Function> {
    lua.create_function(|_, (compose, arguments): (Function, MultiValue)| {
        language::in_english(|| compose.call::<Value>(arguments)).transpose()
    })
}
