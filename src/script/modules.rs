//! Packs' environments, and the files that run in them: scripts, and modules by `require`.

use std::ops::Range;
use std::sync::Arc;

use mlua::{Error, Function, Lua, Result, Table, Value};

use super::args::{arg, wrong};
use super::compile::{bytecode, chunk};
use super::host::Host;
use super::plain::to_lua;
use super::state::mode::Mode;
use super::state::scopes::Scope;
use crate::model::data::Data;
use crate::model::id::PackId;
use crate::model::text::{excerpt, suggestion};
use crate::packs::{Pack, host_script, host_scripts};

/// Bytes of source that cost one step to compile.
const BYTES_PER_STEP: usize = 2;

impl Host {
    /// Makes a scope and gives its number.
    pub fn new_scope(&self, lua: &Lua, owner: Option<Arc<Pack>>) -> Result<usize> {
        let pack = lua.create_table_with_capacity(0, 3)?;
        let (id, settings) = match &owner {
            Some(pack) => (pack.id.clone(), pack.settings.clone()),
            None => (PackId::host(), Data::empty()),
        };
        pack.raw_set("id", id.as_str())?;
        pack.raw_set("settings", to_lua(lua, &settings, true)?)?;
        let (builtins, scope) = (self.builtins(), self.modules.borrow().scopes.len());
        let environment = builtins.new_environment.call((&builtins.globals, scope, &pack))?;
        pack.set_readonly(true);
        let (loaded, guests) = Default::default();
        self.modules.borrow_mut().scopes.push(Scope {
            owner,
            client: None,
            environment,
            loaded,
            guests,
        });
        Ok(scope)
    }

    /// Frees what the scopes of a pack that is left out hold. Later scopes keep their numbers.
    pub fn empty_scopes(&self, lua: &Lua, scopes: Range<usize>) {
        let Ok(empty) = lua.create_table() else { return };
        for scope in &mut self.modules.borrow_mut().scopes[scopes] {
            scope.environment = empty.clone();
            scope.loaded.clear();
        }
    }

    pub fn owner(&self, scope: usize) -> Option<Arc<Pack>> {
        self.modules.borrow().scopes.get(scope)?.owner.clone()
    }

    /// The scope's table of globals.
    pub fn environment(&self, scope: usize) -> Table {
        self.modules.borrow().scopes[scope].environment.clone()
    }

    /// Compiles one of the scope's files.
    pub fn compile(&self, lua: &Lua, scope: usize, path: &str) -> Result<Function> {
        let owner = self.owner(scope);
        let (id, source) = match &owner {
            Some(pack) => (pack.id.clone(), pack.source(path).map_err(Error::runtime)?),
            None => (PackId::host(), host_script(path).unwrap_or_default().into()),
        };
        self.charge(lua, (source.len() / BYTES_PER_STEP) as u64)?;
        let covered = self.options.coverage && owner.is_some();
        let bytecode = bytecode(&source, covered).map_err(|error| match error {
            Error::SyntaxError { message, incomplete_input } => {
                let message = format!("{id}/{path}:{}", message.trim_start_matches(':'));
                Error::SyntaxError { message, incomplete_input }
            }
            other => other,
        })?;
        let chunk = chunk(lua, &bytecode, &format!("@{id}/{path}"));
        let function = chunk.set_environment(self.environment(scope)).into_function()?;
        if covered {
            self.modules.borrow_mut().chunks.push((id, path.into(), function.clone()));
        }
        Ok(function)
    }

    /// The private scope in which `scope` runs the code of the pack `name`. It is made on first
    /// use.
    pub fn guest(&self, lua: &Lua, scope: usize, name: &str) -> Result<usize> {
        let id = PackId::parse(name).map_err(Error::runtime)?;
        let home = self.owner(scope);
        if home.as_ref().map_or_else(PackId::host, |home| home.id.clone()) == id {
            return Ok(scope);
        } else if let Some(guest) = self.modules.borrow().scopes[scope].guests.get(&id) {
            return Ok(*guest);
        }
        let owner = match self.sources.pack(id.as_str()) {
            _ if id == PackId::host() => None,
            _ if !home.as_ref().is_some_and(|home| home.needs(&id)) => {
                return wrong(format!("add \"{id}\" to `depends` in pack.yaml to use its modules"));
            }
            Some(pack) => Some(pack.clone()),
            None => return wrong(format!("the pack \"{id}\" is not on")),
        };
        let guest = self.new_scope(lua, owner)?;
        // The host's libraries set no globals, so they get Luau's shortcuts while the pack loads.
        if id == PackId::host() {
            self.freeze_scopes(guest);
        }
        let scopes = &mut self.modules.borrow_mut().scopes;
        scopes[guest].client = home.filter(|_| id == PackId::host()).map(|home| home.id.clone());
        scopes[scope].guests.insert(id, guest);
        Ok(guest)
    }

