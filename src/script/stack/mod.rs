//! The few jobs that work on Luau's stack directly, and the only `unsafe` code that touches the VM.
//!
//! mlua makes a handle for every table and text, and a protected call of every write. These jobs
//! are so frequent that this costs several times the work itself.

mod compare;
mod frames;
mod read;
mod steps;
mod write;

use std::ffi::c_int;

use mlua::ffi;

pub use compare::holds;
pub use frames::find_frame;
pub use read::to_data;
pub use steps::count_steps;
pub use write::to_lua;

/// The text at a place on the stack, which must be text and must stay there while this is used.
unsafe fn bytes_at<'a>(state: *mut ffi::lua_State, at: c_int) -> &'a [u8] {
    let mut length = 0;
    unsafe { std::slice::from_raw_parts(ffi::lua_tolstring(state, at, &mut length).cast(), length) }
}
