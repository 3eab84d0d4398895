//! Deciding whether a typed answer is a wanted one. Puzzles and menus share this one matcher.

mod folding;
mod near_miss;
mod numbers;
mod readings;
mod spelling;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

pub use folding::fold;
pub use near_miss::NearMiss;
pub use numbers::leading_number;
use spelling::Spelling;

/// What a puzzle takes as right.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    texts: Vec<String>,
    /// Whether accents, hyphens and stops count, and a number in words must be typed in words.
    exact: bool,
    /// Every reading of every text. They are worked out only when the puzzle is first answered.
    spellings: OnceCell<Vec<Spelling>>,
}

impl Answers {
    pub fn new(texts: Vec<String>, exact: bool) -> Self {
        Self { texts, exact, spellings: OnceCell::new() }
    }

    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub fn accept(&self, typed: &str) -> bool {
        self.texts.iter().any(|text| text == typed)
            || any_agree(&spell_typed(typed), self.spellings(), self.exact)
    }

    fn spellings(&self) -> &[Spelling] {
        self.spellings
            .get_or_init(|| self.texts.iter().flat_map(|text| spell_wanted(text)).collect())
    }
}

impl PartialEq for Answers {
    fn eq(&self, other: &Self) -> bool {
        (&self.texts, self.exact) == (&other.texts, other.exact)
    }
}

impl Eq for Answers {}

/// The index of the label that `typed` means. The closest match wins, so a menu can offer both
/// "Bogota" and "Bogotá".
pub fn pick<'a>(typed: &str, labels: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    labels.clone().position(|label| label == typed).or_else(|| {
        let (typed, labels): (_, Vec<_>) = (spell_typed(typed), labels.map(spell_wanted).collect());
        let whole = |label: &Vec<Spelling>| any_agree(&typed[..1], &label[..1], true);
        let any = |exact| labels.iter().position(|label| any_agree(&typed, label, exact));
        labels.iter().position(whole).or_else(|| any(true)).or_else(|| any(false))
    })
}

fn spell_typed(typed: &str) -> Vec<Spelling> {
    readings::of_typed(&fold(typed)).into_iter().map(Spelling::new).collect()
}

fn spell_wanted(wanted: &str) -> Vec<Spelling> {
    let wanted = fold(wanted);
    let shorter = match wanted.as_str() {
        "yes" | "no" => Some(wanted[..1].to_owned()),
        _ => numbers::without_tails(&wanted),
    };
    let texts = [Some(&wanted), shorter.as_ref()].into_iter().flatten();
    texts.flat_map(|text| readings::of_wanted(text)).map(Spelling::new).collect()
}

fn any_agree(typed: &[Spelling], wanted: &[Spelling], exact: bool) -> bool {
    typed.iter().any(|typed| wanted.iter().any(|wanted| typed.agrees(wanted, exact)))
}
