//! Finding the variant that a player or a script asks for.

use mlua::{Lua, Value};

use super::args::arg;
use super::definition::game;
use super::host::Host;
use super::state::callback::ScriptResult;
use super::state::game::{GameInfo, Variant};
use super::state::mode::Mode;
use crate::model::text::{excerpt, list, suggestion};

impl Host {
    /// The variant that `typed` names or describes, or why there is none.
    pub fn variant(
        &self,
        lua: &Lua,
        game: &GameInfo,
        typed: &str,
    ) -> ScriptResult<Result<Variant, String>> {
        let typed = typed.trim();
        let named = |name: &str| name.to_lowercase() == typed.to_lowercase();
        let variants = || game.variants.iter();
        if let Some(variant) =
            variants().find(|v| named(&v.id)).or_else(|| variants().find(|v| named(&v.title)))
        {
            return Ok(Ok(variant.clone()));
        }
        let ids: Vec<&str> = variants().map(|variant| variant.id.as_str()).collect();
        let known = match ids.as_slice() {
            [first, .., last] if ids.len() > 8 => format!("{first} to {last}"),
            ids => list(ids, "and"),
        };
        let none = format!("{} has no variant \"{}\"", game.title, excerpt(typed, 60));
        let Some(custom) = &game.custom else {
            return Ok(Err(format!("{none} (it has {known}){}", suggestion(typed, ids))));
        };
        self.enter(lua, custom, Mode::Look("custom"), || match custom.function.call(typed)? {
            (Value::Nil | Value::Boolean(false), why) => {
                let why: Option<String> = arg(&why, "the reason")?;
                let why = why.map_or_else(String::new, |why| format!(": {why}"));
                Ok(Err(format!(
                    "{} can't play \"{}\"{why} (its own variants are {known})",
                    game.title,
                    excerpt(typed, 60)
                )))
            }
            (variant, _) => game::variant(&variant, Some(typed)).map(Ok),
        })
    }
}
