//! What the app replies: what has happened, and where the player now is.
//!
//! A page gets all of it as JSON but the parts marked `skip`, which are for a terminal.
//! `web/page/types.d.ts` is generated from these types.

mod entry;
mod lobby;
mod media;
mod play;
mod words;

use serde::Serialize;
use serde_json::Value;

pub use self::entry::*;
pub use self::lobby::*;
pub use self::media::*;
pub use self::play::*;
pub use self::words::*;
use super::request::Ask;
use super::settings::Settings;
use crate::model::event::Event;
use crate::model::style::Line;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Reply {
    /// A page is never sent these, since a fault quotes its script. It has the transcript instead.
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(flatten)]
    pub view: View,
    pub dialog: Option<Dialog>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "view", rename_all = "lowercase")]
pub enum View {
    /// Nothing has been done.
    Refused {
        why: String,
    },
    Name {
        name: String,
    },
    Games {
        games: Vec<Card>,
        /// Only a visitor gets these.
        #[cfg_attr(test, ts(optional))]
        words: Option<Words>,
    },
    Game(Card),
    Lobby(Lobby),
    Variants(Variants),
    Scores(Scores),
    Achievements(Achievements),
    Endings(Endings),
    Page {
        title: String,
        lines: Vec<Line>,
    },
    Tutorial {
        lessons: Vec<Lesson>,
    },
    Saves {
        saves: Vec<SavedGame>,
    },
    #[serde(skip)]
    Settings(Settings),
    Play(Box<Play>),
    /// No game is in play.
    Away,
}

/// Something to put to the player, over the view. The app does not wait for the answer, which
/// comes as a whole request or not at all.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Dialog {
    /// If the player says yes, `then` is to be sent, marked `sure`.
    Question {
        text: String,
        then: Ask,
    },
    SaveName,
    Saves {
        saves: Vec<SavedGame>,
    },
    Settings,
}

impl From<View> for Reply {
    fn from(view: View) -> Self {
        Self { events: Vec::new(), view, dialog: None }
    }
}

impl Reply {
    /// The reply as a page gets it.
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).unwrap_or_default();
        drop_null_fields(&mut json);
        json
    }
}

fn drop_null_fields(json: &mut Value) {
    match json {
        Value::Object(fields) => fields.retain(|_, field| {
            drop_null_fields(field);
            !field.is_null()
        }),
        Value::Array(items) => items.iter_mut().for_each(drop_null_fields),
        _ => {}
    }
}
