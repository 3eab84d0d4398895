//! A bot written in Lua, in a sandbox of its own.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Function, Value, Variadic};

use super::args::arg;
use super::host::{Callee, Options};
use super::plain::to_lua;
use super::state::callback::{Callback, ScriptResult};
use super::state::mode::Mode;
use super::state::world::World;
use super::vm::Vm;
use crate::model::data::Data;
use crate::model::id::Id;
use crate::packs::{Pack, PackSet};

pub struct LuaBot {
    vm: Vm,
    /// A world with no game, which holds the bot's generator.
    world: Rc<RefCell<World>>,
    /// The bot's compiled file. Running it gives `decide`.
    file: Callback,
    decide: Option<Callback>,
}

impl LuaBot {
    /// The bot is the file `path` of `pack`, in `pack_set`. No other script of that pack is run.
    pub fn new(pack_set: &PackSet, pack: &Arc<Pack>, path: &str) -> ScriptResult<Self> {
        let vm = Vm::empty(pack_set, Options::default());
        let (lua, host) = (&vm.lua, &vm.host);
        let compile = || {
            let function = host.compile(lua, host.new_scope(lua, Some(pack.clone()))?, path)?;
            let id = Id::new(&pack.id, "bot").map_err(Error::runtime)?;
            Ok(Callback { id, pack: pack.id.clone(), function })
        };
        let file = host.enter(lua, Callee::Files(&pack.id), Mode::Load, compile)?;
        Ok(Self { vm, world: World::empty(0), file, decide: None })
    }

    /// Runs the file again, so that its locals start each game afresh, and seeds its `rng`.
    /// The file gets `options` as `...`.
    pub fn begin(&mut self, seed: u64, options: &[String]) -> ScriptResult<()> {
        self.world = World::empty(seed);
        self.world.borrow_mut().quiet = true;
        let function = self.call(&self.file, || {
            let options: Variadic<_> = options.iter().map(String::as_str).collect();
            arg::<Function>(&self.file.function.call(options)?, "what a bot's file returns")
        })?;
        self.decide = Some(Callback { function, ..self.file.clone() });
        Ok(())
    }

    pub fn answer(&self, prompt: &Data, seen: &Data) -> ScriptResult<String> {
        let (lua, decide) = (&self.vm.lua, self.decide.as_ref().unwrap_or(&self.file));
        self.call(decide, || {
            let line: Value =
                decide.function.call((to_lua(lua, prompt, false)?, to_lua(lua, seen, false)?))?;
            arg(&line, "the line that a bot gives")
        })
    }

    fn call<R>(
        &self,
        callback: &Callback,
        body: impl FnOnce() -> mlua::Result<R>,
    ) -> ScriptResult<R> {
        let Vm { lua, host, .. } = &self.vm;
        self.vm.with_world(&self.world, || host.enter(lua, callback, Mode::React, body))
    }
}
