//! Slow text and pauses, which any key cuts short.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers};
use crossterm::terminal;

use crate::fronts::terminal::keys;
use crate::fronts::{Closed, FrontResult};
use crate::model::config::TextSpeed;

pub struct Pace {
    pub speed: TextSpeed,
    /// Nobody is watching, or a key has been pressed since the last prompt.
    pub hurried: bool,
}

/// Raw mode, for as long as this lives, so that a key is seen without Enter.
struct Listening;

impl Listening {
    fn start() -> Option<Self> {
        terminal::enable_raw_mode().ok().map(|()| Self)
    }

    /// Waits, and says whether a key ended the wait.
    fn wait(&self, time: Duration) -> FrontResult<bool> {
        let (mut pressed, mut deadline) = (false, Instant::now() + time);
        while let Some(event) = keys::next(deadline)? {
            match event {
                Event::Key(key)
                    if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL =>
                {
                    return Err(Closed);
                }
                Event::Key(_) => (pressed, deadline) = (true, Instant::now()),
                _ => {}
            }
        }
        Ok(pressed)
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

impl Pace {
    /// Whether pauses and slow text take any time.
    pub fn is_leisurely(&self) -> bool {
        !self.hurried && self.speed != TextSpeed::Instant
    }

    fn listen(&self) -> Option<Listening> {
        self.is_leisurely().then(Listening::start)?
    }

    pub fn pause(&mut self, seconds: f64) -> FrontResult<()> {
        if let Some(listening) = self.listen() {
            self.hurried = listening.wait(Duration::from_secs_f64(seconds))?;
        }
        Ok(())
    }

    /// Writes one line, already painted, a letter at a time.
    pub fn type_out(&mut self, line: &str) -> FrontResult<()> {
        let mut out = io::stdout().lock();
        let mut rest = line;
        if let Some(listening) = self.listen() {
            let delay = Duration::from_millis(if self.speed == TextSpeed::Slow { 45 } else { 15 });
            while !self.hurried
                && let Some(letter) = rest.chars().next()
            {
                let escape = (letter == '\x1b').then(|| rest.find('m')).flatten();
                let (now, later) = rest.split_at(escape.map_or(letter.len_utf8(), |end| end + 1));
                out.write_all(now.as_bytes()).and_then(|()| out.flush()).map_err(|_| Closed)?;
                self.hurried = escape.is_none() && letter != ' ' && listening.wait(delay)?;
                rest = later;
            }
        }
        writeln!(out, "{rest}").map_err(|_| Closed)
    }
}
