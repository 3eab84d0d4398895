//! Where a pack begins among the files of a folder or a zip, which may wrap it in further folders.

use super::file_names::{is_content, is_lua, is_manifest, is_pack_part};

/// How many folders a pack's files may lie in, as in `cave-main/mods/cave/pack.yaml`. A folder
/// that is searched counts as the first of them, and a zip doesn't.
const WRAPPERS: usize = 3;

pub struct Root<'a> {
    /// The pack's folder, with its "/". It is empty if the pack is at the top.
    pub folder: &'a str,
    /// The name of the folder that the pack goes by. It is empty at the top of a zip.
    pub name: &'a str,
}

/// The packs among `paths`, which are those in the folder called `folder`, or else those in a zip.
pub fn among<'a>(paths: &[&'a str], folder: Option<&'a str>) -> Vec<Root<'a>> {
    let deepest = WRAPPERS - usize::from(folder.is_some());
    let marked = with_manifests(paths, deepest);
    if marked.is_empty() {
        return without_manifest(paths, folder, deepest).into_iter().collect();
    }
    let root = |path: &'a str| {
        let name = path.split_terminator('/').next_back().or(folder);
        Root { folder: path, name: name.unwrap_or_default() }
    };
    marked.into_iter().map(root).collect()
}

/// The outermost folders that hold a manifest.
fn with_manifests<'a>(paths: &[&'a str], deepest: usize) -> Vec<&'a str> {
    let folder = |path: &&'a str| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        (is_manifest(name) && !folder.split('/').any(is_pack_part)).then_some(folder)
    };
    let mut folders: Vec<&str> = paths.iter().filter_map(folder).collect();
    folders.retain(|folder| folder.matches('/').count() <= deepest);
    folders.sort_unstable();
    folders.dedup_by(|inner, outer| inner.starts_with(*outer));
    folders
}

/// The pack that the scripts among `paths` make, if there are any.
fn without_manifest<'a>(
    paths: &[&'a str],
    folder: Option<&'a str>,
    deepest: usize,
) -> Option<Root<'a>> {
    // Content files show where a pack is only if it has no Lua. Beside Lua they may be data.
    let is_script = if paths.iter().any(|path| is_lua(path)) { is_lua } else { is_content };
    let scripts: Vec<&str> = paths.iter().copied().filter(|path| is_script(path)).collect();
    let first = *scripts.first()?;
    let mut root = Root { folder: "", name: folder.unwrap_or_default() };
    for (slash, _) in first.match_indices('/').take(deepest) {
        let (inner, name) = (&first[..=slash], &first[root.folder.len()..slash]);
        if is_pack_part(name) || !scripts.iter().all(|path| path.starts_with(inner)) {
            break;
        }
        // `cave-main/cave/a.lua` and `cave/rooms/a.lua` differ only in their names, or in where the
        // library and tests are.
        let below = || paths.iter().filter_map(|path| path.strip_prefix(inner));
        let has_parts = below().any(|path| path.split('/').next().is_some_and(is_pack_part));
        let is_named_alike = root.name.to_lowercase().starts_with(&name.to_lowercase());
        let is_whole_zip = root.name.is_empty() && below().count() == paths.len();
        if !(has_parts || is_named_alike || is_whole_zip) {
            break;
        }
        let takes_name = is_named_alike || root.name.is_empty();
        root = Root { folder: inner, name: if takes_name { name } else { root.name } };
    }
    Some(root)
}
