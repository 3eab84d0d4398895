//! The process that holds one visitor's app. It reads a request on each line, and writes a reply on
//! each. All that matters is on disk by then, so the server may end it at any moment.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use crate::app::{App, Request};
use crate::model::event::Event;
use crate::model::text::clean;
use crate::store::home::Home;

/// A fault quotes its script, which may hold answers. So only the server's owner reads it.
fn tell_owner(event: &Event) {
    let words = match event {
        Event::Fault(fault) => &fault.with_source(),
        Event::ForOwner(words) => words,
        _ => return,
    };
    let _ = writeln!(io::stderr(), "warning: {}", clean(words));
}

/// Answers requests until there are no more. `home` is the server's, and no visitor sees its path.
pub fn answer_requests(mut app: App, home: &Home) -> Result<()> {
    let folder = json!(std::path::absolute(home.folder())?.join("")).to_string();
    let mut replied = Instant::now();
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let reply =
            app.send(Request { milliseconds: replied.elapsed().as_millis() as u64, ..request });
        reply.events.iter().for_each(tell_owner);
        let line = reply.to_json().to_string().replace(folder.trim_matches('"'), "");
        // If the server has gone, so has the input.
        let _ = writeln!(io::stdout(), "{line}");
        replied = Instant::now();
    }
    Ok(())
}
