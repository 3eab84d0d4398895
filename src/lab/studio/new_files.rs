//! Where a project's files come from: a template, or a file that somebody drops in.

use std::collections::BTreeMap;

use anyhow::{Error, Result, bail, ensure};
use serde::Serialize;

use crate::lab::scaffold;
use crate::model::id::{PackId, RESERVED};
use crate::model::limits;
use crate::model::text::{clean_line, excerpt, list};
use crate::packs::{self, Format, advice, id_from, is_workbook, single_file_id, stem};
use crate::packs::{trimming, zipped};
use crate::store::text::{self, Text};

/// The files that the editor opens as text.
const TEXTS: [&str; 9] = ["lua", "yaml", "yml", "csv", "tsv", "txt", "md", "ftl", "json"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NewFiles {
    /// What a project of these files would be called.
    pub id: PackId,
    /// Whether the files are a whole pack, rather than something to add to one.
    pub is_whole: bool,
    /// Whether they can be played without any other file.
    pub is_a_game: bool,
    #[serde(skip)]
    pub files: BTreeMap<String, Vec<u8>>,
    /// What has been guessed or changed in reading them.
    pub notes: Vec<String>,
    /// The tabs of a workbook, if it is in doubt which has the questions. There are then no files.
    pub tabs: Vec<String>,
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
        let (files, notes, tabs) = Default::default();
        Self { id, is_whole: true, is_a_game: true, files, notes, tabs }
    }

    pub fn scaffold(title: &str, template: &str) -> Self {
        let id = own_id(title);
        let files = scaffold::files(&id, &clean_line(title), template).into_iter();
        Self { files: files.map(|(path, text)| (path, text.into())).collect(), ..Self::whole(id) }
    }

    /// Reads a dropped file. A sheet or a story is renamed so that it plays, unless it
    /// `may_be_data` for a script. `tab` is chosen from the `tabs` that an earlier call gave.
    pub fn unpack(
        name: &str,
        bytes: Vec<u8>,
        may_be_data: bool,
        tab: Option<&str>,
    ) -> Result<Self> {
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
            bail!("{}", advice.words);
        }
        let is_a_game = single_file_id(name).is_some();
        let mut new = Self { is_whole: false, is_a_game, ..Self::whole(own_id(stem(name))) };
        if is_workbook(name) {
            new.add_workbook(name, &bytes, tab)?;
        } else if Format::of(name) == Some(Format::Quiz) {
            let text = new.decode(name, &bytes)?;
            new.add_sheet(name.into(), text);
        } else {
            new.add(name, bytes)?;
        }
        Ok(new)
    }

    /// A pack with a mistake in it is taken too, since the studio is where that gets mended.
    fn unzip(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let zip = zipped::read(stem(name), bytes).map_err(Error::msg)?;
        let id = id_from(&zip.name);
        let mut new =
            Self::whole(if id.as_str().starts_with('.') { own_id(&zip.name) } else { id });
        let sheets = zip.entries.iter().filter(|it| Format::of(&it.0) == Some(Format::Quiz));
        let stems = Vec::from_iter(sheets.map(|(path, _)| stem(path).to_owned()));
        for (path, entry) in zip.entries {
            let bytes = entry.read(limits::UNPACKED_BYTES).map_err(Error::msg)?;
            // As text, a workbook could take the place of another sheet of its name.
            let is_alone = stems.iter().filter(|it| *it == stem(&path)).count() == 1;
            let added = if is_workbook(&path) && is_alone {
                let first = trimming::likely_tabs(&bytes).ok().and_then(|it| it.into_iter().next());
                new.add_workbook(&path, &bytes, first.as_ref().map(|(tab, _)| tab.as_str()))
            } else {
                new.add(&path, bytes.clone())
            };
            if added.is_err() {
                new.files.insert(path, bytes);
            }
        }
        Ok(new)
    }

    fn decode(&mut self, path: &str, bytes: &[u8]) -> Result<String> {
        let Text { text, guess } = text::decode(bytes).map_err(Error::msg)?;
        let note = format!("The letters of {path} had to be guessed, so look over its accents.");
        self.notes.extend(guess.map(|_| note));
        Ok(text)
    }

    /// Adds a file: text as UTF-8, and a photo without its camera's notes.
    fn add(&mut self, path: &str, bytes: Vec<u8>) -> Result<()> {
        let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_text = TEXTS.contains(&ending.as_str());
        let bytes = match is_text {
            true => self.decode(path, &bytes)?.into(),
            false => packs::without_camera_notes(bytes.into()).into(),
        };
        self.files.insert(path.into(), bytes);
        Ok(())
    }

    /// Adds only the workbook's tab of questions, as text that the editor can open.
    fn add_workbook(&mut self, name: &str, bytes: &[u8], tab: Option<&str>) -> Result<()> {
        let mut tabs = trimming::likely_tabs(bytes).map_err(Error::msg)?;
        tabs.retain(|(own, _)| tab.is_none_or(|wanted| wanted == own));
        match &tabs[..] {
            [] => bail!("it has nothing in it"),
            [(_, text)] => self.add_sheet(format!("{}.quiz.tsv", stem(name)), text.clone()),
            _ => self.tabs = tabs.into_iter().map(|(name, _)| name).collect(),
        }
        Ok(())
    }

    fn add_sheet(&mut self, path: String, text: String) {
        // A bad row has to stay whole, so that its author can mend it.
        let trimmed = trimming::trimmed(&path, &text).filter(|it| !it.has_bad_rows);
        let (text, unused) = trimmed.map_or((text, vec![]), |it| (it.text, it.unused));
        if !unused.is_empty() {
            let unused = list(unused.iter().map(|name| format!("\"{}\"", excerpt(name, 30))), "or");
            self.notes.push(format!("The quiz has no use for {unused}, so that is left behind."));
        }
        self.files.insert(path, text.into());
    }
}
