//! The choices of a question: which of them are right, and which can't be shuffled. The *key* is the
//! cell that names the right one, by its letter, its number or its text.

use crate::model::answer::{fold, without_accents};
use crate::model::text::excerpt;

/// The endings of options such as "All of the above".
const ABOVE: [&str; 10] = [
    "the above",
    "of these",
    "of them",
    "anteriores",
    "anteriores son correctas",
    "ci-dessus",
    "precedentes",
    "ces reponses",
    "genannten",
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
fn by_text(key: &str, options: &Options) -> Option<Vec<usize>> {
    let exactly = options.iter().find(|(_, option)| *option == key);
    let found = exactly.or_else(|| options.iter().find(|(_, option)| fold(option) == fold(key)));
    found.map(|(place, _)| vec![*place])
}

/// Among the options 3, 4 and 5, the key "3" may be the first one's text or the last one's place.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum KeyMeans {
    Place,
    Text,
    #[default]
    Either,
}

/// Each different way in which `key` can be read, with the places that it then names.
pub fn readings(key: &str, options: &Options) -> Vec<(KeyMeans, Vec<usize>)> {
    let all = [(KeyMeans::Place, by_place(key, options)), (KeyMeans::Text, by_text(key, options))];
    let mut all: Vec<_> = all.into_iter().filter_map(|(means, it)| Some((means, it?))).collect();
    if let [(means, own), (_, other)] = &mut all[..]
        && own == other
    {
        *means = KeyMeans::Either;
        all.truncate(1);
    }
    all
}

fn is_letter(key: &str) -> bool {
    key.contains(char::is_alphabetic)
}

/// Whether a sheet's keys name places or texts: first for its numbers, then for its letters. The
/// keys that can be read in only one way decide. Failing those, letters are places if the options'
/// headings are lettered, and numbers are if they are numbered.
pub fn meanings(rows: &[(&str, Vec<(usize, &str)>)], are_lettered: bool) -> [KeyMeans; 2] {
    let rows: Vec<_> =
        rows.iter().map(|(key, options)| (is_letter(key), readings(key, options))).collect();
    let is_only = |all: &[(KeyMeans, _)], means| matches!(all, [(only, _)] if *only == means);
    let has_places =
        |kind| rows.iter().any(|(own, all)| *own == kind && is_only(all, KeyMeans::Place));
    let is_unlike_headings = !has_places(!are_lettered)
        && rows.iter().any(|(own, all)| *own != are_lettered && all.len() > 1);
    let has_texts = is_unlike_headings || rows.iter().any(|(_, all)| is_only(all, KeyMeans::Text));
    [false, true].map(|kind| match (has_places(kind), has_texts) {
        (true, true) => KeyMeans::Either,
        (false, true) => KeyMeans::Text,
        (_, false) => KeyMeans::Place,
    })
}

/// The places of the options that `key` names, in a sheet whose keys have these `meanings`.
pub fn named_by(
    key: &str,
    options: &Options,
    meanings: [KeyMeans; 2],
) -> Result<Vec<usize>, String> {
    let (mut all, meaning) = (readings(key, options), meanings[usize::from(is_letter(key))]);
    if all.len() > 1 && meaning != KeyMeans::Either {
        all.retain(|(means, _)| *means == meaning);
    }
    let key = excerpt(key, 40);
    match &all[..] {
        [] => Err(format!("its answer, \"{key}\", is none of its choices")),
        [(_, places)] => Ok(places.clone()),
        [(_, place), .., (_, text)] => {
            let [place, text] = [place, text].map(|places| places[0] + 1);
            Err(format!(
                "its answer, \"{key}\", could be a choice's place or its text; write \"option {place}\" \
                 for the first, or \"option {text}\" for the second"
            ))
        }
    }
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
