//! Where in a zip its pack begins, and what the pack is called if no manifest says.

use semver::Version;

use crate::model::text::{excerpt, list};
use crate::packs::file_names::{is_lua, is_manifest, is_pack_part, is_single_file};

/// How many folders a manifest may lie in, as in `cave-main/mods/cave/pack.yaml`.
const WRAPPERS: usize = 3;
/// What a repository's download may have after its name, besides a tag or a commit.
const BRANCHES: [&str; 5] = ["main", "master", "trunk", "develop", "HEAD"];

/// The pack's folder in the zip, and the pack's name. `stem` is the zip's own name.
pub fn root_and_name(paths: &[&str], stem: &str) -> Result<(String, String), String> {
    let root = match with_manifests(paths)[..] {
        [] => without_manifest(paths)?,
        [root] => root.into(),
        ref several => {
            let folders = excerpt(&list(several, "and"), 200);
            return Err(format!(
                "it holds several packs ({folders}); unzip it, and use each folder"
            ));
        }
    };
    let name = match root.trim_end_matches('/').rsplit('/').next() {
        None | Some("") => without_revision(stem),
        // `mods pack` puts the folder `ID` in `ID-VERSION.zip`.
        Some(folder) if after(stem, folder).is_some_and(|v| Version::parse(v).is_ok()) => folder,
        // A branch's download is `BRANCH.zip`, which holds `NAME-BRANCH`.
        Some(folder) => {
            without_revision(folder.strip_suffix(&format!("-{stem}")).unwrap_or(folder))
        }
    };
    let name = name.to_owned();
    Ok((root, name))
}

fn after<'a>(name: &'a str, start: &str) -> Option<&'a str> {
    name.strip_prefix(start)?.strip_prefix('-')
}

/// The outermost folders that hold a manifest, each with its "/".
fn with_manifests<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let folder = |path: &&'a str| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        (is_manifest(name) && !folder.split('/').any(is_pack_part)).then_some(folder)
    };
    let mut folders: Vec<&str> = paths.iter().filter_map(folder).collect();
    folders.retain(|folder| folder.matches('/').count() <= WRAPPERS);
    folders.sort_unstable();
    folders.dedup_by(|inner, outer| inner.starts_with(*outer));
    folders
}

fn without_manifest(paths: &[&str]) -> Result<String, String> {
    // Content files show where a pack is only if it has no Lua. Beside Lua they may be data.
    let is_script = if paths.iter().any(|path| is_lua(path)) { is_lua } else { is_single_file };
    let scripts: Vec<&str> = paths.iter().copied().filter(|path| is_script(path)).collect();
    if scripts.is_empty() {
        return Err("it holds no pack: there is no script and no pack.yaml in it".into());
    }
    let mut root = String::new();
    while let Some(folder) = shared_folder(&scripts, &root) {
        let inner = format!("{root}{folder}/");
        let below = || paths.iter().filter_map(|path| path.strip_prefix(&inner));
        let has_parts = below().any(|path| path.split('/').next().is_some_and(is_pack_part));
        // As on disk, `cave-main/cave/a.lua` and `cave/rooms/a.lua` differ only in their names, or
        // in where the library and tests are.
        let outer = root.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let is_wrapped = has_parts
            || outer.to_lowercase().starts_with(&folder.to_lowercase())
            || (root.is_empty() && below().count() == paths.len());
        if !is_wrapped || root.matches('/').count() == WRAPPERS {
            break;
        }
        root = inner;
    }
    Ok(root)
}

/// The one folder in `root` that all of `paths` lie in, unless it is a library or tests.
fn shared_folder<'a>(paths: &[&'a str], root: &str) -> Option<&'a str> {
    let folder = |path: &&'a str| Some(path.strip_prefix(root)?.split_once('/')?.0);
    let first = folder(paths.first()?)?;
    (paths.iter().all(|path| folder(path) == Some(first)) && !is_pack_part(first)).then_some(first)
}

/// `cave` for `cave-main`, `cave-v1.2` or `cave-main-3f2a9c1`, so that the id outlasts a release.
fn without_revision(mut name: &str) -> &str {
    let is_revision = |word: &str| {
        let numbers = word.strip_prefix('v').or(word.contains('.').then_some(word));
        let is_tag = numbers.is_some_and(|n| n.split('.').all(|n| n.parse::<u32>().is_ok()));
        let is_commit = word.len() >= 7
            && word.chars().all(|c| c.is_ascii_hexdigit())
            && word.contains(|c: char| c.is_ascii_digit())
            && word.contains(|c: char| c.is_ascii_lowercase());
        is_tag || is_commit || BRANCHES.contains(&word)
    };
    // A second download is `cave-main (1)`.
    name = name.rsplit_once(" (").map_or(name, |(first, copy)| {
        if copy.trim_end_matches(')').parse::<u8>().is_ok() { first } else { name }
    });
    while let Some((rest, _)) = name.rsplit_once('-').filter(|(_, word)| is_revision(word)) {
        name = rest;
    }
    name
}
