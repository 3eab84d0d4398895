//! A board as a browser draws it.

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
    /// The pack whose images the shapes show.
    #[serde(skip, default = "PackId::host")]
    pub pack: PackId,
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
    pub label: Option<String>,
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
