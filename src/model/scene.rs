//! A board as a browser draws it.

use std::rc::Rc;

use serde::Serialize;

use super::id::PackId;
use super::style::{Color, Line};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<Color>,
    /// Drawn in order.
    pub shapes: Vec<Shape>,
    /// The pack whose images the shapes show.
    #[serde(skip)]
    pub pack: PackId,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shape {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// A shape slides into place from where the shape with the same key was in the last scene.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The colour of `text`. `size` is also the text's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub drag: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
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
