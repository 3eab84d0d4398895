//! Telling whether a table has changed, without reading it into new data.

use std::ffi::c_int;

use mlua::{Table, ffi};

use super::bytes_at;
use crate::model::data::{self, Data, whole};
use crate::model::limits;

/// Whether reading `table` would give exactly `data`, down to the sign of a zero.
pub fn holds(table: &Table, data: &Data) -> bool {
    // SAFETY: this only looks, so Lua raises no error; and the stack is put back as it was.
    table.weak_lua().upgrade().exec_raw_lua(|raw| unsafe {
        let (state, top) = (raw.state(), ffi::lua_gettop(raw.state()));
        let is_same = ffi::lua_checkstack(state, 3) != 0
            && raw.push(table).is_ok()
            && is_value(state, data, limits::DATA_DEPTH);
        ffi::lua_settop(state, top);
        is_same
    })
}

/// Compares the top of the stack. Only if it is the same is the stack left as it was.
unsafe fn is_value(state: *mut ffi::lua_State, data: &Data, levels: usize) -> bool {
    unsafe {
        match (ffi::lua_type(state, -1), data) {
            (ffi::LUA_TBOOLEAN, Data::Bool(it)) => ffi::lua_toboolean(state, -1) == c_int::from(*it),
            (ffi::LUA_TNUMBER, Data::Number(n)) => ffi::lua_tonumber(state, -1).to_bits() == n.to_bits(),
            (ffi::LUA_TSTRING, Data::Text(text)) => bytes_at(state, -1) == text.as_bytes(),
            (ffi::LUA_TTABLE, Data::Table(table)) => levels > 0 && is_table(state, table, levels - 1),
            _ => false,
        }
    }
}

unsafe fn is_table(state: *mut ffi::lua_State, table: &data::Table, levels: usize) -> bool {
    unsafe {
        if ffi::lua_checkstack(state, 3) == 0 || ffi::lua_getmetatable(state, -1) != 0 {
            return false;
        }
        let (mut next, mut entries) = (0, 0);
        loop {
            next = ffi::lua_rawiter(state, -1, next);
            if next < 0 {
                return entries == table.list().len() + table.rest().len();
            }
            let known = match ffi::lua_type(state, -2) {
                ffi::LUA_TSTRING => table.named(bytes_at(state, -2)),
                ffi::LUA_TNUMBER => whole(ffi::lua_tonumber(state, -2)).and_then(|n| table.numbered(n)),
                _ => None,
            };
            if !known.is_some_and(|known| is_value(state, known, levels)) {
                return false;
            }
            ffi::lua_pop(state, 2);
            entries += 1;
        }
    }
}
