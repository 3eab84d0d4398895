//! Events as the entries of a page's transcript.

use serde::{Deserialize, Serialize};

use super::media::{Heard, Image};
use crate::app::Links;
use crate::model::event::{Event, Fact, InABrowser, Sheet, Summary, Tone};
use crate::model::scene::Scene;
use crate::model::style::Span;
use crate::model::words::say;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Numbered {
    pub id: u32,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Entry {
    /// What a pack says.
    Text(Span),
    Art(Art),
    Image(Image),
    Scene {
        scene: Scene,
        #[cfg_attr(test, ts(optional))]
        alt: Option<String>,
    },
    /// What the host says.
    Notice {
        tone: Tone,
        text: String,
    },
    /// A change to a stat or an item, and whether it is good for the player, if that can be told.
    Change {
        text: String,
        #[cfg_attr(test, ts(optional))]
        good: Option<bool>,
    },
    Award {
        title: String,
        description: String,
    },
    /// What the player answered. A board's moves are left out.
    Answer {
        question: String,
        text: String,
    },
    Refusal {
        text: String,
    },
    /// A hall's run.
    Summary {
        courses: Vec<Course>,
        remarks: Vec<String>,
    },
    /// What came before is a scene that has ended.
    Clear,
    Wait {
        seconds: f64,
    },
    Sound {
        tune: Heard,
    },
    /// It shows nothing.
    #[serde(other)]
    Mark,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Art {
    #[serde(flatten)]
    pub picture: Span,
    /// Shown first, one after another.
    pub frames: Vec<String>,
    pub narrow: Option<String>,
    pub alt: Option<String>,
}

/// One stat, at the start and after each step.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Course {
    pub name: String,
    pub values: Vec<f64>,
    pub first: String,
    pub last: String,
}

fn summary(Summary { courses, remarks }: Summary) -> Entry {
    let courses = courses.iter().map(|(stat, values)| {
        let shown = |value: Option<&_>| value.map(|value| stat.show(*value)).unwrap_or_default();
        Course {
            name: stat.name.clone(),
            values: values.iter().map(|value| value.number()).collect(),
            first: shown(values.first()),
            last: shown(values.last()),
        }
    });
    Entry::Summary { courses: courses.collect(), remarks }
}

impl Entry {
    /// `None` for an event that the transcript leaves out.
    pub fn of(event: Event, links: &Links) -> Option<Self> {
        Some(match event {
            Event::Text { text, style, art: None, browser, .. } => {
                Self::Text(Span::new(browser.map_or(text, String::from), style))
            }
            Event::Text { text, style, art: Some(art), .. } => match &art.in_a_browser {
                InABrowser::Image(image) => {
                    let image = Image::new(image, links);
                    Self::Image(Image { alt: image.alt.or(art.alt.clone()), ..image })
                }
                InABrowser::Scene(scene) => {
                    Self::Scene { scene: links.in_scene(scene.clone()), alt: art.alt.clone() }
                }
                InABrowser::Nothing => return None,
                InABrowser::Characters => Self::Art(Art {
                    picture: Span::new(text, style),
                    frames: art.frames.clone(),
                    narrow: art.narrow.clone(),
                    alt: art.alt.clone(),
                }),
            },
            Event::Image(image) => Self::Image(Image::new(&image, links)),
            Event::Notice(tone, text) => Self::Notice { tone, text },
            Event::Description(text) => Self::Notice { tone: Tone::Page, text },
            Event::Sheet(sheet) => {
                // With the seed, a visitor could rehearse their game.
                let unseeded = Event::Sheet(Sheet { seed: None, ..*sheet }.into());
                Self::Notice { tone: Tone::Page, text: unseeded.words()? }
            }
            Event::Fact(Fact::Award { title, description, .. }, _) => {
                Self::Award { title, description }
            }
            Event::Fact(ref fact, _) => {
                Self::Change { text: event.words()?, good: fact.is_welcome() }
            }
            Event::Summary(run) => summary(*run),
            Event::Rejected(text) => Self::Refusal { text },
            Event::Fault(fault) => Self::Notice {
                tone: Tone::Warning,
                text: say!("fault-unquoted", pack = fault.pack),
            },
            Event::Clear => Self::Clear,
            Event::Wait(seconds) => Self::Wait { seconds },
            Event::Sound(sound) => Self::Sound { tune: Heard::new(&sound, links) },
            _ => return None,
        })
    }
}
