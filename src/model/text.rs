//! Making untrusted text safe to show, and the small phrases that messages share.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

/// Controls, and the marks that make a terminal reorder or break a line.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that a terminal shows and never obeys. Line breaks stay, tabs become spaces, and every
/// other control becomes a visible replacement character.
pub fn clean(text: &str) -> Cow<'_, str> {
    // `fold` can check many bytes at once, where `all` would go byte by byte so as to stop early.
    let is_printable_ascii = text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    if is_printable_ascii || !text.chars().any(|c| c != '\n' && is_control(c)) {
        return Cow::Borrowed(text);
    }
    let text = text.replace("\r\n", "\n").replace('\t', "    ");
    text.chars().map(|c| if c != '\n' && is_control(c) { '\u{fffd}' } else { c }).collect()
}

/// Like [`clean`], for text that must stay on one line.
pub fn clean_line(text: &str) -> String {
    let text = clean(text);
    if text.contains('\n') { text.replace('\n', " ") } else { text.into_owned() }
}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", clean_line(&text[..end])),
        None => clean_line(text),
    }
}

/// `text` with each `$name` that has a `value` replaced by it. Any other `$` stays as it is.
pub fn fill_names(text: &str, mut value: impl FnMut(&str) -> Option<String>) -> String {
    let mut parts = text.split('$');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(part.len());
        let (name, rest) = part.split_at(end);
        let value = name.starts_with(char::is_alphabetic).then(|| value(name)).flatten();
        filled += &value.unwrap_or_else(|| format!("${name}"));
        filled += rest;
    }
    filled
}

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = excerpt(word, 80).to_lowercase();
    let allowed = word.chars().count().div_ceil(3).max(1);
    let distance = |candidate: &S| {
        let candidate = candidate.as_ref().to_lowercase();
        let related = word.len().min(candidate.len()) >= 3
            && (candidate.contains(&word) || word.contains(&candidate));
        let distance = strsim::osa_distance(&word, &candidate);
        (distance <= allowed || related).then_some(distance)
    };
    let close = candidates.into_iter().filter_map(|c| Some((distance(&c)?, c)));
    close.min_by_key(|(distance, _)| *distance).map(|(_, candidate)| candidate)
}

/// `; did you mean "x"?` to end a message with, or nothing.
pub fn suggestion<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> String {
    nearest(word, candidates)
        .map_or_else(String::new, |near| format!("; did you mean \"{}\"?", near.as_ref()))
}

/// "a, b or c", with `last` as the final joint.
pub fn list<S: AsRef<str>>(words: impl IntoIterator<Item = S>, last: &str) -> String {
    let words: Vec<String> = words.into_iter().map(|w| w.as_ref().to_owned()).collect();
    match words.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// "1 step", "2 steps".
pub fn count(n: impl std::fmt::Display, noun: &str) -> String {
    let n = n.to_string();
    format!("{n} {noun}{}", if n == "1" { "" } else { "s" })
}

/// Pads each cell to its column's width. Columns whose numbers are in `right` align right.
pub fn columns(rows: &[Vec<String>], right: &[usize]) -> Vec<String> {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| clean_line(cell)).collect()).collect();
    let widest = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let lay_out = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            if right.contains(&column) { padding + cell } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(lay_out).collect()
}

/// The words of `text` in lower case, without what stands between them.
pub fn words(text: &str) -> Vec<String> {
    let folded = super::answer::fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric() && c != '\'');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_become_visible_and_line_breaks_stay() {
        assert_eq!(clean("a\x1b[2J\r\nb\u{9b}\u{202e}\tc"), "a\u{fffd}[2J\nb\u{fffd}\u{fffd}    c");
    }

    #[test]
    fn only_close_words_are_suggested() {
        assert_eq!(nearest("wieght", ["when", "weight"]), Some("weight"));
        assert_eq!(nearest("banana", ["when", "weight"]), None);
    }
}
