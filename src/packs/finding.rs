//! Telling which things in a folder are packs, and what each is called.

use std::io;
use std::path::{Path, PathBuf};

use super::bundled;
use super::content::{self, advice, is_content};
use super::files::{self, Files, Item, LIBRARY, TEST_FOLDERS, is_lua, is_manifest, listing};
use super::manifest::Manifest;
use super::pack::Origin;
use super::zipped::{self, is_zip};
use crate::model::id::PackId;
use crate::model::limits;
use crate::store::text::{self, Text};

/// How many folders an unzipped download may be wrapped in.
const WRAPPERS: usize = 2;
/// How many folders are opened to see whether a folder without a manifest holds a script.
const MOST_SEARCHED: usize = 200;

pub(super) enum Place {
    Bundled(Files),
    File(PathBuf),
    Folder(PathBuf),
    Zip(PathBuf, Files),
}

/// A pack of which only the manifest has been read.
pub struct Found {
    pub id: PackId,
    pub manifest: Result<Manifest, String>,
    pub origin: Origin,
    /// What the manifest was read as, if it isn't Unicode.
    pub guess: Option<String>,
    pub(super) place: Place,
}

impl Found {
    /// `manifest` is the name and text of the pack's manifest, if it has one.
    pub(super) fn new(
        name: &str,
        place: Place,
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
        let origin = match &place {
            Place::Bundled(_) => Origin::Bundled,
            Place::File(path) | Place::Folder(path) | Place::Zip(path, _) => {
                Origin::Disk(path.clone())
            }
        };
        Self { id, manifest, origin, guess, place }
    }

    pub fn file(path: &Path) -> Self {
        Self::new(stem(&name_of(path)), Place::File(path.into()), None)
    }

    /// The pack whose root is `path`, whatever it holds.
    pub fn folder(path: &Path) -> Self {
        Self::listed(&name_of(path), path, &listing(path))
    }

    fn listed(name: &str, root: &Path, items: &io::Result<Vec<Item>>) -> Self {
        let manifests: Vec<_> = items.iter().flatten().filter(|i| is_manifest(&i.name)).collect();
        let manifest = match manifests[..] {
            [] => None,
            [one] if one.is_link && !files::leads_inside(&one.path, root) => {
                Some(Err(format!("{} leads out of the pack; copy it in", one.path.display())))
            }
            [one] => Some(match text::read(&one.path, limits::FILE_BYTES) {
                Ok(text) => Ok((one.path.display().to_string(), text)),
                Err(error) => Err(format!("{error:#}")),
            }),
            [one, other, ..] => {
                Some(Err(format!("it has both {} and {}; keep one", one.name, other.name)))
            }
        };
        Self::new(name, Place::Folder(root.into()), manifest)
    }

    pub fn open(self, notes: &mut Vec<String>) -> Result<(Manifest, Files), String> {
        let manifest = self.manifest?;
        let files = match self.place {
            Place::Bundled(files) | Place::Zip(_, files) => files,
            Place::File(path) => Files::single(&path),
            Place::Folder(path) => Files::walk(&path, notes)?,
        };
        // Where there is no Lua, nothing can be reading a sheet as data.
        if !content::has_lua(files.iter()) {
            let at_the_top = files.iter().filter(|file| !file.path.contains('/'));
            let others = at_the_top.filter(|file| !is_manifest(&file.path));
            notes.extend(others.filter_map(|file| advice::on(file.disk_path()?)));
        }
        Ok((manifest, files))
    }
}

/// The id of the pack that a file of this name is by itself, if it is one.
pub fn single_file_id(name: &str) -> Option<PackId> {
    is_single_file(name).then(|| id_from(stem(name)))
}

pub fn is_single_file(name: &str) -> bool {
    (is_lua(name) && !files::is_spec(name)) || is_content(name)
}

/// A file's name without its extension, or without both of a content file's.
fn stem(name: &str) -> &str {
    let plain = || name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    content::split(name).map_or_else(plain, |(stem, _)| stem)
}

pub fn bundled() -> Vec<Found> {
    let pack = |name: String| {
        let files = bundled::files(&name);
        let manifest = files
            .iter()
            .find(|file| is_manifest(&file.path))
            .map(|file| Ok((format!("{name}/{}", file.path), file.text(limits::FILE_BYTES)?)));
        Found::new(&name, Place::Bundled(files), manifest)
    };
    bundled::names().into_iter().map(pack).collect()
}

/// Each bundled pack's folder is named after its id.
pub fn bundled_ids() -> impl Iterator<Item = PackId> {
    bundled::names().into_iter().map(|name| id_from(&name))
}

