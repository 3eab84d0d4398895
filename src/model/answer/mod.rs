//! Deciding whether a typed answer is a wanted one. Puzzles and menus share this one matcher.

mod folding;
mod named_words;
mod near_miss;
mod numbers;
mod readings;
mod shortened;
mod spelling;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::OnceCell;

use unicode_normalization::UnicodeNormalization;

pub use folding::fold;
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
    /// Every reading of every text. They are worked out only when the puzzle is first answered.
    spellings: OnceCell<Vec<Spelling>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Whether accents, hyphens and stops count, and a number in words must be typed in words, if
    /// the puzzle says.
    pub exact: Option<bool>,
    pub capitals: bool,
    pub decimal_comma: bool,
}

/// What the player has been asked, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asked<'a> {
    pub question: &'a str,
    /// Accents count, unless the puzzle says that it is not `exact`.
    pub accents: bool,
}

impl Answers {
    pub fn new(texts: Vec<String>, rules: Rules) -> Self {
        Self { texts, rules, spellings: OnceCell::new() }
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn accept(&self, typed: &str, asked: Asked) -> bool {
        self.accept_with(self.care(asked), typed, asked.question)
    }

    fn care(&self, asked: Asked) -> Care {
        match self.rules.exact {
            Some(true) => Care::Exact,
            None if asked.accents => Care::Accents,
            _ => Care::Loose,
        }
    }

    /// Case is folded away before texts are compared, so where it counts it is looked at first.
    fn has_wrong_case(&self, typed: &str) -> bool {
        let letters = |text: &str| String::from_iter(text.nfkc().filter(|c| c.is_alphabetic()));
        self.rules.capitals
            && self.texts.iter().all(|text| !letters(typed).contains(&letters(text)))
            || self.texts.iter().any(|text| folding::confuses_milli_and_mega(typed, text))
    }

    /// `text` as it is, and with a decimal point in place of the puzzle's comma. "1.250" may be meant
    /// either way, but "1,250" has only the puzzle's own meaning.
    fn with_points<'a>(&self, text: &'a str) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let respelt = self.rules.decimal_comma.then(|| numbers::with_point(text));
        let is_misread =
            respelt.is_some() && text.contains(',') && numbers::canonical(text).is_some();
        (!is_misread).then_some(text.into()).into_iter().chain(respelt.map(Cow::Owned))
    }

    fn accept_with(&self, care: Care, typed: &str, question: &str) -> bool {
        if self.texts.iter().any(|text| text == typed) {
            return true;
        } else if self.has_wrong_case(typed) {
            return false;
        }
        let agrees = |folded: &str, wanted: &[Spelling]| {
            self.with_points(folded).any(|form| any_agree(&spell_typed(&form), wanted, care))
        };
        let typed = fold(typed);
        if agrees(&typed, self.spellings()) {
            return true;
        }
        // A number's unit may be missing on either side, if the question has named it.
        let has_unit = |text: &&String| care != Care::Exact && named_words::could_have_a_unit(text);
        let with_units: Vec<_> = self.texts.iter().filter(has_unit).map(|it| fold(it)).collect();
        if with_units.is_empty() && !named_words::could_surround(&typed) {
            return false;
        }
        let named = NamedWords::of(question);
        let bare = with_units.iter().flat_map(|text| named.without_unit(text));
        let bare: Vec<_> =
            bare.flat_map(|it| self.with_points(it)).flat_map(|it| spell_wanted(&it)).collect();
        let mut replies = std::iter::once(&*typed).chain(named.inside(&typed));
        replies.any(|reply| agrees(reply, self.spellings()) || agrees(reply, &bare))
    }

    fn spellings(&self) -> &[Spelling] {
        self.spellings.get_or_init(|| {
            let forms = match self.rules.exact {
                Some(true) => self.texts.clone(),
                _ => self.texts.iter().flat_map(|it| shortened::forms(it)).collect(),
            };
            forms
                .iter()
                .flat_map(|it| self.with_points(it))
                .flat_map(|it| spell_wanted(&it))
                .collect()
        })
    }
}

impl PartialEq for Answers {
    fn eq(&self, other: &Self) -> bool {
        (&self.texts, self.rules) == (&other.texts, other.rules)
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
    let shorter = match wanted.as_str() {
        "yes" | "no" => Some(wanted[..1].to_owned()),
        _ => numbers::without_tails(&wanted),
    };
    let texts = [Some(&wanted), shorter.as_ref()].into_iter().flatten();
    let has_article = !readings::begins_with_the_letter_a(written);
    texts.flat_map(|text| readings::of_wanted(text, has_article)).map(Spelling::new).collect()
}

fn any_agree(typed: &[Spelling], wanted: &[Spelling], care: Care) -> bool {
    typed.iter().any(|typed| wanted.iter().any(|wanted| typed.agrees(wanted, care)))
}
