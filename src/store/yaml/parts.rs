//! YAML that a person wrote, as a tree that knows its lines. `build.rs` includes this file too.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub line: usize,
    /// The byte at which a word starts, if that is known.
    pub(super) start: Option<usize>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Null,
    /// A number, and how it is written.
    Number(f64, String),
    /// Text without quotes, which may mean true or false.
    Word(String),
    Quoted(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    pub quoted: bool,
    pub line: usize,
    /// The value has an `&anchor`.
    pub anchored: bool,
    pub value: Node,
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// Any single value, as it is written.
    pub fn spelling(&self) -> Option<&str> {
        match &self.value {
            Value::Number(_, text) | Value::Word(text) | Value::Quoted(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list. A lone value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::Null => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}
