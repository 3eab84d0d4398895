//! Stops scripts that use too much work, time or memory.
//!
//! Luau calls the interrupt at every call, return and loop turn, and inside pattern matching.
//! Counting those stops a script at the same point on every machine; the clock is only a backstop,
//! for steps that are each far slower than usual.

use std::cell::Cell;
use std::time::{Duration, Instant};

use mlua::Lua;

use super::frame::Usage;
use super::pulse::{self, Pulse, Tag};
use crate::model::fault::Limit;
use crate::model::limits::{self, size};
use crate::script::slowness::{Slowness, ThreadTime};

/// The most that packs may hold between turns, which leaves their scripts room to run.
pub const NEARLY_FULL: usize = limits::MEMORY_BYTES * 7 / 8;
/// Steps between looks at the clock and the heap.
const STRIDE: u64 = 32;
/// One step can walk a whole string or table, so a large heap calls for more frequent looks.
const SHORT_STRIDE: u64 = 4;
const LARGE_HEAP: usize = 8 * 1024 * 1024;
/// Memory that other scripts may still use while one script's hoard has yet to be freed.
const HEADROOM: usize = 16 * 1024 * 1024;
/// Reading processor time is slow, so this much real time passes before each reading.
const GRACE: Duration = Duration::from_millis(5);
const WATCHDOG: Duration = Duration::from_millis(limits::WATCHDOG_MILLIS);
/// WebAssembly runs ordinary Lua about half as fast, but searches a long text 30 times more slowly.
/// What is in time at a terminal must be in time there too.
const LEEWAY: u32 = if cfg!(target_family = "wasm") { 20 } else { 1 };

#[derive(Clone, Copy, Default)]
enum Clock {
    #[default]
    Unread,
    Real(Instant),
    /// Only processor time counts against a script: a busy or suspended machine is not its doing.
    Processor {
        began: ThreadTime,
        last_read: Instant,
    },
}

pub struct Guard {
    pub pulse: &'static Pulse,
    /// How much of the budget is used. Its `work` and `micros` are as of the last check.
    usage: Cell<Usage>,
    work: Cell<u64>,
    next_check: Cell<u64>,
    /// Seconds of `ui.wait`.
    waited: Cell<f64>,
    clock: Cell<Clock>,
    /// Time beyond the limit, for what the script has asked of the host.
    extra: Cell<Duration>,
    /// Time that has passed, but was not the script's own.
    excused: Cell<Duration>,
    slowness: Slowness,
    /// How many more budgets [`Self::renew_from_spares`] may grant.
    spares: Cell<usize>,
    /// Whether single steps may be so slow that each needs a look at the clock.
    checks_every_step: Cell<bool>,
    /// The pack that the budget was granted to.
    payer: Cell<Option<Tag>>,
    collect_above: Cell<usize>,
    /// The most that scripts may hold.
    most_held: Cell<usize>,
}

impl Guard {
    pub fn new(pulse: &'static Pulse) -> Self {
        Self {
            pulse,
            usage: Cell::default(),
            work: Cell::new(0),
            next_check: Cell::new(STRIDE),
            waited: Cell::default(),
            clock: Cell::default(),
            extra: Cell::default(),
            excused: Cell::default(),
            slowness: Slowness::default(),
            spares: Cell::default(),
            checks_every_step: Cell::default(),
            payer: Cell::default(),
            collect_above: Cell::new(limits::MEMORY_BYTES),
            most_held: Cell::new(limits::MEMORY_BYTES),
        }
    }

    /// Grants a fresh budget.
    pub fn renew(&self) {
        self.usage
            .set(Usage { budget: self.usage.get().budget.wrapping_add(1), ..Usage::default() });
        self.work.set(0);
        self.next_check.set(STRIDE);
        self.clock.set(Clock::Unread);
        self.extra.take();
        self.excused.take();
        self.slowness.forget();
        self.checks_every_step.set(false);
        self.waited.set(0.0);
        self.payer.set(None);
    }

