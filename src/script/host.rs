//! The Rust side of one VM: what its API functions share, and the one door into Lua.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Function, Lua, Result, Table};

use super::api::register::Registrations;
use super::api::storage::Frozen;
use super::args::wrong;
use super::catalog::{Callback, Catalog};
use super::guard::{self, Guard};
use super::modules::Modules;
use super::vm::Options;
use super::world::World;
use crate::model::config::HallRules;
use crate::model::event::Event;
use crate::model::fault::{Fault, Limit};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::run::Run;
use crate::packs::Pack;

/// Faults are large and rare, so they travel boxed.
pub type Faulty<T> = std::result::Result<T, Box<Fault>>;

/// What the running Lua is, which decides what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A pack's files, an override, or a module being required.
    Load,
    /// A function that only looks, by its field's name.
    Look(&'static str),
    /// A board's `setup` or `move`: may roll and speak.
    Move,
    /// A `change` or `end` handler: may do all but wait.
    React,
    Play,
}

/// Lua values that the sandbox makes once.
pub struct Kit {
    pub globals: Table,
    pub player: Table,
    pub new_environment: Function,
    pub clone_table: Function,
}

pub struct Host {
    pub options: Options,
    pub packs: HashMap<PackId, Arc<Pack>>,
    pub guard: Guard,
    pub mode: Cell<Mode>,
    /// The entry or handler that is running: the source of changes, and the one to blame.
    pub running: RefCell<Option<Id>>,
    /// A fault that no `pcall` may swallow. While it is set, every step raises it again.
    pub tripped: RefCell<Option<Box<Fault>>>,
    depth: Cell<usize>,
    pub world: RefCell<Rc<RefCell<World>>>,
    pub kit: OnceCell<Kit>,
    pub modules: RefCell<Modules>,
    pub registrations: RefCell<Registrations>,
    pub catalog: OnceCell<Catalog>,
    pub frozen_storage: RefCell<Frozen>,
}

impl Host {
    pub fn new(packs: &[Arc<Pack>], options: Options) -> Self {
        let nowhere = World::new(Run::new(HallRules::default(), 0), String::new());
        Self {
            options,
            packs: packs.iter().map(|pack| (pack.id.clone(), pack.clone())).collect(),
            guard: Guard::new(),
            mode: Cell::new(Mode::Load),
            running: RefCell::default(),
            tripped: RefCell::default(),
            depth: Cell::new(0),
            world: RefCell::new(Rc::new(RefCell::new(nowhere))),
            kit: OnceCell::new(),
            modules: RefCell::default(),
            registrations: RefCell::default(),
            catalog: OnceCell::new(),
            frozen_storage: RefCell::default(),
        }
    }

    pub fn kit(&self) -> &Kit {
        self.kit.get().expect("the sandbox is built before any script runs")
    }

    pub fn catalog(&self) -> &Catalog {
        self.catalog.get_or_init(Catalog::default)
    }

    /// `act` must not call Lua, which could ask for the world again.
    #[inline]
    pub fn world<R>(&self, act: impl FnOnce(&mut World) -> R) -> R {
        act(&mut self.world.borrow().borrow_mut())
    }

    /// The door into Lua: runs `body` as `callback` in `mode`, and turns any error into a fault.
    pub fn enter<R>(
        &self,
        lua: &Lua,
        callback: &Callback,
        mode: Mode,
        body: impl FnOnce() -> Result<R>,
    ) -> Faulty<R> {
        let outer = self.running.replace(Some(callback.id.clone()));
        let result = self.nest(lua, mode, body);
        let result = self.judge(lua, result, &callback.pack, Some(&callback.function));
        self.running.replace(outer);
        result
    }

    /// Runs `body` one level deeper.
    pub fn nest<R>(&self, lua: &Lua, mode: Mode, body: impl FnOnce() -> Result<R>) -> Result<R> {
        if self.depth.get() >= limits::SCRIPT_DEPTH {
            return Err(self.exceed(lua, Limit::Depth));
        }
        self.depth.set(self.depth.get() + 1);
        let outer = self.mode.replace(mode);
        let result = body();
        self.mode.set(outer);
        self.depth.set(self.depth.get() - 1);
        result.map_err(|error| super::blame::explain_read_only(error, mode))
    }

    /// What came of a call. A tripped guard convicts even a script that returned normally.
    pub fn judge<R>(
        &self,
        lua: &Lua,
        result: Result<R>,
        pack: &PackId,
        function: Option<&Function>,
    ) -> Faulty<R> {
        let mut fault = match (self.tripped.take(), result) {
            (None, Ok(value)) => return Ok(value),
            (Some(fault), _) => fault,
            (None, Err(error)) => self.fault_from(&error),
        };
        self.complete(&mut fault, pack, function);
        if fault.limit == Some(Limit::Memory) && self.depth.get() == 0 {
            self.guard.collect(lua);
        }
        Err(fault)
    }

    /// Counts work against the budget.
    #[inline(always)]
    pub fn charge(&self, lua: &Lua, steps: u64) -> Result<()> {
        if self.guard.spend(steps) { self.check(lua) } else { Ok(()) }
    }

    fn check(&self, lua: &Lua) -> Result<()> {
        if self.tripped.borrow().is_some() {
            return Err(Error::runtime("stopped"));
        }
        self.guard.check(lua).map_err(|limit| self.exceed(lua, limit))
    }

    /// Stops the running script for breaking `limit`.
    pub fn exceed(&self, lua: &Lua, limit: Limit) -> Error {
        let mut fault = self.fault(guard::explain(limit), self.trace(lua));
        fault.limit = Some(limit);
        self.trip(fault)
    }

    /// Stops the running script with `fault`, whatever it does to catch errors.
    pub fn trip(&self, fault: Box<Fault>) -> Error {
        self.tripped.borrow_mut().get_or_insert(fault);
        self.guard.alarm();
        Error::runtime("stopped")
    }

    /// Counts one message of `bytes` against the output limit.
    pub fn count_output(&self, lua: &Lua, bytes: usize) -> Result<()> {
        let flood = self.world(|world| {
            world.output.events += 1;
            world.output.bytes += bytes;
            world.output.events > limits::OUTPUT_EVENTS || world.output.bytes > limits::OUTPUT_BYTES
        });
        if flood { Err(self.exceed(lua, Limit::Output)) } else { Ok(()) }
    }

    pub fn show(&self, lua: &Lua, bytes: usize, event: impl FnOnce() -> Event) -> Result<()> {
        self.count_output(lua, bytes)?;
        self.world(|world| world.show(event));
        Ok(())
    }

    /// Rolling and speaking.
    pub fn may_act(&self) -> Result<()> {
        match self.mode.get() {
            Mode::Load => wrong(
                "this works only in play, not while the pack loads; move it into a function such as `run`",
            ),
            Mode::Look(field) => {
                wrong(format!("`{field}` may only look: it can't roll, speak or change anything"))
            }
            Mode::Move | Mode::React | Mode::Play => Ok(()),
        }
    }

    /// Changing the player.
    pub fn may_change(&self) -> Result<()> {
        match self.mode.get() {
            Mode::Move => wrong("a board changes only its own state"),
            _ => self.may_act(),
        }
    }

    /// Waiting for the player, or for another script.
    pub fn may_wait(&self) -> Result<()> {
        match self.mode.get() {
            Mode::Move => {
                wrong("a board can't wait; give it a `prompt` and take the answer as a move")
            }
            Mode::React => {
                wrong("`change` and `end` handlers can't wait for the player or another script")
            }
            _ => self.may_act(),
        }
    }
}
