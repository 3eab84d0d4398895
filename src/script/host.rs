//! The Rust side of one VM: what its API functions share, and the one door into Lua.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Function, Lua, LuaString, Result, Table, Value};
use rustc_hash::FxHashMap;

use super::blame::{Sources, explain_read_only};
use super::culprit::{CostlyHandlers, Suspects};
use super::state::callback::{Callback, ScriptResult};
use super::state::catalog::Catalog;
use super::state::frame::{Frame, Usage};
use super::state::guard::{self, Guard};
use super::state::hall::Hall;
use super::state::mode::Mode;
use super::state::pulse;
use super::state::registrations::Contribution;
use super::state::scopes::Modules;
use super::state::tested::Tested;
use super::state::world::World;
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::fault::{Fault, Limit, Place};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::packs::{Pack, classic_pack};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Count which lines run, and note which line asks each prompt.
    pub coverage: bool,
    /// This VM runs specs rather than a game.
    pub specs: bool,
}

/// Whose Lua is being entered, and so who is blamed for a fault.
pub enum Callee<'a> {
    Script(&'a Callback),
    /// A script that has waited, and how much of the budget had been used when it began.
    Resumed(&'a Callback, Usage),
    /// A pack's own files, as they load.
    Files(&'a PackId),
}

impl<'a> From<&'a Callback> for Callee<'a> {
    fn from(callback: &'a Callback) -> Self {
        Self::Script(callback)
    }
}

/// Lua values that the sandbox makes once.
pub struct Builtins {
    pub globals: Table,
    pub player: Table,
    pub new_environment: Function,
    pub clone_table: Function,
    /// Calls a `change` handler. See `consult` in `scripts/prelude.lua`.
    pub consult: Function,
    /// What the host's libraries get, and no pack does.
    pub for_libraries: Table,
}

/// A handler has set a field of its event that the host does not read back.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnreadWrite {
    /// Where the handler begins.
    pub place: Place,
    pub event: String,
    pub field: String,
}

pub struct Host {
    pub options: Options,
    pub sources: Sources,
    pub guard: Guard,
    mode: Cell<Mode>,
    /// The scripts that are running, outermost first.
    pub(super) running: RefCell<Vec<Frame>>,
    costly_handlers: RefCell<CostlyHandlers>,
    /// The functions that overrides have supplied, by address, each with the pack of its override.
    /// The function is kept so that no other takes its address.
    pub(super) edited: RefCell<FxHashMap<*const c_void, (PackId, Function)>>,
    /// A fault that no `pcall` may swallow. While it is set, every step raises it again.
    tripped: RefCell<Option<Box<Fault>>>,
    depth: Cell<usize>,
    pub world: RefCell<Rc<RefCell<World>>>,
    pub builtins: OnceCell<Builtins>,
    pub modules: RefCell<Modules>,
    /// What the pack that is loading has registered so far.
    pub loading: RefCell<Option<Contribution>>,
    pub catalog: OnceCell<Catalog>,
    /// This and `unread_writes` are filled only with coverage on.
    pub tested: RefCell<BTreeSet<Tested>>,
    pub unread_writes: RefCell<BTreeSet<UnreadWrite>>,
    /// Lua strings for stats' keys and for ids, cached because every `change` event needs them.
    pub(super) names: RefCell<FxHashMap<Box<str>, LuaString>>,
    /// The read-only copy last made of each pack's storage, and what it was made from.
    pub frozen_storage: RefCell<FxHashMap<PackId, (Data, Value)>>,
    /// The descriptions that `hall.draw` passes to its `weight` function, by kind and id. They are
    /// read-only, so each is made once.
    pub descriptions: RefCell<FxHashMap<(&'static str, Id), Table>>,
}

impl Host {
    pub fn new(packs: &[Arc<Pack>], options: Options) -> Self {
        Self {
            options,
            sources: Sources::new(packs.iter().cloned().chain([Arc::new(classic_pack())])),
            guard: Guard::new(pulse::attach(packs)),
            costly_handlers: RefCell::default(),
            edited: RefCell::default(),
            mode: Cell::new(Mode::Load),
            running: RefCell::default(),
            tripped: RefCell::default(),
            depth: Cell::new(0),
            world: RefCell::new(World::empty(0)),
            builtins: OnceCell::new(),
            modules: RefCell::default(),
            loading: RefCell::default(),
            catalog: OnceCell::new(),
            tested: RefCell::default(),
            unread_writes: RefCell::default(),
            names: RefCell::default(),
            frozen_storage: RefCell::default(),
            descriptions: RefCell::default(),
        }
    }

