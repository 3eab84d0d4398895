//! Where a pack begins among the files of a folder or a zip, which may wrap it in further folders.

use super::file_names::{is_content, is_lua, is_manifest, is_pack_part, is_set_aside};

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
    let mut scripts: Vec<&str> = paths.iter().copied().filter(|path| is_script(path)).collect();
    let mut root = Root { folder: "", name: folder.unwrap_or_default() };
    loop {
        let subfolder = |path: &'a str| Some(path[root.folder.len()..].split_once('/')?.0);
        // At the top of a zip, a folder called `data` or `lib` may be the pack itself.
        let is_top_of_zip = root.name.is_empty();
        scripts.retain(|path| {
            is_top_of_zip || is_lua(path) || !subfolder(path).is_some_and(is_set_aside)
        });
        let first = *scripts.first()?;
        let shared = subfolder(first).filter(|name| {
            !is_pack_part(name) && scripts.iter().all(|path| subfolder(path) == Some(name))
        });
        let Some(name) = shared.filter(|_| root.folder.matches('/').count() < deepest) else {
            return Some(root);
        };
        // `cave-main/cave/a.lua` and `cave/rooms/a.lua` differ only in their names, or in where the
        // library and tests are.
        let inner = &first[..=root.folder.len() + name.len()];
        let below = || paths.iter().filter_map(|path| path.strip_prefix(inner));
        let has_parts = below().any(|path| path.split('/').next().is_some_and(is_pack_part));
        let is_named_alike = root.name.to_lowercase().starts_with(&name.to_lowercase());
        if !(has_parts || is_named_alike || (is_top_of_zip && below().count() == paths.len())) {
            return Some(root);
        }
        let name = if is_named_alike || is_top_of_zip { name } else { root.name };
        root = Root { folder: inner, name };
    }
}
