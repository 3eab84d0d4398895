//! Choosing an option by some words of its label, in place of its key or its whole label.

use crate::model::language::with_current;
use crate::model::prompt::{Choice, Prompt};
use crate::model::text::words;

/// Words that say only that something is being chosen.
const FILLERS: [&str; 7] = ["my", "some", "buy", "choose", "pick", "take", "use"];
/// Fewer letters than this could begin a word by chance.
const SHORTEST_START: usize = 3;

fn is_filler(word: &String) -> bool {
    FILLERS.contains(&word.as_str()) || with_current(|it| it.lexicon().articles.contains(word))
}

fn words_of(choice: &Choice) -> Vec<String> {
    choice.word().iter().chain([&choice.label]).flat_map(|text| words(text)).collect()
}

/// The first of `all`, if there is no second.
pub fn only<T>(mut all: impl Iterator<Item = T>) -> Option<T> {
    all.next().filter(|_| all.next().is_none())
}

/// The index of the only choice that has every word of `typed`. Whole words are tried first, and
/// then the starts of words.
pub fn picked_out(prompt: &Prompt, typed: &str) -> Option<usize> {
    let mut typed = words(typed);
    if typed.iter().any(|word| !is_filler(word)) {
        typed.retain(|word| !is_filler(word));
    }
    // A number or a lone letter may stand for a place in the list, so neither counts as a word.
    if !typed.iter().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1) {
        return None;
    }
    let all: Vec<_> = prompt.choices.iter().map(words_of).collect();
    let having = |fits: fn(&str, &str) -> bool| {
        let has_all =
            |own: &[String]| typed.iter().all(|word| own.iter().any(|theirs| fits(theirs, word)));
        only((0..all.len()).filter(|at| has_all(&all[*at])))
    };
    having(|theirs, word| theirs == word).or_else(|| {
        having(|theirs, word| {
            theirs == word || word.len() >= SHORTEST_START && theirs.starts_with(word)
        })
    })
}

/// A word for the choice at `index`: its key, or the first word of its label that no other choice
/// has.
pub fn word_for(prompt: &Prompt, index: usize) -> Option<String> {
    let choice = &prompt.choices[index];
    let is_its_own = |word: &String| {
        word.len() >= SHORTEST_START
            && word.starts_with(char::is_alphabetic)
            && !is_filler(word)
            && crate::engine::interpret(prompt, word).is_err()
            && picked_out(prompt, word) == Some(index)
    };
    choice.word().or_else(|| words(&choice.label).into_iter().find(is_its_own))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::prompt::Kind;

    fn menu(labels: &[&str]) -> Prompt {
        let choices =
            labels.iter().enumerate().map(|(at, label)| Choice::numbered(at, *label, None));
        Prompt::new(Kind::Choose, "Which?", choices.collect())
    }

    #[test]
    fn a_word_is_taken_only_if_it_leaves_no_doubt() {
        let prompt =
            menu(&["Hot tea, $2", "Hot teal paint", "Noise-proof headphones", "Back away"]);
        for (typed, meant) in [
            ("HEADPHONES", Some(2)),
            ("buy the headphones", Some(2)),
            ("head", Some(2)),
            ("back", Some(3)),
            ("tea", Some(0)),
            ("hot paint", Some(1)),
            ("hot", None),
            ("he", None),
            ("don't back away", None),
            ("tea headphones", None),
            ("2", None),
            ("", None),
        ] {
            assert_eq!(picked_out(&prompt, typed), meant, "{typed}");
        }
    }

    #[test]
    fn a_choice_without_a_key_goes_by_a_word_that_is_no_other_choice_and_no_command() {
        let prompt = menu(&["Call home", "Call the dean", "Save a kitten", "Call"]);
        let words: Vec<_> = (0..4).map(|at| word_for(&prompt, at)).collect();
        assert_eq!(words, [Some("home".into()), Some("dean".into()), Some("kitten".into()), None]);
    }
}
