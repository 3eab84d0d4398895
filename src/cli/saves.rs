//! `shelby saves`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use serde_json::json;

use super::{Flags, Verdict, print, print_json, report};
use crate::app::backups::{self, Restored};
use crate::app::view::SavedGame;
use crate::fronts::terminal::tables;
use crate::model::limits;
use crate::model::shell::command;
use crate::store::home::Home;
use crate::store::saves::{self, Listed};
use crate::store::{atomic, text};

/// List, delete, back up or restore saved games
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby saves\n  shelby saves delete \"before the dragon\"\n  shelby saves back-up mine.zip"
)]
pub struct Saves {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// List them, newest first
    #[command(after_help = "Example:\n  shelby saves list --json")]
    List,
    /// Delete one
    #[command(after_help = "Example:\n  shelby saves delete autosave-1")]
    Delete {
        #[arg(value_name = "NAME")]
        save: String,
    },
    /// Write all saves, profiles and top tens as one zip, which an export's Restore takes too
    #[command(alias = "backup", after_help = "Example:\n  shelby saves back-up mine.zip")]
    BackUp {
        #[arg(value_name = "FILE.zip", default_value = "shelby-backup.zip")]
        file: PathBuf,
    },
    /// Add the games of a backup, or one save's file, to those that you have
    #[command(after_help = "Example:\n  shelby saves restore ~/Downloads/klotski-backup.zip")]
    Restore { file: PathBuf },
}

impl Saves {
    pub fn run(self, flags: &Flags) -> Verdict {
        let home = flags.home()?;
        match self.action.unwrap_or(Action::List) {
            Action::List => list(flags, &home)?,
            Action::Delete { save } => {
                saves::delete(&home, &save)?;
                report(flags, json!({ "deleted": save }), format!("Deleted \"{save}\"."));
            }
            Action::BackUp { file } => {
                let (zip, path) = (backups::back_up(&home)?, file.display().to_string());
                // An earlier backup may hold games that this home has since lost.
                ensure!(!file.exists(), "{path} is there already; give the backup another name");
                atomic::write(&file, &zip)?;
                let words = format!("Wrote {path}. Restore takes it, in an export's Settings.");
                report(flags, json!({ "path": path }), words);
            }
            Action::Restore { file } => return restore(flags, &home, &file),
        }
        Ok(true)
    }
}

fn list(flags: &Flags, home: &Home) -> Result<()> {
    let listed = saves::list(home)?;
    if flags.json {
        let describe = |save: &Listed| {
            let (about, error) = (save.about.as_ref().ok(), save.about.as_ref().err());
            json!({ "name": save.name, "autosave": save.autosave, "about": about, "error": error })
        };
        print_json(&listed.iter().map(describe).collect());
    } else if listed.is_empty() {
        print("There are no saved games. /save NAME makes one, at any prompt.");
    } else {
        tables::saves(&Vec::from_iter(listed.into_iter().map(SavedGame::from)))
            .iter()
            .for_each(print);
    }
    Ok(())
}

fn restore(flags: &Flags, home: &Home, file: &Path) -> Verdict {
    // Safari unzips what it downloads.
    let bytes = match file.is_dir() {
        true => backups::back_up(&Home::at(file))?,
        false => text::read_bytes(file, limits::SAVE_BYTES)?,
    };
    let (engine, name) = (flags.context()?.engine, file.display().to_string());
    let restored = backups::restore(home, &engine, &name, bytes, &|_| backups::Belongs::Here)?;
    let Restored { saves, known, damaged, .. } = &restored;
    let hint = saves.last().map(|save| command(["load".into(), save.clone()]));
    let hint = hint.map(|load| format!("\nPlay the latest with: {load}")).unwrap_or_default();
    let json = json!({ "saves": saves, "known": known, "damaged": damaged });
    report(flags, json, restored.words() + &hint);
    Ok(damaged.is_empty())
}
