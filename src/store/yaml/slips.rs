//! Wording the parser's complaints, with the slips that most often lie behind them.

use serde::de::IgnoredAny;

use super::Problem;
use crate::model::text::excerpt;

/// A Markdown fence, which an example copied from a web page may still have; and the error for one.
pub const FENCE: &str = "```";
pub const FENCED: &str = "``` is Markdown, left over from a copy; delete it and the closing one";

/// How far above the parser's complaint an unclosed bracket is looked for.
const LINES_BACK: usize = 4;

/// The first syntax error in `text`, as `serde_yaml` words it. All that comes before the error must
/// be known to be within the limits.
pub fn syntax_error(text: &str) -> Problem {
    let error = serde_yaml::from_str::<IgnoredAny>(text).err();
    error.map_or_else(|| Problem::new(1, "this is not YAML"), |error| explain(&error, text))
}

/// The parser's complaint, or the slip that most often lies behind it.
pub fn explain(error: &serde_yaml::Error, text: &str) -> Problem {
    let line = error.location().map_or(1, |place| place.line());
    let source = text.lines().nth(line.saturating_sub(1)).unwrap_or("");
    let said = error.to_string();
    if source[..source.len() - source.trim_start().len()].contains('\t') {
        return Problem::new(line, "this line is indented with a tab; YAML needs spaces");
    }
    if source.starts_with(FENCE) {
        return Problem::new(line, FENCED);
    }
    // The parser stumbles on the line after this slip, or on the line itself.
    let has_no_break_space = |(_, source): &(usize, &str)| {
        source.contains(":\u{a0}") || source.trim_start_matches(' ').starts_with('\u{a0}')
    };
    if let Some((index, _)) = text.lines().enumerate().take(line).find(has_no_break_space) {
        let why = "this line has a no-break space, as text from a web page may; retype its spaces";
        return Problem::new(index + 1, why);
    }
    if let Some(slip) = slip_in_text(text, line) {
        return slip;
    }
    if let Some(slip) = slip_above(&said, text, line) {
        return slip;
    }
    let fixes = [
        (
            "mapping values are not",
            "; check the indenting of this line and the one above, and quote text that holds \": \"",
        ),
        ("did not find expected key", "; check the indenting and the quotes"),
        ("expected '-' indicator", "; indent this line as far as the lines that it belongs with"),
        ("found unexpected end of stream", "; close the quote"),
        ("did not find expected ','", "; close the bracket"),
        ("cannot start any token", "; put the text in quotes"),
        ("unknown escape", "; put text with a backslash in 'single quotes'"),
    ];
    let fix = fixes.iter().find(|(sign, _)| said.contains(sign)).map_or("", |(_, fix)| fix);
    let place = error.location().map(|at| format!(" at line {} column {}", line, at.column()));
    let said = said.replacen(&place.unwrap_or_default(), "", 1);
    Problem::new(line, excerpt(&said, 400) + fix)
}

/// A slip that the parser reads past, so that its complaint, `said`, is about a later `line`.
fn slip_above(said: &str, text: &str, line: usize) -> Option<Problem> {
    let opens_with_apostrophe = |(index, source): (usize, &str)| {
        let value = source.split_once(": '").or_else(|| source.split_once("- '"));
        // A real quote may run over several lines, but then its closing mark ends one.
        let closing = || text.lines().skip(index + 1).find(|later| later.contains('\''));
        value.is_some_and(|(_, rest)| !rest.contains('\''))
            && !closing().is_some_and(|it| it.trim_end().ends_with('\'') && !it.contains(": "))
    };
    if let Some(index) = text.lines().enumerate().take(line).position(opens_with_apostrophe) {
        let why = "this text begins with an apostrophe, which YAML takes for a quote; put \"double \
                   quotes\" round the whole of it";
        return Some(Problem::new(index + 1, why));
    }
    let line_after =
        |words: &str| said.split_once(words)?.1.split(' ').next()?.parse::<usize>().ok();
    let opened = ["mapping", "sequence"].map(|it| format!("while parsing a flow {it} at line "));
    if let Some(opened) = opened.iter().find_map(|words| line_after(words)).filter(|it| *it < line)
    {
        let why = format!("close the bracket that opens here; it is still open on line {line}");
        return Some(Problem::new(opened, why));
    }
    let line = line_after("while scanning a simple key at line ")?;
    let source = text.lines().nth(line - 1)?.trim();
    let is_prose = source.split(':').next()?.split(' ').count() > 2
        || !source.contains(':') && source.ends_with(|c: char| !c.is_alphanumeric());
    let why = "this text belongs to no field; for several paragraphs, write a | after the field's \
               colon, and indent them all under it";
    let why = if is_prose { why } else { "write \"key: value\", with a space after the colon" };
    Some(Problem::new(line, why))
}

