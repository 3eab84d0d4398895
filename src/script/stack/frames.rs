//! Looking at the Lua functions that are running.

use std::ffi::CStr;
use std::mem::MaybeUninit;

use mlua::{Lua, ffi};

/// How far up the stack to look.
const LEVELS: i32 = 24;

/// Calls `look` with the file and line of each running Lua function, innermost first, until it
/// gives something.
pub fn find_frame<T>(lua: &Lua, mut look: impl FnMut(&str, usize) -> Option<T>) -> Option<T> {
    lua.exec_raw_lua(|raw| {
        let mut frame = MaybeUninit::<ffi::lua_Debug>::uninit();
        let frame = frame.as_mut_ptr();
        for level in 0..LEVELS {
            // SAFETY: "sl" fills in the two fields that are read. The function that is running
            // keeps its file's name alive.
            let (file, line) = unsafe {
                if ffi::lua_getinfo(raw.state(), level, c"sl".as_ptr(), frame) == 0 {
                    break;
                }
                ((*frame).source, (*frame).currentline)
            };
            // A native function has no line.
            if let Ok(line) = usize::try_from(line)
                && let Ok(file) = unsafe { CStr::from_ptr(file) }.to_str()
                && let found @ Some(_) = look(file, line)
            {
                return found;
            }
        }
        None
    })
}
