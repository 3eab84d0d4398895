//! Counting a script's steps, which Luau reports at every call, return and turn of a loop.
//!
//! This is the only `unsafe` code that touches the VM. mlua prepares for an error before each call
//! of its interrupt, which costs several times as much as counting, and would slow `simulate` by
//! about a tenth.

use std::ffi::c_int;
use std::rc::Rc;
use std::sync::OnceLock;

use mlua::{Lua, Result, VmState, ffi};

use super::state::guard::Guard;

type Interrupt = unsafe extern "C-unwind" fn(*mut ffi::lua_State, c_int);

/// mlua's own interrupt, which is the same function in every VM. It calls `check` safely.
static CHECK: OnceLock<Option<Interrupt>> = OnceLock::new();

/// Has `guard` count every step of `lua`, and calls `check` only when the guard asks for that.
pub fn count_steps(
    lua: &Lua,
    guard: Rc<Guard>,
    check: impl Fn(&Lua) -> Result<()> + 'static,
) -> Result<()> {
    let address = Rc::as_ptr(&guard);
    lua.set_interrupt(move |lua| {
        // mlua drops this closure only with the VM, or after taking `step` out of Luau's hands.
        let _outlives_every_step = &guard;
        check(lua).map(|()| VmState::Continue)
    });
    // SAFETY: the state is live, its stack is left alone, and mlua has no use for a thread's data.
    unsafe {
        lua.exec_raw((), |state| {
            ffi::lua_setthreaddata(ffi::lua_mainthread(state), address.cast_mut().cast());
            let of_mlua = (*ffi::lua_callbacks(state)).interrupt.replace(step);
            CHECK.get_or_init(|| of_mlua);
        })
    }
}

/// Luau's interrupt. `gc` is negative unless the collector is the caller. An error in `check`
/// unwinds through here, so this must own nothing that needs dropping.
unsafe extern "C-unwind" fn step(state: *mut ffi::lua_State, gc: c_int) {
    // SAFETY: only `count_steps` installs this, having stored a guard that outlives every step.
    unsafe {
        if gc < 0
            && (*ffi::lua_getthreaddata(ffi::lua_mainthread(state)).cast::<Guard>()).spend(1)
            && let Some(Some(check)) = CHECK.get()
        {
            check(state, gc);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use mlua::Error;

    use super::*;
    use crate::model::limits;
    use crate::script::pulse;

    const LOOPS: &str = "local function fill() for n = 1, 500 do local _ = { tostring(n) } end end
        fill() coroutine.wrap(fill)()";

    fn counted(check: impl Fn(&Lua) -> Result<()> + 'static) -> (Lua, Rc<Guard>) {
        let (lua, guard) = (Lua::new(), Rc::new(Guard::new(pulse::attach(&[]))));
        count_steps(&lua, guard.clone(), check).unwrap();
        (lua, guard)
    }

    fn work(guard: &Guard) -> u64 {
        limits::WORK - guard.work_left()
    }

    #[test]
    fn each_vm_counts_the_steps_that_mlua_would_and_none_of_the_collectors() {
        let (plain, steps) = (Lua::new(), Rc::new(Cell::new(0)));
        let counter = steps.clone();
        plain.set_interrupt(move |_| {
            counter.set(counter.get() + 1);
            Ok(VmState::Continue)
        });
        plain.load(LOOPS).exec().unwrap();

        let [(busy, its_guard), (_idle, other_guard)] = [(); 2].map(|()| counted(|_| Ok(())));
        busy.load(LOOPS).exec().unwrap();
        busy.gc_collect().unwrap();
        assert!(steps.get() > 1000);
        assert_eq!([work(&its_guard), work(&other_guard)], [steps.get(), 0]);
    }

    #[test]
    fn the_check_runs_only_when_the_guard_asks_and_its_error_stops_the_script() {
        let (lua, guard) = counted(|_| Err(Error::runtime("enough")));
        for endless in ["while true do end", "coroutine.wrap(function() while true do end end)()"] {
            guard.renew();
            lua.load("for _ = 1, 3 do end").exec().unwrap();
            assert!(lua.load(endless).exec().unwrap_err().to_string().contains("enough"));
        }
    }

    #[test]
    fn the_guard_is_kept_for_as_long_as_steps_are_counted() {
        for is_removed_first in [false, true] {
            let (lua, guard) = counted(|_| Ok(()));
            let kept = Rc::downgrade(&guard);
            drop(guard);
            if is_removed_first {
                lua.remove_interrupt();
            }
            lua.load(LOOPS).exec().unwrap();
            assert_eq!(kept.upgrade().is_none(), is_removed_first);
            drop(lua);
            assert!(kept.upgrade().is_none());
        }
    }
}
