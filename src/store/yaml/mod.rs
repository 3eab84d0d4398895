//! The one YAML loader. Files that people write become a [`Node`] tree, which knows its lines and
//! forgives their habits; files that the game writes go straight to and from their types.

mod document;
mod events;
mod node;
mod show;
mod slips;
mod tree;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use node::{Entry, Node, Value, fold, known_fields, number, truth};
pub use show::{scalar, show};
pub use slips::{FENCE, FENCED};

use self::slips::explain;
use crate::model::limits;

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
    load_tree(text, false)
}

/// Like [`load`], where any scalar may be wanted as text, so that `null` is a word too.
pub fn load_as_written(text: &str) -> Result<Node, Problem> {
    load_tree(text, true)
}

fn load_tree(text: &str, as_written: bool) -> Result<Node, Problem> {
    // Keys count as nodes here, so this is loose; `Node::data` applies the exact limit.
    tree::build(&document::parse(text, limits::DATA_DEPTH, 2 * limits::DATA_VALUES)?, as_written)
}

/// Reads a file that [`write`] made, exactly: no merge keys, and "yes" is text.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    // The deepest is plain data inside a board inside a save inside a recording.
    document::parse(text, limits::DATA_DEPTH + 16, usize::MAX)?;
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
    fn a_scalar_is_a_number_only_where_yaml_says_so() {
        let numbers = data("[0x1F, +5, 1e3, !!int '7', 100000000000000000000000]");
        assert_eq!(numbers, Data::list([31.0, 5.0, 1e3, 7.0, 1e23].map(Data::from)));
        assert_eq!(data("[007, inf, 1_000, \"5\"]"), data("['007', 'inf', '1_000', '5']"));
    }

    #[test]
    fn every_item_of_a_list_knows_its_own_line() {
        let root = load("a: \"\u{2028}\"\nb:\n  - 1\n  - \"x\\ty\"\n  - [z]\n  - true").unwrap();
        let list = &root.entry("b").unwrap().value;
        assert_eq!(list.line, 2);
        assert_eq!(list.items().iter().map(|item| item.line).collect::<Vec<_>>(), [3, 4, 5, 6]);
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
        assert!(refusal("a: 1\nb: !!int y").starts_with("f:2:"));
        assert!(refusal("a: 1\n[b]: y").starts_with("f:2: expected a plain value"));
        assert!(refusal("a: 1\nb: { c: d\n\ne: f\n").starts_with("f:2: close the bracket"));
        assert!(refusal("a: 1\n---\nb: 2").starts_with("f:2: this is more than one document"));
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
        assert!(refusal("[&a x, &a [*a]]").contains("*a"));
        let chain: String = (1..300).map(|n| format!("- &a{n} [*a{}]\n", n - 1)).collect();
        assert!(load(&format!("- &a0 x\n{chain}")).unwrap_err().text.contains("limit"));
    }
}
