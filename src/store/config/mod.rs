//! The config file: loading it, showing it, starting one, and changing a key in place.

mod edit;
mod keys;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

pub use edit::{set, set_pack_enabled};

use super::home::Home;
use super::yaml::{self, Node};
use super::{atomic, text};
use crate::model::config::Config;
use crate::model::limits;

const TEMPLATE: &str = include_str!("template.yaml");

#[derive(Clone, Debug)]
pub struct LoadedConfig {
    pub config: Config,
    /// What the file was read as, if it isn't Unicode.
    pub guess: Option<String>,
    path: PathBuf,
    root: Node,
}

impl LoadedConfig {
    /// `file:line` of a key such as `["weights", "core:x"]`, or of as much of it as is there.
    pub fn locate(&self, keys: &[&str]) -> String {
        let mut node = &self.root;
        let entries = keys.iter().map_while(|key| node.entry(key).inspect(|e| node = &e.value));
        match entries.last() {
            Some(entry) => format!("{}:{}", self.path.display(), entry.line),
            None => self.path.display().to_string(),
        }
    }
}

pub fn load(home: &Home) -> Result<LoadedConfig> {
    let path = home.config();
    let read = text::if_present(text::read(path, limits::FILE_BYTES))?;
    let guess = read.as_ref().and_then(|read| Some(read.guess.as_ref()?.at(path.display())));
    let root = match read {
        Some(read) => yaml::load(&read.text),
        None if home.config_named() => bail!(
            "there is no config file {}; check the path, or make one with \"shelby config init\"",
            path.display()
        ),
        None => Ok(Node::null()),
    };
    root.and_then(|root| {
        Ok(LoadedConfig { config: keys::read(&root)?, guess, path: path.into(), root })
    })
    .map_err(|problem| anyhow!(problem.at(path.display())))
}

/// Every setting, as YAML that loads back to the same.
pub fn show(config: &Config) -> String {
    // An empty table has no shape of its own, and a reader would take this one for a list.
    yaml::show(config).replace("\n    settings: []\n", "\n    settings: {}\n")
}

/// Writes a config that explains itself and changes nothing.
pub fn init(home: &Home) -> Result<()> {
    let path = home.config();
    if path.exists() {
        bail!("{} is already there; edit it, or delete it to start afresh", path.display());
    }
    atomic::write(path, TEMPLATE.as_bytes())
}
