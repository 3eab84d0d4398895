//! Telling which things in a folder are packs.

use std::path::Path;

use super::file_names::{has_ending, id_from, is_content, is_lua, is_manifest, is_pack_part};
use super::file_names::{is_set_aside, is_single_file, is_spec, is_zip, name_of};
use super::files::{Item, hidden_extension, listing};
use super::found::Found;
use super::{advice, bundled};
use crate::model::id::PackId;

/// How many folders an unzipped download may be wrapped in.
const WRAPPERS: usize = 2;
/// How many folders are opened to see whether a folder without a manifest holds a script.
const MOST_SEARCHED: usize = 200;

pub fn bundled() -> Vec<Found> {
    bundled::names().into_iter().map(Found::bundled).collect()
}

/// Each bundled pack's folder is named after its id.
pub fn bundled_ids() -> impl Iterator<Item = PackId> {
    bundled::names().into_iter().map(|name| id_from(&name))
}

/// The packs among a folder's `items`. An item that looks meant as a pack, but isn't one, gets a
/// line in `notes`.
pub fn among(items: &[Item], notes: &mut Vec<String>) -> Vec<Found> {
    let mut found = Vec::new();
    for item in items {
        let mut pass_over =
            |why: &str| notes.push(format!("{} is passed over: {why}", item.path.display()));
        let is = |ending| has_ending(&item.name, ending);
        if item.is_folder {
            let packs = in_folder(&item.path);
            if packs.is_empty() {
                pass_over("it holds no pack.yaml and no .lua, .hall.yaml or .quiz.csv file");
                let inside = listing(&item.path).unwrap_or_default();
                notes.extend(inside.iter().filter_map(|item| advice::on(&item.path)).take(1));
            }
            found.extend(packs);
        } else if is_spec(&item.name) {
            pass_over("a spec belongs in the tests folder of a pack");
        } else if is_single_file(&item.name) && item.is_file {
            found.push(Found::file(&item.path));
        } else if is_single_file(&item.name) || (item.is_link && !item.is_file) {
            pass_over("it is a broken link, a pipe or a device");
        } else if is_manifest(&item.name) {
            pass_over("a pack with a manifest needs a folder of its own");
        } else if is_zip(&item.name) {
            match Found::zip(&item.path) {
                zip if is_unpacked(&item.path, zip.as_ref().ok()) => {}
                Ok(pack) => found.push(pack),
                Err(why) => pass_over(&why),
            }
        } else if [".7z", ".rar", ".tar", ".gz", ".tgz"].into_iter().any(is) {
            // An archive that lies beside what came out of it needs no remark.
            let stem = item.name.split('.').next().unwrap_or_default();
            if !item.path.with_file_name(stem).exists() {
                pass_over("unpack it, then remove it");
            }
        } else {
            notes.extend(hidden_extension(item).or_else(|| advice::on(&item.path)));
        }
    }
    found
}

/// Whether the zip at `path` is to be ignored, because it lies beside a folder of its name.
///
/// Without a manifest, `cave-main.zip` has the id `cave` and its folder has `cave-main`, so both
/// would load. With one they share an id, and the folder takes precedence.
fn is_unpacked(path: &Path, pack: Option<&Found>) -> bool {
    path.with_extension("").is_dir() && !pack.is_some_and(Found::has_zipped_manifest)
}

/// The pack that `folder` is, or the packs that it merely wraps.
pub fn in_folder(folder: &Path) -> Vec<Found> {
    unwrap(&name_of(folder), folder, WRAPPERS)
}

/// The packs in `folder`, looking through at most `wrappers` folders that only wrap them. A pack
/// without a manifest is called `name`.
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
    // Content files show where a pack is only if it has no Lua. Beside Lua they may be data.
    if inner.is_empty() {
        if items.iter().any(|item| is_content(&item.name)) {
            return itself();
        }
        let loaded = subfolders(items).filter(|item| !is_set_aside(&item.name));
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
