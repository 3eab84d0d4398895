//! Reads lines: through the line editor at a terminal, or plainly from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::PathBuf;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Helper};

use crate::engine::line_too_long;
use crate::model::limits;
use crate::model::text::clean_line;
use crate::session::front::{Closed, FrontResult};

const NOT_UTF8: &str = "That was not valid UTF-8 text; please type it again.";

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
    Ok(String::from_utf8(bytes).map(trim).map_err(|_| NOT_UTF8.into()))
}

/// Whole lines that the waiting prompt accepts.
#[derive(Default)]
struct Completions(Vec<String>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].trim_start().to_lowercase();
        // Commands would crowd out the prompt's own words, so they wait for their slash.
        let fits = |word: &&String| {
            word.to_lowercase().starts_with(&typed)
                && word.starts_with('/') == typed.starts_with('/')
        };
        Ok((0, self.0.iter().filter(fits).map(|word| clean_line(word)).collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}
impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}

pub struct Editor {
    editor: rustyline::Editor<Completions, FileHistory>,
    history: PathBuf,
    /// The later lines of a paste, which answer the next prompts.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn new(history: PathBuf) -> Option<Self> {
        let config =
            Config::builder().completion_type(CompletionType::List).max_history_size(1_000).ok()?;
        let mut editor = rustyline::Editor::with_config(config.build()).ok()?;
        // There is no history before the first game, and none is no reason not to play.
        let _ = editor.load_history(&history);
        Some(Self { editor, history, pasted: VecDeque::new() })
    }

    pub fn next_pasted(&mut self) -> Option<String> {
        self.pasted.pop_front()
    }

    pub fn read(
        &mut self,
        prompt: &str,
        styled: &str,
        completions: Vec<String>,
    ) -> FrontResult<Typed> {
        self.editor.set_helper(Some(Completions(completions)));
        let text = match self.editor.readline(&(prompt, styled)) {
            Ok(text) => text,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                return Ok(Err(NOT_UTF8.into()));
            }
            Err(_) => return Err(Closed),
        };
        let mut lines = text.lines().map(String::from);
        let line = lines.next().unwrap_or_default();
        self.pasted.extend(lines);
        if self.editor.add_history_entry(clean_line(&line)).unwrap_or(false) {
            // Appending, unlike saving, keeps the lines of another game that is running.
            let _ = self.history.parent().map(std::fs::create_dir_all);
            let _ = self.editor.append_history(&self.history);
        }
        Ok(Ok(line))
    }
}
