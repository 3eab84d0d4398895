//! The lines above a sheet's rows: Excel's `sep=;`, Anki's `#separator:tab`, and comments.

use std::collections::BTreeSet;

use super::rows::{Row, Rows};
use crate::store::yaml::{self, Problem};

const SEPARATORS: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

#[derive(Default)]
pub struct Preamble<'a> {
    pub separator: Option<char>,
    /// Anki's `#columns:`, and its line.
    pub columns: Option<(&'a str, usize)>,
    /// The file is an export of flashcards.
    pub is_anki: bool,
    pub has_html: bool,
    /// The columns, counted from 0, in which Anki keeps a note's deck, type, id or tags.
    pub ankis_columns: BTreeSet<usize>,
    /// The text below the preamble, and the line on which that begins.
    pub rest: &'a str,
    pub line: usize,
}

pub fn read(text: &str, has_header: bool) -> Result<Preamble<'_>, Problem> {
    let mut read = Preamble { rest: text, line: 1, ..Preamble::default() };
    while let Some((line, below)) = read.rest.split_once('\n') {
        if let Some(separator) = line.strip_prefix("sep=").and_then(only_char) {
            read.separator = Some(separator);
        } else if let Some(name) = line.strip_prefix("#separator:") {
            let named =
                SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
            read.separator = named.map(|(_, separator)| *separator).or_else(|| only_char(name));
            read.is_anki = true;
        } else if let Some(names) = line.strip_prefix("#columns:") {
            read.columns = Some((names, read.line));
        } else if is_setting(line) {
            read.has_html |= line.trim_end() == "#html:true";
            let column = line.split_once(" column:").and_then(|(_, n)| n.trim().parse().ok());
            read.ankis_columns.extend(column.and_then(|n: usize| n.checked_sub(1)));
        } else if !line.trim().is_empty() {
            let is_first = text[..text.len() - read.rest.len()].trim_end().is_empty();
            if !is_remark(line) || (has_header && could_be_header(line, below, is_first)) {
                break;
            }
        }
        (read.rest, read.line) = (below, read.line + 1);
    }
    if read.rest.trim_start().starts_with(yaml::FENCE) {
        return Err(Problem::new(read.line, yaml::FENCED));
    }
    Ok(read)
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok().filter(|c| *c != '"')
}

/// Whether `line` is one of Anki's settings, such as `#html:true`.
fn is_setting(line: &str) -> bool {
    let name = line.strip_prefix('#').and_then(|said| said.split_once(':'));
    name.is_some_and(|(name, _)| {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' ')
    })
}

/// Whether `line` looks like a comment. "#fff" does not, being a colour, nor does the header
/// "#,name".
pub fn is_remark(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|said| said.is_empty() || said.starts_with([' ', '#']))
}

/// Whether a line that looks like a comment could be the header. "# of legs,animal" could, and so
/// could "# of legs" at the very top of a sheet of one column.
fn could_be_header(line: &str, below: &str, is_first: bool) -> bool {
    let next = below.split('\n').next().unwrap_or_default();
    let first_row = |text, separator| Rows::new(text, 1, separator).next()?.ok();
    let fits = |separator| {
        let Some(own) = first_row(line, separator).filter(|row| row.cells.len() > 1) else {
            return false;
        };
        let next = first_row(next, separator).unwrap_or_default();
        own.width >= next.width && (!own.is_prose || (next.is_prose && next.width > 1))
    };
    let is_lone = |separator| first_row(next, separator).is_none_or(|row: Row| row.width == 1);
    let separators = || [',', ';', '\t'].into_iter();
    !is_remark(next)
        && (separators().any(fits) || (is_first && !next.is_empty() && separators().all(is_lone)))
}
