//! The words that a page says for itself.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Card;
use crate::model::language::Language;
use crate::model::words;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    /// The key of the language outside any game: that of the games, if they agree.
    pub usual: String,
    pub languages: BTreeMap<String, Messages>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Messages {
    /// These two are for HTML.
    pub lang: String,
    pub dir: &'static str,
    /// Each by its id, with `{$name}` for an argument.
    pub messages: BTreeMap<&'static str, String>,
}

impl Words {
    pub fn for_games(games: &[Card]) -> Self {
        let spoken = || games.iter().map(|game| &game.language);
        let (usual, mut languages) = (Language::shared_by(spoken()), BTreeMap::new());
        for language in spoken().chain([&usual]) {
            languages.entry(language.key().into()).or_insert_with(|| Messages {
                lang: language.tag().to_string(),
                dir: language.tag().direction(),
                messages: words::ids().map(|id| (id, language.message(id, &[]))).collect(),
            });
        }
        Self { usual: usual.key().into(), languages }
    }
}
