//! `shelby test`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::watch::Watch;
use super::{Flags, Verdict, print, print_json, print_lines, warn};
use crate::fronts::terminal::{paint, signals};
use crate::lab::test::{self, Wanted, report};

/// Run packs' specs in the real sandbox
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby test\n  shelby test mods/night_shift --coverage\n  shelby test mods/core --filter professor --watch\n  shelby test --format junit > report.xml"
)]
pub struct Test {
    /// A spec, a pack or a folder of packs [default: your packs, or else the bundled ones]
    path: Option<PathBuf>,
    /// Run only tests whose full name holds this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Run again whenever a file changes
    #[arg(long)]
    watch: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Name the lines that no test runs
    #[arg(long)]
    coverage: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Tap,
    Junit,
    Json,
}

impl Test {
    pub fn run(self, flags: &Flags) -> Verdict {
        if !self.watch {
            return self.run_once(flags);
        }
        signals::install();
        loop {
            let watch = Watch::new(self.watched(flags)?);
            if paint::is_capable_terminal() && !flags.json {
                let _ = write!(io::stdout(), "\x1b[2J\x1b[H");
            }
            if let Err(error) = self.run_once(flags) {
                warn(format!("{error:#}"));
            }
            let note = if flags.json { "" } else { "Watching for changes; Ctrl-C stops.\n" };
            if write!(io::stdout(), "{note}").is_err() {
                return Ok(true);
            }
            watch.wait_for_change();
        }
    }

    fn run_once(&self, flags: &Flags) -> Verdict {
        let wanted = Wanted { filter: self.filter.clone(), coverage: self.coverage };
        let subjects = flags.subjects(self.path.as_deref())?;
        let results = test::run(&subjects, &wanted);
        subjects.iter().flat_map(|subject| subject.pack_set.take_guesses()).for_each(warn);
        match if flags.json { Format::Json } else { self.format } {
            Format::Text => print_lines(flags, &report::text(&results)),
            Format::Tap => print(report::tap(&results)),
            Format::Junit => print(report::junit(&results)),
            Format::Json => print_json(&report::json(&results)),
        }
        Ok(results.is_success())
    }

    /// The tested packs and their dependencies, and wherever a new pack could appear.
    fn watched(&self, flags: &Flags) -> anyhow::Result<Vec<PathBuf>> {
        let search = flags.everywhere(&flags.home()?);
        let mut folders = self
            .path
            .clone()
            .map_or_else(|| [search.folders, search.extra].concat(), |path| vec![path]);
        for subject in flags.subjects(self.path.as_deref()).unwrap_or_default() {
            folders.extend(subject.folders());
        }
        Ok(folders)
    }
}
