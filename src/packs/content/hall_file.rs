//! Reading a `*.hall.yaml` file, each value as its field's type.

use std::collections::BTreeSet;

use super::shapes::{BRANCH, ENCOUNTER, ITEM, PUZZLE, Shape, Type, USE, WAY};
use super::{Section, Written};
use crate::model::data::{self, Data, Key};
use crate::model::text::{excerpt, list, nearest};
use crate::store::yaml::{self, Entry, Node, Problem, Value};

pub const KEYS: [&str; 4] = ["hall", "encounters", "puzzles", "items"];

/// Fields that hold a function in Lua, and what to do instead.
const FUNCTIONS: [(&str, &str); 4] = [
    ("when", "write `needs` instead"),
    ("run", "write `say` and `ways` in an encounter instead"),
    ("generate", "write this puzzle in Lua"),
    ("on", "add it from Lua with register.override"),
];

pub fn read(text: &str) -> Result<Vec<Written>, Problem> {
    let root = yaml::load_as_written(text)?;
    if matches!(root.value, Value::List(_)) {
        return Err(root.problem("put \"encounters:\", \"puzzles:\" or \"items:\" above this list"));
    }
    let sections = root.fields(&KEYS)?;
    let hall = sections.iter().find(|(key, _)| *key == "hall");
    let hall = hall.map(|(_, node)| value(node, Type::Texts)).transpose()?;
    let mut all = Vec::new();
    for (key, node) in sections {
        let (section, shape) = match key {
            "encounters" => (Section::Encounters, &ENCOUNTER),
            "puzzles" => (Section::Puzzles, &PUZZLE),
            "items" => (Section::Items, &ITEM),
            _ => continue,
        };
        for node in node.items() {
            let (fields, script) = table(node, shape)?;
            let fields = Data::record([("hall", hall.clone().into())]).overlaid(&fields);
            all.push(Written { section, line: first_line(node), row: None, fields, script });
        }
    }
    Ok(all)
}

/// The line on which `node` begins. A table under a key carries that key's line, so the line of its
/// own first key is used.
fn first_line(node: &Node) -> usize {
    let Value::Map(entries) = &node.value else { return node.line };
    entries.first().map_or(node.line, |entry| entry.line)
}

/// The plain fields and the script, as [`Written`] has them.
fn table(node: &Node, shape: &Shape) -> Result<(Data, Data), Problem> {
    let line_at = |key, line: usize| (key, Data::Number(line as f64));
    let (mut plain, mut script) = (Vec::new(), Vec::new());
    let mut lines = vec![line_at(Key::Int(1), first_line(node))];
    let mut missing = shape.required.to_vec();
    for entry in node.entries(yaml::fold)? {
        let folded = yaml::fold(&entry.key);
        let (name, read, is_plain) = match shape.fields().find(|(name, ..)| *name == folded) {
            // An empty `needs` is most likely a tag, which YAML has taken for a comment.
            Some((_, kind, _)) if entry.value.is_null() && kind != Type::Needs => continue,
            Some((name, kind, is_plain)) => (name, value(&entry.value, kind)?, is_plain),
            None => (entry.key.trim(), stat(entry, shape)?, false),
        };
        missing.retain(|required| *required != name);
        let key = Key::Text(name.into());
        lines.extend((!is_plain).then(|| line_at(key.clone(), entry.line)));
        if is_plain { &mut plain } else { &mut script }.push((key, read));
    }
    if let Some(field) = missing.first() {
        return Err(Problem::new(first_line(node), format!("{} needs its `{field}`", shape.name)));
    } else if script.is_empty() && !shape.has_stats {
        return Ok((Data::table(plain), Data::Nil));
    }
    script.push((Key::Int(1), Data::table(lines)));
    Ok((Data::table(plain), Data::table(script)))
}

