//! The screen on which a board is played.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::style::Style as Look;

use super::picture::{Picture, right_of_title};
use super::sketch::{Hit, Sketch, columns};
use super::{Act, FullScreen, SECOND, board_screen};
use crate::app::view::{Command, Play, Reply, View};
use crate::app::{Input, dev};
use crate::engine::bare_commands;
use crate::fronts::terminal::lua_names;
use crate::fronts::terminal::surface::Surface;
use crate::fronts::{Closed, FrontResult, Link};
use crate::model::board::Gesture;
use crate::model::event::Event;
use crate::model::prompt::Prompt;
use crate::model::words::{message, say};

/// Each button's Ctrl key, label, label in a narrow window, and command. Plain letters are left free
/// for typing moves.
const BUTTONS: [(char, &str, &str, &str); 9] = [
    ('u', "command-undo", "command-undo", "/undo"),
    ('y', "command-redo", "command-redo", "/redo"),
    ('r', "command-restart", "screen-restart-narrow", "/restart"),
    ('n', "button-next", "button-next", "/next"),
    ('s', "command-save", "command-save", "/save"),
    ('o', "command-load", "command-load", "/load"),
    ('t', "command-settings", "screen-settings-narrow", "/settings"),
    ('g', "command-rules", "screen-rules-narrow", "/rules"),
    ('q', "terminal-exit", "terminal-exit", "/quit"),
];
const LOBBY: (char, &str, &str, &str) = ('b', "command-lobby", "command-lobby", "/lobby");

fn draw_picture(sketch: &mut Sketch, picture: Option<&Picture>, lifted: Option<&str>) {
    match picture {
        Some(picture) => picture.draw(sketch, sketch.width, lifted),
        None => sketch.title("", ""),
    }
}

/// Whether the board would refuse the line that a button types.
fn is_refused(play: &Play, line: &str) -> bool {
    let aids = [Command::Undo, Command::Redo, Command::Restart, Command::Next];
    aids.into_iter().any(|aid| aid.line() == line && !play.commands.contains(&aid))
}

fn draw_buttons(sketch: &mut Sketch, is_refused: impl Fn(&str) -> bool) {
    let keyed = |key: char, label| format!("^{} {}", key.to_ascii_uppercase(), message(label, &[]));
    // A narrow window loses the keys, and then the long words, but never a button.
    let row = |detail| {
        BUTTONS.map(|(key, label, narrow, line)| {
            let text = match detail {
                0 => keyed(key, label),
                1 => message(label, &[]),
                _ => message(narrow, &[]),
            };
            (text, Hit::Line(line))
        })
    };
    let fits = |row: &[(String, Hit); BUTTONS.len()]| {
        row.iter().map(|(text, _)| columns(text) + 1).sum::<u16>() <= sketch.width + 1
    };
    let buttons = [0, 1].map(row).into_iter().find(fits).unwrap_or_else(|| row(2));
    sketch.buttons_unless(&buttons, None, |hit| matches!(hit, Hit::Line(line) if is_refused(line)));
    // The bottom row is full at 80 columns, so this one is cut out of the title bar.
    let (key, label, _, line) = LOBBY;
    let text = format!(" {} ", keyed(key, label));
    let x = sketch.width.saturating_sub(right_of_title());
    sketch.put(x, 0, &text, Look::new(), Some(Hit::Line(line)));
}

fn key_name(key: KeyCode) -> Option<String> {
    Some(match key {
        KeyCode::Up => "up".into(),
        KeyCode::Down => "down".into(),
        KeyCode::Left => "left".into(),
        KeyCode::Right => "right".into(),
        KeyCode::Enter => "enter".into(),
        KeyCode::Char(' ') => "space".into(),
        KeyCode::Char(letter) if letter != '/' => letter.into(),
        _ => return None,
    })
}

/// The beginning that all of `words` have.
fn shared_start<'a>(words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let shared = |a: &str, b: &str| {
        a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    words.reduce(|a, b| &a[..shared(a, b)])
}

/// Completes `typed` as far as all the moves and commands that begin with it agree.
fn complete(typed: &str, prompt: &Prompt, lua_names: Option<&[String]>) -> Option<String> {
    if let Some(names) = lua_names.filter(|_| lua_names::is_in_code(typed)) {
        let (start, fitting) = lua_names::complete(typed, names);
        return shared_start(fitting.into_iter()).map(|name| format!("{}{name}", &typed[..start]));
    }
    let (slash, start) = typed.strip_prefix('/').map_or(("", typed), |rest| ("/", rest));
    let moves =
        prompt.choices.iter().map(|choice| choice.input.as_str()).filter(|_| slash.is_empty());
    let commands = Vec::from_iter(bare_commands(prompt));
    let of_dev = dev::COMMANDS.into_iter().filter(|_| lua_names.is_some() && !slash.is_empty());
    let lines =
        moves.chain(commands.iter().map(String::as_str)).chain(of_dev.map(|command| &command[1..]));
    shared_start(lines.filter(|line| line.starts_with(&start.to_lowercase())))
        .map(|line| format!("{slash}{line}"))
}

