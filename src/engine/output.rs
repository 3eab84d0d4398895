//! Adding events to the turn: the host's notices, and the words of packs.

use super::state::Stage;
use crate::model::event::{Event, Tone};
use crate::model::style::{Color, Style};
use crate::model::words::Said;

impl Stage {
    /// Adds an event that even a bot gets.
    pub fn emit(&self, event: Event) {
        self.world().events.push(event);
    }

    /// Adds an event that only a reader needs. In a quiet game it is not even built.
    pub fn show(&self, event: impl FnOnce() -> Event) {
        self.world().show(event);
    }

    pub fn tell(&self, tone: Tone, text: impl std::fmt::Display) {
        self.show(|| Event::Notice(tone, text.to_string()));
    }

    /// Shows a quiz's verdict in green or red, since no change of a stat follows to mark it.
    pub fn quote_verdict(&self, verdict: Said, is_right: bool) {
        self.vm().count_quoted(&verdict.shown);
        let style = Style::fg(if is_right { Color::GREEN } else { Color::RED });
        self.show(|| Event::text(verdict, style));
    }

    /// Shows a pack's words.
    pub fn quote(&self, text: Option<impl Into<Said>>) {
        if let Some(text) = text.map(Into::<Said>::into) {
            self.vm().count_quoted(&text.shown);
            // Among scenes, paragraphs are set apart.
            if self.game().is_of_scenes() {
                self.show(|| Event::text(Said::default(), Style::PLAIN));
            }
            self.show(|| Event::text(text, Style::PLAIN));
        }
    }
}
