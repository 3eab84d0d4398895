//! The screen on which a board is played.

use crossterm::event::KeyCode;
use ratatui_core::style::Style as Look;

use super::sketch::{Hit, Sketch, line_width};
use super::{Act, FullScreen, Picture, ROWS_ROUND_BOARD, board_screen};
use crate::engine::{Game, bare_commands};
use crate::model::board::Gesture;
use crate::model::event::Event;
use crate::model::prompt::Prompt;
use crate::model::style::Line;
use crate::session::dev;
use crate::session::front::{Closed, Front, FrontResult, Input};
use crate::ui::lua_names;

/// Each button's Ctrl key, label and command. Plain letters are left free for typing moves.
const BUTTONS: [(char, &str, &str); 9] = [
    ('u', "Undo", "/undo"),
    ('y', "Redo", "/redo"),
    ('r', "Restart", "/restart"),
    ('n', "Next", "/next"),
    ('s', "Save", "/save"),
    ('o', "Load", "/load"),
    ('t', "Settings", "/settings"),
    ('g', "Rules", "/rules"),
    ('q', "Exit", "/quit"),
];
const LOBBY: (char, &str, &str) = ('b', "Lobby", "/lobby");
/// The columns that the row of buttons takes.
const WIDTH_WITH_KEYS: u16 = 79;
const WIDTH_WITH_WORDS: u16 = 52;

fn draw_picture(sketch: &mut Sketch, picture: Option<&Picture>, lifted: Option<&str>) {
    let Some(Picture { title, lines, moves }) = picture else { return sketch.title("", "") };
    let width = lines.iter().map(|line| line_width(line)).max().unwrap_or(0);
    let is_cut = width > sketch.width || lines.len() > sketch.height.saturating_sub(3).into();
    sketch.title(if is_cut { "Window too small" } else { title }, &format!("Moves: {moves}"));
    let (x, rows) = (sketch.centre(width), sketch.height.saturating_sub(ROWS_ROUND_BOARD));
    let top = 1 + rows.saturating_sub(lines.len() as u16) / 2;
    // A board that is too tall may use the messages' rows while they are empty.
    for (y, line) in (top..sketch.height.saturating_sub(2)).zip(lines.iter()) {
        sketch.spans(x, y, line, lifted);
    }
}

fn draw_buttons(sketch: &mut Sketch) {
    let keyed = |key: char, label: &str| format!("^{} {label}", key.to_ascii_uppercase());
    // A narrow window loses the keys, and then the ends of the words, but never a button.
    let room = usize::from(sketch.width.saturating_add(1)) / BUTTONS.len();
    let buttons = BUTTONS.map(|(key, label, line)| {
        let text = match sketch.width {
            WIDTH_WITH_KEYS.. => keyed(key, label),
            WIDTH_WITH_WORDS.. => label.into(),
            _ => label.chars().take(room.saturating_sub(1)).collect(),
        };
        (text, Hit::Line(line))
    });
    sketch.buttons(&buttons, None);
    // The bottom row is full at 80 columns, so this one is cut out of the title bar.
    let (key, label, line) = LOBBY;
    let text = format!(" {} ", keyed(key, label));
    sketch.put(sketch.width.saturating_sub(22), 0, &text, Look::new(), Some(Hit::Line(line)));
}

/// The game's title, and that of the variant being played.
fn title_of(game: &Game) -> String {
    let def = game.innermost();
    if game.is_hall() {
        return def.info.title.clone();
    }
    let id = game.variant().unwrap_or_default();
    let listed = def.info.variants.iter().find(|listed| listed.id == id);
    format!("{} - {}", def.info.title, listed.map_or(&id, |listed| &listed.title))
}

