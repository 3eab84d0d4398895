//! Days and spans of years, however they are written.

use super::without_accents;
use crate::model::language::with_current;

/// What may stand in a date and say nothing, as in "on the 6th of June" and "le 1er mai".
const SMALL_WORDS: [&str; 14] =
    ["on", "the", "of", "st", "nd", "rd", "th", "el", "de", "del", "le", "er", "am", "em"];
const IN_A_SPAN: [&str; 6] = ["from", "to", "until", "till", "between", "and"];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Of one or two digits.
    Small(u32),
    Year(u32),
    Month(u32),
}

use Part::{Month, Small, Year};

/// The month whose name begins with `word`, from 1.
fn month(word: &str) -> Option<u32> {
    let word = Some(without_accents(word)).filter(|word| word.len() >= 3)?;
    let is_it = |name: &String| name.starts_with(&word);
    Some(with_current(|it| it.lexicon().months.iter().position(is_it))? as u32 + 1)
}

/// The numbers and months of a folded text, if it has nothing else but the `ignored` words.
fn parts(text: &str, ignored: &[&str]) -> Option<Vec<Part>> {
    let runs = text.split([' ', ',', '.', '/', '-']).flat_map(|word| {
        let (digits, letters) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        [digits, letters]
    });
    let part = |run: &str| match run.parse() {
        Ok(number) => Some(if run.len() > 2 { Year(number) } else { Small(number) }),
        Err(_) => month(run).map(Month),
    };
    runs.filter(|run| !run.is_empty() && !ignored.contains(run)).map(part).collect()
}

/// The day, the month and any year, if it is plain which is which.
fn day(parts: &[Part]) -> Option<(u32, u32, Option<u32>)> {
    // Only English may have the month first.
    let is_day_first = || with_current(|it| it.tag().code() != "en");
    match *parts {
        [Small(day), Small(month), Year(year)] if is_day_first() => Some((day, month, Some(year))),
        [Small(day), Month(month)] | [Month(month), Small(day)] => Some((day, month, None)),
        [Small(day), Month(month), Year(year)]
        | [Month(month), Small(day), Year(year)]
        | [Year(year), Small(month) | Month(month), Small(day)] => Some((day, month, Some(year))),
        _ => None,
    }
}

/// In an English "6/5/1944" either number may be the month, so it is right if either reading is.
fn is_same_day(typed: &[Part], wanted: &[Part]) -> bool {
    let could_be = |parts: &[Part], (day, month, year)| {
        matches!(*parts, [Small(a), Small(b), Year(own)]
            if year == Some(own) && [(a, b), (b, a)].contains(&(day, month)))
    };
    match (day(typed), day(wanted)) {
        (Some(typed), Some(wanted)) => typed == wanted,
        (Some(typed), None) => could_be(wanted, typed),
        (None, Some(wanted)) => could_be(typed, wanted),
        (None, None) => false,
    }
}

/// The years of "1914-1918", "1914-18" and "from 1914 to 1918".
fn span(text: &str) -> Option<(u32, u32)> {
    let is_joined = text.contains('-') || IN_A_SPAN.iter().any(|word| text.contains(word));
    let years = match parts(text, &IN_A_SPAN).filter(|_| is_joined)?[..] {
        [Year(first), Year(last)] => (first, last),
        [Year(first), Small(last)] => (first, first - first % 100 + last),
        _ => return None,
    };
    Some(years).filter(|(first, last)| (1000..*last).contains(first) && *last < 3000)
}

/// Whether two folded texts are the same day, or the same span of years.
pub fn is_same(typed: &str, wanted: &str) -> bool {
    let is_a_sum = |text: &str| text.starts_with('-') || text.contains(" / ");
    if !wanted.contains(|c: char| c.is_ascii_digit()) || is_a_sum(typed) || is_a_sum(wanted) {
        return false;
    }
    let both = parts(typed, &SMALL_WORDS).zip(parts(wanted, &SMALL_WORDS));
    both.is_some_and(|(typed, wanted)| is_same_day(&typed, &wanted))
        || span(wanted).is_some_and(|years| span(typed) == Some(years))
}
