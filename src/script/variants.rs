//! Finding the variant that a player or a script asks for.

use mlua::{Lua, Value};

use super::args::arg;
use super::definition::game;
use super::host::Host;
use super::state::callback::ScriptResult;
use super::state::game::{GameInfo, Variant};
use super::state::mode::Mode;
use crate::model::text::{excerpt, nearest};
use crate::model::words::{self, all_of, say};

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
        let translated = || variants().find(|v| Some(&*v.id) == words::variant_meant(typed));
        let found =
            variants().find(|v| named(&v.id)).or_else(|| variants().find(|v| named(&v.title)));
        if let Some(variant) = found.or_else(translated) {
            return Ok(Ok(variant.clone()));
        }
        let ids: Vec<_> = variants().map(|variant| words::variant(&variant.id)).collect();
        let known = match ids.as_slice() {
            [first, .., last] if ids.len() > 8 => say!("list-range", first = first, last = last),
            ids => all_of(ids),
        };
        let (title, quoted) = (&game.title, excerpt(typed, 60));
        let Some(custom) = &game.custom else {
            return Ok(Err(match nearest(typed, &ids) {
                Some(near) => say!(
                    "variant-unknown-but",
                    title = title,
                    typed = quoted,
                    known = known,
                    near = near
                ),
                None => say!("variant-unknown", title = title, typed = quoted, known = known),
            }));
        };
        self.enter(lua, custom, Mode::Look("custom"), || match custom.function.call(typed)? {
            (Value::Nil | Value::Boolean(false), why) => {
                Ok(Err(match arg::<Option<String>>(&why, "the reason")? {
                    Some(why) => say!(
                        "variant-refused-because",
                        title = title,
                        typed = quoted,
                        why = why,
                        known = known
                    ),
                    None => say!("variant-refused", title = title, typed = quoted, known = known),
                }))
            }
            (variant, _) => game::variant(&variant, Some(typed)).map(Ok),
        })
    }
}
