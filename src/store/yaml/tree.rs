//! Building the [`Node`] tree with `serde_yaml`. `build.rs` includes this file too.
//!
//! `serde_yaml` tells no positions, but it lends keys and words straight from the source, and
//! where such a slice lies gives its line and whether it is in quotes.

use std::cell::Cell;
use std::fmt;

use rustc_hash::FxHashSet;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::parts::{Entry, Node, Value};

pub fn read(text: &str, as_written: bool) -> Result<Node, serde_yaml::Error> {
    let breaks = text.match_indices('\n').map(|(at, _)| at).collect();
    let source = Source { text, breaks, has_fraction: Cell::new(false) };
    let mut root = Build { source: &source, line: 1 }.deserialize(parser(text))?;
    if source.has_fraction.get() || (as_written && !root.is_null()) {
        Respell(&mut root, as_written).deserialize(parser(text))?;
    }
    merge(&mut root);
    Ok(root)
}

fn parser(text: &str) -> serde_yaml::Deserializer<'_> {
    serde_yaml::Deserializer::from_str(text)
}

struct Source<'a> {
    text: &'a str,
    breaks: Vec<usize>,
    has_fraction: Cell<bool>,
}

/// Reads one node. `line` is that of its key, for a node that can't tell its own.
#[derive(Clone, Copy)]
struct Build<'a> {
    source: &'a Source<'a>,
    line: usize,
}

impl Build<'_> {
    fn node<E>(self, value: Value) -> Result<Node, E> {
        Ok(Node { line: self.line, start: None, value })
    }

    fn number<E>(self, n: f64, spelling: impl ToString) -> Result<Node, E> {
        self.node(Value::Number(n, spelling.to_string()))
    }
}

impl<'de> DeserializeSeed<'de> for Build<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        input.deserialize_any(self)
    }
}

/// Reads a key as it is written, even if it looks like a number.
struct Key<'a>(Build<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Node, D::Error> {
        input.deserialize_str(self.0)
    }
}

impl<'de> Visitor<'de> for Build<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a plain value; quote text that starts with \"!\", \"[\" or \"{\"")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.node(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Node, E> {
        self.node(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        self.node(Value::Word(value.to_string()))
    }

    fn visit_i64<E>(self, n: i64) -> Result<Node, E> {
        self.number(n as f64, n)
    }

    fn visit_u64<E>(self, n: u64) -> Result<Node, E> {
        self.number(n as f64, n)
    }

    fn visit_i128<E>(self, n: i128) -> Result<Node, E> {
        self.number(n as f64, n)
    }

    fn visit_u128<E>(self, n: u128) -> Result<Node, E> {
        self.number(n as f64, n)
    }

    fn visit_f64<E>(self, n: f64) -> Result<Node, E> {
        self.source.has_fraction.set(true);
        self.number(n, n)
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.node(Value::Quoted(text.into()))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        let start = text.as_ptr().addr().wrapping_sub(self.source.text.as_ptr().addr());
        let Some(before) = self.source.text.get(..start) else { return self.visit_str(text) };
        let quoted = before.ends_with(['"', '\'']);
        // `serde_yaml` tells no tags either. An anchor may stand between one and its word.
        let near = &before[before.floor_char_boundary(start.saturating_sub(80))..];
        let mut marks = near.rsplit([' ', '\n', '[', '{', ',']).filter(|mark| !mark.is_empty());
        let is_text = quoted || marks.find(|mark| !mark.starts_with('&')) == Some("!!str");
        Ok(Node {
            line: self.source.breaks.partition_point(|&at| at < start) + 1,
            start: Some(start - usize::from(quoted)),
            value: if is_text { Value::Quoted(text.into()) } else { Value::Word(text.into()) },
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Node, A::Error> {
        let items = std::iter::from_fn(|| seq.next_element_seed(self).transpose());
        self.node(Value::List(items.collect::<Result<_, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries: Vec<Entry> = Vec::new();
        while let Some(key) = map.next_key_seed(Key(self))? {
            let quoted = matches!(key.value, Value::Quoted(_));
            let name = key.spelling().unwrap_or_default().to_owned();
            let quotes =
                |start| 2 * usize::from(self.source.text[start..].starts_with(['"', '\'']));
            let end = key.start.map(|start| start + name.len() + quotes(start));
            let after = end.and_then(|end| self.source.text.get(end..)).unwrap_or("");
            entries.push(Entry {
                key: name,
                quoted,
                line: key.line,
                anchored: after.trim_start_matches([' ', ':']).starts_with('&'),
                value: map.next_value_seed(Build { line: key.line, ..self })?,
            });
        }
        self.node(Value::Map(entries))
    }
}

/// A second reading that fetches each number as it is written, since version 1.10 is not 1.1.
/// It takes a second reading because `serde_yaml` must be told beforehand that a node is a single
/// value. If the flag is set, it fetches the spelling of booleans and of `null` too.
struct Respell<'a>(&'a mut Node, bool);

impl<'de> DeserializeSeed<'de> for Respell<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        match &mut self.0.value {
            Value::Number(_, spelling) => *spelling = de::Deserialize::deserialize(input)?,
            Value::Word(spelling) if self.1 => *spelling = de::Deserialize::deserialize(input)?,
            Value::Null if self.1 => {
                let spelling: String = de::Deserialize::deserialize(input)?;
                if spelling.eq_ignore_ascii_case("null") {
                    self.0.value = Value::Word(spelling);
                }
            }
            Value::List(_) | Value::Map(_) => input.deserialize_any(self)?,
            _ => drop(input.deserialize_ignored_any(IgnoredAny)?),
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for Respell<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a table")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<(), A::Error> {
        if let Value::List(items) = &mut self.0.value {
            for item in items {
                seq.next_element_seed(Respell(item, self.1))?;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        if let Value::Map(entries) = &mut self.0.value {
            for entry in entries {
                map.next_entry_seed(
                    std::marker::PhantomData::<IgnoredAny>,
                    Respell(&mut entry.value, self.1),
                )?;
            }
        }
        Ok(())
    }
}

/// Replaces each `<<: *other` with the entries of `other` that the table doesn't have itself.
fn merge(node: &mut Node) {
    match &mut node.value {
        Value::List(items) => items.iter_mut().for_each(merge),
        Value::Map(entries) => {
            entries.iter_mut().for_each(|entry| merge(&mut entry.value));
            let is_table = |node: &Node| matches!(node.value, Value::Map(_));
            let is_merge = |entry: &mut Entry| {
                entry.key == "<<" && !entry.quoted && entry.value.items().iter().all(is_table)
            };
            let merges: Vec<Entry> = entries.extract_if(.., is_merge).collect();
            if merges.is_empty() {
                return;
            }
            let mut taken: FxHashSet<String> = entries.iter().map(|own| own.key.clone()).collect();
            for table in merges.iter().flat_map(|merge| merge.value.items()) {
                let Value::Map(others) = &table.value else { continue };
                let new = others.iter().filter(|other| taken.insert(other.key.clone()));
                entries.extend(new.cloned());
            }
        }
        _ => {}
    }
}
