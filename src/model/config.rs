//! The player's settings, once they have been read and checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::data::Data;
use super::id::{Id, PackId};
use super::weight::Weight;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Config {
    /// A pack that is not named here is on.
    pub packs: BTreeMap<PackId, PackConfig>,
    /// Weights that replace entries' own.
    pub weights: BTreeMap<Id, Weight>,
    pub hall: HallConfig,
    pub audio: Audio,
    pub display: Display,
    pub text_speed: TextSpeed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackConfig {
    pub enabled: bool,
    pub weight_scale: Weight,
    /// A table, laid over the manifest's defaults.
    pub settings: Data,
}

impl Default for PackConfig {
    fn default() -> Self {
        Self { enabled: true, weight_scale: Weight::ONE, settings: Data::empty() }
    }
}

/// The lowest and highest of a roll, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range(pub i64, pub i64);

/// What the player lays over the classic hall's declaration.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HallConfig {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_weight: Option<Weight>,
    /// The range that each stat starts in, in whole numbers, by the stat's key.
    #[serde(flatten)]
    pub start: BTreeMap<String, Range>,
}

/// Volumes from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Audio {
    pub music: u8,
    pub effects: u8,
}

impl Default for Audio {
    fn default() -> Self {
        Self { music: 30, effects: 70 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Display {
    #[default]
    Auto,
    Line,
    Full,
    Spoken,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSpeed {
    Instant,
    #[default]
    Normal,
    Slow,
}

impl Config {
    /// The weight given to `entry`, in whatever letter case.
    pub fn weight(&self, entry: &Id) -> Option<Weight> {
        let other_case =
            || self.weights.iter().find(|(id, _)| id.matches(entry)).map(|(_, weight)| weight);
        self.weights.get(entry).or_else(other_case).copied()
    }
}
