//! Files that the game writes for itself. Each names its `format`, and one from a newer game is
//! neither read nor replaced.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::yaml::Upgrade;
use super::{atomic, text, yaml};
use crate::model::limits;

/// The file could be read, but what it holds makes no sense.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub String);

#[derive(Deserialize)]
struct Stamp {
    format: u64,
}

pub fn read<T: DeserializeOwned>(path: &Path, newest: u32) -> Result<T> {
    read_any(path, newest, None)
}

/// `from_format_1` rewrites a file of that format, where its shape has changed since.
pub fn read_any<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    from_format_1: Option<Upgrade>,
) -> Result<T> {
    parse(&text::read_bytes(path, limits::SAVE_BYTES)?, path, newest, from_format_1)
}

/// Reads only what comes before the first of the top-level `keys`, which is quick however long the
/// rest is. Gives that key too.
pub fn read_until<'k, T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    keys: &[&'k str],
) -> Result<(T, Option<&'k str>)> {
    let (head, key) = head(path, keys)?;
    // A file that has been through an editor may be in another order or encoding.
    Ok((parse(&head, path, newest, None).or_else(|_| read(path, newest))?, key))
}

fn head<'k>(path: &Path, keys: &[&'k str]) -> Result<(Vec<u8>, Option<&'k str>)> {
    let mut file = BufReader::new(text::open(path)?.0.take(limits::FILE_BYTES as u64));
    let (mut head, mut kept) = (Vec::new(), 0);
    while file.read_until(b'\n', &mut head)? > 0 {
        if let Some(key) = keys.iter().find(|key| head[kept..].starts_with(key.as_bytes())) {
            head.truncate(kept);
            return Ok((head, Some(key)));
        }
        kept = head.len();
    }
    Ok((head, None))
}

fn parse<T: DeserializeOwned>(
    bytes: &[u8],
    path: &Path,
    newest: u32,
    from_format_1: Option<Upgrade>,
) -> Result<T> {
    parse_text(&decode(bytes, path)?, path, newest, from_format_1)
}

pub fn decode(bytes: &[u8], path: &Path) -> Result<String, Damaged> {
    text::decode(bytes)
        .map(|read| read.text)
        .map_err(|why| Damaged(format!("{}: {why}", path.display())))
}

pub fn parse_text<T: DeserializeOwned>(
    text: &str,
    path: &Path,
    newest: u32,
    from_format_1: Option<Upgrade>,
) -> Result<T> {
    let read = match (format_of(text, path, newest)?, from_format_1) {
        (Some(1), Some(upgrade)) => yaml::read_upgraded(text, upgrade),
        _ => yaml::read(text),
    };
    read.map_err(|problem| anyhow!(Damaged(problem.at(path.display()))))
}

/// Refuses a newer format. It looks for the line itself first, as the rest may not even parse.
pub fn format_of(text: &str, path: &Path, newest: u32) -> Result<Option<u64>> {
    let line = text.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok());
    match line.or_else(|| Some(yaml::read::<Stamp>(text).ok()?.format)) {
        Some(format) if format > newest.into() => bail!(
            "{} is in format {format}, and this version of Shelby knows formats up to {newest}; \
             it is left as it is: update Shelby to use it",
            path.display()
        ),
        format => Ok(format),
    }
}

/// Fails if the file at `path` comes from a newer game.
pub fn check_replaceable(path: &Path, newest: u32) -> Result<()> {
    let mut start = Vec::new();
    if let Ok((file, _)) = text::open(path) {
        file.take(1024).read_to_end(&mut start)?;
    }
    format_of(&text::decode(&start).unwrap_or_default().text, path, newest).map(drop)
}

pub fn write(path: &Path, newest: u32, value: &impl Serialize) -> Result<()> {
    write_text(path, newest, &yaml::write(value)?)
}

pub fn write_text(path: &Path, newest: u32, text: &str) -> Result<()> {
    check_replaceable(path, newest)?;
    if text.len() > limits::SAVE_BYTES {
        let most = limits::size(limits::SAVE_BYTES);
        bail!("can't write {}: it would be past the limit of {most}", path.display());
    }
    atomic::write(path, text.as_bytes())
}

/// Renames a damaged file so that a new one can take its place, and gives where it now is.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = (1..)
        .map(|n| path.with_extension(format!("damaged-{n}.yaml")))
        .find(|aside| aside.symlink_metadata().is_err())
        .unwrap_or_default();
    std::fs::rename(path, &aside).with_context(|| format!("can't set {} aside", path.display()))?;
    Ok(aside)
}
