//! Reading a sheet of flashcards or questions. Its header is optional and is recognised by its
//! names, and a bad row spoils no other row.

use super::preamble::{self, Below, Preamble};
use super::rows::{Row, Rows};
use super::{html, layout, swallowed_rows, workbook};
use crate::model::limits;
use crate::model::text::excerpt;
use crate::packs::file_names::{has_ending, is_workbook};
use crate::store::yaml::Problem;

pub struct Cards<'a> {
    pub above: Preamble<'a>,
    pub separator: char,
    pub header: Option<Row>,
    /// The rows below the header.
    pub rows: Vec<Card>,
    /// The first place at which the file might be meant another way.
    pub doubt: Option<Problem>,
}

pub struct Card {
    pub line: usize,
    /// The row's number in a spreadsheet, where a cell of several lines is still one row.
    pub number: usize,
    pub row: Result<Row, String>,
    /// The column and the name of each picture that Anki has put in a cell.
    pub pictures: Vec<(usize, String)>,
}

/// Reads `text`, the contents of the file `name`. `is_header` is as in [`layout::by_names`].
pub fn cards<'a>(
    name: &str,
    text: &'a str,
    is_header: fn(&Row, bool) -> bool,
) -> Result<Cards<'a>, Problem> {
    let mut above = preamble::read(text, Below::Cards)?;
    if is_workbook(name) {
        above.separator = Some('\t');
    }
    let (separator, header) = layout::by_names(&above, has_ending(name, ".tsv"), is_header);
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
            (Ok(row), Some(header)) if is_repeat(&row, header) => {}
            (row, Some(header)) if line < header.line => {
                doubt = doubt.or_else(|| lost_above(&row.ok()?, header));
            }
            (row, _) => {
                doubt = doubt.or_else(|| swallowed_rows(row.as_ref().ok()?, separator));
                let mut pictures = Vec::new();
                let row = row.map_err(|problem| problem.text);
                let row = row.and_then(|row| plain(row, &above, &mut pictures));
                rows.push(Card { line, number, row, pictures });
            }
        }
    }
    // Nobody types a tab inside a cell, so only another separator can have cut one in two.
    if separator != '\t' && !above.is_anki {
        refuse_overflow(&mut rows, header.as_ref(), separator);
    }
    Ok(Cards { above, separator, header, rows, doubt })
}

/// Whether `row` begins as `header` does, in any case.
fn is_repeat(row: &Row, header: &Row) -> bool {
    let mut pairs = row.cells.iter().zip(&header.cells);
    row.cells.len() > 1 && pairs.all(|(own, first)| own.1.eq_ignore_ascii_case(&first.1))
}

/// A doubt if `row`, which is above the header, looks like a card: it has several cells, and either
/// asks a question or is directly above the header.
fn lost_above(row: &Row, header: &Row) -> Option<Problem> {
    let why = "the rows above these names of the columns are passed over; move the names to the \
               top, or put an empty row below a title";
    let [(_, first), _, ..] = &row.cells[..] else { return None };
    let is_a_card = preamble::setting(first).is_none()
        && (row.next_line == header.line || first.ends_with('?'));
    is_a_card.then(|| Problem::new(header.line, why))
}

/// The row as plain text, without the HTML that Anki's `#html:` line declares.
fn plain(
    mut row: Row,
    above: &Preamble,
    pictures: &mut Vec<(usize, String)>,
) -> Result<Row, String> {
    let is_cloze = |cell: &str| {
        let after_number = |rest: &str| rest.trim_start_matches(char::is_numeric).starts_with("::");
        cell.split("{{c").skip(1).any(after_number)
    };
    if row.cells.iter().any(|(_, cell)| is_cloze(cell)) {
        return Err("it is a cloze note; only notes with a front and a back can be asked".into());
    }
    let has_html = above.setting("html").is_some_and(|it| it.eq_ignore_ascii_case("true"));
    for (at, cell) in &mut row.cells {
        if cell.contains(workbook::BREAK) {
            *cell = cell.replace(workbook::BREAK, "\n");
        }
        if has_html {
            let side = html::read(cell);
            pictures.extend(side.picture.map(|name| (*at, name)));
            *cell = side.text;
        }
    }
    row.cells.retain(|(_, cell)| !cell.is_empty());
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
