//! Stands in for `serve.rs` and `studio.rs` in a build without the feature `serve`.

use clap::Args;

use super::{Flags, Verdict};

/// Needs the server, which is left out of this build
#[derive(Args)]
pub struct Serve {
    #[arg(hide = true, allow_hyphen_values = true)]
    ignored: Vec<String>,
}

pub type ServeGame = Serve;
pub type Studio = Serve;

impl Serve {
    pub fn run(self, _: &Flags) -> Verdict {
        anyhow::bail!("this build has no server; install Shelby again with --features serve")
    }
}
