//! The files that ship with the game: the bundled packs, the host's Lua, its languages and the page.
//! Each goes by its path in the repository, such as `scripts/hall.lua`.
//!
//! `build.rs` embeds them. A debug build reads them from its checkout instead, for as long as that
//! is there, so that editing one needs no recompiling. The engine of an export has none until it is
//! given those of its bundle.

use std::borrow::Cow;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

#[derive(Serialize, Deserialize)]
pub struct File<'a> {
    pub path: &'a str,
    #[serde(with = "serde_bytes")]
    pub contents: &'a [u8],
    /// Bytecode of Lua, or the events of YAML.
    #[serde(with = "serde_bytes", borrow)]
    pub prepared: Option<&'a [u8]>,
}

/// In the order of their paths.
static FILES: OnceLock<Vec<File<'static>>> = OnceLock::new();

#[cfg(not(target_family = "wasm"))]
fn files() -> &'static [File<'static>] {
    use std::ops::Range;

    static BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shipped"));
    let file = |path, contents: Range<usize>, prepared: Option<Range<usize>>| File {
        path,
        contents: &BYTES[contents],
        prepared: prepared.map(|range| &BYTES[range]),
    };
    FILES.get_or_init(|| {
        let index = include!(concat!(env!("OUT_DIR"), "/index.rs"));
        index.map(|(path, contents, prepared)| file(path, contents, prepared)).into()
    })
}

#[cfg(target_family = "wasm")]
fn files() -> &'static [File<'static>] {
    FILES.get().map_or(&[], Vec::as_slice)
}

/// `files` must be in the order of their paths.
#[cfg(target_family = "wasm")]
pub fn adopt(files: Vec<File<'static>>) {
    FILES.get_or_init(|| files);
}

fn checkout() -> Option<&'static Path> {
    option_env!("SHELBY_CHECKOUT").map(Path::new).filter(|root| root.join("build.rs").is_file())
}

/// Whether a shipped file could have this path: it is not hidden, and never leaves its folder.
fn is_plain(path: &str) -> bool {
    let is_a_name = |part: &str| !part.is_empty() && !part.starts_with('.');
    path.split('/').all(is_a_name) && !path.contains(['\\', ':'])
}

/// The path from `folder` of each file below it, in order.
pub fn list(folder: &str) -> Vec<String> {
    checkout().map_or_else(|| list_embedded(folder), |root| list_on_disk(&root.join(folder)))
}

fn list_embedded(folder: &str) -> Vec<String> {
    let below = |file: &File| Some(file.path.strip_prefix(folder)?.strip_prefix('/')?.into());
    files().iter().filter_map(below).collect()
}

fn list_on_disk(folder: &Path) -> Vec<String> {
    let below = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(folder).ok()?.to_str()?.replace('\\', "/");
        (entry.file_type().is_file() && is_plain(&path)).then_some(path)
    };
    let entries = WalkDir::new(folder).follow_links(true).into_iter().flatten();
    let mut paths: Vec<_> = entries.filter_map(below).collect();
    paths.sort_unstable();
    paths
}

/// The bytes of a file. A stranger may choose the end of `path`, but not the folder that it begins
/// with.
pub fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    match checkout() {
        Some(root) if is_plain(path) => fs::read(root.join(path)).ok().map(Cow::Owned),
        _ => read_embedded(path).map(Cow::Borrowed),
    }
}

fn read_embedded(path: &str) -> Option<&'static [u8]> {
    let at = files().binary_search_by_key(&path, |file| file.path).ok()?;
    Some(files()[at].contents)
}

/// What the build made of a file with this `ending` and exactly this `text`: bytecode of Lua, or the
/// events of YAML. An edited file therefore never gets anything stale, and a bundled pack differs
/// from any other only in starting sooner.
pub fn prepared(ending: &str, text: &str) -> Option<&'static [u8]> {
    let is_it = |file: &&File| file.contents == text.as_bytes() && file.path.ends_with(ending);
    files().iter().filter(is_it).find_map(|file| file.prepared)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_copy_serves_when_there_is_no_checkout() {
        for (folder, file) in
            [("mods", "core/pack.yaml"), ("scripts/lib", "canvas.lua"), ("web/page", "index.html")]
        {
            assert!(list_embedded(folder).contains(&file.into()), "{file}");
            assert!(read_embedded(&format!("{folder}/{file}")).is_some_and(|it| !it.is_empty()));
        }
        assert_eq!(list_embedded("mods/cor"), [""; 0]);
    }

    #[test]
    fn what_is_prepared_is_found_only_by_its_kind_and_its_whole_text() {
        for (path, ending, other) in
            [("mods/core/pack.yaml", ".yaml", ".lua"), ("scripts/hall.lua", ".lua", ".yaml")]
        {
            let text = str::from_utf8(read_embedded(path).unwrap()).unwrap();
            assert!(prepared(ending, text).is_some(), "{path}");
            assert_eq!(prepared(other, text), None);
            assert_eq!(prepared(ending, &text.replacen('e', "E", 1)), None);
        }
    }

    #[test]
    fn no_path_leads_out_of_its_folder() {
        for path in ["../../Cargo.toml", "..\\..\\Cargo.toml", "/index.html", "./index.html"] {
            assert_eq!(read(&format!("web/page/{path}")), None, "{path}");
        }
    }
}
