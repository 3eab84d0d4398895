//! Reading a typed line: an answer to the prompt, or a command.

use unicode_width::UnicodeWidthStr;

use crate::model::board::Screen;
use crate::model::limits::{self, size};
use crate::model::prompt::{Kind, Prompt};
use crate::model::text::{clean_line, excerpt, nearest};
use crate::model::words::{self, message, say, to_type};

/// Only the first [`BARE`] work without their slash, so a new command can never take a word away
/// from an existing pack. The catalogue describes each, as `help-save` and so on.
const COMMANDS: [&str; 13] = [
    "save", "load", "quit", "help", "rules", "settings", "undo", "redo", "restart", "hint", "next",
    "lobby", "look",
];
const BARE: usize = 11;

/// A command that the engine leaves to the app to carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppCommand {
    Save(Option<String>),
    Load(Option<String>),
    Settings,
    /// Start a hall or a story again. A board's restart is a [`BoardCommand`].
    Restart,
    Lobby,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCommand {
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
}

/// An input that the rules act on, once it has been understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Choice(usize),
    Text(String),
    Board(BoardCommand),
    Quit,
    /// Leaves the games around this one too, which a script can't refuse.
    QuitAll,
    /// Code to run, after which the prompt comes again. Only `Game::lua` gives this order.
    Lua(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Order(Order),
    Request(AppCommand),
    Help,
    Rules,
    /// With the words to look for, if any.
    Look(String),
}

pub fn line_too_long() -> String {
    say!("line-too-long", limit = size(limits::INPUT_BYTES))
}

/// What `line` means at `prompt`, or why it means nothing.
pub fn interpret(prompt: &Prompt, line: &str) -> Result<Meaning, String> {
    if line.len() > limits::INPUT_BYTES {
        return Err(line_too_long());
    }
    let mut line = line.trim();
    if let Some(rest) = line.strip_prefix('/') {
        if rest.starts_with('/') {
            line = rest;
        } else if let [first, second] = rest.split_whitespace().collect::<Vec<_>>()[..]
            && words::means(first, "quit")
            && words::means(second, "all")
        {
            return Ok(Meaning::Order(Order::QuitAll));
        } else {
            return command(prompt, rest, &COMMANDS)
                .unwrap_or_else(|| Err(no_command(prompt, rest)));
        }
    } else if takes_bare_words(prompt)
        && line.starts_with(char::is_alphabetic)
        && let Some(meaning) = command(prompt, line, &COMMANDS[..BARE])
        && prompt.find(line).is_none()
    {
        return meaning;
    }
    let order = prompt.accept(line)?.map_or_else(|| Order::Text(clean_line(line)), Order::Choice);
    Ok(Meaning::Order(order))
}

fn command(prompt: &Prompt, line: &str, known: &[&str]) -> Option<Result<Meaning, String>> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word = words::which(word, known)?;
    let name = Some(clean_line(rest.trim())).filter(|name| !name.is_empty());
    let on_board = |command| match prompt.kind {
        Kind::Board => Ok(Meaning::Order(Order::Board(command))),
        _ if command == BoardCommand::Restart => Ok(Meaning::Request(AppCommand::Restart)),
        _ => Err(say!("only-for-boards", command = to_type(word))),
    };
    Some(match word {
        "save" => Ok(Meaning::Request(AppCommand::Save(name))),
        "load" => Ok(Meaning::Request(AppCommand::Load(name))),
        "look" => Ok(Meaning::Look(name.unwrap_or_default())),
        _ if name.is_some() => return None,
        "quit" => Ok(Meaning::Order(Order::Quit)),
        "help" => Ok(Meaning::Help),
        "rules" => Ok(Meaning::Rules),
        "settings" => Ok(Meaning::Request(AppCommand::Settings)),
        "lobby" => Ok(Meaning::Request(AppCommand::Lobby)),
        "undo" => on_board(BoardCommand::Undo),
        "redo" => on_board(BoardCommand::Redo),
        "restart" => on_board(BoardCommand::Restart),
        "hint" => on_board(BoardCommand::Hint),
        _ => on_board(BoardCommand::Next),
    })
}

