//! A pack that is being shared or installed: all its files, in memory.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Error, Result, bail, ensure};
use semver::Version;

use super::candidate::Candidate;
use super::file_names::{is_litter, is_single_file, is_workbook, is_zip, name_of};
use super::files::{File, Files, LEGACY_NAMES};
use super::mods_folder;
use super::pack::Pack;
use super::without_camera_notes;
use super::zipped::{self, check_name, check_portable, is_zip_data};
use crate::model::id::{PackId, RESERVED};
use crate::model::limits::{self, size};
use crate::model::text::{excerpt, list};
use crate::store::text;

/// How the first tag of a web page may begin.
const PAGE_STARTS: [&str; 6] = ["<!doctype", "<html", "<head", "<body", "<!--", "<?xml"];

pub struct Parcel {
    pub id: PackId,
    pub version: Version,
    /// By their paths from the pack's root.
    pub files: BTreeMap<String, Vec<u8>>,
    /// A warning that the zip's file names may have been misread, so that scripts won't find them.
    pub doubt: Option<&'static str>,
}

impl Parcel {
    pub fn of(pack: &Pack) -> Result<Self> {
        Self::new(pack.id.clone(), pack.manifest.version.clone(), contents(&pack.files)?)
    }

    /// Reads the zip, single file or folder at `path`.
    pub fn open(path: &Path) -> Result<Self> {
        if !path.is_dir() {
            let name = name_of(path);
            let read = Self::read(&name, text::read_bytes(path, limits::ZIP_BYTES)?)?;
            // The file may have pictures beside it.
            let is_alone = is_single_file(&name) && read.files.contains_key(&name);
            return if is_alone { Self::of_candidate(Candidate::file(path)) } else { Ok(read) };
        }
        let mut packs = mods_folder::in_folder(path);
        if packs.len() > 1 {
            let ids = excerpt(&list(packs.iter().map(|pack| &pack.id), "and"), 200);
            bail!("it holds several packs ({ids}); name the folder of one");
        }
        Self::of_candidate(packs.pop().ok_or(Error::msg("there is no pack in that folder"))?)
    }

    /// The pack in a file called `name`. A zip is known by its bytes, unless it is named as a workbook.
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        ensure!(!bytes.is_empty(), "the file is empty; get it again");
        ensure!(
            !is_web_page(&bytes),
            "it is a web page, not a pack; use the link behind its \"Download ZIP\" or \"Raw\""
        );
        if is_zip_data(&bytes) && !is_workbook(name) || is_zip(name) {
            return Self::of_candidate(
                Candidate::zip_in_memory(Path::new(name), bytes).map_err(Error::msg)?,
            );
        }
        ensure!(
            Self::is_named_as_one(name),
            "\"{}\" is not a pack; a pack is a .zip, a folder, or one .lua, .game.yaml, \
             .hall.yaml or .quiz.csv file: rename it if it is one",
            excerpt(name, 80)
        );
        let id = Candidate::file(Path::new(name)).id;
        Self::new(id, Version::new(0, 0, 0), [(name.into(), bytes)].into())
    }

    /// Whether a file of this name would load in a mods folder.
    pub fn is_named_as_one(name: &str) -> bool {
        let is_plain = !name.contains(['/', '\\']) && !is_litter(name);
        is_plain && (is_zip(name) || is_single_file(name))
    }

    fn of_candidate(found: Candidate) -> Result<Self> {
        let id = found.id.clone();
        let (manifest, files) = found.open(&mut Vec::new()).map_err(Error::msg)?;
        let doubt = files.iter().any(File::has_legacy_name).then_some(LEGACY_NAMES);
        Ok(Self { doubt, ..Self::new(id, manifest.version, contents(&files)?)? })
    }

    fn new(id: PackId, version: Version, files: BTreeMap<String, Vec<u8>>) -> Result<Self> {
        // The id becomes a folder's name, and `..` would be a valid id.
        ensure!(
            !is_litter(id.as_str()) && !RESERVED.contains(&id.as_str()),
            "a pack that is shared can't have the id \"{id}\"; give it another"
        );
        let paths = files.keys().map(String::as_str);
        paths.chain([id.as_str()]).try_for_each(check_name).map_err(Error::msg)?;
        Ok(Self { id, version, files, doubt: None })
    }

    pub fn zip_name(&self) -> String {
        format!("{}-{}.zip", self.id, self.version)
    }

    /// A zip that installs on every system, with the pack in a folder named after its id.
    pub fn zip(&self) -> Result<Vec<u8>> {
        let shared = Vec::from_iter(self.files.values().map(|it| without_camera_notes(it.into())));
        let paths = || self.files.keys().map(|path| format!("{}/{path}", self.id));
        paths().try_for_each(|path| check_portable(&path)).map_err(Error::msg)?;
        let zip = zipped::write(paths().zip(shared.iter().map(|bytes| &bytes[..])))?;
        let most = size(limits::ZIP_BYTES);
        ensure!(zip.len() <= limits::ZIP_BYTES, "the zip would be past the limit of {most}");
        // Whatever a player's game would refuse is refused here first.
        Self::read(&self.zip_name(), zip.clone())?;
        Ok(zip)
    }
}

/// Zips are left out: no script can read one, and `mods pack .` would pack its own last result.
fn contents(files: &Files) -> Result<BTreeMap<String, Vec<u8>>> {
    let (mut contents, mut total) = (BTreeMap::new(), 0);
    for file in files.iter().filter(|file| !is_zip(&file.path)) {
        let bytes = file.bytes(limits::UNPACKED_BYTES).map_err(Error::msg)?;
        total += bytes.len();
        let most = size(limits::UNPACKED_BYTES);
        ensure!(
            total <= limits::UNPACKED_BYTES,
            "its files are past the limit of {most} for a pack"
        );
        contents.insert(file.path.clone(), bytes.into_owned());
    }
    Ok(contents)
}

fn is_web_page(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).to_lowercase();
    let start = start.trim_start_matches('\u{feff}').trim_start();
    PAGE_STARTS.iter().any(|tag| start.starts_with(tag))
}
