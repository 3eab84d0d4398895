//! Changing one key of the config and leaving every other byte, comments included, as it is.
//!
//! `yaml-edit` makes the edit. It is only written if the result loads as exactly the config that
//! was asked for.

use anyhow::{Result, anyhow, bail};
use yaml_edit::path::{AliasPolicy, YamlPath};
use yaml_edit::{Document, YamlFile};

use super::keys;
use crate::model::id::PackId;
use crate::model::limits;
use crate::model::text::excerpt;
use crate::store::atomic::{self, Lock};
use crate::store::home::Home;
use crate::store::text;
use crate::store::yaml::{self, Entry, Node, Problem, Value};

pub fn set_pack_enabled(home: &Home, pack: &PackId, enabled: bool) -> Result<()> {
    set(home, &["packs", pack.as_str(), "enabled"], &enabled.to_string())
}

/// Sets a key such as `["audio", "music"]` to `value`, which is YAML on one line.
pub fn set(home: &Home, mut keys: &[&str], value: &str) -> Result<()> {
    let value = value.trim();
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

    let is_right =
        |text: &String| yaml::load(text).and_then(|r| keys::read(&r)) == Ok(wanted.clone());
    let Some(edited) = edit_text(&source, &root, keys, value).filter(is_right) else {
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
        // A list or a word where a table belongs is left in place, for `keys::read` to refuse.
        Value::List(items) if !items.is_empty() => return node.value = Value::List(items),
        Value::Word(word) if depth == 0 || yaml::truth(&word) != Some(true) => {
            return node.value = Value::Word(word);
        }
        _ => Vec::new(),
    };
    let former = entries.iter().position(|entry| entry.key == name);
    let mut value = former.map_or_else(Node::null, |at| entries.remove(at).value);
    put(&mut value, keys, depth + 1, new);
    entries.push(Entry { key: name, quoted: false, line: 1, anchored: false, value });
    node.value = Value::Map(entries);
}

/// `source` with the change made. `root` is its tree, which tells how the file spells each key.
fn edit_text(source: &str, root: &Node, keys: &[&str], value: &str) -> Option<String> {
    // The path leads through the tables that exist. A key beyond them becomes part of the value.
    let (mut path, mut table) = (Vec::new(), Some(root));
    while let Some((node, key)) = table.zip(keys.get(path.len())) {
        let entry = child(node, &keys[..=path.len()]);
        path.push(entry.map_or(*key, |entry| &entry.key).replace('.', r"\."));
        table = entry.map(|entry| &entry.value).filter(|it| matches!(it.value, Value::Map(_)));
    }
    let value = match &keys[path.len()..] {
        [] => value.to_owned(),
        [key] => format!("{}: {value}", yaml::scalar(key)),
        _ => return None,
    };
    let (file, value): (YamlFile, Document) = (source.parse().ok()?, value.parse().ok()?);
    file.ensure_document().try_set_path_with(&path.join("."), value, AliasPolicy::Expand).ok()?;
    Some(file.to_string())
}
