//! `shelby mods install`, `update` and `remove`.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};

use super::context::discover;
use super::download::download;
use super::{Flags, Verdict, WrongCall, complain, print, print_json, report, warn};
use crate::lab::inspect::packs::fact_lines;
use crate::lab::share::{Installer, Ready, Source};
use crate::lab::shorten;
use crate::model::id::PackId;
use crate::packs::{Origin, Search};
use crate::store::config;
use crate::store::installed::ModsFolder;

/// Install a pack from a zip, a single file, a folder or a URL
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby mods install night_shift-1.0.0.zip\n  shelby mods install https://example.org/night_shift.zip"
)]
pub struct Install {
    /// A .zip, .lua, .game.yaml, .hall.yaml or .quiz.csv file, a folder, an http(s) URL, or a link from the studio
    #[arg(value_name = "FILE|URL")]
    source: String,
    /// Don't ask first; only a terminal is ever asked
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    force: Force,
}

/// Fetch installed packs again from where they came
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby mods update\n  shelby mods update night_shift")]
pub struct Update {
    /// Only this pack
    #[arg(value_parser = PackId::parse)]
    id: Option<PackId>,
    #[command(flatten)]
    force: Force,
}

/// Delete an installed pack; saves, scores and profiles stay
#[derive(Args)]
#[command(after_help = "Example:\n  shelby mods remove night_shift")]
pub struct Remove {
    #[arg(value_parser = PackId::parse)]
    id: PackId,
    #[command(flatten)]
    force: Force,
}

#[derive(Args)]
struct Force {
    /// Go on even if a pack ends up off or older; never touches a folder that you made or edited
    #[arg(long)]
    force: bool,
}

fn installer(flags: &Flags, Force { force }: Force) -> Result<Installer> {
    let home = flags.home()?;
    let path = flags.mods_dir.last().cloned().unwrap_or_else(|| home.mods());
    let (config, search) =
        (config::load(&home)?.config, Search { only: None, ..flags.search(&home) });
    let is_a_pack = path.join("pack.yaml").exists();
    ensure!(
        !is_a_pack || flags.mods_dir.is_empty(),
        "{} is a pack, not a folder of packs",
        path.display()
    );
    Ok(Installer { folder: ModsFolder::lock(&home, &path)?, search, config, force, download })
}

impl Install {
    pub fn run(self, flags: &Flags) -> Verdict {
        let source = Source::parse(&self.source).map_err(|why| WrongCall(format!("{why:#}")))?;
        let cannot = || format!("can't install {source}");
        let installer = installer(flags, self.force)?;
        let ready = installer.prepare_install(&source).with_context(cannot)?;
        describe(flags, &ready);
        if ready.facts.is_some() && !self.yes && !flags.json && !agrees()? {
            print("Nothing is installed.");
            return Ok(false);
        }
        let outcome = finish(flags, &installer, &ready).with_context(cannot)?;
        if flags.json {
            print_json(&outcome);
        }
        Ok(true)
    }
}

impl Update {
    /// One pack's failure doesn't keep the others from being updated.
    pub fn run(self, flags: &Flags) -> Verdict {
        let installer = installer(flags, self.force)?;
        let update = |id: &PackId| {
            let ready = installer.prepare_update(id)?;
            describe(flags, &ready);
            finish(flags, &installer, &ready)
        };
        let mut outcomes = Vec::new();
        for id in self.id.clone().map_or_else(|| installer.in_load_order(), |id| Ok(vec![id]))? {
            match update(&id).with_context(|| format!("can't update \"{id}\"")) {
                Ok(outcome) => outcomes.push(outcome),
                Err(error) if self.id.is_some() => return Err(error),
                Err(error) => {
                    complain(&error);
                    outcomes.push(json!({ "id": id, "error": format!("{error:#}") }));
                }
            }
        }
        if flags.json {
            print_json(&json!(outcomes));
        } else if outcomes.is_empty() {
            print("No pack has been installed with \"shelby mods install\".");
        }
        Ok(outcomes.iter().all(|outcome| outcome.get("error").is_none()))
    }
}

impl Remove {
    pub fn run(self, flags: &Flags) -> Verdict {
        let (id, installer) = (self.id, installer(flags, self.force)?);
        let version = installer.remove(&id).with_context(|| format!("can't remove \"{id}\""))?;
        let words = format!("Removed {id} {version}. Saves, scores and profiles are kept.");
        report(flags, json!({ "id": id, "version": version }), words);
        let packs = discover(&installer.search, &installer.config)?;
        match packs.origins().find(|(other, _)| **other == id) {
            Some(_) if flags.json => {}
            Some((_, Origin::Bundled)) => print("The bundled pack takes its place."),
            Some((_, Origin::Disk(path))) => print(format!("{} takes its place.", shorten(path))),
            None if installer.config.packs.contains_key(&id) => {
                warn(format!("the config still names \"{id}\"; take that out too"));
            }
            None => {}
        }
        for off in &packs.off {
            if off.pack.as_ref().is_some_and(|pack| pack.required().any(|needed| *needed == id)) {
                warn(format!("\"{}\" is off: {}", off.id, off.why));
            }
        }
        Ok(true)
    }
}

fn describe(flags: &Flags, ready: &Ready) {
    if let Some(facts) = ready.facts.as_ref().filter(|_| !flags.json) {
        fact_lines(facts.iter().cloned()).iter().for_each(print);
    }
}

/// Asks whether to install. Without a terminal the answer is yes, so that scripts never wait.
fn agrees() -> Result<bool> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(true);
    }
    write!(io::stdout(), "Install it? [Y/n] ").and_then(|()| io::stdout().flush())?;
    let mut answer = String::new();
    let has_answered = io::stdin().read_line(&mut answer)? > 0;
    Ok(has_answered && ["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

/// Puts the pack in place, says so, and gives the same as JSON.
fn finish(flags: &Flags, installer: &Installer, ready: &Ready) -> Result<Value> {
    let place = installer.finish(ready)?;
    let Ready { receipt, former, facts } = ready;
    let (id, version, folder) = (&receipt.id, &receipt.version, shorten(&place));
    if !flags.json {
        print(match former {
            _ if facts.is_none() => format!("{id} {version} is up to date."),
            None => format!("Installed {id} {version} in {folder}."),
            Some(former) if former == version => format!("Updated {id}, which is still {version}."),
            Some(former) => format!("Updated {id} from {former} to {version}."),
        });
    }
    let packs = discover(&installer.search, &installer.config)?;
    if let Some((_, Origin::Disk(used))) = packs.origins().find(|(other, _)| *other == id)
        && !used.starts_with(&place)
    {
        warn(format!("{} has the same id, and loads in its place here", shorten(used)));
    } else if let Some(why) = packs.why_off(id.as_str()) {
        warn(format!("\"{id}\" is off: {why}"));
    }
    let (changed, path) = (facts.is_some(), place.display().to_string());
    Ok(json!({ "id": id, "version": version, "former": former, "changed": changed, "path": path }))
}
