//! `shelby mods language`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;

use super::{Flags, print, print_json};
use crate::lab::shorten;
use crate::model::language::{ENGLISH, Tag};
use crate::packs::{Origin, catalogue_path, shipped_catalogue};
use crate::store::atomic;

/// Write all the host's words into a pack, to translate or reword
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby mods language pl latarnia\n  shelby mods language es")]
pub struct Language {
    /// The language's code, such as pl or pt-BR
    code: Tag,
    /// A pack that is a folder, by its id or its path
    #[arg(default_value = ".")]
    pack: PathBuf,
}

impl Language {
    pub fn run(self, flags: &Flags) -> Result<()> {
        let (Self { code, pack }, subjects) = (&self, flags.subjects(Some(&self.pack))?);
        let [subject] = &subjects[..] else {
            bail!("{} is not one pack; name the pack that is to have the words", pack.display());
        };
        let pack = subject.pack().map_err(anyhow::Error::msg)?;
        let path = match &pack.origin {
            Origin::Disk(folder) if folder.is_dir() => folder.join(catalogue_path(code)),
            _ => bail!(
                "only a folder can hold words; put the files of \"{0}\" in a folder called {0}",
                pack.id
            ),
        };
        if path.exists() {
            bail!("{} already exists; move it away to start again", shorten(&path));
        }
        let shipped = shipped_catalogue(code);
        atomic::write(&path, shipped.as_deref().unwrap_or(ENGLISH.as_bytes()))?;
        if flags.json {
            print_json(&json!({ "id": pack.id, "path": path.display().to_string() }));
            return Ok(());
        }
        print(match shipped {
            Some(_) => format!("Wrote {}. Keep only the messages that you reword.", shorten(&path)),
            None => format!("Wrote {}. Translate what follows each \"=\".", shorten(&path)),
        });
        if pack.manifest.language.clone().unwrap_or_default() != *code {
            print(format!("To use it, put \"language: {code}\" in the game file or pack.yaml."));
        }
        Ok(())
    }
}
