//! `shelby mods`.

use anyhow::Result;
use clap::{Args, Subcommand};

use super::{Flags, Verdict, WrongCall, print, print_json, warn};
use crate::lab::inspect::odds;
use crate::lab::inspect::packs::{PackInfo, PackRow, list, row, rows};
use crate::lab::{scaffold, shorten};
use crate::model::id::{HALL, PackId};
use crate::model::shell::command;
use crate::model::text::columns;
use crate::packs::{self, Search};
use crate::store::{config, stopped};

/// List, inspect, toggle and create packs
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby mods list\n  shelby mods disable roulette\n  shelby mods new night_shift"
)]
pub struct Mods {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Every pack, where it came from, and why it is off
    #[command(after_help = "Example:\n  shelby mods list --mods-dir downloads")]
    List,
    /// One pack, and all that it registers
    #[command(after_help = "Example:\n  shelby mods info core")]
    Info {
        #[arg(value_parser = PackId::parse)]
        id: PackId,
    },
    /// Turn a pack on in the config
    #[command(after_help = "Example:\n  shelby mods enable roulette")]
    Enable {
        #[arg(value_parser = PackId::parse)]
        id: PackId,
    },
    /// Turn a pack off in the config
    #[command(after_help = "Example:\n  shelby mods disable roulette")]
    Disable {
        #[arg(value_parser = PackId::parse)]
        id: PackId,
    },
    /// Each encounter's and puzzle's chance on a step
    #[command(after_help = "Examples:\n  shelby mods odds --mods core\n  shelby mods odds voyage")]
    Odds {
        #[arg(default_value = HALL)]
        hall: String,
    },
    /// Write a working pack to start from
    #[command(
        after_help = "Examples:\n  shelby mods new night_shift\n  shelby mods new lights --board\n  shelby mods new voyage --hall"
    )]
    New {
        #[arg(value_parser = PackId::parse)]
        id: PackId,
        /// A board game instead of an encounter and a puzzle
        #[arg(long, group = "form")]
        board: bool,
        /// A story instead of an encounter and a puzzle
        #[arg(long, group = "form")]
        story: bool,
        /// A hall of its own, with its own stats and words
        #[arg(long, group = "form")]
        hall: bool,
    },
}

impl Mods {
    pub fn run(self, flags: &Flags) -> Verdict {
        match self.action.unwrap_or(Action::List) {
            Action::List => {
                let context = flags.context()?;
                context.warn_of_config();
                let rows = rows(&context.engine.pack_set, &context.engine.vm().refused);
                report(flags, || list(&rows), || rows.iter().map(PackRow::json).collect());
            }
            Action::Info { id } => {
                let info = PackInfo::of(&flags.context()?.engine, &id)?;
                report(flags, || info.text(), || info.json());
            }
            Action::Enable { id } => toggle(flags, &id, true)?,
            Action::Disable { id } => toggle(flags, &id, false)?,
            Action::New { id, board: true, .. } => create(flags, &id, "board")?,
            Action::New { id, story: true, .. } => create(flags, &id, "story")?,
            Action::New { id, hall: true, .. } => create(flags, &id, "hall")?,
            Action::New { id, .. } => create(flags, &id, "entries")?,
            Action::Odds { hall } => {
                let context = flags.context()?;
                context.warn_of_problems();
                let vm = context.engine.vm();
                let all = context.engine.odds(vm.catalog().hall(&hall, None).map_err(WrongCall)?);
                report(flags, || odds::text(&all), || odds::json(&all));
            }
        }
        Ok(true)
    }
}

fn report(
    flags: &Flags,
    text: impl FnOnce() -> Vec<String>,
    json: impl FnOnce() -> serde_json::Value,
) {
    if flags.json { print_json(&json()) } else { text().iter().for_each(print) }
}

fn create(flags: &Flags, id: &PackId, template: &str) -> Result<()> {
    let home = flags.home()?;
    let mods = flags.mods_dir.last().cloned().unwrap_or_else(|| home.new_mods_folder());
    if packs::discover(&Search::default(), &Default::default())?
        .origins()
        .any(|(taken, _)| taken == id)
    {
        anyhow::bail!("a new pack \"{id}\" would replace the bundled one; choose another id");
    }
    let folder = shorten(&scaffold::create(&mods, id, template)?);
    let run = |words: &[&str]| {
        command(words.iter().map(|word| (*word).to_owned()).chain(flags.selecting_packs()))
    };
    let (play, simulate) = match template {
        "entries" => (
            run(&["try", &format!("{id}:coffee_cart")]),
            run(&["simulate", "--compare", id.as_str()]),
        ),
        _ => (run(&["play", id.as_str()]), run(&["simulate", id.as_str()])),
    };
    print(format!("Created {folder}. Open that folder in your editor, then:"));
    let steps = [
        (play, "play it"),
        (run(&["test", &folder]), "run its specs"),
        (run(&["check", &folder]), "hunt for bugs"),
        (simulate, "measure its balance"),
    ];
    columns(&steps.map(|(command, what)| vec![String::new(), command, format!("# {what}")]), &[])
        .iter()
        .for_each(print);
    Ok(())
}

/// Disabling runs no pack's code, so that it works whatever a pack does.
fn toggle(flags: &Flags, id: &PackId, enabled: bool) -> Result<()> {
    let flags = Flags { mods: None, ..flags.clone() };
    let home = flags.home()?;
    let unloaded = |flags: &Flags| -> Result<Vec<PackRow>> {
        let home = flags.home()?;
        Ok(rows(&flags.pack_set(&home, &config::load(&home)?)?, &[]))
    };
    // --config may name a file that this very command creates.
    let config = flags.config.clone().filter(|_| home.config().exists());
    let before = unloaded(&Flags { config, ..flags.clone() })?;
    let was_on: Vec<PackId> =
        before.iter().filter(|row| row.off.is_none()).map(|row| row.id.clone()).collect();
    row(before, id)?;
    config::set_pack_enabled(&home, id, enabled)?;
    stopped::set(&home, id, None)?;
    print(format!(
        "The pack \"{id}\" is {} in {}",
        if enabled { "enabled" } else { "disabled" },
        home.config().display()
    ));

    let after = if enabled {
        let engine = flags.context()?.engine;
        rows(&engine.pack_set, &engine.vm().refused)
    } else {
        unloaded(&flags)?
    };
    for row in after {
        let surprising =
            if enabled { row.id == *id } else { row.id != *id && was_on.contains(&row.id) };
        if let Some(why) = row.off.filter(|_| surprising) {
            warn(format!("\"{}\" is off: {why}", row.id));
        }
    }
    Ok(())
}
