//! The full screen: boards with the mouse, and their lobbies.
//!
//! Each screen is a loop that draws and then blocks for one act of the player, so nothing runs
//! while they think. Ratatui writes only the cells that have changed.

mod board;
mod menu;
mod settings;
mod sketch;
pub mod tty;

use std::io::{self, Stdout};
use std::rc::Rc;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui_crossterm::CrosstermBackend;

use self::sketch::{Hit, Hits, Sketch};
use self::tty::Tty;
use super::paint::{self, Colors, Paint, style_of};
use crate::engine::Game;
use crate::model::board::{Button, Screen};
use crate::model::event::{Cause, Event, Tone};
use crate::model::limits;
use crate::model::style::{Color, Line, Span, Style};
use crate::session::front::{Closed, Front, FrontResult, Input, Menu, Pick};
use crate::session::settings::{Setting, Settings};

/// The title, two rows of messages, the typing and the buttons.
const ROWS_ROUND_BOARD: u16 = 5;
const ROWS_PER_NOTCH: isize = 3;

/// Something that the player did.
enum Act {
    Key(KeyCode),
    Control(char),
    Press(Option<Hit>),
    Drag(Option<Hit>),
    /// The button has come up: what it went down on, and what it came up on.
    Release(Button, Option<Hit>, Option<Hit>),
    Scroll(isize),
    Resize,
}

impl Act {
    /// What was pressed and released in one place.
    fn clicked(&self) -> Option<&Hit> {
        match self {
            Self::Release(Button::Left, Some(from), Some(to)) if from == to => Some(to),
            _ => None,
        }
    }
}

/// The board as it was last drawn.
#[derive(Default)]
struct Picture {
    title: String,
    lines: Rc<[Line]>,
    moves: u32,
}

pub struct FullScreen {
    terminal: ratatui_core::terminal::Terminal<CrosstermBackend<Stdout>>,
    tty: Tty,
    paint: Paint,
    hits: Hits,
    pressed: Option<Hit>,
    typed: String,
    /// What has been said since the player last did something.
    messages: Vec<Line>,
    picture: Option<Picture>,
    /// The row of the settings page that the keys move.
    setting: Setting,
    is_dev: bool,
}

pub fn board_screen(paint: Paint) -> Screen {
    let (width, rows) = paint::size().unwrap_or((80, 24));
    let (height, color) = (rows.saturating_sub(ROWS_ROUND_BOARD), paint.colors != Colors::None);
    Screen { width, height, color, unicode: paint.unicode, mouse: true, selected: None }
}

impl FullScreen {
    pub fn open(paint: Paint, is_dev: bool) -> Option<Self> {
        // Whether to use colour has been settled already, and `--color always` outranks NO_COLOR.
        crossterm::style::force_color_output(true);
        let tty = Tty::take().ok()?;
        let terminal =
            ratatui_core::terminal::Terminal::new(CrosstermBackend::new(io::stdout())).ok()?;
        let (hits, pressed, typed, messages, picture) = Default::default();
        Some(Self {
            terminal,
            tty,
            paint,
            hits,
            pressed,
            typed,
            messages,
            picture,
            setting: Setting::Music,
            is_dev,
        })
    }

    /// Draws a screen, with the messages and, after `prompt`, what is being typed.
    fn draw(
        &mut self,
        prompt: Option<&str>,
        draw: impl FnOnce(&mut Sketch, Option<&Picture>),
    ) -> FrontResult<()> {
        let Self { terminal, hits, typed, messages, picture, paint, .. } = self;
        let drawn = terminal.draw(|frame| {
            let mut sketch = Sketch::new(frame.buffer_mut(), *paint);
            draw(&mut sketch, picture.as_ref());
            sketch.messages(messages);
            prompt.inspect(|prompt| sketch.typing(prompt, typed));
            let cursor = sketch.cursor;
            *hits = sketch.hits;
            cursor.inspect(|cursor| frame.set_cursor_position(*cursor));
        });
        drawn.map(drop).map_err(|_| Closed)
    }

    /// Waits for the player.
    fn act(&mut self) -> FrontResult<Act> {
        loop {
            let act = match event::read().map_err(|_| Closed)? {
                event::Event::Key(key) if key.kind != KeyEventKind::Release => self.key_act(key)?,
                event::Event::Mouse(mouse) => match self.mouse_act(mouse) {
                    Some(act) => act,
                    None => continue,
                },
                event::Event::Resize(..) => Act::Resize,
                _ => continue,
            };
            if !self.keeps_messages(&act) {
                self.messages.clear();
            }
            return Ok(act);
        }
    }

