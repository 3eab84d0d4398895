//! Games written down input by input, so that they can be played again and compared.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::config::Config;
use super::digest::Digest;
use super::id::PackId;
use super::save::Save;

pub const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub format: u32,
    pub config: Config,
    /// The packs that were on, each with a fingerprint of its files.
    pub packs: BTreeMap<PackId, Digest>,
    /// Every game of the sitting.
    pub games: Vec<RecordedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedGame {
    /// The game before its first turn, which may be one that was loaded.
    pub start: Save,
    /// The packs that this game was loaded with, if they differ from the sitting's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packs: Option<BTreeMap<PackId, Digest>>,
    /// The packs were edited later in the sitting, so the files that this game was played on may be
    /// gone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub before_edit: bool,
    /// The first turn is the opening, and has no input.
    pub turns: Vec<RecordedTurn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedTurn {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// A digest of what packs said in this turn, the state after it and the next prompt.
    pub result: Digest,
    /// The clock stopped a script in this turn, which another machine may not repeat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub watchdog: bool,
}
