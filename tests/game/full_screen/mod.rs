//! The full screen, played by mouse and by keys on a real pseudo-terminal.

mod boards;
mod bursts;
mod buttons;
mod endings;
mod leaving;
mod lobbies;
mod menus;
mod opening;

use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

/// The last thing that a board's screen draws.
const LAST_BUTTON: &str = "^Q Exit";

/// The home of a player who has seen the tutorials.
fn regular() -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--name", "Ann", "--seed", "1"]);
    sandpit.write("home/tutorials.yaml", "format: 1\nseen: [hall, klotski, aces_up, minefield]");
    sandpit
}

/// A board in 80 by 24, drawn and waiting.
#[track_caller]
fn board(sandpit: &Sandpit, game: &str, variant: &str) -> Terminal {
    let mut terminal = Terminal::sized(sandpit, &["play", game, "--variant", variant], 80, 24);
    terminal.wait_for(LAST_BUTTON);
    terminal
}

/// Klotski's first level: H goes left, I right and A down.
#[track_caller]
fn klotski(sandpit: &Sandpit) -> Terminal {
    board(sandpit, "klotski", "1")
}
