//! A board, or any other picture made of shapes, as a browser draws it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::id::PackId;
use super::style::{Color, Line};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub fill: Option<Color>,
    /// Drawn in order.
    pub shapes: Vec<Shape>,
    /// Each a name and a figure, shown beside the moves and the time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<(String, String)>>"))]
    pub counts: Vec<(String, String)>,
    /// Shown while the game has nothing else to say.
    pub tip: Option<String>,
    /// What a right click does. It names a switch that makes every click a right one.
    pub right_click: Option<String>,
    /// The second click of a double click is dropped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub single_clicks: bool,
    /// The pack whose images the shapes show.
    #[serde(skip, default = "PackId::host")]
    pub pack: PackId,
}

impl Scene {
    /// What a script may give beside the list of shapes.
    pub const FIELDS: [&str; 7] =
        ["width", "height", "fill", "counts", "tip", "right_click", "single_clicks"];

    /// Its size as a page is sent it.
    pub fn bytes(&self) -> usize {
        serde_json::to_vec(self).map_or(0, |json| json.len())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Shape {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// A shape slides into place from where the shape with the same key was in the last scene.
    pub key: Option<String>,
    pub fill: Option<Color>,
    pub radius: Option<f64>,
    pub image: Option<String>,
    pub text: Option<String>,
    /// The colour of `text`. `size` is also the text's.
    pub color: Option<Color>,
    pub size: Option<f64>,
    pub target: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub drag: bool,
    /// The lines along which it can be dragged. Each has two ends, as distances from where it is.
    pub track: Option<Vec<[f64; 4]>>,
    pub pin: Option<Edge>,
    pub label: Option<String>,
}

/// The edge of the window at which a shape stays while the scene scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    Top,
    Left,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    Scene(Scene),
    /// The view of a board that has no scene.
    Lines(Rc<[Line]>),
}

/// A board's position, both drawn and put into words.
#[derive(Clone, Debug, PartialEq)]
pub struct Depiction {
    pub drawing: Drawing,
    pub description: String,
    /// What has changed since the last depiction, if anything has.
    pub change: Option<String>,
    pub moves: u32,
}
