//! Numbers in answers: in digits however grouped, in words, or with a floating-point error.

use text2num::{Language, replace_numbers_in_text};

use super::folding::fold;
use crate::model::data::SURE_DIGITS;
use crate::model::language::with_current;

/// The longest text that is searched for number words. The search is slow, and answers are short.
const LONGEST_IN_WORDS: usize = 200;
/// Words for large numbers, each with its power of ten, the largest first.
const SCALES: [(&str, i32); 3] = [(" trillion", 12), (" billion", 9), (" million", 6)];

/// How a number ends if it has a half, in Spanish, French, German and Portuguese.
const AND_A_HALF: [&str; 7] =
    [" y medio", " y media", " et demi", " et demie", "einhalb", " e meio", " e meia"];

/// The library knows these Spanish numbers only in the second spelling.
const RESPELT: [(&str, &str); 6] = [
    ("veintiún", "veintiuno"),
    ("veintiun ", "veintiuno "),
    ("dieciseis", "dieciséis"),
    ("veintidos", "veintidós"),
    ("veintitres", "veintitrés"),
    ("veintiseis", "veintiséis"),
];

/// A decimal in one spelling, kept as text so that long ones stay exact.
pub fn canonical(text: &str) -> Option<String> {
    if !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => ("-", digits),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut groups = whole.split([',', ' ']);
    let first = groups.next()?;
    let is_grouped =
        first == whole || ((1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3));
    let whole = whole.replace([',', ' '], "");
    if !is_grouped || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit()) {
        return None;
    }
    let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    let sign = if whole.is_empty() && fraction.is_empty() { "" } else { sign };
    Some([sign, "0", whole, ".", fraction].concat())
}

/// Folded `text` with its number words as digits, if it has any.
pub fn in_digits(text: &str) -> Option<String> {
    if text.len() > LONGEST_IN_WORDS || !text.contains(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let digits = match other_language() {
        Some(_) if let Some(whole) = AND_A_HALF.iter().find_map(|it| text.strip_suffix(it)) => {
            format!("{}.5", in_digits(whole)?)
        }
        Some(language) => {
            let spelt = RESPELT.iter().fold(text.to_owned(), |it, (a, b)| it.replace(a, b));
            let digits = replace_numbers_in_text(&spelt, &language, 0.0);
            if digits == text { digits } else { with_point(&digits) }
        }
        None if let Some(number) = scaled(text) => return Some(number),
        None => replace_words(text)?,
    };
    let is_minus = |word| with_current(|it| it.lexicon().minus.iter().any(|own| own == word));
    let is_pair = |part: &str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_digit());
    match digits.split_once(' ') {
        Some((word, number)) if is_minus(word) => Some(format!("-{number}")),
        _ if digits == text => None,
        // A year, as in "nineteen eighty-four".
        Some((century, year)) if is_pair(century) && is_pair(year) => {
            Some([century, year].concat())
        }
        _ => Some(digits),
    }
}

/// The current language, if it is not English and its number words are known.
fn other_language() -> Option<Language> {
    with_current(|language| match language.tag().code() {
        "es" => Some(Language::spanish()),
        "fr" => Some(Language::french()),
        "de" => Some(Language::german()),
        "pt" => Some(Language::portugese()),
        _ => None,
    })
}

/// The library lacks "sixtieth", and takes "hundreds" for 100. Such a plural is no number at all.
fn replace_words(text: &str) -> Option<String> {
    let replace = |text: &str| replace_numbers_in_text(text, &Language::english(), 0.0);
    let is_plural = |word: &str| word.ends_with('s') && canonical(&replace(word)).is_some();
    if text.split([' ', '-']).any(is_plural) {
        return None;
    }
    let round = text.strip_suffix("tieth").map(|stem| replace(&format!("{stem}ty")));
    Some(round.filter(|it| it.ends_with('0')).map_or_else(|| replace(text), |it| it + "th"))
}

