//! The packs that have brought the program down, and are left out until they change or are let back.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::atomic::Lock;
use super::home::Home;
use super::versioned;
use crate::model::digest::Digest;
use crate::model::id::PackId;

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stopped {
    /// The pack's fingerprint when it was stopped.
    pub fingerprint: Digest,
    /// What it did, such as "crashed the game".
    pub why: String,
}

#[derive(Serialize, Deserialize)]
struct StoppedFile {
    format: u32,
    packs: BTreeMap<PackId, Stopped>,
}

/// A file that can't be read counts as empty: at worst, a pack stops the game once more.
pub fn all(home: &Home) -> BTreeMap<PackId, Stopped> {
    versioned::read::<StoppedFile>(&home.stopped(), FORMAT)
        .map(|file| file.packs)
        .unwrap_or_default()
}

/// Marks a pack, or with `None` lets it back.
pub fn set(home: &Home, pack: &PackId, stopped: Option<Stopped>) -> Result<()> {
    if all(home).get(pack) == stopped.as_ref() {
        return Ok(());
    }
    let _lock = Lock::take(&home.lock_file())?;
    let mut packs = all(home);
    packs.remove(pack);
    packs.extend(stopped.map(|stopped| (pack.clone(), stopped)));
    versioned::write(&home.stopped(), FORMAT, &StoppedFile { format: FORMAT, packs })
}
