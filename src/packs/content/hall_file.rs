//! Reading a `*.hall.yaml` file, and a `*.game.yaml`, which is one that also declares a hall.

use std::collections::HashMap;

use super::shapes::{GAME_FILE, HALL_FILE, OF_A_PACK, SECTIONS, Shape, Type};
use super::values::{Reader, first_line, gather_alts};
use super::{Section, Written};
use crate::model::data::Data;
use crate::model::id::Id;
use crate::model::text::{excerpt, fill_names, nearest};
use crate::model::words::say;
use crate::store::yaml::{self, Entry, Node, Problem, Value};

/// The top level of a file.
struct Top<'a> {
    fields: Vec<(&'static str, &'a Node)>,
    /// The lists for other packs, such as `thesis:places`.
    additions: Vec<&'a Entry>,
}

impl<'a> Top<'a> {
    fn new(root: &'a Node, shape: &Shape) -> Result<Self, Problem> {
        if matches!(root.value, Value::List(_)) {
            let keys = "\"scenes:\", \"encounters:\", \"puzzles:\" or \"items:\"";
            return Err(root.problem(format!("put {keys} above this list")));
        }
        let keys: Vec<_> = shape.fields().map(|(key, ..)| key).collect();
        let is_an_addition = |entry: &&Entry| Id::parse(&entry.key).is_ok();
        let (additions, own): (Vec<_>, Vec<_>) =
            root.entries(yaml::fold)?.iter().partition(is_an_addition);
        let fields = yaml::known_fields(own.iter().copied(), &keys).map_err(|mut problem| {
            let is_stray_list = |it: &&&Entry| {
                let is_list = matches!(it.value.value, Value::List(_));
                is_list && it.line == problem.line && nearest(&yaml::fold(&it.key), &keys).is_none()
            };
            if let Some(Entry { key, .. }) = own.iter().find(is_stray_list) {
                let key = excerpt(key, 64);
                problem.text += &format!(". A list for another pack is named as in PACK:{key}");
            }
            problem
        })?;
        Ok(Self { fields, additions })
    }

    fn get(&self, key: &str) -> Option<&'a Node> {
        self.fields.iter().find(|(own, _)| *own == key).map(|(_, node)| *node)
    }

    /// The ids of what the sections `keys` list.
    fn ids(&self, keys: &[&str]) -> Vec<&'a str> {
        let listed = keys.iter().filter_map(|key| self.get(key)).flat_map(Node::items);
        listed.filter_map(|node| node.entry("id")?.value.spelling()).collect()
    }

    /// `stats` are all that a key can name, if those are known.
    fn reader(&self, stats: Option<Vec<&'a str>>) -> Result<Reader<'a>, Problem> {
        let entries = self.ids(&["scenes", "encounters", "puzzles"]).into_iter().collect();
        let show_costs = self.get("show_costs").map(Node::truth).transpose()?;
        let mut alts = HashMap::new();
        self.fields.iter().for_each(|(_, node)| gather_alts(node, &mut alts));
        Ok(Reader { stats, entries, alts, show_costs })
    }

    /// What the sections register. `hall` is where it goes, unless it names its own.
    fn contents(&self, reader: &Reader, hall: Data) -> Result<Vec<Written>, Problem> {
        let mut all = Vec::new();
        for (key, node) in &self.fields {
            let Some((_, Type::Tables(shape), _)) = SECTIONS.iter().find(|it| it.0 == *key) else {
                continue;
            };
            let section = match *key {
                "puzzles" => Section::Puzzles,
                "items" => Section::Items,
                "actions" => Section::Actions,
                "stats" => Section::Stats,
                _ => Section::Encounters,
            };
            for node in node.items() {
                let (fields, script) = reader.table(node, shape)?;
                let fields = Data::record([("hall", hall.clone())]).overlaid(&fields);
                let (line, picture_line) =
                    (first_line(node), node.entry("image").map(|it| it.line));
                all.push(Written { section, line, picture_line, fields, script });
            }
        }
        for Entry { key, value, .. } in &self.additions {
            for node in value.items() {
                let fields = Data::record([("kind", key.trim().into()), ("thing", node.data()?)]);
                let (section, line) = (Section::Additions, first_line(node));
                all.push(Written { section, line, picture_line: None, fields, script: Data::Nil });
            }
        }
        Ok(all)
    }
}

