//! Reading a quiz: a sheet with a puzzle in each row.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Section, Written};
use crate::model::data::Data;
use crate::model::digest::Digest;
use crate::model::stat::FIRST;
use crate::model::text::excerpt;
use crate::packs::sheet::{self, Cards, Row};
use crate::store::yaml::Problem;

const REWARD: [f64; 2] = [2.0, 4.0];
const PENALTY: [f64; 2] = [-9.0, -5.0];
/// How much of a question goes into its id. Saves and configs hold those ids, so this must not
/// change.
const ID_BYTES: usize = 28;
const TITLE_LENGTH: usize = 30;
/// Names that people give to the question column and to the answer column.
const OTHER_NAMES: [[&str; 4]; 2] =
    [["question", "questions", "front", "term"], ["answer", "answers", "back", "definition"]];

pub struct Quiz {
    /// In the order of their ids, so that sorting the sheet changes no seed's game.
    pub questions: Vec<Written>,
    /// For each row that is skipped: its line, its row number and the reason.
    pub bad_rows: Vec<(usize, usize, String)>,
    /// The first place at which the file might be meant another way.
    pub doubt: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Question,
    Answer,
    Wrong,
    Remark,
    Weight,
    Id,
}

impl Column {
    fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let unnumbered = name.trim_end_matches(|c: char| c.is_ascii_digit() || " _-".contains(c));
        Some(match name.as_str() {
            "question" => Self::Question,
            "answer" => Self::Answer,
            "remark" => Self::Remark,
            "weight" => Self::Weight,
            "id" => Self::Id,
            _ if ["wrong", "wrong answer"].contains(&unnumbered) => Self::Wrong,
            _ => return None,
        })
    }
}

type Columns = FxHashMap<usize, Column>;

#[derive(Default)]
struct Question<'a> {
    text: &'a str,
    answers: Vec<String>,
    wrong: Vec<String>,
    remark: Option<&'a str>,
    weight: Option<f64>,
    id: Option<&'a str>,
}

pub fn read(text: &str, tabs: bool) -> Result<Quiz, Problem> {
    let Cards { header, rows, doubt } = sheet::cards(text, tabs, is_header)?;
    let columns = match &header {
        Some(header) => columns(header)?,
        None => {
            let cells = rows.iter().flat_map(|card| &card.row).flat_map(|row| &row.cells);
            let used: BTreeSet<usize> = cells.map(|(at, _)| *at).collect();
            used.into_iter().zip([Column::Question, Column::Answer]).collect()
        }
    };
    let first = rows.iter().find_map(|card| card.row.as_ref().ok());
    let doubt = doubt.or_else(|| unnamed_columns(first.filter(|_| header.is_none())?));

    let (mut good, mut bad_rows) = (Vec::new(), Vec::new());
    let mut times_asked: FxHashMap<&str, usize> = FxHashMap::default();
    for card in &rows {
        match card.row.as_ref().map_err(String::clone).and_then(|row| question(row, &columns)) {
            Ok(question) => {
                *times_asked.entry(question.text).or_default() += 1;
                good.push((card, question));
            }
            Err(why) => bad_rows.push((card.line, card.number, why)),
        }
    }
    let id = |question: &Question| question.id(times_asked[question.text] > 1);
    let mut good: Vec<_> = good.iter().map(|(card, asked)| (id(asked), card, asked)).collect();
    good.sort_by(|a, b| a.0.cmp(&b.0));

    let stakes =
        [REWARD, PENALTY].map(|ends| Data::record([(FIRST, Data::list(ends.map(Data::from)))]));
    let mut questions = Vec::with_capacity(good.len());
    for same in good.chunk_by(|a, b| a.0 == b.0) {
        let (id, first, question) = &same[0];
        let (line, row, fields) = (first.line, Some(first.number), question.fields(id, &stakes));
        questions.push(Written { section: Section::Puzzles, line, row, fields, script: Data::Nil });
        for (_, card, question) in &same[1..] {
            let what = if question.id.is_some() { "id" } else { "question" };
            let why = format!("row {} has the same {what}; change or delete one", first.number);
            bad_rows.push((card.line, card.number, why));
        }
    }
    let is_empty = || rows.is_empty().then(|| Problem::new(1, "this quiz has no questions yet"));
    Ok(Quiz { questions, bad_rows, doubt: doubt.or_else(is_empty) })
}

fn is_header(row: &Row) -> bool {
    let has = |wanted: &str| row.cells.iter().any(|(_, name)| name.eq_ignore_ascii_case(wanted));
    has("question") && has("answer")
}

fn columns(header: &Row) -> Result<Columns, Problem> {
    let mut columns = Columns::default();
    for (at, name) in &header.cells {
        let Some(column) = Column::named(name) else { continue };
        if column != Column::Wrong && columns.values().any(|other| *other == column) {
            let why = format!("two columns are called \"{name}\"; rename one");
            return Err(Problem::new(header.line, why));
        }
        columns.insert(*at, column);
    }
    Ok(columns)
}

