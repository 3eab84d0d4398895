//! All that the host and the page say to a player, in the current language. `lang/en.ftl` lists it.
//!
//! This module is in `model` because the engine says things too.

use super::answer::{fold, without_accents};
use super::language::{Arguments, ENGLISH, entries, in_english, with_current};

/// The variants that the host itself names.
const VARIANTS: [&str; 5] = ["normal", "all", "ten", "practice", "test"];

/// A message of the catalogue, as in `say!("save-done", name = name)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::model::words::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;

/// The message `id`. An argument that is not given stays in it, as `{$name}`.
pub fn message(id: &str, arguments: &Arguments) -> String {
    with_current(|language| language.message(id, arguments))
}

/// The id of every message.
pub fn ids() -> impl Iterator<Item = &'static str> {
    entries(ENGLISH).map(|entry| entry.id).filter(|id| !id.is_empty())
}

/// Words that enter a digest. The digest takes them in English, so no translation breaks a replay.
#[derive(Clone, Debug, Default)]
pub struct Said {
    pub shown: String,
    /// What the digest takes, if that is not `shown`.
    pub recorded: Option<Box<str>>,
}

impl Said {
    pub fn by_host(compose: impl Fn() -> String) -> Self {
        Self { shown: compose(), recorded: in_english(compose).map(String::into_boxed_str) }
    }
}

impl<T: Into<String>> From<T> for Said {
    fn from(text: T) -> Self {
        Self { shown: text.into(), recorded: None }
    }
}

/// What to tell a player to type for the host's `english` word.
pub fn to_type(english: &str) -> String {
    with_current(|language| {
        language.lexicon().words.get(english).map_or(english, |all| &all[0]).into()
    })
}

/// The word of `known` that `typed` is, in English or in the current language.
pub fn which<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let in_english = known.iter().find(|word| word.eq_ignore_ascii_case(typed));
    let translated = || {
        with_current(|language| {
            let lexicon = language.is_translation().then(|| language.lexicon())?;
            let meanings = lexicon.meanings.get(&without_accents(&fold(typed)))?;
            known.iter().find(|word| meanings.contains(word))
        })
    };
    in_english.or_else(translated).copied()
}

pub fn means(typed: &str, english: &str) -> bool {
    which(typed, &[english]).is_some()
}

/// A variant's id, as a player reads and types it.
pub fn variant(id: &str) -> String {
    if VARIANTS.contains(&id) { to_type(id) } else { id.into() }
}

/// The id that a player may mean by `typed`, if that is one of the host's own.
pub fn variant_meant(typed: &str) -> Option<&'static str> {
    which(typed, &VARIANTS)
}

fn joined<S: AsRef<str>>(id: &str, things: impl IntoIterator<Item = S>) -> String {
    let mut things: Vec<String> = things.into_iter().map(|it| it.as_ref().into()).collect();
    let last = things.pop().unwrap_or_default();
    let rest = match &things[..] {
        [] => return last,
        [only] => only.clone(),
        more => more.join(&say!("list-comma", rest = "", last = "")),
    };
    message(id, &[("rest", &rest), ("last", &last)])
}

/// "a, b and c".
pub fn all_of<S: AsRef<str>>(things: impl IntoIterator<Item = S>) -> String {
    joined("list-all", things)
}

/// "a, b or c".
pub fn one_of<S: AsRef<str>>(things: impl IntoIterator<Item = S>) -> String {
    joined("list-one", things)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_count_is_read_as_a_number() {
        assert_eq!(say!("progress-moves", count = 1), "1 move");
        assert_eq!(say!("save-done", name = "007 {$name}"), "Saved as \"007 {$name}\".");
    }
}
