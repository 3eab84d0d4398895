//! Each kind of event, as the line editor shows it.

use std::io::{self, Write};
use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use super::{LineEditor, pictures};
use crate::fronts::terminal::paint::{self, USUAL_SIZE, style_of};
use crate::fronts::terminal::surface::Surface;
use crate::fronts::{Closed, FrontResult};
use crate::model::event::{Art, Event, Status, Tone};
use crate::model::limits;
use crate::model::style::{Color, Style};
use crate::model::text::clean_line;
use crate::model::words::say;

/// A listener hears each change as it happens, so after the first step this names only the stats
/// that are in danger.
fn spoken_status(status: &Status, is_first: bool) -> String {
    let Status { stats, is_of_scenes, .. } = status;
    let mut said = Vec::from_iter((!is_of_scenes).then(|| status.distance()));
    said.extend(status.ahead().next().map(|(_, words)| say!("spoken-next", landmark = words)));
    for (stat, value) in stats.shown() {
        if stat.is_in_danger(value) {
            said.push(say!("spoken-danger", stat = stat.name, value = stat.show_with_max(value)));
        } else if is_first {
            said.push(say!("spoken-stat", stat = stat.name, value = stat.show_with_max(value)));
        }
    }
    said.join(" ")
}

fn rows_of(picture: &str) -> Vec<&str> {
    picture.strip_suffix('\n').unwrap_or(picture).split('\n').collect()
}

impl LineEditor {
    /// Shows a picture in the way that suits the player and their window.
    fn draw(&mut self, picture: &str, style: Style, art: &Art) -> FrontResult<()> {
        if self.spoken {
            return art.alt.iter().try_for_each(|alt| self.say(alt, Style::PLAIN));
        }
        self.animate(&art.frames, Style { slow: false, ..style })?;
        let is_narrow = Self::columns() < USUAL_SIZE.0.into()
            || picture.lines().any(|row| row.width() > Self::columns());
        match art.narrow.as_deref().filter(|_| is_narrow) {
            Some("") => Ok(()),
            narrow => self.write_all(&rows_of(narrow.unwrap_or(picture)), style),
        }
    }

    /// Shows each frame and wipes it. Frames that would wrap or scroll are skipped, since they
    /// could not be wiped.
    fn animate(&mut self, frames: &[String], style: Style) -> FrontResult<()> {
        let fits = |frame: &String| {
            let rows = rows_of(frame);
            rows.len() < Self::rows()
                && rows.iter().all(|row| clean_line(row).width() <= Self::columns())
        };
        if !paint::is_capable_terminal() || !frames.iter().all(fits) {
            return Ok(());
        }
        for rows in frames.iter().map(|frame| rows_of(frame)) {
            if !self.pace.is_leisurely() {
                break;
            }
            self.write_all(&rows, style)?;
            self.pace.pause(limits::FRAME_SECONDS)?;
            write!(io::stdout(), "\r\x1b[{}A\x1b[J", rows.len()).map_err(|_| Closed)?;
        }
        Ok(())
    }

    /// Scrolling the old text away, rather than erasing it, leaves it whole in the scrollback.
    pub(super) fn clear(&mut self) -> FrontResult<()> {
        if !self.edits() || !paint::is_capable_terminal() {
            return self.write("");
        }
        if self.unread {
            self.ask(&say!("pause"))?;
        }
        write!(io::stdout(), "{}\x1b[H", "\n".repeat(Self::rows())).map_err(|_| Closed)
    }

    fn show_status(&mut self, status: &Status) -> FrontResult<()> {
        if !self.spoken {
            let lines = pictures::status(status, Self::columns());
            return self.write("").and_then(|()| self.write_lines(&lines));
        }
        // Scenes may begin with no question, so there the first status is not at a known place.
        let before = self.heard.replace(status.clone()).filter(|it| {
            it.position <= status.position && Rc::ptr_eq(&it.wording, &status.wording)
        });
        let is_first = if status.is_of_scenes { before.is_none() } else { status.position == 0 };
        let is_old = |line: &&String| before.as_ref().is_some_and(|it| it.panel.contains(line));
        let news = status.panel.iter().filter(|line| !is_old(line)).cloned();
        let mut said =
            [spoken_status(status, is_first)].into_iter().chain(news).filter(|it| !it.is_empty());
        said.try_for_each(|words| self.say(&words, Style::PLAIN))
    }

    pub(super) fn show(&mut self, event: &Event) -> FrontResult<()> {
        self.unread |= matches!(event, Event::Notice(..));
        match event {
            Event::Text { text, style, art: Some(art), .. } => self.draw(text, *style, art),
            Event::Description(text) => self.say(text, Style::PLAIN),
            Event::Text { text, style, .. } => self.say(text, *style),
            Event::Notice(Tone::Banner, text) if !self.spoken => {
                let lines = pictures::boxed(&clean_line(text), Self::columns(), self.paint.unicode);
                self.write("").and_then(|()| self.write_all(&lines, style_of(Tone::Banner)))
            }
            Event::Notice(tone, text) => {
                if matches!(tone, Tone::Heading | Tone::Step | Tone::Good | Tone::Bad) {
                    self.write("")?;
                }
                self.say(text, style_of(*tone))
            }
            Event::Fact(fact, _) => {
                let color = fact
                    .is_welcome()
                    .map_or(Color::CYAN, |good| if good { Color::GREEN } else { Color::RED });
                self.say(&format!("  {}", event.words().unwrap_or_default()), Style::fg(color))
            }
            Event::Sheet(_) => {
                self.say(&format!("\n{}", event.words().unwrap_or_default()), Style::PLAIN)
            }
            Event::Status(_) | Event::View { .. } if self.asking_again => Ok(()),
            Event::Status(status) => self.show_status(status),
            Event::Image(image) if self.spoken => image
                .alt
                .iter()
                .try_for_each(|alt| self.say(&say!("spoken-picture", alt = alt), Style::PLAIN)),
            Event::Image(_) => event
                .words()
                .iter()
                .try_for_each(|alt| self.say(&format!("\n{alt}"), Style::fg(Color::GRAY))),
            Event::View { lines, moves } => {
                // Above a board that fills the screen, the one spare row is for what was just said.
                let fills_screen = lines.len() >= usize::from(self.screen().height);
                if !(self.interactive && fills_screen) {
                    self.write("")?;
                }
                lines.iter().try_for_each(|line| self.write(&self.paint().line(line)))?;
                self.say(&say!("terminal-moves", moves = moves), Style::BOLD)
            }
            Event::Rejected(why) => {
                self.asking_again = true;
                self.say(why, style_of(Tone::Warning))
            }
            Event::Fault(_) | Event::LeftOut(_) => {
                self.say(&event.words().unwrap_or_default(), Style::fg(Color::MAGENTA))
            }
            Event::Clear => self.clear(),
            Event::Wait(seconds) => self.pace.pause(*seconds),
            Event::Encounter(_) | Event::Sound(_) | Event::Music(_) | Event::End(_) => Ok(()),
            Event::Depiction(_) | Event::Summary(_) | Event::ForOwner(_) => Ok(()),
        }
    }
}
