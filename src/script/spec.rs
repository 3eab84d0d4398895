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
use super::state::callback::{Callback, ScriptResult};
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
/// How many hooks may fail after one test before the rest are given up.
const MOST_CLEANUPS: usize = 20;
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
    /// A `describe`, whose body has not run yet.
    Block,
    /// A setup or a teardown.
    Hook,
}

/// One thing in a spec file, as `scripts/spec/plan.lua` gives it.
pub struct Step {
    pub kind: StepKind,
    pub name: String,
    pub place: Option<Place>,
    run: Option<Callback>,
    cleanup: Option<Callback>,
}

/// What a file or a block holds.
pub struct Contents {
    pub setup: Vec<Step>,
    pub lazy_setup: Vec<Step>,
    pub children: Vec<Step>,
    pub lazy_teardown: Vec<Step>,
    pub teardown: Vec<Step>,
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
            "harness",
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
        let pack = self.pack.clone();
        services.function("locate", move |_, _, name: String| {
            Ok(pack.module(&name).ok().map(String::from))
        })?;
        services.function("forget", |_, host, (scope, path): (usize, String)| {
            host.forget(scope, &path);
            Ok(())
        })?;
        let init: Function =
            arg(&host.module(lua, host.new_scope(lua, None)?, "spec/init.lua")?, "the dialect")?;
        let dialect = init.bind(services.table)?;
        Ok(self.dialect.borrow_mut().insert(dialect).clone())
    }

    /// Runs a spec file, which only names its outermost blocks and tests.
    pub fn open_file(&self, path: &str) -> ScriptResult<Contents> {
        let (lua, host) = (&self.vm.lua, &self.vm.host);
        let plan = || {
            let scope = host.new_scope(lua, Some(self.pack.clone()))?;
            let environment = host.environment(scope);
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
            self.contents(&plan.call(())?)
        };
        let spec = Callee::Files(&self.pack.id);
        self.vm.with_world(&World::empty(0), || host.enter(lua, spec, Mode::React, plan))
    }

    /// Runs a block's body, which only names what is directly inside it.
    pub fn open(&self, block: &Step) -> ScriptResult<Contents> {
        let (lua, host) = (&self.vm.lua, &self.vm.host);
        let body = block.run.as_ref().expect("the dialect gives every block a `run`");
        let open = || self.contents(&body.function.call(())?);
        self.vm.with_world(&World::empty(0), || host.enter(lua, body, Mode::React, open))
    }

    fn contents(&self, contents: &Table) -> Result<Contents> {
        let steps = |list| {
            let steps: Table = contents.raw_get(list)?;
            steps.sequence_values().map(|step| self.step(&step?)).collect::<Result<_>>()
        };
        Ok(Contents {
            setup: steps("setup")?,
            lazy_setup: steps("lazy_setup")?,
            children: steps("children")?,
            lazy_teardown: steps("lazy_teardown")?,
            teardown: steps("teardown")?,
        })
    }

    fn step(&self, step: &Table) -> Result<Step> {
        let id = Id::new(&self.pack.id, "spec").map_err(Error::runtime)?;
        let callback = |name| {
            // A body may also be a table that can be called, which has no line.
            let function = step.raw_get::<Value>(name)?.as_function().cloned();
            Ok::<_, Error>(function.map(|function| Callback {
                id: id.clone(),
                pack: self.pack.id.clone(),
                function,
            }))
        };
        let kind = match step.raw_get::<String>("kind")?.as_str() {
            "test" => StepKind::Test,
            "block" => StepKind::Block,
            "hook" => StepKind::Hook,
            _ => StepKind::Pending,
        };
        Ok(Step {
            kind,
            name: arg(&step.raw_get("name")?, "a test's name")?,
            place: callback("body")?.and_then(|body| self.vm.place(&body)),
            run: callback("run")?,
            cleanup: callback("cleanup")?,
        })
    }

    /// Carries out a test or a hook, and its cleanup. Gives what it printed, and its first failure.
    pub fn run(&self, step: &Step) -> (Vec<String>, ScriptResult<()>) {
        // Every test starts with the same generator and empty storage.
        let world = World::empty(0);
        let ran = step.run.as_ref().map_or(Ok(()), |run| self.call(run, &world));
        let result = ran.and(self.clean_up(step, &world));
        let printed = world.borrow().events.iter().filter_map(Event::words).collect();
        (printed, result)
    }

    /// Runs a step's cleanup hooks, and gives the first failure. A hook that fails ends the call,
    /// so `cleanup` is called again for the hooks that are left.
    fn clean_up(&self, step: &Step, world: &Rc<RefCell<World>>) -> ScriptResult<()> {
        let Some(cleanup) = &step.cleanup else { return Ok(()) };
        let mut result = Ok(());
        for _ in 0..MOST_CLEANUPS {
            match self.call(cleanup, world) {
                Ok(()) => break,
                failure => result = result.and(failure),
            }
        }
        result
    }

    fn call(&self, callback: &Callback, world: &Rc<RefCell<World>>) -> ScriptResult<()> {
        let (lua, host) = (&self.vm.lua, &self.vm.host);
        let run = || callback.function.call::<()>(());
        self.vm.with_world(world, || host.enter(lua, callback, Mode::React, run))
    }
}
