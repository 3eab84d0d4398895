//! Changing a stat, once each `change` handler has had its say on the amount.

use mlua::{Error, Lua, LuaString, Result, Table, Value};

use super::args::{Fields, arg};
use super::host::Host;
use super::state::callback::ScriptResult;
use super::state::entry::Drawn;
use super::state::hall::Hall;
use super::state::handler::{Handler, Hook};
use super::state::mode::Mode;
use crate::model::data::Data;
use crate::model::event::Fact;
use crate::model::id::Id;
use crate::model::run::Change;
use crate::model::stat::{Amount, StatDef};

const FIELDS: [&str; 3] = ["stat", "source", "amount"];

impl Host {
    #[inline]
    pub fn change(
        &self,
        lua: &Lua,
        hall: &Hall,
        stat: usize,
        asked: Amount,
        source: &Id,
    ) -> ScriptResult<()> {
        if !hall.handlers(Hook::Change).is_empty() {
            return self.change_through_handlers(lua, hall, stat, asked, source);
        }
        self.world(|world| world.apply(hall, stat, asked, source, Vec::new()));
        Ok(())
    }

    /// This is never inlined, so that a hall with no `change` handlers pays nothing for it.
    #[inline(never)]
    fn change_through_handlers(
        &self,
        lua: &Lua,
        hall: &Hall,
        stat: usize,
        asked: Amount,
        source: &Id,
    ) -> ScriptResult<()> {
        let (amount, altered_by) = self.consult_all(lua, hall, stat, asked, source)?;
        self.world(|world| {
            if amount != Amount::ZERO {
                world.apply(hall, stat, amount, source, altered_by);
            } else if !altered_by.is_empty() && !world.run.stats.def(stat).hidden {
                world.report(|run| Fact::Cancelled {
                    stat: run.stats.def(stat).clone(),
                    amount: asked,
                    by: altered_by,
                    is_step_cost: source.as_str() == Change::OF_A_STEP,
                });
            }
        });
        Ok(())
    }

    /// The amount as the handlers leave it, and the titles of the items that have altered it.
    #[inline]
    pub fn consult_all(
        &self,
        lua: &Lua,
        hall: &Hall,
        stat: usize,
        asked: Amount,
        source: &Id,
    ) -> ScriptResult<(Amount, Vec<String>)> {
        let def = &self.world(|world| world.run.stats.def(stat).clone());
        let (mut amount, mut altered_by) = (asked, Vec::new());
        for listener in hall.handlers(Hook::Change) {
            let handler = &*listener.handler;
            if amount == Amount::ZERO
                || !listener.wants(stat, source)
                || !self.world(|world| world.is_listening(handler))
            {
                continue;
            }
            let before = amount;
            amount = self.consult(lua, handler, def, amount, source)?;
            if handler.belongs_to_item && amount != before {
                altered_by
                    .extend(self.catalog().item(&handler.callback.id).map(|item| item.title()));
            }
        }
        Ok((amount, altered_by))
    }

    /// The amount as one handler leaves it.
    fn consult(
        &self,
        lua: &Lua,
        handler: &Handler,
        stat: &StatDef,
        amount: Amount,
        source: &Id,
    ) -> ScriptResult<Amount> {
        self.enter(lua, &handler.callback, Mode::React, || {
            let names = [("stat", &*stat.key), ("source", source.as_str())];
            let (player, is_checked) = (&self.builtins().player, self.options.coverage);
            let (key, from) =
                (self.cached_name(lua, &stat.key)?, self.cached_name(lua, source.as_str())?);
            let asked =
                (&handler.callback.function, player, key, from, amount.number(), is_checked);
            let amount = match self.builtins().consult.call::<(Value, Option<Table>)>(asked)? {
                (amount, None) => arg(&amount, "`amount`")?,
                (_, Some(e)) => {
                    let before = || Data::record(names.map(|(field, name)| (field, name.into())));
                    self.note_unread(handler, before, &e);
                    Fields::new(&Value::Table(e), "a `change` event", &FIELDS)?.get("amount")?
                }
            };
            stat.rounded(amount).map_err(Error::runtime)
        })
    }

    fn cached_name(&self, lua: &Lua, name: &str) -> Result<LuaString> {
        if let Some(known) = self.names.borrow().get(name) {
            return Ok(known.clone());
        }
        let made = lua.create_string(name)?;
        self.names.borrow_mut().insert(name.into(), made.clone());
        Ok(made)
    }
}
