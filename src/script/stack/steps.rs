//! Counting a script's steps, which Luau reports at every call, return and turn of a loop.

use std::ffi::c_int;
use std::rc::Rc;
use std::sync::OnceLock;

use mlua::{Lua, Result, VmState, ffi};

use crate::script::state::guard::Guard;

type Interrupt = unsafe extern "C-unwind" fn(*mut ffi::lua_State, c_int);

/// mlua's own interrupt, which is the same function in every VM. It calls `check` safely.
static CHECK: OnceLock<Interrupt> = OnceLock::new();

/// Has `guard` count every step of `lua`, and calls `check` only when the guard asks for that.
pub fn count_steps(lua: &Lua, guard: Rc<Guard>, check: impl Fn(&Lua) -> Result<()> + 'static) {
    let address = Rc::as_ptr(&guard);
    lua.set_interrupt(move |lua| {
        let _lives_as_long_as_the_vm = &guard;
        check(lua).map(|()| VmState::Continue)
    });
    // SAFETY: the state is live, and mlua has no use for a thread's data.
    lua.exec_raw_lua(|raw| unsafe {
        ffi::lua_setthreaddata(ffi::lua_mainthread(raw.state()), address.cast_mut().cast());
        let of_mlua = (*ffi::lua_callbacks(raw.state())).interrupt.replace(step);
        CHECK.get_or_init(|| of_mlua.expect("it has just been set"));
    });
}

/// Luau's interrupt. `gc` is negative unless the collector is the caller.
unsafe extern "C-unwind" fn step(state: *mut ffi::lua_State, gc: c_int) {
    // SAFETY: only `count_steps` installs this, having stored a guard that outlives every step.
    unsafe {
        if gc < 0
            && (*ffi::lua_getthreaddata(ffi::lua_mainthread(state)).cast::<Guard>()).spend(1)
            && let Some(check) = CHECK.get()
        {
            check(state, gc);
        }
    }
}
