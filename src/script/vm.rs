//! A sandbox with packs loaded in it, and the calls into it that never wait.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Lua, Thread, Value};

use super::api::{player, storage};
use super::catalog::{Callback, Catalog};
use super::definition::entry::weight;
use super::host::{Faulty, Host, Mode};
use super::loader;
use super::plain::to_lua;
use super::sandbox;
use super::world::{Output, World};
use crate::model::character::Stat;
use crate::model::config::Config;
use crate::model::data::Data;
use crate::model::fault::{Fault, Limit, Place};
use crate::model::id::Id;
use crate::model::limits;
use crate::model::weight::Weight;
use crate::packs::Shelf;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Count which lines run, and note which line asks each prompt.
    pub coverage: bool,
    /// This VM runs specs rather than a game.
    pub specs: bool,
}

pub struct Vm {
    pub(super) lua: Lua,
    pub(super) host: Rc<Host>,
    /// Finished coroutines, which are cheaper to reuse than to make.
    pub(super) spare_threads: RefCell<Vec<Thread>>,
    /// Why each pack that was on, but did not load, is left out.
    pub refused: Vec<Fault>,
}

impl Vm {
    /// A sandbox in which nothing has run yet.
    pub(super) fn empty(shelf: &Shelf, options: Options) -> Self {
        let host = Rc::new(Host::new(&shelf.on, options));
        let lua = sandbox::build(&host).expect("the sandbox is built from the host's own code");
        Self { lua, host, spare_threads: RefCell::default(), refused: Vec::new() }
    }

    pub fn load(shelf: &Shelf, config: &Config, options: Options) -> Self {
        let mut vm = Self::empty(shelf, options);
        let (catalog, refused) = loader::load(&vm.lua, &vm.host, shelf, config);
        let _ = vm.host.catalog.set(catalog);
        vm.refused = refused;
        vm
    }

    pub fn catalog(&self) -> &Catalog {
        self.host.catalog()
    }

    /// Makes `world` the one that scripts act on. Several games can take turns in one VM.
    pub fn attach(&self, world: &Rc<RefCell<World>>) {
        self.host.world.borrow_mut().clone_from(world);
        self.host.guard.forget_payer();
    }

    /// Grants fresh budgets of work, time and output.
    pub fn renew(&self) {
        self.host.guard.renew();
        self.host.world(|world| world.output = Output::default());
    }

    /// Grants them to the pack of `script`, unless it has them already.
    #[inline]
    pub fn renew_for(&self, script: &Id) {
        if self.host.guard.renew_for(script.pack()) {
            self.host.world(|world| world.output = Output::default());
        }
    }

    /// Whether scripts hold so much memory, in places that no rollback reaches, that the packs
    /// should be loaded afresh.
    pub fn is_bloated(&self) -> bool {
        let allowed = limits::MEMORY_BYTES * 7 / 8;
        self.lua.used_memory() > allowed && self.host.guard.collect(&self.lua) > allowed
    }

    /// Asks a `when`.
    pub fn allows(&self, when: &Callback) -> Faulty<bool> {
        self.host.enter(&self.lua, when, Mode::Look("when"), || {
            when.function.call(&self.host.kit().player)
        })
    }

    /// Asks a `weight` function.
    pub fn weigh(&self, weigh: &Callback) -> Faulty<Weight> {
        self.host.enter(&self.lua, weigh, Mode::Look("weight"), || {
            weight(&weigh.function.call::<Value>(&self.host.kit().player)?)
        })
    }

    /// Runs a handler that may not wait.
    pub fn react(&self, handler: &Callback, event: &Data) -> Faulty<()> {
        self.host.enter(&self.lua, handler, Mode::React, || {
            handler.function.call((&self.host.kit().player, to_lua(&self.lua, event, false)?))
        })
    }

    /// Changes a stat as a script would, `change` handlers and all.
    pub fn change(&self, stat: Stat, units: i64, source: &Id) -> Faulty<()> {
        player::change(&self.lua, &self.host, stat, units, source)
    }

    /// Keeps what scripts wrote to `storage`, unless some of it is not plain data.
    pub fn commit_storage(&self) -> Faulty<()> {
        storage::commit(&self.host)
    }

    /// The fault of starting one script too many.
    pub fn too_deep(&self, callback: &Callback) -> Box<Fault> {
        let mut fault = self.host.fault(super::guard::explain(Limit::Depth), Vec::new());
        (fault.script, fault.limit) = (Some(callback.id.clone()), Some(Limit::Depth));
        self.host.complete(&mut fault, &callback.pack, Some(&callback.function));
        fault
    }

    pub fn place(&self, callback: &Callback) -> Option<Place> {
        self.host.place_of(&callback.function)
    }
}