    pub fn builtins(&self) -> &Builtins {
        self.builtins.get().expect("the sandbox is built before any script runs")
    }

    pub fn catalog(&self) -> &Catalog {
        self.catalog.get_or_init(Catalog::default)
    }

    /// The pack `id`, which must be on.
    pub fn pack(&self, id: &PackId) -> &Arc<Pack> {
        self.sources.pack(id.as_str()).expect("only packs that are on are loaded")
    }

    pub fn mode(&self) -> Mode {
        self.mode.get()
    }

    /// Gives `act` the game that scripts are acting on. It must not call Lua, which could ask for
    /// the world again.
    #[inline]
    pub fn world<R>(&self, act: impl FnOnce(&mut World) -> R) -> R {
        act(&mut self.world.borrow().borrow_mut())
    }

    /// The hall that is being played, or whose lobby is open.
    pub fn hall(&self) -> Result<Rc<Hall>> {
        let hall = self.world(|world| world.hall().cloned());
        hall.ok_or_else(|| {
            Error::runtime("this needs a hall, and a board or story is being played by itself")
        })
    }

    /// Whether a script is running, so that what is entered now is part of its work.
    pub fn is_inside_script(&self) -> bool {
        self.depth.get() > 0
    }

    /// The door into packs' Lua: runs `body` in `mode`, and turns any error into a fault.
    pub fn enter<'a, R>(
        &self,
        lua: &Lua,
        callee: impl Into<Callee<'a>>,
        mode: Mode,
        body: impl FnOnce() -> Result<R>,
    ) -> ScriptResult<R> {
        let (pack, script, began) = match callee.into() {
            Callee::Script(callback) => (&callback.pack, Some(callback), self.guard.usage()),
            Callee::Resumed(callback, began) => (&callback.pack, Some(callback), began),
            Callee::Files(pack) => (pack, None, Usage::default()),
        };
        let editor = script.and_then(|script| self.editor(script));
        let author = editor.as_ref().unwrap_or(pack);
        let outer = self.guard.pulse.hand_to(pulse::tag(author.as_str()));
        let frame =
            |script: &Callback| Frame { id: script.id.clone(), editor: editor.clone(), began };
        self.running.borrow_mut().extend(script.map(frame));
        let result = self.nest(lua, mode, body);
        let frame = script.and_then(|_| self.running.borrow_mut().pop());
        self.guard.pulse.hand_to(outer);
        // A script that was stopped has faulted, even if it caught the error and returned.
        let fault = match (self.tripped.take(), result) {
            (None, Ok(value)) => {
                if let Some(frame) = frame
                    && self.guard.is_half_spent()
                {
                    self.note_costly_handler(frame);
                }
                return Ok(value);
            }
            (Some(fault), _) => fault,
            (None, Err(error)) => self.fault_of(frame.map(|frame| frame.id), &error),
        };
        Err(self.complete_fault(lua, fault, author, script))
    }

    #[cold]
    fn note_costly_handler(&self, frame: Frame) {
        if self.is_inside_script() && self.catalog.get().is_some_and(|it| it.is_handler(&frame.id))
        {
            self.costly_handlers.borrow_mut().note(&frame, self.guard.usage());
        }
    }

    #[cold]
    fn fault_of(&self, script: Option<Id>, error: &Error) -> Box<Fault> {
        Box::new(Fault { script, ..*self.sources.fault_from(error) })
    }

    /// Fills in the fault's pack and line. Once the outermost script has ended at the memory limit,
    /// this also frees what it held.
    #[cold]
    fn complete_fault(
        &self,
        lua: &Lua,
        mut fault: Box<Fault>,
        pack: &PackId,
        script: Option<&Callback>,
    ) -> Box<Fault> {
        self.sources.complete(&mut fault, pack, script.map(|script| &script.function));
        if fault.limit == Some(Limit::Memory) && self.depth.get() == 0 {
            self.guard.collect(lua);
        }
        fault
    }

