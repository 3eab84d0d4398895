//! Reading the tables of a content file, each value as its field's type.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::shapes::{FORMS, IMAGE, LINE, Shape, Type, WAY, may_name_a_stat};
use crate::model::data::{self, Data, Key};
use crate::model::style::Color;
use crate::model::text::{excerpt, list, nearest};
use crate::store::yaml::{self, Entry, Node, Problem, Value};

/// What people write for a field that is not there, and what to do instead.
const INSTEAD: [(&str, &str); 11] = [
    ("when", "write `needs` or `if` instead"),
    ("run", "write `say` and `ways` in an encounter instead"),
    ("generate", "write this puzzle in Lua"),
    ("on", "add it from Lua with register.override"),
    ("text", "write `say` instead"),
    ("choices", "write `ways` instead"),
    ("options", "write `ways` instead"),
    ("next", "write `goto` instead"),
    ("picture", "write `image` instead"),
    (
        "else",
        "only a line of `say` has one; elsewhere write a second `if` that begins with \"not\"",
    ),
    ("continue", "write `pause` instead"),
];

pub struct Reader<'a> {
    /// The ids of all the stats that a key can name, if the file itself declares them.
    pub stats: Option<Vec<&'a str>>,
    /// The ids of the file's entries.
    pub entries: HashSet<&'a str>,
    /// The first `alt` of each picture, which is reused wherever only the file is named.
    pub alts: HashMap<&'a str, &'a str>,
    /// The file's own `show_costs`, which is the default for its ways.
    pub show_costs: Option<bool>,
}

/// The line on which `node` begins. A table under a key carries that key's line, so the line of its
/// own first key is used.
pub fn first_line(node: &Node) -> usize {
    let Value::Map(entries) = &node.value else { return node.line };
    entries.first().map_or(node.line, |entry| entry.line)
}

/// Adds the `alt` of each picture in `node`.
pub fn gather_alts<'a>(node: &'a Node, alts: &mut HashMap<&'a str, &'a str>) {
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| gather_alts(item, alts)),
        Value::Map(entries) => {
            let field = |name| {
                entries.iter().find(|it| it.key.eq_ignore_ascii_case(name))?.value.spelling()
            };
            if let Some((file, alt)) = field("file").zip(field("alt")) {
                alts.entry(file).or_insert(alt.trim_end());
            }
            entries.iter().for_each(|entry| gather_alts(&entry.value, alts));
        }
        _ => {}
    }
}

