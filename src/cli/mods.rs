//! `shelby mods`.

use std::sync::Arc;

use anyhow::Result;
use clap::{Args, Subcommand};
use serde_json::json;

use super::context::Context;
use super::{Flags, Verdict, WrongCall, print, print_json, warn};
use crate::engine::Odds;
use crate::lab::trial::command;
use crate::lab::{scaffold, shorten};
use crate::model::id::{Id, PackId};
use crate::model::text::{columns, excerpt, suggestion};
use crate::packs::{self, Origin, Pack, Search};
use crate::script::Hook;
use crate::store::config;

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
    #[command(after_help = "Example:\n  shelby mods odds --mods core")]
    Odds,
    /// Write a working pack to start from
    #[command(
        after_help = "Examples:\n  shelby mods new night_shift\n  shelby mods new lights --board"
    )]
    New {
        #[arg(value_parser = PackId::parse)]
        id: PackId,
        /// A board game instead of an encounter and a puzzle
        #[arg(long, conflicts_with = "story")]
        board: bool,
        /// A story instead of an encounter and a puzzle
        #[arg(long)]
        story: bool,
    },
}

/// A pack as these commands show it.
struct Row {
    id: PackId,
    origin: Origin,
    pack: Option<Arc<Pack>>,
    /// Why it is off.
    off: Option<String>,
}

fn rows(context: &Context) -> Vec<Row> {
    let (shelf, loaded) = (&context.engine.shelf, context.engine.loaded());
    let on = shelf.on.iter().map(|pack| {
        let refusal = loaded.vm.refused.iter().find(|refusal| refusal.pack == pack.id);
        let off = refusal.map(ToString::to_string);
        Row { id: pack.id.clone(), origin: pack.origin.clone(), pack: Some(pack.clone()), off }
    });
    let off = shelf.off.iter().map(|off| Row {
        id: off.id.clone(),
        origin: off.origin.clone(),
        pack: off.pack.clone(),
        off: Some(off.why.to_string()),
    });
    on.chain(off).collect()
}

fn row(context: &Context, id: &PackId) -> Result<Row> {
    let mut rows = rows(context);
    let near = suggestion(id.as_str(), rows.iter().map(|row| &row.id));
    let index = rows.iter().position(|row| row.id == *id);
    Ok(rows
        .swap_remove(index.ok_or_else(|| WrongCall(format!("there is no pack \"{id}\"{near}")))?))
}

impl Row {
    fn version(&self) -> String {
        self.pack.as_ref().map_or_else(String::new, |pack| pack.manifest.version.to_string())
    }

    fn json(&self) -> serde_json::Value {
        let manifest = self.pack.as_ref().map(|pack| &pack.manifest);
        json!({
            "id": self.id,
            "name": manifest.map(|manifest| &manifest.name),
            "version": self.version(),
            "description": manifest.map(|manifest| &manifest.description),
            "from": self.origin.to_string(),
            "enabled": self.off.is_none(),
            "why_off": self.off,
        })
    }
}

impl Mods {
    pub fn run(self, flags: &Flags) -> Verdict {
        match self.action.unwrap_or(Action::List) {
            Action::List => list(&flags.context()?, flags.json),
            Action::Info { id } => info(&flags.context()?, &id, flags.json)?,
            Action::Enable { id } => toggle(flags, &id, true)?,
            Action::Disable { id } => toggle(flags, &id, false)?,
            Action::New { id, board: true, .. } => create(flags, &id, "board")?,
            Action::New { id, story, .. } => {
                create(flags, &id, if story { "story" } else { "hall" })?
            }
            Action::Odds => {
                let context = flags.context()?;
                context.warn_of_problems();
                show_odds(&context.engine.odds(), flags.json);
            }
        }
        Ok(true)
    }
}

fn list(context: &Context, as_json: bool) {
    context.warn_of_config();
    let rows = rows(context);
    if as_json {
        return print_json(&rows.iter().map(Row::json).collect());
    }
    let cells = |row: &Row| {
        let about = row
            .pack
            .as_ref()
            .map_or_else(String::new, |pack| excerpt(&pack.manifest.description, 80));
        let state = if row.off.is_some() { "off" } else { "on" };
        vec![
            row.id.to_string(),
            row.version(),
            state.into(),
            row.origin.to_string(),
            row.off.clone().unwrap_or(about),
        ]
    };
    let header = ["PACK", "VERSION", "STATE", "FROM", ""].map(String::from).into();
    columns(&std::iter::once(header).chain(rows.iter().map(cells)).collect::<Vec<_>>(), &[])
        .iter()
        .for_each(print);
}

