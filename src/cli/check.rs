//! `shelby check`.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Args;

use super::{Flags, Verdict, print_json, print_lines, warn};
use crate::lab::check::{self, report};

/// Play packs every way possible and report what breaks; needs no specs
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby check\n  shelby check mods/night_shift\n  shelby check --mods campus --json"
)]
pub struct Check {
    /// A pack, by its path or its id, or a folder of packs [default: your packs, or else the bundled ones]
    path: Option<PathBuf>,
}

impl Check {
    pub fn run(self, flags: &Flags) -> Verdict {
        let (mut all, mut warned) = (Vec::new(), HashSet::new());
        for subject in flags.subjects(self.path.as_deref())? {
            let checked = check::check(&subject);
            let passed_over = subject.pack_set.warnings.iter().map(|warning| &warning.text);
            passed_over.filter(|text| warned.insert((*text).clone())).for_each(warn);
            subject.pack_set.take_guesses().iter().for_each(warn);
            if !flags.json {
                print_lines(flags, &report::sheets(&checked));
                print_lines(flags, &report::walkthroughs(&checked));
                print_lines(flags, &report::text(&checked));
            }
            all.push(checked);
        }
        anyhow::ensure!(!all.is_empty(), "there is no pack to check");
        if flags.json {
            print_json(&report::json(&all));
        }
        Ok(all.iter().all(|checked| checked.errors() == 0))
    }
}
