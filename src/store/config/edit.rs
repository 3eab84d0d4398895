//! Changing one key of the config and leaving every other byte, comments included, as it is.
//!
//! The edit is made on the text, and is only written if the result loads as exactly the config
//! that was asked for.

use std::ops::Range;

use anyhow::{Result, anyhow, bail};

use super::keys;
use crate::model::id::PackId;
use crate::model::limits;
use crate::model::text::excerpt;
use crate::store::atomic::{self, Lock};
use crate::store::home::Home;
use crate::store::text;
use crate::store::yaml::{self, Entry, Node, Problem, Value};

pub fn set_pack_enabled(home: &Home, pack: &PackId, enabled: bool) -> Result<()> {
    change(home, &["packs", pack.as_str(), "enabled"], &enabled.to_string())
}

/// Sets a key such as `["audio", "music"]` to `value`, which is YAML on one line.
pub fn set(home: &Home, keys: &[&str], value: &str) -> Result<()> {
    change(home, keys, value.trim())
}

fn change(home: &Home, mut keys: &[&str], value: &str) -> Result<()> {
    // A config outside the home can be changed even when the home can't hold a lock.
    let _lock = Lock::take(&home.lock_file()).ok();
    let path = home.config();
    let file = path.display();
    let bytes = text::if_present(text::read_bytes(path, limits::FILE_BYTES))?.unwrap_or_default();
    let mut source = text::decode(&bytes).map_err(|why| anyhow!("{file}: {why}"))?.text;
    if !source.is_empty() && !source.ends_with('\n') {
        source.push('\n');
    }
    let located = |problem: Problem| anyhow!(problem.at(&file));
    let root = yaml::load(&source).map_err(located)?;
    if let ["packs", pack, "enabled"] = keys {
        let entry =
            child(&root, &["packs"]).and_then(|packs| child(&packs.value, &["packs", pack]));
        if !entry.is_some_and(|entry| matches!(entry.value.value, Value::Map(_))) {
            keys = &keys[..2];
        }
    }

    // "audio: off" stands for both volumes, and setting one must not turn the other back on.
    let muted = child(&root, &["audio"]).is_some_and(|audio| audio.value.truth() == Ok(false));
    let both = match keys {
        ["audio", "music"] if muted => Some(format!("{{ music: {value}, effects: 0 }}")),
        ["audio", "effects"] if muted => Some(format!("{{ music: 0, effects: {value} }}")),
        _ => None,
    };
    let (keys, value) = both.as_deref().map_or((keys, value), |both| (&keys[..1], both));

    let (key, shown) = (keys.join("."), excerpt(value, 40));
    let refused = |problem: Problem| anyhow!("can't set {key} to \"{shown}\": {}", problem.text);
    let new = yaml::load(value).map_err(refused)?;
    let mut wanted = root.clone();
    put(&mut wanted, keys, 0, new);
    let wanted = keys::read(&wanted).map_err(|problem| match keys::read(&root) {
        Err(earlier) => located(earlier),
        Ok(_) => refused(problem),
    })?;

    let edited = splice(&source, &root, keys, value).map(|(range, with)| {
        source.replace_range(range, &with);
        source
    });
    let is_right =
        |text: &String| yaml::load(text).and_then(|r| keys::read(&r)) == Ok(wanted.clone());
    let Some(edited) = edited.filter(is_right) else {
        bail!("{file}: can't set {key} without changing something else; set it to {shown} by hand");
    };
    let edited = if bytes.contains(&b'\r') { edited.replace('\n', "\r\n") } else { edited };
    atomic::write(path, edited.as_bytes())
}

/// The entry of `table` for the last of `path`. In ids, unlike in other keys, "-" is not "_".
fn child<'a>(table: &'a Node, path: &[&str]) -> Option<&'a Entry> {
    let key = path.last()?;
    let is_id = matches!(path, ["packs" | "weights", _]);
    table.entry(key).filter(|entry| !is_id || entry.key.to_lowercase() == key.to_lowercase())
}

/// Makes the change in the tree, to learn what the edited text has to mean.
fn put(node: &mut Node, keys: &[&str], depth: usize, new: Node) {
    let Some(&key) = keys.get(depth) else { return *node = new };
    let name = child(node, &keys[..=depth]).map_or(key, |entry| &entry.key).to_owned();
    let mut entries = match std::mem::replace(&mut node.value, Value::Null) {
        Value::Map(entries) => entries,
        // What a list or a word here was meant to say is unknown, so the check gets to refuse it.
        Value::List(items) if !items.is_empty() => return node.value = Value::List(items),
        Value::Word(word) if depth == 0 || yaml::truth(&word) != Some(true) => {
            return node.value = Value::Word(word);
        }
        _ => Vec::new(),
    };
    let former = entries.iter().position(|entry| entry.key == name);
    let mut value = former.map_or_else(Node::null, |at| entries.remove(at).value);
    put(&mut value, keys, depth + 1, new);
    entries.push(Entry { key: name, quoted: false, line: 1, span: None, anchored: false, value });
    node.value = Value::Map(entries);
}

