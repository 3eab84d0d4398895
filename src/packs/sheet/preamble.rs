//! The lines above a sheet's rows: Excel's `sep=;`, Anki's `#separator:tab`, a quiz's `#title:`,
//! and comments.

use std::collections::BTreeMap;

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

/// What a spreadsheet writes around a lone cell, to make its row as wide as the others.
const PADDING: [char; 4] = [',', ';', '\t', ' '];
/// The columns in which Anki keeps facts about a note, rather than its sides.
const METADATA: [&str; 4] = ["deck", "guid", "notetype", "tags"];
pub const QUIZ_SETTINGS: [&str; 3] = ["title", "language", "answers"];

/// What comes below the preamble.
#[derive(Clone, Copy, PartialEq)]
pub enum Below {
    Header,
    Rows,
    /// Questions, with or without a header. One may well begin with `#`.
    Cards,
}

#[derive(Default)]
pub struct Preamble<'a> {
    pub separator: Option<char>,
    /// Anki's `#columns:`, and its line.
    pub columns: Option<(&'a str, usize)>,
    /// The file is an export of flashcards.
    pub is_anki: bool,
    /// The value of each `#name:value` line, by its name in lower case.
    settings: BTreeMap<String, String>,
    /// The text below the preamble, and the line on which that begins.
    pub rest: &'a str,
    pub line: usize,
}

impl Preamble<'_> {
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }

    /// The column, counted from 0, that a line such as `#front column:2` gives to `name`.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.setting(&format!("{name} column"))?.parse::<usize>().ok()?.checked_sub(1)
    }

    pub fn is_metadata(&self, column: usize) -> bool {
        METADATA.iter().any(|name| self.column(name) == Some(column))
    }
}

pub fn read(text: &str, wanted: Below) -> Result<Preamble<'_>, Problem> {
    let mut read = Preamble { rest: text, line: 1, ..Preamble::default() };
    while let Some((line, below)) = read.rest.split_once('\n') {
        let setting =
            split_setting(line).filter(|(name, _)| name.is_ascii()).filter(|(name, _)| {
                wanted != Below::Cards || is_known_setting(name) || !has_two_cells(line)
            });
        if let Some(separator) = line.strip_prefix("sep=").and_then(only_char) {
            read.separator = Some(separator);
        } else if let Some((name, value)) = setting {
            let cell = first_cell(line, value);
            match name.as_str() {
                "separator" => {
                    let named = SEPARATORS.iter().find(|(it, _)| it.eq_ignore_ascii_case(&cell));
                    // A space is the separator only if nothing follows it.
                    let first = value.chars().find(|c| *c != ' ').or(value.chars().next());
                    let given = first.filter(|c| !c.is_alphabetic() && *c != '"');
                    (read.separator, read.is_anki) = (named.map(|it| it.1).or(given), true);
                }
                "columns" => read.columns = Some((value, read.line)),
                _ => drop(read.settings.insert(name, cell)),
            }
        } else if !line.trim_matches(PADDING).is_empty()
            || wanted != Below::Cards && !line.trim().is_empty()
        {
            let is_first = text[..text.len() - read.rest.len()].trim_end().is_empty();
            let is_a_row = match wanted {
                Below::Header => could_be_header(line, below, is_first),
                Below::Rows => false,
                Below::Cards => has_two_cells(line),
            };
            if !is_remark(line) || is_a_row {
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

/// The name, in lower case, and the value of a line such as `#title: Cells`.
pub fn setting(line: &str) -> Option<(String, String)> {
    split_setting(line).map(|(name, rest)| (name, first_cell(line, rest)))
}

/// Like [`setting`], but gives all that follows the colon, as it is written.
fn split_setting(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.trim_start_matches('"').strip_prefix('#')?.split_once(':')?;
    let name = Some(name.trim().to_lowercase())
        .filter(|it| is_known_setting(it))
        .unwrap_or_else(|| name.to_lowercase());
    let is_a_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphabetic() || c == ' ');
    is_a_name.then_some((name, value))
}

fn is_known_setting(name: &str) -> bool {
    ["separator", "columns", "html"].contains(&name)
        || QUIZ_SETTINGS.contains(&name)
        || name.ends_with(" column")
}

/// Whether Anki's exports may have this setting, or it places a side of the cards.
pub fn is_anki_setting(name: &str) -> bool {
    let subject = name.strip_suffix(" column").unwrap_or(name);
    METADATA.contains(&subject)
        || ["separator", "columns", "html", "if matches", "front column", "back column"]
            .contains(&name)
}

/// The `value` of a setting's `line`, without what a spreadsheet has put around it.
fn first_cell(line: &str, value: &str) -> String {
    let value = value.trim_matches(PADDING);
    let is_quoted = line.starts_with('"') || value.starts_with('"') && value.ends_with('"');
    let unquoted = value.strip_suffix('"').map(|it| it.strip_prefix('"').unwrap_or(it));
    unquoted.filter(|_| is_quoted).map_or_else(|| value.into(), |it| it.replace("\"\"", "\""))
}

/// Whether a line has a separator that is not the punctuation of a sentence.
fn has_two_cells(line: &str) -> bool {
    let line = line.trim_matches(PADDING);
    line.contains('\t') || line.split([',', ';', '|']).skip(1).any(|cell| !cell.starts_with(' '))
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
