//! One reading of an answer, reduced to the spelling that carries its meaning.

use std::cell::OnceCell;

use unicode_normalization::UnicodeNormalization;

use super::numbers;
use crate::model::language::with_current;

/// Which differences between two spellings make an answer wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    Loose,
    /// The language's own letters, such as the Spanish ñ.
    Letters,
    Accents,
    /// Accents, hyphens, abbreviation stops, and whether a number is in words.
    Exact,
}

#[derive(Clone, Debug)]
pub struct Spelling {
    text: String,
    /// The text without its spaces, or in canonical form if it is a number.
    strict: String,
    /// `strict` without hyphens, stops and the signs in "cm^2" and "°c"; and the same without
    /// accents too. `None` if the text has none of those.
    looser: Option<(String, String)>,
    /// `looser` with accents on the language's own letters only, if it has any of those.
    lettered: Option<String>,
    in_digits: OnceCell<Option<Box<Self>>>,
}

impl Spelling {
    /// `text` must be folded already.
    pub fn new(text: &str) -> Self {
        let is_plain = text.bytes().all(|b| b.is_ascii() && !b"-.^".contains(&b));
        let looser = (!is_plain).then(|| {
            let accented = closed_up(&loosened(text));
            let bare = without_accents(&accented);
            (accented, bare)
        });
        let lettered = looser.as_ref().and_then(|(accented, _)| with_own_letters(accented));
        let (text, strict) = (text.into(), closed_up(text));
        Self { text, strict, looser, lettered, in_digits: OnceCell::new() }
    }

    pub fn key(&self, care: Care) -> &str {
        match (&self.looser, care) {
            (Some((accented, _)), Care::Accents) => accented,
            (Some((_, bare)), Care::Letters) => self.lettered.as_ref().unwrap_or(bare),
            (Some((_, bare)), Care::Loose) => bare,
            _ => &self.strict,
        }
    }

    pub fn has_digits(&self) -> bool {
        self.text.bytes().any(|b| b.is_ascii_digit())
    }

    /// This spelling with its number words as digits, if it has any.
    pub fn in_digits(&self) -> Option<&Self> {
        let convert = || numbers::in_digits(&self.text).map(|text| Box::new(Self::new(&text)));
        self.in_digits.get_or_init(convert).as_deref()
    }

    /// Whether this typed spelling matches `wanted`. Number words are converted only to be compared
    /// with digits, so that "fourty" does not match "forty".
    pub fn agrees(&self, wanted: &Self, care: Care) -> bool {
        let is_exact = care == Care::Exact;
        let same = |a: &Self, b: &Self| {
            a.strict == b.strict
                || a.key(care) == b.key(care)
                || care == Care::Loose && a.key(Care::Letters) == b.key(Care::Letters)
        };
        same(self, wanted)
            || (wanted.has_digits() && self.in_digits().is_some_and(|typed| same(typed, wanted)))
            || (self.has_digits()
                && !is_exact
                && wanted.in_digits().is_some_and(|it| same(self, it)))
            || (!is_exact && differ_in_optional_marks(self.key(care), wanted.key(care)))
    }
}

/// Whether one text is the other with some of its vowel or stress marks left out. Arabic and Hebrew
/// are mostly written without the first, and Russian without the second.
fn differ_in_optional_marks(a: &str, b: &str) -> bool {
    let is_optional = |mark: char, letter: char| match mark {
        '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}' => true,
        '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}' => true,
        '\u{300}' | '\u{301}' => "аеиоуыэюяіє".contains(letter),
        _ => false,
    };
    let lacks_only_marks = |short: &str, long: &str| {
        let (mut short, mut letter) = (short.nfd().peekable(), ' ');
        let is_kept_or_optional = |c: char| {
            let before = std::mem::replace(&mut letter, c);
            short.next_if_eq(&c).is_some() || is_optional(c, before)
        };
        long.nfd().all(is_kept_or_optional) && short.next().is_none()
    };
    !a.is_ascii() && (lacks_only_marks(a, b) || lacks_only_marks(b, a))
}

/// `text` without its spaces. A space between digits stays, since "1 1/2" is not "11/2".
fn closed_up(text: &str) -> String {
    let mut closed = String::with_capacity(text.len());
    for word in text.split(' ') {
        let is_digit = |c: char| c.is_ascii_digit();
        if closed.ends_with(is_digit) && word.starts_with(is_digit) {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    numbers::canonical(&closed).unwrap_or(closed)
}

fn loosened(text: &str) -> String {
    let mut loose = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        match c {
            'ß' => loose.push_str("ss"),
            'æ' => loose.push_str("ae"),
            'œ' => loose.push_str("oe"),
            '.' if before.ends_with(char::is_alphabetic) => {}
            '^' if before.ends_with(char::is_alphabetic) && after.starts_with(['2', '3']) => {}
            '°' if after.starts_with(['c', 'f']) => {}
            '-' if is_hyphen(before, after) => {}
            c => loose.push(c),
        }
    }
    loose
}

/// Whether a "-" between these is a hyphen, as in "spider-man" and "b-52". In "-5", "3-2" and "a-b"
/// it is a minus.
fn is_hyphen(before: &str, after: &str) -> bool {
    let left = before.chars().rev().take(2).take_while(|c| c.is_alphabetic()).count();
    let right = after.chars().take(2).take_while(|c| c.is_alphabetic()).count();
    before.ends_with(char::is_alphanumeric)
        && after.starts_with(char::is_alphanumeric)
        && (left == 2 || right == 2 || (left, right) == (1, 0))
}

/// Whether a small `letter` is a Latin one that an English keyboard lacks.
pub fn is_accented(letter: char) -> bool {
    !letter.is_ascii() && without_accents(&loosened(&letter.to_string())).is_ascii()
}

/// `text` with accents on the language's own letters only, if it has any of those.
fn with_own_letters(text: &str) -> Option<String> {
    with_current(|language| {
        let own = |c: char| language.lexicon().own_letters.iter().find(|(letter, _)| *letter == c);
        let spelt = |c| own(c).map_or_else(|| without_accents(&c.to_string()), |it| it.1.clone());
        text.contains(|c| own(c).is_some()).then(|| text.chars().map(spelt).collect())
    })
}

/// Takes accents off small Latin and Greek letters only. Elsewhere a mark makes a different letter or
/// sign.
pub fn without_accents(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    for c in text.nfd() {
        match c {
            '\u{300}'..='\u{36f}' if bare.ends_with(|c| matches!(c, 'a'..='z' | 'α'..='ω')) => {}
            'ø' => bare.push('o'),
            'ł' => bare.push('l'),
            'đ' => bare.push('d'),
            'ı' => bare.push('i'),
            c => bare.push(c),
        }
    }
    bare
}