    /// Grants a fresh budget and fresh spares. Each call into the VM from outside begins with this.
    pub fn begin(&self) {
        self.renew();
        self.spares.set(limits::SPARE_BUDGETS);
    }

    /// Grants a fresh budget, unless the spares are used up. There are only a few, so that a script
    /// which faults in a loop can't go on for ever.
    pub fn renew_from_spares(&self) {
        if let Some(left) = self.spares.get().checked_sub(1) {
            self.spares.set(left);
            self.renew();
        }
    }

    /// Grants `pack` a fresh budget, unless the current one is already its own. So all the scripts
    /// of one pack that run in a row share one budget.
    #[inline]
    pub fn renew_for(&self, pack: &str) {
        let payer = Some(pulse::tag(pack));
        if self.payer.get() != payer {
            self.renew();
            self.payer.set(payer);
        }
    }

    #[inline]
    pub fn usage(&self) -> Usage {
        self.usage.get()
    }

    /// Whether half of the budget is gone, by any measure.
    #[inline]
    pub fn is_half_spent(&self) -> bool {
        let Usage { work, micros, messages, bytes, .. } = self.usage.get();
        u64::from(work) > limits::WORK / 2
            || u64::from(micros) > limits::WATCHDOG_MILLIS * 1000 / 2
            || messages as usize > limits::OUTPUT_EVENTS / 2
            || bytes as usize > limits::OUTPUT_BYTES / 2
    }

    /// Counts output, and gives whether it is still within the limits.
    pub fn count_output(&self, messages: u32, bytes: usize) -> bool {
        let mut usage = self.usage.get();
        usage.messages = usage.messages.saturating_add(messages);
        usage.bytes = usage.bytes.saturating_add(bytes.try_into().unwrap_or(u32::MAX));
        self.usage.set(usage);
        usage.messages as usize <= limits::OUTPUT_EVENTS
            && usage.bytes as usize <= limits::OUTPUT_BYTES
    }

    /// Stops counting the output since `before`, which nobody will see.
    pub fn refund_output(&self, before: Usage) {
        let now = self.usage.get();
        if now.budget == before.budget {
            self.usage.set(Usage { messages: before.messages, bytes: before.bytes, ..now });
        }
    }

    /// Counts a pause, if there is room for it.
    pub fn count_wait(&self, seconds: f64) -> bool {
        let waited = self.waited.get() + seconds;
        let fits = seconds >= 0.0 && waited <= limits::WAIT_SECONDS;
        if fits {
            self.waited.set(waited);
        }
        fits
    }

    /// Extends the time limit by `time`, for work that the host does on the script's behalf.
    pub fn allow(&self, time: Duration) {
        self.extra.set(self.extra.get() + time);
    }

    /// Leaves out the time since `began`, which the host has taken on the script's behalf.
    pub fn excuse_since(&self, began: Instant) {
        self.excused.set(self.excused.get() + began.elapsed());
    }

    /// Runs `body` with room for scripts to hold `bytes`, even if that is past the memory limit.
    pub fn with_room_for<R>(&self, bytes: usize, body: impl FnOnce() -> R) -> R {
        self.most_held.set(bytes.max(limits::MEMORY_BYTES));
        let result = body();
        self.most_held.set(limits::MEMORY_BYTES);
        result
    }

    /// Looks at the clock after every step, for the rest of this budget.
    pub fn check_every_step(&self) {
        self.checks_every_step.set(true);
        self.check_at_next_step();
    }

    /// Forgets the time so far, which was not the script's own.
    pub fn excuse_time(&self) {
        self.clock.set(Clock::Unread);
    }

    /// Counts work, and says whether it is time for [`Self::check`].
    #[inline(always)]
    pub fn spend(&self, steps: u64) -> bool {
        let work = self.work.get().saturating_add(steps);
        self.work.set(work);
        work >= self.next_check.get()
    }

    /// What is left of the budget, for native work that can stop itself.
    pub fn work_left(&self) -> u64 {
        limits::WORK.saturating_sub(self.work.get())
    }

