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

use std::cell::OnceCell;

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

    fn accept_with(&self, care: Care, typed: &str, question: &str) -> bool {
        if self.texts.iter().any(|text| text == typed) {
            return true;
        } else if self.texts.iter().any(|text| folding::confuses_milli_and_mega(typed, text)) {
            return false;
        }
        let agrees = |folded: &str| {
            let with_point = self.rules.decimal_comma.then(|| numbers::with_point(folded));
            // "1.250" may be meant either way, but "1,250" has only the puzzle's own meaning.
            let as_typed = (with_point.is_none() || !folded.contains(',')).then_some(folded);
            let mut forms = as_typed.into_iter().chain(with_point.as_deref());
            forms.any(|form| any_agree(&spell_typed(form), self.spellings(), care))
        };
        let typed = fold(typed);
        agrees(&typed)
            || named_words::could_surround(&typed)
                && NamedWords::of(question).inside(&typed).into_iter().any(agrees)
    }

    fn spellings(&self) -> &[Spelling] {
        self.spellings.get_or_init(|| {
            let mut texts: Vec<_> = self.texts.iter().flat_map(|it| shortened::forms(it)).collect();
            if self.rules.decimal_comma {
                let as_written = texts.clone().into_iter().filter(|text| !text.contains(','));
                let with_points = texts.iter().map(|text| numbers::with_point(text));
                texts = with_points.chain(as_written).collect();
            }
            texts.iter().flat_map(|text| spell_wanted(text)).collect()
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
