//! A sandbox with packs loaded in it, and the calls into it that never wait.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use mlua::{Lua, Thread};

use super::api::storage;
use super::host::{Host, Options, UnreadWrite};
use super::loader::{self, LoadReport};
use super::plain::to_lua;
use super::sandbox;
use super::state::callback::{Callback, ScriptResult};
use super::state::catalog::Catalog;
use super::state::game::{GameInfo, Variant};
use super::state::guard;
use super::state::handler::Handler;
use super::state::mode::Mode;
use super::state::world::World;
use crate::model::config::Config;
use crate::model::data::Data;
use crate::model::fault::{Fault, Limit, Place};
use crate::model::id::{Id, PackId};
use crate::packs::PackSet;

pub struct Vm {
    pub(super) lua: Lua,
    pub(super) host: Rc<Host>,
    /// Finished coroutines, which are cheaper to reuse than to make.
    pub(super) spare_threads: RefCell<Vec<Thread>>,
    /// Why each pack that was on, but did not load, is left out.
    pub refused: Vec<Fault>,
    /// The packs that probably declare the halls and games that loaded packs name, on or off.
    pub hall_packs: BTreeSet<PackId>,
}

impl Vm {
    /// A sandbox in which nothing has run yet.
    pub(super) fn empty(pack_set: &PackSet, options: Options) -> Self {
        let host = Rc::new(Host::new(&pack_set.on, options));
        let lua = sandbox::build(&host).expect("the sandbox is built from the host's own code");
        Self {
            lua,
            host,
            spare_threads: RefCell::default(),
            refused: Vec::new(),
            hall_packs: BTreeSet::new(),
        }
    }

    pub fn load(pack_set: &PackSet, config: &Config, options: Options) -> Self {
        let mut vm = Self::empty(pack_set, options);
        let LoadReport { catalog, refused, hall_packs } =
            loader::load(&vm.lua, &vm.host, pack_set, config);
        let _ = vm.host.catalog.set(catalog);
        (vm.refused, vm.hall_packs) = (refused, hall_packs);
        vm
    }

    pub fn catalog(&self) -> &Catalog {
        self.host.catalog()
    }

    /// Runs `body` with scripts acting on `world`, and with a fresh budget. Every call from outside
    /// goes through here, which lets several games take turns in one VM.
    pub fn with_world<R>(&self, world: &Rc<RefCell<World>>, body: impl FnOnce() -> R) -> R {
        self.host.world.borrow_mut().clone_from(world);
        self.host.guard.begin();
        body()
    }

    /// Grants further work, time and output, where one input calls for several jobs.
    pub fn fresh_budget(&self) {
        self.host.guard.renew();
    }

    /// Like [`Self::fresh_budget`], but only a few times a turn, since a script may be running and
    /// could set this off in a loop.
    pub fn spare_budget(&self) {
        self.host.guard.renew_from_spares();
    }

    /// Grants a fresh budget to the pack of `script`, unless the current one is already that
    /// pack's.
    #[inline]
    pub fn budget_for(&self, script: &Id) {
        self.host.guard.renew_for(script.pack());
    }

    /// Counts a pack's text that the host shows for it. If that passes the output limit, the script
    /// that set it off is stopped the next time that it does anything which counts as output.
    pub fn count_quoted(&self, text: &str) {
        self.host.guard.count_output(0, text.len());
    }

    /// The variant that `typed` names or describes, or why there is none.
    pub fn variant(&self, game: &GameInfo, typed: &str) -> ScriptResult<Result<Variant, String>> {
        self.with_world(&World::empty(0), || self.host.variant(&self.lua, game, typed))
    }

    /// Whether scripts hold so much memory, in places that no rollback reaches, that the packs
    /// should be loaded afresh.
    pub fn is_bloated(&self) -> bool {
        self.host.guard.holds_more_than(&self.lua, guard::NEARLY_FULL)
    }

    /// Runs a handler that may not wait.
    pub fn react(&self, handler: &Handler, event: &Data) -> ScriptResult<()> {
        self.host.enter(&self.lua, &handler.callback, Mode::React, || {
            let e = to_lua(&self.lua, event, false)?;
            handler.callback.function.call::<()>((&self.host.builtins().player, &e))?;
            e.as_table().inspect(|e| self.host.note_unread(handler, || event.clone(), e));
            Ok(())
        })
    }

    /// The fields that handlers have written to their events and that nothing reads, if coverage is
    /// on.
    pub fn unread_writes(&self) -> Vec<UnreadWrite> {
        self.host.unread_writes.borrow().iter().cloned().collect()
    }

    /// Reports a fault, and keeps its culprit out of the rest of the run.
    pub fn bar(&self, script: &Id, fault: Box<Fault>) {
        self.host.bar(script, fault);
    }

    /// Keeps what scripts wrote to `storage`, unless some of it is not plain data.
    #[inline]
    pub fn commit_storage(&self) -> ScriptResult<()> {
        let is_open = self.host.world(|world| !world.open_storage.is_empty());
        if is_open { storage::commit(&self.host) } else { Ok(()) }
    }

    /// The fault of starting one script too many.
    pub fn too_deep(&self, callback: &Callback) -> Box<Fault> {
        self.fault(callback, Limit::Depth, guard::explain(Limit::Depth))
    }

    /// A fault that the engine has found with what `callback` asks of it.
    pub fn fault(&self, callback: &Callback, limit: Limit, message: String) -> Box<Fault> {
        let mut fault = Fault::at(message, Vec::new());
        (fault.script, fault.limit) = (Some(callback.id.clone()), Some(limit));
        self.host.blame(&mut fault);
        let author = self.host.editor(callback).unwrap_or(callback.pack.clone());
        self.host.sources.complete(&mut fault, &author, Some(&callback.function));
        fault
    }

    pub fn place(&self, callback: &Callback) -> Option<Place> {
        self.host.sources.place_of(&callback.function)
    }
}
