//! `shelby mods`.

use std::collections::HashSet;

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::json;

use super::context::discover;
use super::{
    Flags, Verdict, WrongCall, mods_install, mods_language, mods_pack, print, print_json, report,
    warn,
};
use crate::lab::inspect::odds;
use crate::lab::inspect::packs::{PackInfo, PackRow, list, row, rows};
use crate::lab::{scaffold, shorten};
use crate::model::config::Config;
use crate::model::id::{HALL, PackId};
use crate::model::shell::command;
use crate::model::text::columns;
use crate::packs::{self, Search};
use crate::store::home::Home;
use crate::store::{config, stopped};

/// List, inspect, toggle, create, share and install packs
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby mods list\n  shelby mods disable roulette\n  shelby mods new night_shift\n  shelby mods pack night_shift\n  shelby mods install night_shift-0.1.0.zip"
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
    Language(mods_language::Language),
    Pack(mods_pack::Pack),
    Install(mods_install::Install),
    Update(mods_install::Update),
    Remove(mods_install::Remove),
    /// Write a working pack to start from
    #[command(
        after_help = "Examples:\n  shelby mods new night_shift\n  shelby mods new lighthouse --story\n  shelby mods new lights --board\n  shelby mods new voyage --hall\n  shelby mods new biology --quiz"
    )]
    New {
        #[arg(value_parser = PackId::parse)]
        id: PackId,
        /// A board game instead of an encounter and a puzzle
        #[arg(long, group = "form")]
        board: bool,
        /// A whole game of scenes and endings, with no Lua
        #[arg(long, group = "form")]
        story: bool,
        /// A game that is one Lua script
        #[arg(long, group = "form")]
        script: bool,
        /// A hall of its own, with its own stats and words
        #[arg(long, group = "form")]
        hall: bool,
        /// Encounters, a puzzle and an item in YAML, with no Lua
        #[arg(long, group = "form")]
        yaml: bool,
        /// Questions in a sheet, with no Lua
        #[arg(long, group = "form")]
        quiz: bool,
    },
}

impl Mods {
    /// Whether it runs packs that are not installed, which must not be marked if they crash.
    pub fn tries_packs(&self) -> bool {
        matches!(self.action, Some(Action::Pack(_) | Action::Install(_) | Action::Update(_)))
    }

