//! The line editor: a scrolling conversation that works at a terminal and through pipes.

mod console;
mod events;
mod menu;
mod options;
mod pace;
pub mod pictures;
pub mod reader;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Instant;

use unicode_width::UnicodeWidthStr;

use self::options::Listed;
use self::pace::Pace;
use self::reader::{Completions, Editor, Typed};
use super::menu::{Menu, Pick};
use super::menus;
use super::paint::{self, Colors, Paint, USUAL_SIZE, style_of};
use super::surface::Surface;
use crate::app::settings::{Setting, Settings};
use crate::app::view::{Card, Form, Play, Reply};
use crate::app::{Input, dev};
use crate::engine::{bare_commands, slashed_commands};
use crate::fronts::{Closed, FrontResult, Link};
use crate::model::board::Screen;
use crate::model::config::{Display, TextSpeed};
use crate::model::event::{Event, Status, Tone};
use crate::model::prompt::{Kind, Prompt};
use crate::model::style::{Line, Style};
use crate::model::text::{clean, clean_line};
use crate::model::words::say;

/// Rows that the move counter and the prompt take under a board.
const UNDER_BOARD: u16 = 3;
const ROOM_TO_TYPE: usize = 15;

pub struct LineEditor {
    paint: Paint,
    history: PathBuf,
    /// Made at the first prompt, and only at a terminal.
    editor: Option<Editor>,
    /// The editor of the Lua console, which has its own history.
    console: Option<Editor>,
    /// A person is typing and reading, and not a pipe.
    interactive: bool,
    has_keys: bool,
    /// From `--spoken`, which outranks the settings.
    always_spoken: bool,
    /// Whether the player listens: no pictures, colours, pauses or moving of the cursor.
    spoken: bool,
    listed: Listed,
    /// The last status that a listener has heard.
    heard: Option<Status>,
    pace: Pace,
    /// The last line was refused, so the prompt comes again without its menu and picture.
    asking_again: bool,
    /// The host has said something since the last prompt. A pack doesn't know that, so its
    /// `ui.clear` has to wait until the player has read it.
    unread: bool,
}

impl LineEditor {
    pub fn new(paint: Paint, history: PathBuf, spoken: bool) -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let has_keys = paint::has_keys();
        let pace = Pace { speed: TextSpeed::Normal, hurried: !has_keys || spoken };
        Self {
            paint,
            history,
            editor: None,
            console: None,
            interactive,
            has_keys,
            always_spoken: spoken,
            spoken,
            listed: Listed::default(),
            heard: None,
            pace,
            asking_again: false,
            unread: false,
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive
    }

    pub fn apply(&mut self, settings: Settings) {
        self.pace.speed = settings.text_speed;
        self.spoken = self.always_spoken || settings.display == Display::Spoken;
        if self.spoken {
            (self.editor, self.console, self.pace.hurried) = (None, None, true);
        }
    }

    fn paint(&self) -> Paint {
        if self.spoken { Paint { colors: Colors::None, ..self.paint } } else { self.paint }
    }

    /// Whether lines are read through the editor, which redraws them as they change.
    fn edits(&self) -> bool {
        self.has_keys && !self.spoken
    }

    /// Shows a line that was piped or pasted, so that the transcript reads as if it had been typed.
    fn echo(&self, typed: Option<&str>) -> FrontResult<()> {
        let is_shown = self.interactive && !self.edits() && typed.is_some();
        if is_shown { Ok(()) } else { self.write(&clean_line(typed.unwrap_or_default())) }
    }

    fn write(&self, painted: &str) -> FrontResult<()> {
        writeln!(io::stdout(), "{painted}").map_err(|_| Closed)
    }

