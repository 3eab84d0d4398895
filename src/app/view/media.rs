//! Pictures and sounds, as a page is told of them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::app::Links;
use crate::model::media;
use crate::model::sound::{Sound, Tune};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Image {
    pub url: String,
    pub alt: Option<String>,
}

impl Image {
    pub fn new(image: &media::Image, links: &Links) -> Self {
        Self { url: links.to_file(&image.file), alt: image.alt.clone() }
    }

    pub fn if_any(image: &Option<Rc<media::Image>>, links: &Links) -> Option<Self> {
        image.as_ref().map(|image| Self::new(image, links))
    }
}

/// Notes to play, or the URL of a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Heard {
    Notes(Tune),
    Recording(String),
}

impl Heard {
    pub fn new(sound: &Sound, links: &Links) -> Self {
        match sound {
            Sound::File(file) => Self::Recording(links.to_file(file)),
            _ => Self::Notes(sound.tune().unwrap_or_default()),
        }
    }
}