impl Reader<'_> {
    /// The plain fields and the script, as [`Written`](super::Written) has them.
    pub fn table(&self, node: &Node, shape: &'static Shape) -> Result<(Data, Data), Problem> {
        let line_at = |key, line: usize| (key, Data::Number(line as f64));
        let (mut plain, mut script) = (Vec::new(), Vec::new());
        let mut lines = vec![line_at(Key::Int(1), first_line(node))];
        let mut missing = shape.required.to_vec();
        if let Some(show_costs) = self.show_costs.filter(|_| std::ptr::eq(shape, &WAY))
            && node.entry("show_costs").is_none()
        {
            script.push((Key::Text("show_costs".into()), show_costs.into()));
        }
        for entry in node.entries(yaml::fold)? {
            let folded = yaml::fold(&entry.key);
            let field = shape.fields().find(|(name, ..)| *name == folded);
            let (name, read, is_plain) = match field.filter(|_| !self.is_a_stat(entry, shape)) {
                // An empty field is left out. An empty `needs` or colour is an error instead, since
                // YAML has probably taken its # for a comment.
                Some((_, kind, _))
                    if entry.value.is_null() && !matches!(kind, Type::Needs | Type::Color) =>
                {
                    continue;
                }
                Some((name, kind, is_plain)) => (name, self.value(&entry.value, kind)?, is_plain),
                None => (entry.key.trim(), stat(entry, shape)?, false),
            };
            missing.retain(|required| *required != name);
            let key = Key::Text(name.into());
            lines.extend((!is_plain).then(|| line_at(key.clone(), entry.line)));
            if is_plain { &mut plain } else { &mut script }.push((key, read));
        }
        if let Some(field) = missing.first() {
            return Err(Problem::new(
                first_line(node),
                format!("{} needs its `{field}`", shape.name),
            ));
        } else if script.is_empty() && !shape.has_stats {
            return Ok((Data::table(plain), Data::Nil));
        }
        script.push((Key::Int(1), Data::table(lines)));
        Ok((Data::table(plain), Data::table(script)))
    }

    /// Whether a key that is one of the fields of `shape` names a stat after all.
    fn is_a_stat(&self, entry: &Entry, shape: &Shape) -> bool {
        let key = entry.key.trim();
        let is_scene = || entry.value.spelling().is_some_and(|id| self.entries.contains(id));
        shape.has_stats
            && may_name_a_stat(key)
            && !matches!(entry.value.value, Value::Quoted(_))
            && amount(&entry.value).is_ok()
            && self.stats.as_ref().map_or(!(key == "goto" && is_scene()), |all| all.contains(&key))
    }

    /// A table inside another, which is either all plain or all script.
    fn inner(&self, node: &Node, shape: &'static Shape) -> Result<Data, Problem> {
        let (plain, script) = self.table(node, shape)?;
        Ok(if shape.scripted.is_empty() { plain } else { script })
    }

    pub fn value(&self, node: &Node, kind: Type) -> Result<Data, Problem> {
        let all = |read: &dyn Fn(&Node) -> Result<Data, Problem>| {
            node.items().iter().map(read).collect::<Result<Vec<_>, _>>().map(Data::list)
        };
        let is_table = matches!(node.value, Value::Map(_));
        match kind {
            Type::TextOr(shape)
                if std::ptr::eq(shape, &IMAGE)
                    && let Some((file, alt)) =
                        self.alts.get_key_value(node.spelling().unwrap_or_default()) =>
            {
                Ok(Data::record([("file", (*file).into()), ("alt", (*alt).into())]))
            }
            Type::Table(shape) => self.inner(node, shape),
            Type::Tables(shape) => all(&|item| self.inner(item, shape)),
            Type::TextOr(shape) if is_table => self.inner(node, shape),
            Type::TextsOr(shape) if node.spelling().is_none() => {
                all(&|item| self.value(item, Type::TextOr(shape)))
            }
            Type::Text | Type::TextOr(_) | Type::TextsOr(_) => text(node).map(Data::from),
            Type::OneOf(words) => match text(node)? {
                word if words.contains(&word) => Ok(word.into()),
                _ => Err(node.expected(&list(words.iter().map(|it| format!("\"{it}\"")), "or"))),
            },
            Type::Texts => all(&|item| text(item).map(Data::from)),
            Type::Number => finite_number(node),
            Type::Whole => {
                let whole = number(node).filter(|n| data::whole(*n).is_some());
                whole.map(Data::from).ok_or_else(|| node.expected("a whole number"))
            }
            Type::Truth => node.truth().map(Data::from),
            Type::Amount => amount(node),
            Type::Color => color(node),
            Type::Stakes => by_name(node, amount),
            Type::Words => by_name(node, |words| text(words).map(Data::from)),
            Type::Phrases => by_name(node, |words| self.value(words, Type::TextOr(&FORMS))),
            Type::Needs => needs(node),
            Type::Items if is_table => by_name(node, finite_number),
            Type::Items if node.spelling().is_some() => text(node).map(Data::from),
            Type::Items => all(&|item| text(item).map(Data::from)),
            Type::Flags if is_table => by_name(node, flag),
            Type::Flags => names(node, true.into()),
            Type::Music if node.spelling().is_none() => node.data(),
            Type::Music => {
                Ok(if node.truth() == Ok(false) { false.into() } else { text(node)?.into() })
            }
            Type::Any => node.data(),
        }
    }
}

