//! The choices of a question: which of them a key names, and which can't be shuffled.

use crate::model::answer::{fold, without_accents};

/// How an option ends that speaks of those above it.
const ABOVE: [&str; 11] = [
    "the above",
    "of these",
    "of them",
    "anteriores",
    "anteriores son correctas",
    "ci-dessus",
    "precedentes",
    "ces reponses",
    "oben genannten",
    "der genannten",
    "acima",
];
const BETWEEN_LETTERS: [&str; 9] = ["and", "or", "both", "only", "y", "et", "und", "oder", "ou"];

/// A row's options, each with its place from 0.
pub type Options<'a> = [(usize, &'a str)];

/// The places of the options that `key` names by letter or number, as in "b", "B)", "Option 2" or
/// "1, 3".
pub fn by_place(key: &str, options: &Options) -> Option<Vec<usize>> {
    let place = |part: &str| {
        let mark = part.split([' ', '_']).rfind(|it| !it.is_empty())?.trim_matches(['(', ')', '.']);
        let mark = mark.strip_prefix("option").unwrap_or(mark);
        let place = match mark.as_bytes() {
            [letter @ b'a'..=b'h'] => usize::from(letter - b'a'),
            _ => mark.parse::<usize>().ok()?.checked_sub(1)?,
        };
        let is_a_name =
            part.split_whitespace().count() == 1 || super::headings::Heading::of(part).is_some();
        (is_a_name && options.iter().any(|(own, _)| *own == place)).then_some(place)
    };
    let key = key.to_lowercase();
    key.split_terminator([',', ';', '|']).map(|part| place(part.trim())).collect()
}

/// The place of the option that `key` spells out.
pub fn by_text(key: &str, options: &Options) -> Option<Vec<usize>> {
    let exactly = options.iter().find(|(_, option)| *option == key);
    let found = exactly.or_else(|| options.iter().find(|(_, option)| fold(option) == fold(key)));
    found.map(|(place, _)| vec![*place])
}

/// Whether `choice` is one such as "All of the above", which has to come last.
pub fn sums_up(choice: &str) -> bool {
    let choice = without_accents(&fold(choice));
    let choice = choice.trim_end_matches('.');
    ABOVE.iter().any(|ending| choice.ends_with(ending)) || choice.contains(" of the above ")
}

/// Whether `choice` is one such as "Both A and C", which holds only in the order that is written.
pub fn names_others(choice: &str) -> bool {
    let is_letter = |word: &&str| matches!(word.as_bytes(), [b'a'..=b'e']);
    let choice = choice.to_lowercase();
    let words = || choice.split([' ', ',', '&']).filter(|word| !word.is_empty());
    words().filter(is_letter).count() > 1
        && words().all(|it| is_letter(&it) || BETWEEN_LETTERS.contains(&it))
}
