//! Saved games on disk, by the names that players give them.

mod autosave;
mod delta;
mod packed;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};

pub use autosave::{Autosave, is_slot as is_autosave};

use super::atomic::Lock;
use super::home::Home;
use super::versioned::{self, Damaged};
use super::{file_name, format_1, text};
use crate::model::limits;
use crate::model::name::is_same_player;
use crate::model::save::{About, FORMAT, Save};
use crate::model::text::{excerpt, nearest};
use crate::model::words::say;

#[derive(Clone, Debug)]
pub struct Listed {
    pub name: String,
    pub modified: SystemTime,
    pub autosave: bool,
    /// What the save holds, or why it can't be opened.
    pub about: Result<About, String>,
}

impl Listed {
    /// Whether it can be opened, and `player` was playing it.
    pub fn belongs_to(&self, player: &str) -> bool {
        self.about.as_ref().is_ok_and(|about| is_same_player(&about.player, player))
    }
}

/// The top of a save file, which is all that a list needs.
#[derive(Deserialize)]
struct Head {
    name: Option<String>,
    about: About,
}

/// A save whose name is too long for a file name, and so is kept inside.
#[derive(Serialize)]
struct Named<'a> {
    name: &'a str,
    #[serde(flatten)]
    save: &'a Save,
}

pub fn write(home: &Home, name: &str, save: &Save) -> Result<()> {
    if name.is_empty() {
        bail!("a save needs a name");
    } else if autosave::is_slot(name) {
        bail!("names like \"{name}\" are kept for autosaves; choose another");
    }
    let _lock = Lock::take(&home.lock_file())?;
    let stem = file_name::encode(name);
    let path = path_of(home, &stem);
    if let Some(former) = find(home, name).filter(|former| *former != path) {
        // The same save in another spelling: it takes the new one on every kind of disk.
        versioned::check_replaceable(&former, FORMAT)?;
        fs::rename(&former, &path).with_context(|| format!("can't write {}", path.display()))?;
    }
    let name = file_name::is_shortened(&stem).then_some(name);
    match name {
        _ if save.is_larger_than(packed::PLAIN_BYTES) => {
            versioned::write_text(&path, FORMAT, &packed::begin(name, save)?)
        }
        Some(name) => versioned::write(&path, FORMAT, &Named { name, save }),
        None => versioned::write(&path, FORMAT, save),
    }
}

/// A save as text, to be kept inside another file.
pub fn to_text(save: &Save) -> Result<String> {
    Ok(serde_yaml::to_string(save)?)
}

pub fn from_text(text: &str) -> Result<Save> {
    Ok(serde_yaml::from_str(text)?)
}

pub fn read(home: &Home, name: &str) -> Result<Save> {
    read_file(&require(home, name)?).map_err(explain)
}

fn read_file(path: &Path) -> Result<Save> {
    let text = versioned::decode(
        packed::without_torn_end(&text::read_bytes(path, limits::SAVE_BYTES)?),
        path,
    )?;
    let Some(records) = packed::records(&text) else {
        return versioned::parse_text(&text, path, FORMAT, Some(format_1::upgrade_save));
    };
    versioned::format_of(&text, path, FORMAT)?;
    packed::read(records).map_err(|why| Damaged(format!("{}: {why:#}", path.display())).into())
}

pub fn exists(home: &Home, name: &str) -> bool {
    find(home, name).is_some()
}

/// What the save `name` holds, if it is there and can be opened.
pub fn about(home: &Home, name: &str) -> Option<About> {
    Some(head(&find(home, name)?).ok()?.about)
}

pub fn delete(home: &Home, name: &str) -> Result<()> {
    let path = require(home, name)?;
    if autosave::is_running(home, name) {
        bail!("\"{name}\" belongs to a game that is running; quit that game first");
    }
    fs::remove_file(&path).with_context(|| format!("can't delete {}", path.display()))
}

/// Every save, newest first, but for the autosaves of games that are running.
pub fn list(home: &Home) -> Result<Vec<Listed>> {
    let listed = |(stem, path): (String, PathBuf)| {
        let modified = fs::metadata(&path).ok()?.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let (name, about) = match head(&path) {
            Ok(head) => (head.name.filter(|_| file_name::is_shortened(&stem)), Ok(head.about)),
            Err(error) => (None, Err(format!("{:#}", explain(error)))),
        };
        let name = name.unwrap_or_else(|| file_name::decode(&stem));
        Some(Listed { autosave: autosave::is_slot(&name), name, modified, about })
    };
    let idle = files(home)?.into_iter().filter(|(stem, _)| !autosave::is_running(home, stem));
    let mut saves: Vec<Listed> = idle.filter_map(listed).collect();
    saves.sort_by(|a, b| b.modified.cmp(&a.modified).then_with(|| a.name.cmp(&b.name)));
    Ok(saves)
}

fn head(path: &Path) -> Result<Head> {
    let (mut head, key) =
        versioned::read_until::<Head>(path, FORMAT, &["checkpoint:", packed::KEY])?;
    if key == Some(packed::KEY)
        && let Some(progress) = packed::progress(path)
    {
        head.about.progress = progress;
    }
    Ok(head)
}

fn explain(error: anyhow::Error) -> anyhow::Error {
    if error.is::<Damaged>() { anyhow!("the save is damaged: {error}") } else { error }
}

fn path_of(home: &Home, stem: &str) -> PathBuf {
    home.saves().join(format!("{stem}.yaml"))
}

/// The stem and path of each save file, in name order.
fn files(home: &Home) -> Result<Vec<(String, PathBuf)>> {
    let folder = home.saves();
    let entries = fs::read_dir(&folder).with_context(|| format!("can't read {}", folder.display()));
    let save = |entry: fs::DirEntry| {
        let stem = entry.file_name().to_str()?.strip_suffix(".yaml")?.to_owned();
        (!stem.is_empty() && !stem.starts_with('.')).then(|| (stem, entry.path()))
    };
    let entries = text::if_present(entries)?.into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.filter_map(save).collect();
    files.sort();
    Ok(files)
}

/// Some disks ignore case, so names do on all of them. A file copied in by hand is found too.
fn find(home: &Home, name: &str) -> Option<PathBuf> {
    let files = files(home).ok()?;
    let (own, lower) = (file_name::encode(name), name.to_lowercase());
    let alike = |stem: &str| {
        stem.eq_ignore_ascii_case(&own) || file_name::decode(stem).to_lowercase() == lower
    };
    let exact = files.iter().find(|(stem, _)| *stem == own);
    exact.or_else(|| files.iter().find(|(stem, _)| alike(stem))).map(|(_, path)| path.clone())
}

fn require(home: &Home, name: &str) -> Result<PathBuf> {
    if let Some(path) = find(home, name) {
        return Ok(path);
    }
    let names: Vec<_> = files(home)?.iter().map(|(stem, _)| file_name::decode(stem)).collect();
    let (near, name) = (nearest(name, &names), excerpt(name, 60));
    bail!(match near {
        Some(near) => say!("save-unknown-but", name = name, near = near),
        None if names.is_empty() => say!("save-unknown-of-none", name = name),
        None => say!("save-unknown", name = name),
    })
}
