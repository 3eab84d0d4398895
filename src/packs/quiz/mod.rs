//! Quizzes: sheets with a question in each row.
//!
//! An export holds each of its quizzes already read, so its engine needs none of the reading. All of
//! that is reached through [`Readers`], and so is left out of an engine that is never given them.

mod choices;
mod columns;
mod headings;
mod other_formats;
mod question;
mod reading;
mod settings;
#[cfg(any(test, target_family = "wasm"))]
pub mod trimming;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use self::columns::FindPicture;
use super::pack::Pack;
use crate::model::data::Data;
use crate::model::fault::Place;
use crate::store::text::Text;
use crate::store::yaml::Problem;

pub(super) struct Readers {
    sheet: fn(&str, &str, FindPicture) -> Result<Quiz, Problem>,
    pub workbook: fn(&[u8]) -> Result<Text, String>,
}

static READERS: OnceLock<Readers> = OnceLock::new();

/// Makes the readers available. The studio calls this; a native build does so by itself.
pub fn learn_to_read_sheets() {
    READERS.get_or_init(|| Readers { sheet: reading::read, workbook: reading::text_of_workbook });
}

pub(super) fn readers() -> Option<&'static Readers> {
    if !cfg!(target_family = "wasm") {
        learn_to_read_sheets();
    }
    READERS.get()
}

#[derive(Default, Serialize, Deserialize)]
pub struct Quiz {
    /// From a `#title:` line.
    pub title: Option<String>,
    /// From a `#language:` line, or else that of its headings.
    pub language: Option<String>,
    /// Its accented letters, in lower case.
    pub letters: String,
    /// In the order of their ids, so that sorting the sheet changes no seed's game.
    pub puzzles: Vec<Puzzle>,
    #[serde(skip)]
    pub reading: Reading,
}

#[derive(Serialize, Deserialize)]
pub struct Puzzle {
    pub line: usize,
    /// The row's number in a spreadsheet, where a cell of several lines is still one row.
    pub row: usize,
    /// As `register.puzzle` takes them.
    pub fields: Data,
}

/// How a sheet was understood.
#[derive(Default)]
pub struct Reading {
    /// Each column's heading, or else its letter, and what it is taken for.
    pub columns: Vec<(String, &'static str)>,
    pub count: usize,
    pub decimal_comma: bool,
    /// The first few questions.
    pub samples: Vec<Sample>,
    /// For each row that is skipped: its line, its row number and the reason.
    bad_rows: Vec<(usize, usize, String)>,
    /// Places at which the file might be meant another way.
    doubts: Vec<Problem>,
}

#[derive(Serialize)]
pub struct Sample {
    pub question: String,
    pub answers: Vec<String>,
    pub wrong: Vec<String>,
}

impl Pack {
    /// The quiz at `path`, given its `text`. Bad rows and doubts are noted.
    pub fn read_quiz(&self, path: &str, text: &str) -> Result<Quiz, Problem> {
        let Some(readers) = readers() else {
            let bytes = crate::store::shipped::read(&self.exported_quiz(path)).unwrap_or_default();
            return rmp_serde::from_slice(&bytes).map_err(|why| Problem::new(1, why.to_string()));
        };
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let find_picture = |name: &str| {
            let beside = format!("{folder}{}", name.trim_start_matches("./"));
            self.check_media(&beside, crate::model::media::Medium::Picture).map(|()| beside)
        };
        // Its questions may join a hall in any language, so the host's words in them stay English.
        let read = || (readers.sheet)(path, text, &find_picture);
        let quiz = crate::model::language::Language::default().during(read)?;
        for doubt in &quiz.reading.doubts {
            self.guesses.note(Some(doubt.at(format_args!("{}/{path}", self.id))));
        }
        for (line, row, why) in &quiz.reading.bad_rows {
            self.skip_row(self.place(path, *line), *row, why);
        }
        Ok(quiz)
    }

    /// The path of each of its quizzes that can be read, and that quiz.
    pub fn quizzes(&self) -> impl Iterator<Item = (&str, Quiz)> {
        let paths = self.content_files().into_iter();
        let paths = paths.filter(|path| super::Format::of(path) == Some(super::Format::Quiz));
        paths.filter_map(|path| Some((path, self.read_quiz(path, &self.source(path).ok()?).ok()?)))
    }

    /// Where an export keeps the quiz at `path`.
    pub fn exported_quiz(&self, path: &str) -> String {
        format!("quizzes/{}/{path}", self.id)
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
