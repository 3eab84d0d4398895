//! Wording the parser's complaints, with the slips that most often lie behind them.

use serde::de::IgnoredAny;

use super::Problem;
use crate::model::text::excerpt;

/// A Markdown fence, which an example copied from a web page may still have; and the error for one.
pub const FENCE: &str = "```";
pub const FENCED: &str = "``` is Markdown, left over from a copy; delete it and the closing one";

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
    let is_glued = |(_, source): &(usize, &str)| {
        source.contains(":\u{a0}") || source.trim_start_matches(' ').starts_with('\u{a0}')
    };
    if let Some((index, _)) = text.lines().enumerate().take(line).find(is_glued) {
        let why = "this line has a no-break space, as text from a web page may; retype its spaces";
        return Problem::new(index + 1, why);
    }
    let fixes = [
        ("mapping values are not", "; check the indenting, and quote text that holds \": \""),
        ("could not find expected ':'", "; write \"key: value\", with a space after the colon"),
        ("did not find expected key", "; check the indenting and the quotes"),
        ("did not find expected ','", "; close the bracket"),
        ("cannot start any token", "; put the text in quotes"),
        ("unknown escape", "; put text with a backslash in 'single quotes'"),
    ];
    let fix = fixes.iter().find(|(sign, _)| said.contains(sign)).map_or("", |(_, fix)| fix);
    let place = error.location().map(|at| format!(" at line {} column {}", line, at.column()));
    let said = said.replacen(&place.unwrap_or_default(), "", 1);
    Problem::new(line, excerpt(&said, 400) + fix)
}
