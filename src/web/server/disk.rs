//! How much each visitor has on disk. A request may pass a limit, and the next is then refused.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use walkdir::WalkDir;

use super::refusal::Refusal;
use super::visitor::Visitor;

/// Even an empty file or folder takes about this much.
const BLOCK: u64 = 4096;

pub struct Disk {
    folder: PathBuf,
    most: (u64, u64),
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    by_folder: HashMap<String, u64>,
    total: u64,
}

fn size(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten().filter_map(|it| it.metadata().ok());
    entries.map(|entry| entry.len().max(1).next_multiple_of(BLOCK)).sum()
}

impl Used {
    fn set(&mut self, folder: String, bytes: u64) {
        self.total += bytes;
        self.total -= self.by_folder.insert(folder, bytes).unwrap_or(0);
    }
}

impl Disk {
    pub fn measure(folder: PathBuf, most: (u64, u64)) -> Self {
        let mut used = Used::default();
        for entry in std::fs::read_dir(&folder).into_iter().flatten().flatten() {
            used.set(entry.file_name().to_string_lossy().into(), size(&entry.path()));
        }
        Self { folder, most, used: Mutex::new(used) }
    }

    /// A visitor who has a folder may always read, and delete a save to make room.
    pub fn admit(&self, visitor: &Visitor, writes: bool) -> Result<(), Refusal> {
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        match used.by_folder.get(visitor.folder()) {
            Some(_) if !writes => Ok(()),
            Some(own) if *own >= self.most.0 => Err(Refusal::OwnDiskFull),
            _ if used.total >= self.most.1 => Err(Refusal::DiskFull),
            _ => Ok(()),
        }
    }

    pub async fn remeasure(&self, visitor: &Visitor) {
        let folder = self.folder.join(visitor.folder());
        if let Ok(bytes @ 1..) = tokio::task::spawn_blocking(move || size(&folder)).await {
            let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
            used.set(visitor.folder().into(), bytes);
        }
    }
}
