//! What can be learnt from reading a pack rather than playing it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::tokens::{self, Token, Tokens};
use crate::model::data::Data;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::packs::{Format, Pack};
use crate::script::{Catalog, unknown};

/// Longer texts are prose, not something that a player is expected to type.
const LONGEST_ANSWER: usize = 30;

/// What handlers call their event. Any other table may have a `source` or a `stat` of its own.
const EVENT_NAMES: [&str; 5] = ["e", "ev", "evt", "event", "change"];

/// The numbers and short texts in a file. Rare branches usually compare with one of them.
#[derive(Default)]
pub struct Literals {
    pub numbers: Vec<f64>,
    pub texts: Vec<String>,
}

type File<'a> = (&'a str, Vec<(usize, Token)>);

pub struct Source<'a> {
    pack: &'a Pack,
    files: Vec<File<'a>>,
}

fn read<'a>(pack: &Pack, paths: Vec<&'a str>) -> Vec<File<'a>> {
    let read = |path| Some((path, tokens::read(&pack.source(path).ok()?)));
    paths.into_iter().filter_map(read).collect()
}

/// The numbers in a pack's YAML. They include the minimums that its ways need.
fn numbers_in_yaml(pack: &Pack) -> impl Iterator<Item = File<'_>> {
    let paths = pack.content_files().into_iter();
    paths.filter(|path| Format::of(path) != Some(Format::Quiz)).map(|path| {
        let text = pack.source(path).unwrap_or_default();
        let words = text.split(|c: char| c.is_whitespace() || ",[]{}-".contains(c));
        (path, words.filter_map(|word| Some((1, Token::Number(word.parse().ok()?)))).collect())
    })
}

fn texts<'a>(files: &'a [File]) -> impl Iterator<Item = &'a str> {
    files.iter().flat_map(|(_, tokens)| tokens).filter_map(|(_, token)| match token {
        Token::Text(text) => Some(text.as_str()),
        _ => None,
    })
}

/// Whether a player might type `text`. A backslash is an escape, and a slash could begin a command.
fn is_typable(text: &str) -> bool {
    text.len() <= LONGEST_ANSWER && !text.contains(['\\', '/'])
}

fn collect_texts(data: &Data, into: &mut Vec<String>) {
    match data {
        Data::Text(text) => into.extend(text.lines().map(String::from)),
        Data::Number(number) => into.push(number.to_string()),
        Data::Table(table) => table.entries().for_each(|(_, value)| collect_texts(value, into)),
        Data::Nil | Data::Bool(_) => {}
    }
}

/// Calls such as `hall.run("vault")`: the line, then the owner, the function and the text.
fn calls_with_text(tokens: &Tokens) -> impl Iterator<Item = (usize, [&str; 3])> {
    use Token::{Name, Symbol, Text};
    tokens.windows(6).filter_map(|call| match call {
        [
            (_, Name(owner)),
            (_, Symbol('.' | ':')),
            (_, Name(function)),
            (_, Symbol('(')),
            (line, Text(text)),
            (_, Symbol(')' | ',')),
        ] => Some((*line, [owner, function, text].map(String::as_str))),
        _ => None,
    })
}

impl<'a> Source<'a> {
    pub fn read(pack: &'a Pack) -> Self {
        let mut files = read(pack, pack.lua_files());
        files.extend(numbers_in_yaml(pack));
        Self { pack, files }
    }

    fn place(&self, path: &str, line: usize) -> Place {
        self.pack.place(path, line)
    }

    fn tokens_of(&self, path: &str) -> &Tokens {
        self.files.iter().find(|(own, _)| *own == path).map_or(&[], |(_, tokens)| tokens)
    }

    /// How often the scripts spell out `text` as a string.
    pub fn mentions(&self, text: &str) -> usize {
        texts(&self.files).filter(|other| *other == text).count()
    }

