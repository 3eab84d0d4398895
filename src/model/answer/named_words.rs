//! The words of a question that a reply may repeat around its answer, as in "9 pages" or "facing
//! east". A word that could change the answer is never one of them.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{numbers, readings};

/// In a question, these phrases come before the unit that is asked for.
const COUNTING: [&str; 10] = [
    "how many",
    "how much",
    "number of",
    "cuántos",
    "cuántas",
    "combien de",
    "wie viele",
    "wieviele",
    "quantos",
    "quantas",
];
/// These phrases come before the kind of thing that is asked for, or what the player does.
const ASKING: [&str; 5] = ["which", "what", "do you", "are you", "would you"];
/// Words that end a name, and words that would change what a number means.
const SMALL_WORDS: &str = "a an the of in on at to for from by with and or but if as than is are was \
    were be do does did has have had will would can could must you it its they he she we that this \
    these those there now not no never minus negative plus half twice double over under more less \
    fewer least most before after about root";
/// "In figures" names no unit.
const NOTATIONS: [&str; 7] = ["figures", "digits", "numbers", "numerals", "words", "all", "total"];
/// These are measured in another unit than the numbers that they are worked out from.
const DERIVED: [&str; 6] = ["area", "volume", "speed", "velocity", "density", "rate"];
const FILLERS: [&str; 5] = [" of them", " of those", " of these", " in all", " in total"];
/// For each quantity its units, each with its short forms.
const UNITS: [&[&[&str]]; 8] = [
    &[&["dollar", "$"], &["cent", "¢"], &["pound", "£"], &["pence", "p"], &["euro", "€"]],
    &[&["percent", "%", "percentage", "prozent", "pourcent"]],
    &[&["degree", "°", "deg"], &["radian", "rad"]],
    &[
        &["second", "sec", "s"],
        &["minute", "min"],
        &["hour", "hr", "h"],
        &["day"],
        &["week"],
        &["month"],
        &["year", "yr"],
    ],
    &[
        &["millimetre", "millimeter", "mm"],
        &["centimetre", "centimeter", "cm"],
        &["metre", "meter", "m"],
        &["kilometre", "kilometer", "km"],
        &["inch"],
        &["foot", "feet", "ft"],
        &["mile"],
    ],
    &[&["milligram", "mg"], &["gram", "g"], &["kilogram", "kilo", "kg"], &["tonne", "ton"]],
    &[&["millilitre", "milliliter", "ml"], &["litre", "liter", "l"]],
    &[
        &["ohm", "ω"],
        &["newton"],
        &["volt"],
        &["watt"],
        &["joule"],
        &["hertz", "hz"],
        &["amp", "ampere"],
    ],
];
/// What may be left off a number, unless the question has one of the [`RIVALS`].
const UNSAID: [&str; 8] = ["°", "°c", "°f", "%", "st", "nd", "rd", "th"];
const RIVALS: [&str; 4] = ["radian", "kelvin", "ordinal", "unit"];
/// A question with one of these asks for a time, which may have [`AROUND_A_TIME`] beside it.
const OF_A_TIME: [&str; 3] = ["when ", "year", "century"];
const AROUND_A_TIME: [&str; 3] = ["in", "ad", "ce"];
const SIGNS: [char; 6] = ['$', '£', '€', '¢', '%', '°'];
/// The most words that are taken off one reply.
const MOST_AROUND: usize = 4;

pub struct NamedWords {
    /// The question, folded.
    question: String,
    /// The unit that the question asks for, if it names one.
    counted: Vec<String>,
    /// The kind of thing that the question asks for.
    kinds: Vec<String>,
}

/// Whether `typed` is more than one word or number.
pub fn could_surround(typed: &str) -> bool {
    typed.contains(char::is_alphanumeric)
        && !typed.chars().all(char::is_alphabetic)
        && !typed.chars().all(char::is_numeric)
}

/// Whether an author's answer has a number, and something besides.
pub fn could_have_a_unit(wanted: &str) -> bool {
    wanted.contains(|c: char| c.is_ascii_digit())
        && wanted.contains(|c: char| c.is_alphabetic() || SIGNS.contains(&c))
}

/// "Pages" and "page" have one stem, and so do "facing" and "face".
fn stem(word: &str) -> &str {
    let stems = ["ing", "es", "s", "e"].into_iter().filter_map(|end| word.strip_suffix(end));
    stems.into_iter().find(|stem| stem.len() > 2).unwrap_or(word)
}

