//! Going through a table without making a handle for each key.

use mlua::state::RawLua;
use mlua::{Result, Table, Value, ffi};

use super::{bytes_at, next_entry, with_room};
use crate::model::data::whole;

/// A key, while it lies on top of the stack.
pub struct StackKey<'a>(&'a RawLua);

// SAFETY: only `for_each` makes one, and it lends that out for no longer than the key is there.
impl StackKey<'_> {
    pub fn text(&self) -> Option<&[u8]> {
        let state = self.0.state();
        unsafe { (ffi::lua_type(state, -1) == ffi::LUA_TSTRING).then(|| bytes_at(state, -1)) }
    }

    pub fn whole(&self) -> Option<i64> {
        let state = self.0.state();
        let is_number = unsafe { ffi::lua_type(state, -1) == ffi::LUA_TNUMBER };
        is_number.then(|| unsafe { whole(ffi::lua_tonumber(state, -1)) })?
    }

    pub fn value(&self) -> Value {
        unsafe {
            ffi::lua_pushvalue(self.0.state(), -1);
            self.0.pop().unwrap_or_default()
        }
    }
}

/// Calls `take` with each entry, in the order of `pairs`.
pub fn for_each(table: &Table, mut take: impl FnMut(&StackKey, Value) -> Result<()>) -> Result<()> {
    // SAFETY: this only looks, and has room for the table, an entry and a copy of its key.
    with_room(&table.weak_lua().upgrade(), 4, |raw| unsafe {
        let mut next = 0;
        raw.push(table)?;
        while next_entry(raw.state(), &mut next) {
            take(&StackKey(raw), raw.pop()?)?;
            ffi::lua_pop(raw.state(), 1);
        }
        Ok(())
    })
}
