//! Takes over the terminal, and gives it back whatever happens.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use crate::fronts::terminal::keys;

/// The codes that open and close the full screen, for signal handlers, which can't call crossterm.
#[cfg(unix)]
pub const ENTER: &str = "\x1b[?1049h\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1015h\x1b[?1006h";
#[cfg(unix)]
pub const LEAVE: &str =
    "\x1b[?1006l\x1b[?1015l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1049l\x1b[?25h";

static TAKEN: AtomicBool = AtomicBool::new(false);
static WIPED: AtomicBool = AtomicBool::new(false);

#[cfg(unix)]
pub fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

/// Notes that what was drawn may be gone from the screen.
pub fn note_wiped() {
    WIPED.store(true, Ordering::SeqCst);
}

/// Whether [`note_wiped`] has been called since the last call of this.
pub fn take_wiped() -> bool {
    WIPED.swap(false, Ordering::SeqCst)
}

/// For as long as this lives the terminal is raw, on its second screen, and reports the mouse.
pub struct Tty;

impl Tty {
    pub fn take() -> io::Result<Self> {
        static ON_PANIC: Once = Once::new();
        // A panic's message would vanish with the second screen, so that goes first.
        ON_PANIC.call_once(|| {
            let usual = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back(&mut io::stderr());
                usual(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let tty = Self;
        // Crossterm hears of resizing only from its first poll on, so poll before drawing.
        keys::is_waiting();
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture).map(|()| tty)
    }
}

/// Does what Ctrl-Z would in a terminal that was not raw. `signals.rs` handles the signal.
pub fn suspend() {
    #[cfg(unix)]
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

impl Drop for Tty {
    fn drop(&mut self) {
        // Clicks that are still on their way would otherwise be typed into the next prompt.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        while let Ok(Some(_)) = keys::next(Instant::now()) {}
        give_back(&mut io::stdout());
    }
}

/// Undoes [`Tty::take`], if it is in force. Any thread may call this.
pub fn give_back(out: &mut impl Write) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The test runs itself again in a pseudo-terminal, and it is that copy which panics.
    #[test]
    fn a_panic_is_readable_on_the_first_screen() {
        const IS_COPY: &str = "SHELBY_TEST_PANIC";
        if std::env::var_os(IS_COPY).is_some() {
            let _tty = super::Tty::take().unwrap();
            panic!("out of chalk");
        }
        let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
        copy.args(["--nocapture", "a_panic_is_readable_on_the_first_screen"]);
        copy.env(IS_COPY, "1");
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pair.slave.spawn_command(copy).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        child.wait().unwrap();

        let (_, first_screen) = output.split_once("\x1b[?1049l").unwrap();
        // A raw terminal would not add the carriage return.
        assert!(first_screen.contains("out of chalk\r\n"), "{output:?}");
    }
}
