//! `shelby man-pages`.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, CommandFactory};
use serde_json::json;

use super::{Cli, Flags, Verdict, report};

/// Write a man page for each command
#[derive(Args)]
#[command(after_help = "Example:\n  shelby man-pages ~/.local/share/man/man1")]
pub struct ManPages {
    /// Where to put shelby.1, shelby-play.1 and the rest
    folder: PathBuf,
}

impl ManPages {
    pub fn run(self, flags: &Flags) -> Verdict {
        let path = self.folder.display().to_string();
        fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder))
            .with_context(|| format!("can't write man pages in {path}"))?;
        report(flags, json!({ "path": path }), format!("Wrote the man pages in {path}"));
        Ok(true)
    }
}
