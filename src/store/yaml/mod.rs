//! The one YAML loader. Files that people write become a [`Node`] tree, which knows its lines and
//! forgives their habits; files that the game writes go straight to and from their types.

mod bounds;
mod node;
mod parts;
mod show;
mod tree;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use node::{fold, number, truth};
pub use parts::{Entry, Node, Value};
pub use show::{scalar, show};

use super::prebuilt;
use crate::model::limits;
use crate::model::text::excerpt;

/// A Markdown fence, which an example copied from a web page may still have; and the error for one.
pub const FENCE: &str = "```";
pub const FENCED: &str = "``` is Markdown, left over from a copy; delete it and the closing one";

const HARMLESS_BYTES: usize = 32 * 1024;
const HARMLESS_BRACKETS: usize = 1_000;

pub type Upgrade = fn(&mut serde_yaml::Value);

/// What is wrong at a line of a file. The caller knows which file.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub line: usize,
    pub text: String,
}

impl Problem {
    pub fn new(line: usize, text: impl Into<String>) -> Self {
        Self { line, text: text.into() }
    }

    /// `file:line: text`.
    pub fn at(&self, file: impl std::fmt::Display) -> String {
        format!("{file}:{}: {}", self.line, self.text)
    }
}

/// Reads a file that a person wrote. An empty one is [`Value::Null`].
pub fn load(text: &str) -> Result<Node, Problem> {
    load_spelt(text, false)
}

/// Like [`load`], where any scalar may be wanted as text: `True`, `0x1F` and `null` keep their spelling.
pub fn load_as_written(text: &str) -> Result<Node, Problem> {
    load_spelt(text, true)
}

fn load_spelt(text: &str, as_written: bool) -> Result<Node, Problem> {
    let ready = prebuilt::find(if as_written { "hall.yaml" } else { "yaml" }, text);
    if let Some(root) = ready.and_then(|bytes| rmp_serde::from_slice(bytes).ok()) {
        return Ok(root);
    }
    // Keys count as nodes here, so this is loose; `Node::data` applies the exact limit.
    let check = || bounds::check(text, limits::DATA_DEPTH, 2 * limits::DATA_VALUES);
    // Checking is a whole extra pass. A small file with no alias is checked only if it fails to load.
    if text.len() > HARMLESS_BYTES
        || text.contains('&')
        || text.matches(['[', '{']).count() > HARMLESS_BRACKETS
    {
        check()?;
    }
    tree::read(text, as_written).or_else(|error| check().and(Err(explain(&error, text))))
}

/// Reads a file that [`write`] made, exactly: no merge keys, and "yes" is text.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    // The deepest is plain data inside a board inside a save inside a recording.
    bounds::check(text, limits::DATA_DEPTH + 16, usize::MAX)?;
    serde_yaml::from_str(text).map_err(|error| explain(&error, text))
}

/// Like [`read`], for a file of an older shape that `upgrade` brings up to date.
pub fn read_upgraded<T: DeserializeOwned>(text: &str, upgrade: Upgrade) -> Result<T, Problem> {
    let mut value = read(text)?;
    upgrade(&mut value);
    serde_yaml::from_value(value).map_err(|error| explain(&error, text))
}

pub fn write(value: &impl Serialize) -> anyhow::Result<String> {
    Ok(serde_yaml::to_string(value)?)
}

/// The parser's complaint, or the slip that most often lies behind it.
fn explain(error: &serde_yaml::Error, text: &str) -> Problem {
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
        ("more than one document", "; remove the second \"---\""),
    ];
    let fix = fixes.iter().find(|(sign, _)| said.contains(sign)).map_or("", |(_, fix)| fix);
    let place = error.location().map(|at| format!(" at line {} column {}", line, at.column()));
    let said = said.replacen(&place.unwrap_or_default(), "", 1);
    Problem::new(line, excerpt(&said, 400) + fix)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::data::Data;

    fn data(text: &str) -> Data {
        load(text).unwrap().data().unwrap()
    }

    fn refusal(text: &str) -> String {
        load(text).and_then(|node| node.data()).unwrap_err().at("f")
    }

    #[test]
    fn the_build_has_made_the_tree_that_parsing_would() {
        let text = include_str!(concat!(env!("OUT_DIR"), "/mods/core/data/puzzles.yaml"));
        let ready: Node = rmp_serde::from_slice(prebuilt::find("yaml", text).unwrap()).unwrap();
        assert_eq!(ready, tree::read(text, false).unwrap());
    }

    #[test]
    fn anchors_and_merge_keys_are_filled_in() {
        let merged = data("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: {<<: [{x: 5}, *a]}");
        assert_eq!(merged, data("a: {x: 1, y: 2}\nb: {x: 1, y: 3}\nc: {x: 5, y: 2}"));
        assert_eq!(data("'<<': 1").get("<<"), &Data::Number(1.0));
    }

    #[test]
    fn yes_and_off_are_booleans_unless_quoted() {
        assert_eq!(data("[yes, Off, 'no']"), Data::list([true.into(), false.into(), "no".into()]));
        assert_eq!(data("[!!str yes, !!str &a 12, on]"), data("['yes', '12', true]"));
        assert_eq!(data("on: 1").get("on"), &Data::Number(1.0));
    }

    #[test]
    fn a_number_keeps_its_spelling() {
        let root = load("a: [x, ~, {b: 2.50}]\nversion: 1.10").unwrap();
        assert_eq!(root.entry("version").unwrap().value.text().unwrap(), "1.10");
    }

    #[test]
    fn an_empty_file_is_nothing() {
        for text in ["", "\n", "# only this\n", "---\n"] {
            assert_eq!(data(text), Data::Nil);
        }
    }

    #[test]
    fn slips_name_their_line_and_fix() {
        assert_eq!(
            refusal("a:\n\tb: 1"),
            "f:2: this line is indented with a tab; YAML needs spaces"
        );
        assert!(refusal("a: 1\nb: 2\na: 3").starts_with("f:3: \"a\" is already on line 1"));
        assert!(refusal("```yaml\na: 1\n```").starts_with("f:1: ``` is Markdown"));
        assert!(refusal("a:\u{a0}1\nb: 2").starts_with("f:1: this line has a no-break space"));
        assert!(refusal("a: 1\nb: .nan").starts_with("f:2:"));
        assert!(refusal("a: 1\nb: !x y").starts_with("f:2:"));
    }

    #[test]
    fn bombs_meet_a_limit() {
        let wide = format!("a: &a [{}]\nb: [{}]", "x,".repeat(10_000), "*a,".repeat(10_000));
        let long = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(10_000));
        for bomb in ["{a: ".repeat(100_000), "- ".repeat(100_000), wide, long] {
            assert!(refusal(&bomb).contains("limit"));
            assert!(read::<Data>(&bomb).unwrap_err().text.contains("limit"));
        }
        assert!(refusal("&a [*a]").contains("*a"));
    }
}
