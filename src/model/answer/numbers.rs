//! Numbers in answers: in digits however grouped, in words, or with a floating-point error.

use text2num::{Language, replace_numbers_in_text};

use super::folding::fold;
use crate::model::data::SURE_DIGITS;

/// The longest text that is searched for number words. The search is slow, and answers are short.
const LONGEST_IN_WORDS: usize = 200;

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
    let digits = replace_numbers_in_text(text, &Language::english(), 0.0);
    let is_pair = |part: &str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_digit());
    match digits.split_once(' ') {
        Some(("minus" | "negative", number)) => Some(format!("-{number}")),
        _ if digits == text => None,
        // A year, as in "nineteen eighty-four".
        Some((century, year)) if is_pair(century) && is_pair(year) => {
            Some([century, year].concat())
        }
        _ => Some(digits),
    }
}

/// `text` with floating-point tails rounded away, so that 3.3000000000000003 becomes 3.3. Gives
/// `None` if it has no such tail.
pub fn without_tails(text: &str) -> Option<String> {
    if text.len() <= SURE_DIGITS || !text.contains('.') {
        return None;
    }
    let is_numeral = |c: char| c.is_ascii_digit() || c == '.';
    let mut rounded = String::new();
    for piece in text.split_inclusive(|c| !is_numeral(c)) {
        let number = piece.trim_end_matches(|c: char| !c.is_ascii_digit());
        rounded.push_str(without_tail(number).as_deref().unwrap_or(number));
        rounded.push_str(&piece[number.len()..]);
    }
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