/// Which bytes of the source to replace, and with what.
fn splice(source: &str, root: &Node, keys: &[&str], value: &str) -> Option<(Range<usize>, String)> {
    let insert = |at: usize, text: String| Some((at..at, text));
    // The table reached so far, the key that holds it, and where its own text begins.
    let (mut table, mut holder, mut at) = (root, None::<Range<usize>>, skip_to_value(source, 0));
    let mut in_braces = false;
    for depth in 0..keys.len() {
        let rest = &keys[depth..];
        let text = &source[at..];
        if text.starts_with('*') {
            let alias = at..value_end(source, at, in_braces);
            let merged = format!("{{ <<: {}, {} }}", &source[alias.clone()], inline(rest, value));
            return Some((alias, merged));
        }
        let braces = text.starts_with('{');
        let found = child(table, &keys[..=depth]);
        if let Some((entry, span)) = found.and_then(|entry| Some((entry, entry.span.clone()?))) {
            in_braces |= braces;
            let colon = span.end + source[span.end..].find(':')? + 1;
            at = skip_to_value(source, colon);
            let is_empty = entry.value.is_null()
                && (source[colon..at].contains('\n') || source[at..].starts_with([',', '}']));
            let below = &keys[depth + 1..];
            return match (is_empty, below) {
                (true, []) => insert(colon, format!(" {value}")),
                (true, _) if in_braces => insert(colon, format!(" {{ {} }}", inline(below, value))),
                (true, _) => {
                    let lines = lines(below, value, column(source, span.start) + 2);
                    insert(next_line(source, colon), lines)
                }
                (false, []) => Some((at..value_end(source, at, in_braces), value.into())),
                (false, _) => {
                    (table, holder) = (&entry.value, Some(span));
                    continue;
                }
            };
        }
        return match (&table.value, holder) {
            (Value::Map(entries), _) if braces && entries.is_empty() => {
                insert(at + 1, format!(" {} ", inline(rest, value)))
            }
            _ if braces => insert(at + 1, format!(" {},", inline(rest, value))),
            (Value::Map(_), Some(key)) => {
                insert(next_line(source, key.end), lines(rest, value, column(source, at)))
            }
            (_, Some(_)) => Some((
                at..value_end(source, at, in_braces),
                format!("{{ {} }}", inline(rest, value)),
            )),
            (_, None) => {
                let end = source.rfind("\n...").map_or(source.len(), |mark| mark + 1);
                insert(end, lines(rest, value, column(source, at)))
            }
        };
    }
    None
}

/// Passes over space, comments, an anchor and the mark that opens a document.
fn skip_to_value(source: &str, mut at: usize) -> usize {
    loop {
        let rest = source[at..].trim_start();
        at = source.len() - rest.len();
        if rest.starts_with(['#', '%']) {
            at = next_line(source, at);
        } else if rest.starts_with('&') || rest.starts_with("---") {
            at += rest.find(char::is_whitespace).unwrap_or(rest.len());
        } else {
            return at;
        }
    }
}

/// The end of a value that lies on one line.
fn value_end(source: &str, start: usize, in_braces: bool) -> usize {
    let line = source[start..].lines().next().unwrap_or("");
    let (mut depth, mut quote) = (0, None);
    let end = line.char_indices().find(|&(at, c)| {
        match (quote, c) {
            (Some(open), _) => quote = (c != open).then_some(open),
            (None, '"' | '\'') if at == 0 || depth > 0 => quote = Some(c),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') if depth > 0 => depth -= 1,
            (None, ',' | '}') => return in_braces && depth == 0,
            (None, '#') => return line[..at].ends_with([' ', '\t']),
            _ => {}
        }
        false
    });
    start + line[..end.map_or(line.len(), |(at, _)| at)].trim_end().len()
}

fn next_line(source: &str, at: usize) -> usize {
    source[at..].find('\n').map_or(source.len(), |end| at + end + 1)
}

fn column(source: &str, at: usize) -> usize {
    at - source[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// `a: { b: value }`.
fn inline(keys: &[&str], value: &str) -> String {
    match keys {
        [] => value.into(),
        [key] => format!("{}: {value}", yaml::scalar(key)),
        [key, rest @ ..] => format!("{}: {{ {} }}", yaml::scalar(key), inline(rest, value)),
    }
}

/// The same, with a line for each key.
fn lines(keys: &[&str], value: &str, indent: usize) -> String {
    let line = |(depth, key): (usize, &&str)| {
        format!("{}{}:", " ".repeat(indent + 2 * depth), yaml::scalar(key))
    };
    format!("{} {value}\n", keys.iter().enumerate().map(line).collect::<Vec<_>>().join("\n"))
}
