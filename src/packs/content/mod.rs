//! Content without Lua: `*.hall.yaml` and `*.quiz.csv`, read into what a script would register.

pub(super) mod advice;
mod hall_file;
mod quiz;
mod shapes;

use super::files::{File, LIBRARY, TEST_FOLDERS, has_ending, is_lua};
use super::pack::Pack;
use crate::model::data::Data;
use crate::model::fault::Place;
use crate::store::yaml::Problem;

/// The first API in which a pack of Lua has its content files loaded. To an older one they are data.
const API: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Hall,
    Quiz,
}

const ENDINGS: [(&str, Format); 4] = [
    (".hall.yaml", Format::Hall),
    (".hall.yml", Format::Hall),
    (".quiz.csv", Format::Quiz),
    (".quiz.tsv", Format::Quiz),
];

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        split(name).map(|(_, format)| format)
    }
}

/// A content file's name without its ending, and its format.
pub(super) fn split(name: &str) -> Option<(&str, Format)> {
    let (ending, format) = ENDINGS.into_iter().find(|(ending, _)| has_ending(name, ending))?;
    Some((&name[..name.len() - ending.len()], format))
}

pub(super) fn is_content(name: &str) -> bool {
    Format::of(name).is_some()
}

/// Whether content files in a pack's folder of this name are only data.
pub(super) fn is_set_aside(folder: &str) -> bool {
    TEST_FOLDERS.iter().chain(&[LIBRARY, "data"]).any(|name| folder.eq_ignore_ascii_case(name))
}

/// Specs don't count: they can't have been reading such a file in play.
pub(super) fn has_lua<'a>(mut files: impl Iterator<Item = &'a File>) -> bool {
    files.any(|file| is_lua(&file.path) && !file.is_test())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Encounters,
    Puzzles,
    Items,
}

/// One thing that a content file registers.
#[derive(Debug)]
pub struct Written {
    pub section: Section,
    pub line: usize,
    /// In a quiz, the row as a spreadsheet counts it. A row that is refused is skipped.
    pub row: Option<usize>,
    /// The fields that `register` takes as they are.
    pub fields: Data,
    /// The fields that stand for its functions, if it has any. This, and each way and branch in it,
    /// has a table of lines at `[1]`: its own at `[1]`, and each field's by name.
    pub script: Data,
}

impl Pack {
    fn content_candidates(&self) -> impl Iterator<Item = &str> {
        let is_loaded = |path: &&str| {
            is_content(path) && !path.split_once('/').is_some_and(|(top, _)| is_set_aside(top))
        };
        self.files.iter().map(|file| file.path.as_str()).filter(is_loaded)
    }

    fn loads_content(&self) -> bool {
        self.manifest.api >= API || !has_lua(self.files.iter())
    }

    /// The content files that load after the scripts, in that order.
    pub fn content_files(&self) -> Vec<&str> {
        if self.loads_content() { self.content_candidates().collect() } else { Vec::new() }
    }

    /// Those that would load if the manifest said `api: 2`.
    pub fn dormant_files(&self) -> Vec<&str> {
        if self.loads_content() { Vec::new() } else { self.content_candidates().collect() }
    }

    /// What the content file at `path` registers, given its `text`. Bad rows and doubts are noted.
    pub fn read_content(&self, path: &str, text: &str) -> Result<Vec<Written>, Problem> {
        if Format::of(path) == Some(Format::Hall) {
            return hall_file::read(text);
        }
        let quiz = quiz::read(text, has_ending(path, ".tsv"))?;
        self.guesses.note(quiz.doubt.map(|doubt| doubt.at(format_args!("{}/{path}", self.id))));
        for (line, row, why) in quiz.bad_rows {
            self.skip_row(self.place(path, line), row, &why);
        }
        Ok(quiz.questions)
    }

    pub fn place(&self, path: &str, line: usize) -> Place {
        Place { pack: self.id.clone(), path: path.into(), line }
    }

    /// Notes that a row of a quiz is left out.
    pub fn skip_row(&self, place: Place, row: usize, why: &str) {
        self.guesses.skip(place, format!("row {row} is skipped: {why}"));
    }

    /// Every row that has been left out so far, and why. They then count as told.
    pub fn skipped_rows(&self) -> Vec<(Place, String)> {
        self.guesses.skipped()
    }
}

#[cfg(test)]
mod tests {
    use crate::packs::single_file_id;

    #[test]
    fn a_files_name_says_whether_it_is_a_pack_and_which() {
        for (name, id) in [
            ("cave.lua", Some("cave")),
            ("My Pizza.HALL.yml", Some("my_pizza")),
            ("v1.2.hall.yaml", Some("v1.2")),
            ("Biology (1).quiz.csv", Some("biology")),
            ("école.quiz.tsv", Some("école")),
            ("cave_spec.lua", None),
            ("questions.csv", None),
            ("hall.yaml", None),
        ] {
            assert_eq!(single_file_id(name).as_ref().map(|id| id.as_str()), id, "{name}");
        }
    }
}
