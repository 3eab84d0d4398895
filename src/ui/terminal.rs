//! A person at a terminal: the line editor, the full screen where a board calls for it, and sound.

use super::full::FullScreen;
use super::line::{LineEditor, fold_steps};
use super::paint::{self, Paint};
use super::sound::Speaker;
use crate::engine::Game;
use crate::model::board::Screen;
use crate::model::config::Display;
use crate::model::event::{Event, Tone};
use crate::model::prompt::Kind;
use crate::model::style::Line;
use crate::script::GameDef;
use crate::session::front::{Code, Front, FrontResult, Input, Menu, Pick};
use crate::session::settings::Settings;

/// The smallest window in which `display: auto` opens the full screen.
const ROOMY: (u16, u16) = (80, 24);
/// The smallest in which `display: full` does.
const CRAMPED: (u16, u16) = (40, 12);

/// What the player is looking at, if it is a board or a board's lobby.
#[derive(Clone, Copy)]
struct Showing {
    has_gestures: bool,
}

pub struct Terminal {
    line: LineEditor,
    full: Option<FullScreen>,
    speaker: Option<Speaker>,
    paint: Paint,
    display: Display,
    /// `--plain` or `--spoken`, which outrank the settings.
    plain: bool,
    showing: Option<Showing>,
    /// The settings page stays where it opened, even as `display` is changed on it.
    adjusting: bool,
    /// The board that the line editor showed last, which needs no showing again.
    last_view: Option<Event>,
    is_dev: bool,
    /// The console scrolls, so it is always in the line editor.
    in_console: bool,
}

impl Terminal {
    pub fn new(
        line: LineEditor,
        paint: Paint,
        settings: Settings,
        plain: bool,
        mute: bool,
    ) -> Self {
        let speaker = (!mute).then(|| Speaker::new(settings.audio));
        Self {
            line,
            full: None,
            speaker,
            paint,
            display: settings.display,
            plain,
            showing: None,
            adjusting: false,
            last_view: None,
            is_dev: false,
            in_console: false,
        }
    }

    fn wants_full_screen(&self) -> bool {
        let fits = |least: (u16, u16)| {
            paint::size().is_some_and(|(columns, rows)| columns >= least.0 && rows >= least.1)
        };
        let wanted = self.showing.is_some_and(|showing| match self.display {
            Display::Auto => showing.has_gestures && fits(ROOMY),
            Display::Full => fits(CRAMPED),
            Display::Line | Display::Spoken => false,
        });
        wanted && !self.in_console && !self.plain && paint::is_capable_terminal()
    }

    /// The full screen or the line editor, whichever should be showing. It opens or closes the first.
    fn surface(&mut self) -> &mut dyn Front {
        if !self.adjusting && self.wants_full_screen() != self.full.is_some() {
            self.full =
                if self.full.is_some() { None } else { FullScreen::open(self.paint, self.is_dev) };
        }
        match &mut self.full {
            Some(full) => full,
            None => &mut self.line,
        }
    }

    /// Presents in the line editor, where a board that has not changed is not shown again.
    fn scroll(&mut self, events: &[Event]) -> FrontResult<()> {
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

    fn show(&mut self, def: Option<&GameDef>) {
        self.showing = def
            .and_then(GameDef::board)
            .map(|board| Showing { has_gestures: board.gesture.is_some() });
    }
}

impl Front for Terminal {
    fn visit(&mut self, def: &GameDef) {
        self.close_console();
        self.show(Some(def));
        self.full.iter_mut().for_each(|full| full.visit(def));
        self.hear(&[Event::Music(def.info.music.clone())]);
    }

    fn follow(&mut self, game: &Game) {
        // A board that has just ended stays where it is, to show how.
        if game.prompt().is_some() || game.is_hall() {
            let is_at_board = game.prompt().is_some_and(|prompt| prompt.kind == Kind::Board);
            self.show(is_at_board.then(|| game.innermost()).as_deref());
        }
    }

    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        if !self.wants_full_screen() {
            return self.scroll(events);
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

    fn input(&mut self, game: &Game) -> FrontResult<Input> {
        self.in_console = false;
        self.surface().input(game)
    }

    fn develop(&mut self) {
        self.is_dev = true;
        self.line.develop();
    }

    fn open_console(&mut self) {
        self.in_console = true;
    }

    fn close_console(&mut self) {
        (self.in_console, self.last_view) = (false, None);
    }

    fn code(&mut self, game: &Game, prompt: &str) -> FrontResult<Code> {
        self.surface().code(game, prompt)
    }

    fn remember_code(&mut self, chunk: &str) {
        self.line.remember_code(chunk);
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        self.surface().page(title, lines)
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        self.surface().menu(menu)
    }

    fn after_game(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        self.surface().after_game(menu)
    }

    fn ask(&mut self, question: &str) -> FrontResult<Option<String>> {
        self.surface().ask(question)
    }

    fn confirm(&mut self, question: &str) -> FrontResult<bool> {
        self.surface().confirm(question)
    }

    fn adjust(&mut self, settings: Settings) -> FrontResult<Option<Settings>> {
        let changed = self.surface().adjust(settings);
        self.adjusting = matches!(changed, Ok(Some(_)));
        changed
    }

    fn screen(&self) -> Screen {
        if self.is_full_screen() {
            super::full::board_screen(self.paint)
        } else {
            self.line.screen()
        }
    }

    fn is_interactive(&self) -> bool {
        true
    }

    fn is_full_screen(&self) -> bool {
        self.wants_full_screen()
    }

    fn apply(&mut self, settings: Settings) {
        self.display = settings.display;
        self.line.apply(settings);
        if let Some(speaker) = &mut self.speaker {
            speaker.set_volumes(settings.audio);
        }
    }

    fn farewell(&mut self, game: &GameDef, picture: &[Line], text: &str) -> FrontResult<()> {
        self.showing = None;
        let Some(mut full) = self.full.take() else {
            return self.line.farewell(game, picture, text);
        };
        full.farewell(game, picture, text)?;
        drop(full);
        // The full screen leaves nothing behind, so the words are said once more.
        self.line.tell(Tone::Heading, text)
    }
}
