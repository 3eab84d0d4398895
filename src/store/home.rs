//! Where the player's files live. Nothing here touches them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

const LOCAL_CONFIG: &str = "shelby.yaml";
const LOCAL_MODS: &str = "mods";

#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    config_named: bool,
    data: PathBuf,
    searches_here: bool,
    /// For a visitor to `serve`: the home whose top tens they share.
    host: Option<Box<Home>>,
}

impl Home {
    pub fn find(config_flag: Option<&Path>) -> Result<Self> {
        let home = match std::env::var_os("SHELBY_HOME").filter(|folder| !folder.is_empty()) {
            Some(folder) => Self::at(Path::new(&folder)),
            None => Self::of_platform()?,
        };
        Ok(match config_flag {
            Some(file) => Self { config: file.into(), config_named: true, ..home },
            None => home,
        })
    }

    /// A home with everything in one folder, as `SHELBY_HOME` gives.
    pub fn at(folder: &Path) -> Self {
        let config = folder.join("config.yaml");
        Self { config, config_named: false, data: folder.into(), searches_here: false, host: None }
    }

    fn of_platform() -> Result<Self> {
        let folders = choose_native_strategy()
            .context("can't find your home folder; set SHELBY_HOME to a folder for the game")?;
        let config = match Path::new(LOCAL_CONFIG) {
            local if local.exists() => local.into(),
            _ => folders.config_dir().join("shelby").join("config.yaml"),
        };
        let data = folders.data_dir().join("shelby");
        Ok(Self { config, config_named: false, data, searches_here: true, host: None })
    }

    /// The home of one browser, by the name of its folder.
    pub fn of_visitor(&self, visitor: &str) -> Self {
        Self { host: Some(self.clone().into()), ..Self::at(&self.visitors().join(visitor)) }
    }

    pub fn host(&self) -> Option<&Self> {
        self.host.as_deref()
    }

    pub fn folder(&self) -> &Path {
        &self.data
    }

    pub fn visitors(&self) -> PathBuf {
        self.data.join("visitors")
    }

    pub fn config(&self) -> &Path {
        &self.config
    }

    /// Whether `--config` chose the file, which must then be there to be loaded.
    pub(super) fn config_named(&self) -> bool {
        self.config_named
    }

    pub fn mods(&self) -> PathBuf {
        self.data.join("mods")
    }

    pub fn scores(&self) -> PathBuf {
        self.data.join("scores.yaml")
    }

    pub fn dailies(&self) -> PathBuf {
        self.data.join("dailies")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub(super) fn profiles(&self) -> PathBuf {
        self.data.join("profiles")
    }

    pub(super) fn attempts(&self) -> PathBuf {
        self.data.join("attempts")
    }

    pub(super) fn stopped(&self) -> PathBuf {
        self.data.join("stopped.yaml")
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history")
    }

    pub(super) fn last_name(&self) -> PathBuf {
        self.data.join("last_name")
    }

    pub(super) fn media_key(&self) -> PathBuf {
        self.data.join("media_key")
    }

    pub(super) fn tutorials(&self) -> PathBuf {
        self.data.join("tutorials.yaml")
    }

    /// Held while a file is read, changed and written back.
    pub(super) fn lock_file(&self) -> PathBuf {
        self.data.join(".lock")
    }

    /// Held while a pack is installed, updated or removed, which may wait for a server or a person.
    pub(super) fn mods_lock_file(&self) -> PathBuf {
        self.data.join(".mods.lock")
    }

    /// Where packs are looked for. A later folder's pack replaces an earlier one's.
    pub fn mod_folders(&self) -> Vec<PathBuf> {
        let local = self.searches_here.then(|| LOCAL_MODS.into());
        std::iter::once(self.mods()).chain(local).collect()
    }

    /// Whether there is a `./mods`, which `SHELBY_HOME` keeps from being read.
    pub fn passes_over_local_mods(&self) -> bool {
        let local = Path::new(LOCAL_MODS).canonicalize();
        !self.searches_here && local.is_ok_and(|it| self.mods().canonicalize().ok() != Some(it))
    }

    /// Where a new pack goes.
    pub fn new_mods_folder(&self) -> PathBuf {
        let local = Path::new(LOCAL_MODS);
        if self.searches_here && local.is_dir() { local.into() } else { self.mods() }
    }
}