/// Reads a `*.hall.yaml`. `has_a_hall` is whether the pack's manifest names a hall.
pub fn read(text: &str, has_a_hall: bool) -> Result<Vec<Written>, Problem> {
    let root = yaml::load_as_written(text)?;
    let has = |shape: &Shape, key: &str| shape.fields().any(|(own, ..)| own == yaml::fold(key));
    let is_only_for_games =
        |entry: &&Entry| has(&GAME_FILE, &entry.key) && !has(&HALL_FILE, &entry.key);
    let entries = root.entries(yaml::fold).unwrap_or_default().iter();
    if let Some(entry) = entries.filter(|entry| !entry.anchored).find(is_only_for_games) {
        return Err(entry.problem(format!(
            "`{}` is for a game of its own; to have one, end this file's name in .game.yaml",
            entry.key
        )));
    }
    let top = Top::new(&root, &HALL_FILE)?;
    if let Some(scenes) = top.get("scenes").filter(|_| !has_a_hall && top.get("hall").is_none()) {
        return Err(scenes.problem(
            "these scenes are in no game; end this file's name in .game.yaml, or name their game \
             with `hall:`",
        ));
    }
    let reader = top.reader(None)?;
    let hall = top.get("hall").map(|node| reader.value(node, Type::Texts)).transpose()?;
    top.contents(&reader, hall.into())
}

/// Reads a `*.game.yaml`. `name` is the id of the game.
pub fn read_game(text: &str, name: &str) -> Result<Vec<Written>, Problem> {
    let root = yaml::load_as_written(text)?;
    let top = Top::new(&root, &GAME_FILE)?;
    let is_standalone = top.get("extends").is_none();
    let reader = top.reader(is_standalone.then(|| top.ids(&["stats"])))?;
    let mut all = top.contents(&reader, name.into())?;

    let first = top.ids(&["scenes"]).first().copied();
    let is_of_scenes = first.is_some() || top.get("first").is_some();
    if let Some(actions) = top.get("actions").filter(|_| is_of_scenes) {
        return Err(actions.problem("a game of scenes has no menu for `actions`; write `ways`"));
    } else if is_standalone && !is_of_scenes && top.get("score").is_none() {
        return Err(root.problem("a game needs `scenes`; or if it is a walked hall, a `score`"));
    }
    for stat in all.iter_mut().filter(|it| it.section == Section::Stats && is_of_scenes) {
        // A story ends by its endings, so a stat there is a plain count unless it says otherwise.
        let fatal = (*stat.fields.get("death") == Data::Nil).then_some(false);
        let usual = Data::record([("start", 0.0.into()), ("fatal", fatal.into())]);
        stat.fields = usual.overlaid(&stat.fields);
    }

    for puzzle in all.iter_mut().filter(|it| it.section == Section::Puzzles) {
        let texts =
            ["intro", "question", "right", "wrong"].map(|it| puzzle.fields.get(it).as_text());
        if texts.iter().flatten().any(|text| fill_names(text, |_| Some(String::new())) != *text) {
            let lines = Data::list([Data::list([(puzzle.line as f64).into()])]);
            let marked = Data::record([("is_filled", true.into())]);
            puzzle.script = lines.overlaid(&puzzle.script).overlaid(&marked);
        }
    }

    // The manifest has taken these fields already, so they are only checked here.
    for (key, kind, _) in &OF_A_PACK {
        top.get(key).map(|node| reader.value(node, *kind)).transpose()?;
    }
    let is_own =
        |key: &str| key != "show_costs" && SECTIONS.iter().chain(&OF_A_PACK).all(|it| it.0 != key);
    let is_known = |key: &str| top.get(key).is_some() || key == "color";
    let own = root.entries(yaml::fold)?.iter().filter(|entry| {
        let key = yaml::fold(&entry.key);
        is_own(&key) && is_known(&key)
    });
    let own = Node { line: root.line, value: Value::Map(own.cloned().collect()) };
    let (fields, script) = reader.table(&own, &GAME_FILE)?;
    let rules = if is_of_scenes { say!("rules-of-scenes") } else { say!("rules-of-a-walk") };
    let usual = Data::record([
        ("id", name.into()),
        ("first", first.into()),
        ("title", is_standalone.then_some(name).into()),
        ("rules", is_standalone.then_some(rules.as_str()).into()),
    ]);
    let (line, fields) = (first_line(&own), usual.overlaid(&fields));
    all.insert(0, Written { section: Section::Game, line, picture_line: None, fields, script });
    Ok(all)
}
