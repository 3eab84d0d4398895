//! Cutting CSV and TSV into cells.
//!
//! Quotes count only where they wrap a whole cell. The `csv` crate is not used, because it drops
//! the quotes of `"Help" was sung by whom?`, keeps those of `, "red"`, and lets an open quote
//! swallow rows.

use crate::store::yaml::Problem;

/// The separator of a file that has one column.
pub const NONE: char = '\n';

/// A row that isn't empty.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// The line on which the row after it would begin.
    pub next_line: usize,
    /// The column and text of each cell that isn't empty.
    pub cells: Vec<(usize, String)>,
    pub width: usize,
    /// Nothing is quoted, and a space follows each separator, as in a sentence.
    pub is_prose: bool,
    /// A cell has a quote, and is not wrapped in them.
    pub has_loose_quotes: bool,
}

pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
}

impl<'a> Rows<'a> {
    /// `text` begins on `line`.
    pub fn new(text: &'a str, line: usize, separator: char) -> Self {
        Self { rest: text, line, separator }
    }

    fn row(&mut self) -> Result<Row, Problem> {
        let mut row = Row { line: self.line, is_prose: true, ..Row::default() };
        loop {
            let is_spaced = row.width == 0 || self.rest.starts_with(' ');
            self.rest = self.rest.trim_start_matches(|c| c == ' ' && c != self.separator);
            let (length, is_quoted) = self.measure()?;
            let (cell, after) = self.rest.split_at(length);
            let text = match cell.trim() {
                cell if is_quoted => cell[1..cell.len() - 1].trim().replace("\"\"", "\""),
                cell => cell.to_owned(),
            };
            row.cells.extend((!text.is_empty()).then_some((row.width, text)));
            row.width += 1;
            row.is_prose &= is_spaced && !is_quoted;
            row.has_loose_quotes |= !is_quoted && cell.contains('"');
            self.line += cell.matches('\n').count();
            let mut after = after.chars();
            let end = after.next();
            self.rest = after.as_str();
            if end.is_none_or(|end| end == '\n') {
                self.line += 1;
                return Ok(Row { next_line: self.line, ..row });
            }
        }
    }

    /// The length of the next cell, and whether quotes wrap it.
    fn measure(&self) -> Result<(usize, bool), Problem> {
        let text = self.rest;
        let end = |from: usize| {
            text[from..].find([self.separator, '\n']).map_or(text.len(), |at| from + at)
        };
        if !text.starts_with('"') {
            return Ok((end(0), false));
        }
        match past_closing_quote(text) {
            Some(past) if text[past..end(past)].trim().is_empty() => Ok((end(past), true)),
            // Many programs write TSV with no quoting at all.
            _ if self.separator == '\t' => Ok((end(0), false)),
            // The cell only begins with a quotation.
            Some(past)
                if !text[..past].contains('\n')
                    && !text[past..].starts_with(char::is_alphanumeric) =>
            {
                Ok((end(past), false))
            }
            _ => Err(Problem::new(
                self.line,
                "a quote opens here and doesn't close with its cell; close it, and write \"\" for \
                 a quote inside quotes",
            )),
        }
    }
}

/// The index just past the quote that closes the one at the start of `text`. A doubled quote stands
/// for one, and closes nothing.
fn past_closing_quote(text: &str) -> Option<usize> {
    let mut past = 1;
    loop {
        past += text[past..].find('"')? + 1;
        if !text[past..].starts_with('"') {
            return Some(past);
        }
        past += 1;
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            match self.row() {
                Ok(row) if row.cells.is_empty() => {}
                Ok(row) => return Some(Ok(row)),
                Err(problem) => {
                    // Skip the rest of this line, so that reading can go on with the next.
                    self.rest = self.rest.split_once('\n').map_or("", |(_, below)| below);
                    self.line += 1;
                    return Some(Err(problem));
                }
            }
        }
        None
    }
}
