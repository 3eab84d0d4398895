//! Runs spec files, in a sandbox of their own.
//!
//! The dialect is Lua, under `scripts/spec/`. Specs reach the engine, which lies above this layer,
//! through [`Harness`].

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Function, Result, Table, Value};

use super::api::namespace::Namespace;
use super::args::arg;
use super::host::{Callee, Options};
use super::plain::{to_data, to_lua};
use super::state::callback::Callback;
use super::state::callback::ScriptResult;
use super::state::mode::Mode;
use super::state::world::World;
use super::vm::Vm;
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::packs::{Pack, PackSet};

/// What one call of the harness costs a test, in steps. The game's own work has its own budget.
const HARNESS_CALL: u64 = 200;
/// A spec gets copies of these, so that it can stub their functions.
const STUBBABLE: [&str; 7] = ["string", "table", "math", "rng", "ui", "hall", "search"];

/// The engine, as `scripts/spec/harness.lua` reaches it.
pub trait Harness {
    fn call(&self, verb: &str, subject: &Data, details: &Data)
    -> std::result::Result<Data, String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Test,
    Pending,
    Setup,
    Teardown,
}

/// One test, or the setup or teardown of several.
pub struct Step {
    pub kind: StepKind,
    pub name: String,
    pub place: Option<Place>,
    /// For a setup or teardown, the steps that it serves.
    pub encloses: std::ops::Range<usize>,
    run: Option<Callback>,
    cleanup: Option<Callback>,
}

pub struct SpecRunner {
    pub vm: Vm,
    pack: Arc<Pack>,
    harness: Rc<dyn Harness>,
    dialect: RefCell<Option<Function>>,
}

impl SpecRunner {
    pub fn new(
        pack_set: &PackSet,
        pack: Arc<Pack>,
        coverage: bool,
        harness: Rc<dyn Harness>,
    ) -> Self {
        let vm = Vm::empty(pack_set, Options { coverage, specs: true });
        Self { vm, pack, harness, dialect: RefCell::default() }
    }

    /// The function that makes a suite's globals, given their environment and its scope.
    fn dialect(&self) -> Result<Function> {
        if let Some(dialect) = &*self.dialect.borrow() {
            return Ok(dialect.clone());
        }
        let (lua, host, harness) = (&self.vm.lua, &self.vm.host, self.harness.clone());
        let services = Namespace { lua, host, name: "", table: lua.create_table()? };
        services.named(
            "call",
            "harness".into(),
            move |lua, host, (verb, subject, details): (String, Value, Value)| {
                let result = harness.call(
                    &verb,
                    &to_data(&subject, "the first argument")?,
                    &to_data(&details, "options")?,
                );
                host.guard.excuse_time();
                host.charge(lua, HARNESS_CALL)?;
                to_lua(lua, &result.map_err(Error::runtime)?, false)
            },
        )?;
        services.named(
            "rerun",
            "require".into(),
            |lua, host, (scope, name): (usize, String)| {
                let pack =
                    host.owner(scope).ok_or_else(|| Error::runtime("this is no pack's spec"))?;
                let path = pack.module(&name).map_err(Error::runtime)?;
                host.nest(lua, Mode::Load, || host.compile(lua, scope, path)?.call::<Value>(()))
            },
        )?;
        let init: Function =
            arg(&host.module(lua, host.new_scope(lua, None)?, "spec/init.lua")?, "the dialect")?;
        let dialect = init.bind(services.table)?;
        Ok(self.dialect.borrow_mut().insert(dialect).clone())
    }

    /// Runs a spec file, which only describes its tests, and gives them in order.
    pub fn plan(&self, path: &str) -> ScriptResult<Vec<Step>> {
        let (lua, host) = (&self.vm.lua, &self.vm.host);
        let plan = || {
            let scope = host.new_scope(lua, Some(self.pack.clone()))?;
            let environment = host.modules.borrow().scopes[scope].environment.clone();
            for name in STUBBABLE {
                if let Some(library) = environment.raw_get::<Option<Table>>(name)? {
                    environment.raw_set(
                        name,
                        lua.create_table_from(library.pairs::<Value, Value>().flatten())?,
                    )?;
                }
            }
            let plan: Function = self.dialect()?.call((environment, scope))?;
            host.compile(lua, scope, path)?.call::<()>(())?;
            plan.call::<Table>(())?.sequence_values().map(|step| self.step(&step?)).collect()
        };
        let spec = Callee::Files(&self.pack.id);
        self.vm.with_world(&World::empty(0), || host.enter(lua, spec, Mode::React, plan))
    }

    fn step(&self, step: &Table) -> Result<Step> {
        let id = Id::new(&self.pack.id, "spec").map_err(Error::runtime)?;
        let callback = |name| {
            let function: Option<Function> = step.raw_get(name)?;
            Ok::<_, Error>(function.map(|function| Callback {
                id: id.clone(),
                pack: self.pack.id.clone(),
                function,
            }))
        };
        let kind = match step.raw_get::<String>("kind")?.as_str() {
            "test" => StepKind::Test,
            "setup" => StepKind::Setup,
            "teardown" => StepKind::Teardown,
            _ => StepKind::Pending,
        };
        let bound = |name| step.raw_get::<Option<usize>>(name).map(Option::unwrap_or_default);
        Ok(Step {
            kind,
            name: arg(&step.raw_get("name")?, "a test's name")?,
            place: callback("body")?.and_then(|body| self.vm.place(&body)),
            encloses: bound("first")?.saturating_sub(1)..bound("last")?,
            run: callback("run")?,
            cleanup: callback("cleanup")?,
        })
    }

    /// Carries out a step and its cleanup. Gives what it printed, and its first failure.
    pub fn run(&self, step: &Step) -> (Vec<String>, ScriptResult<()>) {
        // Every test starts with the same generator and empty storage.
        let (Vm { lua, host, .. }, world) = (&self.vm, World::empty(0));
        let call = |callback: &Callback| {
            let run = || callback.function.call::<()>(());
            self.vm.with_world(&world, || host.enter(lua, callback, Mode::React, run))
        };
        let mut result = step.run.as_ref().map_or(Ok(()), call);
        if let Some(cleanup) = &step.cleanup {
            // After a failure, each call goes on with the hooks that are left.
            for failure in
                std::iter::repeat_with(|| call(cleanup).err()).take(20).map_while(|failure| failure)
            {
                result = result.and(Err(failure));
            }
        }
        (self.vm.host.world(|world| world.events.iter().filter_map(Event::words).collect()), result)
    }
}
