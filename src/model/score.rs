//! One line of a top ten.

use serde::{Deserialize, Serialize};

use super::id::PackId;

/// Which end of a score table is the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rank {
    #[default]
    High,
    Low,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub name: String,
    pub score: i64,
    /// The local day, as `2030-01-31`.
    pub date: String,
    pub seed: u64,
    /// The player picked the seed, and so may have known what was coming.
    #[serde(default)]
    pub seed_chosen: bool,
    /// The run was taken back to an earlier save.
    #[serde(default)]
    pub went_back: bool,
    pub packs: Vec<PackId>,
}
