//! Taking from a sheet only what its quiz uses. The studio's links hold a sheet whole, and a
//! teacher's may have pupils' names and marks in other tabs and columns.

use std::collections::HashSet;

use super::columns::Columns;
use super::headings::is_header;
use super::reading::has_header;
use crate::packs::sheet::{self, Row, Rows};

/// The name and the text, as TSV, of each tab that may be the questions: those that have known
/// headings, or else all.
pub fn likely_tabs(workbook: &[u8]) -> Result<Vec<(String, String)>, String> {
    let tabs = sheet::workbook::tabs_as_text(workbook)?.into_iter();
    let (headed, others): (Vec<_>, Vec<_>) = tabs.partition(|(_, text)| has_header(text));
    Ok(if headed.is_empty() { others } else { headed })
}

pub struct Trimmed {
    pub text: String,
    /// The headings of the columns that are left out.
    pub unused: Vec<String>,
    /// Whether any row is left out for being unreadable, which may put a cell in the wrong column.
    pub has_bad_rows: bool,
}

/// The sheet without the columns and rows that its quiz ignores. It is `None` if there are none.
pub fn trimmed(name: &str, text: &str) -> Option<Trimmed> {
    let cards = sheet::cards(name, text, is_header).ok().filter(|it| !it.above.is_anki)?;
    let (header, columns) = (cards.header.as_ref()?, Columns::of(&cards).ok()?);
    let above: String = text.split_inclusive('\n').take(header.line - 1).collect();
    let bad_cards = cards.rows.iter().filter(|card| card.row.is_err());
    let bad_lines = HashSet::<usize>::from_iter(bad_cards.map(|card| card.line));
    let rows = Rows::new(&text[above.len()..], header.line, cards.separator).flatten();
    let rows = Vec::from_iter(rows.filter(|row| !bad_lines.contains(&row.line)));
    let (is_used, has_bad_rows) = (|at: &usize| columns.is_used(*at), !bad_lines.is_empty());
    if !has_bad_rows && rows.iter().flat_map(|row| &row.cells).all(|(at, _)| is_used(at)) {
        return None;
    }
    let written = |cell: &String| match cell.contains([cards.separator, '"', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.clone(),
    };
    let line = |row: &Row| {
        let cell = |at| row.cells.iter().find(|it| it.0 == at).map(|it| written(&it.1));
        let kept = (0..row.width).filter(is_used).map(|at| cell(at).unwrap_or_default());
        Vec::from_iter(kept).join(&cards.separator.to_string()) + "\n"
    };
    let unused = header.cells.iter().filter(|(at, _)| !is_used(at)).map(|(_, name)| name.clone());
    let text = above + &String::from_iter(rows.iter().map(line));
    Some(Trimmed { text, unused: unused.collect(), has_bad_rows })
}
