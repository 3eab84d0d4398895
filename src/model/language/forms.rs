//! A pack's word or phrase, in each form that a count may call for.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{Tag, with_current};

/// Unicode's names for those forms. A language uses only some of them, and always the last.
pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A language's rules for choosing among them, if Unicode has any.
pub(super) struct Plurals(Option<PluralRules>);

impl Plurals {
    pub(super) fn of(tag: &Tag) -> Self {
        // Only Portugal's rules make a plural of 0, as speakers everywhere do.
        let region = "PT".parse().ok().filter(|_| tag.code() == "pt");
        let plain = LanguageIdentifier::from_parts(tag.0.language, None, region, &[]);
        Self(PluralRules::create(plain, PluralRuleType::CARDINAL).ok())
    }

    pub(super) fn category(&self, count: f64) -> &'static str {
        match self.0.as_ref().and_then(|rules| rules.select(count.abs()).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            None if count.abs() == 1.0 => "one",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms {
    pub other: String,
    /// The forms for the other [`CATEGORIES`], each with its category.
    pub special: Vec<(&'static str, String)>,
}

impl From<String> for Forms {
    fn from(other: String) -> Self {
        Self { other, special: Vec::new() }
    }
}

impl Forms {
    pub fn named(&self, category: &str) -> &str {
        self.special.iter().find(|(own, _)| *own == category).map_or(&self.other, |(_, it)| it)
    }

    /// The form for `count`, in the current language.
    pub fn of(&self, count: f64) -> &str {
        self.named(with_current(|language| language.category(count)))
    }

    /// Whether there is more than one form.
    pub fn varies(&self) -> bool {
        !self.special.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.special.iter().map(|(_, form)| form).chain([&self.other])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_plurals() {
        let categories = |tag: &str| {
            let plurals = Plurals::of(&tag.parse().unwrap());
            [0.0, 1.0, 3.0, 5.0].map(|count| plurals.category(count))
        };
        assert_eq!(categories("en-GB"), ["other", "one", "other", "other"]);
        assert_eq!(categories("fr"), ["one", "one", "other", "other"]);
        assert_eq!(categories("pl"), ["many", "one", "few", "many"]);
        assert_eq!([categories("qqq"), categories("pt-BR")], [categories("en"); 2]);
    }
}
