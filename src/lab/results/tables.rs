//! A quiz's results as rows of cells, and as a CSV that is safe to open in a spreadsheet.

use anyhow::Result;
use serde::Deserialize;

use super::{COMMONEST, Question, Results, Row};

pub type Table = Vec<Vec<String>>;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Of {
    Attempts,
    Questions,
    Answers,
}

pub fn table(results: &Results, of: Of) -> Table {
    match of {
        Of::Attempts => attempts(results),
        Of::Questions => questions(results),
        Of::Answers => answers(results),
    }
}

fn yes_or_no(truth: bool) -> &'static str {
    if truth { "yes" } else { "no" }
}

fn answers(results: &Results) -> Table {
    let all = results.rows.iter().flat_map(|row| row.answers.iter().map(move |it| (row, it)));
    let cells = all.map(|(row, answer)| {
        let cells: [&dyn ToString; 5] =
            [&row.name, &row.attempt, &yes_or_no(answer.right), &answer.given, &answer.question];
        cells.map(ToString::to_string).into()
    });
    with_header(&["name", "attempt", "right", "given", "question"], cells)
}

fn with_header(names: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Table {
    std::iter::once(names.iter().map(ToString::to_string).collect()).chain(rows).collect()
}

fn attempts(results: &Results) -> Table {
    let cells = |Row { name, attempt, variant, date, finished, right, asked, total, .. }: &Row| {
        let finished = yes_or_no(*finished);
        let cells: [&dyn ToString; 8] =
            [name, attempt, variant, date, &finished, right, asked, total];
        cells.map(ToString::to_string).into()
    };
    let names = ["name", "attempt", "variant", "date", "finished", "right", "asked", "total"];
    with_header(&names, results.rows.iter().map(cells))
}

fn questions(results: &Results) -> Table {
    let cells = |Question { question, asked, right, share, wrong }| {
        let mut cells =
            vec![question, asked.to_string(), right.to_string(), format!("{:.0}%", share * 100.0)];
        cells.extend(wrong.into_iter().flat_map(|it| [it.given, it.count.to_string()]));
        cells.resize(4 + 2 * COMMONEST, String::new());
        cells
    };
    let names = [
        "question", "asked", "right", "share", "wrong 1", "count 1", "wrong 2", "count 2",
        "wrong 3", "count 3",
    ];
    with_header(&names, results.questions().into_iter().map(cells))
}

/// `cell` with an apostrophe before whatever a spreadsheet would take for the start of a formula.
/// A spreadsheet that splits at semicolons or tabs could find a formula after one of those too.
fn inert(cell: &str) -> String {
    let (mut inert, mut could_begin) = (String::new(), true);
    for c in cell.chars() {
        if could_begin && "=+-@＝＋－＠".contains(c) {
            inert.push('\'');
        }
        could_begin = ";\t\r\n".contains(c) || could_begin && (c == '"' || c.is_whitespace());
        inert.push(c);
    }
    inert
}

pub fn csv(table: &Table) -> Result<Vec<u8>> {
    // Without this mark, Excel reads the file in a code page.
    let start = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    table.iter().try_for_each(|row| writer.write_record(row.iter().map(|cell| inert(cell))))?;
    Ok(writer.into_inner()?)
}
