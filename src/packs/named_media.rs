//! The pictures and sounds of a pack that is one file. It has no folder of its own, so it owns just
//! those that it names, in or below the folder that it lies in.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::files::{Item, leads_inside, listing};
use crate::model::limits;
use crate::model::media::{Medium, TYPES};

/// What may stand before a file's name, in Lua, in YAML or in a sheet.
const OPENINGS: [char; 11] = ['"', '\'', '\n', ':', '[', '{', ',', ';', '\t', '|', '='];

/// The files and folders in each folder that has been looked in, by their names in lower case.
type Listings = HashMap<PathBuf, HashMap<String, Vec<Item>>>;

/// Each stretch of `text` that could be the name of a picture or a sound.
fn names_in(text: &str) -> BTreeSet<&str> {
    let lower = text.to_ascii_lowercase();
    let ends = TYPES.iter().flat_map(|(ending, ..)| lower.match_indices(ending));
    let names = ends.flat_map(|(at, ending)| {
        let line = text[..at + ending.len()].rsplit('\n').next().unwrap_or_default();
        let starts = line.rmatch_indices(OPENINGS).map(|(at, _)| at + 1).chain([0]);
        let names = starts.map(move |start| line[start..].trim().trim_start_matches("./"));
        names.take_while(|name| name.len() <= limits::PATH_BYTES)
    });
    names.collect()
}

/// The file `name` below `folder`, ignoring case. Each part of the name is looked up in a listing,
/// so `..` leads nowhere.
fn look_up(folder: &Path, name: &str, listings: &mut Listings) -> Option<PathBuf> {
    let found = name.split('/').try_fold(folder.to_owned(), |folder, part| {
        let listed = listings.entry(folder).or_insert_with_key(|folder| {
            let mut listed = HashMap::<_, Vec<_>>::new();
            for item in listing(folder).unwrap_or_default() {
                listed.entry(item.name.to_lowercase()).or_default().push(item);
            }
            listed
        });
        let alike = listed.get(&part.to_lowercase())?.iter();
        Some(alike.max_by_key(|item| item.name == part)?.path.clone())
    });
    found.filter(|path| path.is_file() && leads_inside(path, folder))
}

fn folder_of(file: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(file).ok()?.parent()?.into())
}

/// The pictures and sounds named in `text`, which is the contents of the pack at `path`. Each is
/// keyed by its path from the folder that the pack is in.
pub fn find(path: &Path, text: &str) -> BTreeMap<String, PathBuf> {
    let (Some(folder), mut listings) = (folder_of(path), Listings::new()) else {
        return BTreeMap::new();
    };
    let found = names_in(text).into_iter().filter_map(|name| look_up(&folder, name, &mut listings));
    let found = found.take(limits::FILES_IN_PACK);
    let name_of = |file: &Path| {
        let parts = file.strip_prefix(&folder).ok()?.iter().map(|part| part.to_string_lossy());
        Some(parts.collect::<Vec<_>>().join("/"))
    };
    found.filter_map(|file| Some((name_of(&file)?, file))).collect()
}

/// The pictures and sounds beside the pack at `path`, and one folder down, to suggest in place of a
/// misspelt name.
pub fn nearby(path: &Path) -> Vec<String> {
    let items = |folder: &Path| listing(folder).unwrap_or_default();
    let mut names = Vec::new();
    for item in folder_of(path).iter().flat_map(|folder| items(folder)) {
        names.extend(items(&item.path).iter().map(|it| format!("{}/{}", item.name, it.name)));
        names.push(item.name);
    }
    names.retain(|name| Medium::of(name).is_some());
    names
}
