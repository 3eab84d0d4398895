//! Telling a sheet's separator, and which of its rows is the header: by its names if those are
//! known, as a quiz's are, and else by the shape of the rows.

use super::preamble::Preamble;
use super::rows::{self, Row, Rows};
use crate::model::text::excerpt;
use crate::store::yaml::Problem;

/// How many rows are looked at.
const SAMPLE: usize = 50;
const MOST_TITLES: usize = 10;

fn sample(text: &str, line: usize, separator: char) -> Vec<Row> {
    Rows::new(text, line, separator).map_while(Result::ok).take(SAMPLE).collect()
}

/// Guesses the separator. `tabs` means that the file is named `.tsv`, though a spreadsheet may have
/// written commas all the same. Such a file is split at another separator only if it has no tab and
/// every row comes out equally wide, as a list of one column would not.
pub fn separator(text: &str, tabs: bool) -> char {
    let best = best_separator(text);
    let is_even = || sample(text, 1, best).windows(2).all(|pair| pair[0].width == pair[1].width);
    if !tabs || (!text.contains('\t') && is_even()) { best } else { '\t' }
}

/// The separator that splits the header into names, and the most rows into that many cells.
fn best_separator(text: &str) -> char {
    let fit = |separator| {
        let rows = sample(text, 1, separator);
        let as_header = |(at, header): (usize, &Row)| {
            let alike = || rows.iter().filter(|row| row.width == header.width);
            // The wrong separator cuts quoted cells apart.
            let (whole, all) =
                (alike().filter(|row| !row.has_loose_quotes).count(), alike().count());
            // Far from the top, one row with a semicolon is not yet a table.
            let is_table = at < 2 || (all > 1 && all * 2 > rows.len() - at);
            (header.width > 1 && is_table).then_some((whole, all, header.width))
        };
        rows.iter().take(MOST_TITLES + 1).enumerate().filter_map(as_header).max()
    };
    // The last wins a tie. Commas are also common inside cells, so they only win outright.
    let fits = [',', '\t', ';'].into_iter().filter_map(|s| Some((fit(s)?, s)));
    fits.max_by_key(|(fit, _)| *fit).map_or(',', |(_, separator)| separator)
}

/// The separator of a sheet of questions, and its header if that stands near the top. `is_header`
/// is also told whether a row of several cells has come before.
pub fn by_names(
    above: &Preamble,
    tabs: bool,
    is_header: fn(&Row, bool) -> bool,
) -> (char, Option<Row>) {
    let (text, line) = above.columns.unwrap_or((above.rest, above.line));
    let with = |separator| {
        let mut is_below_a_card = false;
        let header = Rows::new(text, line, separator).take(MOST_TITLES + 1).flatten().find(|row| {
            let is_it = is_header(row, is_below_a_card);
            is_below_a_card |= row.cells.len() > 1;
            is_it
        });
        Some((separator, Some(header?)))
    };
    let found = match above.separator {
        Some('\t') => with('\t'),
        given => given.into_iter().chain([',', ';', '\t', '|']).find_map(with),
    };
    found.unwrap_or_else(|| (above.separator.unwrap_or_else(|| of_cards(above.rest, tabs)), None))
}

/// The separator of questions that have no header.
fn of_cards(text: &str, tabs: bool) -> char {
    // Bare cards are not quoted, so their commas may well outnumber their tabs.
    if text.lines().take(MOST_TITLES).any(|line| line.trim().contains('\t')) {
        return '\t';
    }
    // A bar may also separate two answers, so it is the separator only where no other will do.
    let parts_all = |separator, is_fit: fn(&Row) -> bool| {
        sample(text, 1, separator).iter().all(|row| row.cells.len() > 1 && is_fit(row))
    };
    let usual = separator(text, tabs);
    let is_barred = parts_all('|', |_| true) && !parts_all(usual, |row| !row.is_prose);
    if is_barred { '|' } else { usual }
}

pub struct Layout {
    pub separator: char,
    /// How many rows stand above the header.
    pub titles: usize,
    /// Why the file might be meant another way.
    pub doubt: Option<Problem>,
}

/// The layout of a sheet that has a header, and begins on `line`.
pub fn with_header(text: &str, line: usize, separator: char) -> Layout {
    let rows = sample(text, line, separator);
    let table = Layout { separator, titles: titles(&rows), doubt: None };
    let Some(at) = rows.iter().position(|row| row.width > 1).filter(|at| *at > 0) else {
        return table;
    };
    // Lone cells and then wider rows: titles over a table, or one column of sentences.
    let (name, header, body) = (&rows[0].cells[0].1, &rows[at], &rows[at + 1..]);
    let is_prose = rows[at..].iter().all(|row| row.width == 1 || row.is_prose);
    let could_be_table = table.titles == at && body.iter().all(|row| row.width <= header.width);
    let is_mostly_lone = body.iter().filter(|row| row.width == 1).count() * 2 > body.len();
    let is_set_off = rows[at - 1].next_line < header.line || name.starts_with('#');
    let is_name = name.chars().all(|c| c.is_lowercase() || c == '_');
    let (name, doubt) = (excerpt(name, 40), |why: String| Some(Problem::new(header.line, why)));
    let column = Layout { separator: rows::NONE, titles: 0, doubt: None };
    if separator == '\t' || (could_be_table && is_set_off) {
        table
    } else if is_prose && (!could_be_table || is_mostly_lone) {
        column
    } else if is_prose && (is_name || at > 1) {
        let why = format!(
            "this is read as one cell of the column \"{name}\"; put quotes around it to say so, \
             or an empty line above it if it names the columns"
        );
        Layout { doubt: doubt(why), ..column }
    } else if could_be_table && (is_prose || is_name) {
        let why = format!(
            "this is read as the names of the columns, under the title \"{name}\"; put an empty \
             line above it to say so, or quotes around it if it is one cell"
        );
        Layout { doubt: doubt(why), ..table }
    } else {
        table
    }
}

/// How many of the first `rows` are titles above the header.
fn titles(rows: &[Row]) -> usize {
    let top = &rows[..rows.len().min(MOST_TITLES + 1)];
    // Above an empty row, a title may have a date or a teacher beside it.
    let is_set_off = |at: &usize| {
        let most = top[..*at].iter().map(|row| row.cells.len()).max().unwrap_or(0);
        top[at - 1].next_line < top[*at].line
            && rows.get(*at..at + 2).is_some_and(|two| two.iter().all(|row| row.cells.len() > most))
            && top[*at].cells.iter().all(|(_, name)| name.contains(char::is_alphabetic))
    };
    let has_names = |row: &Row| row.cells.len() > 1 || (row.width == 2 && row.cells[0].0 == 1);
    // With nothing below it, a wide row is more likely a slip in a list of one column.
    let first_wide =
        || top.iter().position(has_names).filter(|at| at + 1 < rows.len() || rows[0].width > 1);
    (1..top.len()).find(is_set_off).or_else(first_wide).unwrap_or(0)
}
