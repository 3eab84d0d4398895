//! What an installed pack was, and where it came from. It lies in the pack's own folder, so that
//! the two always change together.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::model::id::PackId;
use crate::model::limits;
use crate::store::{text, versioned};

const FILE: &str = ".installed.yaml";
const FORMAT: u32 = 1;
/// What merely looking at a folder may leave in it. Any other new file is somebody's work.
const FROM_BROWSING: [&str; 4] = [".DS_Store", "Thumbs.db", "desktop.ini", ".directory"];

#[derive(Debug, Serialize, Deserialize)]
pub struct Receipt {
    format: u32,
    pub id: PackId,
    pub version: String,
    /// A URL, or a full path.
    pub source: String,
    /// The SHA-256 of each file, by its path.
    pub files: BTreeMap<String, String>,
}

pub fn checksum(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Receipt {
    pub fn new(
        id: PackId,
        version: String,
        source: String,
        files: &BTreeMap<String, Vec<u8>>,
    ) -> Self {
        // Some disks give a name back with its accents composed differently.
        let files = files.iter().map(|(path, bytes)| (path.nfc().collect(), checksum(bytes)));
        Self { format: FORMAT, id, version, source, files: files.collect() }
    }

    /// `None` for a folder that `mods install` did not make. It never makes a link.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        if folder.is_symlink() || !folder.is_dir() {
            return Ok(None);
        }
        let unknown = || {
            format!("can't tell whether {} is edited, so it is yours to delete", folder.display())
        };
        text::if_present(versioned::read(&folder.join(FILE), FORMAT)).with_context(unknown)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        versioned::write(&folder.join(FILE), FORMAT, self)
    }

    /// Each file of `folder` that is not as it was installed, as "init.lua is changed".
    pub fn edits(&self, folder: &Path) -> Result<Vec<String>> {
        let (mut unseen, mut edits) = (self.files.clone(), Vec::new());
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let entry = entry.with_context(|| format!("can't read {}", folder.display()))?;
            let parts = entry.path().strip_prefix(folder)?.iter().map(|p| p.to_string_lossy());
            let path: String = parts.collect::<Vec<_>>().join("/").nfc().collect();
            let name = entry.file_name().to_string_lossy();
            // On a disk without attributes, macOS keeps them in a `._` file beside each.
            let is_incidental = FROM_BROWSING.contains(&&*name) || name.starts_with("._");
            if entry.file_type().is_dir() || path == FILE || is_incidental {
                continue;
            }
            let now = || text::read_bytes(entry.path(), limits::UNPACKED_BYTES);
            match unseen.remove(&path) {
                None => edits.push(format!("{path} is new")),
                Some(then) if entry.path_is_symlink() || checksum(&now()?) != then => {
                    edits.push(format!("{path} is changed"));
                }
                Some(_) => {}
            }
        }
        edits.extend(unseen.keys().map(|path| format!("{path} is gone")));
        Ok(edits)
    }
}
