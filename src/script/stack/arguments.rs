//! Reading the arguments of the API's busiest functions.

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{FromLua, Lua, LuaString, Result, Table, Value, ffi};

use super::{bytes_at, with_room};

/// Any value, read most quickly if it is a number.
pub struct Numeric(pub Value);

impl FromLua for Numeric {
    #[inline]
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        Ok(Self(value))
    }

    #[inline]
    unsafe fn from_stack(at: c_int, raw: &RawLua) -> Result<Self> {
        // SAFETY: the caller vouches for a value at that place.
        unsafe {
            match ffi::lua_type(raw.state(), at) {
                ffi::LUA_TNUMBER => Ok(Self(Value::Number(ffi::lua_tonumber(raw.state(), at)))),
                _ => Value::from_stack(at, raw).map(Self),
            }
        }
    }
}

/// The length of a table, or else whatever was passed in its place.
pub struct Length(pub std::result::Result<usize, Value>);

impl FromLua for Length {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        Ok(Self(value.as_table().map(Table::raw_len).ok_or(value)))
    }

    #[inline]
    unsafe fn from_stack(at: c_int, raw: &RawLua) -> Result<Self> {
        // SAFETY: the caller vouches for a value at that place.
        unsafe {
            match ffi::lua_type(raw.state(), at) {
                ffi::LUA_TTABLE => Ok(Self(Ok(ffi::lua_objlen(raw.state(), at)))),
                _ => Value::from_stack(at, raw).map(|other| Self(Err(other))),
            }
        }
    }
}

/// Calls `read` with the bytes of a text, without the allocation that `LuaString::as_bytes` makes.
pub fn with_bytes<T>(text: &LuaString, read: impl FnOnce(&[u8]) -> T) -> Result<T> {
    // SAFETY: the text stays on the stack while it is read.
    with_room(&text.weak_lua().upgrade(), 1, |raw| unsafe {
        raw.push(text).map(|()| read(bytes_at(raw.state(), -1)))
    })
}