    /// Wraps to the terminal. A pipe gets whole lines, which are easier for programs to search,
    /// and so does a screen reader, which pauses at each break.
    fn wrap(&self, text: &str, hanging: usize) -> Vec<String> {
        let text = clean(text);
        let wrap_line = |line: &str| {
            let Some((columns, _)) = paint::size()
                .filter(|(columns, _)| !self.spoken && line.width() > usize::from(*columns))
            else {
                return vec![line.to_owned()];
            };
            let indent = " ".repeat(
                (line.len() - line.trim_start().len()).max(hanging).min(usize::from(columns) / 2),
            );
            let options = paint::wrapping(line, columns.into()).subsequent_indent(&indent);
            textwrap::wrap(line, options).into_iter().map(String::from).collect()
        };
        text.split('\n').flat_map(wrap_line).collect()
    }

    fn say(&mut self, text: &str, style: Style) -> FrontResult<()> {
        self.write_all(&self.wrap(text, 0), style)
    }

    fn write_all(&mut self, lines: &[impl AsRef<str>], style: Style) -> FrontResult<()> {
        for line in lines {
            let painted = self.paint().text(line.as_ref(), style);
            if style.slow { self.pace.type_out(&painted)? } else { self.write(&painted)? }
        }
        Ok(())
    }

    fn write_lines(&mut self, lines: &[Line]) -> FrontResult<()> {
        lines.iter().try_for_each(|line| match line.as_slice() {
            [only] => self.say(&only.text, only.style),
            spans => self.write(&self.paint().line(spans)),
        })
    }

    fn columns() -> usize {
        paint::size().unwrap_or(USUAL_SIZE).0.into()
    }

    fn rows() -> usize {
        paint::size().unwrap_or(USUAL_SIZE).1.into()
    }

    /// Asks for one line. A question too long to type beside goes on lines of its own.
    fn read(&mut self, question: &str, completions: Completions) -> FrontResult<Typed> {
        self.pace.hurried = !self.edits();
        self.unread = false;
        let fits = !question.contains('\n')
            && (self.spoken || question.width() + ROOM_TO_TYPE <= Self::columns());
        let prompt = if fits && !question.is_empty() {
            format!("{} ", clean_line(question.trim_end()))
        } else {
            "> ".into()
        };
        if !fits {
            self.say(question, Style::BOLD)?;
        }
        let styled = self.paint().text(&prompt, Style::BOLD);
        if self.edits() && self.editor.is_none() {
            self.editor = Editor::new(self.history.clone());
        }
        let pasted = self.editor.as_mut().and_then(Editor::next_pasted);
        if let (Some(editor), None) = (&mut self.editor, &pasted) {
            return editor.read(&prompt, &styled, completions);
        }
        write!(io::stdout(), "{styled}").and_then(|()| io::stdout().flush()).map_err(|_| Closed)?;
        let typed = pasted.map_or_else(reader::read_piped, |line| Ok(Ok(line)));
        self.echo(typed.as_ref().ok().and_then(|typed| typed.as_deref().ok()))?;
        typed
    }

    /// Asks until `accept` takes the line.
    fn ask_until<T>(
        &mut self,
        question: &str,
        completions: &[String],
        accept: impl Fn(&str) -> Result<T, String>,
    ) -> FrontResult<T> {
        loop {
            let completions = Completions { lines: completions.to_vec(), ..Completions::default() };
            match self.read(question, completions)?.and_then(|line| accept(&line)) {
                Ok(value) => return Ok(value),
                Err(why) => self.say(&why, style_of(Tone::Warning))?,
            }
        }
    }

    /// Lists the options, and reads an answer. `lua_names` are given with `--dev`.
    pub fn input(&mut self, prompt: &Prompt, lua_names: Option<&[String]>) -> FrontResult<Input> {
        if !std::mem::take(&mut self.asking_again) {
            self.list_options(prompt)?;
        }
        let question = match prompt.kind {
            Kind::Choose => say!("terminal-your-choice"),
            Kind::Confirm => say!("terminal-yes-or-no", question = prompt.text),
            _ => prompt.text.clone(),
        };
        let mut completions = Completions { lines: completions(prompt), ..Completions::default() };
        if let Some(names) = lua_names {
            completions.lines.extend(dev::COMMANDS.map(String::from));
            completions.lua_names = names.into();
        }
        Ok(match self.read(&question, completions)? {
            Ok(line) if self.interactive && self.listed.is_asked_for(prompt, &line) => Input::Again,
            Ok(line) => Input::Line(line),
            Err(why) => Input::Refused(why),
        })
    }