    /// The literals of the file `only`, or else of every file.
    pub fn literals(&self, only: Option<&str>) -> Literals {
        let (mut numbers, mut texts) = (BTreeSet::new(), BTreeSet::new());
        let files = self.files.iter().filter(|(path, _)| only.is_none_or(|only| only == *path));
        for (_, token) in files.flat_map(|(_, tokens)| tokens) {
            match token {
                Token::Number(n) if n.is_finite() => drop(numbers.insert(n.to_bits())),
                Token::Text(text) if is_typable(text) => drop(texts.insert(text.trim())),
                _ => {}
            }
        }
        Literals {
            numbers: numbers.into_iter().map(f64::from_bits).collect(),
            texts: texts.into_iter().map(String::from).collect(),
        }
    }

    /// The texts in the data files that the scripts name.
    fn texts_in_data(&self) -> Vec<String> {
        let mut in_data = Vec::new();
        for path in texts(&self.files).filter(|text| text.contains('.')) {
            self.pack.data(path).iter().for_each(|data| collect_texts(data, &mut in_data));
        }
        in_data
    }

    /// Whether a script or a data file has `text` written out, so that showing it is no accident.
    pub fn spells_out(&self, text: &str) -> bool {
        let has = |path: &&str| self.pack.source(path).is_ok_and(|code| code.contains(text));
        [self.pack.lua_files(), self.pack.content_files()].concat().iter().any(has)
            || self.texts_in_data().iter().any(|own| own.contains(text))
    }

    /// The line that most likely built a shown text: the one with the longest string that stands
    /// just `before` or `after` the value. A tie goes to the first such line in `script`, the
    /// script that showed the text.
    pub fn text_beside(&self, before: &str, after: &str, script: Option<&Place>) -> Option<Place> {
        let mut found = Vec::new();
        for (path, tokens) in &self.files {
            for (line, token) in tokens {
                if let Token::Text(text) = token
                    && text.contains(char::is_alphabetic)
                    && (before.trim_end_matches('-').ends_with(text) || after.starts_with(text))
                {
                    let is_elsewhere = script.is_none_or(|at| at.path != *path || at.line > *line);
                    found.push((Reverse(text.len()), is_elsewhere, *path, *line));
                }
            }
        }
        found.into_iter().min().map(|(_, _, path, line)| self.place(path, line))
    }

    /// The texts in the pack's specs, and the short ones in the data files that its scripts name.
    pub fn texts_elsewhere(&self) -> Vec<String> {
        let mut in_data = self.texts_in_data();
        in_data.retain(|text| is_typable(text));
        let specs = read(self.pack, self.pack.specs());
        texts(&specs).map(String::from).chain(in_data).collect()
    }

    /// Calls that spell out an id which doesn't exist, even in code that play never reaches.
    pub fn unknown_ids(&self, catalog: &Catalog) -> Vec<(Place, String)> {
        let mut found = Vec::new();
        for (path, tokens) in &self.files {
            for (line, call) in calls_with_text(tokens) {
                found.extend(
                    self.unknown_id(call, catalog).map(|why| (self.place(path, line), why)),
                );
            }
        }
        found
    }

    fn unknown_id(&self, [owner, function, name]: [&str; 3], catalog: &Catalog) -> Option<String> {
        let id = Id::within(&self.pack.id, name).ok()?;
        // Another pack's id can only be judged if that pack is here.
        catalog.has_pack(id.pack()).then_some(())?;
        match (owner, function) {
            ("hall", "run" | "book") if catalog.entry(&id).is_none() => {
                Some(catalog.unknown_entry(name))
            }
            ("hall", "play") => catalog.game(name, Some(self.pack.id.as_str())).err(),
            ("player" | "p", "give" | "take" | "has" | "count") if catalog.item(&id).is_none() => {
                Some(catalog.unknown_item(name))
            }
            ("hall", "about") if catalog.entry(&id).is_none() && catalog.item(&id).is_none() => {
                let items = catalog.items.iter().map(|item| &item.id);
                Some(unknown(
                    name,
                    "entry or item",
                    catalog.entries.iter().map(|entry| &entry.id).chain(items),
                ))
            }
            ("player" | "p", "get" | "add") => self.unknown_stat(name, catalog),
            _ => None,
        }
    }

