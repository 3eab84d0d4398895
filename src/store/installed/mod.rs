//! The packs that `mods install` has put in a mods folder, and changing them so that a crash leaves
//! the old pack or the new one.

mod receipt;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::receipt::{Receipt, checksum};
use super::atomic::{self, Lock};
use super::home::Home;
use crate::model::id::PackId;

/// The folder for work in progress. It is inside the mods folder, since a rename can't cross disks,
/// and hidden, so that the game doesn't load it.
const WORK: &str = ".shelby-work";
/// The folders in [`WORK`] for a pack that is being tried, replaced or deleted.
const NEW: &str = "new";
const OLD: &str = "old";
const GONE: &str = "gone";

/// A mods folder that no other command is changing.
pub struct ModsFolder {
    pub path: PathBuf,
    _lock: Lock,
}

impl ModsFolder {
    pub fn lock(home: &Home, path: &Path) -> Result<Self> {
        let folder = Self { path: path.into(), _lock: Lock::take(&home.mods_lock_file())? };
        folder.tidy().with_context(|| format!("can't clear {}", path.join(WORK).display()))?;
        Ok(folder)
    }

    pub fn place_of(&self, id: &PackId) -> PathBuf {
        self.path.join(id.as_str())
    }

    /// The ids of the packs that have been installed here.
    pub fn installed(&self) -> Vec<PackId> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let ids = entries.filter_map(|entry| PackId::parse(entry.file_name().to_str()?).ok());
        ids.filter(|id| !matches!(self.receipt(id), Ok(None))).collect()
    }

    /// `None` if the pack's folder is missing, or was not made by `mods install`.
    pub fn receipt(&self, id: &PackId) -> Result<Option<Receipt>> {
        Ok(Receipt::read(&self.place_of(id))?.filter(|receipt| receipt.id == *id))
    }

    /// Writes a pack where the game won't find it, and gives the folder of packs that it is in.
    pub fn stage(&self, receipt: &Receipt, files: &BTreeMap<String, Vec<u8>>) -> Result<PathBuf> {
        let root = self.aside(NEW, &receipt.id);
        let write = |(path, bytes): (&String, &Vec<u8>)| {
            let path = root.join(path);
            fs::create_dir_all(path.parent().unwrap_or(&root))?;
            let mut file = File::create_new(path)?;
            file.write_all(bytes).and_then(|()| atomic::sync(&file))
        };
        let written = self.tidy().and_then(|()| files.iter().try_for_each(write));
        written.with_context(|| format!("can't write in {}", self.path.display()))?;
        receipt.write(&root)?;
        Ok(self.path.join(WORK).join(NEW))
    }

    /// Puts the staged pack in its place.
    pub fn commit(&self, id: &PackId) -> Result<()> {
        let (new, place) = (self.aside(NEW, id), self.place_of(id));
        let moved = if !place.exists() {
            fs::rename(&new, &place)
        } else {
            // Where two folders can't trade places at once, `tidy` undoes a half-made change.
            exchange(&new, &place)
                .or_else(|_| self.set_aside(OLD, id).and_then(|()| fs::rename(&new, &place)))
        };
        moved.with_context(|| format!("can't write {}", place.display()))?;
        atomic::sync_folder(&self.path);
        Ok(())
    }

    pub fn remove(&self, id: &PackId) -> Result<()> {
        let place = self.place_of(id);
        self.set_aside(GONE, id).with_context(|| format!("can't remove {}", place.display()))
    }

    fn aside(&self, why: &str, id: &PackId) -> PathBuf {
        self.path.join(WORK).join(why).join(id.as_str())
    }

    fn set_aside(&self, why: &str, id: &PackId) -> io::Result<()> {
        fs::create_dir_all(self.path.join(WORK).join(why))?;
        fs::rename(self.place_of(id), self.aside(why, id))
    }

    /// Puts back a pack whose replacement never arrived, and deletes all else that is set aside.
    fn tidy(&self) -> io::Result<()> {
        let work = self.path.join(WORK);
        for old in fs::read_dir(work.join(OLD)).into_iter().flatten().flatten() {
            let place = self.path.join(old.file_name());
            if !place.exists() {
                fs::rename(old.path(), place)?;
            }
        }
        if work.exists() { fs::remove_dir_all(work) } else { Ok(()) }
    }
}

impl Drop for ModsFolder {
    fn drop(&mut self) {
        // The next command tries again, and reports it.
        let _ = self.tidy();
    }
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
fn exchange(one: &Path, other: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