    /// Runs the file at `path` once, as a module that nothing has required by name.
    pub fn module(&self, lua: &Lua, scope: usize, path: &str) -> Result<Value> {
        let name = self.owner(scope).and_then(|pack| pack.script_name(path));
        self.run_once(lua, scope, path, name.as_deref())
    }

    /// Makes the module at `path` run again when it is next required.
    pub fn forget(&self, scope: usize, path: &str) {
        self.modules.borrow_mut().scopes[scope].loaded.remove(path);
    }

    /// Runs the file at `path` once, whatever names lead to it, and gives what it returned.
    /// It gets `name` as `...`; one of the host's libraries gets its services and its client.
    fn run_once(&self, lua: &Lua, scope: usize, path: &str, name: Option<&str>) -> Result<Value> {
        match self.modules.borrow().scopes[scope].loaded.get(path) {
            Some(Some(value)) => return Ok(value.clone()),
            Some(None) => return wrong(format!("{path} requires itself, directly or in a circle")),
            None => {}
        }
        self.modules.borrow_mut().scopes[scope].loaded.insert(path.into(), None);
        // A module runs once per VM, not once per run, so it runs in load mode even if it is first
        // required in play.
        let client = self.modules.borrow().scopes[scope].client.clone();
        let result = self.nest(lua, Mode::Load, || {
            let chunk = self.compile(lua, scope, path)?;
            match (client, name) {
                (Some(client), _) => chunk.call((&self.builtins().for_libraries, client.as_str())),
                (None, Some(name)) => chunk.call(name),
                (None, None) => chunk.call(()),
            }
        });
        let result =
            result.map(|value: Value| if value.is_nil() { Value::Boolean(true) } else { value });
        let loaded = &mut self.modules.borrow_mut().scopes[scope].loaded;
        match &result {
            Ok(value) => loaded.insert(path.into(), Some(value.clone())),
            Err(_) => loaded.remove(path),
        };
        result
    }

    /// Makes the globals of every scope from `first` on read-only. A scope that has replaced none
    /// of the sandbox's globals may then use Luau's shortcuts to them.
    pub fn freeze_scopes(&self, first: usize) {
        for Scope { environment, .. } in &self.modules.borrow().scopes[first..] {
            if !environment.is_readonly() {
                environment.set_readonly(true);
                environment.set_safeenv(includes(environment, &self.builtins().globals));
            }
        }
    }
}

pub fn require(lua: &Lua, host: &Host, (scope, name): (usize, Value)) -> Result<Value> {
    let name: String = arg(&name, "the module's name")?;
    let first_new = host.modules.borrow().scopes.len();
    let is_for_pack = host.owner(scope).is_some();
    let (scope, name) = match name.split_once(':') {
        Some((pack, name)) => (host.guest(lua, scope, pack)?, name),
        None => (scope, name.as_str()),
    };
    let path = match host.owner(scope) {
        Some(pack) => pack.module(name).map_err(|why| missing(name, why))?.to_owned(),
        None => library(name, is_for_pack, host.options.specs)?,
    };
    let module = host.run_once(lua, scope, &path, Some(name));
    if host.mode() != Mode::Load {
        host.freeze_scopes(first_new);
    }
    module
}

/// The error for a module that a pack lacks. If the host has a library of that name, it says so,
/// since a file copied from another pack may have meant that.
fn missing(name: &str, why: String) -> Error {
    let last = name.rsplit(['.', '/']).next().unwrap_or(name);
    let hint = library(last, true, false).map(|_| format!("; the host has \"shelby:{last}\""));
    Error::runtime(why + &hint.unwrap_or_default())
}

/// The path of one of the host's libraries. A pack can't require a library's parts, which are in a
/// subfolder. Only the VM that runs specs may reach outside `lib/`.
fn library(name: &str, is_for_pack: bool, specs: bool) -> Result<String> {
    let is_open = |stem: &&str| !is_for_pack || !stem.contains('/');
    let stem = name.replace('.', "/");
    let paths = [Some(format!("lib/{stem}.lua")), specs.then(|| format!("{stem}.lua"))];
    let found = paths.into_iter().flatten().find(|path| host_script(path).is_some());
    found.filter(|_| is_open(&stem.as_str())).ok_or_else(|| {
        let all = host_scripts("lib");
        let stems = all.iter().filter_map(|(path, _)| path.strip_suffix(".lua"));
        let near = suggestion(name, stems.filter(is_open));
        Error::runtime(format!("shelby has no library \"{}\"{near}", excerpt(name, 60)))
    })
}

/// Whether `table` has all the entries of `part`, with the very same values.
fn includes(table: &Table, part: &Table) -> bool {
    let is_there =
        |(key, value): (Value, Value)| table.raw_get(key).is_ok_and(|it: Value| it == value);
    part.pairs().all(|entry| entry.is_ok_and(is_there))
}
