//! Telling which things in a mods folder are packs.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::advice;
use super::candidate::Candidate;
use super::file_names::{has_ending, is_lua, is_manifest};
use super::file_names::{is_single_file, is_spec, is_zip, name_of};
use super::files::{Item, hidden_extension, listing};
use super::roots::{self, Root};
use crate::model::media::Medium;

/// How many folders are opened to find the packs in one that has no manifest or Lua at its top.
const MOST_SEARCHED: usize = 1_000;

/// The packs among a folder's `items`. An item that looks meant as a pack, but isn't one, gets a
/// line in `notes`.
pub fn among(items: &[Item], notes: &mut Vec<String>) -> Vec<Candidate> {
    let mut found = Vec::new();
    for item in items {
        let mut pass_over =
            |why: &str| notes.push(format!("{} is passed over: {why}", item.path.display()));
        let is = |ending| has_ending(&item.name, ending);
        if item.is_folder {
            let packs = in_folder(&item.path);
            // A pack of one file may keep its pictures in a folder beside it.
            let has_media = || paths_below(&item.path).iter().any(|it| Medium::of(it).is_some());
            let has_neighbour = || items.iter().any(|other| is_single_file(&other.name));
            if packs.is_empty() && !(has_neighbour() && has_media()) {
                pass_over(
                    "it holds no pack.yaml and no .lua, .game.yaml, .hall.yaml or .quiz.csv file",
                );
                let inside = listing(&item.path).unwrap_or_default();
                notes.extend(inside.iter().filter_map(|item| advice::on_path(&item.path)).take(1));
            }
            found.extend(packs);
        } else if is_spec(&item.name) {
            pass_over("a spec belongs in the tests folder of a pack");
        } else if advice::read_in_place_of(&item.path).is_some() {
            notes.extend(advice::on_newer_sheet(&item.path));
        } else if is_single_file(&item.name) && item.is_file {
            found.push(Candidate::file(&item.path));
        } else if is_single_file(&item.name) || (item.is_link && !item.is_file) {
            pass_over("it is a broken link, a pipe or a device");
        } else if is_manifest(&item.name) {
            pass_over("a pack with a manifest needs a folder of its own");
        } else if is_zip(&item.name) {
            match Candidate::zip(&item.path) {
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
            notes.extend(hidden_extension(item).or_else(|| advice::on_path(&item.path)));
        }
    }
    found
}

/// Whether the zip at `path` is to be ignored, because it lies beside a folder of its name.
///
/// Without a manifest, `cave-main.zip` has the id `cave` and its folder has `cave-main`, so both
/// would load. With one they share an id, and the folder takes precedence.
fn is_unpacked(path: &Path, pack: Option<&Candidate>) -> bool {
    path.with_extension("").is_dir() && !pack.is_some_and(Candidate::has_zipped_manifest)
}

/// The pack that `folder` is, or the packs that it merely wraps.
pub fn in_folder(folder: &Path) -> Vec<Candidate> {
    let (name, listed) = (name_of(folder), listing(folder));
    let is_marked = |item: &Item| is_manifest(&item.name) || is_lua(&item.name);
    // A folder that can't be read is still a pack, so that the reason gets reported.
    if !listed.as_ref().is_ok_and(|items| !items.iter().any(is_marked)) {
        return vec![Candidate::listed(&name, folder, &listed)];
    }
    let paths = paths_below(folder);
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    let pack = |root: Root| {
        let path: PathBuf = folder.iter().chain(Path::new(root.folder)).collect();
        Candidate::listed(root.name, &path, &listing(&path))
    };
    roots::among(&paths, Some(&name)).into_iter().map(pack).collect()
}

/// The paths from `top` of the files and folders below it, the nearest first.
fn paths_below(top: &Path) -> Vec<String> {
    let (mut paths, mut folders) = (Vec::new(), VecDeque::from([(top.to_owned(), String::new())]));
    for _ in 0..MOST_SEARCHED {
        let Some((folder, prefix)) = folders.pop_front() else { break };
        for item in listing(&folder).unwrap_or_default() {
            let path = format!("{prefix}{}", item.name);
            if item.is_folder && !item.is_link {
                folders.push_back((item.path, format!("{path}/")));
            }
            paths.push(path);
        }
    }
    paths
}
