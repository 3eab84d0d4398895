//! Content without Lua: `*.game.yaml`, `*.hall.yaml` and `*.quiz.csv`, read into what a script would
//! register.

mod hall_file;
mod prose;
mod quiz;
#[cfg(test)]
mod schema;
mod shapes;
mod values;

pub use self::prose::Prose;
pub use self::shapes::SHARED_WAY_FIELDS;
use super::file_names::{Format, has_ending, id_from, is_content, is_set_aside, stem};
use super::pack::Pack;
use crate::model::data::Data;
use crate::model::fault::Place;
use crate::store::yaml::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Encounters,
    Puzzles,
    Items,
    Actions,
    Stats,
    Game,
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
    /// The fields that stand for functions, if there are any. This table, and each way and branch
    /// in it, keeps its line numbers in a table at `[1]`. That has the line of the whole at `[1]`,
    /// and each field's line under the field's name.
    pub script: Data,
}

impl Pack {
    /// The content files that load after the scripts, in that order.
    pub fn content_files(&self) -> Vec<&str> {
        let is_loaded = |path: &&str| {
            is_content(path) && !path.split_once('/').is_some_and(|(top, _)| is_set_aside(top))
        };
        self.files.iter().map(|file| file.path.as_str()).filter(is_loaded).collect()
    }

    /// What the content file at `path` registers, given its `text`. Bad rows and doubts are noted.
    pub fn read_content(&self, path: &str, text: &str) -> Result<Vec<Written>, Problem> {
        match Format::of(path) {
            Some(Format::Game) => {
                let name = stem(path.rsplit('/').next().unwrap_or(path));
                return hall_file::read_game(text, id_from(name).as_str());
            }
            Some(Format::Hall) => return hall_file::read(text, self.manifest.hall.is_some()),
            _ => {}
        }
        let quiz = quiz::read(text, has_ending(path, ".tsv"))?;
        self.guesses.note(quiz.doubt.map(|doubt| doubt.at(format_args!("{}/{path}", self.id))));
        for (line, row, why) in quiz.bad_rows {
            self.skip_row(self.place(path, line), row, &why);
        }
        Ok(quiz.questions)
    }

    /// What the YAML content file at `path` says to the player, if it can be read.
    pub fn prose(&self, path: &str) -> Vec<Prose> {
        let text = self.source(path).ok().filter(|_| Format::of(path) != Some(Format::Quiz));
        text.map(|text| prose::find(&text)).unwrap_or_default()
    }

    pub fn place(&self, path: &str, line: usize) -> Place {
        Place { pack: self.id.clone(), path: path.into(), line }
    }

    /// Notes that a row of a quiz is left out.
    pub fn skip_row(&self, place: Place, row: usize, why: &str) {
        self.guesses.skip(place, format!("row {row} is skipped: {why}"));
    }

    /// Every row that has been skipped so far, and why. The caller is to report them, so they are
    /// not given as guesses afterwards.
    pub fn skipped_rows(&self) -> Vec<(Place, String)> {
        self.guesses.skipped()
    }
}
