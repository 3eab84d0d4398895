//! Keys, clicks and resizes from a raw terminal.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

use crate::fronts::{Closed, FrontResult};

/// If the terminal vanishes, crossterm spins until its poll is over, so polls are kept short.
const LONGEST_POLL: Duration = Duration::from_secs(1);
/// The shortest poll. Given no time at all, crossterm does not read the terminal.
const GLANCE: Duration = Duration::from_micros(300);

/// The next event, unless `deadline` comes first.
pub fn next(deadline: Instant) -> FrontResult<Option<Event>> {
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        if event::poll(left.clamp(GLANCE, LONGEST_POLL)).map_err(|_| Closed)? {
            if let Some(event) = as_on_unix(event::read().map_err(|_| Closed)?) {
                return Ok(Some(event));
            }
        } else if !io::IsTerminal::is_terminal(&io::stdin()) {
            return Err(Closed);
        } else if left <= LONGEST_POLL {
            return Ok(None);
        }
    }
}

/// Windows reports a key's release too, and with Caps Lock it gives Ctrl-C as a capital.
fn as_on_unix(event: Event) -> Option<Event> {
    match event {
        Event::Key(key) if key.is_release() => None,
        Event::Key(key)
            if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
                && let KeyCode::Char(letter) = key.code =>
        {
            let code = KeyCode::Char(letter.to_ascii_lowercase());
            Some(Event::Key(event::KeyEvent::new(code, KeyModifiers::CONTROL)))
        }
        event => Some(event),
    }
}

pub fn is_waiting() -> bool {
    event::poll(GLANCE).unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind};

    use super::*;

    fn letter(letter: char, modifiers: KeyModifiers) -> Option<(KeyCode, KeyModifiers)> {
        let key = as_on_unix(Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers)))?;
        key.as_key_event().map(|key| (key.code, key.modifiers))
    }

    #[test]
    fn caps_lock_changes_letters_but_no_shortcut() {
        let (control, shift) = (KeyModifiers::CONTROL, KeyModifiers::SHIFT);
        assert_eq!(letter('C', control), Some((KeyCode::Char('c'), control)));
        assert_eq!(letter('C', control | shift), Some((KeyCode::Char('c'), control)));
        assert_eq!(letter('C', shift), Some((KeyCode::Char('C'), shift)));
        let alt_gr = control | KeyModifiers::ALT;
        assert_eq!(letter('Z', alt_gr), Some((KeyCode::Char('Z'), alt_gr)));
    }

    #[test]
    fn letting_go_of_a_key_is_nothing() {
        let enter = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        assert_eq!(as_on_unix(Event::Key(enter(KeyEventKind::Release))), None);
        assert!(as_on_unix(Event::Key(enter(KeyEventKind::Press))).is_some());
    }
}