/// Reads a key that is not a field as an amount of a stat. Whether that stat exists is checked once
/// all packs have loaded.
fn stat(entry: &Entry, shape: &Shape) -> Result<Data, Problem> {
    let read = amount(&entry.value);
    if shape.has_stats && read.is_ok() {
        return read;
    }
    let names = || shape.fields().map(|(name, ..)| name);
    let key = excerpt(&entry.key, 40);
    let fix = if let Some((_, fix)) = FUNCTIONS.iter().find(|(name, _)| *name == key) {
        (*fix).to_owned()
    } else if entry.value.is_null() {
        "if it is the end of a text with a comma, put that text in quotes".into()
    } else if shape.has_stats && entry.value.text().is_ok_and(looks_like_a_number) {
        return read;
    } else if let Some(near) = nearest(&key, names()) {
        format!("did you mean \"{near}\"?")
    } else if shape.has_stats {
        format!("a stat takes a number or a range, and the fields are {}", list(names(), "and"))
    } else {
        format!("its fields are {}", list(names(), "and"))
    };
    Err(entry.problem(format!("{} has no field \"{key}\"; {fix}", shape.name)))
}

/// Whether `text` seems meant as an amount, as "3-6" and "$5" do.
fn looks_like_a_number(text: &str) -> bool {
    text.chars().take(2).any(|c| c.is_ascii_digit())
}

fn value(node: &Node, kind: Type) -> Result<Data, Problem> {
    let all = |read: &dyn Fn(&Node) -> Result<Data, Problem>| {
        node.items().iter().map(read).collect::<Result<Vec<_>, _>>().map(Data::list)
    };
    match kind {
        Type::Text => text(node).map(Data::from),
        Type::Texts => all(&|item| text(item).map(Data::from)),
        Type::Number => number(node).map(Data::from).ok_or_else(|| node.expected("a number")),
        Type::Whole => {
            let whole = number(node).filter(|n| data::whole(*n).is_some());
            whole.map(Data::from).ok_or_else(|| node.expected("a whole number"))
        }
        Type::Truth => node.truth().map(Data::from),
        Type::Stakes => by_name(node, amount),
        Type::Needs => needs(node),
        Type::Branch => Ok(table(node, &BRANCH)?.1),
        Type::Use => Ok(table(node, &USE)?.1),
        Type::Ways => all(&|way| Ok(table(way, &WAY)?.1)),
        Type::Any => node.data(),
    }
}

/// A node's text, without the line break that ends a block.
fn text(node: &Node) -> Result<&str, Problem> {
    node.text().map(str::trim_end).map_err(|problem| Problem {
        text: problem.text + "; put quotes around text that holds \": \" or begins with a bracket",
        line: first_line(node),
    })
}

fn number(node: &Node) -> Option<f64> {
    node.number().ok().filter(|n| n.is_finite())
}

fn amount(node: &Node) -> Result<Data, Problem> {
    let read = match node.items() {
        [one] => number(one).map(Data::from),
        [low, high] => number(low).zip(number(high)).map(|(a, b)| Data::list([a.into(), b.into()])),
        _ => None,
    };
    read.ok_or_else(|| node.expected("a number, or a range such as [2, 4]"))
}

fn by_name(node: &Node, read: fn(&Node) -> Result<Data, Problem>) -> Result<Data, Problem> {
    let entries = node.entries(|key| key.trim().to_owned())?.iter();
    let entries = entries.map(|entry| Ok((entry.key.trim(), read(&entry.value)?)));
    entries.collect::<Result<Vec<_>, Problem>>().map(Data::record)
}

/// Reads `needs` as minimums by name. A name without a number, alone or in a list, has a minimum of
/// 1.
fn needs(node: &Node) -> Result<Data, Problem> {
    match node.value {
        Value::Null => Err(node.problem("`needs` is empty; write a tag in quotes, as \"#tool\"")),
        Value::Map(_) => by_name(node, |least| value(least, Type::Number)),
        _ => {
            let names = node.items().iter().map(text).collect::<Result<BTreeSet<_>, _>>()?;
            Ok(Data::record(names.into_iter().map(|name| (name, Data::Number(1.0)))))
        }
    }
}
