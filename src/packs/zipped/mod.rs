//! A pack in a zip, which loads without being unpacked.

mod archive;
mod layout;
mod names;

use std::path::Path;

use semver::Version;

pub use self::archive::{Entry, is_zip_data, write};
pub use self::names::{check_name, check_portable};
use super::files::{Files, Item, has_ending, is_manifest};
use super::finding::{Found, Place};
use super::pack::Origin;
use crate::model::limits;
use crate::store::text;

pub fn is_zip(name: &str) -> bool {
    has_ending(name, ".zip")
}

/// The pack in the zip at `path`.
fn open(path: &Path) -> Result<Found, String> {
    let bytes = text::read_bytes(path, limits::ZIP_BYTES).map_err(|error| format!("{error:#}"))?;
    read(path, bytes)
}

/// The pack in a zip that has been read from `path`, or goes by that name.
pub fn read(path: &Path, bytes: Vec<u8>) -> Result<Found, String> {
    let entries = archive::entries(bytes)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let paths: Vec<&str> = entries.iter().map(|(path, _)| path.as_str()).collect();
    let (root, name) = layout::root_and_name(&paths, &stem)?;
    let inside = |(path, entry): (String, Entry)| Some((path.strip_prefix(&root)?.into(), entry));
    let files = Files::zipped(entries.into_iter().filter_map(inside));

    let manifests: Vec<_> = files.iter().filter(|file| is_manifest(&file.path)).collect();
    let manifest = match manifests[..] {
        [] => None,
        [one] => {
            let at = format!("{}/{root}{}", path.display(), one.path);
            Some(one.text(limits::FILE_BYTES).map(|text| (at, text)))
        }
        [one, other, ..] => {
            Some(Err(format!("it has both {} and {}; keep one", one.path, other.path)))
        }
    };
    Ok(Found::new(&name, Place::Zip(path.into(), files), manifest))
}

/// The pack in a zip that lies in a folder of packs, unless it has been unpacked there as well.
pub fn in_folder_of_packs(item: &Item, notes: &mut Vec<String>) -> Option<Found> {
    let found = open(&item.path);
    // Without a manifest, `cave-main.zip` is `cave` and the folder is `cave-main`, so the ids can't
    // show that they are one pack.
    let unpacked = item.path.with_extension("");
    let is_unpacked =
        unpacked.is_dir() && found.as_ref().map_or(true, |found| !found.has_zipped_manifest());
    let note = |why| notes.push(format!("{} is passed over: {why}", item.path.display()));
    if is_unpacked { None } else { found.map_err(note).ok() }
}

/// Of two packs with one id in one folder, the greater loads.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    BrokenZip,
    Zip(Version),
    FolderOrFile,
}

impl Found {
    /// The folder, file or zip at `path` as a pack. A zip that can't be read is a broken one.
    pub(super) fn at(path: &Path) -> Self {
        if path.is_dir() {
            return Self::folder(path);
        } else if !is_zip(&path.to_string_lossy()) {
            return Self::file(path);
        }
        open(path).unwrap_or_else(|why| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            Self::new(&name, Place::Zip(path.into(), Files::default()), Some(Err(why)))
        })
    }

    fn has_zipped_manifest(&self) -> bool {
        matches!(&self.place, Place::Zip(_, files) if files.iter().any(|f| is_manifest(&f.path)))
    }

    pub(super) fn precedence(&self) -> Precedence {
        match (&self.place, &self.manifest) {
            (Place::Zip(..), Ok(manifest)) => Precedence::Zip(manifest.version.clone()),
            (Place::Zip(..), Err(_)) => Precedence::BrokenZip,
            _ => Precedence::FolderOrFile,
        }
    }
}

impl Origin {
    pub fn is_zip(&self) -> bool {
        matches!(self, Self::Disk(path) if is_zip(&path.to_string_lossy()) && path.is_file())
    }
}