/// The quantity that `word` is a unit of, and which of its units it is.
fn unit(word: &str) -> Option<(usize, usize)> {
    static BY_STEM: LazyLock<FxHashMap<&str, (usize, usize)>> = LazyLock::new(|| {
        let mut all = FxHashMap::default();
        for (quantity, units) in UNITS.iter().enumerate() {
            for (at, names) in units.iter().enumerate() {
                all.extend(names.iter().map(|name| (stem(name), (quantity, at))));
            }
        }
        all
    });
    BY_STEM.get(stem(word)).copied()
}

/// The short form of a unit's name.
pub fn symbol(word: &str) -> Option<&'static str> {
    // In a question these letters are more often unknowns, so they are not among the names.
    const LETTERS: [(&str, &str); 5] =
        [("newton", "n"), ("volt", "v"), ("watt", "w"), ("joule", "j"), ("amp", "a")];
    let names = unit(word).map(|(quantity, at)| UNITS[quantity][at])?;
    let letter = LETTERS.iter().find(|(name, _)| *name == names[0]).map(|(_, letter)| *letter);
    letter.or_else(|| names.iter().copied().min_by_key(|name| name.chars().count()))
}

fn is_same(a: &str, b: &str) -> bool {
    stem(a) == stem(b) || unit(a).is_some_and(|own| unit(b) == Some(own))
}

fn is_name(word: &&str) -> bool {
    static SMALL: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| SMALL_WORDS.split_whitespace().collect());
    !SMALL.contains(word)
        && (word.len() > 1 || unit(word).is_some())
        && numbers::in_digits(word).is_none_or(|_| unit(word).is_some())
}

/// The runs of letters in `text`, and its signs. The "s" of "Ada's" is not a word of its own.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    runs.filter(|run| !run.is_empty()).chain(text.matches(SIGNS))
}

/// The names that come directly after any of `openings`.
fn names_after(question: &str, openings: &[&str]) -> Vec<String> {
    let present = openings.iter().filter(|opening| question.contains(**opening));
    let rests = present.flat_map(|opening| question.split(opening).skip(1));
    let clauses = rests.filter_map(|rest| rest.strip_prefix(' ')?.split([',', '.', '?']).next());
    let names = clauses.flat_map(|clause| {
        let is_between = |word: &&str| ["of", "the", "its", "these", "more"].contains(word);
        clause.split(' ').skip_while(is_between).take_while(is_name).take(3)
    });
    names.map(String::from).collect()
}

impl NamedWords {
    pub fn of(question: &str) -> Self {
        let question = super::fold(question);
        let mut counted = names_after(&question, &COUNTING);
        // "What is that in metres?", "In cents, what is left?" and "5 km = ? m".
        for clause in question.split([',', '.', '?']) {
            if let [.., "in" | "into" | "to" | "=" | "" | "_", last] =
                clause.split(' ').collect::<Vec<_>>()[..]
                && is_name(&last)
                && !NOTATIONS.contains(&last)
            {
                counted.push(last.into());
            }
        }
        // "Metres in 5 km?" and "Write it as a percentage."
        let first = question.split_once(" in ").map(|(first, _)| first.to_owned());
        let others = names_after(&question, &["as a"]).into_iter().chain(first);
        counted.extend(others.filter(|name| unit(name).is_some()));
        Self { counted, kinds: names_after(&question, &ASKING), question }
    }

    /// Whether `word` may stand before or after the answer `inner`.
    fn allows(&self, word: &str, inner: &str, is_before: bool) -> bool {
        let has = |names: &[String]| names.iter().any(|name| is_same(name, word));
        let is_number = inner.contains(char::is_numeric) || numbers::in_digits(inner).is_some();
        let is_a_time = || OF_A_TIME.iter().any(|it| self.question.contains(it));
        if !is_number {
            // A question about a direction lends its verb to the reply, as in "facing east".
            let is_its_verb = || {
                self.kinds.iter().any(|kind| kind == "way" || kind == "direction")
                    && word.ends_with("ing")
                    && words(&self.question).any(|it| is_same(it, word))
            };
            has(&self.kinds) || is_before && is_its_verb()
        } else if AROUND_A_TIME.contains(&word) {
            (is_before || word != "in") && is_a_time()
        } else if !self.counted.is_empty() && (!is_before || word.starts_with(SIGNS)) {
            has(&self.counted)
        } else {
            // If the question has several units, any of them might be the wrong one.
            let is_rival = |name: &str| {
                DERIVED.contains(&name) || unit(name).is_some_and(|other| unit(word) != Some(other))
            };
            let all = || words(&self.question).filter(is_name);
            has(&self.kinds)
                || all().any(|name| is_same(name, word))
                    && !(unit(word).is_some() && all().any(is_rival))
        }
    }

