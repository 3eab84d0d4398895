//! Signs of life from each thread that runs packs, for another thread to watch.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::packs::Pack;

/// A hash of a pack's id, which fits in an atomic. 0 means no pack.
pub type Tag = u64;

#[derive(Default)]
pub struct Pulse {
    running: AtomicU64,
    beats: AtomicU64,
}

#[derive(Default)]
struct Register {
    pulses: Vec<&'static Pulse>,
    packs: FxHashMap<Tag, Arc<Pack>>,
}

fn register() -> MutexGuard<'static, Register> {
    static REGISTER: std::sync::LazyLock<Mutex<Register>> =
        std::sync::LazyLock::new(Mutex::default);
    REGISTER.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    static OWN: Cell<Option<&'static Pulse>> = const { Cell::new(None) };
}

#[inline]
pub fn tag(pack: &str) -> Tag {
    FxBuildHasher.hash_one(pack)
}

/// This thread's pulse, which is about to run `packs`.
pub fn attach(packs: &[Arc<Pack>]) -> &'static Pulse {
    let mut register = register();
    register.packs.extend(packs.iter().map(|pack| (tag(pack.id.as_str()), pack.clone())));
    OWN.get().unwrap_or_else(|| {
        let pulse = &*Box::leak(Box::default());
        register.pulses.push(pulse);
        OWN.set(Some(pulse));
        pulse
    })
}

/// For each thread, in a fixed order: the pack that it is running, and its count of beats.
pub fn readings() -> Vec<(Tag, u64)> {
    let read = |pulse: &&Pulse| (pulse.running.load(Relaxed), pulse.beats.load(Relaxed));
    register().pulses.iter().map(read).collect()
}

/// The pack that this thread is running. A signal handler may call this.
#[cfg(unix)]
pub fn running_here() -> Tag {
    OWN.get().map_or(0, |pulse| pulse.running.load(Relaxed))
}

pub fn pack(tag: Tag) -> Option<Arc<Pack>> {
    register().packs.get(&tag).cloned()
}

// Only its own thread writes to a pulse, so plain loads and stores will do, and they cost nothing.
impl Pulse {
    #[inline]
    pub fn beat(&self) {
        self.beats.store(self.beats.load(Relaxed) + 1, Relaxed);
        #[cfg(target_family = "wasm")]
        reports::beat(self.running.load(Relaxed), self.beats.load(Relaxed));
    }

    /// Notes that `pack` is running from now on, and gives the pack that was running before.
    #[inline]
    pub fn hand_to(&self, pack: Tag) -> Tag {
        let before = self.running.load(Relaxed);
        self.running.store(pack, Relaxed);
        self.beat();
        before
    }
}

#[cfg(target_family = "wasm")]
pub use reports::report_to;

/// A page can't read its worker's memory, so there the pulse has to be sent out.
#[cfg(target_family = "wasm")]
mod reports {
    use std::time::{Duration, Instant};

    use super::{Cell, Tag, pack};

    const EVERY: Duration = Duration::from_millis(500);
    /// Reading a browser's clock is slow.
    const BEATS_IN_A_READING: u64 = 16;

    thread_local! {
        static LISTENER: Cell<fn(&str)> = const { Cell::new(|_| {}) };
        static REPORTED: Cell<(Tag, Instant)> = Cell::new((0, Instant::now()));
    }

    /// Has `listener` told of each pack that begins to run, and now and then while it goes on.
    pub fn report_to(listener: fn(&str)) {
        LISTENER.set(listener);
    }

    pub fn beat(running: Tag, beats: u64) {
        let (reported, then) = REPORTED.get();
        let is_due = || beats.is_multiple_of(BEATS_IN_A_READING) && then.elapsed() > EVERY;
        if running != 0 && (running != reported || is_due()) {
            REPORTED.set((running, Instant::now()));
            pack(running).inspect(|pack| LISTENER.get()(pack.id.as_str()));
        }
    }
}
