//! `shelby mods new`: a working pack from the templates in `scripts/templates/`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::model::id::{PackId, RESERVED};
use crate::packs::{host_scripts, single_file_id};
use crate::store::atomic;

/// The path and the text of each file of the pack `id`, as the template of that name begins it.
pub fn files(id: &PackId, title: &str, template: &str) -> Vec<(String, String)> {
    // The title stands between double quotes, in YAML and in Lua.
    let title = title.replace('\\', "\\\\").replace('"', "\\\"");
    let filled = |text: String| text.replace("PACK_ID", id.as_str()).replace("PACK_NAME", &title);
    let all = host_scripts(&format!("templates/{template}")).into_iter();
    all.map(|(path, text)| (filled(path), filled(text))).collect()
}

/// Writes the pack `id` into `mods` from the template of that name, and gives its folder.
pub fn create(mods: &Path, id: &PackId, template: &str) -> Result<PathBuf> {
    let folder = mods.join(id.as_str());
    if RESERVED.contains(&id.as_str())
        || !id.as_str().starts_with(char::is_alphanumeric)
        || id.as_str().contains('.')
    {
        bail!("\"{id}\" can't be a new pack's id; choose a word such as night_shift");
    }
    let present = mods.read_dir().into_iter().flatten().flatten();
    let same_id = present
        .filter(|file| single_file_id(&file.file_name().to_string_lossy()).as_ref() == Some(id));
    let taken = same_id
        .map(|file| file.path())
        .chain([folder.clone()])
        .find(|path| path.symlink_metadata().is_ok());
    if let Some(taken) = taken {
        bail!("{} already exists; choose another id, or remove that first", taken.display());
    }

    let words = id.as_str().split(['_', '-']).filter(|word| !word.is_empty());
    let capital = |word: &str| {
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    let name = words.map(capital).collect::<Vec<_>>().join(" ");
    // Folders and files that begin with a dot are for the editor; the game passes over them.
    let for_editor = [("templates/editor", "."), ("types", ".types/"), ("lib", ".types/shelby/")];
    // A quiz is written in a spreadsheet, which has no use for those.
    let for_editor =
        for_editor.into_iter().filter(|_| template != "quiz").flat_map(|(from, to)| {
            host_scripts(from).into_iter().map(move |(path, text)| (format!("{to}{path}"), text))
        });
    for (path, text) in files(id, &name, template).into_iter().chain(for_editor) {
        atomic::write(&folder.join(path), text.as_bytes())
            .with_context(|| format!("can't create {}", folder.display()))?;
    }
    Ok(folder)
}
