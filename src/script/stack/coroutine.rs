//! Giving a coroutine that has finished its next function.

use mlua::{Function, Result, Thread, ffi};

use super::with_room;

/// Does the job of `Thread::reset`, more cheaply for a coroutine whose function has returned.
pub fn reuse(thread: &Thread, function: &Function) -> Result<()> {
    let state = thread.state();
    // SAFETY: the handle keeps the state alive.
    if unsafe { ffi::lua_isthreadreset(state) } == 0 {
        return thread.reset(function.clone());
    }
    // SAFETY: its stack is empty, and Luau always keeps room for a few values on one.
    with_room(&function.weak_lua().upgrade(), 1, |raw| unsafe {
        raw.push(function).map(|()| ffi::lua_xmove(raw.state(), state, 1))
    })
}
