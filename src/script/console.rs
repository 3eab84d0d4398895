//! The console of `--dev`: typed Lua, made into a script like any other.

use mlua::{Error, Function, Result, Table, Value};

use super::api::namespace::Namespace;
use super::api::storage;
use super::args::arg;
use super::compile::{bytecode, chunk};
use super::host::Callee;
use super::plain::{to_data, to_lua};
use super::state::callback::{Callback, ScriptResult};
use super::state::game::GameDef;
use super::state::mode::Mode;
use super::vm::Vm;
use crate::model::data::Data;
use crate::model::id::{Id, PackId};
use crate::packs::Origin;

/// The chunk's name in messages, and the script's in a run's summary.
const NAME: &str = "console";
const STATE: &str = "state";

/// One game's console. Its globals last as long as it does.
pub struct Console {
    globals: Table,
    /// Wraps a chunk in a function that prints what the chunk returns.
    printing: Callback,
    names: Callback,
}

/// Compiles `code` as an expression if it is one, and otherwise as statements.
fn compile(code: &str) -> std::result::Result<Vec<u8>, [String; 2]> {
    let attempt = |source: &str| match bytecode(source, false) {
        Ok(compiled) => Ok(compiled.into_owned()),
        Err(Error::SyntaxError { message, .. }) => Err(message),
        Err(other) => Err(other.to_string()),
    };
    attempt(&format!("return {code}"))
        .or_else(|expression| attempt(code).map_err(|statements| [expression, statements]))
}

/// Whether `code` stops in the middle of something, so that more lines may mend it.
pub fn is_unfinished(code: &str) -> bool {
    let runs_out = |errors: [String; 2]| errors.iter().any(|error| error.contains("got <eof>"));
    let in_long_brackets = || compile(&format!("{code}\n]]")).map_or_else(runs_out, |_| true);
    compile(code).is_err_and(|errors| runs_out(errors) || in_long_brackets())
}

impl Console {
    /// The id that the console's changes are put down to. Its pack is the one that the console acts
    /// for.
    pub fn id(&self) -> &Id {
        &self.printing.id
    }
}

impl Vm {
    /// The pack that the modder is most likely working on. That is the game's own pack unless it is
    /// bundled, or else the last pack that adds to its hall and is not bundled, if there is one.
    pub fn console_pack(&self, game: &GameDef) -> PackId {
        let own = PackId::parse(game.info.id.pack()).unwrap_or_else(|_| PackId::classic());
        let adds =
            |id: &&PackId| game.hall().is_some_and(|hall| hall.all_contributors.contains(*id));
        let mut packs = [&own].into_iter().chain(self.catalog().packs.iter().rev().filter(adds));
        packs.find(|id| self.host.pack(id).origin != Origin::Bundled).unwrap_or(&own).clone()
    }

    /// The globals of each pack that has loaded. A pack's own scope is the first that it owns.
    fn environments(&self) -> Result<Table> {
        let scopes = &self.host.modules.borrow().scopes;
        let owned = scopes.iter().rev().filter_map(|scope| {
            let id = scope.owner.as_ref()?.id.as_str();
            self.catalog().has_pack(id).then_some((id, &scope.environment))
        });
        self.lua.create_table_from(owned)
    }

    pub fn console(&self, game: &GameDef) -> ScriptResult<Console> {
        let (lua, host, pack) = (&self.lua, &self.host, self.console_pack(game));
        host.enter(lua, Callee::Files(&pack), Mode::Load, || {
            let scope = host.new_scope(lua, None)?;
            // The console prints with the specs' modules, which the usual `require` hides from a
            // game.
            let own = Namespace { lua, host, name: "", table: host.environment(scope) };
            own.function("require", move |lua, host, name: String| {
                host.module(lua, scope, &format!("{}.lua", name.replace('.', "/")))
            })?;
            let open: Function = arg(&host.module(lua, scope, "console.lua")?, "the console")?;
            let packs = self.environments()?;
            let home: Table = packs.raw_get(pack.as_str())?;
            let (globals, printing, names) = open.call((home, packs, &host.builtins().player))?;
            let id = Id::new(&pack, NAME).map_err(Error::runtime)?;
            let callback = |function| Callback { id: id.clone(), pack: pack.clone(), function };
            Ok(Console { globals, printing: callback(printing), names: callback(names) })
        })
    }

    fn in_console<R>(
        &self,
        console: &Console,
        body: impl FnOnce() -> Result<R>,
    ) -> ScriptResult<R> {
        self.host.enter(&self.lua, &console.printing, Mode::Look(NAME), body)
    }

    /// `code` as a script that prints its values.
    pub fn typed(&self, console: &Console, code: &str) -> ScriptResult<Callback> {
        self.in_console(console, || {
            let compiled = compile(code).map_err(|[expression, statements]| {
                let is_expression = statements.contains("Incomplete statement");
                let message = if is_expression { expression } else { statements };
                Error::runtime(format!("{NAME}:{}", message.trim_start_matches(':')))
            })?;
            let chunk = chunk(&self.lua, &compiled, &format!("={NAME}"));
            let chunk = chunk.set_environment(console.globals.clone());
            let function = console.printing.function.call(chunk.into_function()?)?;
            Ok(Callback { function, ..console.printing.clone() })
        })
    }

    /// Makes a copy of a board's state the global `state`, until [`Self::take_state`].
    pub fn lend_state(&self, console: &Console, state: &Data) -> ScriptResult<()> {
        self.in_console(console, || {
            console.globals.raw_set(STATE, to_lua(&self.lua, state, false)?)
        })
    }

    pub fn take_state(&self, console: &Console) -> ScriptResult<Data> {
        self.in_console(console, || {
            let state: Value = console.globals.raw_get(STATE)?;
            console.globals.raw_set(STATE, Value::Nil)?;
            to_data(&state, STATE)
        })
    }

    pub fn names(&self, console: &Console) -> ScriptResult<Vec<String>> {
        self.in_console(console, || console.names.function.call(()))
    }

    /// From here on, writes to `storage` can be undone without undoing a waiting script's.
    pub fn begin_savepoint(&self) {
        storage::begin_savepoint(&self.host);
    }

    /// Refuses what has been written to `storage` since the savepoint, unless it is plain data.
    pub fn check_savepoint(&self, console: &Console) -> ScriptResult<()> {
        self.in_console(console, || storage::check_since_savepoint(&self.lua, &self.host))
    }

    pub fn end_savepoint(&self, undo: bool) {
        storage::end_savepoint(&self.lua, &self.host, undo);
    }
}
