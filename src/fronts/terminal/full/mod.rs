//! The full screen: boards with the mouse, and their lobbies.
//!
//! Each screen is a loop that draws and then waits for one act of the player, or for a second to pass.

mod board;
mod ending;
mod frames;
mod menu;
mod picture;
mod settings;
mod sketch;
pub mod tty;

use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use self::frames::Frames;
use self::picture::Picture;
use self::sketch::{Hit, Hits, Sketch};
use self::tty::Tty;
use super::keys;
use super::menu::{Item, Menu, Pick};
use super::paint::{self, Colors, Paint, USUAL_SIZE, style_of};
use super::surface::Surface;
use crate::app::settings::{Setting, Settings};
use crate::app::view::{Play, Reply};
use crate::fronts::{Closed, FrontResult, Link};
use crate::model::board::{Button, Screen};
use crate::model::event::{Event, Tone};
use crate::model::limits;
use crate::model::style::{Color, Line, Span, Style};
use crate::model::words::say;

/// The rows that a board can't use: the title, two rows of messages, the typing and the buttons.
const ROWS_ROUND_BOARD: u16 = 5;
const ROWS_PER_NOTCH: isize = 3;
const SECOND: Duration = Duration::from_secs(1);

/// Something that the player did.
enum Act {
    Key(KeyCode),
    Control(char),
    Press(Option<Hit>),
    Drag(Option<Hit>),
    /// The button has come up: what it went down on, and what it came up on.
    Release(Button, Option<Hit>, Option<Hit>),
    Scroll(isize),
    /// Nothing, but time has passed or the window has changed.
    Idle,
}

impl Act {
    /// What the left button was both pressed and released on.
    fn clicked(&self) -> Option<&Hit> {
        match self {
            Self::Release(Button::Left, Some(from), Some(to)) if from == to => Some(to),
            _ => None,
        }
    }
}

pub struct FullScreen {
    frames: Frames,
    _tty: Tty,
    paint: Paint,
    hits: Hits,
    pressed: Option<Hit>,
    typed: String,
    /// More letters are waiting, as from a paste, so drawing can wait for the last of them.
    is_behind: bool,
    /// What has been said since the player last did something.
    messages: Vec<Line>,
    picture: Option<Picture>,
    /// The row of the settings page that the keys move.
    setting: Setting,
}

pub fn board_screen(paint: Paint) -> Screen {
    let (width, rows) = paint::size().unwrap_or(USUAL_SIZE);
    let (height, color) = (rows.saturating_sub(ROWS_ROUND_BOARD), paint.colors != Colors::None);
    Screen { width, height, color, unicode: paint.unicode, mouse: true, ..Screen::default() }
}

/// A raw terminal no longer acts on Ctrl-C, Ctrl-Z and the like, so this does.
fn key_act(key: KeyEvent) -> FrontResult<Act> {
    let (KeyCode::Char(letter), KeyModifiers::CONTROL) = (key.code, key.modifiers) else {
        return Ok(Act::Key(key.code));
    };
    match letter {
        'c' | 'd' => return Err(Closed),
        'j' | 'm' => return Ok(Act::Key(KeyCode::Enter)),
        'h' => return Ok(Act::Key(KeyCode::Backspace)),
        'z' => tty::suspend(),
        'l' => tty::note_wiped(),
        _ => return Ok(Act::Control(letter)),
    }
    Ok(Act::Idle)
}

impl FullScreen {
    pub fn open(paint: Paint) -> Option<Self> {
        let (frames, hits, pressed, typed, messages, picture) = Default::default();
        Some(Self {
            frames,
            _tty: Tty::take().ok()?,
            is_behind: false,
            paint,
            hits,
            pressed,
            typed,
            messages,
            picture,
            setting: Setting::Music,
        })
    }

    pub fn forget_board(&mut self) {
        self.picture = None;
    }

