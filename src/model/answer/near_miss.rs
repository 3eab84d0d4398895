//! Near misses: wrong answers from a player who may well know the right one.

use super::folding::fold;
use super::spelling::{Care, Spelling};
use super::{Answers, Asked, numbers, readings, spell_typed};
use crate::model::language::with_current;

/// How many words may stand around the answer.
const MOST_OTHER_WORDS: usize = 4;
/// The shortest answer in which one wrong letter is taken for a typo. In a shorter one, it more
/// often makes a different word.
const LONG_WORD: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearMiss {
    Accents,
    Article,
    AmongOtherWords,
    Typo,
    NoNumber,
}

impl Answers {
    /// How `typed` comes close, if it is wrong but close. A list of guesses is never a near miss.
    pub fn near_miss(&self, typed: &str, asked: Asked) -> Option<NearMiss> {
        self.in_its_language(|| self.how_near(typed, asked))
    }

    fn how_near(&self, typed: &str, asked: Asked) -> Option<NearMiss> {
        let (folded, is_right) =
            (fold(typed), |care| self.accept_with(care, typed, asked.question));
        let is_a_pass = !typed.contains(char::is_alphanumeric);
        if is_a_pass || self.accept(typed, asked) || self.has_wrong_case(typed) {
            None
        } else if (asked.accents || self.care(asked) == Care::Letters)
            && is_right(Care::Loose)
            && !is_right(Care::Accents)
        {
            Some(NearMiss::Accents)
        } else if self.is_among_words(&folded, asked) {
            let has_article = readings::has_another_article(&folded, &self.texts);
            Some(if has_article { NearMiss::Article } else { NearMiss::AmongOtherWords })
        } else if spell_typed(&folded).iter().any(|it| self.is_typo(it, self.care(asked))) {
            Some(NearMiss::Typo)
        } else {
            let wants_number = numbers::canonical(&fold(self.texts.first()?)).is_some();
            (wants_number && !has_number(typed)).then_some(NearMiss::NoNumber)
        }
    }

    fn is_among_words(&self, typed: &str, asked: Asked) -> bool {
        let said = readings::of_typed(typed).pop().unwrap_or(typed);
        let words = words(said);
        let is_list = said.contains([';', '/', '|'])
            || said.contains(", ")
            || with_current(|it| {
                it.lexicon().joining_words.iter().any(|it| words.contains(&&**it))
            });
        let is_answer = |(before, after): (usize, usize)| {
            let Some(end) = words.len().checked_sub(after).filter(|end| *end > before) else {
                return false;
            };
            let part = words[before..end].join(" ");
            // Beside a number, another number is another guess.
            let others = [&words[..before], &words[end..]].concat().join(" ");
            self.accept_with(self.care(asked), &part, "")
                && !(has_number(&part) && has_number(&others))
        };
        let margins = (0..=MOST_OTHER_WORDS)
            .flat_map(|before| (0..=MOST_OTHER_WORDS - before).map(move |after| (before, after)));
        !is_list && margins.into_iter().any(is_answer)
    }

    fn is_typo(&self, typed: &Spelling, care: Care) -> bool {
        let typed = typed.key(care);
        self.spellings().iter().filter(|wanted| !wanted.has_digits()).any(|wanted| {
            let wanted = wanted.key(care);
            let length = wanted.chars().count();
            length >= LONG_WORD
                && length.abs_diff(typed.chars().count()) <= 1
                && strsim::osa_distance(typed, wanted) == 1
        })
    }
}

/// Splits `text` into words. A number is parted from its currency or unit, as in "$5" and "5kg".
fn words(text: &str) -> Vec<&str> {
    let bare = text.split(' ').map(|word| word.trim_matches(|c| "\"'():?$£€%".contains(c)));
    let parts = bare.flat_map(|word| {
        let number = word.trim_end_matches(char::is_alphabetic);
        let length = numbers::canonical(number).map_or(0, |_| number.len());
        [&word[..length], &word[length..]]
    });
    parts.filter(|word| !word.is_empty()).collect()
}

fn has_number(text: &str) -> bool {
    let spelling = Spelling::new(&fold(text));
    spelling.has_digits() || spelling.in_digits().is_some()
}
