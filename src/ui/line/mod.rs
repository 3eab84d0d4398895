//! The line editor: a scrolling conversation that works at a terminal and through pipes.

mod console;
mod menu;
mod pace;
pub mod pictures;
pub mod reader;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use unicode_width::UnicodeWidthStr;

use self::pace::Pace;
use self::reader::{Completions, Editor, Typed};
use super::paint::{self, Colors, Paint, style_of};
use crate::engine::{COMMANDS, Game};
use crate::model::board::Screen;
use crate::model::config::TextSpeed;
use crate::model::event::{Event, Tone};
use crate::model::prompt::{Kind, Prompt};
use crate::model::style::{Color, Line, Style};
use crate::model::text::{clean, clean_line};
use crate::session::dev;
use crate::session::dev::console::Code;
use crate::session::front::{Closed, Front, FrontResult, Input, Menu, Pick, Settings};
use crate::session::person::Person;

const USUAL_SIZE: (u16, u16) = (80, 24);
/// Rows that the move counter and the prompt take under a board.
const UNDER_BOARD: u16 = 3;

pub struct LineEditor {
    paint: Paint,
    history: PathBuf,
    /// Made at the first prompt, and only at a terminal.
    editor: Option<Editor>,
    /// Likewise, for the console.
    console: Option<Editor>,
    is_dev: bool,
    interactive: bool,
    person: Person,
    pace: Pace,
    /// The last line was refused, so the prompt comes again without its menu and picture.
    asking_again: bool,
    /// The host has said something since the last prompt, which a pack can't know to wait for.
    unread: bool,
}

