//! `shelby saves`.

use clap::{Args, Subcommand};
use serde_json::json;

use super::{Flags, Verdict, print, print_json};
use crate::app::view::SavedGame;
use crate::fronts::terminal::tables;
use crate::store::saves::{self, Listed};

/// List or delete saved games
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby saves\n  shelby saves delete \"before the dragon\"")]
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
}

impl Saves {
    pub fn run(self, flags: &Flags) -> Verdict {
        let home = flags.home()?;
        if let Some(Action::Delete { save }) = self.action {
            saves::delete(&home, &save)?;
            if flags.json {
                print_json(&json!({ "deleted": save }));
            } else {
                print(format!("Deleted \"{save}\"."));
            }
            return Ok(true);
        }
        let listed = saves::list(&home)?;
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
        Ok(true)
    }
}