    /// Makes the next step end in a check. While a script is being stopped, so does each step after
    /// it.
    pub fn check_at_next_step(&self) {
        self.next_check.set(0);
    }

    pub fn check(&self, lua: &Lua) -> Result<(), Limit> {
        self.pulse.beat();
        self.usage.set(Usage {
            work: self.work.get().try_into().unwrap_or(u32::MAX),
            ..self.usage.get()
        });
        if self.work.get() > limits::WORK {
            return Err(Limit::Work);
        }
        let used = lua.used_memory();
        let stride = match used {
            _ if self.checks_every_step.get() => 1,
            LARGE_HEAP.. => SHORT_STRIDE,
            _ => STRIDE,
        };
        // Whatever the stride, the work limit falls on the same step.
        self.next_check.set((self.work.get() + stride).min(limits::WORK + 1));
        if used > self.collect_above.get() && self.collect(lua) > self.most_held.get() {
            return Err(Limit::Memory);
        }
        // Most scripts end before a second look, and a few steps on a small heap can't take long.
        let is_young = stride == STRIDE && self.work.get() < 2 * STRIDE;
        if !is_young && self.overdue() { Err(Limit::Watchdog) } else { Ok(()) }
    }

    /// Collects all garbage and gives the bytes still held. The memory limit applies to this
    /// figure, so garbage does not count against it.
    pub fn collect(&self, lua: &Lua) -> usize {
        // Luau has no finalizers, so collecting can't fail.
        let _ = lua.gc_collect();
        let held = lua.used_memory();
        self.collect_above.set(limits::MEMORY_BYTES.max(held + HEADROOM));
        let hard =
            (held + 2 * HEADROOM).clamp(limits::HARD_MEMORY_BYTES, limits::LAST_MEMORY_BYTES);
        let _ = lua.set_memory_limit(hard);
        held
    }

    /// Whether scripts hold more than `bytes`, not counting garbage.
    pub fn holds_more_than(&self, lua: &Lua, bytes: usize) -> bool {
        lua.used_memory() > bytes && self.collect(lua) > bytes
    }

    fn overdue(&self) -> bool {
        let began = match self.clock.get() {
            Clock::Unread => {
                self.clock.set(Clock::Real(Instant::now()));
                return false;
            }
            Clock::Real(start) if start.elapsed() > GRACE => ThreadTime::now(),
            Clock::Processor { began, last_read } if last_read.elapsed() > GRACE => began,
            _ => return false,
        };
        self.clock.set(Clock::Processor { began, last_read: Instant::now() });
        let used = began.elapsed() / LEEWAY;
        let micros = used.as_micros().try_into().unwrap_or(u32::MAX);
        self.usage.set(Usage { micros, ..self.usage.get() });
        // Ordinary steps earn more time than they take, so only the work limit can stop them.
        let earned = Duration::from_nanos(self.work.get() * limits::STEP_NANOS);
        let allowed = WATCHDOG.max(earned) + self.extra.get();
        self.slowness.is_past(used.saturating_sub(self.excused.get()), allowed)
    }
}

/// What to tell the author of a script that broke `limit`.
pub fn explain(limit: Limit) -> String {
    match limit {
        Limit::Work => format!(
            "the script ran past the work limit of {} steps; is there a loop that never ends?",
            limits::WORK
        ),
        Limit::Watchdog => format!(
            "the script ran past the time limit of {} ms; is there a loop that never ends?",
            limits::WATCHDOG_MILLIS
        ),
        Limit::Memory => {
            format!("the script went past the memory limit of {}", size(limits::MEMORY_BYTES))
        }
        Limit::Output => format!(
            "the script went past the output limit of {} or {} messages between two prompts",
            size(limits::OUTPUT_BYTES),
            limits::OUTPUT_EVENTS
        ),
        Limit::Depth => format!(
            "scripts started one another past the depth limit of {}; is the recursion endless?",
            limits::SCRIPT_DEPTH
        ),
    }
}
