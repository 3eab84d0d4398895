//! One Fluent file. A pack's file is untrusted, so each of its messages is parsed and tried alone.

use std::fmt::{self, Write};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use rustc_hash::{FxHashMap, FxHashSet};

use super::lexicon::COMMAS;
use super::{Arguments, CATEGORIES, Tag};
use crate::model::answer::{fold, without_accents};
use crate::model::limits::{self, size};
use crate::model::text::excerpt;

pub const ENGLISH: &str = include_str!("../../../lang/en.ftl");

/// Between them, these take every plural form of most languages.
const TRIED_COUNTS: [u32; 6] = [0, 1, 2, 3, 11, 100];

/// The words to type that one menu may offer together.
const MENUS: [&str; 5] = [
    "save load quit help rules settings undo redo restart hint next lobby look move view use",
    "new top endings continue arcade variant achievements load rules tutorial settings quit next",
    "back skip next again finish undo lobby quit delete",
    "music effects display speed back auto line full spoken instant normal slow",
    "yes no all ten practice test",
];

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The ids of messages that parse, but that failed their trial and so are never used.
    flawed: FxHashSet<String>,
}

/// A message or a term, with all that follows it up to the next.
pub struct Entry<'a> {
    pub line: usize,
    /// Empty for the text before the first entry.
    pub id: &'a str,
    pub text: &'a str,
}

/// A line, and why the message there is left out.
pub type Flaw = (usize, String);

/// The id that `line` begins an entry with.
fn id_of(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    let is_id = id.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_');
    (is_id && !id.is_empty()).then_some(id)
}

/// `text` with plain spaces and = where Fluent needs them. A French or Japanese keyboard gives others.
pub fn with_plain_syntax(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let is_id = |id: &str| id_of(&format!("{id}=")).is_some();
        let head = line.split_once(['=', '＝']).filter(|(id, _)| is_id(id));
        plain.extend(head.map(|(id, _)| format!("{} =", id.trim_end())));
        let (mut is_leading, mut is_in_braces, mut is_quoted) = (true, false, false);
        for c in head.map_or(line, |(_, rest)| rest).chars() {
            is_leading &= c.is_whitespace();
            is_in_braces = (is_in_braces || c == '{') && c != '}';
            is_quoted = is_in_braces && is_quoted != (c == '"');
            let is_odd = c.is_whitespace() && c != '\n' && c != '\r';
            plain.push(if is_odd && (is_leading || is_in_braces && !is_quoted) { ' ' } else { c });
        }
    }
    plain
}

pub fn entries(mut text: &str) -> impl Iterator<Item = Entry<'_>> {
    let mut line = 1;
    std::iter::from_fn(move || {
        let mut lines = text.split_inclusive('\n');
        let first = lines.next()?;
        let rest: Vec<_> = lines.take_while(|line| id_of(line).is_none()).map(str::len).collect();
        let own;
        (own, text) = text.split_at(first.len() + rest.iter().sum::<usize>());
        let entry = Entry { line, id: id_of(first).unwrap_or_default(), text: own };
        line += 1 + rest.len();
        Some(entry)
    })
}

impl<'a> Entry<'a> {
    fn lines(&self) -> impl Iterator<Item = &'a str> {
        self.text.lines().filter(|line| !line.starts_with('#'))
    }

    /// The name of each argument, as often as it comes.
    pub fn arguments(&self) -> impl Iterator<Item = &'a str> {
        let rests = self.lines().flat_map(|line| line.split('$').skip(1));
        rests.filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next())
    }

    fn parse(&self) -> Result<FluentResource, Flaw> {
        // Fluent's parser recurses at each bracket.
        let brackets = self.lines().flat_map(|line| line.matches(['{', '('])).count();
        if self.lines().map(str::len).sum::<usize>() > limits::PHRASE_BYTES {
            return Err((
                self.line,
                format!("it is past the limit of {}", size(limits::PHRASE_BYTES)),
            ));
        } else if brackets > limits::MESSAGE_BRACKETS {
            let most = limits::MESSAGE_BRACKETS;
            return Err((self.line, format!("it is past the limit of {most} brackets")));
        }
        let keys =
            self.lines().filter_map(|it| it.trim_start_matches([' ', '*']).strip_prefix('['));
        let mut keys = keys.filter_map(|rest| Some(rest.split_once(']')?.0.trim()));
        let is_unknown = |key: &&str| !CATEGORIES.contains(key) && key.parse::<f64>().is_err();
        if let Some(key) = keys.find(is_unknown).filter(|_| self.text.contains("$count ->")) {
            let (key, all) = (excerpt(key, 40), CATEGORIES.join(", "));
            return Err((self.line, format!("no count is [{key}]; keep the names {all}")));
        }
        FluentResource::try_new(self.text.into()).map_err(|(_, errors)| {
            let is_translated = |rest: &str| rest.starts_with(|c: char| !c.is_ascii());
            if self.lines().all(|line| {
                line.trim().trim_start_matches(self.id).trim() == "=" || line.trim().is_empty()
            }) {
                return (self.line, "nothing follows its =".into());
            } else if self.lines().flat_map(|line| line.split('$').skip(1)).any(is_translated) {
                return (self.line, "leave each $name in English, as it is".into());
            }
            let before =
                self.text.bytes().take(errors[0].pos.start.min(self.text.trim_end().len()));
            if errors[0].to_string().contains("default variant") {
                return (self.line, "put a * before its last form, as in *[other]".into());
            }
            let why = format!(
                "this is not Fluent ({}); close each {{, indent a message's further lines, and \
                 write a brace as {{ \"{{\" }}",
                excerpt(&errors[0].to_string(), 80).to_lowercase()
            );
            (self.line + before.filter(|byte| *byte == b'\n').count(), why)
        })
    }
}

