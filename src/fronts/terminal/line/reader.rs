//! Reads lines: through the line editor at a terminal, or plainly from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::PathBuf;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Helper};

use crate::engine::line_too_long;
use crate::fronts::console::Code;
use crate::fronts::terminal::lua_names;
use crate::fronts::{Closed, FrontResult};
use crate::model::limits;
use crate::model::text::{clean, clean_line};
use crate::model::words::say;
use crate::store::history;

/// A line, or why it could not be read.
pub type Typed = Result<String, String>;

pub fn read_piped() -> FrontResult<Typed> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let most = limits::INPUT_BYTES + "\r\n".len();
    if (&mut input).take(most as u64).read_until(b'\n', &mut bytes).map_err(|_| Closed)? == 0 {
        return Err(Closed);
    } else if bytes.len() == most && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(|_| Closed)?;
        return Ok(Err(line_too_long()));
    }
    let trim = |line: String| {
        line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()
    };
    Ok(String::from_utf8(bytes).map(trim).map_err(|_| say!("terminal-not-text")))
}

#[derive(Default)]
pub struct Completions {
    /// Whole lines that the waiting prompt accepts.
    pub lines: Vec<String>,
    /// With `--dev`, the names in Lua.
    pub lua_names: Vec<String>,
    /// The whole line is Lua, with no `/lua` before it.
    pub is_console: bool,
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        if self.is_console || lua_names::is_in_code(&line[..cursor]) {
            let (start, names) = lua_names::complete(&line[..cursor], &self.lua_names);
            return Ok((start, names.into_iter().map(clean_line).collect()));
        }
        let typed = line[..cursor].trim_start().to_lowercase();
        // Commands would crowd out the prompt's own words, so they are offered only after a slash.
        let fits = |word: &&String| {
            word.to_lowercase().starts_with(&typed)
                && word.starts_with('/') == typed.starts_with('/')
        };
        Ok((0, self.lines.iter().filter(fits).map(|word| clean_line(word)).collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}
impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

pub struct Editor {
    editor: rustyline::Editor<Completions, MemHistory>,
    history: PathBuf,
    /// The later lines of a paste, which answer the next prompts.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn new(history: PathBuf) -> Option<Self> {
        let config = Config::builder().completion_type(CompletionType::List);
        let config = config.max_history_size(history::ENTRIES).ok()?.build();
        let remembered = MemHistory::with_config(&config);
        let mut editor = rustyline::Editor::with_history(config, remembered).ok()?;
        for entry in history::read(&history) {
            let _ = editor.add_history_entry(clean(&entry));
        }
        Some(Self { editor, history, pasted: VecDeque::new() })
    }

    pub fn next_pasted(&mut self) -> Option<String> {
        self.pasted.pop_front()
    }

    pub fn read(
        &mut self,
        prompt: &str,
        styled: &str,
        completions: Completions,
    ) -> FrontResult<Typed> {
        self.editor.set_helper(Some(completions));
        let text = match self.editor.readline(&(prompt, styled)) {
            Ok(text) => text,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                return Ok(Err(say!("terminal-not-text")));
            }
            Err(_) => return Err(Closed),
        };
        let mut lines = text.lines().map(String::from);
        let line = lines.next().unwrap_or_default();
        self.pasted.extend(lines);
        self.remember(clean_line(&line));
        Ok(Ok(line))
    }

    /// Reads Lua. The lines of a paste, or of a chunk from the history, stay together.
    pub fn read_code(
        &mut self,
        prompt: &str,
        styled: &str,
        lua_names: Vec<String>,
    ) -> FrontResult<Code> {
        self.editor.set_helper(Some(Completions {
            lua_names,
            is_console: true,
            lines: Vec::new(),
        }));
        match self.editor.readline(&(prompt, styled)) {
            Ok(text) => Ok(Code::Typed(text)),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Code::Unreadable(say!("terminal-not-text")))
            }
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(Code::Cancelled),
            Err(_) => Err(Closed),
        }
    }

    pub fn remember(&mut self, entry: String) {
        if self.editor.add_history_entry(&entry).unwrap_or(false) {
            // Having no history is no reason not to play.
            let _ = history::append(&self.history, &entry);
        }
    }
}
