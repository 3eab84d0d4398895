//! What a browser was last shown of each game. Losing it loses no play: that is in the autosave.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::atomic::{self, Lock};
use super::file_name;
use super::home::Home;

/// How long to wait for the game's previous process to end.
const PATIENCE: Duration = Duration::from_secs(10);

/// Only one process at a time has the file of one visitor's game.
pub struct TranscriptFile {
    path: PathBuf,
    _lock: Lock,
}

fn path_of(home: &Home, game: &str, ending: &str) -> PathBuf {
    home.folder().join("transcripts").join(format!("{}.{ending}", file_name::encode(game)))
}

impl TranscriptFile {
    pub fn exists(home: &Home, game: &str) -> bool {
        path_of(home, game, "json").exists()
    }

    pub fn hold(home: &Home, game: &str) -> Result<Self> {
        let lock = Lock::within(&path_of(home, game, "lock"), PATIENCE)?;
        let _lock = lock.context("another server has this game open")?;
        Ok(Self { path: path_of(home, game, "json"), _lock })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&fs::read(&self.path).ok()?).ok()
    }

    /// Does not sync the file, since that would double the time that each turn waits for the disk.
    pub fn write(&self, shown: &impl Serialize) -> Result<()> {
        atomic::write_unsynced(&self.path, &serde_json::to_vec(shown)?)
    }
}
