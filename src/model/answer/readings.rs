//! Finds the answer inside a reply, by taking off quotes, a lead-in, an afterthought, an article
//! and a closing stop.
//!
//! Any of those may be part of the answer, as in "a b c" or "it's a small world", so each is taken
//! off in turn and every stage counts. The first reading is always the whole text.

use crate::model::language::with_current;

const AFTERTHOUGHTS: [&str; 7] =
    [", obviously", ", of course", ", right", ", i think", " i think", ", i guess", ", maybe"];
/// After these, a capital A is a note or a blood group.
const AFTER_THE_LETTER: [&str; 6] = ["minor", "major", "sharp", "flat", "positive", "negative"];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('`', '`'), ('「', '」')];
/// The most layers that are taken off, which is more than anybody wraps an answer in.
const MOST_LAYERS: usize = 8;

pub fn of_typed(text: &str) -> Vec<&str> {
    let inside = |text| {
        unquoted(text)
            .or_else(|| with_current(|it| after_any(text, &it.lexicon().lead_ins)))
            .or_else(|| AFTERTHOUGHTS.iter().find_map(|end| without_stops(text).strip_suffix(end)))
            .or_else(|| right_side(text))
            .or_else(|| after_article(text))
    };
    readings(text, inside, |_| true)
}

/// The readings of an author's answer. It keeps its lead-in, so that "f = mc^2" does not match "e =
/// mc^2".
pub fn of_wanted(text: &str, has_article: bool) -> Vec<&str> {
    let inside = |text| unquoted(text).or_else(|| after_article(text).filter(|_| has_article));
    readings(text, inside, |text| !is_factorial(text))
}

/// Whether an author's answer, in its own case, is one such as "A minor".
pub fn begins_with_the_letter_a(written: &str) -> bool {
    let next = written.strip_prefix("A ").and_then(|rest| rest.split_whitespace().next());
    next.is_some_and(|word| AFTER_THE_LETTER.iter().any(|it| it.eq_ignore_ascii_case(word)))
}

/// Whether the folded reply has an article, and each wanted answer a different one. Outside English
/// that is a mistake: "die Hund" is not "der Hund".
pub fn has_another_article(typed: &str, wanted: &[String]) -> bool {
    fn article(text: &str) -> Option<&str> {
        Some(text.strip_suffix(after_article(text)?)?.trim_end())
    }
    let differs =
        |own| wanted.iter().all(|it| article(&super::fold(it)).is_some_and(|it| it != own));
    with_current(|it| it.tag().code() != "en") && article(typed).is_some_and(differs)
}

/// In "a + b" and "a b c", the "a" is a letter.
fn after_article(text: &str) -> Option<&str> {
    let rest = with_current(|it| after_any(text, &it.lexicon().articles))?;
    let (next, more) = rest.split_once(' ').unwrap_or((rest, ""));
    let is_sign = rest.starts_with(|c| "+-*/=<>^÷·±≤≥≠∪∩".contains(c));
    let is_letter = next.len() == 1 && !more.is_empty() && !next.starts_with(char::is_numeric);
    (!text.starts_with("a ") || !is_sign && !is_letter).then_some(rest)
}

fn readings<'a>(
    text: &'a str,
    inside: impl Fn(&'a str) -> Option<&'a str>,
    is_exclaimed: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let mut all = vec![text];
    for layer in std::iter::successors(Some(text), |text| inside(text)).take(MOST_LAYERS) {
        let stopped = layer.trim_end_matches(['.', '?', ' ']);
        let calm = if is_exclaimed(stopped) { without_stops(stopped) } else { stopped };
        all.extend([layer, stopped, calm].into_iter().filter(|reading| !reading.is_empty()));
    }
    all.dedup();
    all
}

fn without_stops(text: &str) -> &str {
    text.trim_end_matches(['.', '?', '!', ' '])
}

/// Whether a closing "!" would be a factorial, as in "5!", "n!" and "(n-1)!".
fn is_factorial(text: &str) -> bool {
    let mut before = text.trim_end_matches('!').chars().rev();
    match before.next() {
        Some(last) if last.is_ascii_alphabetic() => before.next().is_none_or(|c| "*/(".contains(c)),
        last => last.is_some_and(|last| last.is_ascii_digit() || last == ')'),
    }
}

fn unquoted(text: &str) -> Option<&str> {
    let inside = |(open, close): &(char, char)| {
        without_stops(text).strip_prefix(*open)?.strip_suffix(*close)
    };
    QUOTES.iter().find_map(inside).map(str::trim)
}

fn after_any<'a>(text: &'a str, openings: &[String]) -> Option<&'a str> {
    let after = |opening: &String| {
        if let Some(joined) = opening.strip_suffix('-') {
            return text.strip_prefix(joined).filter(|rest| !rest.is_empty());
        }
        let rest = text.strip_prefix(opening)?;
        rest.strip_prefix([',', ':', ' ']).or(opening.ends_with('\'').then_some(rest))
    };
    openings.iter().find_map(after).map(str::trim_start)
}

/// The 18 of "x = 18", "x is 18" or "3 * 6 = 18".
fn right_side(text: &str) -> Option<&str> {
    let (left, right) = text
        .split_once('=')
        .or_else(|| text.split_once(" is ").filter(|(name, _)| name.len() == 1))?;
    let is_one_equation = !left.ends_with(['<', '>', '!', '~']) && !right.contains('=');
    is_one_equation.then(|| right.trim_start())
}
