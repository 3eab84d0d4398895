//! A bot written in Lua, in a sandbox of its own.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Function, Value};

use super::args::arg;
use super::catalog::Callback;
use super::host::{Faulty, Mode};
use super::plain::to_lua;
use super::vm::{Options, Vm};
use super::world::World;
use crate::model::config::HallRules;
use crate::model::data::Data;
use crate::model::id::Id;
use crate::model::run::Run;
use crate::packs::{Pack, Shelf};

pub struct LuaBot {
    vm: Vm,
    /// The file, which gives the function that decides.
    file: Callback,
    decide: Option<Callback>,
}

impl LuaBot {
    /// `pack` is the bot's one file, on `shelf`.
    pub fn new(shelf: &Shelf, pack: &Arc<Pack>) -> Faulty<Self> {
        let vm = Vm::empty(shelf, Options::default());
        let (lua, host) = (&vm.lua, &vm.host);
        let compile = || {
            let function = host.compile(
                lua,
                host.new_scope(lua, Some(pack.clone()))?,
                &pack.scripts().concat(),
            )?;
            let id = Id::new(&pack.id, "bot").map_err(Error::runtime)?;
            Ok(Callback { id, pack: pack.id.clone(), function })
        };
        let file = host.judge(lua, compile(), &pack.id, None)?;
        Ok(Self { vm, file, decide: None })
    }

    /// Runs the file again, so that its locals start each game afresh, and seeds its `rng`.
    pub fn begin(&mut self, seed: u64) -> Faulty<()> {
        let mut world = World::new(Run::new(HallRules::default(), seed), String::new());
        world.quiet = true;
        self.vm.attach(&Rc::new(RefCell::new(world)));
        self.vm.renew();
        let function = self.vm.host.enter(&self.vm.lua, &self.file, Mode::React, || {
            arg::<Function>(&self.file.function.call(())?, "what a bot's file returns")
        })?;
        self.decide = Some(Callback { function, ..self.file.clone() });
        Ok(())
    }

    pub fn answer(&self, prompt: &Data, seen: &Data) -> Faulty<String> {
        let (lua, decide) = (&self.vm.lua, self.decide.as_ref().unwrap_or(&self.file));
        self.vm.renew();
        self.vm.host.enter(lua, decide, Mode::React, || {
            let line: Value =
                decide.function.call((to_lua(lua, prompt, false)?, to_lua(lua, seen, false)?))?;
            arg(&line, "the line that a bot gives")
        })
    }
}