fn info(context: &Context, id: &PackId, as_json: bool) -> Result<()> {
    let row = row(context, id)?;
    let loaded = context.engine.loaded();
    let catalog = loaded.vm.catalog();
    let own = |ids: &mut dyn Iterator<Item = &Id>| -> Vec<String> {
        ids.filter(|entry| entry.pack() == id.as_str())
            .map(|entry| entry.name().to_owned())
            .collect()
    };
    let registered = [
        ("actions", own(&mut catalog.actions.iter().map(|action| &action.id))),
        ("items", own(&mut catalog.items.iter().map(|item| &item.id))),
        ("games", own(&mut catalog.titles.iter().map(|title| &title.id))),
        (
            "handlers",
            own(&mut Hook::ALL
                .iter()
                .flat_map(|hook| catalog.handlers(*hook))
                .map(|handler| &handler.id)),
        ),
    ];
    let mut odds = context.engine.odds();
    odds.retain(|odds| odds.id.pack() == id.as_str());
    if as_json {
        let mut object = row.json();
        object["settings"] = json!(row.pack.as_ref().map(|pack| &pack.settings));
        object["entries"] = odds.iter().map(odds_json).collect();
        registered.into_iter().for_each(|(kind, names)| object[kind] = json!(names));
        print_json(&object);
        return Ok(());
    }

    let state = row.off.as_ref().map_or_else(|| "on".into(), |why| format!("off: {why}"));
    let mut facts =
        vec![("pack", id.to_string()), ("from", row.origin.to_string()), ("state", state)];
    if let Some(pack) = &row.pack {
        let manifest = &pack.manifest;
        let needs = |needs: &std::collections::BTreeMap<PackId, semver::VersionReq>| {
            needs
                .iter()
                .map(|(id, version)| format!("{id} {version}"))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let settings = pack.settings.as_table().into_iter().flat_map(|table| table.entries());
        let settings: Vec<_> =
            settings.map(|(key, value)| format!("{key}: {}", json!(value))).collect();
        facts.extend([
            ("name", manifest.name.clone()),
            ("version", row.version()),
            ("about", manifest.description.clone()),
            (
                "replaces",
                pack.replaces.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
            ),
            ("depends", needs(&manifest.depends)),
            ("optional", needs(&manifest.optional_depends)),
            ("settings", settings.join(", ")),
        ]);
    }
    facts.extend(registered.map(|(kind, names)| (kind, names.join(", "))));
    let facts = facts.into_iter().filter(|(_, value)| !value.is_empty());
    columns(&facts.map(|(name, value)| vec![format!("{name}:"), value]).collect::<Vec<_>>(), &[])
        .iter()
        .for_each(print);
    if !odds.is_empty() {
        print("");
        show_odds(&odds, false);
    }
    Ok(())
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
        "hall" => (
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

fn toggle(flags: &Flags, id: &PackId, enabled: bool) -> Result<()> {
    let flags = Flags { mods: None, ..flags.clone() };
    let home = flags.home()?;
    // --config may name a file that this very command creates.
    let before = if home.config().exists() {
        flags.context()?
    } else {
        Flags { config: None, ..flags.clone() }.context()?
    };
    row(&before, id)?;
    config::set_pack_enabled(&home, id, enabled)?;
    print(format!(
        "The pack \"{id}\" is {} in {}",
        if enabled { "enabled" } else { "disabled" },
        home.config().display()
    ));

    let was_on: Vec<PackId> =
        rows(&before).into_iter().filter(|row| row.off.is_none()).map(|row| row.id).collect();
    for row in rows(&flags.context()?) {
        let surprising = if row.id == *id { enabled } else { was_on.contains(&row.id) };
        if let Some(why) = row.off.filter(|_| surprising) {
            warn(format!("\"{}\" is off: {why}", row.id));
        }
    }
    Ok(())
}

fn odds_json(odds: &Odds) -> serde_json::Value {
    json!({
        "id": odds.id,
        "kind": if odds.is_puzzle { "puzzle" } else { "encounter" },
        "weight": odds.weight,
        "chance": odds.chance,
        "depends_on_player": odds.depends,
        "once": odds.once,
    })
}

fn show_odds(all: &[Odds], as_json: bool) {
    if as_json {
        return print_json(&all.iter().map(odds_json).collect());
    } else if all.is_empty() {
        return print("No pack has an encounter or a puzzle, so the hall is empty.");
    }
    let percent = |chance: f64| format!("{:.2}%", 100.0 * chance);
    let mut sorted: Vec<&Odds> = all.iter().collect();
    sorted.sort_by(|a, b| a.is_puzzle.cmp(&b.is_puzzle).then(b.chance.total_cmp(&a.chance)));
    let cells = |odds: &&Odds| {
        let notes = [
            (odds.is_puzzle, "puzzle"),
            (odds.once, "once a run"),
            (odds.depends, "* depends on the player"),
        ];
        let notes: Vec<&str> =
            notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        vec![
            odds.id.to_string(),
            ((odds.weight * 1e4).round() / 1e4).to_string(),
            percent(odds.chance),
            notes.join(", "),
        ]
    };
    let header = ["ENTRY", "WEIGHT", "CHANCE", ""].map(String::from).into();
    columns(&std::iter::once(header).chain(sorted.iter().map(cells)).collect::<Vec<_>>(), &[1, 2])
        .iter()
        .for_each(print);
    let puzzles = all.iter().filter(|odds| odds.is_puzzle).fold(0.0, |sum, odds| sum + odds.chance);
    print(format!("These puzzles together: {} of steps.", percent(puzzles)));
    if all.iter().any(|odds| odds.depends) {
        print("* As for a player of middling stats and no items, halfway down the hall.");
    }
}
