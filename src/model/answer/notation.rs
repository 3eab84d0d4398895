//! How a quantity is written: units in words, and questions that are about the writing itself.

use super::{fold, named_words, numbers};
use crate::model::language::in_english;

/// A question with one of these phrases wants words or digits, and the other notation is wrong.
const ASKING_FOR_ONE: &str = "in words,in figures,in digits,in numerals,en lettres,en chiffres,\
    con letras,en letras,en cifras,in worten,in ziffern,por extenso,em algarismos";
const ASKING_FOR_PLACES: &str = "decimal place,significant figure, d.p, s.f,decimales,un decimal,décimale,\
    nachkommastelle,dezimalstelle,casa decimal,casas decimais";

/// Whether `typed` may have the right value, but is not written as the question asks. A question that
/// is only a number, as on a flashcard, asks for it to be written in the other way.
pub fn is_not_as_asked(typed: &str, wanted: &[String], question: &str) -> bool {
    let (question, has_digits) = (fold(question), |text: &str| text.contains(char::is_numeric));
    let places = |text: &str| {
        let decimals = text.rsplit_once(['.', ',']).map_or("", |(_, after)| after);
        decimals.chars().take_while(char::is_ascii_digit).count()
    };
    let in_digits = || numbers::in_digits(&question);
    let digits = in_digits().or_else(|| in_english(in_digits)?);
    let is_a_number = numbers::canonical(digits.as_ref().unwrap_or(&question));
    if ASKING_FOR_ONE.split(',').any(|it| question.contains(it)) || is_a_number.is_some() {
        wanted.iter().all(|it| has_digits(it) != has_digits(typed))
    } else {
        let is_other = |it: &String| places(it) != places(typed.trim_end_matches('.'));
        ASKING_FOR_PLACES.split(',').any(|it| question.contains(it))
            && has_digits(typed)
            && wanted.iter().all(is_other)
    }
}

/// The number of a folded quantity and its unit, each in one spelling. "20 pounds" is "£20.00", "5
/// metres per second" is "5 m/s", and "1 and 1/2" is "1 1/2".
fn quantity(text: &str) -> Option<(String, String)> {
    let start = text.trim_start_matches(['$', '£', '€']);
    let (number, unit) = start.split_at(
        start.find(|c: char| !c.is_ascii_digit() && !"-.,".contains(c)).unwrap_or(start.len()),
    );
    let unit = format!("{}{unit}", &text[..text.len() - start.len()]).replace('^', "");
    let (is_squared, unit) = match unit.trim().split_once(' ') {
        Some(("sq" | "square", unit)) | Some((unit, "squared")) => (true, unit),
        _ => (false, &*unit),
    };
    let words = unit.split(' ').map(|word| match word {
        "and" => "",
        "per" => "/",
        "celsius" | "centigrade" => "c",
        "fahrenheit" => "f",
        "bce" => "bc",
        "ce" => "ad",
        "north" => "n",
        "south" => "s",
        "east" => "e",
        "west" => "w",
        word => named_words::symbol(word).unwrap_or(word),
    });
    let unit = String::from_iter(words.chain(is_squared.then_some("2")));
    Some((numbers::canonical(number)?, unit)).filter(|(_, unit)| !unit.is_empty())
}

/// Whether two folded texts are one quantity. The scale of a temperature may go without saying.
pub fn is_same_quantity(typed: &str, wanted: &str) -> bool {
    quantity(typed).zip(quantity(wanted)).is_some_and(|(typed, wanted)| {
        typed == wanted
            || typed.0 == wanted.0 && typed.1 == "°" && ["°c", "°f"].contains(&&*wanted.1)
    })
}
