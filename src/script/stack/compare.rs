//! Comparing tables where they are, without reading them into new data.

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{Table, ffi};

use super::{DEEPEST, bytes_at, next_entry, with_room};
use crate::model::data::{self, Data, whole};
use crate::model::limits;

/// Whether reading `table` would give exactly `data`, down to the sign of a zero.
pub fn holds(table: &Table, data: &Data) -> bool {
    // SAFETY: this only looks.
    let compare = |raw: &RawLua| unsafe {
        raw.push(table).map(|()| is_value(raw.state(), data, limits::DATA_DEPTH))
    };
    with_room(&table.weak_lua().upgrade(), DEEPEST, compare).unwrap_or(false)
}

/// Whether `table` has all the entries of `part`, with the very same values.
pub fn includes(table: &Table, part: &Table) -> bool {
    // SAFETY: this only looks, and has room for both tables, an entry and its twin.
    let compare = |raw: &RawLua| unsafe {
        let (state, mut next) = (raw.state(), 0);
        raw.push(table).and_then(|()| raw.push(part))?;
        while next_entry(state, &mut next) {
            ffi::lua_pushvalue(state, -2);
            ffi::lua_rawget(state, -5);
            if ffi::lua_rawequal(state, -1, -2) == 0 {
                return Ok(false);
            }
            ffi::lua_pop(state, 3);
        }
        Ok(true)
    };
    with_room(&table.weak_lua().upgrade(), 5, compare).unwrap_or(false)
}

/// Whether the value on top of the stack equals `data`. If not, values may be left on the stack.
unsafe fn is_value(state: *mut ffi::lua_State, data: &Data, levels: usize) -> bool {
    unsafe {
        match (ffi::lua_type(state, -1), data) {
            (ffi::LUA_TBOOLEAN, Data::Bool(it)) => {
                ffi::lua_toboolean(state, -1) == c_int::from(*it)
            }
            (ffi::LUA_TNUMBER, Data::Number(n)) => {
                ffi::lua_tonumber(state, -1).to_bits() == n.to_bits()
            }
            (ffi::LUA_TSTRING, Data::Text(text)) => bytes_at(state, -1) == text.as_bytes(),
            (ffi::LUA_TTABLE, Data::Table(table)) => {
                levels > 0 && is_table(state, table, levels - 1)
            }
            _ => false,
        }
    }
}

unsafe fn is_table(state: *mut ffi::lua_State, table: &data::Table, levels: usize) -> bool {
    unsafe {
        if ffi::lua_getmetatable(state, -1) != 0 {
            return false;
        }
        let (mut next, mut entries) = (0, 0);
        while next_entry(state, &mut next) {
            let known = match ffi::lua_type(state, -2) {
                ffi::LUA_TSTRING => table.named(bytes_at(state, -2)),
                ffi::LUA_TNUMBER => {
                    whole(ffi::lua_tonumber(state, -2)).and_then(|n| table.numbered(n))
                }
                _ => None,
            };
            if !known.is_some_and(|known| is_value(state, known, levels)) {
                return false;
            }
            ffi::lua_pop(state, 2);
            entries += 1;
        }
        entries == table.list().len() + table.rest().len()
    }
}
