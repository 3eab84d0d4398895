//! How slow this machine is, so that a limit on time allows as much here as on any other.

use std::cell::Cell;
use std::time::{Duration, Instant};

use mlua::{Lua, LuaOptions, Result, StdLib};

/// A clock of the processor time that this thread has used.
#[cfg(not(target_family = "wasm"))]
pub type ThreadTime = cpu_time::ThreadTime;
#[cfg(target_family = "wasm")]
pub use super::waking_time::WakingTime as ThreadTime;

/// Rounds of ordinary Lua. Each ends by calling the host to look at the clock, as a script's steps
/// do, because on some machines that is the slowest part.
const WORKLOAD: &str = "local is_over, rounds = ..., 0
repeat
  local list = {}
  for n = 1, 32 do list[n] = 'n' .. n * rounds % 7 end
  rounds += 1
until is_over()
return rounds";
/// How long one round takes on the machine that the limits are stated for.
const USUAL_ROUND: Duration = Duration::from_nanos(2_800);
/// The workload runs for a fixed time rather than a fixed number of rounds. That keeps it short on
/// a slow machine, and longer than a tick of a coarse clock on a fast one.
const SAMPLE: Duration = Duration::from_millis(20);

/// How many times as long as usual this machine takes. It is measured only when time has run out,
/// so ordinary play never pays for it.
pub struct Slowness(Cell<f64>);

impl Default for Slowness {
    fn default() -> Self {
        Self(Cell::new(1.0))
    }
}

impl Slowness {
    /// Whether `used` processor time is more than this machine needs for what usually takes `limit`.
    pub fn is_past(&self, used: Duration, limit: Duration) -> bool {
        self.is_past_by(used, limit, || measure().unwrap_or(1.0))
    }

    fn is_past_by(&self, used: Duration, limit: Duration, measure: impl FnOnce() -> f64) -> bool {
        let is_past = || used > limit.mul_f64(self.0.get());
        // A machine's speed changes with its load and its heat, so each verdict measures afresh.
        if is_past() {
            self.0.set(measure().max(self.0.get()));
        }
        is_past()
    }

    pub fn forget(&self) {
        self.0.set(1.0);
    }
}

/// Times the workload on this thread, in a VM that no pack can affect.
fn measure() -> Result<f64> {
    let lua = Lua::new_with(StdLib::NONE, LuaOptions::default())?;
    let workload = lua.load(WORKLOAD).into_function()?;
    let (began, used) = (Instant::now(), ThreadTime::now());
    let is_over =
        lua.create_function(move |_, ()| Ok(began.elapsed() > SAMPLE && used.elapsed() > SAMPLE))?;
    let rounds: u32 = workload.call(is_over)?;
    Ok(used.elapsed().div_duration_f64(USUAL_ROUND * rounds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_machine_gets_more_time_and_a_fast_one_no_less() {
        let is_past = |seconds, slowness| {
            let (used, limit) = (Duration::from_secs(seconds), Duration::from_secs(2));
            Slowness::default().is_past_by(used, limit, || slowness)
        };
        assert_eq!([is_past(19, 10.0), is_past(21, 10.0)], [false, true]);
        assert_eq!([is_past(1, 0.1), is_past(3, 0.1)], [false, true]);
    }

    #[test]
    fn the_workload_runs() {
        assert!(measure().unwrap().is_normal());
    }
}