/// The packs among a folder's `items`. What looks meant as one and isn't goes in `notes`.
pub fn among(items: &[Item], notes: &mut Vec<String>) -> Vec<Found> {
    let mut found = Vec::new();
    for item in items {
        let mut pass_over =
            |why| notes.push(format!("{} is passed over: {why}", item.path.display()));
        let is = |ending| files::has_ending(&item.name, ending);
        if item.is_folder {
            let packs = in_folder(&item.path);
            if packs.is_empty() {
                pass_over("it holds no pack.yaml and no .lua, .hall.yaml or .quiz.csv file");
                let inside = listing(&item.path).unwrap_or_default();
                notes.extend(inside.iter().filter_map(|item| advice::on(&item.path)).take(1));
            }
            found.extend(packs);
        } else if files::is_spec(&item.name) {
            pass_over("a spec belongs in the tests folder of a pack");
        } else if is_single_file(&item.name) && item.is_file {
            found.push(Found::file(&item.path));
        } else if is_single_file(&item.name) || (item.is_link && !item.is_file) {
            pass_over("it is a broken link, a pipe or a device");
        } else if is_manifest(&item.name) {
            pass_over("a pack with a manifest needs a folder of its own");
        } else if is_zip(&item.name) {
            found.extend(zipped::in_folder_of_packs(item, notes));
        } else if [".7z", ".rar", ".tar", ".gz", ".tgz"].into_iter().any(is) {
            // An archive that lies beside what came out of it needs no remark.
            let stem = item.name.split('.').next().unwrap_or_default();
            if !item.path.with_file_name(stem).exists() {
                pass_over("unpack it, then remove it");
            }
        } else {
            notes.extend(files::hidden_extension(item).or_else(|| advice::on(&item.path)));
        }
    }
    found
}

/// The pack that `folder` is, or the packs that it merely wraps.
pub fn in_folder(folder: &Path) -> Vec<Found> {
    unwrap(&name_of(folder), folder, WRAPPERS)
}

fn unwrap(name: &str, folder: &Path, wrappers: usize) -> Vec<Found> {
    let listed = listing(folder);
    let itself = || vec![Found::listed(name, folder, &listed)];
    // A folder that can't be read is still a pack, so that the reason gets reported.
    let Ok(items) = &listed else { return itself() };
    if items.iter().any(|item| is_manifest(&item.name) || is_lua(&item.name)) {
        return itself();
    }
    let wrapped = with_manifests(items, wrappers);
    if !wrapped.is_empty() {
        return wrapped;
    }
    let mut inner: Vec<_> = subfolders(items).filter(|item| holds(&item.path, is_lua)).collect();
    // Content files mark a pack only where no Lua does, since beside Lua they may be data.
    if inner.is_empty() {
        if items.iter().any(|item| is_content(&item.name)) {
            return itself();
        }
        let loaded = subfolders(items).filter(|item| !content::is_set_aside(&item.name));
        inner.extend(loaded.filter(|item| holds(&item.path, is_content)));
    }
    match inner[..] {
        [] => Vec::new(),
        [only] if wrappers > 0 && !is_pack_part(&only.name) => {
            // Without a manifest, `cave-main/cave/a.lua` and `cave/rooms/a.lua` differ only in
            // their names, or in where the library and tests are.
            let has_parts = || listing(&only.path).iter().flatten().any(|i| is_pack_part(&i.name));
            if name.to_lowercase().starts_with(&only.name.to_lowercase()) {
                unwrap(&only.name, &only.path, wrappers - 1)
            } else if has_parts() {
                unwrap(name, &only.path, wrappers - 1)
            } else {
                itself()
            }
        }
        _ => itself(),
    }
}

fn subfolders(items: &[Item]) -> impl Iterator<Item = &Item> {
    items.iter().filter(|item| item.is_folder && !item.is_link)
}

pub fn is_pack_part(name: &str) -> bool {
    TEST_FOLDERS.iter().chain([&LIBRARY]).any(|part| name.eq_ignore_ascii_case(part))
}

fn with_manifests(items: &[Item], levels: usize) -> Vec<Found> {
    let search = |item: &Item| match listing(&item.path) {
        Ok(inner) if inner.iter().any(|item| is_manifest(&item.name)) => {
            vec![Found::listed(&item.name, &item.path, &Ok(inner))]
        }
        Ok(inner) => with_manifests(&inner, levels - 1),
        Err(_) => Vec::new(),
    };
    let searched = subfolders(items).filter(|item| levels > 0 && !is_pack_part(&item.name));
    searched.take(MOST_SEARCHED).flat_map(search).collect()
}

fn holds(folder: &Path, is_wanted: fn(&str) -> bool) -> bool {
    let mut folders = vec![folder.to_owned()];
    for _ in 0..MOST_SEARCHED {
        let Some(folder) = folders.pop() else { break };
        let items = listing(&folder).unwrap_or_default();
        if items.iter().any(|item| is_wanted(&item.name)) {
            return true;
        }
        folders.extend(subfolders(&items).map(|item| item.path.clone()));
    }
    false
}

pub fn name_of(path: &Path) -> String {
    let name = |path: &Path| Some(path.file_name()?.to_string_lossy().into_owned());
    name(path).or_else(|| name(&path.canonicalize().ok()?)).unwrap_or_default()
}

/// "My Mod" is `my_mod`, and "Cave (1)", a second download, is still `cave`.
fn id_from(name: &str) -> PackId {
    let copy = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let name = copy.filter(|(_, n)| n.parse::<u8>().is_ok()).map_or(name, |(name, _)| name);
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c));
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    PackId::parse(&joined.chars().take(64).collect::<String>())
        .or_else(|_| PackId::parse("unnamed"))
        .unwrap_or_else(|_| PackId::host())
}
