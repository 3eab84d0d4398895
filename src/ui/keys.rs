//! Keys, clicks and resizes from a raw terminal.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use crate::session::front::{Closed, FrontResult};

/// Crossterm spins on a terminal that has vanished until its time is up, so it never gets longer.
const LONGEST_POLL: Duration = Duration::from_secs(1);
/// Given no time at all, it does not look.
const GLANCE: Duration = Duration::from_micros(300);

/// The next event, unless `deadline` comes first.
pub fn next(deadline: Instant) -> FrontResult<Option<Event>> {
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        if event::poll(left.clamp(GLANCE, LONGEST_POLL)).map_err(|_| Closed)? {
            return event::read().map(Some).map_err(|_| Closed);
        } else if !io::IsTerminal::is_terminal(&io::stdin()) {
            return Err(Closed);
        } else if left <= LONGEST_POLL {
            return Ok(None);
        }
    }
}

pub fn is_waiting() -> bool {
    event::poll(GLANCE).unwrap_or(false)
}