    pub fn run(self, flags: &Flags) -> Verdict {
        match self.action.unwrap_or(Action::List) {
            Action::List => {
                let context = flags.context()?;
                context.warn_of_config();
                let rows = rows(&context.engine.pack_set, &context.engine.vm().refused);
                report(flags, rows.iter().map(PackRow::json).collect(), list(&rows).join("\n"));
            }
            Action::Info { id } => {
                let info = PackInfo::of(&flags.context()?.engine, &id)?;
                report(flags, info.json(), info.text().join("\n"));
            }
            Action::Language(command) => command.run(flags)?,
            Action::Pack(command) => command.run(flags)?,
            Action::Install(command) => return command.run(flags),
            Action::Update(command) => return command.run(flags),
            Action::Remove(command) => return command.run(flags),
            Action::Enable { id } => enable(flags, &id)?,
            Action::Disable { id } => disable(flags, &id)?,
            Action::New { id, board: true, .. } => create(flags, &id, "board")?,
            Action::New { id, story: true, .. } => create(flags, &id, "story")?,
            Action::New { id, script: true, .. } => create(flags, &id, "script")?,
            Action::New { id, hall: true, .. } => create(flags, &id, "hall")?,
            Action::New { id, yaml: true, .. } => create(flags, &id, "yaml")?,
            Action::New { id, quiz: true, .. } => create(flags, &id, "quiz")?,
            Action::New { id, .. } => create(flags, &id, "entries")?,
            Action::Odds { hall } => {
                let context = flags.context()?;
                context.warn_of_problems();
                let vm = context.engine.vm();
                let all = context.engine.odds(vm.catalog().hall(&hall, None).map_err(WrongCall)?);
                report(flags, odds::json(&all), odds::text(&all).join("\n"));
            }
        }
        Ok(true)
    }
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
    let path = scaffold::create(&mods, id, template)?;
    if flags.json {
        print_json(&json!({ "id": id, "path": path.display().to_string() }));
        return Ok(());
    }
    let folder = shorten(&path);
    let run = |words: &[&str]| {
        command(words.iter().map(|word| (*word).to_owned()).chain(flags.selecting_packs()))
    };
    let (play, simulate) = match template {
        "entries" | "yaml" => (
            run(&["try", &format!("{id}:coffee_cart")]),
            run(&["simulate", "--compare", id.as_str()]),
        ),
        _ => (run(&["play", id.as_str()]), run(&["simulate", id.as_str()])),
    };
    print(match template {
        "quiz" => format!("Created {folder}. Put your questions in its {id}.quiz.csv, then:"),
        "story" => format!("Created {folder}. Write your story in its {id}.game.yaml, then:"),
        _ => format!("Created {folder}. Open that folder in your editor, then:"),
    });
    let check = run(&["check", &folder]);
    let steps = match template {
        "quiz" => [
            (check, "see how the sheet is read"),
            (play, "try it"),
            (run(&["serve", id.as_str(), "--host", "0.0.0.0"]), "give it to a class"),
            (run(&["results", id.as_str()]), "see how they did"),
        ],
        _ => [
            (play, "play it"),
            match template {
                "story" => (run(&["map", id.as_str()]), "see how it branches"),
                _ => (run(&["test", &folder]), "run its specs"),
            },
            (check, "hunt for bugs"),
            (simulate, "measure its balance"),
        ],
    };
    columns(&steps.map(|(command, what)| vec![String::new(), command, format!("# {what}")]), &[])
        .iter()
        .for_each(print);
    Ok(())
}

/// Every pack as the config has it, whatever `--mods` says. None of their code is run.
fn rows_without_loading(flags: &Flags, home: &Home) -> Result<Vec<PackRow>> {
    // --config may name a file that this very command is about to create.
    let loaded = home.config().exists().then(|| config::load(home)).transpose()?;
    loaded.iter().flat_map(|loaded| &loaded.guess).for_each(warn);
    let config = loaded.map_or_else(Config::default, |loaded| loaded.config);
    Ok(rows(&discover(&Search { only: None, ..flags.search(home) }, &config)?, &[]))
}

fn enable(flags: &Flags, id: &PackId) -> Result<()> {
    let home = flags.home()?;
    row(&rows_without_loading(flags, &home)?, id)?;
    config::set_pack_enabled(&home, id, true)?;
    stopped::set(&home, id, None)?;
    report_switch(flags, &home, id, true);

    let engine = Flags { mods: None, ..flags.clone() }.context()?.engine;
    row(&rows(&engine.pack_set, &engine.vm().refused), id).map(warn_if_off)
}

/// It runs no pack's code, so that it works whatever a pack does.
fn disable(flags: &Flags, id: &PackId) -> Result<()> {
    let home = flags.home()?;
    let before = rows_without_loading(flags, &home)?;
    row(&before, id)?;
    config::set_pack_enabled(&home, id, false)?;
    report_switch(flags, &home, id, false);

    let others = before.iter().filter(|row| row.off.is_none() && row.id != *id);
    let were_on: HashSet<&PackId> = others.map(|row| &row.id).collect();
    rows_without_loading(flags, &home)?
        .iter()
        .filter(|row| were_on.contains(&row.id))
        .for_each(warn_if_off);
    Ok(())
}

fn report_switch(flags: &Flags, home: &Home, id: &PackId, enabled: bool) {
    let (path, state) =
        (home.config().display().to_string(), if enabled { "enabled" } else { "disabled" });
    let words = format!("The pack \"{id}\" is {state} in {path}");
    report(flags, json!({ "id": id, "enabled": enabled, "path": path }), words);
}

fn warn_if_off(row: &PackRow) {
    if let Some(why) = &row.off {
        warn(format!("\"{}\" is off: {why}", row.id));
    }
}
