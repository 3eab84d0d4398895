//! Calls the functions that a game gives its lobby. They may only look at the game.

use mlua::Value;

use super::args::arg;
use super::definition::game::LONGEST_VARIANT_TITLE;
use super::plain::to_lua;
use super::scene;
use super::state::callback::{Callback, ScriptResult};
use super::state::mode::Mode;
use super::view::{read_view, screen_table};
use super::vm::Vm;
use crate::model::board::Screen;
use crate::model::data::Data;
use crate::model::scene::Scene;
use crate::model::style::Line;
use crate::model::text::excerpt;

impl Vm {
    /// What `locked` or `label` says of a variant, or what `up_next` names, if anything.
    pub fn remark(
        &self,
        (field, callback): (&'static str, &Callback),
        variant: &Data,
    ) -> ScriptResult<Option<String>> {
        self.host.enter(&self.lua, callback, Mode::Look(field), || {
            let text: Option<String> =
                match callback.function.call(to_lua(&self.lua, variant, true)?)? {
                    Value::Boolean(false) => None,
                    text => arg(&text, format_args!("what `{field}` returns"))?,
                };
            Ok(text.map(|text| excerpt(&text, LONGEST_VARIANT_TITLE)))
        })
    }

    /// What the `preview` of a variant shows, or a page's `text`, or a tutorial's `picture`.
    pub fn lines(
        &self,
        (field, callback): (&'static str, &Callback),
        variant: Option<&Data>,
        screen: &Screen,
    ) -> ScriptResult<Vec<Line>> {
        self.host.enter(&self.lua, callback, Mode::Look(field), || {
            match self.call_to_draw(callback, variant, screen)? {
                Value::Nil => Ok(Vec::new()),
                lines => read_view(&self.lua, &self.host, &lines, field),
            }
        })
    }

    /// What the `preview_scene` of a variant shows, or a tutorial's `scene`.
    pub fn shapes(
        &self,
        (field, callback): (&'static str, &Callback),
        variant: Option<&Data>,
        screen: &Screen,
    ) -> ScriptResult<Option<Scene>> {
        self.host.enter(&self.lua, callback, Mode::Look(field), || {
            let (what, pack) = (format!("what `{field}` returns"), self.host.pack(&callback.pack));
            match self.call_to_draw(callback, variant, screen)? {
                Value::Nil => Ok(None),
                shapes => scene::read(&self.lua, &self.host, &shapes, &what, pack).map(Some),
            }
        })
    }

    fn call_to_draw(
        &self,
        callback: &Callback,
        variant: Option<&Data>,
        screen: &Screen,
    ) -> mlua::Result<Value> {
        let screen = screen_table(&self.lua, screen)?;
        match variant {
            Some(variant) => callback.function.call((to_lua(&self.lua, variant, true)?, screen)),
            None => callback.function.call(screen),
        }
    }
}
