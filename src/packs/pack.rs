//! One pack, and what scripts may read of it.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::data_file;
use super::files::{File, Files, LIBRARY, is_lua, is_spec};
use super::manifest::Manifest;
use crate::model::data::Data;
use crate::model::digest::Digest;
use crate::model::id::PackId;
use crate::model::limits;
use crate::model::text::{excerpt, suggestion};
use crate::model::weight::Weight;

/// How many names a slip is compared with. A script may slip in a loop, outside its budget.
pub(super) const MOST_COMPARED: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled,
    /// The pack's folder, or its one file.
    Disk(PathBuf),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bundled => f.pad("bundled"),
            Self::Disk(path) => f.pad(&path.to_string_lossy()),
        }
    }
}

#[derive(Debug)]
pub struct Pack {
    pub id: PackId,
    pub manifest: Manifest,
    pub origin: Origin,
    /// The manifest's defaults with the config laid over them.
    pub settings: Data,
    pub weight_scale: Weight,
    /// The packs of the same id that were found before this one.
    pub replaces: Vec<Origin>,
    pub(super) files: Files,
}

impl Pack {
    fn lua(&self, wanted: impl Fn(&File) -> bool) -> Vec<&str> {
        let files = self.files.iter().filter(|file| is_lua(&file.path) && wanted(file));
        files.map(|file| file.path.as_str()).collect()
    }

    /// The files that run at load, in that order.
    pub fn scripts(&self) -> Vec<&str> {
        self.lua(|file| !file.is_test() && !file.is_under(LIBRARY))
    }

    /// The scripts and the library.
    pub fn lua_files(&self) -> Vec<&str> {
        self.lua(|file| !file.is_test())
    }

    pub fn specs(&self) -> Vec<&str> {
        self.lua(|file| file.is_test() && is_spec(&file.path))
    }

    pub fn source(&self, path: &str) -> Result<Arc<str>, String> {
        let file = self.file(path)?;
        let read = || Ok(file.text(limits::SOURCE_BYTES)?.into());
        let source = file.source.get_or_init(read).clone()?;
        if !source.starts_with("#!") {
            return Ok(source);
        }
        // The shebang's line break stays, so that the other lines keep their numbers.
        Ok(source[source.find('\n').unwrap_or(source.len())..].into())
    }

    /// One line of a Lua file, counted from 1, as messages quote it.
    pub fn source_line(&self, path: &str, line: usize) -> Option<String> {
        Some(excerpt(self.source(path).ok()?.lines().nth(line.checked_sub(1)?)?.trim(), 200))
    }

    /// A data file, parsed by its extension.
    pub fn data(&self, path: &str) -> Result<Data, String> {
        let file = self.file(path)?;
        let read = || {
            let parsed = data_file::parse(&file.path, &file.text(limits::FILE_BYTES)?);
            parsed.map_err(|problem| problem.at(format_args!("{}/{}", self.id, file.path)))
        };
        file.data.get_or_init(read).clone()
    }

    fn file(&self, path: &str) -> Result<&File, String> {
        self.files.find(path.trim_start_matches("./")).ok_or_else(|| {
            let leaves = path.starts_with('/')
                || path.contains(['\\', ':'])
                || path.split('/').any(|part| part == "..");
            let fix = if leaves {
                "; a path starts at the pack's folder and stays inside it, as in \"data/a.csv\""
                    .into()
            } else {
                suggestion(path, self.files.iter().take(MOST_COMPARED).map(|file| &file.path))
            };
            format!("{} has no file \"{}\"{fix}", self.id, excerpt(path, 80))
        })
    }

    /// Whether the manifest names `other` as a dependency, optional or not.
    pub fn needs(&self, other: &PackId) -> bool {
        self.manifest.depends.contains_key(other)
            || self.manifest.optional_depends.contains_key(other)
    }

    pub fn required(&self) -> impl Iterator<Item = &PackId> {
        self.manifest.depends.keys()
    }

    /// Changes when a file that play can read does, but not with its encoding or line ends.
    pub fn fingerprint(&self) -> Digest {
        self.files.iter().filter(|file| !file.is_test()).fold(Digest::default(), |digest, file| {
            match file.source.get() {
                // What is running, even if the file has been edited since.
                Some(Ok(source)) => digest.with(&file.path).with(&**source),
                // What can't be read as text can't reach a script either.
                _ => {
                    digest.with(&file.path).with(file.text(limits::FILE_BYTES).unwrap_or_default())
                }
            }
        })
    }

    pub fn disk_path(&self, path: &str) -> Option<PathBuf> {
        self.files.find(path)?.disk_path().map(PathBuf::from)
    }
}
