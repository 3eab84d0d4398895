//! Deciding whether a typed answer is a wanted one. Puzzles and menus share this one matcher.

mod dates;
mod folding;
mod named_words;
mod near_miss;
mod notation;
mod numbers;
mod readings;
mod shortened;
mod spelling;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::language::{Language, with_current};
pub use folding::{fold, with_western_digits};
use named_words::NamedWords;
pub use near_miss::NearMiss;
pub use numbers::leading_number;
use spelling::{Care, Spelling};
pub use spelling::{is_accented, without_accents};

/// What a puzzle takes as right.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    texts: Vec<String>,
    rules: Rules,
    /// The language of the answers, if not the game's.
    pub language: Option<Language>,
    /// Every reading of every text, in the language of the game that it was last answered in.
    spellings: RefCell<Option<(Language, Rc<[Spelling]>)>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Whether accents, hyphens and stops count, and a number in words must be typed in words.
    /// `None` if the puzzle does not say.
    pub exact: Option<bool>,
    pub capitals: bool,
    /// Whether numbers have a decimal comma. `None` leaves that to the language.
    pub decimal_comma: Option<bool>,
}

/// What the player has been asked, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asked<'a> {
    pub question: &'a str,
    /// Set in a quiz. Accents then count, unless the puzzle says that it is not `exact`, and a
    /// number must be written in the way that the question asks.
    pub accents: bool,
}

impl Answers {
    pub fn new(texts: Vec<String>, rules: Rules) -> Self {
        Self { texts, rules, language: None, spellings: RefCell::default() }
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn accept(&self, typed: &str, asked: Asked) -> bool {
        self.in_its_language(|| {
            self.accept_with(self.care(asked), typed, asked.question)
                && !(asked.accents && notation::is_not_as_asked(typed, &self.texts, asked.question))
        })
    }

    /// Whether `written`, an author's answer, or any shorter form of it, would be accepted.
    pub fn overlaps(&self, written: &str, asked: Asked) -> bool {
        shortened::forms(written).iter().any(|form| self.accept(form, asked))
    }

    fn in_its_language<R>(&self, judge: impl FnOnce() -> R) -> R {
        match &self.language {
            Some(own) => own.during(judge),
            None => judge(),
        }
    }

    fn care(&self, asked: Asked) -> Care {
        match self.rules.exact {
            Some(true) => Care::Exact,
            Some(false) => Care::Loose,
            None if asked.accents => Care::Accents,
            None => Care::Letters,
        }
    }

    /// Case is folded away before texts are compared, so where it counts it is looked at first.
    fn has_wrong_case(&self, typed: &str) -> bool {
        let letters = |text: &str| String::from_iter(text.nfkc().filter(|c| c.is_alphabetic()));
        self.rules.capitals
            && self.texts.iter().all(|text| !letters(typed).contains(&letters(text)))
            || self.texts.iter().any(|text| folding::confuses_milli_and_mega(typed, text))
    }

    /// `text` as it is, and with a decimal point in place of the puzzle's comma. "3.142" may be meant
    /// either way, but "1,250" and "1.000" have only the puzzle's own meaning.
    fn with_points<'a>(&self, text: &'a str) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let of_language = || with_current(|it| it.lexicon().decimal_mark == ',');
        let has_comma = self.rules.decimal_comma.unwrap_or_else(of_language);
        let respelt = has_comma.then(|| numbers::with_point(text));
        let is_misread = has_comma && numbers::is_misread_with_a_point(text);
        (!is_misread).then_some(text.into()).into_iter().chain(respelt.map(Cow::Owned))
    }

    /// Tries `typed` as text, then as a date, then as a quantity with a unit, and last without the
    /// words that it or the answer repeats from `question`.
    fn accept_with(&self, care: Care, typed: &str, question: &str) -> bool {
        if self.texts.iter().any(|text| text == typed) {
            return true;
        } else if self.has_wrong_case(typed) {
            return false;
        } else if with_western_digits(typed).is_some_and(|it| self.accept_with(care, &it, question))
        {
            return true;
        }
        let agrees = |folded: &str, wanted: &[Spelling]| {
            self.with_points(folded).any(|form| any_agree(&spell_typed(&form), wanted, care))
        };
        let (typed, spellings) = (fold(typed), self.spellings());
        if readings::has_another_article(&typed, &self.texts) {
            return false;
        } else if agrees(&typed, &spellings) {
            return true;
        }
        let is_date = |reply: &&str| self.texts.iter().any(|it| dates::is_same(reply, &fold(it)));
        let could_be_a_date = care != Care::Exact && named_words::could_surround(&typed);
        if could_be_a_date && readings::of_typed(&typed).iter().any(is_date) {
            return true;
        }
        let is_quantity = |reply: &str| {
            let mut wanted = self.texts.iter().flat_map(|it| self.with_points(it));
            wanted.any(|wanted| notation::is_same_quantity(reply, &fold(&wanted)))
        };
        let has_a_unit = care != Care::Exact && named_words::could_have_a_unit(&typed);
        if has_a_unit && self.with_points(&typed).any(|reply| is_quantity(&reply)) {
            return true;
        }
        // A number's unit may be missing on either side, if the question has named it.
        let has_unit = |text: &&String| care != Care::Exact && named_words::could_have_a_unit(text);
        let with_units: Vec<_> = self.texts.iter().filter(has_unit).map(|it| fold(it)).collect();
        let has_a_noun = |text: &&String| care != Care::Exact && text.contains(' ');
        let with_nouns: Vec<_> = self.texts.iter().filter(has_a_noun).map(|it| fold(it)).collect();
        if with_units.is_empty() && with_nouns.is_empty() && !named_words::could_surround(&typed) {
            return false;
        }
        let (named, is_an_equation) = (NamedWords::of(question), typed.contains('='));
        let bare = with_units.iter().flat_map(|text| {
            let value = named.value(text).filter(|_| !is_an_equation);
            named.without_unit(value.unwrap_or(text))
        });
        let bare = bare.chain(with_nouns.iter().flat_map(|text| named.without_kind(text)));
        let bare: Vec<_> =
            bare.flat_map(|it| self.with_points(it)).flat_map(|it| spell_wanted(&it)).collect();
        let mut replies = std::iter::once(&*typed).chain(named.inside(&typed));
        replies.any(|reply| agrees(reply, &spellings) || agrees(reply, &bare))
    }

    fn spellings(&self) -> Rc<[Spelling]> {
        let mut kept = self.spellings.borrow_mut();
        kept.take_if(|(language, _)| with_current(|current| current != language));
        let spell = || {
            let forms = match self.rules.exact {
                Some(true) => self.texts.clone(),
                _ => self.texts.iter().flat_map(|it| shortened::forms(it)).collect(),
            };
            let forms = forms.iter().flat_map(|it| self.with_points(it));
            (with_current(Language::clone), forms.flat_map(|it| spell_wanted(&it)).collect())
        };
        kept.get_or_insert_with(spell).1.clone()
    }
}