    pub fn farewell(
        &mut self,
        Card { farewell, form, .. }: &Card,
        picture: &[Line],
    ) -> FrontResult<()> {
        if !self.interactive {
            return self.tell(Tone::Heading, farewell);
        }
        // A hall's last words are its summary, which has to stay in view.
        if !matches!(form, Form::Hall | Form::Scenes | Form::Quiz) && !self.unread {
            self.clear()?;
            self.write_lines(&pictures::centred(picture, Self::columns()))?;
        }
        self.tell(if farewell.contains('\n') { Tone::Heading } else { Tone::Banner }, farewell)
    }

    fn list(&mut self, key: &str, label: &str, style: Style) -> FrontResult<()> {
        self.write_all(&self.wrap(&format!("  {key}) {label}"), key.width() + 4), style)
    }
}

fn completions(prompt: &Prompt) -> Vec<String> {
    let own = prompt.open_choices().map(|it| it.word().unwrap_or_else(|| it.label.clone()));
    let mut words = Vec::from_iter(own.chain(bare_commands(prompt)).chain(slashed_commands()));
    words.sort();
    words.dedup();
    words
}

impl Surface for LineEditor {
    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        self.asking_again = false;
        for (shown, event) in (1..).zip(events) {
            // Among scenes the stats would break up the story, so they come only with a question.
            let is_early =
                matches!(event, Event::Status(it) if it.is_of_scenes && shown < events.len());
            if !is_early {
                self.show(event)?;
            }
        }
        io::stdout().flush().map_err(|_| Closed)
    }

    fn play(&mut self, play: &Play, link: &mut Link) -> FrontResult<Reply> {
        let (began, names) = (Instant::now(), play.lua_names.as_deref());
        let input = match &play.prompt {
            _ if play.is_in_console => self.read_chunk(names.unwrap_or_default())?,
            Some(prompt) => self.input(prompt, names)?,
            None => return Err(Closed),
        };
        if self.interactive {
            link.spent += began.elapsed();
        }
        Ok(link.play(play, input, self.screen()))
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        self.tell(Tone::Heading, title)?;
        self.write_lines(lines)
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Pick> {
        self.offer(menu)
    }

    fn ask(&mut self, question: &str) -> FrontResult<String> {
        self.ask_until(question, &[], |line| Ok(line.trim().to_owned()))
    }

    fn confirm(&mut self, question: &str) -> FrontResult<bool> {
        let prompt = Prompt::confirm(question);
        let words = Vec::from_iter(prompt.choices.iter().filter_map(|choice| choice.word()));
        self.ask_until(&say!("terminal-yes-or-no", question = question), &words, |line| {
            Ok(prompt.accept(line.trim())? == Some(0))
        })
    }

    fn screen(&self) -> Screen {
        let (width, rows) = paint::size().unwrap_or(USUAL_SIZE);
        let (height, color) =
            (rows.saturating_sub(UNDER_BOARD), self.paint().colors != Colors::None);
        let (unicode, spoken) = (self.paint.unicode, self.spoken);
        Screen { width, height, color, unicode, spoken, ..Screen::default() }
    }

    fn adjust(&mut self, settings: Settings) -> FrontResult<Option<Settings>> {
        let menu = menus::settings(settings, &self.screen());
        let Pick::Item(index, value) = self.menu(&menu)? else { return Ok(None) };
        let Some(setting) = Setting::ALL.get(index) else { return Ok(None) };
        let question =
            say!("terminal-setting-value", setting = setting.label(), values = setting.takes());
        match settings.with(*setting, &value.map_or_else(|| self.ask(&question), Ok)?) {
            Ok(changed) => Ok(Some(changed)),
            Err(why) => self.tell(Tone::Warning, &why).map(|()| Some(settings)),
        }
    }
}
