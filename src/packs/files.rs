//! The files of one pack. They are listed once, and whatever a script asks for is looked up in
//! that list and never joined to a path, so nothing outside the pack can be named.

use std::borrow::Cow;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::ahead::Ahead;
use super::file_names::{TEST_FOLDERS, has_ending, is_litter, is_lua};
use super::named_media;
use super::sheet::SheetOptions;
use super::zipped::Entry;
use super::{advice, exported};
use crate::model::data::Data;
use crate::model::limits;
use crate::model::media::Medium;
use crate::store::shipped;
use crate::store::text::{self, Text};

pub const LEGACY_NAMES: &str =
    "its zip's names are not UTF-8; zip it again with \"shelby mods pack\"";

/// What a folder holds, in name order and without litter.
pub fn listing(folder: &Path) -> io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_litter(&name) {
            continue;
        }
        // The listing itself tells the kind, so only a link costs a further call.
        let (path, kind) = (entry.path(), entry.file_type()?);
        let is_link = kind.is_symlink();
        let kind =
            if is_link { fs::metadata(&path).map_or(kind, |to| to.file_type()) } else { kind };
        items.push(Item { name, path, is_link, is_file: kind.is_file(), is_folder: kind.is_dir() });
    }
    items.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    Ok(items)
}

pub struct Item {
    pub name: String,
    pub path: PathBuf,
    pub is_link: bool,
    pub is_file: bool,
    pub is_folder: bool,
}

#[derive(Debug)]
enum Content {
    /// The path that [`shipped`] knows it by.
    Shipped(String),
    Disk(PathBuf),
    Zipped(Entry),
    #[cfg(test)]
    Inline(String),
}

#[derive(Debug)]
pub struct File {
    /// From the pack's root, with "/" between the parts.
    pub path: String,
    content: Content,
    pub source: OnceLock<Result<Arc<str>, String>>,
    pub ahead: Ahead,
    size_check: OnceLock<Result<(), String>>,
    data: Mutex<FxHashMap<SheetOptions, Parsed>>,
}

/// A data file's contents, and the guesses made in reading it.
pub type Parsed = Result<(Data, [Option<String>; 2]), String>;

impl File {
    fn new(path: String, content: Content) -> Self {
        let (source, ahead, size_check, data) = Default::default();
        Self { path, content, source, ahead, size_check, data }
    }

    /// Calls `parse` only the first time that these `options` are asked for.
    pub fn data(&self, options: SheetOptions, parse: impl FnOnce() -> Parsed) -> Parsed {
        let mut known = self.data.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(options).or_insert_with(parse).clone()
    }

    pub fn is_under(&self, folder: &str) -> bool {
        self.path.split_once('/').is_some_and(|(first, _)| first.eq_ignore_ascii_case(folder))
    }

    pub fn is_test(&self) -> bool {
        TEST_FOLDERS.iter().any(|folder| self.is_under(folder))
    }

    pub fn medium(&self) -> Option<Medium> {
        Medium::of(&self.path).map(|(medium, _)| medium)
    }

    /// Fails if the file is empty, unreadable or larger than `limit`. The result is cached.
    pub fn check_size(&self, limit: usize) -> Result<(), String> {
        let check = || match self.bytes(limit)?.len() {
            0 => Err(format!("{} is empty; copy it again", self.path)),
            _ => Ok(()),
        };
        self.size_check.get_or_init(check).clone()
    }

    pub fn has_legacy_name(&self) -> bool {
        matches!(&self.content, Content::Zipped(entry) if entry.has_legacy_name())
    }

    pub fn disk_path(&self) -> Option<&Path> {
        if let Content::Disk(path) = &self.content { Some(path) } else { None }
    }

    pub fn text(&self, limit: usize) -> Result<Text, String> {
        match &self.content {
            _ if super::file_names::is_workbook(&self.path)
                && let Some(readers) = super::quiz::readers() =>
            {
                let read = (readers.workbook)(&self.bytes(limits::ZIP_BYTES)?);
                read.map_err(|why| format!("{}: {why}", self.path))
            }
            Content::Disk(path) => text::read(path, limit).map_err(|error| format!("{error:#}")),
            _ => text::decode(&self.bytes(limit)?).map_err(|why| format!("{}: {why}", self.path)),
        }
    }

    pub fn bytes(&self, limit: usize) -> Result<Cow<'static, [u8]>, String> {
        match &self.content {
            Content::Shipped(path) => {
                return shipped::read(path).ok_or_else(|| format!("can't read {path}"));
            }
            #[cfg(test)]
            Content::Inline(text) => Ok(text.clone().into()),
            Content::Disk(path) => text::read_bytes(path, limit).map_err(|why| format!("{why:#}")),
            Content::Zipped(entry) => {
                entry.read(limit).map_err(|why| format!("{}: {why}", self.path))
            }
        }
        .map(Cow::Owned)
    }
}