impl PartialEq for Answers {
    fn eq(&self, other: &Self) -> bool {
        (&self.texts, self.rules, &self.language) == (&other.texts, other.rules, &other.language)
    }
}

impl Eq for Answers {}

/// The index of the label that `typed` means. The closest match wins, so a menu can offer both
/// "Bogota" and "Bogotá".
pub fn pick<'a>(typed: &str, labels: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    labels.clone().position(|label| label == typed).or_else(|| {
        let (typed, labels): (_, Vec<_>) =
            (spell_typed(&fold(typed)), labels.map(spell_wanted).collect());
        let whole = |label: &Vec<Spelling>| any_agree(&typed[..1], &label[..1], Care::Exact);
        let any = |care| labels.iter().position(|label| any_agree(&typed, label, care));
        labels.iter().position(whole).or_else(|| any(Care::Exact)).or_else(|| any(Care::Loose))
    })
}

fn spell_typed(folded: &str) -> Vec<Spelling> {
    readings::of_typed(folded).into_iter().map(Spelling::new).collect()
}

fn spell_wanted(written: &str) -> Vec<Spelling> {
    let wanted = fold(written);
    let shorter = letter_for(&wanted).or_else(|| numbers::without_tails(&wanted));
    let texts = [Some(&wanted), shorter.as_ref()].into_iter().flatten();
    let has_article = !readings::begins_with_the_letter_a(written);
    texts.flat_map(|text| readings::of_wanted(text, has_article)).map(Spelling::new).collect()
}

/// The "y" of "yes", or the "n" of "no".
fn letter_for(wanted: &str) -> Option<String> {
    with_current(|language| {
        let mut both = ["yes", "no"].into_iter().filter_map(|it| language.lexicon().words.get(it));
        Some(both.find(|all| all[1..].iter().any(|word| word == wanted))?[0].clone())
    })
}

fn any_agree(typed: &[Spelling], wanted: &[Spelling], care: Care) -> bool {
    typed.iter().any(|typed| wanted.iter().any(|wanted| typed.agrees(wanted, care)))
}