/// A slip in the text of `line`, or of a line shortly before it, that YAML takes for a mark.
fn slip_in_text(text: &str, line: usize) -> Option<Problem> {
    let lines: Vec<_> = text.lines().zip(1..).take(line).collect();
    let is_open = |text: &str| text.matches(['{', '[']).count() > text.matches(['}', ']']).count();
    let is_cut = |source: &str| source.split_once(" #").is_some_and(|(kept, _)| is_open(kept));
    let mut recent = lines.iter().rev().take(LINES_BACK);
    if let Some((_, number)) = recent.find(|(source, _)| is_cut(source) && !is_open(source)) {
        let why = "a # after a space begins a comment, which hides the rest of this line; put \
                   that text in quotes";
        return Some(Problem::new(*number, why));
    }
    let source = lines.last().filter(|(_, number)| *number == line)?.0.trim();
    if source.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic)) {
        return Some(Problem::new(line, "put a space after this dash"));
    }
    let (is_item, rest) = source.strip_prefix("- ").map_or((false, source), |rest| (true, rest));
    let is_key = |key: &str| key.chars().all(|c| c.is_alphanumeric() || c == '_');
    let value = rest.split_once(": ").filter(|(key, _)| is_key(key)).map(|(_, value)| value);
    let value = value.or(is_item.then_some(rest))?.trim_start();
    let goes_on = |quote: char| {
        let after = value.strip_prefix(quote).and_then(|it| it.split_once(quote));
        after.is_some_and(|(_, after)| {
            after.trim_start().starts_with(|c: char| c != '#' && c != ':')
        })
    };
    let why = if (goes_on('"') || goes_on('\'')) && value.contains('"') && value.contains('\'') {
        "this text goes on after its closing quote; write a | in its place, and the text on the \
         next line, indented"
    } else if goes_on('"') {
        "this text goes on after its closing quote; put 'single quotes' round the whole of it"
    } else if goes_on('\'') {
        "this text goes on after its closing quote; put \"double quotes\" round the whole of it"
    } else if value.starts_with(['“', '‘', '«', '„']) && value.contains(": ") {
        "this text holds a colon, and curly quotes don't count as quotes; put \"straight ones\" \
         round the whole of it"
    } else if value
        .strip_prefix(['|', '>'])
        .is_some_and(|rest| rest.trim().contains(char::is_alphabetic))
    {
        "put the text on the next line, indented; the | stands alone"
    } else if value.starts_with('[')
        && !value.contains('#')
        && !value.ends_with([']', ','])
        && !is_open(value)
    {
        "this text begins with a bracket, which YAML takes for a list; put the whole text in quotes"
    } else if value.starts_with('*') && value.contains(' ') {
        "this text begins with a *, which means something else to YAML; put the whole text in quotes"
    } else if value.starts_with(char::is_alphanumeric)
        && (value.contains(": ") || value.ends_with(':'))
    {
        "this text holds a colon, which YAML takes for the end of a key; put the whole text in quotes"
    } else {
        return None;
    };
    Some(Problem::new(line, why))
}
