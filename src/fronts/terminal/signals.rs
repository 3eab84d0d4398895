//! Leaving the terminal as it was found, when a signal ends or stops the program.
//!
//! Nothing needs saving at that moment: the autosave is written after every turn.

#[cfg(unix)]
pub use self::unix::{install, restore_terminal};

#[cfg(unix)]
mod unix {
    use std::sync::OnceLock;

    use rustix::stdio::{stdin, stdout};
    use rustix::termios::{LocalModes, OptionalActions, Termios, isatty, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    use crate::fronts::terminal::full::tty;

    const PASTE_ON: &str = "\x1b[?2004h";
    const PASTE_OFF: &str = "\x1b[?2004l";
    const NEW_LINE: &str = "\x1b[0m\r\n";

    static MODES: OnceLock<Termios> = OnceLock::new();

    /// Exits on SIGINT, SIGQUIT, SIGTERM or SIGHUP, and restores the terminal during a SIGTSTP.
    pub fn install() {
        if tcgetattr(stdin()).is_ok_and(|modes| MODES.set(modes).is_ok()) {
            catch_next_stop();
        }
        let endings = [SIGINT, SIGQUIT, SIGTERM, SIGHUP];
        let Ok(mut signals) = signal_hook::iterator::Signals::new(endings) else { return };
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                restore_terminal();
                std::process::exit(if signal == SIGINT { 0 } else { 128 + signal });
            }
        });
    }

    /// Standard output's lock may be held by a write that is stuck, so this goes round it.
    fn send(codes: &str) {
        if isatty(stdout()) {
            let _ = rustix::io::write(stdout(), codes.as_bytes());
        }
    }

    /// Puts the terminal back as [`install`] found it. Any thread, or a signal handler, may call this.
    pub fn restore_terminal() {
        if let Some(modes) = MODES.get() {
            send(if tty::is_taken() { tty::LEAVE } else { PASTE_OFF });
            send(NEW_LINE);
            let _ = tcsetattr(stdin(), OptionalActions::Now, modes);
        }
    }

    /// Installs [`stop`] for one SIGTSTP only, and leaves that signal unblocked while it runs, so
    /// that `stop` can raise it again to really stop.
    fn catch_next_stop() {
        // SAFETY: zeroes are a valid `sigaction`, and `stop` makes only calls that are safe in a handler.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = stop as extern "C" fn(libc::c_int) as usize;
            action.sa_flags = libc::SA_RESETHAND | libc::SA_NODEFER | libc::SA_RESTART;
            libc::sigaction(SIGTSTP, &action, std::ptr::null_mut());
        }
    }

    /// This is a handler, not a thread, because the line editor takes the terminal again as soon as
    /// its own Ctrl-Z returns. A terminal that is not raw has nothing to put back.
    extern "C" fn stop(_: libc::c_int) {
        let raw =
            tcgetattr(stdin()).ok().filter(|now| !now.local_modes.contains(LocalModes::ICANON));
        if raw.is_some() {
            restore_terminal();
        }
        let _ = signal_hook::low_level::raise(SIGTSTP);
        catch_next_stop();
        if let Some(modes) = raw {
            let _ = tcsetattr(stdin(), OptionalActions::Now, &modes);
            send(if tty::is_taken() { tty::ENTER } else { PASTE_ON });
            tty::note_wiped();
            // This wakes whatever is waiting for a key, to draw again.
            let _ = signal_hook::low_level::raise(SIGWINCH);
        }
    }
}

/// Makes a write past `ulimit -f` an error like any other, instead of the end of the program.
pub fn survive_file_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    );
}

/// Exits on Ctrl-C between prompts. `signal-hook`'s handler for that crashes under Wine.
#[cfg(not(unix))]
pub fn install() {
    extern "C" fn leave(_: libc::c_int) {
        restore_terminal();
        std::process::exit(0);
    }
    // SAFETY: Windows calls the handler on a thread of its own, where it may do anything.
    unsafe { libc::signal(libc::SIGINT, leave as extern "C" fn(libc::c_int) as usize) };
}

#[cfg(not(unix))]
pub fn restore_terminal() {
    super::full::tty::give_back(&mut std::io::stderr());
}