    /// Why `name` is a stat in none of the halls.
    fn unknown_stat(&self, name: &str, catalog: &Catalog) -> Option<String> {
        let home = self.pack.id.as_str();
        if catalog.halls().any(|hall| hall.stats.resolve(name, home).is_ok()) {
            return None;
        }
        let likeliest = catalog.halls().min_by_key(|hall| !hall.contributors.contains(home))?;
        Some(likeliest.stats.unknown(name, home))
    }

    /// Each `e.stat == "text"` and `e.source ~= "text"`, either way round: its place, field and text.
    pub fn comparisons(&self) -> Vec<(Place, &str, &str)> {
        use Token::{Name, Symbol, Text};
        let mut found = Vec::new();
        for (path, tokens) in &self.files {
            for window in tokens.windows(7) {
                let (line, tokens) = (window[0].0, std::array::from_fn(|at| &window[at].1));
                match tokens {
                    [_, _, _, _, _, _, Symbol('.')] => {}
                    [
                        Name(event),
                        Symbol('.'),
                        Name(field),
                        Symbol('=' | '~'),
                        Symbol('='),
                        Text(text),
                        _,
                    ]
                    | [
                        Text(text),
                        Symbol('=' | '~'),
                        Symbol('='),
                        Name(event),
                        Symbol('.'),
                        Name(field),
                        _,
                    ] if ["stat", "source"].contains(&field.as_str())
                        && EVENT_NAMES.contains(&event.as_str()) =>
                    {
                        found.push((self.place(path, line), field.as_str(), text.as_str()));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    /// Whether `field` is spelt out anywhere, as a name or as text.
    pub fn names_field(&self, field: &str) -> bool {
        let mut tokens = self.files.iter().flat_map(|(_, tokens)| tokens);
        tokens.any(
            |(_, token)| matches!(token, Token::Name(word) | Token::Text(word) if word == field),
        )
    }

    /// The first line from `from` on that sets `.field`, or else `from` itself.
    pub fn write_of(&self, field: &str, from: &Place) -> Place {
        use Token::{Name, Symbol};
        let mut windows = self.tokens_of(&from.path).windows(4);
        let is_write = |window: &&Tokens| {
            matches!(window, [(line, Symbol('.')), (_, Name(name)), (_, Symbol('=')), (_, next)]
                if *line >= from.line && name == field && *next != Symbol('='))
        };
        Place {
            line: windows.find(is_write).map_or(from.line, |window| window[0].0),
            ..from.clone()
        }
    }

    /// Whether the file at `path` spells out `text` as a string.
    pub fn file_mentions(&self, path: &str, text: &str) -> bool {
        self.tokens_of(path).iter().any(|(_, token)| matches!(token, Token::Text(it) if it == text))
    }

    /// The likeliest home of hidden state: a file-level local that a function writes to. The file
    /// of `near` is searched first, and there the first such local named from that line on is
    /// preferred.
    pub fn written_local(&self, near: Option<&Place>) -> Option<(Place, String)> {
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort_by_key(|(path, _)| near.is_none_or(|near| near.path != *path));
        files.into_iter().find_map(|(path, tokens)| {
            let written = tokens::written_locals(tokens);
            let from = near.filter(|near| near.path == *path).map_or(usize::MAX, |near| near.line);
            let named = tokens.iter().filter(|(line, _)| *line >= from).find_map(|(_, token)| {
                written.iter().find(|(_, name)| matches!(token, Token::Name(word) if word == name))
            });
            named.or(written.first()).map(|(line, name)| (self.place(path, *line), (*name).into()))
        })
    }
}
