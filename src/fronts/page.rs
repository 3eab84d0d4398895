//! The app as a page talks to it, whether through a server or a worker.

use std::io::{self, Write};
use std::time::Instant;

use serde_json::json;

use crate::app::view::Reply;
use crate::app::{App, Request};
use crate::model::event::Event;
use crate::model::text::clean;
use crate::store::home::Home;

pub struct PageApp {
    app: App,
    /// The home's path as JSON spells it. It is cut out of every reply.
    folder: String,
    /// The time since the last reply counts as time spent playing.
    replied: Instant,
}

/// A fault quotes its script, which may hold answers. So it goes only to the server's owner, or to
/// the browser's console.
fn tell_owner(event: &Event) {
    let words = match event {
        Event::Fault(fault) => &fault.with_source(),
        Event::ForOwner(words) => words,
        _ => return,
    };
    let _ = writeln!(io::stderr(), "warning: {}", clean(words));
}

impl PageApp {
    /// The player's files are somewhere in `home`.
    pub fn new(app: App, home: &Home) -> io::Result<Self> {
        let folder = json!(std::path::absolute(home.folder())?.join("")).to_string();
        Ok(Self { app, folder: folder.trim_matches('"').into(), replied: Instant::now() })
    }

    #[cfg(target_family = "wasm")]
    pub fn inner(&mut self) -> &mut App {
        &mut self.app
    }

    pub fn send(&mut self, request: Request) -> Reply {
        let milliseconds = self.replied.elapsed().as_millis() as u64;
        let reply = self.app.send(Request { milliseconds, ..request });
        self.replied = Instant::now();
        reply
    }

    /// Gives the reply as one line of JSON.
    pub fn answer(&mut self, request: Request) -> String {
        let reply = self.send(request);
        reply.events.iter().for_each(tell_owner);
        reply.to_json().to_string().replace(&self.folder, "")
    }
}
