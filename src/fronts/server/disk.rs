//! How much each visitor has on disk. A request may pass a limit, and the next is then refused.
//!
//! The total counts each folder with some spare room. When the total reaches its limit, newcomers
//! are refused and players go on in their spare room, so no game depends on what others store.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::task::spawn_blocking;
use walkdir::WalkDir;

use super::refusal::Refusal;
use super::visitor::{Standing, Visitor};
use super::warning::warn;
use crate::app::Ask;

/// Even an empty file or folder takes about this much.
const BLOCK: u64 = 4096;
/// A folder's spare room: enough for the autosave and the transcript of a board game of 600 moves.
const SPARE_BYTES: u64 = 256 * 1024;
/// How far a longer game may go past its spare room. Without a bound, a crowd could fill the disk.
const OVERRUN_BYTES: u64 = 1024 * 1024;
/// After measuring all folders, the server rests this many times as long before it does so again.
const REST: u32 = 3;

pub struct Disk {
    folder: PathBuf,
    most_for_one: u64,
    most_for_all: u64,
    used: Mutex<Used>,
    /// When all folders were last measured, from start to end.
    last_scan: tokio::sync::Mutex<(Instant, Instant)>,
}

#[derive(Clone, Copy)]
struct Share {
    bytes: u64,
    /// What the total counts for this folder: its bytes and its spare room.
    reserved: u64,
}

#[derive(Default)]
struct Used {
    by_folder: HashMap<String, Share>,
    total: u64,
}

fn size(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).max_open(1).into_iter().flatten();
    let sizes = entries.filter_map(|entry| Some(entry.metadata().ok()?.len()));
    sizes.map(|bytes| bytes.max(1).next_multiple_of(BLOCK)).sum()
}

fn sizes(folder: &Path) -> HashMap<String, u64> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| (entry.file_name().to_string_lossy().into(), size(&entry.path()))).collect()
}

impl Used {
    /// Records a folder's size. Its reservation can grow only while the total is under `most`.
    fn set(&mut self, folder: &str, bytes: u64, most: u64) {
        let former = self.by_folder.remove(folder).map(|share| share.reserved);
        let ceiling = former.filter(|_| self.total >= most).unwrap_or(u64::MAX);
        self.total -= former.unwrap_or(0);
        if bytes > 0 {
            let reserved = (bytes + SPARE_BYTES).min(ceiling);
            self.by_folder.insert(folder.into(), Share { bytes, reserved });
            self.total += reserved;
        }
    }
}

impl Disk {
    pub fn new(folder: PathBuf, (most_for_one, most_for_all): (u64, u64)) -> Self {
        let now = Instant::now();
        Self {
            folder,
            most_for_one,
            most_for_all,
            used: Mutex::default(),
            last_scan: (now, now).into(),
        }
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn standing(&self, visitor: &Visitor) -> Standing {
        let has_folder = self.folder.join(visitor.folder()).is_dir();
        if has_folder { Standing::Player } else { Standing::Newcomer }
    }

    fn check(&self, visitor: &Visitor, ask: &Ask) -> Result<(), Refusal> {
        let used = self.used();
        let is_start = matches!(ask, Ask::Start { .. });
        match used.by_folder.get(visitor.folder()) {
            Some(own) if own.bytes >= self.most_for_one => Err(Refusal::OwnDiskFull),
            _ if used.total < self.most_for_all => Ok(()),
            Some(own) if own.bytes >= own.reserved + OVERRUN_BYTES => Err(Refusal::OwnDiskFull),
            // A game is begun only if there is room to finish it.
            Some(own) if !is_start || own.bytes + SPARE_BYTES / 2 <= own.reserved => Ok(()),
            _ => Err(Refusal::DiskFull),
        }
    }

    /// Refuses a request that writes, if a fresh measurement finds no room for it. Reading, and
    /// deleting a save, are always allowed.
    pub async fn admit(&self, visitor: &Visitor, ask: &Ask) -> Result<(), Refusal> {
        if !ask.writes() || self.check(visitor, ask).is_ok() {
            return Ok(());
        }
        self.measure_all().await;
        self.check(visitor, ask).inspect_err(|refusal| {
            if matches!(refusal, Refusal::DiskFull) {
                let folder = self.folder.display();
                warn(format!(
                    "newcomers are refused: delete old folders from {folder}, or raise --total-mb"
                ));
            }
        })
    }

    pub async fn measure(&self, visitor: &Visitor) {
        let folder = self.folder.join(visitor.folder());
        if let Ok(bytes) = spawn_blocking(move || size(&folder)).await {
            self.used().set(visitor.folder(), bytes, self.most_for_all);
        }
    }

    /// Callers that wait together share one measurement, which begins after each of them called.
    pub async fn measure_all(&self) {
        let called = Instant::now();
        let mut last_scan = self.last_scan.lock().await;
        let (began, ended) = *last_scan;
        if began > called {
            return;
        }
        tokio::time::sleep_until((ended + (ended - began) * REST).into()).await;
        let (began, folder) = (Instant::now(), self.folder.clone());
        let Ok(sizes) = spawn_blocking(move || sizes(&folder)).await else { return };
        let mut used = self.used();
        let missed = used.by_folder.keys().filter(|folder| !sizes.contains_key(*folder));
        // A folder that was missed may have been made while the others were being measured.
        let gone: Vec<_> = missed.filter(|it| !self.folder.join(it).exists()).cloned().collect();
        for (folder, bytes) in gone.into_iter().map(|folder| (folder, 0)).chain(sizes) {
            used.set(&folder, bytes, self.most_for_all);
        }
        *last_scan = (began, Instant::now());
    }
}
