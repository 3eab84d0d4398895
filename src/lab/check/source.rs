//! What can be learnt from reading a pack rather than playing it.

use std::collections::BTreeSet;

use crate::model::fault::Place;
use crate::model::id::Id;
use crate::packs::Pack;
use crate::script::{Catalog, unknown};

/// Longer texts are prose, not something that a player is expected to type.
const LONGEST_ANSWER: usize = 30;

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Name(String),
    Number(f64),
    Text(String),
    Symbol(char),
}

/// The end of the long bracket (`[[ ]]`, `[=[ ]=]`) that `text` begins with, if it begins with one.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.find(|c| c != '=')?;
    let close = format!("]{}]", "=".repeat(level));
    text[1 + level..]
        .starts_with('[')
        .then(|| text.find(&close).map_or(text.len(), |at| at + close.len()))
}

/// Each token with its line. The source has compiled, so this need not be strict.
fn tokens(source: &str) -> Vec<(usize, Token)> {
    let (mut rest, mut line, mut tokens) = (source, 1, Vec::new());
    while let Some(first) = rest.chars().next() {
        let until = |stop: &dyn Fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
        let (length, token) = if let Some(comment) = rest.strip_prefix("--") {
            (long_bracket(comment).map_or_else(|| until(&|c| c == '\n'), |length| length + 2), None)
        } else if let Some(length) = long_bracket(rest) {
            (length, None)
        } else if first == '"' || first == '\'' {
            let mut escaped = false;
            let closes = |c: char| {
                !std::mem::replace(&mut escaped, false) && {
                    escaped = c == '\\';
                    c == first
                }
            };
            let inside = rest[1..].find(closes).unwrap_or(rest.len() - 1);
            ((inside + 2).min(rest.len()), Some(Token::Text(rest[1..=inside].into())))
        } else if first.is_ascii_digit() {
            let length = until(&|c| !c.is_ascii_alphanumeric() && c != '.');
            (length, rest[..length].parse().ok().map(Token::Number))
        } else if first.is_ascii_alphabetic() || first == '_' {
            let length = until(&|c| !c.is_ascii_alphanumeric() && c != '_');
            (length, Some(Token::Name(rest[..length].into())))
        } else {
            (first.len_utf8(), (!first.is_whitespace()).then_some(Token::Symbol(first)))
        };
        tokens.extend(token.map(|token| (line, token)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

/// The numbers and short texts in a file. Rare branches usually compare with one of them.
#[derive(Default)]
pub struct Literals {
    pub numbers: Vec<f64>,
    pub texts: Vec<String>,
}

pub struct Source<'a> {
    pack: &'a Pack,
    files: Vec<(&'a str, Vec<(usize, Token)>)>,
}

impl<'a> Source<'a> {
    pub fn read(pack: &'a Pack) -> Self {
        let read = |path| Some((path, tokens(&pack.source(path).ok()?)));
        Self { pack, files: pack.lua_files().into_iter().filter_map(read).collect() }
    }

    fn place(&self, path: &str, line: usize) -> Place {
        Place { pack: self.pack.id.clone(), path: path.into(), line }
    }

    /// Of one file, or of them all.
    pub fn literals(&self, only: Option<&str>) -> Literals {
        let (mut numbers, mut texts) = (BTreeSet::new(), BTreeSet::new());
        for (_, token) in self
            .files
            .iter()
            .filter(|(path, _)| only.is_none_or(|only| only == *path))
            .flat_map(|(_, tokens)| tokens)
        {
            match token {
                Token::Number(n) if n.is_finite() => drop(numbers.insert(n.to_bits())),
                Token::Text(text)
                    if text.len() <= LONGEST_ANSWER && !text.contains(['\\', '/']) =>
                {
                    drop(texts.insert(text.trim()))
                }
                _ => {}
            }
        }
        Literals {
            numbers: numbers.into_iter().map(f64::from_bits).collect(),
            texts: texts.into_iter().map(String::from).collect(),
        }
    }

    /// Calls that spell out an id which doesn't exist, even in code that play never reaches.
    pub fn unknown_ids(&self, catalog: &Catalog) -> Vec<(Place, String)> {
        use Token::{Name, Symbol, Text};
        let mut found = Vec::new();
        for (path, tokens) in &self.files {
            for call in tokens.windows(6) {
                let [
                    (_, Name(owner)),
                    (_, Symbol('.' | ':')),
                    (_, Name(function)),
                    (_, Symbol('(')),
                    (line, Text(name)),
                    (_, Symbol(')' | ',')),
                ] = call
                else {
                    continue;
                };
                // Another pack's id can only be judged if that pack is here.
                let Some(id) = Id::within(&self.pack.id, name)
                    .ok()
                    .filter(|id| catalog.packs.iter().any(|pack| pack.as_str() == id.pack()))
                else {
                    continue;
                };
                let problem = match (owner.as_str(), function.as_str()) {
                    ("hall", "run") if catalog.entry(&id).is_none() => unknown(
                        name,
                        "encounter or puzzle",
                        catalog.entries.iter().map(|entry| &entry.id),
                    ),
                    ("hall", "play") => match catalog.title(name, Some(self.pack.id.as_str())) {
                        Ok(_) => continue,
                        Err(problem) => problem,
                    },
                    ("player" | "p", "give" | "take" | "has" | "count")
                        if catalog.item(&id).is_none() =>
                    {
                        unknown(name, "item", catalog.items.iter().map(|item| &item.id))
                    }
                    _ => continue,
                };
                found.push((self.place(path, *line), problem));
            }
        }
        found
    }

    /// The likeliest home of hidden state: a file-level local that a function writes to.
    /// The file at `near` is searched first.
    pub fn written_local(&self, near: Option<&Place>) -> Option<(Place, String)> {
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort_by_key(|(path, _)| near.is_none_or(|near| near.path != *path));
        files.into_iter().find_map(|(path, tokens)| {
            written_local(tokens).map(|(line, name)| (self.place(path, line), name))
        })
    }
}

fn written_local(tokens: &[(usize, Token)]) -> Option<(usize, String)> {
    use Token::{Name, Symbol};
    // Whether each open block is a function.
    let (mut blocks, mut locals) = (Vec::new(), Vec::<(usize, &str)>::new());
    let at = |index: usize| tokens.get(index).map(|(_, token)| token);
    let is = |index: usize, word: &str| matches!(at(index), Some(Name(name)) if name == word);
    for (index, (line, token)) in tokens.iter().enumerate() {
        let Name(name) = token else { continue };
        let before = |count| index.wrapping_sub(count);
        match name.as_str() {
            "function" | "do" | "if" | "repeat" => blocks.push(name == "function"),
            "end" | "until" => drop(blocks.pop()),
            _ if is(before(1), "local") && !blocks.contains(&true) => locals.push((*line, name)),
            _ if blocks.contains(&true)
                && !is(before(1), "local")
                && !matches!(at(before(1)), Some(Symbol('.' | ':' | '{' | ','))) =>
            {
                let rest_of_line = tokens[index + 1..]
                    .iter()
                    .take_while(|(other, _)| other == line)
                    .map(|(_, token)| token);
                let mut after_path = rest_of_line.skip_while(|token| matches!(token, Symbol('.' | '[' | ']' | '#' | '+') | Token::Number(_) | Token::Text(_)) || matches!(token, Name(word) if !["then", "do", "and", "or"].contains(&word.as_str())));
                let assigned = after_path.next() == Some(&Symbol('='))
                    && after_path.next() != Some(&Symbol('='));
                let edited =
                    is(before(2), "insert") || is(before(2), "remove") || is(before(2), "shuffle");
                if let Some((declared, _)) =
                    locals.iter().find(|(_, local)| local == name).filter(|_| assigned || edited)
                {
                    return Some((*declared, name.clone()));
                }
            }
            _ => {}
        }
    }
    None
}
