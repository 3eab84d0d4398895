//! Leaving cleanly when a signal ends the program.
//!
//! Nothing needs saving at that moment: the autosave is written after every turn.

/// Puts the terminal back as it was and exits, on SIGINT, SIGTERM or SIGHUP.
#[cfg(unix)]
pub fn install() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP]) else {
        return;
    };
    let modes = rustix::termios::tcgetattr(std::io::stdin()).ok();
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            if let Some(modes) = &modes {
                let mut undo = b"\x1b[?2004l\x1b[0m".to_vec();
                super::full::tty::give_back(&mut undo);
                undo.extend(b"\r\n");
                // Standard output's lock may be held by a write that is stuck, so this goes round it.
                let _ = rustix::io::write(rustix::stdio::stdin(), &undo);
                let _ = rustix::termios::tcsetattr(
                    rustix::stdio::stdin(),
                    rustix::termios::OptionalActions::Now,
                    modes,
                );
            }
            std::process::exit(if signal == SIGINT { 0 } else { 128 + signal });
        }
    });
}

/// Exits on Ctrl-C between prompts. Windows restores its console by itself.
#[cfg(not(unix))]
pub fn install() {
    let always = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(true));
    let _ =
        signal_hook::flag::register_conditional_shutdown(signal_hook::consts::SIGINT, 0, always);
}
