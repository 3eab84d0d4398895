//! Where a project's files come from: a template, or a file that somebody drops in.

use std::collections::BTreeMap;

use anyhow::{Error, Result, ensure};

use crate::lab::scaffold;
use crate::model::id::{PackId, RESERVED};
use crate::model::limits::{self, size};
use crate::model::text::clean_line;
use crate::packs::{self, Format, advice, id_from, is_workbook, single_file_id, stem, zipped};
use crate::store::text::{self, Text};

/// The files that the editor opens as text.
const TEXTS: [&str; 9] = ["lua", "yaml", "yml", "csv", "tsv", "txt", "md", "ftl", "json"];

pub struct NewFiles {
    /// What a project of these files would be called.
    pub id: PackId,
    /// They are a whole pack, rather than something to add to one.
    pub is_whole: bool,
    /// They can be played with no others.
    pub is_a_game: bool,
    pub files: BTreeMap<String, Vec<u8>>,
    /// What has been guessed or changed in reading them.
    pub notes: Vec<String>,
}

/// An id that can be a folder's name, and takes the place of no pack of Shelby's.
fn own_id(name: &str) -> PackId {
    let id = id_from(&name.replace('.', " ").replace(['\'', '’'], ""));
    let is_taken = RESERVED.contains(&id.as_str())
        || packs::bundled_names().iter().any(|it| it == id.as_str())
        || !id.as_str().starts_with(char::is_alphanumeric)
        || zipped::check_portable(id.as_str()).is_err();
    if is_taken { id_from(&format!("my {id}")) } else { id }
}

impl NewFiles {
    fn whole(id: PackId) -> Self {
        Self { id, is_whole: true, is_a_game: true, files: BTreeMap::new(), notes: Vec::new() }
    }

    pub fn scaffold(title: &str, template: &str) -> Self {
        let id = own_id(title);
        let files = scaffold::files(&id, &clean_line(title), template).into_iter();
        Self { files: files.map(|(path, text)| (path, text.into())).collect(), ..Self::whole(id) }
    }

    /// What the file `name` holds. Unless it `may_be_data` for a script, a sheet or a story is given
    /// a name under which it plays.
    pub fn unpack(name: &str, bytes: Vec<u8>, may_be_data: bool) -> Result<Self> {
        ensure!(!bytes.is_empty(), "the file is empty");
        ensure!(bytes.len() <= limits::ZIP_BYTES, text::too_large(limits::ZIP_BYTES));
        if name.to_lowercase().ends_with(".zip") {
            return Self::unzip(name, bytes);
        }
        zipped::check_name(name).and(zipped::check_portable(name)).map_err(Error::msg)?;
        let text = text::decode(&bytes).unwrap_or_default().text;
        let advice = advice::on_file(name, &|| text.clone());
        let better = advice.as_ref().and_then(|it| it.name.as_deref());
        // No script can read a workbook.
        let name = better.filter(|it| !may_be_data || is_workbook(it)).unwrap_or(name);
        if let Some(advice) = advice.as_ref().filter(|it| it.name.is_none()) {
            anyhow::bail!("{}", advice.words);
        }
        let is_a_game = single_file_id(name).is_some();
        let mut new = Self { is_whole: false, is_a_game, ..Self::whole(own_id(stem(name))) };
        new.add(name, bytes).map_err(Error::msg)?;
        Ok(new)
    }

    /// A pack with a mistake in it is taken too, since the studio is where that gets mended.
    fn unzip(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let zip = zipped::read(stem(name), bytes).map_err(Error::msg)?;
        let id = id_from(&zip.name);
        let mut new =
            Self::whole(if id.as_str().starts_with('.') { own_id(&zip.name) } else { id });
        let paths = Vec::from_iter(zip.entries.iter().map(|(path, _)| path.clone()));
        for (path, entry) in zip.entries {
            let bytes = entry.read(limits::UNPACKED_BYTES).map_err(Error::msg)?;
            let has_other_form = |other: &String| {
                *other != path && Format::of(other).is_some() && stem(other) == stem(&path)
            };
            // As text, a workbook could take the place of the sheet that is read instead of it.
            if is_workbook(&path) && paths.iter().any(has_other_form)
                || new.add(&path, bytes.clone()).is_err()
            {
                new.files.insert(path, bytes);
            }
        }
        let unpacked: usize = new.files.values().map(Vec::len).sum();
        let most = size(limits::UNPACKED_BYTES);
        ensure!(unpacked <= limits::UNPACKED_BYTES, "it is past the limit of {most} for a pack");
        Ok(new)
    }

    /// Text is added as UTF-8. So is a workbook's tab of questions, which can then be edited, and
    /// is shared without the other tabs.
    fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), String> {
        let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        let (path, Text { text, guess }) = if is_workbook(path) {
            (format!("{}.quiz.tsv", stem(path)), packs::text_of_workbook(&bytes)?)
        } else if TEXTS.contains(&ending.as_str()) {
            (path.into(), text::decode(&bytes)?)
        } else {
            self.files.insert(path.into(), bytes);
            return Ok(());
        };
        self.notes.extend(guess.map(|guess| guess.at(&path)));
        self.files.insert(path, text.into());
        Ok(())
    }
}
