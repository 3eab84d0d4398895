//! The packs that ship with the game: the `mods` folder, embedded.
//!
//! A debug build reads that folder in its checkout instead, for as long as it is there, so that
//! editing a pack needs no recompiling.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::file_names::is_litter;
use super::files::{Files, listing};

/// `build.rs` makes this copy. Cargo would watch the originals if they were embedded directly.
static EMBEDDED: Dir<'_> = include_dir!("$OUT_DIR/mods");

fn checkout() -> Option<&'static Path> {
    option_env!("SHELBY_CHECKOUT_MODS").map(Path::new).filter(|folder| folder.is_dir())
}

/// The name of each bundled pack's folder.
pub fn names() -> Vec<String> {
    let Some(folder) = checkout() else {
        let names = EMBEDDED.dirs().filter_map(|root| root.path().to_str());
        return names.filter(|name| !is_litter(name)).map(String::from).collect();
    };
    let items = listing(folder).unwrap_or_default().into_iter();
    items.filter(|item| item.is_folder).map(|item| item.name).collect()
}

pub fn files(name: &str) -> Files {
    match checkout() {
        Some(folder) => Files::walk(&folder.join(name), &mut Vec::new()).ok(),
        None => EMBEDDED.get_dir(name).map(Files::bundled),
    }
    .unwrap_or_default()
}
