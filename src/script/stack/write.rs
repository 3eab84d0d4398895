//! Making Lua values of plain data.

use std::ffi::c_int;

use mlua::{Lua, Result, Value, ffi};

use super::with_room;
use crate::model::data::{Data, Key};
use crate::model::limits;

/// Builds tables in one fixed order. Live play and a loaded save both come through here, so
/// `pairs` walks a table the same way in both.
pub fn to_lua(lua: &Lua, data: &Data, frozen: bool) -> Result<Value> {
    match data {
        Data::Nil => Ok(Value::Nil),
        Data::Bool(value) => Ok(Value::Boolean(*value)),
        Data::Number(n) => Ok(Value::Number(*n)),
        // SAFETY: this is a protected call, and `push` leaves one value.
        _ if lua.used_memory() > limits::MEMORY_BYTES => unsafe {
            lua.exec_raw((), |state| push(state, data, frozen))
        },
        // A protected call costs more than building most tables. Below `MEMORY_BYTES` the hard
        // limit can be lifted instead, since plain data is much smaller than the gap between the
        // two limits.
        _ => {
            let limit = lua.set_memory_limit(0)?;
            // SAFETY: only want of memory could raise an error, and now there is no limit.
            let value = with_room(lua, 1, |raw| unsafe {
                push(raw.state(), data, frozen);
                raw.pop()
            });
            lua.set_memory_limit(limit).and(value)
        }
    }
}

/// Pushes `data`, and needs room for one value on the stack. Running out of memory unwinds through
/// this function, so it must own nothing that needs dropping.
unsafe fn push(state: *mut ffi::lua_State, data: &Data, frozen: bool) {
    // SAFETY: each table makes room for a key and a value above itself.
    unsafe {
        let push_text = |text: &str| ffi::lua_pushlstring_(state, text.as_ptr().cast(), text.len());
        match data {
            Data::Nil => ffi::lua_pushnil(state),
            Data::Bool(value) => ffi::lua_pushboolean(state, (*value).into()),
            Data::Number(n) => ffi::lua_pushnumber(state, *n),
            Data::Text(text) => push_text(text),
            Data::Table(table) => {
                let (list, rest) = (table.list(), table.rest());
                ffi::lua_createtable(state, list.len() as c_int, rest.len() as c_int);
                ffi::lua_rawcheckstack(state, 2);
                for (index, value) in (1..).zip(list) {
                    push(state, value, frozen);
                    ffi::lua_rawseti_(state, -2, index);
                }
                for (key, value) in rest {
                    match key {
                        Key::Int(n) => ffi::lua_pushnumber(state, *n as f64),
                        Key::Text(text) => push_text(text),
                    }
                    push(state, value, frozen);
                    ffi::lua_rawset(state, -3);
                }
                ffi::lua_setreadonly(state, -1, frozen.into());
            }
        }
    }
}
