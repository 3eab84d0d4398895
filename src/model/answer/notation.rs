//! How a quantity is written: units in words, and questions that are about the writing itself.

use super::{fold, named_words, numbers};

/// After one of these, a number in another notation is no answer.
const ASKING_FOR_ONE: [&str; 7] = [
    "in words",
    "in figures",
    "in digits",
    "in numerals",
    "en lettres",
    "con letras",
    "por extenso",
];
const ASKING_FOR_PLACES: [&str; 4] = ["decimal place", "significant figure", " d.p", " s.f"];

/// Whether `typed` may have the right value, but is not written as the question asks. A question that
/// is only a number, as on a flashcard, asks for it to be written in the other way.
pub fn is_not_as_asked(typed: &str, wanted: &[String], question: &str) -> bool {
    let (question, has_digits) = (fold(question), |text: &str| text.contains(char::is_numeric));
    let has_any = |phrases: &[&str]| phrases.iter().any(|it| question.contains(it));
    let places = |text: &str| {
        let decimals = text.rsplit_once(['.', ',']).map_or("", |(_, after)| after);
        decimals.chars().take_while(char::is_ascii_digit).count()
    };
    let is_a_number =
        numbers::canonical(&numbers::in_digits(&question).unwrap_or(question.clone()));
    if has_any(&ASKING_FOR_ONE) || is_a_number.is_some() {
        wanted.iter().all(|it| has_digits(it) != has_digits(typed))
    } else {
        let is_other = |it: &String| places(it) != places(typed.trim_end_matches('.'));
        has_any(&ASKING_FOR_PLACES) && has_digits(typed) && wanted.iter().all(is_other)
    }
}

/// A folded quantity in its shortest spelling, so that "5 metres per second" is "5 m / s", and
/// "1 and 1/2" is "1 1/2". `None` if it does not begin with a digit, or is short already.
pub fn shortened(quantity: &str) -> Option<String> {
    let unit_at = quantity.find(char::is_alphabetic).filter(|at| *at > 0)?;
    let (number, unit) = quantity.split_at(unit_at);
    let words = unit.split(' ').filter(|word| *word != "and").map(|word| match word {
        "per" => "/",
        "celsius" | "centigrade" => "c",
        "fahrenheit" => "f",
        word => named_words::symbol(word).unwrap_or(word),
    });
    let short = format!("{number}{}", Vec::from_iter(words).join(" "));
    (number.starts_with(|c: char| c.is_ascii_digit() || c == '-') && short != quantity)
        .then_some(short)
}

/// "100 °" for "100 °c", since the scale mostly goes without saying.
pub fn without_scale(wanted: &str) -> Option<&str> {
    wanted.strip_suffix(['c', 'f']).filter(|rest| rest.trim_end().ends_with('°'))
}
