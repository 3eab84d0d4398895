//! The name of a language, such as `es` or `pt-BR`.

use std::fmt;
use std::str::FromStr;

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
    fn each_language_has_its_own_direction() {
        assert_eq!(["ar", "ja"].map(|it| it.parse::<Tag>().unwrap().direction()), ["rtl", "ltr"]);
    }
}
