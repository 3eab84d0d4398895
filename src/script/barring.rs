//! Barring a faulty script for the rest of the run, and calling functions such as `when` that may
//! only look at the game.

use std::rc::Rc;

use mlua::{FromLuaMulti, Lua, Result};

use super::host::Host;
use super::state::callback::{Callback, ScriptResult};
use super::state::mode::Mode;
use crate::model::event::{Event, Tone};
use crate::model::fault::Fault;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::words::say;

impl Host {
    pub fn is_barred(&self, script: &Id) -> bool {
        self.world(|world| world.run.is_barred(script))
    }

    /// Calls `callback` with the player. It may only look, so a fault in it leaves nothing to undo:
    /// the callback is barred, and this gives `None`. When it is called inside another script the
    /// two share one budget, and a broken limit stops both.
    pub fn look<V: FromLuaMulti, T>(
        &self,
        lua: &Lua,
        field: &'static str,
        callback: &Callback,
        read: impl FnOnce(V) -> Result<T>,
    ) -> ScriptResult<Option<T>> {
        if !self.is_inside_script() {
            self.guard.renew_for(callback.id.pack());
        }
        match self.ask(lua, field, callback, read) {
            Err(fault) if fault.limit.is_some() && self.is_inside_script() => Err(fault),
            answer => Ok(answer.map_err(|fault| self.bar(&callback.id, fault)).ok()),
        }
    }

    /// Like [`Self::look`], but leaves a fault to the caller.
    pub fn ask<V: FromLuaMulti, T>(
        &self,
        lua: &Lua,
        field: &'static str,
        callback: &Callback,
        read: impl FnOnce(V) -> Result<T>,
    ) -> ScriptResult<T> {
        self.enter(lua, callback, Mode::Look(field), || {
            read(callback.function.call(&self.builtins().player)?)
        })
    }

    /// Whether `script` is not barred, and its `when` agrees.
    pub fn allows(&self, lua: &Lua, script: &Id, when: Option<&Callback>) -> ScriptResult<bool> {
        Ok(!self.is_barred(script)
            && when.map_or(Ok(Some(true)), |when| self.look(lua, "when", when, Ok))? == Some(true))
    }

    /// Reports a fault, and bars its culprit for the rest of the run. `script` is barred too,
    /// unless it only set off a faulty handler.
    pub fn bar(&self, script: &Id, fault: Box<Fault>) {
        if fault.limit.is_some() {
            self.guard.renew();
        }
        let world = self.world.borrow();
        let mut world = world.borrow_mut();
        let barred = Rc::make_mut(&mut world.run.barred);
        if !fault.script.as_ref().is_some_and(|culprit| self.catalog().is_handler(culprit)) {
            barred.insert(script.clone(), fault.pack.clone());
        }
        barred.extend(fault.script.clone().map(|culprit| (culprit, fault.pack.clone())));
        let pack = fault.pack.clone();
        let faults = barred.values().filter(|blamed| **blamed == pack).count();
        // A broken limit is one strike against the pack. Too many barred scripts count as all of
        // them.
        let added = match fault.limit {
            _ if faults >= limits::FAULTS => limits::STRIKES,
            limit => usize::from(limit.is_some()),
        };
        world.events.push(Event::Fault(fault));
        if added > 0 {
            let strikes = Rc::make_mut(&mut world.run.strikes).entry(pack.clone()).or_default();
            *strikes = strikes.saturating_add(added);
            if *strikes >= limits::STRIKES {
                let text = say!("pack-barred", pack = pack);
                world.show(|| Event::Notice(Tone::Warning, text));
            }
        }
    }
}
