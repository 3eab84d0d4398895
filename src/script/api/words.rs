//! Gives the host's own Lua the messages in `lang/`.

use mlua::{Function, Lua, MultiValue, Result, Value, Variadic};

use crate::model::{language, words};

/// A Lua function that gives a message. It takes the message's id, and then the name and the text
/// of each argument.
pub fn say(lua: &Lua) -> Result<Function> {
    lua.create_function(|_, (id, given): (String, Variadic<String>)| {
        let arguments = given.chunks_exact(2).map(|pair| (&*pair[0], &pair[1] as _));
        Ok(words::message(&id, &Vec::from_iter(arguments)))
    })
}

/// A Lua function that calls its first argument with the rest while the language is English, to get
/// the text for `recorded`. If the game is in English already, it calls nothing and gives nil.
pub fn in_english(lua: &Lua) -> Result<Function> {
    lua.create_function(|_, (compose, arguments): (Function, MultiValue)| {
        language::in_english(|| compose.call::<Value>(arguments)).transpose()
    })
}