    fn keeps_messages(&self, act: &Act) -> bool {
        match act {
            // Nothing may move under the pointer while a button is down.
            Act::Press(_) | Act::Drag(_) | Act::Resize => true,
            // A hint stays in view while its move is typed, unless it covers the board.
            Act::Key(KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Tab) => {
                self.messages.len() <= 2
            }
            _ => false,
        }
    }

    /// A raw terminal passes on as mere keys what it would otherwise act on itself.
    fn key_act(&mut self, key: KeyEvent) -> FrontResult<Act> {
        let (KeyCode::Char(letter), KeyModifiers::CONTROL) = (key.code, key.modifiers) else {
            return Ok(Act::Key(key.code));
        };
        match letter {
            'c' | 'd' => Err(Closed),
            'z' => self.tty.suspend().map_err(|_| Closed).and_then(|()| self.repaint()),
            'l' => self.repaint(),
            'j' | 'm' => Ok(Act::Key(KeyCode::Enter)),
            'h' => Ok(Act::Key(KeyCode::Backspace)),
            _ => Ok(Act::Control(letter)),
        }
    }

    fn mouse_act(&mut self, mouse: MouseEvent) -> Option<Act> {
        let hit = self.hits.at(mouse.column, mouse.row);
        Some(match mouse.kind {
            MouseEventKind::Down(_) => {
                self.pressed.clone_from(&hit);
                Act::Press(hit)
            }
            MouseEventKind::Drag(_) => Act::Drag(hit),
            MouseEventKind::Up(button) => {
                let button =
                    if button == MouseButton::Right { Button::Right } else { Button::Left };
                Act::Release(button, self.pressed.take(), hit)
            }
            MouseEventKind::ScrollUp => Act::Scroll(-ROWS_PER_NOTCH),
            MouseEventKind::ScrollDown => Act::Scroll(ROWS_PER_NOTCH),
            _ => return None,
        })
    }

    /// Forgets what is on the screen, so that the next frame is drawn whole.
    fn repaint(&mut self) -> FrontResult<Act> {
        let size = self.terminal.size().map_err(|_| Closed)?;
        self.terminal.resize(size.into()).map(|()| Act::Resize).map_err(|_| Closed)
    }

    /// Applies a key to the typing. Gives the line once it is entered.
    fn edit(&mut self, key: KeyCode) -> Option<String> {
        match key {
            KeyCode::Char(letter) if self.typed.len() < limits::INPUT_BYTES => {
                self.typed.push(letter)
            }
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Esc => self.typed.clear(),
            KeyCode::Enter => return Some(std::mem::take(&mut self.typed)),
            _ => {}
        }
        None
    }

    fn say(&mut self, text: &str, style: Style) {
        self.messages.extend(text.lines().map(|line| vec![Span::new(line, style)]));
    }
}

impl Front for FullScreen {
    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        for event in events {
            let style = match event {
                Event::View { lines, moves } => {
                    let picture = self.picture.get_or_insert_default();
                    (picture.lines, picture.moves) = (lines.clone(), *moves);
                    continue;
                }
                Event::End(ending) if ending.cause != Some(Cause::Quit) => {
                    return self.show_ending();
                }
                Event::Rejected(why) => {
                    self.messages.clear();
                    self.say(why, style_of(Tone::Warning));
                    continue;
                }
                Event::Notice(Tone::Page, text) => {
                    self.page("The rules", &crate::model::style::lines(text))?;
                    continue;
                }
                Event::Text { style, .. } => *style,
                Event::Notice(tone, _) => style_of(*tone),
                Event::Fact(..) => Style::fg(Color::GREEN),
                _ => Style::fg(Color::MAGENTA),
            };
            event.words().inspect(|words| self.say(words, style));
        }
        Ok(())
    }

    fn input(&mut self, game: &Game) -> FrontResult<Input> {
        let input = self.play(game)?;
        self.messages.clear();
        Ok(input)
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        let items = vec![crate::session::front::Item::word("back", "Back")];
        self.choose(&Menu {
            title: title.into(),
            text: lines.to_vec(),
            items,
            default: Some(0),
            ..Menu::default()
        })
        .map(drop)
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        self.choose(menu).map(Some)
    }

    fn ask(&mut self, question: &str) -> FrontResult<Option<String>> {
        self.ask_over_board(question).map(Some)
    }

    fn confirm(&mut self, question: &str) -> FrontResult<bool> {
        self.yes_or_no(question)
    }

    fn adjust(&mut self, settings: Settings) -> FrontResult<Option<Settings>> {
        self.change_a_setting(settings)
    }

    fn screen(&self) -> Screen {
        board_screen(self.paint)
    }

    fn is_interactive(&self) -> bool {
        true
    }
}
