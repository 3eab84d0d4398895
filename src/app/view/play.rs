//! The view of a game in play, or just over.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::Numbered;
use super::media::{Heard, Image};
use crate::app::Links;
use crate::model::event;
use crate::model::item::ItemKind;
use crate::model::prompt::{Kind, Prompt};
use crate::model::scene::{Depiction, Drawing, Scene};
use crate::model::stat::Bound;
use crate::model::style::{Color, Line};
use crate::model::wording::Phrase;

/// It has a `prompt`, or it is `over`, or it waits at a dead end for one of its `commands`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Play {
    pub game: String,
    pub player: String,
    /// Changes whenever a game is started or loaded in this one's place.
    pub opening: u32,
    /// What a move must name. It is the same in any process.
    pub turn: String,
    /// The top ten that it ranks in.
    pub variant: String,
    pub variant_title: String,
    pub prompt: Option<Rc<Prompt>>,
    /// The commands that apply now. Each is sent as a line.
    pub commands: Vec<Command>,
    /// While a board is in play, in a hall too, and in the turn in which one ends.
    pub board: Option<Board>,
    pub over: Option<Over>,
    /// Nothing was played: the move was for another turn, or the game to load was open already.
    pub stale: bool,
    /// The game could not be written to disk.
    pub unsaved: bool,
    /// The input was a key that the board has no use for.
    pub unheeded: bool,
    /// For a page, in a hall.
    pub status: Option<Status>,
    /// For a page.
    pub transcript: News,
    /// The colour of the innermost game.
    #[serde(skip)]
    pub color: Option<Color>,
    #[serde(skip)]
    pub is_hall: bool,
    /// With `--dev`, the next input is read as Lua.
    #[serde(skip)]
    pub is_in_console: bool,
    /// With `--dev`, what a person's Lua can be completed from.
    #[serde(skip)]
    pub lua_names: Option<Vec<String>>,
}

impl Play {
    pub fn is_at_board(&self) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| prompt.kind == Kind::Board)
    }

    pub fn is_at_dead_end(&self) -> bool {
        self.commands.contains(&Command::Finish)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Command {
    #[serde(rename = "/undo")]
    Undo,
    #[serde(rename = "/redo")]
    Redo,
    #[serde(rename = "/restart")]
    Restart,
    #[serde(rename = "/hint")]
    Hint,
    #[serde(rename = "/next")]
    Next,
    #[serde(rename = "/save")]
    Save,
    #[serde(rename = "/rules")]
    Rules,
    #[serde(rename = "/quit")]
    Quit,
    /// Accepts the loss at a dead end.
    #[serde(rename = "/finish")]
    Finish,
}

impl Command {
    pub fn line(self) -> String {
        format!("/{self:?}").to_lowercase()
    }
}

/// What a page lacks of the transcript.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct News {
    /// Entries with an id below this are no longer kept.
    pub first: u32,
    pub entries: Vec<Numbered>,
    /// What to loop from now on, if that has changed. No voices is silence.
    pub music: Option<Heard>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct Board {
    pub title: String,
    /// Tells apart the boards that follow one another in one turn of a hall or a story.
    pub number: usize,
    pub seconds: f64,
    pub takes_gestures: bool,
    /// The commands for undoing and for help that it has, whether or not they apply now.
    pub aids: Vec<Command>,
    /// The rest is for a page, which gets either `lines` or `scene`.
    pub lines: Option<Rc<[Line]>>,
    pub scene: Option<Scene>,
    /// The whole position in words.
    pub description: String,
    /// What the last move changed.
    pub change: Option<String>,
    pub moves: u32,
}

impl Board {
    pub fn draw(&mut self, depiction: Depiction, links: &Links) {
        let Depiction { drawing, description, change, moves } = depiction;
        (self.description, self.change, self.moves) = (description, change, moves);
        (self.lines, self.scene) = match drawing {
            Drawing::Lines(lines) => (Some(lines), None),
            Drawing::Scene(scene) => (None, Some(links.in_scene(scene))),
        };
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "camelCase")]
pub struct Over {
    pub won: bool,
    /// The player gave up or left.
    pub quit: bool,
    /// A script has faulted where the game could not go on.
    pub faulted: bool,
    /// Such as "You win", in a hall's own words; or the title of an ending.
    pub verdict: String,
    #[cfg_attr(test, ts(as = "Option<f64>"))]
    pub score: Option<i64>,
    /// The score as a sentence.
    pub scored: Option<String>,
    pub ranked: bool,
    /// The variant that starts this game again.
    pub again: Option<String>,
    /// It was a test, which can't be started again.
    pub is_only_attempt: bool,
    /// The variant after the one that was won, if it is open.
    pub next: Option<NextVariant>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NextVariant {
    pub id: String,
    pub title: String,
}

/// Where the player stands in a hall, in that hall's words.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Status {
    pub stats: Vec<Stat>,
    pub position: u32,
    pub steps: u32,
    pub distance: String,
    /// What stands for the player on the map.
    pub marker: String,
    pub goal: String,
    pub landmarks: Vec<Landmark>,
    /// The labelled landmarks still to come, nearest first: a glyph, and how far off it is.
    pub ahead: Vec<(char, String)>,
    pub items: Vec<Held>,
    /// The hall's own lines.
    pub panel: Vec<String>,
    /// Among scenes, the latest picture.
    pub picture: Option<Image>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Stat {
    pub name: String,
    pub text: String,
    pub danger: bool,
    /// If its `max` is fatal or leads to an entry, how far up it is, from 0 to 1.
    pub share: Option<f64>,
    /// That `max`.
    pub max: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Landmark {
    pub position: u32,
    pub glyph: char,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Held {
    pub name: String,
    pub kind: ItemKind,
    pub description: String,
    pub image: Option<Image>,
}

impl Status {
    pub fn new(status: &event::Status, links: &Links) -> Self {
        let event::Status { stats, position, steps_left, items, landmarks, wording, .. } = status;
        let stats = stats.shown().map(|(stat, value)| {
            let share = (value.0 - stat.min.0) as f64 / (stat.max.0 - stat.min.0).max(1) as f64;
            let is_a_meter = stat.matters_at(Bound::Max);
            Stat {
                name: stat.name.clone(),
                text: stat.show(value),
                danger: stat.is_in_danger(value),
                share: is_a_meter.then_some(share),
                max: is_a_meter.then(|| stat.show(stat.max)),
            }
        });
        let landmarks =
            landmarks.iter().map(|(at, it)| Landmark { position: *at, glyph: it.glyph });
        let items = items.iter().map(|held| Held {
            name: status.name_of(held),
            kind: held.kind,
            description: held.description.clone(),
            image: Image::if_any(&held.image, links),
        });
        Self {
            stats: stats.collect(),
            position: *position,
            steps: position.saturating_add(*steps_left),
            distance: status.distance(),
            marker: wording.get(Phrase::Marker).into(),
            goal: wording.get(Phrase::Goal).into(),
            landmarks: landmarks.collect(),
            ahead: status.ahead().collect(),
            items: items.collect(),
            panel: status.panel.clone(),
            picture: Image::if_any(&status.picture, links),
        }
    }
}