#[derive(Debug, Default)]
pub struct Files {
    /// In path order.
    all: Vec<File>,
    by_lower_case: OnceLock<FxHashMap<String, usize>>,
}

impl Files {
    fn sorted(mut all: Vec<File>) -> Self {
        all.sort_unstable_by(|a, b| a.path.cmp(&b.path));
        Self { all, by_lower_case: OnceLock::new() }
    }

    /// The file at `path`, and the pictures and sounds that it names.
    pub fn single(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let own = File::new(name.into(), Content::Disk(path.into()));
        let named = named_media::find(path, &own.text(limits::FILE_BYTES).unwrap_or_default().text);
        let named = named.into_iter().map(|(name, path)| File::new(name, Content::Disk(path)));
        Self::sorted(named.chain([own]).collect())
    }

    #[cfg(test)]
    pub fn inline(path: &str, text: &str) -> Self {
        Self::sorted(vec![File::new(path.into(), Content::Inline(text.into()))])
    }

    /// The files at `paths` in the shipped folder `root`.
    pub fn shipped(root: &str, paths: impl IntoIterator<Item = String>) -> Self {
        let file =
            |path: String| File::new(path.clone(), Content::Shipped(format!("{root}/{path}")));
        Self::sorted(paths.into_iter().map(file).collect())
    }

    pub fn zipped(entries: Vec<(String, Entry)>) -> Self {
        let file = |(path, entry)| File::new(path, Content::Zipped(entry));
        Self::sorted(entries.into_iter().map(file).collect())
    }

    /// Lists a pack's folder, and adds to `notes` what it has to leave out.
    pub fn walk(root: &Path, notes: &mut Vec<String>) -> Result<Self, String> {
        let (mut all, mut seen) = (Vec::new(), 0);
        let mut folders = vec![(root.to_owned(), String::new())];
        while let Some((folder, prefix)) = folders.pop() {
            let items = listing(&folder);
            for item in items.map_err(|why| format!("can't read {}: {why}", folder.display()))? {
                seen += 1;
                if seen > limits::FILES_IN_PACK {
                    let (root, most) = (root.display(), limits::FILES_IN_PACK);
                    return Err(format!("{root} is past the limit of {most} files in a pack"));
                }
                let path = format!("{prefix}{}", item.name);
                if exported::is_export(&item.path, item.is_folder) {
                    continue;
                } else if item.is_folder && !item.is_link {
                    folders.push((item.path, path + "/"));
                } else if item.is_file && (!item.is_link || leads_inside(&item.path, root)) {
                    notes.extend(
                        hidden_extension(&item).or_else(|| advice::on_newer_sheet(&item.path)),
                    );
                    all.push(File::new(path, Content::Disk(item.path)));
                } else {
                    notes.push(format!(
                        "{} is passed over: a pack may only hold files, folders and links to its \
                         own files; copy it in instead",
                        item.path.display()
                    ));
                }
            }
        }
        Ok(Self::sorted(all))
    }

    pub fn iter(&self) -> impl Iterator<Item = &File> {
        self.all.iter()
    }

    /// Whether any Lua could run in play. Specs don't count.
    pub fn has_lua(&self) -> bool {
        self.iter().any(|file| is_lua(&file.path) && !file.is_test())
    }

    pub fn exact(&self, path: &str) -> Option<&File> {
        self.all.binary_search_by(|file| file.path.as_str().cmp(path)).ok().map(|at| &self.all[at])
    }

    /// The file at `path` in any case, so that a pack works the same on every kind of disk.
    pub fn find(&self, path: &str) -> Option<&File> {
        let index = || {
            let files = self.all.iter().enumerate().rev();
            files.map(|(at, file)| (file.path.to_lowercase(), at)).collect()
        };
        self.exact(path).or_else(|| {
            self.all.get(*self.by_lower_case.get_or_init(index).get(&path.to_lowercase())?)
        })
    }
}

pub fn leads_inside(link: &Path, root: &Path) -> bool {
    matches!((link.canonicalize(), root.canonicalize()), (Ok(to), Ok(root)) if to.starts_with(&root))
}

/// Notepad adds ".txt" to a name, and Windows then hides it.
pub fn hidden_extension(item: &Item) -> Option<String> {
    let is_meant = has_ending(&item.name, ".lua.txt") || has_ending(&item.name, "pack.yaml.txt");
    is_meant
        .then(|| format!("{} is passed over; take the \".txt\" off its name", item.path.display()))
}
