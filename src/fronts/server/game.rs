//! The process that holds one visitor's app. It reads a request on each line, and writes a reply on
//! each. All that matters is on disk by then, so the server may end it at any moment.

use std::io::{self, Write};

use anyhow::Result;

use crate::app::App;
use crate::fronts::page::PageApp;
use crate::store::home::Home;

/// Answers requests until there are no more. `home` is the server's, and no visitor sees its path.
pub fn answer_requests(app: App, home: &Home) -> Result<()> {
    let mut app = PageApp::new(app, home)?;
    for line in io::stdin().lines() {
        let reply = app.answer(serde_json::from_str(&line?)?);
        // If the server has gone, so has the input.
        let _ = writeln!(io::stdout(), "{reply}");
    }
    Ok(())
}
