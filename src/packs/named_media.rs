//! The pictures and sounds of a pack that is one file. It has no folder of its own, so it owns just
//! those that it names, in or below the folder that it lies in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::file_names::Format;
use super::files::{leads_inside, listing};
use crate::model::limits;
use crate::model::media::{Medium, TYPES};
use crate::store::text;

/// What may stand before a file's name, in Lua or in YAML.
const OPENINGS: [char; 7] = ['"', '\'', '\n', ':', '[', '{', ','];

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

/// What `name` leads to below `folder`, in any case. A listing has no `..`, so nor can a name.
fn look_up(folder: &Path, name: &str) -> Option<PathBuf> {
    let found = name.split('/').try_fold(folder.to_owned(), |folder, part| {
        let items = listing(&folder).ok()?.into_iter();
        let alike = items.filter(|item| item.name.to_lowercase() == part.to_lowercase());
        Some(alike.max_by_key(|item| item.name == part)?.path)
    });
    found.filter(|path| path.is_file() && leads_inside(path, folder))
}

fn folder_of(file: &Path) -> Option<PathBuf> {
    Some(std::path::absolute(file).ok()?.parent()?.into())
}

/// Each file that the pack at `path` names, by its path from that pack's folder.
pub fn find(path: &Path) -> BTreeMap<String, PathBuf> {
    let is_quiz = Format::of(&path.to_string_lossy()) == Some(Format::Quiz);
    let Some(folder) = folder_of(path).filter(|_| !is_quiz) else { return BTreeMap::new() };
    let text = text::read(path, limits::FILE_BYTES).unwrap_or_default().text;
    let names = names_in(&text).into_iter().take(limits::FILES_IN_PACK);
    let found = names.filter_map(|name| look_up(&folder, name));
    let name_of = |file: &Path| {
        let parts = file.strip_prefix(&folder).ok()?.iter().map(|part| part.to_string_lossy());
        Some(parts.collect::<Vec<_>>().join("/"))
    };
    found.filter_map(|file| Some((name_of(&file)?, file))).collect()
}

/// The pictures and sounds beside the pack at `path`, and one folder down, for a misspelt name.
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