    /// The "4" of "x = 4", if the question has no other unknown than that.
    pub fn value<'a>(&self, equation: &'a str) -> Option<&'a str> {
        let (name, value) = equation.split_once('=')?;
        let is_unknown = |word: &&str| word.chars().count() == 1 && !["a", "i"].contains(word);
        let mut unknowns = words(&self.question).filter(is_unknown).peekable();
        (unknowns.peek().is_some() && unknowns.all(|it| it == name.trim())).then(|| value.trim())
    }

    /// The number in an author's folded answer, if all else in it is the unit that is asked for.
    pub fn without_unit<'a>(&self, wanted: &'a str) -> Option<&'a str> {
        let start = wanted.trim_start_matches(SIGNS);
        let number = start.split(|c: char| !c.is_ascii_digit() && !"-.,".contains(c)).next()?;
        let (sign, after) = (&wanted[..wanted.len() - start.len()], start[number.len()..].trim());
        let is_asked = |it: &str| {
            it.is_empty() || self.counted.iter().chain(&self.kinds).any(|name| is_same(name, it))
        };
        let is_money = !sign.is_empty()
            && (self.allows(sign, number, true)
                || self.question.contains(sign) && self.counted.is_empty());
        // These go without saying, unless the question is about how to write or convert the number.
        let is_usual = UNSAID.contains(&after)
            && !RIVALS.iter().any(|it| self.question.contains(it))
            && !self.question.split(|c: char| !c.is_ascii_digit()).any(|it| it == number);
        let is_known = (is_asked(sign) || is_money) && (is_asked(after) || is_usual);
        (!number.is_empty() && is_known).then_some(number)
    }

    /// The "thames" of an author's "river thames", if the question asks which river.
    pub fn without_kind<'a>(&self, wanted: &'a str) -> Option<&'a str> {
        let (kind, name) = wanted.strip_prefix("the ").unwrap_or(wanted).split_once(' ')?;
        let is_a_name = name.split(' ').all(|word| is_name(&word));
        (is_a_name && self.kinds.first().is_some_and(|it| it == kind)).then_some(name)
    }

    /// What is left of the folded reply `typed`, as named words are taken off either end.
    pub fn inside<'a>(&self, typed: &'a str) -> Vec<&'a str> {
        let (mut all, mut layer) = (Vec::new(), readings::of_typed(typed));
        for _ in 0..MOST_AROUND {
            layer = layer.into_iter().flat_map(|text| self.peeled(text)).collect();
            layer.sort_unstable();
            layer.dedup();
            all.extend(&layer);
        }
        all
    }

    fn peeled<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let after_first = text
            .strip_prefix(SIGNS)
            .unwrap_or_else(|| text.trim_start_matches(char::is_alphabetic));
        let before_last =
            text.strip_suffix(SIGNS).unwrap_or_else(|| text.trim_end_matches(char::is_alphabetic));
        let ends = [
            (&text[..text.len() - after_first.len()], after_first.trim_start(), true),
            (&text[before_last.len()..], before_last.trim_end(), false),
        ];
        let named = ends.into_iter().filter(|(word, inner, is_before)| {
            !word.is_empty() && !inner.is_empty() && self.allows(word, inner, *is_before)
        });
        let unfilled = FILLERS.iter().filter_map(|filler| text.strip_suffix(filler));
        // A unit such as "m/s" or "cm^2" is more than a word.
        let compound = self.counted.iter().filter(|it| !it.chars().all(char::is_alphabetic));
        let compound = compound.filter_map(|it| {
            text.strip_suffix(it.as_str()).or_else(|| text.strip_suffix(&it.replace('^', "")))
        });
        let unfilled = unfilled.chain(compound.map(str::trim_end));
        named.map(|(_, inner, _)| inner).chain(unfilled)
    }
}
