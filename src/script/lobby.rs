//! Calls the functions that a game's lobby asks. They only look.

use mlua::{Result, Value};

use super::args::arg;
use super::board::read_view;
use super::plain::to_lua;
use super::state::callback::{Callback, ScriptResult};
use super::state::mode::Mode;
use super::vm::Vm;
use crate::model::data::Data;
use crate::model::style::Line;
use crate::model::text::excerpt;

/// As for a variant's own title.
const LONGEST_LABEL: usize = 200;

impl Vm {
    fn ask_about<R>(
        &self,
        (field, callback): (&'static str, &Callback),
        variant: &Data,
        read: impl FnOnce(Value) -> Result<R>,
    ) -> ScriptResult<R> {
        self.host.enter(&self.lua, callback, Mode::Look(field), || {
            read(callback.function.call(to_lua(&self.lua, variant, true)?)?)
        })
    }

    /// What `locked` or `label` says of a variant, if anything.
    pub fn remark(
        &self,
        asked: (&'static str, &Callback),
        variant: &Data,
    ) -> ScriptResult<Option<String>> {
        self.ask_about(asked, variant, |text| match text {
            Value::Boolean(false) => Ok(None),
            text => {
                let text: Option<String> = arg(&text, format_args!("what `{}` returns", asked.0))?;
                Ok(text.map(|text| excerpt(&text, LONGEST_LABEL)))
            }
        })
    }

    /// What a `preview` or a page's `text` shows.
    pub fn lines(
        &self,
        asked: (&'static str, &Callback),
        variant: &Data,
    ) -> ScriptResult<Vec<Line>> {
        self.ask_about(asked, variant, |lines| match lines {
            Value::Nil => Ok(Vec::new()),
            lines => read_view(&self.lua, &self.host, &lines, asked.0),
        })
    }
}
