//! Working out which packs a path on the command line means.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::candidate::Candidate;
use super::file_names::{LIBRARY, TEST_FOLDERS, is_content, is_lua, is_manifest, is_pack_part};
use super::file_names::{is_single_file, is_spec, is_zip, name_of};
use super::files::{Item, listing};
use super::pack::Origin;
use super::{advice, mods_folder};
use crate::model::id::PackId;

const MODS: &str = "mods";
/// How far above a path a pack's root is looked for.
const LEVELS: usize = 8;
/// How far up a root without a manifest is looked for. Only its library or tests mark it.
const LEVELS_BY_PARTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub id: PackId,
    /// The pack's folder, zip or one file.
    pub root: PathBuf,
    /// The spec that was named, as a path inside the pack.
    pub only_spec: Option<String>,
}

/// The packs that `path` is, lies in or holds.
pub fn at_path(path: &Path) -> Result<Vec<Target>> {
    let cannot = || format!("can't open {}", path.display());
    let real = path.canonicalize().with_context(cannot)?;
    // Links are kept where they can be, since a linked pack goes by the name of its link.
    let climbs = path.components().any(|part| part == Component::ParentDir);
    let full = if climbs { real } else { std::path::absolute(path).with_context(cannot)? };

    let target = |found: Candidate| {
        let Origin::Disk(root) = found.origin else { return None };
        let inside = full.strip_prefix(&root).ok().filter(|_| is_spec(&name_of(&full)));
        let parts = inside.map(|path| path.iter().map(|part| part.to_string_lossy()));
        let only_spec = parts.map(|parts| parts.collect::<Vec<_>>().join("/"));
        Some(Target { id: found.id, root, only_spec })
    };
    let targets: Vec<Target> = packs_at(&full).into_iter().filter_map(target).collect();
    if targets.is_empty() && is_spec(&name_of(&full)) {
        bail!("{} is in no pack; put it in the tests folder of one", path.display());
    } else if targets.is_empty() {
        if let Some(advice) = advice::on_path(path) {
            bail!(advice);
        }
        bail!(
            "there is no pack at {}; name a .lua, .game.yaml, .hall.yaml or .quiz.csv file, a pack \
             or a folder of packs",
            path.display()
        );
    }
    Ok(targets)
}

fn packs_at(path: &Path) -> Vec<Candidate> {
    let name = name_of(path);
    if is_zip(&name) && path.is_file() {
        return vec![Candidate::at(path)];
    } else if let Some(packs) = around(path) {
        return packs;
    } else if !path.is_dir() {
        return is_single_file(&name).then(|| Candidate::file(path)).into_iter().collect();
    }
    let items = items(path);
    let is_pack =
        |item: &Item| item.is_folder && (has_manifest(&item.path) || has_parts(&item.path));
    let has_scripts = items.iter().any(|item| is_lua(&item.name) || is_content(&item.name));
    match items.iter().find(|item| item.is_folder && item.name == MODS) {
        Some(mods) if name != MODS => packs_at(&mods.path),
        _ if name != MODS && has_scripts && !items.iter().any(is_pack) => {
            vec![Candidate::folder(path)]
        }
        _ => mods_folder::among(&items, &mut Vec::new()),
    }
}

/// The pack that `path` is the root of or lies in, if anything marks one.
fn around(path: &Path) -> Option<Vec<Candidate>> {
    let in_tests =
        |folder: &Path| TEST_FOLDERS.iter().any(|t| name_of(folder).eq_ignore_ascii_case(t));
    for (level, folder) in path.ancestors().enumerate().take(LEVELS).filter(|(_, f)| f.is_dir()) {
        let parent = folder.parent()?;
        if has_manifest(folder) {
            return Some(vec![Candidate::folder(folder)]);
        } else if name_of(folder) == MODS {
            return None;
        } else if name_of(parent) == MODS {
            // The game would load this folder, so it is taken just as the game takes it.
            let mut packs = mods_folder::in_folder(folder);
            packs.retain(|pack| {
                matches!(&pack.origin, Origin::Disk(root) if path.starts_with(root) || root.starts_with(path))
            });
            return Some(packs).filter(|packs| !packs.is_empty());
        } else if (level < LEVELS_BY_PARTS && has_parts(folder))
            || (is_spec(&name_of(path)) && path.ancestors().take(level).any(in_tests))
        {
            return Some(vec![Candidate::folder(folder)]);
        }
    }
    None
}

fn items(folder: &Path) -> Vec<Item> {
    listing(folder).unwrap_or_default()
}

pub fn has_manifest(folder: &Path) -> bool {
    items(folder).iter().any(|item| is_manifest(&item.name))
}

/// Whether a folder has a library with Lua in it, or tests with a spec.
fn has_parts(folder: &Path) -> bool {
    items(folder).iter().filter(|item| is_pack_part(&item.name) && !item.is_link).any(|part| {
        let is_sign = if part.name.eq_ignore_ascii_case(LIBRARY) { is_lua } else { is_spec };
        items(&part.path).iter().any(|item| is_sign(&item.name))
    })
}
