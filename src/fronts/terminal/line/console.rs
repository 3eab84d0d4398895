//! The console of `--dev` in the line editor. It has a history of its own.

use std::io::{self, Write};

use super::LineEditor;
use super::reader::{self, Editor};
use crate::app::Input;
use crate::fronts::console::{self, Code};
use crate::fronts::{Closed, FrontResult};
use crate::model::style::Style;
use crate::model::text::clean;

impl LineEditor {
    pub(super) fn read_chunk(&mut self, names: &[String]) -> FrontResult<Input> {
        let input = console::read(|prompt| self.read_code(names, prompt))?;
        if let (Input::Line(line), Some(console)) = (&input, &mut self.console) {
            console.remember(clean(line.strip_prefix("/lua ").unwrap_or(line)).into());
        }
        Ok(input)
    }

    fn read_code(&mut self, names: &[String], prompt: &str) -> FrontResult<Code> {
        let prompt = format!("{prompt} ");
        let styled = self.paint().text(&prompt, Style::BOLD);
        if self.edits() && self.console.is_none() {
            self.console = Editor::new(self.history.with_file_name("lua_history"));
        }
        let pasted = self.editor.as_mut().and_then(Editor::next_pasted);
        if let (Some(console), None) = (&mut self.console, &pasted) {
            return console.read_code(&prompt, &styled, names.into());
        }
        write!(io::stdout(), "{styled}").and_then(|()| io::stdout().flush()).map_err(|_| Closed)?;
        let typed = pasted.map_or_else(reader::read_piped, |line| Ok(Ok(line)))?;
        self.echo(typed.as_deref().ok())?;
        Ok(typed.map_or_else(Code::Unreadable, Code::Typed))
    }
}