impl LineEditor {
    pub fn new(paint: Paint, history: PathBuf) -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let pace = Pace { speed: TextSpeed::Normal, hurried: !interactive };
        Self {
            paint,
            history,
            editor: None,
            console: None,
            is_dev: false,
            interactive,
            person: Person::default(),
            pace,
            asking_again: false,
            unread: false,
        }
    }

    fn write(&self, painted: &str) -> FrontResult<()> {
        writeln!(io::stdout(), "{painted}").map_err(|_| Closed)
    }

    /// Wraps to the terminal. A pipe gets whole lines, which are easier for programs to search.
    fn wrap(text: &str, hanging: usize) -> Vec<String> {
        let text = clean(text);
        let wrap_line = |line: &str| {
            let Some((columns, _)) =
                paint::size().filter(|(columns, _)| line.width() > usize::from(*columns))
            else {
                return vec![line.to_owned()];
            };
            let indent = " ".repeat(
                (line.len() - line.trim_start().len()).max(hanging).min(usize::from(columns) / 2),
            );
            let options = textwrap::Options::new(columns.into()).subsequent_indent(&indent);
            textwrap::wrap(line, options).into_iter().map(String::from).collect()
        };
        text.split('\n').flat_map(wrap_line).collect()
    }

    fn say(&mut self, text: &str, style: Style) -> FrontResult<()> {
        self.write_all(&Self::wrap(text, 0), style)
    }

    fn write_all(&mut self, lines: &[impl AsRef<str>], style: Style) -> FrontResult<()> {
        for line in lines {
            let painted = self.paint.text(line.as_ref(), style);
            if style.slow { self.pace.type_out(&painted)? } else { self.write(&painted)? }
        }
        Ok(())
    }

    fn write_lines(&mut self, lines: &[Line]) -> FrontResult<()> {
        lines.iter().try_for_each(|line| match line.as_slice() {
            [only] => self.say(&only.text, only.style),
            spans => self.write(&self.paint.line(spans)),
        })
    }

    fn columns() -> usize {
        paint::size().unwrap_or(USUAL_SIZE).0.into()
    }

    fn rows() -> usize {
        paint::size().unwrap_or(USUAL_SIZE).1.into()
    }

    /// Scrolling the old text away, rather than erasing it, leaves it whole in the scrollback.
    fn clear(&mut self) -> FrontResult<()> {
        if !self.interactive || !paint::is_capable_terminal() {
            return self.write("");
        }
        if self.unread {
            self.ask("Press Enter to go on.")?;
        }
        write!(io::stdout(), "{}\x1b[H", "\n".repeat(Self::rows())).map_err(|_| Closed)
    }

    fn show(&mut self, event: &Event) -> FrontResult<()> {
        self.unread |= matches!(event, Event::Notice(..));
        match event {
            Event::Text { text, style, art: true } => self.write_all(
                &text.strip_suffix('\n').unwrap_or(text).split('\n').collect::<Vec<_>>(),
                *style,
            ),
            Event::Text { text, style, .. } => self.say(text, *style),
            Event::Notice(Tone::Banner, text) => {
                let lines = pictures::boxed(&clean_line(text), Self::columns(), self.paint.unicode);
                self.write("").and_then(|()| self.write_all(&lines, style_of(Tone::Banner)))
            }
            Event::Notice(tone, text) => {
                if matches!(tone, Tone::Heading | Tone::Good | Tone::Bad) {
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
            Event::Status(status) => self
                .write("")
                .and_then(|()| self.write_lines(&pictures::status(status, Self::columns()))),
            Event::View { lines, moves } => {
                // Above a board that fills the screen, the one spare row is for what was just said.
                let fills_screen = lines.len() >= usize::from(self.screen().height);
                if !(self.interactive && fills_screen) {
                    self.write("")?;
                }
                lines.iter().try_for_each(|line| self.write(&self.paint.line(line)))?;
                self.say(&format!("Moves: {moves}"), Style::BOLD)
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
        }
    }

    /// Asks for one line. A question too long to type beside goes on lines of its own.
    fn read(&mut self, question: &str, completions: Completions) -> FrontResult<Typed> {
        self.pace.hurried = !self.interactive;
        self.unread = false;
        let fits = !question.contains('\n') && question.width() + 20 <= Self::columns();
        let prompt = if fits && !question.is_empty() {
            format!("{} ", clean_line(question.trim_end()))
        } else {
            "> ".into()
        };
        if !fits {
            self.say(question, Style::BOLD)?;
        }
        let styled = self.paint.text(&prompt, Style::BOLD);
        if self.interactive && self.editor.is_none() {
            self.editor = Editor::new(self.history.clone());
        }
        let pasted = self.editor.as_mut().and_then(Editor::next_pasted);
        if let (Some(editor), None) = (&mut self.editor, &pasted) {
            return editor.read(&prompt, &styled, completions);
        }
        write!(io::stdout(), "{styled}").and_then(|()| io::stdout().flush()).map_err(|_| Closed)?;
        let typed = pasted.map_or_else(reader::read_piped, |line| Ok(Ok(line)));
        // Showing what was read makes a transcript of piped play read like the real thing.
        let echo = typed.as_ref().ok().and_then(|typed| typed.as_deref().ok()).unwrap_or_default();
        self.write(&clean_line(echo))?;
        typed
    }

    /// Asks until `accept` takes the line.
    fn insist<T>(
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

    fn list(&mut self, key: &str, label: &str, style: Style) -> FrontResult<()> {
        self.write_all(&Self::wrap(&format!("  {key}) {label}"), key.len() + 4), style)
    }

    fn list_choices(&mut self, prompt: &Prompt) -> FrontResult<()> {
        for choice in &prompt.choices {
            // A key that begins the label needs no pointing out, unless it is a lone letter.
            let obvious =
                |key: &&String| key.len() > 1 && choice.label.to_lowercase().starts_with(*key);
            let key = match choice.key.as_ref().filter(|key| !obvious(key)) {
                Some(key) if choice.label.ends_with(')') => format!(" [{key}]"),
                Some(key) => format!(" ({key})"),
                None => String::new(),
            };
            let (note, style) = if choice.disabled {
                (" [not now]", Style::fg(Color::GRAY))
            } else {
                ("", Style::PLAIN)
            };
            self.list(&choice.input, &format!("{}{key}{note}", choice.label), style)?;
        }
        Ok(())
    }
}

fn completions(prompt: &Prompt) -> Vec<String> {
    let own =
        prompt.open_choices().map(|choice| choice.key.as_ref().unwrap_or(&choice.label).clone());
    let slashed = COMMANDS.iter().map(|(word, _)| format!("/{word}"));
    let bare = crate::engine::bare_commands(prompt).map(String::from);
    let mut words: Vec<String> = own.chain(bare).chain(slashed).collect();
    words.sort();
    words.dedup();
    words
}

impl Front for LineEditor {
    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        self.asking_again = false;
        events.iter().try_for_each(|event| self.show(event))?;
        io::stdout().flush().map_err(|_| Closed)
    }

    fn input(&mut self, game: &Game) -> FrontResult<Input> {
        let asked = game.prompt().ok_or(Closed)?;
        let prompt = if self.interactive { Person::sees(&asked) } else { asked.clone() };
        if !std::mem::take(&mut self.asking_again)
            && matches!(prompt.kind, Kind::Hall | Kind::Choose)
        {
            if prompt.kind == Kind::Choose {
                self.say(&prompt.text, Style::BOLD)?;
            }
            self.list_choices(&prompt)?;
        }
        let question = match prompt.kind {
            Kind::Choose => "Your choice:".into(),
            Kind::Confirm => format!("{} (y/n)", prompt.text),
            _ => prompt.text.clone(),
        };
        let mut completions = Completions { lines: completions(&prompt), ..Completions::default() };
        if self.is_dev && self.interactive {
            completions.lines.extend(dev::COMMANDS.map(String::from));
            completions.lua_names = game.lua_names();
        }
        Ok(match self.read(&question, completions)? {
            Ok(line) if self.interactive => self.person.means(&asked, &prompt, line),
            Ok(line) => Input::Line(line),
            Err(why) => Input::Refused(why),
        })
    }

    fn develop(&mut self) {
        self.is_dev = true;
    }

    fn code(&mut self, game: &Game, prompt: &str) -> FrontResult<Code> {
        self.read_code(game, prompt)
    }

    fn remember_code(&mut self, chunk: &str) {
        self.console.iter_mut().for_each(|console| console.remember(clean(chunk).into()));
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        self.tell(Tone::Heading, title)?;
        self.write_lines(lines)
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        self.offer(menu).map(Some)
    }

    fn ask(&mut self, question: &str) -> FrontResult<Option<String>> {
        self.insist(question, &[], |line| Ok(line.trim().to_owned())).map(Some)
    }

    fn confirm(&mut self, question: &str) -> FrontResult<bool> {
        let prompt = Prompt::confirm(question);
        let words = ["yes".to_owned(), "no".to_owned()];
        self.insist(&format!("{question} (y/n)"), &words, |line| {
            Ok(prompt.accept(line.trim())? == Some(0))
        })
    }

    fn screen(&self) -> Screen {
        let (width, rows) = paint::size().unwrap_or(USUAL_SIZE);
        let (height, color) = (rows.saturating_sub(UNDER_BOARD), self.paint.colors != Colors::None);
        Screen { width, height, color, unicode: self.paint.unicode, ..Screen::default() }
    }

    fn is_interactive(&self) -> bool {
        self.interactive
    }

    fn apply(&mut self, settings: Settings) {
        self.pace.speed = settings.text_speed;
    }
}
