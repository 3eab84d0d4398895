//! The host knows no game: its search is general, and its source names no pack.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandpit::{Sandpit, in_repository};

fn paths_in(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The Rust files under `path`, but for those that hold only tests.
fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        return paths_in(path).flat_map(sources).collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    if is_rust && !path.ends_with("tests.rs") { vec![path] } else { Vec::new() }
}

/// Help text may give a real pack as its example, and so may a comment.
fn is_help(line: &str) -> bool {
    line.trim_start().starts_with("//") || line.contains("Example") || line.contains("such as")
}

/// Whether `line` has `pack` as a word, other than as a Rust path such as `core::mem`.
fn names(line: &str, pack: &str) -> bool {
    let line = line.replace(&format!("{pack}::"), "").to_lowercase();
    line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == pack)
}

#[test]
fn the_source_names_no_bundled_pack_outside_help_text_and_tests() {
    let packs: Vec<String> = paths_in(in_repository("mods"))
        .map(|path| path.file_stem().unwrap().to_string_lossy().into())
        .collect();
    let files = sources(in_repository("src").into());
    assert!(!packs.is_empty() && !files.is_empty());
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        let code = source.lines().take_while(|line| *line != "mod tests {");
        for line in code.filter(|line| !is_help(line)) {
            assert!(!packs.iter().any(|pack| names(line, pack)), "{}: {line}", file.display());
        }
    }
}

#[test]
fn the_search_passes_its_specs_on_grids_of_any_shape() {
    Sandpit::new().run(&["test", &in_repository("tests/packs/search")], "").exits(0);
}
