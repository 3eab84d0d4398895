//! The last line of defence: a thread that ends the program when a pack can't be stopped, or has
//! crashed it. Nothing needs saving at that moment: the autosave is written after every turn.

use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use cpu_time::ProcessTime;

use crate::fronts::terminal::signals;
use crate::model::limits;
use crate::packs::Pack;
use crate::script::Slowness;
use crate::script::pulse::{self, Tag};
use crate::store::home::Home;
use crate::store::stopped::{self, Stopped};

const TICK: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(limits::UNSTOPPABLE_SECONDS);
const EXIT_CODE: i32 = 3;

/// The pack inside which some thread has crashed.
static CRASHED: AtomicU64 = AtomicU64::new(0);
static HOME: OnceLock<Home> = OnceLock::new();

/// From now on, the pack that ends the program is marked in `home`.
pub fn mark_in(home: Home) {
    let _ = HOME.set(home);
}

pub fn start() {
    #[cfg(unix)]
    crashes::catch();
    let _ = std::thread::Builder::new().spawn(watch);
}

fn watch() {
    // For each thread: its last pulse, for how long that has not changed, and how slow the machine
    // has been meanwhile.
    let mut threads: Vec<((Tag, u64), Duration, Slowness)> = Vec::new();
    loop {
        let began = ProcessTime::now();
        std::thread::sleep(TICK);
        if let Some(pack) = pulse::pack(CRASHED.load(Ordering::SeqCst)) {
            give_up(&pack, "crashed the game".into());
        }
        // A busy or suspended machine is no pack's doing, so only processor time counts.
        let (used, readings) = (began.elapsed().min(TICK), pulse::readings());
        threads.resize_with(readings.len(), Default::default);
        for (thread, now) in threads.iter_mut().zip(readings) {
            let (last, unchanged_for, slowness) = thread;
            if *last != now {
                *thread = (now, Duration::ZERO, Slowness::default());
                continue;
            }
            *unchanged_for += used;
            if let Some(pack) =
                pulse::pack(now.0).filter(|_| slowness.is_past(*unchanged_for, PATIENCE))
            {
                give_up(
                    &pack,
                    format!("ran for {} seconds and could not be stopped", PATIENCE.as_secs()),
                );
            }
        }
    }
}

fn give_up(pack: &Pack, why: String) -> ! {
    signals::restore_terminal();
    let mut message = format!("error: the pack \"{}\" {why}, so Shelby has to close.", pack.id);
    let mark = Stopped { fingerprint: pack.fingerprint(), why };
    match HOME.get().map(|home| stopped::set(home, &pack.id, Some(mark))) {
        Some(Ok(())) => message += " The next start will leave it out. Autosaves are intact.",
        Some(Err(_)) => {
            message += &format!(" To leave it out, run: shelby mods disable {}", pack.id)
        }
        None => {}
    }
    let _ = writeln!(std::io::stderr(), "{message}");
    // Another thread is still running, so this exits without running any clean-up.
    signal_hook::low_level::exit(EXIT_CODE)
}

#[cfg(unix)]
mod crashes {
    use std::ffi::{c_int, c_void};
    use std::sync::OnceLock;

    use libc::{SIGABRT, SIGBUS, SIGILL, SIGSEGV, siginfo_t};

    use super::{CRASHED, Ordering, pulse};

    const SIGNALS: [c_int; 4] = [SIGSEGV, SIGBUS, SIGILL, SIGABRT];
    /// How long a crashed thread waits for the sentinel. It can't wait for ever, because the
    /// sentinel may need a lock that the thread holds.
    const WAIT_SECONDS: u32 = 5;

    static FORMER: OnceLock<[libc::sigaction; 4]> = OnceLock::new();

    /// `signal-hook` refuses these signals, and can't run on the spare stack that an overflow needs.
    pub fn catch() {
        // SAFETY: all zeros is a valid `sigaction`, and `on_crash` is async-signal-safe.
        FORMER.get_or_init(|| {
            SIGNALS.map(|signal| unsafe {
                let [mut ours, mut former]: [libc::sigaction; 2] = std::mem::zeroed();
                ours.sa_sigaction = on_crash as *const () as usize;
                ours.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
                libc::sigaction(signal, &ours, &mut former);
                former
            })
        });
    }

    extern "C" fn on_crash(signal: c_int, info: *mut siginfo_t, _: *mut c_void) {
        // SAFETY: the system passes a valid `info`, and every call here is async-signal-safe.
        unsafe {
            // A positive code is a fault of the processor; otherwise somebody has sent the signal.
            let is_fault = (*info).si_code > 0;
            let pack = pulse::running_here();
            if pack != 0 && (is_fault || (*info).si_pid() == libc::getpid()) {
                CRASHED.store(pack, Ordering::SeqCst);
                libc::sleep(WAIT_SECONDS);
            }
            // On return a fault happens again, and meets the handler that was there before.
            let former = SIGNALS
                .iter()
                .zip(FORMER.get().into_iter().flatten())
                .find(|(theirs, _)| **theirs == signal);
            match former.filter(|_| is_fault) {
                Some((_, former)) => libc::sigaction(signal, former, std::ptr::null_mut()),
                None => {
                    libc::signal(signal, libc::SIG_DFL);
                    libc::raise(signal)
                }
            };
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::packs::{Search, discover};

    #[allow(unconditional_recursion)]
    fn overflow(depth: u64) -> u64 {
        std::hint::black_box(overflow(std::hint::black_box(depth + 1))) + 1
    }

    /// No pack is known that can crash the game, so a copy of this test crashes in one's name.
    #[test]
    fn a_crash_inside_a_pack_names_and_marks_it() {
        const IS_COPY: &str = "SHELBY_TEST_CRASH";
        if let Ok(how) = std::env::var(IS_COPY) {
            let packs = discover(&Search::default(), &Default::default()).unwrap().on;
            start();
            mark_in(Home::at(&std::env::current_dir().unwrap()));
            pulse::attach(&packs).hand_to(if how == "outside" { 0 } else { pulse::tag("core") });
            (how == "overflow").then(|| overflow(0));
            std::process::abort();
        }
        for (how, is_marked) in [("abort", true), ("overflow", true), ("outside", false)] {
            let folder = tempfile::tempdir().unwrap();
            let mut copy = std::process::Command::new(std::env::current_exe().unwrap());
            copy.args(["--nocapture", "a_crash_inside_a_pack"]).env(IS_COPY, how);
            let output = copy.current_dir(&folder).output().unwrap();
            let is_named = String::from_utf8_lossy(&output.stderr).contains("\"core\" crashed");
            assert_eq!(
                (is_named, output.status.code()),
                (is_marked, is_marked.then_some(EXIT_CODE)),
                "{how}"
            );
            assert_eq!(
                stopped::all(&Home::at(folder.path())).contains_key("core"),
                is_marked,
                "{how}"
            );
        }
    }
}