fn no_command(prompt: &Prompt, typed: &str) -> String {
    let typed = format!("/{}", excerpt(typed, 30));
    let refusal = match nearest(&typed, slashed_commands()) {
        Some(near) => say!("no-command-but", typed = typed, near = near),
        None => say!("no-command", typed = typed),
    };
    if prompt.kind == Kind::Ask { refusal + " " + &say!("double-the-slash") } else { refusal }
}

impl Order {
    pub fn is_quit(&self) -> bool {
        matches!(self, Self::Quit | Self::QuitAll)
    }

    /// Whether this order only looks or quits, and so tells the player nothing of what comes next.
    pub fn is_idle(&self, prompt: &Prompt) -> bool {
        match self {
            Self::Choice(index) => !prompt.plays_on(*index),
            order => order.is_quit(),
        }
    }

    /// The line that gives this order at `prompt`, for saves and recordings.
    pub fn line(&self, prompt: &Prompt) -> String {
        match self {
            // A menu choice is kept as a word, since a pack may add a line and shift the numbers.
            Self::Choice(index) if prompt.kind == Kind::Hall => {
                let choice = &prompt.choices[*index];
                let label =
                    || (prompt.find(&choice.label) == Some(*index)).then_some(&choice.label);
                choice.key.as_ref().or_else(label).unwrap_or(&choice.input).clone()
            }
            Self::Choice(index) => prompt.choices[*index].input.clone(),
            Self::Text(text) if text.starts_with('/') => format!("/{text}"),
            Self::Text(text) => text.clone(),
            Self::Board(command) => format!("/{command:?}").to_lowercase(),
            Self::Lua(code) => format!("/lua {code}"),
            Self::Quit => "/quit".into(),
            Self::QuitAll => "/quit all".into(),
        }
    }
}

fn applies(word: &str, prompt: &Prompt) -> bool {
    match word {
        "undo" | "redo" => prompt.aids.undo,
        "hint" | "next" => prompt.aids.hints,
        _ => true,
    }
}

fn takes_bare_words(prompt: &Prompt) -> bool {
    !matches!(prompt.kind, Kind::Ask | Kind::Pause)
}

pub fn slashed_commands() -> [String; COMMANDS.len()] {
    COMMANDS.map(|word| format!("/{}", to_type(word)))
}

/// The commands that are of use at `prompt` without their slash.
pub fn bare_commands(prompt: &Prompt) -> impl Iterator<Item = String> {
    let words = COMMANDS[..BARE].iter().copied();
    words.filter(|word| takes_bare_words(prompt) && applies(word, prompt)).map(to_type)
}

/// The commands that mean something at `prompt`.
pub fn help(prompt: &Prompt, screen: &Screen) -> String {
    let widest = COMMANDS.iter().map(|word| to_type(word).width()).max().unwrap_or(0);
    let line = |word: &&str| match (to_type(word), message(&format!("help-{word}"), &[])) {
        // A page has no columns to line up, and settings of its own.
        _ if screen.graphical && *word == "settings" => say!("help-settings-of-page"),
        (word, meaning) if screen.graphical => {
            say!("help-on-page", command = word, meaning = meaning)
        }
        (word, meaning) => format!("  /{word}{}  {meaning}", " ".repeat(widest - word.width())),
    };
    let mut lines: Vec<_> = COMMANDS.iter().filter(|it| applies(it, prompt)).map(line).collect();
    if prompt.kind == Kind::Board && !prompt.choices.is_empty() {
        let some: Vec<&str> =
            prompt.choices.iter().take(4).map(|choice| choice.input.as_str()).collect();
        lines.insert(0, say!("help-moves", moves = some.join(", ")));
    }
    lines.extend((!screen.graphical).then(|| say!("help-slash")));
    lines.join("\n")
}
