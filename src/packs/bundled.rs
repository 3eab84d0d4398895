//! The packs that ship with the game, which are the folders of `mods/`.

use super::file_names::is_litter;
use super::files::Files;
use crate::store::shipped;

const FOLDER: &str = "mods";

/// The name of each bundled pack's folder, which is also the pack's id.
pub fn names() -> Vec<String> {
    let paths = shipped::list(FOLDER);
    let mut names: Vec<_> = paths.iter().filter_map(|path| Some(path.split_once('/')?.0)).collect();
    names.dedup();
    names.into_iter().filter(|name| !is_litter(name)).map(String::from).collect()
}

pub fn files(name: &str) -> Files {
    let root = format!("{FOLDER}/{name}");
    let paths = shipped::list(&root).into_iter();
    Files::shipped(&root, paths.filter(|path| !path.split('/').any(is_litter)))
}
