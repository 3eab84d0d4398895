//! Chooses between the line editor and the full screen, and sends sounds to the speaker.

use unicode_width::UnicodeWidthStr;

use super::full::FullScreen;
use super::line::LineEditor;
use super::paint::{self, Paint};
use super::sound::Speaker;
use super::surface::Surface;
use crate::app::settings::Settings;
use crate::app::view::{Card, Form, Play};
use crate::fronts::FrontResult;
use crate::model::board::Screen;
use crate::model::config::Display as Wanted;
use crate::model::event::{Event, Tone, fold_steps};
use crate::model::style::{Line, plain};

/// The columns that a picture leaves free.
const MARGINS: usize = 4;
/// The smallest window in which `display: auto` opens the full screen.
const ROOMY: (u16, u16) = (80, 24);
/// The smallest window in which `display: full` opens it.
const CRAMPED: (u16, u16) = (40, 12);

/// A board, or a board's lobby, that is in view. Only these may use the full screen.
#[derive(Clone, Copy)]
struct Showing {
    has_gestures: bool,
}

pub struct Display {
    line: LineEditor,
    full: Option<FullScreen>,
    speaker: Option<Speaker>,
    paint: Paint,
    wanted: Wanted,
    /// A pipe, `--plain` or `--spoken`, which outrank the settings.
    plain: bool,
    showing: Option<Showing>,
    /// The settings page stays where it opened, even as `display` is changed on it.
    adjusting: bool,
    /// The board that the line editor showed last, which needs no showing again.
    last_view: Option<Event>,
    /// The console scrolls, so it is always in the line editor.
    in_console: bool,
}

impl Display {
    pub fn new(
        mut line: LineEditor,
        paint: Paint,
        settings: Settings,
        plain: bool,
        mute: bool,
    ) -> Self {
        let is_piped = !line.is_interactive();
        let speaker = (!mute && !is_piped).then(|| Speaker::new(settings.audio));
        line.apply(settings);
        Self {
            line,
            full: None,
            speaker,
            paint,
            wanted: settings.display,
            plain: plain || is_piped,
            showing: None,
            adjusting: false,
            last_view: None,
            in_console: false,
        }
    }

    pub fn is_full_screen(&self) -> bool {
        let fits = |least: (u16, u16)| {
            paint::size().is_some_and(|(columns, rows)| columns >= least.0 && rows >= least.1)
        };
        let wanted = self.showing.is_some_and(|showing| match self.wanted {
            Wanted::Auto => showing.has_gestures && fits(ROOMY),
            Wanted::Full => fits(CRAMPED),
            Wanted::Line | Wanted::Spoken => false,
        });
        wanted && !self.in_console && !self.plain && paint::is_capable_terminal()
    }

    /// The full screen or the line editor, whichever should be showing. It switches if need be.
    pub fn surface(&mut self) -> &mut dyn Surface {
        if !self.adjusting && self.is_full_screen() != self.full.is_some() {
            self.full = if self.full.is_some() { None } else { FullScreen::open(self.paint) };
        }
        match &mut self.full {
            Some(full) => full,
            None => &mut self.line,
        }
    }

    /// Presents in the line editor, where a board that has not changed is not shown again.
    fn present_in_lines(&mut self, events: &[Event]) -> FrontResult<()> {
        let view = events.iter().rfind(|event| matches!(event, Event::View { .. }));
        let is_old = view.is_some() && view == self.last_view.as_ref();
        let fresh = events.iter().filter(|event| !(is_old && matches!(event, Event::View { .. })));
        self.present_in_step(&fold_steps(&fresh.cloned().collect::<Vec<_>>()))?;
        if view.is_some()
            || events.iter().any(|event| matches!(event, Event::Status(_) | Event::End(_)))
        {
            self.last_view = view.cloned();
        }
        Ok(())
    }

    /// Slow text and pauses take time, so each sound waits for all that comes before it.
    fn present_in_step(&mut self, events: &[Event]) -> FrontResult<()> {
        let is_heard = |event: &Event| matches!(event, Event::Sound(_) | Event::Music(_));
        for part in events.split_inclusive(is_heard) {
            self.surface().present(part)?;
            self.hear(part);
        }
        Ok(())
    }

    fn hear(&mut self, events: &[Event]) {
        if let Some(speaker) = &mut self.speaker {
            events.iter().for_each(|event| speaker.hear(event));
        }
    }

    /// Gets ready to show the lobby of `card`, and plays its music.
    pub fn enter_lobby(&mut self, card: &Card) {
        (self.in_console, self.last_view) = (false, None);
        self.showing =
            (card.form == Form::Board).then_some(Showing { has_gestures: card.takes_gestures });
        self.full.iter_mut().for_each(FullScreen::forget_board);
        self.hear(&[Event::Music(card.music.clone())]);
    }

    /// Notes whether `play` is a board or the console, which decides where its events are shown.
    pub fn follow(&mut self, play: &Play) {
        if std::mem::replace(&mut self.in_console, play.is_in_console) {
            self.last_view = None;
        }
        // A board that has just ended stays where it is, to show how.
        if play.prompt.is_some() || play.is_hall {
            self.showing =
                play.board.as_ref().map(|board| Showing { has_gestures: board.takes_gestures });
        }
    }

    pub fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        if !self.is_interactive() {
            return self.line.present(events);
        } else if !self.is_full_screen() {
            return self.present_in_lines(events);
        }
        self.hear(events);
        if self.full.is_none() {
            // What led up to the board stays in the scrollback.
            let said: Vec<Event> =
                events.iter().filter(|event| event.words().is_some()).cloned().collect();
            self.line.present(&fold_steps(&said))?;
        }
        self.surface().present(events)
    }

    pub fn tell(&mut self, tone: Tone, text: String) -> FrontResult<()> {
        self.present(&[Event::Notice(tone, text)])
    }

    pub fn adjust(&mut self, settings: Settings) -> FrontResult<Option<Settings>> {
        let changed = self.surface().adjust(settings);
        self.adjusting = matches!(changed, Ok(Some(_)));
        changed
    }

    pub fn apply(&mut self, settings: Settings) {
        self.wanted = settings.display;
        self.line.apply(settings);
        if let Some(speaker) = &mut self.speaker {
            speaker.set_volumes(settings.audio);
        }
    }

    pub fn screen(&self) -> Screen {
        if self.is_full_screen() {
            super::full::board_screen(self.paint)
        } else {
            self.line.screen()
        }
    }

    /// Whether the player can see `picture`, and the window would not wrap it.
    pub fn can_show(&self, picture: &[Line]) -> bool {
        let screen = self.screen();
        let room = usize::from(screen.width).saturating_sub(MARGINS);
        !screen.spoken && picture.iter().all(|line| plain(line).width() <= room)
    }

    pub fn is_interactive(&self) -> bool {
        self.line.is_interactive()
    }

    /// Shows a game's parting words as the player quits its lobby.
    pub fn farewell(&mut self, card: &Card, picture: &[Line]) -> FrontResult<()> {
        self.showing = None;
        let Some(mut full) = self.full.take() else { return self.line.farewell(card, picture) };
        full.farewell(card, picture)?;
        drop(full);
        // The full screen leaves nothing behind, so the words are said once more.
        self.line.tell(Tone::Heading, &card.farewell)
    }
}
