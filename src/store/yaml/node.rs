//! YAML that a person wrote, as a tree that knows its lines, and reading a node as the type that is
//! wanted.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::Problem;
use crate::model::data::{self, Data, Key};
use crate::model::limits;
use crate::model::text::{excerpt, list, nearest};

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub quoted: bool,
    pub line: usize,
    /// The value has an `&anchor`.
    pub anchored: bool,
    pub value: Node,
}

/// A key in its one spelling: "Text Speed" and "text-speed" are `text_speed`.
pub fn fold(key: &str) -> String {
    let lower = key.trim().to_lowercase();
    if lower.contains([' ', '-']) { lower.replace([' ', '-'], "_") } else { lower }
}

/// True, yes or on, or their opposites, in any case.
pub fn truth(text: &str) -> Option<bool> {
    let among = |words: [&str; 3]| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    let yes = among(["true", "yes", "on"]);
    (yes || among(["false", "no", "off"])).then_some(yes)
}

pub fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|n: &f64| n.is_finite())
}

impl Entry {
    pub fn problem(&self, text: impl Into<String>) -> Problem {
        Problem::new(self.line, text)
    }
}

impl Node {
    pub fn null() -> Self {
        Self { line: 1, value: Value::Null }
    }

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

    pub fn problem(&self, text: impl Into<String>) -> Problem {
        Problem::new(self.line, text)
    }

    pub fn expected(&self, what: &str) -> Problem {
        let got = match &self.value {
            Value::Null => "nothing".into(),
            Value::List(_) => "a list".into(),
            Value::Map(_) => "a table".into(),
            Value::Number(_, text) | Value::Word(text) | Value::Quoted(text) => {
                format!("\"{}\"", excerpt(text, 40))
            }
        };
        self.problem(format!("expected {what}, got {got}"))
    }

    pub fn text(&self) -> Result<&str, Problem> {
        self.spelling().ok_or_else(|| self.expected("text"))
    }

    pub fn truth(&self) -> Result<bool, Problem> {
        self.text().ok().and_then(truth).ok_or_else(|| self.expected("true or false"))
    }

    pub fn number(&self) -> Result<f64, Problem> {
        match self.value {
            Value::Number(n, _) => Ok(n),
            _ => self.text().ok().and_then(number).ok_or_else(|| self.expected("a number")),
        }
    }

    pub fn whole(&self, range: RangeInclusive<i64>) -> Result<i64, Problem> {
        self.number().ok().and_then(data::whole).filter(|n| range.contains(n)).ok_or_else(|| {
            self.expected(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// The entry called `key`: exactly, else in another case, else in any spelling of [`fold`].
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        let Value::Map(entries) = &self.value else { return None };
        let spellings: [fn(&str) -> String; 3] = [str::to_owned, str::to_lowercase, fold];
        spellings.into_iter().find_map(|spell| {
            let key = spell(key);
            entries.iter().find(|entry| spell(&entry.key) == key)
        })
    }

    /// A table's entries, no two of which may have the same `spelling`.
    pub fn entries(&self, spelling: fn(&str) -> String) -> Result<&[Entry], Problem> {
        let entries = match &self.value {
            Value::Null => return Ok(&[]),
            Value::Map(entries) => entries,
            _ => return Err(self.expected("\"key: value\" lines, with a space after each colon")),
        };
        let mut lines = FxHashMap::with_capacity_and_hasher(entries.len(), Default::default());
        for entry in entries {
            if let Some(first) = lines.insert(spelling(&entry.key), entry.line) {
                let key = excerpt(&entry.key, 64);
                let fix = match key.as_str() {
                    "id" | "label" => "if another begins here, put \"- \" in front of it",
                    _ if matches!(entry.value.value, Value::Map(_) | Value::List(_)) => {
                        "put what both hold under one of them"
                    }
                    _ => "keep one of the two",
                };
                let text = format!("\"{key}\" is already on line {first}; {fix}");
                return Err(entry.problem(text));
            }
        }
        Ok(entries)
    }

    /// The entries of a table with fixed keys, each under its proper name. An empty one is left
    /// out, as is a key of the writer's own that is only there to hold an anchor.
    pub fn fields(&self, known: &[&'static str]) -> Result<Vec<(&'static str, &Node)>, Problem> {
        known_fields(self.entries(fold)?, known)
    }

    /// This node as scripts see it. Whole numbers without quotes are integer keys.
    pub fn data(&self) -> Result<Data, Problem> {
        self.data_within(limits::DATA_DEPTH, &mut { limits::DATA_VALUES })
    }

    fn data_within(&self, levels: usize, values: &mut usize) -> Result<Data, Problem> {
        let past = |most, what| self.problem(format!("this is past the limit of {most} {what}"));
        *values = values.checked_sub(1).ok_or_else(|| past(limits::DATA_VALUES, "values"))?;
        let below = || levels.checked_sub(1).ok_or_else(|| past(limits::DATA_DEPTH, "levels"));
        Ok(match &self.value {
            Value::Null => Data::Nil,
            Value::Number(n, _) if n.is_finite() => Data::Number(*n),
            Value::Number(..) => return Err(self.expected("a finite number")),
            Value::Word(word) => truth(word).map_or_else(|| word.as_str().into(), Data::Bool),
            Value::Quoted(text) => text.as_str().into(),
            Value::List(items) => {
                let levels = below()?;
                let items = items.iter().map(|item| item.data_within(levels, values));
                Data::list(items.collect::<Result<Vec<_>, _>>()?)
            }
            Value::Map(_) => {
                let levels = below()?;
                let entries = self.entries(str::to_owned)?.iter();
                let entries = entries.map(|e| Ok((key(e), e.value.data_within(levels, values)?)));
                Data::table(entries.collect::<Result<Vec<_>, Problem>>()?)
            }
        })
    }
}

fn key(entry: &Entry) -> Key {
    let exact = |n: &i64| n.to_string() == entry.key && data::whole(*n as f64) == Some(*n);
    match entry.key.parse().ok().filter(exact) {
        Some(n) if !entry.quoted => Key::Int(n),
        _ => Key::Text(entry.key.as_str().into()),
    }
}

/// [`Node::fields`], for only some of a table's entries.
pub fn known_fields<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    known: &[&'static str],
) -> Result<Vec<(&'static str, &'a Node)>, Problem> {
    let mut fields = Vec::new();
    for entry in entries {
        let key = fold(&entry.key);
        if let Some(name) = known.iter().find(|name| **name == key) {
            fields.extend((!entry.value.is_null()).then_some((*name, &entry.value)));
            continue;
        }
        let slip = nearest(&key, known);
        let fix = match slip {
            Some(near) if entry.anchored && strsim::osa_distance(near, &key) > 2 => continue,
            None if entry.anchored => continue,
            Some(near) => format!("did you mean \"{near}\"?"),
            None => format!("the keys here are {}", list(known, "and")),
        };
        return Err(entry.problem(format!("unknown key \"{}\"; {fix}", excerpt(&entry.key, 64))));
    }
    Ok(fields)
}
