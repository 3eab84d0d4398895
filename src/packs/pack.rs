//! One pack, and what scripts may read of it.

use std::borrow::Cow;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::file_names::{LIBRARY, is_content, is_lua, is_single_file, is_spec, is_zip, name_of};
use super::files::{File, Files, LEGACY_NAMES, Parsed};
use super::guesses::Guesses;
use super::language::Languages;
use super::manifest::Manifest;
use super::sheet::SheetOptions;
use super::{data_file, named_media};
use crate::model::data::Data;
use crate::model::digest::Digest;
use crate::model::id::PackId;
use crate::model::limits;
use crate::model::media::Medium;
use crate::model::text::{excerpt, suggestion};
use crate::model::weight::Weight;
use crate::store::yaml::Problem;

/// How many names a misspelt one is compared with. A script may repeat its mistake in a loop, and
/// the comparing is not charged to its budget.
pub(super) const MOST_COMPARED: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled,
    /// The pack's folder, or its one file.
    Disk(PathBuf),
}

impl Origin {
    pub fn is_zip(&self) -> bool {
        matches!(self, Self::Disk(path) if is_zip(&path.to_string_lossy()) && path.is_file())
    }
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
    pub(super) guesses: Guesses,
    pub(super) languages: Languages,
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
        let read = || {
            let most = if is_content(path) { limits::FILE_BYTES } else { limits::SOURCE_BYTES };
            let read = file.text(most)?;
            self.guesses.note(read.guess.map(|guess| self.locate(file, &guess)));
            Ok(read.text.into())
        };
        let source = file.source.get_or_init(read).clone()?;
        if !source.starts_with("#!") {
            return Ok(source);
        }
        // The shebang's line break stays, so that the other lines keep their numbers.
        Ok(source[source.find('\n').unwrap_or(source.len())..].into())
    }

    /// One line of a script or a content file, counted from 1, as messages quote it.
    pub fn source_line(&self, path: &str, line: usize) -> Option<String> {
        Some(excerpt(self.source(path).ok()?.lines().nth(line.checked_sub(1)?)?.trim(), 200))
    }

    /// A data file, parsed by its extension, for a script. What had to be guessed is noted.
    pub fn read_data(&self, path: &str, options: SheetOptions) -> Result<Data, String> {
        let (data, guesses) = self.parse(path, options)?;
        guesses.into_iter().for_each(|guess| self.guesses.note(guess));
        Ok(data)
    }

    /// A data file, for a tool. It is read with the default options, since those that scripts use
    /// are unknown, and no guess is noted.
    pub fn data(&self, path: &str) -> Result<Data, String> {
        Ok(self.parse(path, SheetOptions::default())?.0)
    }

    /// The file at `path`, or why it can't be used as a `medium`.
    fn media_file(&self, path: &str, medium: Medium) -> Result<&File, String> {
        let file = self.file(path);
        let is_usable = match file {
            Ok(file) => file.medium() == Some(medium) && !file.is_test(),
            // A one-file pack lists only media, so a file of the wrong kind seems to be missing.
            Err(_) => Medium::of(path).is_some() || !self.is_beside_it(path),
        };
        if !is_usable {
            return Err(format!("{} outside tests/, not {path}", medium.rule()));
        }
        file
    }

    fn is_beside_it(&self, path: &str) -> bool {
        let Origin::Disk(own) = &self.origin else { return false };
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        !name.is_empty() && own.is_file() && own.with_file_name(name).is_file()
    }

    /// Checks a picture's name but does not read it, since a board may draw thousands in a move.
    pub fn check_image_name(&self, path: &str) -> Result<(), String> {
        self.media_file(path, Medium::Picture).map(drop)
    }

    /// Checks that `path` is a `medium` that can be shown or played.
    pub fn check_media(&self, path: &str, medium: Medium) -> Result<(), String> {
        self.media_file(path, medium)?.check_size(medium.most_bytes())
    }

    /// The media type of a picture or a sound, and its bytes.
    pub fn media(&self, path: &str) -> Result<(&'static str, Cow<'static, [u8]>), String> {
        let (medium, kind) = Medium::of(path).unwrap_or((Medium::Picture, ""));
        let bytes = self.media_file(path, medium)?.bytes(medium.most_bytes())?;
        // An SVG written by hand or copied from a page may lack the namespace that browsers need.
        let svg = kind.ends_with("xml").then(|| str::from_utf8(&bytes).ok()).flatten();
        let bare = svg.filter(|svg| !svg.contains("xmlns="));
        let mended =
            bare.map(|svg| svg.replacen("<svg", r#"<svg xmlns="http://www.w3.org/2000/svg""#, 1));
        Ok((kind, mended.map_or(bytes, |svg| svg.into_bytes().into())))
    }

    /// The paths of all its pictures and sounds.
    pub fn media_paths(&self) -> impl Iterator<Item = &str> {
        let files = self.files.iter().filter(|file| file.medium().is_some() && !file.is_test());
        files.map(|file| file.path.as_str())
    }

    pub(super) fn parse(&self, path: &str, options: SheetOptions) -> Parsed {
        let file = self.file(path)?;
        if options != SheetOptions::default() && !data_file::is_sheet(&file.path) {
            return Err(format!("`text` and `header` are for CSV and TSV, not for {}", file.path));
        }
        let read = || {
            let (read, locate) = (file.text(limits::FILE_BYTES)?, |at| self.locate(file, &at));
            let (data, doubt) =
                data_file::parse(&file.path, &read.text, options).map_err(locate)?;
            Ok((data, [read.guess.map(locate), doubt.map(locate)]))
        };
        file.data(options, read)
    }

    fn locate(&self, file: &File, problem: &Problem) -> String {
        problem.at(format_args!("{}/{}", self.id, file.path))
    }

    fn file(&self, path: &str) -> Result<&File, String> {
        self.files.find(path.trim_start_matches("./")).ok_or_else(|| {
            let leaves = path.starts_with('/')
                || path.contains(['\\', ':'])
                || path.split('/').any(|part| part == "..");
            let fix = if leaves {
                "; a path starts at the pack's folder and stays inside it, as in \"data/a.csv\""
                    .into()
            } else if let Origin::Disk(own) = &self.origin
                && is_single_file(&own.to_string_lossy())
                && Medium::of(path).is_some()
            {
                match suggestion(path, named_media::nearby(own)) {
                    near if near.is_empty() => format!("; put it beside {}", name_of(own)),
                    near => near,
                }
            } else {
                suggestion(path, self.files.iter().take(MOST_COMPARED).map(|file| &file.path))
            };
            let fix = if !path.is_ascii() && self.files.iter().any(File::has_legacy_name) {
                format!(", since {LEGACY_NAMES}")
            } else {
                fix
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

    /// A digest of the files that play can read. Their encodings and line ends don't affect it.
    pub fn fingerprint(&self) -> Digest {
        self.files.iter().filter(|file| !file.is_test()).fold(Digest::default(), |digest, file| {
            match file.source.get() {
                // What is running, even if the file has been edited since.
                Some(Ok(source)) => digest.with(&file.path).with(&**source),
                // Bundled images are many, and reading them would slow the start of every game.
                _ if self.origin == Origin::Bundled && file.medium().is_some() => digest,
                // What can't be read as text can't reach a script either. A photo is slow to try.
                _ if Medium::of(&file.path).is_some_and(|(_, kind)| !kind.ends_with("xml")) => {
                    digest.with(&file.path).with("")
                }
                _ => digest
                    .with(&file.path)
                    .with(file.text(limits::FILE_BYTES).unwrap_or_default().text),
            }
        })
    }

    pub fn disk_path(&self, path: &str) -> Option<PathBuf> {
        self.files.find(path)?.disk_path().map(PathBuf::from)
    }
}
