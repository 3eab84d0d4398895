//! Changing a stat, once each `change` handler has had its say on the amount.

use mlua::{Error, Lua, Value};

use super::args::Fields;
use super::host::Host;
use super::state::callback::ScriptResult;
use super::state::entry::Hook;
use super::state::hall::Hall;
use super::state::mode::Mode;
use crate::model::id::Id;
use crate::model::stat::Amount;

impl Host {
    pub fn change(
        &self,
        lua: &Lua,
        hall: &Hall,
        stat: usize,
        mut amount: Amount,
        source: &Id,
    ) -> ScriptResult<()> {
        let def = &hall.stats.defs[stat];
        for listener in hall.handlers(Hook::Change) {
            let handler = &listener.handler.callback;
            if amount == Amount::ZERO
                || listener.hears & 1 << stat == 0
                || self.is_barred(&handler.id)
            {
                continue;
            }
            amount = self.enter(lua, handler, Mode::React, || {
                let e =
                    lua.create_table_from([("stat", &*def.key), ("source", source.as_str())])?;
                e.raw_set("amount", amount.number())?;
                handler.function.call::<()>((&self.builtins().player, &e))?;
                let e = Fields::new(
                    &Value::Table(e),
                    "a `change` event",
                    &["stat", "source", "amount"],
                )?;
                def.rounded(e.get("amount")?).map_err(Error::runtime)
            })?;
        }
        self.world(|world| world.apply(stat, amount, source));
        Ok(())
    }
}
