//! The name of a language, such as `es` or `pt-BR`.

use std::fmt;
use std::str::FromStr;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::model::answer::{fold, without_accents};
use crate::model::text::excerpt;

/// The languages that ship may also be named in words.
const NAMES: [(&str, &str); 5] = [
    ("en", "english"),
    ("es", "spanish espanol castellano"),
    ("fr", "french francais"),
    ("de", "german deutsch"),
    ("pt", "portuguese portugues"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag(pub(super) LanguageIdentifier);

impl Default for Tag {
    fn default() -> Self {
        Self("en".parse().expect("it is a tag"))
    }
}

impl FromStr for Tag {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let plain = without_accents(&fold(written));
        let named = NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == plain));
        let tag = named.map_or(&*plain, |(code, _)| code).parse().map(Self);
        tag.ok().filter(|tag| tag.code().len() <= 3 && tag.code() != "und").ok_or_else(|| {
            format!(
                "\"{}\" is not a language's code, such as es, pl or pt-BR",
                excerpt(written, 40)
            )
        })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Tag {
    /// The `pt` of `pt-BR`.
    pub fn code(&self) -> &str {
        self.0.language.as_str()
    }

    /// As HTML's `dir` has it.
    pub fn direction(&self) -> &'static str {
        if self.0.character_direction() == CharacterDirection::RTL { "rtl" } else { "ltr" }
    }

    /// Which of [`CATEGORIES`](super::CATEGORIES) `count` falls in.
    pub fn category(&self, count: f64) -> &'static str {
        // Only Portugal's rules make a plural of 0, as speakers everywhere do.
        let region = "PT".parse().ok().filter(|_| self.code() == "pt");
        let plain = LanguageIdentifier::from_parts(self.0.language, None, region, &[]);
        let rules = PluralRules::create(plain, PluralRuleType::CARDINAL);
        match rules.and_then(|rules| rules.select(count.abs())) {
            Ok(PluralCategory::ZERO) => "zero",
            Ok(PluralCategory::ONE) => "one",
            Ok(PluralCategory::TWO) => "two",
            Ok(PluralCategory::FEW) => "few",
            Ok(PluralCategory::MANY) => "many",
            Err(_) if count.abs() == 1.0 => "one",
            Ok(PluralCategory::OTHER) | Err(_) => "other",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_named_by_its_code_or_in_words() {
        for (written, tag) in [("ES", "es"), ("pt_br", "pt-BR"), (" Español", "es"), ("he", "he")]
        {
            assert_eq!(written.parse::<Tag>().unwrap().to_string(), tag);
        }
        for written in ["polish", "", "../en", "e"] {
            assert!(written.parse::<Tag>().is_err(), "{written}");
        }
    }

    #[test]
    fn each_language_has_its_own_plurals_and_direction() {
        let categories =
            |tag: &str| [0.0, 1.0, 3.0, 5.0].map(|n| tag.parse::<Tag>().unwrap().category(n));
        assert_eq!(categories("en-GB"), ["other", "one", "other", "other"]);
        assert_eq!(categories("fr"), ["one", "one", "other", "other"]);
        assert_eq!(categories("pl"), ["many", "one", "few", "many"]);
        assert_eq!([categories("qqq"), categories("pt-BR")], [categories("en"); 2]);
        assert_eq!(["ar", "ja"].map(|it| it.parse::<Tag>().unwrap().direction()), ["rtl", "ltr"]);
    }
}