/// A doubt about a sheet with no header, if its `first` row looks like names of columns or has more
/// than two cells.
fn unnamed_columns(first: &Row) -> Option<Problem> {
    let is_a_name = |(nth, (_, cell)): (usize, &(usize, String))| {
        OTHER_NAMES.get(nth).is_none_or(|names| names.contains(&cell.to_lowercase().as_str()))
    };
    let why = "no row names the columns \"question\" and \"answer\", so each row is read as a \
               question and then its answer, this one too; name the columns in the first row";
    first.cells.iter().enumerate().any(is_a_name).then(|| Problem::new(first.line, why))
}

fn question<'a>(row: &'a Row, columns: &Columns) -> Result<Question<'a>, String> {
    let mut question = Question::default();
    for (at, cell) in &row.cells {
        match columns.get(at) {
            Some(Column::Question) => question.text = cell,
            Some(Column::Answer) => question.answers = alternatives(cell)?,
            Some(Column::Wrong) => question.wrong.extend(alternatives(cell)?),
            Some(Column::Remark) => question.remark = Some(cell),
            Some(Column::Weight) => {
                question.weight =
                    Some(sheet::number(cell).map_err(|why| format!("its weight {why}"))?);
            }
            Some(Column::Id) => question.id = Some(cell),
            None => {}
        }
    }
    question.wrong.sort();
    question.wrong.dedup();
    let both = question.answers.iter().find(|answer| question.wrong.binary_search(answer).is_ok());
    if question.text.is_empty() {
        Err("it has no question".into())
    } else if question.answers.is_empty() {
        Err(format!("\"{}\" has no answer", excerpt(question.text, 40)))
    } else if let Some(both) = both {
        Err(format!("\"{}\" is both its answer and a wrong one", excerpt(both, 40)))
    } else {
        Ok(question)
    }
}

/// The parts of a cell between its bars. No cell holds a NUL, so one stands in for each `\|`.
fn alternatives(cell: &str) -> Result<Vec<String>, String> {
    let escaped = cell.replace("\\|", "\0");
    let parts: Vec<_> =
        escaped.split_terminator('|').map(|part| part.trim().replace('\0', "|")).collect();
    if parts.iter().any(String::is_empty) {
        let cell = excerpt(cell, 40);
        return Err(format!("in \"{cell}\", a | parts two answers; write \\| for the bar itself"));
    }
    Ok(parts)
}

impl Question<'_> {
    /// The question's own id, or else its first words and a digest. If several multiple-choice
    /// questions have the same wording, their choices go into the digest too.
    fn id(&self, is_repeated: bool) -> String {
        if let Some(id) = self.id {
            return id.into();
        }
        // One program saves an accent as a character of its own, and another doesn't.
        let text: String =
            if self.text.is_ascii() { self.text.into() } else { self.text.nfc().collect() };
        let mut digest = Digest::default().with(&text);
        if is_repeated && !self.wrong.is_empty() {
            digest = self.choices().fold(digest, Digest::with);
        }
        let mut id = String::new();
        let text = text.to_lowercase();
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            if id.len() + word.len() > ID_BYTES {
                break;
            }
            id.extend([word, "_"]);
        }
        id + &format!("{:010x}", digest.number() >> 24)
    }

    /// The options of a multiple-choice question, the right one first.
    fn choices(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().take(1).chain(&self.wrong).map(String::as_str)
    }

    /// The puzzle's fields, as `register.puzzle` takes them.
    fn fields(&self, id: &str, [reward, penalty]: &[Data; 2]) -> Data {
        let remarked = |verdict: &str| match self.remark {
            Some(remark) => Data::from(&*format!("{verdict}\n{remark}")),
            None => verdict.into(),
        };
        let mut fields = vec![
            ("id", id.into()),
            ("title", format!("\"{}\"", excerpt(self.text, TITLE_LENGTH)).as_str().into()),
            ("weight", self.weight.into()),
            ("question", self.text.into()),
            ("reward", reward.clone()),
            ("penalty", penalty.clone()),
            ("right", self.remark.map(|_| remarked("Right!")).into()),
            ("wrong", remarked(&format!("Wrong. The answer is: {}", self.answers[0]))),
        ];
        if self.wrong.is_empty() {
            fields
                .push(("answers", Data::list(self.answers.iter().map(|one| one.as_str().into()))));
        } else {
            let choices = Data::list(self.choices().map(Data::from));
            fields.extend([
                ("choices", choices),
                ("correct", 1.0.into()),
                ("shuffle", true.into()),
            ]);
        }
        Data::record(fields)
    }
}
