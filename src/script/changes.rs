//! Changing a stat, once each `change` handler has had its say on the amount.

use mlua::{Error, Lua, Value};

use super::args::Fields;
use super::host::Host;
use super::state::callback::ScriptResult;
use super::state::entry::Drawn;
use super::state::hall::Hall;
use super::state::handler::{Handler, Hook};
use super::state::mode::Mode;
use crate::model::data::Data;
use crate::model::event::Fact;
use crate::model::id::Id;
use crate::model::stat::{Amount, StatDef};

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

    #[inline(never)]
    fn change_through_handlers(
        &self,
        lua: &Lua,
        hall: &Hall,
        stat: usize,
        asked: Amount,
        source: &Id,
    ) -> ScriptResult<()> {
        let (def, mut amount, mut altered_by) = (&hall.stats.defs[stat], asked, Vec::new());
        for listener in hall.handlers(Hook::Change) {
            let handler = &*listener.handler;
            if amount == Amount::ZERO
                || listener.hears & 1 << stat == 0
                || !self.world(|world| world.is_listening(handler))
            {
                continue;
            }
            let before = amount;
            amount = self.consult(lua, handler, def, amount, source)?;
            if handler.is_items && amount != before {
                altered_by
                    .extend(self.catalog().item(&handler.callback.id).map(|item| item.title()));
            }
        }
        self.world(|world| {
            if amount != Amount::ZERO {
                world.apply(hall, stat, amount, source, altered_by);
            } else if !altered_by.is_empty() && !def.hidden {
                world.report(|_| Fact::Cancelled {
                    stat: def.clone(),
                    amount: asked,
                    by: altered_by,
                });
            }
        });
        Ok(())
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
            let e = lua.create_table_with_capacity(0, 3)?;
            names.into_iter().try_for_each(|(field, name)| e.raw_set(field, name))?;
            e.raw_set("amount", amount.number())?;
            handler.callback.function.call::<()>((&self.builtins().player, &e))?;
            self.note_unread(
                handler,
                || Data::record(names.map(|(field, name)| (field, name.into()))),
                &e,
            );
            let e =
                Fields::new(&Value::Table(e), "a `change` event", &["stat", "source", "amount"])?;
            stat.rounded(e.get("amount")?).map_err(Error::runtime)
        })
    }
}