/// The number of "one trillion", "2.5 million" or "two point five million".
fn scaled(text: &str) -> Option<String> {
    let (scale, power) = SCALES.into_iter().find(|(scale, _)| text.contains(scale))?;
    let (many, rest) = text.split_once(scale)?;
    let read = |part: &str| match part {
        "a" => Some(1.0),
        _ => canonical(&in_digits(part).unwrap_or_else(|| part.into()))?.parse::<f64>().ok(),
    };
    let rest = match rest.strip_prefix(" and ").or_else(|| rest.strip_prefix(' ')) {
        Some(rest) => read(rest)?,
        None => rest.is_empty().then_some(0.0)?,
    };
    let many = read(many)?;
    Some(format!("{:.0}", many * 10_f64.powi(power) + rest.copysign(many)))
}

/// `text` with each number that has a decimal comma, or points between its thousands, respelt with
/// a decimal point.
pub fn with_point(text: &str) -> String {
    let swap = |c| match c {
        ',' => '.',
        '.' => ',',
        c => c,
    };
    let respelt = |number: &str| {
        let swapped: String = number.chars().map(swap).collect();
        canonical(&swapped).filter(|_| !number.starts_with("0.")).map(|_| swapped.replace(',', ""))
    };
    replace_numerals(text, is_in_a_number, respelt)
}

fn is_in_a_number(c: char) -> bool {
    c.is_ascii_digit() || c == '.' || c == ','
}

/// Whether `text` begins with a number that was surely written for a decimal comma, and that has
/// another value without one. A decimal from YAML, Lua or a workbook has a point, but no closing 0.
pub fn is_misread_with_a_point(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['-', '+', '$', '£', '€']);
    let number = unsigned.split(|c| !is_in_a_number(c)).next().unwrap_or_default();
    let number = number.trim_end_matches(['.', ',']);
    (number.contains(',') || number.ends_with('0'))
        && canonical(number).is_some_and(|own| Some(own) != canonical(&with_point(number)))
}

/// Replaces each run of numerals that ends in a digit with what `with` gives for it, if anything.
fn replace_numerals(
    text: &str,
    is_numeral: fn(char) -> bool,
    with: impl Fn(&str) -> Option<String>,
) -> String {
    let mut replaced = String::new();
    for piece in text.split_inclusive(|c| !is_numeral(c)) {
        let number = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        replaced.push_str(with(number).as_deref().unwrap_or(number));
        replaced.push_str(&piece[number.len()..]);
    }
    replaced
}

/// `text` with floating-point tails rounded away, so that 3.3000000000000003 becomes 3.3. Gives
/// `None` if it has no such tail.
pub fn without_tails(text: &str) -> Option<String> {
    if text.len() <= SURE_DIGITS || !text.contains('.') {
        return None;
    }
    let rounded = replace_numerals(text, |c| c.is_ascii_digit() || c == '.', without_tail);
    (rounded != text).then_some(rounded)
}

/// `number` without its tail. Only a long run of zeros or nines is a tail, so π keeps its digits.
fn without_tail(number: &str) -> Option<String> {
    let value: f64 = number.parse().ok().filter(|_| number.contains('.'))?;
    let short = format!("{value:.*e}", SURE_DIGITS - 1).parse::<f64>().ok()?.to_string();
    (number.len() > SURE_DIGITS + 1 && short.len() + 5 < number.len()).then_some(short)
}

/// The number that `label` is or begins with: that of "14", "$5", "4 cents", "Seven" or "Third".
pub fn leading_number(label: &str) -> Option<String> {
    let label = fold(label);
    let label = in_digits(&label).filter(|digits| !digits.contains(' ')).unwrap_or(label);
    let first = label.split(' ').next()?.trim_start_matches(['$', '£', '€', '#']);
    canonical(first.trim_end_matches(|c: char| c.is_alphabetic() || "%.,".contains(c)))
}
