//! The console of `--dev` in the line editor. It has a history of its own.

use std::io::{self, Write};

use super::LineEditor;
use super::reader::{self, Editor};
use crate::engine::Game;
use crate::model::style::Style;
use crate::session::front::{Closed, Code, FrontResult};

impl LineEditor {
    pub(super) fn read_code(&mut self, game: &Game, prompt: &str) -> FrontResult<Code> {
        let prompt = format!("{prompt} ");
        let styled = self.paint().text(&prompt, Style::BOLD);
        if self.edits() && self.console.is_none() {
            self.console = Editor::new(self.history.with_file_name("lua_history"));
        }
        let pasted = self.editor.as_mut().and_then(Editor::next_pasted);
        if let (Some(console), None) = (&mut self.console, &pasted) {
            return console.read_code(&prompt, &styled, game.lua_names());
        }
        write!(io::stdout(), "{styled}").and_then(|()| io::stdout().flush()).map_err(|_| Closed)?;
        let typed = pasted.map_or_else(reader::read_piped, |line| Ok(Ok(line)))?;
        self.echo(typed.as_deref().ok())?;
        Ok(typed.map_or_else(Code::Unreadable, Code::Typed))
    }
}
