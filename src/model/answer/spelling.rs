//! One reading of an answer, reduced to the spelling that carries its meaning.

use std::cell::OnceCell;

use unicode_normalization::UnicodeNormalization;

use super::numbers;

#[derive(Clone, Debug)]
pub struct Spelling {
    text: String,
    /// The text without its spaces, or in canonical form if it is a number.
    strict: String,
    /// `strict` without accents, hyphens and abbreviation stops; `None` if the text has none.
    loose: Option<String>,
    in_digits: OnceCell<Option<Box<Self>>>,
}

impl Spelling {
    /// `text` must be folded already.
    pub fn new(text: &str) -> Self {
        let is_plain = text.bytes().all(|b| b.is_ascii() && b != b'-' && b != b'.');
        let loose = (!is_plain).then(|| closed_up(&loosened(text)));
        Self { text: text.into(), strict: closed_up(text), loose, in_digits: OnceCell::new() }
    }

    pub fn key(&self, exact: bool) -> &str {
        self.loose.as_ref().filter(|_| !exact).unwrap_or(&self.strict)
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
    pub fn agrees(&self, wanted: &Self, exact: bool) -> bool {
        let same = |a: &Self, b: &Self| a.strict == b.strict || a.key(exact) == b.key(exact);
        same(self, wanted)
            || (wanted.has_digits() && self.in_digits().is_some_and(|typed| same(typed, wanted)))
            || (self.has_digits() && !exact && wanted.in_digits().is_some_and(|it| same(self, it)))
    }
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
    let letters = without_accents(text);
    let mut loose = String::with_capacity(letters.len());
    for (at, c) in letters.char_indices() {
        let (before, after) = (&letters[..at], &letters[at + c.len_utf8()..]);
        match c {
            '.' if before.ends_with(char::is_alphabetic) => {}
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

/// Takes accents off Latin and Greek letters only. Elsewhere a mark makes a different letter or
/// sign.
fn without_accents(text: &str) -> String {
    let mut bare = String::with_capacity(text.len());
    for c in text.nfd() {
        match c {
            '\u{300}'..='\u{36f}' if bare.ends_with(|c| matches!(c, 'a'..='z' | 'α'..='ω')) => {}
            'ß' => bare.push_str("ss"),
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'ø' => bare.push('o'),
            'ł' => bare.push('l'),
            'đ' => bare.push('d'),
            'ı' => bare.push('i'),
            c => bare.push(c),
        }
    }
    bare
}