/// Text that may grow only so far. A message can repeat another, and that one a third.
struct Bounded {
    text: String,
    most: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        if self.text.len() + more.len() > self.most {
            Err(fmt::Error)
        } else {
            self.text.write_str(more)
        }
    }
}

impl Catalogue {
    fn empty(tag: &Tag) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.0.clone()]);
        // Fluent's marks of direction would reach pipes and recordings.
        bundle.set_use_isolating(false);
        Self { bundle, flawed: FxHashSet::default() }
    }

    pub(super) fn shipped(tag: &Tag, text: &str) -> Option<Self> {
        let mut catalogue = Self::empty(tag);
        catalogue.bundle.add_resource_overriding(FluentResource::try_new(text.into()).ok()?);
        Some(catalogue)
    }

    /// A pack's catalogue, without the messages that have a flaw.
    pub fn read(tag: &Tag, text: &str) -> (Self, Vec<Flaw>) {
        let (mut catalogue, mut flaws, mut lines) =
            (Self::empty(tag), Vec::new(), FxHashMap::default());
        for entry in entries(text) {
            match (entry.parse(), lines.get(entry.id)) {
                (Err(flaw), _) => flaws.push(flaw),
                (_, Some(first)) => {
                    flaws.push((entry.line, format!("line {first} has this message already")))
                }
                (Ok(resource), None) => {
                    catalogue.bundle.add_resource_overriding(resource);
                    lines.insert(entry.id, entry.line);
                }
            }
        }
        for english in entries(ENGLISH) {
            if let Some(line) = lines.get(english.id)
                && let Err(why) = catalogue.try_message(&english)
            {
                catalogue.flawed.insert(english.id.into());
                flaws.push((*line, why));
            }
        }
        flaws.sort();
        (catalogue, flaws)
    }

    /// Formats a message with the arguments that the `english` one gets, to find its flaws.
    fn try_message(&self, english: &Entry) -> Result<(), String> {
        let names = Vec::from_iter(std::collections::BTreeSet::from_iter(english.arguments()));
        TRIED_COUNTS.iter().try_for_each(|count| {
            let arguments = names.iter().chain(&["count"]).map(|name| (*name, count as _));
            let mut errors = Vec::new();
            let said = self.write(english.id, &Vec::from_iter(arguments), &mut errors);
            match (errors.first(), said) {
                (Some(FluentError::ResolverError(ResolverError::Reference(unknown))), _) => {
                    let has = names.iter().map(|name| format!("${name}")).collect::<Vec<_>>();
                    let has = if has.is_empty() { "no arguments".into() } else { has.join(", ") };
                    let unknown = ResolverError::Reference(unknown.clone()).to_string();
                    Err(format!(
                        "{}; {} has {has}",
                        excerpt(&unknown, 80).to_lowercase(),
                        english.id
                    ))
                }
                (None, Ok(Some(said))) => self.check_words(english.id, &said, &names),
                (None, Ok(None)) => Ok(()),
                _ => Err("it refers to itself, or comes to too much text".into()),
            }
        })
    }

    /// Refuses what the message `id` has `said`, if that shows an argument's name, or is a word to
    /// type that would not work.
    fn check_words(&self, id: &str, said: &str, arguments: &[&str]) -> Result<(), String> {
        if let Some(name) = arguments.iter().find(|name| said.contains(&format!("${name}"))) {
            return Err(format!("write {{ ${name} }}, with its braces"));
        }
        let Some(english) = id.strip_prefix("word-") else { return Ok(()) };
        let words =
            |list: &str| Vec::from_iter(list.split(COMMAS).map(|it| without_accents(&fold(it))));
        let own = words(said);
        if let Some(phrase) = own.iter().find(|word| word.contains(' ')) {
            return Err(format!("\"{}\" must be one word", excerpt(phrase, 40)));
        }
        let menus = MENUS.iter().map(|menu| menu.split(' '));
        let rivals = menus.filter(|menu| menu.clone().any(|it| it == english)).flatten();
        rivals.filter(|rival| *rival != english).try_for_each(|rival| {
            let theirs = self.write(&format!("word-{rival}"), &[], &mut Vec::new());
            let theirs = words(&format!("{rival},{}", theirs.ok().flatten().unwrap_or_default()));
            match own.iter().find(|word| !word.is_empty() && theirs.contains(word)) {
                Some(word) => {
                    Err(format!("\"{}\" is also the word for \"{rival}\"", excerpt(word, 40)))
                }
                None => Ok(()),
            }
        })
    }

    /// An argument called `count` is a number, and can choose a plural; the others are text.
    fn write(
        &self,
        id: &str,
        arguments: &Arguments,
        errors: &mut Vec<FluentError>,
    ) -> Result<Option<String>, fmt::Error> {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return Ok(None);
        };
        let (mut values, mut said) =
            (FluentArgs::new(), Bounded { text: String::new(), most: 2 * limits::PHRASE_BYTES });
        for (name, value) in arguments {
            let text = format!("{value:#}");
            said.most += 2 * text.len();
            match (*name == "count").then(|| text.parse::<f64>()) {
                Some(Ok(number)) => values.set(*name, FluentValue::from(number)),
                _ => values.set(*name, text),
            }
        }
        self.bundle.write_pattern(&mut said, pattern, Some(&values), errors)?;
        Ok(Some(said.text))
    }

    /// An argument that is not given stays in the message, as `{$name}`.
    pub(super) fn format(&self, id: &str, arguments: &Arguments) -> Option<String> {
        let is_sound = self.flawed.is_empty() || !self.flawed.contains(id);
        is_sound.then(|| self.write(id, arguments, &mut Vec::new()).ok())??
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> (Catalogue, Vec<Flaw>) {
        Catalogue::read(&Tag::default(), text)
    }

    #[test]
    fn the_english_catalogue_has_no_flaw() {
        assert_eq!(read(ENGLISH).1, []);
    }

    #[test]
    fn a_message_with_a_flaw_is_left_out_with_its_line_and_the_rest_stand() {
        let doubling: String =
            (0..40).map(|n| format!("-t{n} = {{ -t{0} }}{{ -t{0} }}\n", n + 1)).collect();
        for (wrong, line, why) in [
            ("no = { $oops", 2, "not Fluent"),
            ("no = one\n  two\n  }", 4, "not Fluent"),
            ("no = { $who }", 2, "$who; no has no arguments"),
            ("no = { no }", 2, "refers to itself"),
            ("no = { -t0 }\n", 2, "too much text"),
            (&format!("no = {}", "{".repeat(2_000)), 2, "brackets"),
            (&format!("no = {}", "x".repeat(3_000)), 2, "limit of 2 KB"),
            ("score = Wynik: $score", 2, "write { $score }"),
            ("word-load = wczytaj grę", 2, "one word"),
            ("word-save = Quit", 2, "also the word for \"quit\""),
            ("no = { $count ->\n [one] a\n [other] b\n}", 2, "put a *"),
            ("no = { $count ->\n [jeden] a\n *[other] b\n}", 2, "no count is [jeden]"),
            ("no =", 2, "nothing follows"),
            ("score = { $点 }", 2, "leave each $name in English"),
            ("yes = Again", 2, "line 1 has this message already"),
        ] {
            let (catalogue, flaws) = read(&format!("yes = Sí\n{wrong}\n{doubling}-t40 = x\n"));
            assert!(
                matches!(&flaws[..], [(at, it)] if *at == line && it.contains(why)),
                "{flaws:?}"
            );
            assert_eq!(
                ["yes", "no"].map(|id| catalogue.format(id, &[])),
                [Some("Sí".into()), None]
            );
        }
    }
}