/// Lines run together as sentences, so that they cover less of the board.
fn paragraph(lines: &[Line]) -> String {
    let texts = lines.iter().flatten().map(|span| span.text.trim()).filter(|text| !text.is_empty());
    let stopped = |text: &str| {
        let stop = if text.ends_with(|last: char| last.is_ascii_digit()) { "." } else { "" };
        format!("{text}{stop}")
    };
    texts.map(stopped).collect::<Vec<_>>().join(" ")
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

/// `typed`, carried on as far as all the lines that begin with it agree.
fn complete(typed: &str, game: &Game, prompt: &Prompt, is_dev: bool) -> Option<String> {
    if is_dev && lua_names::is_in_code(typed) {
        let names = game.lua_names();
        let (start, fitting) = lua_names::complete(typed, &names);
        return shared_start(fitting.into_iter()).map(|name| format!("{}{name}", &typed[..start]));
    }
    let (slash, start) = typed.strip_prefix('/').map_or(("", typed), |rest| ("/", rest));
    let moves =
        prompt.choices.iter().map(|choice| choice.input.as_str()).filter(|_| slash.is_empty());
    let commands = bare_commands(prompt).map(|command| -> &str { command });
    let of_dev = dev::COMMANDS.into_iter().filter(|_| is_dev && !slash.is_empty());
    let lines = moves.chain(commands).chain(of_dev.map(|command| &command[1..]));
    shared_start(lines.filter(|line| line.starts_with(&start.to_lowercase())))
        .map(|line| format!("{slash}{line}"))
}

impl FullScreen {
    /// Has the board draw itself for the window as it is now.
    fn fit(&mut self, game: &Game) -> FrontResult<()> {
        game.resize(board_screen(self.paint));
        let mut events = game.turn().events;
        events.retain(|event| matches!(event, Event::View { .. }) || self.messages.is_empty());
        self.present(&events)?;
        self.picture.get_or_insert_default().title = title_of(game);
        Ok(())
    }

    pub(super) fn play(&mut self, game: &Game) -> FrontResult<Input> {
        let prompt = game.prompt().ok_or(Closed)?;
        let mut lifted = None;
        self.fit(game)?;
        loop {
            self.draw(Some(&prompt.text), |sketch, picture| {
                draw_picture(sketch, picture, lifted.as_deref());
                draw_buttons(sketch);
            })?;
            let gesture = match self.act()? {
                Act::Resize => {
                    self.fit(game)?;
                    continue;
                }
                Act::Control(key) => {
                    match BUTTONS.iter().chain([&LOBBY]).find(|button| button.0 == key) {
                        Some((.., line)) => return Ok(Input::Line((*line).into())),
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
                    return Ok(Input::Line(line.into()));
                }
                Act::Release(button, Some(Hit::Target(from)), to) => match to {
                    Some(Hit::Target(to)) if to == from => Gesture::Click { button, target: to },
                    Some(Hit::Target(to)) => Gesture::Drag { from, to: Some(to) },
                    _ => Gesture::Drag { from, to: None },
                },
                Act::Key(key) => match self.press(key, game, &prompt) {
                    Some(input) => return Ok(input),
                    None => continue,
                },
                _ => continue,
            };
            return Ok(Input::Gesture(gesture));
        }
    }

    /// A key goes to the board if nothing is being typed and the board has a use for it.
    fn press(&mut self, key: KeyCode, game: &Game, prompt: &Prompt) -> Option<Input> {
        if self.typed.is_empty() {
            match (key, key_name(key).map(Gesture::Key)) {
                (_, Some(gesture)) if game.heeds(&gesture) => return Some(Input::Gesture(gesture)),
                (KeyCode::Char(' ') | KeyCode::Enter, _) => return None,
                _ => {}
            }
        }
        if key == KeyCode::Tab
            && let Some(longer) = complete(&self.typed, game, prompt, self.is_dev)
        {
            self.typed = longer;
        }
        self.edit(key).map(Input::Line)
    }

    /// Leaves the last position up until the player has seen it.
    pub(super) fn show_ending(&mut self) -> FrontResult<()> {
        let all = paragraph(&self.messages);
        let style = self.messages.iter().flatten().next().map(|span| span.style);
        loop {
            self.messages.clear();
            self.say(&all, style.unwrap_or_default());
            self.draw(None, |sketch, picture| {
                draw_picture(sketch, picture, None);
                sketch.buttons(&[("Enter Continue".into(), Hit::Item(0))], None);
            })?;
            let act = self.act()?;
            if act.clicked() == Some(&Hit::Item(0))
                || matches!(act, Act::Key(KeyCode::Enter | KeyCode::Esc) | Act::Control('q' | 'b'))
            {
                self.picture = None;
                return Ok(());
            }
        }
    }

    /// Asks for a line, with the board still in view. Cancelling gives an empty one.
    pub(super) fn ask_over_board(&mut self, question: &str) -> FrontResult<String> {
        self.typed.clear();
        loop {
            self.draw(Some(question), |sketch, picture| {
                draw_picture(sketch, picture, None);
                sketch.buttons(
                    &[("Enter OK".into(), Hit::Item(0)), ("Esc Cancel".into(), Hit::Item(1))],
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
