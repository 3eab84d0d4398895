//! Reading a sheet of flashcards or questions. Its header is optional and is recognised by its
//! names, and a bad row spoils no other row.

use super::preamble::{self, Preamble};
use super::rows::{Row, Rows};
use super::{html, layout, swallowed_rows};
use crate::model::limits;
use crate::model::text::excerpt;
use crate::store::yaml::Problem;

pub struct Cards {
    pub header: Option<Row>,
    /// The rows below the header. If there is no header, Anki's own columns are dropped and the
    /// rest are renumbered.
    pub rows: Vec<Card>,
    /// The first place at which the file might be meant another way.
    pub doubt: Option<Problem>,
}

pub struct Card {
    pub line: usize,
    /// The row's number in a spreadsheet, where a cell of several lines is still one row.
    pub number: usize,
    pub row: Result<Row, String>,
}

pub fn cards(text: &str, tabs: bool, is_header: fn(&Row) -> bool) -> Result<Cards, Problem> {
    let above = preamble::read(text, true)?;
    let (separator, header) = layout::by_names(&above, tabs, is_header);
    let (mut rows, mut doubt, mut extra_lines) = (Vec::new(), None, 0);
    for row in Rows::new(above.rest, above.line, separator) {
        let line = row.as_ref().map_or_else(|problem| problem.line, |row| row.line);
        let number = line - extra_lines;
        extra_lines += row.as_ref().map_or(0, |row| row.next_line - row.line - 1);
        if rows.len() >= limits::ENTRIES {
            let why = format!("the file is past the limit of {} rows", limits::ENTRIES);
            return Err(Problem::new(line, why));
        }
        match (row, &header) {
            // Sheets that are pasted together repeat the header.
            (Ok(row), _) if is_header(&row) => {}
            (row, Some(header)) if line < header.line => {
                doubt = doubt.or_else(|| lost_above(&row.ok()?, header));
            }
            (row, _) => {
                doubt = doubt.or_else(|| swallowed_rows(row.as_ref().ok()?, separator));
                let row = row.map_err(|problem| problem.text);
                let row = row.and_then(|row| of_anki(row, &above, header.is_some()));
                rows.push(Card { line, number, row });
            }
        }
    }
    // Nobody types a tab inside a cell, so only another separator can have cut one in two.
    if separator != '\t' {
        refuse_overflow(&mut rows, header.as_ref(), separator);
    }
    Ok(Cards { header, rows, doubt })
}

/// A doubt if `row`, which is above the header, looks like a card. A title would have only one
/// cell, or would not be directly above the header.
fn lost_above(row: &Row, header: &Row) -> Option<Problem> {
    let why = "the rows above these names of the columns are passed over; move the names to the \
               top, or put an empty row below a title";
    let is_a_card = row.next_line == header.line && row.cells.len() > 1;
    is_a_card.then(|| Problem::new(header.line, why))
}

/// The row as plain text, without the HTML and the extra columns that Anki's `#` lines declare.
fn of_anki(mut row: Row, above: &Preamble, has_header: bool) -> Result<Row, String> {
    if above.is_anki && row.cells.iter().any(|(_, cell)| cell.contains("{{c1::")) {
        return Err("it is a cloze note; only notes with a front and a back can be asked".into());
    }
    if above.has_html {
        row.cells.iter_mut().for_each(|(_, cell)| *cell = html::plain(cell));
        row.cells.retain(|(_, cell)| !cell.is_empty());
    }
    if !has_header && above.is_anki {
        let own = &above.ankis_columns;
        row.cells.retain(|(at, _)| !own.contains(at));
        row.cells.iter_mut().for_each(|(at, _)| *at -= own.range(..*at).count());
        // A note may have any number of further fields.
        row.cells.retain(|(at, _)| *at < 2);
    }
    Ok(row)
}

/// Refuses each row that is wider than the sheet: a separator in its text has cut a cell in two.
fn refuse_overflow(rows: &mut [Card], header: Option<&Row>, separator: char) {
    let widths = rows.iter().filter_map(|card| Some(card.row.as_ref().ok()?.width));
    let narrowest = || widths.filter(|width| *width > 1).min();
    let Some(width) = header.map(|header| header.width).or_else(narrowest) else { return };
    for card in rows {
        let last = card.row.as_ref().ok().and_then(|row| row.cells.last());
        if let Some((_, cell)) = last.filter(|(at, _)| *at >= width) {
            card.row = Err(format!(
                "\"{}\" is past the last column; put quotes around a cell that holds {separator:?}",
                excerpt(cell, 40)
            ));
        }
    }
}
