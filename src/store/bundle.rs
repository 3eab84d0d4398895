//! The scripts, packs and config that an export's engine is given. Only an engine built from the same
//! source reads a bundle, so its format may change freely.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::shipped::File;
use crate::model::config::Config;
use crate::model::id::PackId;
use crate::model::save::PackStamp;

#[derive(Default, Serialize, Deserialize)]
pub struct Bundle<'a> {
    /// The one game and variant that are offered, if not all.
    pub game: Option<String>,
    pub variant: Option<String>,
    /// The packs that declare the games on offer.
    pub makers: Vec<PackId>,
    pub config: Config,
    /// Each pack's stamp, taken before the files that play never reads were left out.
    pub stamps: BTreeMap<PackId, PackStamp>,
    /// The host's scripts and the packs, as if they had shipped with the engine.
    #[serde(borrow)]
    pub files: Vec<File<'a>>,
}

impl<'a> Bundle<'a> {
    #[cfg(target_family = "wasm")]
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        Ok(rmp_serde::from_slice(bytes)?)
    }

    pub fn write(&self) -> Result<Vec<u8>> {
        Ok(rmp_serde::to_vec_named(self)?)
    }
}