/// Reads a key that is not a field as an amount of a stat. Whether that stat exists is checked once
/// all packs have loaded.
fn stat(entry: &Entry, shape: &Shape) -> Result<Data, Problem> {
    let read = amount(&entry.value);
    let is_sentence = entry.key.trim().contains(' ');
    if shape.has_stats && read.is_ok() && !is_sentence {
        return read;
    }
    let names = || shape.fields().map(|(name, ..)| name);
    let key = excerpt(&entry.key, 40);
    let near = nearest(&key, names()).filter(|near| !is_sentence || key.len() < near.len() + 3);
    let is_spoken = std::ptr::eq(shape, &LINE) && key.starts_with(|c: char| !c.is_lowercase());
    let fix = if let Some((_, fix)) = INSTEAD.iter().find(|(name, _)| *name == key) {
        (*fix).to_owned()
    } else if key.split_once(':').is_some_and(|(field, _)| names().any(|name| name == field)) {
        "put a space after its colon".into()
    } else if entry.value.is_null() {
        "if it is the end of a text with a comma, put that text in quotes".into()
    } else if is_spoken || (is_sentence && near.is_none()) {
        "if it is the start of a text with a colon, put that whole text in quotes".into()
    } else if shape.has_stats && entry.value.text().is_ok_and(looks_like_a_number) {
        return read;
    } else if let Some(near) = near {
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

fn finite_number(node: &Node) -> Result<Data, Problem> {
    number(node).map(Data::from).ok_or_else(|| node.expected("a number"))
}

fn amount(node: &Node) -> Result<Data, Problem> {
    let read = match node.items() {
        [one] => number(one).map(Data::from),
        [low, high] => number(low).zip(number(high)).map(|(a, b)| Data::list([a.into(), b.into()])),
        _ => None,
    };
    let has_a_dash = node.spelling().is_some_and(|it| it.starts_with(['–', '—', '−']));
    let what = if has_a_dash {
        "a number with a plain -, not a long dash"
    } else {
        "a number, or a range such as [2, 4]"
    };
    read.ok_or_else(|| node.expected(what))
}

fn color(node: &Node) -> Result<Data, Problem> {
    if node.is_null() {
        let fix = "put it in quotes, as \"#1b2a41\", since a bare # begins a comment";
        return Err(node.problem(format!("this colour is empty; {fix}")));
    }
    text(node)?.parse::<Color>().map_err(|why| node.problem(why))?;
    text(node).map(Data::from)
}

/// What a flag is set to. A word such as `no` is false, unless it is in quotes.
fn flag(node: &Node) -> Result<Data, Problem> {
    text(node).and_then(|_| node.data())
}

fn by_name(node: &Node, read: impl Fn(&Node) -> Result<Data, Problem>) -> Result<Data, Problem> {
    let entries = node.entries(|key| key.trim().to_owned())?.iter();
    let entries = entries.map(|entry| Ok((entry.key.trim(), read(&entry.value)?)));
    entries.collect::<Result<Vec<_>, Problem>>().map(Data::record)
}

/// A name or a list of them, as a table that has `value` for each.
fn names(node: &Node, value: Data) -> Result<Data, Problem> {
    let names = node.items().iter().map(text).collect::<Result<BTreeSet<_>, _>>()?;
    Ok(Data::record(names.into_iter().map(|name| (name, value.clone()))))
}

/// Reads `needs` as minimums by name. A name without a number, alone or in a list, has a minimum of
/// 1.
fn needs(node: &Node) -> Result<Data, Problem> {
    match node.value {
        Value::Null => Err(node.problem("`needs` is empty; write a tag in quotes, as \"#tool\"")),
        Value::Map(_) => by_name(node, finite_number),
        _ => names(node, 1.0.into()),
    }
}
