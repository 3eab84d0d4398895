//! The views of a game's lobby, and of the screens that it leads to.

use std::time::UNIX_EPOCH;

use serde::Serialize;

use super::media::{Heard, Image};
use crate::model::digest::Digest;
use crate::model::language::Language;
use crate::model::scene::Scene;
use crate::model::score::Score;
use crate::model::sound::Sound;
use crate::model::style::{Color, Line};
use crate::model::theme::Theme;
use crate::store::saves::Listed;

/// A game, as a list of games shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub name: String,
    pub title: String,
    /// A page gets its key among [`Words`](super::Words).
    #[cfg_attr(test, ts(type = "string"))]
    pub language: Language,
    pub form: Form,
    /// What sort of game it is, if it says.
    pub genre: Option<String>,
    pub intro: Option<String>,
    pub banner: Option<String>,
    /// The URL of its picture.
    pub cover: Option<String>,
    pub color: Option<Color>,
    pub theme: Option<Theme>,
    pub farewell: String,
    /// What it calls its variants, if it says.
    pub variants_title: Option<String>,
    /// What a hall calls giving up, if it says.
    pub quit: Option<String>,
    /// The id of the variant that is on offer, if no other is.
    pub only_variant: Option<String>,
    pub has_top_ten: bool,
    pub has_endings: bool,
    #[serde(skip)]
    pub music: Option<Sound>,
    #[serde(skip)]
    pub is_classic: bool,
    #[serde(skip)]
    pub takes_gestures: bool,
    /// A new game draws its variant at random.
    #[serde(skip)]
    pub draws_its_variant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Form {
    Hall,
    /// A hall of scenes.
    Scenes,
    /// A hall of scenes whose answers are stored.
    Quiz,
    Board,
    Story,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Lobby {
    pub card: Card,
    pub rules: String,
    pub music: Option<Heard>,
    /// For a page, the names that have a save or a profile in its browser.
    pub players: Vec<String>,
    pub commands: Vec<LobbyCommand>,
    /// A picture of the variant that a new game plays.
    #[serde(skip)]
    pub preview: Vec<Line>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "lowercase")]
pub enum LobbyCommand {
    /// Starts the variant that the game suggests.
    Next {
        id: String,
        title: String,
    },
    New,
    Scores,
    /// Another game, which its pack invites the player to.
    Invited {
        game: String,
        line: String,
    },
    Continue {
        save: SavedGame,
    },
    Arcade,
    Variants,
    Page {
        id: String,
        title: String,
    },
    Achievements {
        earned: usize,
        total: usize,
    },
    Endings {
        found: usize,
        total: usize,
    },
    Saves {
        count: usize,
    },
    Rules,
    Tutorial,
    Settings,
    Reload,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Variants {
    pub variants: Vec<Variant>,
    /// Whether the player may describe one of their own.
    pub takes_custom: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Variant {
    pub id: String,
    pub title: String,
    /// Why it can't be started yet.
    pub locked: Option<String>,
    #[cfg_attr(test, ts(as = "Option<f64>"))]
    pub best: Option<i64>,
    pub preview: Vec<Line>,
    /// A browser may get this in place of `preview`.
    pub scene: Option<Scene>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Scores {
    pub tables: Vec<TopTen>,
    /// The table that was asked for, which may have no scores yet.
    pub chosen: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct TopTen {
    pub table: String,
    pub title: String,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub name: String,
    #[cfg_attr(test, ts(as = "f64"))]
    pub score: i64,
    pub date: String,
    pub went_back: bool,
    #[serde(skip)]
    pub seed: u64,
    #[serde(skip)]
    pub seed_chosen: bool,
    /// How its packs differ from the bundled ones.
    #[serde(skip)]
    pub packs: Vec<String>,
}

impl Place {
    pub fn new(score: Score, packs: Vec<String>) -> Self {
        let Score { name, score, date, seed, seed_chosen, went_back, .. } = score;
        Self { name, score, date, went_back, seed, seed_chosen, packs }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Achievements {
    /// All but the hidden ones that are still to be earned.
    pub shown: Vec<Medal>,
    pub earned: usize,
    pub total: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Medal {
    pub title: String,
    pub description: String,
    pub earned: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Endings {
    /// Their titles.
    pub found: Vec<String>,
    pub total: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Lesson {
    pub text: String,
    pub picture: Vec<Line>,
    /// A browser shows either of these in place of `picture`.
    pub image: Option<Image>,
    pub scene: Option<Scene>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    pub name: String,
    /// It is an autosave, so loading it continues it.
    pub unfinished: bool,
    #[cfg_attr(test, ts(as = "String"))]
    pub run: Digest,
    pub player: String,
    pub game: String,
    pub variant: String,
    pub variant_title: String,
    pub progress: String,
    /// When it was written, in seconds since 1970.
    #[cfg_attr(test, ts(as = "f64"))]
    pub time: u64,
    /// Why it can't be opened.
    #[serde(skip)]
    pub damage: Option<String>,
}

impl From<Listed> for SavedGame {
    fn from(Listed { name, modified, autosave, about }: Listed) -> Self {
        let (damage, about) = (about.as_ref().err().cloned(), about.unwrap_or_default());
        Self {
            name,
            unfinished: autosave,
            run: about.run,
            player: about.player,
            game: about.game,
            variant_title: about.variant.clone(),
            variant: about.variant,
            progress: about.progress,
            time: modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
            damage,
        }
    }
}