    /// The innermost script that is running, which is the source of any change.
    pub fn running(&self) -> Option<Id> {
        self.running.borrow().last().map(|frame| frame.id.clone())
    }

    /// Whether `script` is running, or is waiting for one that it has started.
    pub fn is_under_way(&self, script: &Id) -> bool {
        let has_it = |frames: &[Frame]| frames.iter().any(|frame| frame.id == *script);
        has_it(&self.running.borrow()) || self.world(|world| has_it(&world.waiting))
    }

    /// See [`Suspects::blame`].
    pub fn blame(&self, fault: &mut Fault) {
        let Some(catalog) = self.catalog.get() else { return };
        let waiting = self.world(|world| world.waiting.clone());
        let chain = [waiting, self.running.borrow().clone()].concat();
        let (costly, now) = (&self.costly_handlers.borrow(), self.guard.usage());
        Suspects { chain, costly, now, catalog }.blame(fault, &self.sources);
    }

    /// The pack whose override supplied the function of `script`, if an override did.
    #[inline]
    pub fn editor(&self, script: &Callback) -> Option<PackId> {
        let edited = self.edited.borrow();
        let is_edited = || edited.get(&script.function.to_pointer());
        (!edited.is_empty()).then(is_edited)?.map(|(editor, _)| editor.clone())
    }

    /// Runs `body` one level deeper, for Lua that is already inside [`Self::enter`].
    pub fn nest<R>(&self, lua: &Lua, mode: Mode, body: impl FnOnce() -> Result<R>) -> Result<R> {
        if self.depth.get() >= limits::SCRIPT_DEPTH {
            return Err(self.exceed(lua, Limit::Depth));
        }
        self.depth.set(self.depth.get() + 1);
        let outer = self.mode.replace(mode);
        let result = body();
        self.mode.set(outer);
        self.depth.set(self.depth.get() - 1);
        result.map_err(|error| explain_read_only(error, mode))
    }

    /// Counts work against the budget.
    #[inline(always)]
    pub fn charge(&self, lua: &Lua, steps: u64) -> Result<()> {
        if self.guard.spend(steps) { self.check(lua) } else { Ok(()) }
    }

    /// Counts the work of copying `bytes` of data into or out of Lua.
    #[inline]
    pub fn charge_for_copy(&self, lua: &Lua, bytes: usize) -> Result<()> {
        self.charge(lua, bytes as u64 / 16)
    }

    fn check(&self, lua: &Lua) -> Result<()> {
        if self.tripped.borrow().is_some() {
            return Err(Error::runtime("stopped"));
        }
        self.guard.check(lua).map_err(|limit| self.exceed(lua, limit))
    }

    /// Stops the running script for breaking `limit`.
    pub fn exceed(&self, lua: &Lua, limit: Limit) -> Error {
        let mut fault = Fault::at(guard::explain(limit), self.sources.trace(lua));
        (fault.script, fault.limit) = (self.running(), Some(limit));
        self.blame(&mut fault);
        self.trip(fault)
    }

    /// Stops the running script with `fault`, whatever it does to catch errors.
    pub fn trip(&self, fault: Box<Fault>) -> Error {
        self.tripped.borrow_mut().get_or_insert(fault);
        self.guard.check_at_next_step();
        Error::runtime("stopped")
    }

    /// Clears the fault that [`Self::trip`] has set, unless it is a broken limit, so that the
    /// running script can go on. Gives whether it cleared one.
    pub fn forgive(&self) -> bool {
        self.tripped.borrow_mut().take_if(|fault| fault.limit.is_none()).is_some()
    }

    /// Counts one message of `bytes` against the output limit.
    pub fn count_output(&self, lua: &Lua, bytes: usize) -> Result<()> {
        if self.guard.count_output(1, bytes) {
            Ok(())
        } else {
            Err(self.exceed(lua, Limit::Output))
        }
    }

    pub fn show(&self, lua: &Lua, bytes: usize, event: impl FnOnce() -> Event) -> Result<()> {
        self.count_output(lua, bytes)?;
        self.world(|world| world.show(event));
        Ok(())
    }
}
