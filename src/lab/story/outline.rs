//! What a pack's YAML says of its scenes, without playing them: where each leads, and its flags.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::data::{Data, Key};
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::packs::{Format, Pack, Section};

/// A way from an entry to the next.
#[derive(Clone, PartialEq)]
pub struct Link {
    /// `None` if it names no entry, so that the next is drawn.
    pub to: Option<Id>,
    /// The ways that are taken, and the conditions that must hold.
    pub terms: Vec<String>,
}

#[derive(Default)]
pub struct Outline {
    pub links: BTreeMap<Id, Vec<Link>>,
    /// The `if` of each entry that has one.
    pub drawn_if: BTreeMap<Id, String>,
    /// What each entry `plays`, as it is written.
    pub plays: BTreeMap<Id, BTreeSet<String>>,
    /// The text of each `if` and `score`.
    pub conditions: Vec<String>,
    /// Each flag that is set, and where.
    pub flags: Vec<(String, Place)>,
}

/// One thing, a list of them, or nothing.
fn items(value: &Data) -> &[Data] {
    match value {
        Data::Nil => &[],
        Data::Table(table) => table.list(),
        one => std::slice::from_ref(one),
    }
}

fn name_of(key: &Key) -> Option<&str> {
    if let Key::Text(name) = key { Some(name) } else { None }
}

fn line_of(effect: &Data, field: &str) -> Option<usize> {
    Some(items(effect).first()?.get(field).as_number()? as usize)
}

struct Reader<'a> {
    pack: &'a Pack,
    path: &'a str,
    outline: &'a mut Outline,
    links: Vec<Link>,
    plays: BTreeSet<String>,
}

impl Reader<'_> {
    fn link(&mut self, to: &Data, terms: &[String]) {
        let to = to.as_text().and_then(|name| Id::within(&self.pack.id, name).ok());
        self.links.extend(to.map(|to| Link { to: Some(to), terms: terms.into() }));
    }

    /// Adds the label, the `if` and the `needs` of `effect` to `terms`, and notes that `if`.
    fn terms(&mut self, effect: &Data, terms: &[String]) -> Vec<String> {
        let condition = effect.get("if").as_text();
        self.outline.conditions.extend(condition.map(String::from));
        let needs = effect.get("needs").as_table().into_iter().flat_map(|table| table.rest());
        let needs = needs.filter_map(|(key, least)| {
            let least = least.as_number().filter(|least| *least != 1.0);
            Some(format!(
                "needs {}{}",
                least.map_or(String::new(), |n| format!("{n} ")),
                name_of(key)?
            ))
        });
        let own = effect.get("label").as_text().map(String::from).into_iter();
        terms
            .iter()
            .cloned()
            .chain(own)
            .chain(condition.map(|it| format!("if {it}")))
            .chain(needs)
            .collect()
    }

    fn note_flags(&mut self, effect: &Data) {
        let set = effect.get("set");
        let valued = set.as_table().into_iter().flat_map(|table| table.rest());
        let valued = valued.filter_map(|(key, _)| name_of(key));
        let place = self.pack.place(self.path, line_of(effect, "set").unwrap_or(1));
        for name in items(set).iter().filter_map(Data::as_text).chain(valued) {
            self.outline.flags.push((name.into(), place.clone()));
        }
    }

    /// Notes where `effect` leads. Gives whether it can end without naming what follows.
    fn read(&mut self, effect: &Data, terms: &[String]) -> bool {
        self.note_flags(effect);
        let mut goes_on = true;
        for line in items(effect.get("say")).iter().filter(|line| line.as_table().is_some()) {
            let terms = self.terms(line, terms);
            goes_on &= self.read(line, &terms) || *line.get("if") != Data::Nil;
        }
        self.link(effect.get("sequel"), &[terms, &["later".into()]].concat());
        let played = effect.get("plays");
        self.plays.extend(played.as_text().or(played.get("game").as_text()).map(String::from));
        if *played != Data::Nil || *effect.get("odds") != Data::Nil {
            let branch =
                |name: &str| self.read(effect.get(name), &[terms, &[name.into()]].concat());
            goes_on &= ["win", "lose"].map(branch).contains(&true);
        }
        let ways = items(effect.get("ways"));
        let mut is_always_left = false;
        let mut any_goes_on = false;
        for way in ways {
            let terms = self.terms(way, terms);
            any_goes_on |= self.read(way, &terms);
            is_always_left |=
                ["if", "once", "needs", "spends"].iter().all(|it| *way.get(it) == Data::Nil);
        }
        goes_on &= any_goes_on || !is_always_left;
        for target in items(effect.get("goto")) {
            let terms = self.terms(target, terms);
            if goes_on {
                self.link(
                    if target.as_table().is_some() { target.get("to") } else { target },
                    &terms,
                );
            }
            goes_on &= *target.get("if") != Data::Nil;
        }
        goes_on && *effect.get("kills") == Data::Nil
    }
}

impl Outline {
    pub fn add(&mut self, pack: &Pack) {
        let paths = pack.content_files().into_iter();
        for path in paths.filter(|path| Format::of(path) != Some(Format::Quiz)) {
            let text = pack.source(path).unwrap_or_default();
            for written in pack.read_content(path, &text).unwrap_or_default() {
                let (script, links, plays) = (&written.script, Vec::new(), BTreeSet::new());
                self.conditions.extend(script.get("score").as_text().map(String::from));
                let mut reader = Reader { pack, path, outline: self, links, plays };
                reader.terms(script, &[]);
                reader.read(script.get("use"), &[]);
                if reader.read(script, &[]) {
                    reader.links.push(Link { to: None, terms: Vec::new() });
                }
                let Reader { links, plays, .. } = reader;
                let id =
                    written.fields.get("id").as_text().and_then(|it| Id::within(&pack.id, it).ok());
                if let Some(id) =
                    id.filter(|_| matches!(written.section, Section::Encounters | Section::Puzzles))
                {
                    let condition = script.get("if").as_text();
                    self.drawn_if.extend(condition.map(|it| (id.clone(), it.into())));
                    self.plays.insert(id.clone(), plays);
                    self.links.insert(id, links);
                }
            }
        }
    }
}
