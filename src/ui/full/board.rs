//! The screen on which a board is played.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::style::Style as Look;

use super::picture::{Picture, RIGHT_OF_TITLE};
use super::sketch::{Hit, Sketch};
use super::{Act, FullScreen, SECOND, board_screen};
use crate::engine::{Game, Meaning, Order, bare_commands, interpret};
use crate::model::board::Gesture;
use crate::model::event::Event;
use crate::model::prompt::Prompt;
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
    match picture {
        Some(picture) => picture.draw(sketch, sketch.width, lifted),
        None => sketch.title("", ""),
    }
}

/// Whether the board would refuse the line that a button types.
fn is_refused(game: &Game, prompt: &Prompt, line: &str) -> bool {
    matches!(interpret(prompt, line), Ok(Meaning::Order(Order::Board(it))) if !game.offers(it))
}

fn draw_buttons(sketch: &mut Sketch, is_refused: impl Fn(&str) -> bool) {
    let keyed = |key: char, label: &str| format!("^{} {label}", key.to_ascii_uppercase());
    // A narrow window loses the keys, and then the long words, but never a button.
    let buttons = BUTTONS.map(|(key, label, line)| {
        let text = match (sketch.width, label) {
            (WIDTH_WITH_KEYS.., _) => keyed(key, label),
            (..WIDTH_WITH_WORDS, "Restart") => "Anew".into(),
            (..WIDTH_WITH_WORDS, "Settings") => "Set".into(),
            (..WIDTH_WITH_WORDS, "Rules") => "?".into(),
            _ => label.into(),
        };
        (text, Hit::Line(line))
    });
    sketch.buttons_unless(&buttons, None, |hit| matches!(hit, Hit::Line(line) if is_refused(line)));
    // The bottom row is full at 80 columns, so this one is cut out of the title bar.
    let (key, label, line) = LOBBY;
    let text = format!(" {} ", keyed(key, label));
    let x = sketch.width.saturating_sub(RIGHT_OF_TITLE);
    sketch.put(x, 0, &text, Look::new(), Some(Hit::Line(line)));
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
        let picture = self.picture.get_or_insert_default();
        (picture.title, picture.color) = (title_of(game), game.innermost().info.color);
        Ok(())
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

    pub(super) fn play(&mut self, game: &Game) -> FrontResult<Input> {
        let prompt = game.prompt().ok_or(Closed)?;
        let (mut lifted, mut counted) = (None, Instant::now());
        self.fit(game)?;
        loop {
            self.draw(Some(&prompt.text), |sketch, picture| {
                draw_picture(sketch, picture, lifted.as_deref());
                draw_buttons(sketch, |line| is_refused(game, &prompt, line));
            })?;
            // It wakes just as the game's clock ticks, so that the clock never skips a second.
            let act = self.act_within(SECOND - Duration::from_millis(game.spend(0) % 1_000))?;
            let spent = counted.elapsed().as_millis() as u64;
            counted += Duration::from_millis(spent);
            game.spend(spent);
            if self.scroll(&act) {
                continue;
            }
            let gesture = match act {
                Act::Idle => {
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
                    Some(Hit::Target(to)) => Gesture::Drag { from, to: Some(to), by: None },
                    _ => Gesture::Drag { from, to: None, by: None },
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
