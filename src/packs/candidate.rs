//! A pack that has been found in a file, a folder or a zip, or is bundled, but is not opened yet.

use std::io;
use std::path::{Path, PathBuf};

use semver::Version;

use super::file_names::{id_from, is_manifest, is_zip, name_of, stem};
use super::files::{Files, Item, leads_inside, listing};
use super::manifest::Manifest;
use super::pack::Origin;
use super::zipped::{self, ZippedPack};
use super::{advice, bundled};
use crate::model::id::PackId;
use crate::model::limits;
use crate::store::text::{self, Text};

/// Of two packs with one id in one folder, the greater loads.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    BrokenZip,
    Zip(Version),
    FolderOrFile,
}

enum Container {
    Bundled(Files),
    File(PathBuf),
    Folder(PathBuf),
    Zip(PathBuf, Files),
}

/// A pack of which only the manifest has been read.
pub struct Candidate {
    pub id: PackId,
    pub manifest: Result<Manifest, String>,
    pub origin: Origin,
    /// A note of the encoding that was guessed for the manifest, if it isn't Unicode.
    pub guess: Option<String>,
    container: Container,
}

impl Candidate {
    /// `manifest` is the name and text of the pack's manifest, if it has one.
    fn new(
        name: &str,
        container: Container,
        manifest: Option<Result<(String, Text), String>>,
    ) -> Self {
        let (mut id, mut guess) = (id_from(name), None);
        let manifest = match manifest {
            Some(read) => read.and_then(|(file, read)| {
                guess = read.guess.map(|guess| guess.at(&file));
                Manifest::read(&read.text, &mut id).map_err(|problem| problem.at(file))
            }),
            None => Ok(Manifest::implied(&id)),
        };
        let origin = match &container {
            Container::Bundled(_) => Origin::Bundled,
            Container::File(path) | Container::Folder(path) | Container::Zip(path, _) => {
                Origin::Disk(path.clone())
            }
        };
        Self { id, manifest, origin, guess, container }
    }

    pub fn bundled(name: String) -> Self {
        let files = bundled::files(&name);
        let manifest = files
            .iter()
            .find(|file| is_manifest(&file.path))
            .map(|file| Ok((format!("{name}/{}", file.path), file.text(limits::FILE_BYTES)?)));
        Self::new(&name, Container::Bundled(files), manifest)
    }

    /// The folder, file or zip at `path` as a pack. A zip that can't be read is a broken pack.
    pub fn at(path: &Path) -> Self {
        if path.is_dir() {
            return Self::folder(path);
        } else if !is_zip(&path.to_string_lossy()) {
            return Self::file(path);
        }
        Self::zip(path).unwrap_or_else(|why| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            Self::new(&name, Container::Zip(path.into(), Files::default()), Some(Err(why)))
        })
    }

    pub fn file(path: &Path) -> Self {
        Self::new(stem(&name_of(path)), Container::File(path.into()), None)
    }

    /// The pack whose root is `path`, whatever it holds.
    pub fn folder(path: &Path) -> Self {
        Self::listed(&name_of(path), path, &listing(path))
    }

    /// The pack whose root is the folder `root`, which has been listed already as `items`.
    pub fn listed(name: &str, root: &Path, items: &io::Result<Vec<Item>>) -> Self {
        let manifests: Vec<_> = items.iter().flatten().filter(|i| is_manifest(&i.name)).collect();
        let manifest = match manifests[..] {
            [] => None,
            [one] if one.is_link && !leads_inside(&one.path, root) => {
                Some(Err(format!("{} leads out of the pack; copy it in", one.path.display())))
            }
            [one] => Some(match text::read(&one.path, limits::FILE_BYTES) {
                Ok(text) => Ok((one.path.display().to_string(), text)),
                Err(error) => Err(format!("{error:#}")),
            }),
            [one, other, ..] => Some(Err(two_manifests(&one.name, &other.name))),
        };
        Self::new(name, Container::Folder(root.into()), manifest)
    }

    pub fn zip(path: &Path) -> Result<Self, String> {
        let bytes = text::read_bytes(path, limits::ZIP_BYTES).map_err(|why| format!("{why:#}"))?;
        Self::zip_in_memory(path, bytes)
    }

    /// The pack in a zip's `bytes`. `path` only names the zip, and need not exist.
    pub fn zip_in_memory(path: &Path, bytes: Vec<u8>) -> Result<Self, String> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let ZippedPack { name, root, entries } = zipped::read(&stem, bytes)?;
        let files = Files::zipped(entries);
        let manifests: Vec<_> = files.iter().filter(|file| is_manifest(&file.path)).collect();
        let manifest = match manifests[..] {
            [] => None,
            [one] => {
                let at = format!("{}/{root}{}", path.display(), one.path);
                Some(one.text(limits::FILE_BYTES).map(|text| (at, text)))
            }
            [one, other, ..] => Some(Err(two_manifests(&one.path, &other.path))),
        };
        Ok(Self::new(&name, Container::Zip(path.into(), files), manifest))
    }

    pub fn has_zipped_manifest(&self) -> bool {
        let Container::Zip(_, files) = &self.container else { return false };
        files.iter().any(|file| is_manifest(&file.path))
    }

    pub fn precedence(&self) -> Precedence {
        match (&self.container, &self.manifest) {
            (Container::Zip(..), Ok(manifest)) => Precedence::Zip(manifest.version.clone()),
            (Container::Zip(..), Err(_)) => Precedence::BrokenZip,
            _ => Precedence::FolderOrFile,
        }
    }

    /// Lists the pack's files, and adds to `notes` those that are passed over.
    pub fn open(self, notes: &mut Vec<String>) -> Result<(Manifest, Files), String> {
        let manifest = self.manifest?;
        let files = match self.container {
            Container::Bundled(files) | Container::Zip(_, files) => files,
            Container::File(path) => Files::single(&path),
            Container::Folder(path) => Files::walk(&path, notes)?,
        };
        // In a pack without Lua, a stray sheet can't be a script's data, so it may be misnamed.
        if !files.has_lua() {
            let at_the_top = files.iter().filter(|file| !file.path.contains('/'));
            let others = at_the_top.filter(|file| !is_manifest(&file.path));
            notes.extend(others.filter_map(|file| advice::on_path(file.disk_path()?)));
        }
        Ok((manifest, files))
    }
}

fn two_manifests(one: &str, other: &str) -> String {
    format!("it has both {one} and {other}; keep one")
}