    /// Draws a screen, with the messages and, after `prompt`, what is being typed.
    fn draw(
        &mut self,
        prompt: Option<&str>,
        draw: impl FnOnce(&mut Sketch, Option<&Picture>),
    ) -> FrontResult<()> {
        if self.is_behind {
            return Ok(());
        }
        let (width, height) = paint::size().unwrap_or(USUAL_SIZE);
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        let mut sketch = Sketch::new(&mut frame, self.paint);
        draw(&mut sketch, self.picture.as_ref());
        sketch.messages(&self.messages);
        prompt.inspect(|prompt| sketch.typing(prompt, &self.typed));
        let cursor = sketch.cursor;
        self.hits = sketch.hits;
        self.frames.show(frame, cursor).map_err(|_| Closed)
    }

    fn act(&mut self) -> FrontResult<Act> {
        self.act_within(SECOND)
    }

    /// Waits for the player, but for no longer than `time`.
    fn act_within(&mut self, time: Duration) -> FrontResult<Act> {
        let deadline = Instant::now() + if self.is_behind { Duration::ZERO } else { time };
        let act = loop {
            match keys::next(deadline)? {
                Some(event::Event::Key(key)) => break key_act(key)?,
                Some(event::Event::Mouse(mouse)) => {
                    if let Some(act) = self.mouse_act(mouse) {
                        break act;
                    }
                }
                Some(event::Event::Resize(..)) | None => break Act::Idle,
                Some(_) => {}
            }
        };
        if !self.keeps_messages(&act) {
            self.messages.clear();
        }
        self.is_behind = matches!(act, Act::Key(KeyCode::Char(_)))
            && !self.typed.is_empty()
            && keys::is_waiting();
        Ok(act)
    }

    fn keeps_messages(&self, act: &Act) -> bool {
        match act {
            // Nothing may move under the pointer while a button is down.
            Act::Press(_) | Act::Drag(_) | Act::Idle => true,
            // A hint stays in view while its move is typed, unless it covers the board.
            Act::Key(KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Tab) => {
                self.messages.len() <= 2
            }
            _ => false,
        }
    }

    fn mouse_act(&mut self, mouse: MouseEvent) -> Option<Act> {
        let hit = self.hits.at(mouse.column, mouse.row);
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Middle)
            | MouseEventKind::Drag(MouseButton::Middle)
            | MouseEventKind::Up(MouseButton::Middle) => return None,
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

impl Surface for FullScreen {
    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        for event in events {
            let style = match event {
                Event::View { lines, moves } => {
                    let picture = self.picture.get_or_insert_default();
                    (picture.lines, picture.moves) = (lines.clone(), *moves);
                    continue;
                }
                Event::Description(text) if text.lines().count() > 1 => {
                    self.page(&say!("position-title"), &crate::model::style::lines(text))?;
                    continue;
                }
                Event::Rejected(why) => {
                    self.messages.clear();
                    self.say(why, style_of(Tone::Warning));
                    continue;
                }
                Event::Notice(Tone::Page, text) => {
                    self.page(&say!("terminal-rules"), &crate::model::style::lines(text))?;
                    continue;
                }
                Event::Description(_) => Style::PLAIN,
                Event::Text { style, .. } => *style,
                Event::Notice(tone, _) => style_of(*tone),
                Event::Fact(..) => Style::fg(Color::GREEN),
                _ => Style::fg(Color::MAGENTA),
            };
            event.words().inspect(|words| self.say(words, style));
        }
        Ok(())
    }

    fn play(&mut self, play: &Play, link: &mut Link) -> FrontResult<Reply> {
        let reply = self.play_board(play, link)?;
        self.messages.clear();
        Ok(reply)
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        let items = vec![Item::word("back", say!("button-back"))];
        self.choose(&Menu {
            title: title.into(),
            text: lines.to_vec(),
            items,
            default: Some(0),
            ..Menu::default()
        })
        .map(drop)
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Pick> {
        self.choose(menu)
    }

    fn after_game(&mut self, play: &Play, menu: &Menu) -> FrontResult<Pick> {
        self.picture.get_or_insert_default().take_title(play);
        self.show_ending(menu)
    }

    fn ask(&mut self, question: &str) -> FrontResult<String> {
        self.ask_over_board(question)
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
}
