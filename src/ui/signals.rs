//! Leaving cleanly when a signal ends the program.
//!
//! Nothing needs saving at that moment: the autosave is written after every turn.

#[cfg(unix)]
static MODES: std::sync::OnceLock<rustix::termios::Termios> = std::sync::OnceLock::new();

/// Puts the terminal back as it was and exits, on SIGINT, SIGTERM or SIGHUP.
#[cfg(unix)]
pub fn install() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let _ = rustix::termios::tcgetattr(std::io::stdin()).map(|modes| MODES.set(modes));
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP]) else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            restore_terminal();
            std::process::exit(if signal == SIGINT { 0 } else { 128 + signal });
        }
    });
}

/// Puts the terminal back as [`install`] found it. Any thread may call this.
#[cfg(unix)]
pub fn restore_terminal() {
    use rustix::termios::{OptionalActions, tcsetattr};

    if let Some(modes) = MODES.get() {
        let mut undo = b"\x1b[?2004l\x1b[0m".to_vec();
        super::full::tty::give_back(&mut undo);
        undo.extend(b"\r\n");
        // Standard output's lock may be held by a write that is stuck, so this goes round it.
        let _ = rustix::io::write(rustix::stdio::stdin(), &undo);
        let _ = tcsetattr(rustix::stdio::stdin(), OptionalActions::Now, modes);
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

/// Exits on Ctrl-C between prompts. Windows restores its console by itself.
#[cfg(not(unix))]
pub fn install() {
    let always = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(true));
    let _ =
        signal_hook::flag::register_conditional_shutdown(signal_hook::consts::SIGINT, 0, always);
}

#[cfg(not(unix))]
pub fn restore_terminal() {
    super::full::tty::give_back(&mut std::io::stderr());
}
