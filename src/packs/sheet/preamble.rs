//! The lines above a sheet that speak of it: Excel's `sep=;`, Anki's `#separator:tab`, and comments.

use super::rows::Rows;

const SEPARATORS: [(&str, char); 6] = [
    ("comma", ','),
    ("semicolon", ';'),
    ("tab", '\t'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

pub struct Preamble<'a> {
    pub separator: Option<char>,
    /// Anki's `#columns:`, and its line.
    pub columns: Option<(&'a str, usize)>,
    /// The file is an export of flashcards.
    pub is_anki: bool,
    /// What follows, and its first line.
    pub rest: &'a str,
    pub line: usize,
}

pub fn read(text: &str) -> Preamble<'_> {
    let mut read = Preamble { separator: None, columns: None, is_anki: false, rest: text, line: 1 };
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
        } else if !line.trim().is_empty() && !is_comment(line, below) {
            break;
        }
        (read.rest, read.line) = (below, read.line + 1);
    }
    read
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok().filter(|c| *c != '"')
}

/// "# of legs,animal" and "#,name" are headers, and "#fff" is a colour.
fn is_comment(line: &str, below: &str) -> bool {
    let Some(said) = line.strip_prefix('#') else { return false };
    let is_setting = said.split_once(':').is_some_and(|(name, _)| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == ' ')
    });
    let is_like_next_row = |separator| {
        let shape = |text| {
            let row = Rows::new(text, 1, separator).next()?.ok()?;
            Some((row.cells.len(), row.is_prose)).filter(|_| row.cells.len() > 1)
        };
        let next = below.split('\n').next().filter(|next| !next.starts_with('#')).unwrap_or("");
        shape(line).zip(shape(next)).is_some_and(|(own, next)| own.0 >= next.0 && own.1 == next.1)
    };
    (is_setting || said.is_empty() || said.starts_with([' ', '#']))
        && ![',', ';', '\t'].into_iter().any(is_like_next_row)
}
