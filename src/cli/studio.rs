//! `shelby studio`.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::Context;
use clap::Args;
use serde_json::json;

use super::{Flags, Verdict, open_in_browser, report};
use crate::fronts::{foreseen, server};
use crate::lab::export::Runtime;

/// Write, test and share a game in a browser
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby studio --open\n  shelby export --all --studio --output site"
)]
pub struct Studio {
    /// A browser keeps projects apart for each port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 7436)]
    port: u16,
    /// Open the page in your browser
    #[arg(long)]
    open: bool,
}

impl Studio {
    pub fn run(self, flags: &Flags) -> Verdict {
        flags.refuse_those_for_one_player("studio")?;
        let files = foreseen::studio(&Runtime::find(&flags.home()?)?)?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).with_context(|| {
            format!(
                "can't listen on port {}. If the studio is running already, use that one: with \
                 another --port, your browser shows none of your projects",
                self.port
            )
        })?;
        let url = format!("http://{}/studio/", listener.local_addr()?);
        let note = "Ctrl-C stops the server. Your projects are kept in your browser.";
        report(flags, json!({ "url": url }), format!("{url}\n{note}"));
        if self.open {
            open_in_browser(&url);
        }
        server::serve_studio(listener, files)?;
        Ok(true)
    }
}
