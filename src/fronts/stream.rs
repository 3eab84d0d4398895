//! Where `try` and `replay` show a game, which they drive themselves, with no lobby or saves.

use super::terminal::line::LineEditor;
use super::terminal::surface::Surface;
use super::{FrontResult, json};
use crate::app::settings::Settings;
use crate::model::board::Screen;
use crate::model::event::{Event, Tone};

pub enum Stream {
    Json,
    Lines(Box<LineEditor>),
}

impl Stream {
    pub fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        match self {
            Self::Json => json::present(events),
            Self::Lines(lines) => lines.present(events),
        }
    }

    pub fn tell(&mut self, tone: Tone, text: &str) -> FrontResult<()> {
        self.present(&[Event::Notice(tone, text.into())])
    }

    pub fn screen(&self) -> Screen {
        if let Self::Lines(lines) = self { lines.screen() } else { Screen::default() }
    }

    pub fn apply(&mut self, settings: Settings) {
        if let Self::Lines(lines) = self {
            lines.apply(settings);
        }
    }
}
