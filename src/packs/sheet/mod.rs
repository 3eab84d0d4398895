//! CSV and TSV files as spreadsheets export them: a list of rows, each keyed by the header.

mod cards;
mod columns;
mod html;
mod layout;
mod numerals;
mod preamble;
mod raised;
mod rows;
#[cfg(test)]
mod tests;
pub mod workbook;

pub use self::cards::{Card, Cards, cards};
use self::layout::Layout;
pub use self::numerals::{Mark, number};
use self::preamble::{Below, Preamble};
pub use self::preamble::{QUIZ_SETTINGS, is_anki_setting, setting};
pub use self::rows::{Row, Rows};
use crate::model::data::Data;
use crate::model::limits;
use crate::store::yaml::Problem;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SheetOptions {
    /// Every cell is text, whatever it looks like.
    pub text: bool,
    /// Whether the first row names the columns. It does unless this says otherwise.
    pub header: Option<bool>,
}

/// The rows, and the first place at which the file might be meant another way.
pub fn parse(
    text: &str,
    tabs: bool,
    options: SheetOptions,
) -> Result<(Data, Option<Problem>), Problem> {
    let has_header = options.header != Some(false);
    let above = preamble::read(text, if has_header { Below::Header } else { Below::Rows })?;
    let (text, line) = (above.rest, above.line);
    let separator = above.separator.unwrap_or_else(|| layout::separator(text, tabs));
    let Layout { separator, titles, mut doubt } = match above.columns {
        None if has_header => layout::with_header(text, line, separator),
        _ => Layout { separator, titles: 0, doubt: None },
    };
    let names = above.columns.filter(|_| has_header);
    let names = names.into_iter().flat_map(|(names, line)| Rows::new(names, line, separator));
    let rows = within_limit(names.chain(Rows::new(text, line, separator).skip(titles)))?;
    let (mut columns, body) = match rows.split_first() {
        Some((header, body)) if has_header => (columns::named(header, body, separator)?, body),
        _ => (columns::numbered(&rows), &rows[..]),
    };
    if !options.text {
        columns::typed(&mut columns, body, separator)?;
    }
    if let Some(header) = rows.first().filter(|_| options.header.is_none()) {
        doubt = doubt.or_else(|| doubt_of(header, &above));
    }
    let entry = |(at, cell): &(usize, String)| Some(columns[*at].as_ref()?.entry(cell));
    let data = Data::list(body.iter().map(|row| Data::table(row.cells.iter().filter_map(entry))));
    Ok((data, doubt.or_else(|| body.iter().find_map(|row| swallowed_rows(row, separator)))))
}

fn within_limit(rows: impl Iterator<Item = Result<Row, Problem>>) -> Result<Vec<Row>, Problem> {
    let (mut values, most) = (0, limits::DATA_VALUES);
    let mut count = |row: Row| {
        values += row.cells.len() + 1;
        if values > most || row.width > most {
            let why = format!("the file is past the limit of {most} values; split it");
            return Err(Problem::new(row.line, why));
        }
        Ok(row)
    };
    rows.map(|row| count(row?)).collect()
}

/// A doubt if `header` may not be meant as one. It applies only if the script has not said whether
/// the sheet has a header.
fn doubt_of(header: &Row, above: &Preamble) -> Option<Problem> {
    let why = if above.is_anki && above.columns.is_none() {
        "this is read as the names of the columns, though Anki writes none; read the file with \
         { header = false }, or with { header = true } to say so"
    } else if matches!(&header.cells[..], [(_, name)] if preamble::is_remark(name)) {
        "this is read as the name of the one column; put an empty line below it if it is a \
         comment, or read the file with { header = true } to say so"
    } else {
        return None;
    };
    Some(Problem::new(header.line, why))
}

/// A doubt if a quoted cell seems to hold whole rows. A quote that was left open can be closed by
/// chance, by an inch mark at the end of a later cell.
fn swallowed_rows(row: &Row, separator: char) -> Option<Problem> {
    let is_a_row = |line: &str| {
        let cells = || line.split(separator);
        cells().count() > 1 && !cells().skip(1).all(|cell| cell.starts_with(' '))
    };
    let has_rows = |cell: &String| cell.lines().filter(|line| is_a_row(line)).count() > 1;
    let why = || {
        let last = row.next_line - 1;
        format!("a quote makes one row of this line and all down to line {last}; is it closed?")
    };
    row.cells.iter().any(|(_, cell)| has_rows(cell)).then(|| Problem::new(row.line, why()))
}
