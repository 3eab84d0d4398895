//! A pack made in memory, for unit tests.

use super::files::Files;
use super::host::classic_pack;
use super::manifest::Manifest;
use super::pack::{Origin, Pack};
use crate::model::id::PackId;

impl Pack {
    /// A pack with no manifest, whose only file is `script`.
    pub fn inline(id: &str, script: &str) -> Self {
        Self {
            origin: Origin::Disk(id.into()),
            files: Files::inline("init.lua", script),
            manifest: Manifest::implied(&PackId::parse(id).unwrap()),
            id: PackId::parse(id).unwrap(),
            ..classic_pack()
        }
    }
}