impl FullScreen {
    /// Has the board draw itself for the window as it is now. Gives the seconds on its clock.
    fn fit(&mut self, play: &Play, link: &mut Link) -> FrontResult<f64> {
        let Reply { mut events, view, .. } = link.show(play, self.screen());
        events.retain(|event| matches!(event, Event::View { .. }) || self.messages.is_empty());
        self.present(&events)?;
        self.picture.get_or_insert_default().take_title(play);
        Ok(if let View::Play(now) = view {
            now.board.map_or(0.0, |board| board.seconds)
        } else {
            0.0
        })
    }

    /// Scrolls a board that is larger than the window. Tells whether `act` is for that.
    pub(super) fn scroll(&mut self, act: &Act) -> bool {
        let screen = board_screen(self.paint);
        let (across, down) = ((screen.width / 2) as i16, (screen.height / 2).max(1) as i16);
        let by = match act {
            Act::Scroll(rows) => (0, *rows as i16),
            Act::Key(KeyCode::PageUp) => (0, -down),
            Act::Key(KeyCode::PageDown) => (0, down),
            Act::Key(KeyCode::Home) => (-across, 0),
            Act::Key(KeyCode::End) => (across, 0),
            _ => return false,
        };
        self.picture.iter_mut().for_each(|picture| picture.scroll(by, &screen));
        true
    }

    pub(super) fn play_board(&mut self, play: &Play, link: &mut Link) -> FrontResult<Reply> {
        let prompt = play.prompt.clone().ok_or(Closed)?;
        let (mut lifted, mut counted) = (None, Instant::now());
        let mut clock = Duration::from_secs_f64(self.fit(play, link)?);
        loop {
            self.draw(Some(&prompt.text), |sketch, picture| {
                draw_picture(sketch, picture, lifted.as_deref());
                draw_buttons(sketch, |line| is_refused(play, line));
            })?;
            // It wakes just as the game's clock ticks, so that the clock never skips a second.
            let act =
                self.act_within(SECOND - Duration::from_millis(clock.subsec_millis().into()))?;
            let spent = std::mem::replace(&mut counted, Instant::now()).elapsed();
            (clock, link.spent) = (clock + spent, link.spent + spent);
            if self.scroll(&act) {
                continue;
            }
            let input = match act {
                Act::Idle => {
                    clock = Duration::from_secs_f64(self.fit(play, link)?);
                    continue;
                }
                Act::Control(key) => {
                    match BUTTONS.iter().chain([&LOBBY]).find(|button| button.0 == key) {
                        Some((.., line)) => Input::Line((*line).into()),
                        None => continue,
                    }
                }
                Act::Drag(over) => {
                    lifted = match &self.pressed {
                        Some(Hit::Target(from)) if self.pressed != over => Some(from.clone()),
                        _ => None,
                    };
                    continue;
                }
                Act::Release(_, Some(Hit::Line(line)), Some(Hit::Line(same))) if line == same => {
                    Input::Line(line.into())
                }
                Act::Release(button, Some(Hit::Target(from)), to) => Input::Gesture(match to {
                    Some(Hit::Target(to)) if to == from => Gesture::Click { button, target: to },
                    Some(Hit::Target(to)) => Gesture::Drag { from, to: Some(to), by: None },
                    _ => Gesture::Drag { from, to: None, by: None },
                }),
                Act::Key(key) => {
                    // A key goes to the board if nothing is being typed and the board has a use for it.
                    if let Some(name) = key_name(key).filter(|_| self.typed.is_empty()) {
                        let reply =
                            link.play(play, Input::Gesture(Gesture::Key(name)), self.screen());
                        if !matches!(&reply.view, View::Play(now) if now.unheeded) {
                            return Ok(reply);
                        }
                    }
                    let Some(line) = self.type_key(key, play, &prompt) else { continue };
                    Input::Line(line)
                }
                _ => continue,
            };
            return Ok(link.play(play, input, self.screen()));
        }
    }

    /// Gives the line once it is entered.
    fn type_key(&mut self, key: KeyCode, play: &Play, prompt: &Prompt) -> Option<String> {
        if self.typed.is_empty() && matches!(key, KeyCode::Char(' ') | KeyCode::Enter) {
            return None;
        } else if key == KeyCode::Tab
            && let Some(longer) = complete(&self.typed, prompt, play.lua_names.as_deref())
        {
            self.typed = longer;
        }
        self.edit(key)
    }

    /// Asks for a line, with the board still in view. Cancelling gives an empty one.
    pub(super) fn ask_over_board(&mut self, question: &str) -> FrontResult<String> {
        self.typed.clear();
        loop {
            self.draw(Some(question), |sketch, picture| {
                draw_picture(sketch, picture, None);
                sketch.buttons(
                    &[
                        (say!("screen-enter-ok"), Hit::Item(0)),
                        (say!("screen-escape-cancel"), Hit::Item(1)),
                    ],
                    None,
                );
            })?;
            let act = self.act()?;
            let key = match (act.clicked(), &act) {
                (Some(Hit::Item(0)), _) => KeyCode::Enter,
                (Some(Hit::Item(_)), _) => KeyCode::Esc,
                (_, Act::Key(key)) => *key,
                _ => continue,
            };
            match self.edit(key) {
                None if key != KeyCode::Esc => {}
                line => return Ok(line.unwrap_or_default().trim().into()),
            }
        }
    }
}
