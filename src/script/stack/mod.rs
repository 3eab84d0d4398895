//! The few jobs that work on Luau's stack directly, and the only `unsafe` code that touches the VM.
//!
//! mlua makes a handle for every table and text, and wraps every write in a protected call. For
//! these frequent jobs, that would cost several times the work itself.

mod arguments;
mod compare;
mod coroutine;
mod entries;
mod frames;
mod read;
mod steps;
mod write;

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{Error, Lua, Result, ffi};

pub use arguments::{Length, Numeric, with_bytes};
pub use compare::{holds, includes};
pub use coroutine::reuse;
pub use entries::for_each;
pub use frames::find_frame;
pub use read::to_data;
pub use steps::count_steps;
pub use write::to_lua;

use crate::model::limits;

/// Room for a key and a value in each table of the deepest plain data, and a little to work in.
const DEEPEST: c_int = 2 * limits::DATA_DEPTH as c_int + 8;

/// Runs `job` with room for `values` more on the stack, and then takes off whatever it has left
/// there. No error of Lua's is caught here, so `job` must do nothing that could raise one.
#[inline]
fn with_room<T>(lua: &Lua, values: c_int, job: impl FnOnce(&RawLua) -> Result<T>) -> Result<T> {
    // SAFETY: the state is live, and `job` leaves alone what was on the stack before it.
    lua.exec_raw_lua(|raw| unsafe {
        let (state, top) = (raw.state(), ffi::lua_gettop(raw.state()));
        if ffi::lua_checkstack(state, values) == 0 {
            return Err(Error::StackError);
        }
        let result = job(raw);
        ffi::lua_settop(state, top);
        result
    })
}

/// Pushes the next key and value of the table on top, if there are any. `next` starts at 0.
unsafe fn next_entry(state: *mut ffi::lua_State, next: &mut c_int) -> bool {
    *next = unsafe { ffi::lua_rawiter(state, -1, *next) };
    *next >= 0
}

/// The text at a place on the stack, which must be text and must stay there while this is used.
unsafe fn bytes_at<'a>(state: *mut ffi::lua_State, at: c_int) -> &'a [u8] {
    let mut length = 0;
    unsafe { std::slice::from_raw_parts(ffi::lua_tolstring(state, at, &mut length).cast(), length) }
}
