//! Building the [`Node`] tree of a document, with its aliases and merge keys filled in.

use rustc_hash::FxHashSet;

use super::Problem;
use super::document::{Document, too_deep};
use super::events::{Event, Kind};
use super::node::{Entry, Node, Value, number, truth};

/// How deep the tree may be with its aliases expanded, each of which counts as a level.
const DEEPEST: usize = 256;
const NOT_PLAIN: &str = "expected a plain value; quote text that starts with \"!\", \"[\" or \"{\"";

/// With `as_written`, the word `null` below the root is text.
pub fn build(document: &Document, as_written: bool) -> Result<Node, Problem> {
    if document.events.is_empty() {
        return Ok(Node::null());
    }
    Builder { document, as_written, at: 0 }.node(0)
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    document: &'a Document,
    as_written: bool,
    /// The index of the next event.
    at: usize,
}

impl<'a> Builder<'a> {
    fn peek(&self) -> &'a Event {
        &self.document.events[self.at]
    }

    /// Steps past the end of a list or a map, if that comes next.
    fn closes(&mut self) -> bool {
        let closes = matches!(self.peek().kind, Kind::Close);
        self.at += usize::from(closes);
        closes
    }

    fn node(&mut self, depth: usize) -> Result<Node, Problem> {
        let (at, Event { line, tag, kind, .. }) = (self.at, self.peek());
        let refuse = |why: &str| Problem::new(*line, why);
        if depth > DEEPEST {
            return Err(refuse(&too_deep(DEEPEST)));
        } else if tag.as_ref().is_some_and(|tag| tag.starts_with('!')) {
            return Err(refuse(NOT_PLAIN));
        }
        self.at += 1;
        let value = match kind {
            Kind::Scalar { text, is_plain } => {
                let keeps_null = self.as_written && depth > 0;
                scalar(text, *is_plain, tag.as_deref(), keeps_null).map_err(refuse)?
            }
            Kind::List => {
                let items = std::iter::from_fn(|| (!self.closes()).then(|| self.node(depth + 1)));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            Kind::Map => {
                let entries =
                    std::iter::from_fn(|| (!self.closes()).then(|| self.entry(depth + 1)));
                Value::Map(merged(entries.collect::<Result<_, _>>()?))
            }
            _ => Self { at: self.document.aliases[&at], ..*self }.node(depth + 1)?.value,
        };
        Ok(Node { line: *line, value })
    }

    fn entry(&mut self, depth: usize) -> Result<Entry, Problem> {
        let line = self.peek().line;
        let written =
            &self.document.events[*self.document.aliases.get(&self.at).unwrap_or(&self.at)];
        // A key is taken as it is written, even if it looks like a number.
        let Kind::Scalar { text, is_plain } = &written.kind else {
            return Err(Problem::new(line, NOT_PLAIN));
        };
        let quoted = !is_plain || written.tag.as_ref().is_some_and(|tag| tag.ends_with(":str"));
        self.at += 1;
        let anchored = self.peek().anchor.is_some();
        let mut value = self.node(depth)?;
        // What is wrong with a whole list or table is told at its key.
        if value.spelling().is_none() {
            value.line = line;
        }
        Ok(Entry { key: text.clone(), quoted, line, anchored, value })
    }
}

/// What a scalar means: by its tag if it has one, and else by whether it is plain.
fn scalar(
    text: &str,
    is_plain: bool,
    tag: Option<&str>,
    keeps_null: bool,
) -> Result<Value, &'static str> {
    let plain = || match text {
        "" | "~" => Value::Null,
        "null" | "Null" | "NULL" if !keeps_null => Value::Null,
        _ => plain_number(text).map_or(Value::Word(text.into()), |n| Value::Number(n, text.into())),
    };
    let fitting =
        |fits: bool| fits.then(plain).ok_or("this value is not of the type that its tag names");
    match tag.map(|tag| tag.trim_start_matches("tag:yaml.org,2002:")) {
        None if is_plain => Ok(plain()),
        Some("int") => fitting(plain_number(text).is_some_and(|n| n.fract() == 0.0)),
        Some("float") => fitting(plain_number(text).is_some()),
        Some("bool") => fitting(truth(text).is_some()),
        Some("null") => fitting(text == "~" || text.eq_ignore_ascii_case("null")),
        _ => Ok(Value::Quoted(text.into())),
    }
}

/// The number that `serde_yaml` takes `text` for. It takes `007` for text.
fn plain_number(text: &str) -> Option<f64> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first)) {
        return None;
    }
    // Its `Number` has no room for an integer of more than 64 bits.
    let huge = || number(text).filter(|_| !text.trim_start_matches(['+', '-']).starts_with('0'));
    text.parse::<serde_yaml::Number>().map_or_else(|_| huge(), |n| n.as_f64())
}

/// Replaces each `<<: *other` with the entries of `other` that the table doesn't have itself.
fn merged(mut entries: Vec<Entry>) -> Vec<Entry> {
    let is_table = |node: &Node| matches!(node.value, Value::Map(_));
    let is_merge = |entry: &mut Entry| {
        entry.key == "<<" && !entry.quoted && entry.value.items().iter().all(is_table)
    };
    let merges: Vec<Entry> = entries.extract_if(.., is_merge).collect();
    if merges.is_empty() {
        return entries;
    }
    let mut taken: FxHashSet<String> = entries.iter().map(|own| own.key.clone()).collect();
    for table in merges.iter().flat_map(|merge| merge.value.items()) {
        let Value::Map(others) = &table.value else { continue };
        entries.extend(others.iter().filter(|other| taken.insert(other.key.clone())).cloned());
    }
    entries
}
