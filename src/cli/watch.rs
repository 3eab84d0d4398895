//! `shelby test --watch`: noticing that a file has changed.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(200);

/// Folders to watch, and the state of their files when the watch began.
pub struct Watch {
    folders: Vec<PathBuf>,
    before: Vec<Stamp>,
}

/// A file, its size and when it last changed.
type Stamp = (PathBuf, u64, Option<SystemTime>);

impl Watch {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self { before: snapshot(&folders), folders }
    }

    /// Polling sees editors that save by renaming, on every system and on network disks.
    pub fn wait_for_change(self) {
        while snapshot(&self.folders) == self.before {
            std::thread::sleep(INTERVAL);
        }
    }
}

fn snapshot(folders: &[PathBuf]) -> Vec<Stamp> {
    let walk = |folder: &Path| {
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
        };
        walkdir::WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(visible)
            .flatten()
    };
    let stamp = |entry: walkdir::DirEntry| {
        let metadata = entry.metadata().ok().filter(walkdir::Metadata::is_file)?;
        Some((entry.into_path(), metadata.len(), metadata.modified().ok()))
    };
    folders.iter().flat_map(|folder| walk(folder)).filter_map(stamp).collect()
}
