//! Runs each pack's files, applies overrides and the config, and builds the catalog.
//!
//! A pack that fails at any of these stages is left out whole, with the packs that need it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use mlua::{Lua, Result, Table, Value};

use super::args::wrong;
use super::definition;
use super::host::Callee;
use super::host::Host;
use super::state::callback::Callback;
use super::state::callback::ScriptResult;
use super::state::catalog::{Catalog, unknown};
use super::state::mode::Mode;
use super::state::registrations::{Contribution, Definition, check_size};
use crate::model::config::Config;
use crate::model::fault::Fault;
use crate::model::id::PackId;
use crate::model::limits::{self, size};
use crate::packs::{Pack, PackSet};

/// Time for reading one file from disk, on top of the pack's budget.
const TIME_TO_READ: Duration = Duration::from_micros(500);

/// Definitions as overrides have left them, by the place of their pack and their place in it.
type Edits = HashMap<(usize, usize), (Table, Definition)>;

struct Loader<'a> {
    lua: &'a Lua,
    host: &'a Host,
    pack_set: &'a PackSet,
    loaded: Vec<Contribution>,
    refused: Vec<Fault>,
    refused_ids: HashSet<PackId>,
}

pub fn load(lua: &Lua, host: &Host, pack_set: &PackSet, config: &Config) -> (Catalog, Vec<Fault>) {
    let (loaded, refused, refused_ids) = Default::default();
    let mut loader = Loader { lua, host, pack_set, loaded, refused, refused_ids };
    for pack in &pack_set.on {
        match loader.check_needs(pack).and_then(|()| loader.run(pack)) {
            Ok(contribution) => loader.loaded.push(contribution),
            Err(fault) => loader.refuse(&pack.id, *fault),
        }
    }
    let edits = loop {
        match loader.apply_overrides() {
            Ok(edits) => break edits,
            Err(fault) => loader.withdraw(*fault),
        }
    };
    (catalog(host, loader.loaded, edits, config), loader.refused)
}

impl Loader<'_> {
    fn refuse(&mut self, pack: &PackId, fault: Fault) {
        self.refused_ids.insert(pack.clone());
        self.refused.push(Fault { pack: pack.clone(), ..fault });
    }

    fn check_needs(&self, pack: &Pack) -> ScriptResult<()> {
        match pack.required().find(|needed| self.refused_ids.contains(*needed)) {
            Some(needed) => self
                .attempt(&pack.id, || wrong(format!("it needs \"{needed}\", which did not load"))),
            None => Ok(()),
        }
    }

    /// Runs `body` on `pack`'s account.
    fn attempt<R>(&self, pack: &PackId, body: impl FnOnce() -> Result<R>) -> ScriptResult<R> {
        self.host.enter(self.lua, Callee::Files(pack), Mode::Load, body)
    }

    fn run(&self, pack: &Arc<Pack>) -> ScriptResult<Contribution> {
        let (lua, host) = (self.lua, self.host);
        let first_scope = host.modules.borrow().scopes.len();
        let memory_before = lua.used_memory();
        host.registrations.borrow_mut().current = Some(Contribution::new(pack.id.clone()));
        host.guard.renew();
        let result = self.attempt(&pack.id, || {
            let scope = host.new_scope(lua, Some(pack.clone()))?;
            for path in pack.scripts() {
                host.guard.allow(TIME_TO_READ);
                host.module(lua, scope, path)?;
            }
            self.check_memory(memory_before)
        });
        let mut registrations = host.registrations.borrow_mut();
        let contribution =
            registrations.current.take().unwrap_or_else(|| Contribution::new(pack.id.clone()));
        if result.is_ok() {
            host.freeze_scopes(first_scope);
            registrations.earlier += contribution.count();
            registrations.earlier_bytes += contribution.bytes;
            return Ok(contribution);
        }
        // Whatever the pack hoarded goes with it.
        drop(contribution);
        host.modules.borrow_mut().scopes.truncate(first_scope);
        if lua.used_memory() > memory_before + limits::FILE_BYTES {
            host.guard.collect(lua);
        }
        result.map(|()| Contribution::new(pack.id.clone()))
    }

    fn check_memory(&self, before: usize) -> Result<()> {
        let allowed = (before + limits::PACK_MEMORY_BYTES).min(limits::MEMORY_BYTES * 7 / 8);
        if self.lua.used_memory() > allowed && self.host.guard.collect(self.lua) > allowed {
            let (one, all) = (size(limits::PACK_MEMORY_BYTES), size(limits::MEMORY_BYTES));
            return wrong(format!(
                "once loaded it is past the memory limit of {one} for one pack or {all} for all"
            ));
        }
        Ok(())
    }

    /// Takes out a pack that had loaded, and those that need it.
    fn withdraw(&mut self, fault: Fault) {
        self.refuse(&fault.pack.clone(), fault);
        for contribution in std::mem::take(&mut self.loaded) {
            if self.refused_ids.contains(&contribution.pack) {
                continue;
            }
            match self.check_needs(self.host.pack(&contribution.pack)) {
                Ok(()) => self.loaded.push(contribution),
                Err(fault) => self.refuse(&contribution.pack, *fault),
            }
        }
    }

    /// Overrides wait until every pack has loaded, so a pack with no manifest can have them too.
    fn apply_overrides(&self) -> ScriptResult<Edits> {
        let mut edits = Edits::new();
        let mut all_bytes: usize = self.loaded.iter().map(|contribution| contribution.bytes).sum();
        for contribution in &self.loaded {
            self.host.guard.renew();
            let mut bytes = contribution.bytes;
            for edit in &contribution.overrides {
                let result = self.host.enter(self.lua, edit, Mode::Load, || {
                    let added = self.apply(edit, &mut edits)?;
                    (bytes, all_bytes) = (bytes + added, all_bytes + added);
                    check_size(bytes, all_bytes)
                });
                result.map_err(|fault| Box::new(Fault { pack: edit.pack.clone(), ..*fault }))?;
            }
        }
        // A module that an override was the first to require is as frozen as any other.
        self.host.freeze_scopes(0);
        Ok(edits)
    }

    /// Gives the bytes that the edited definition takes.
    fn apply(&self, edit: &Callback, edits: &mut Edits) -> Result<usize> {
        let Some(owner) = self.loaded.iter().position(|c| c.pack.as_str() == edit.id.pack()) else {
            let target = PackId::parse(edit.id.pack()).map_err(mlua::Error::runtime)?;
            let is_known = self.host.sources.pack(target.as_str()).is_some()
                || self.pack_set.off.iter().any(|off| off.id == target);
            if is_known || self.host.pack(&edit.pack).needs(&target) {
                return Ok(0);
            }
            return wrong(format!(
                "register.override: there is no pack \"{target}\"; if it may be missing, list it under `optional_depends`"
            ));
        };
        let theirs = &self.loaded[owner];
        let Some(&index) =
            (0..4).find_map(|namespace| theirs.index.get(&(namespace, edit.id.clone())))
        else {
            let ids = theirs.defined.iter().map(|registered| registered.definition.id());
            return wrong(format!(
                "register.override: {}",
                unknown(edit.id.as_str(), "entry", ids)
            ));
        };
        let original = &theirs.defined[index];
        let latest = edits.get(&(owner, index)).map_or(&original.table, |(table, _)| table);
        let copy = self.copy(latest, 0)?;
        let table = edit.function.call::<Value>(&copy)?.as_table().cloned().unwrap_or(copy);
        let definition = definition::read(
            original.kind,
            &Value::Table(table.clone()),
            &theirs.pack,
            original.place.as_ref(),
        )?;
        if definition.id() != &edit.id {
            return wrong("register.override: an override can't change the id");
        }
        let bytes = definition.footprint();
        edits.insert((owner, index), (table, definition));
        Ok(bytes)
    }

    /// An override edits a copy, so it can't reach tables that the owner also uses elsewhere.
    fn copy(&self, table: &Table, depth: usize) -> Result<Table> {
        let copy = self.lua.create_table()?;
        table.for_each(|key: Value, value: Value| {
            self.host.charge(self.lua, 8)?;
            match value {
                Value::Table(_) if depth > limits::DATA_DEPTH => Ok(()),
                Value::Table(inner) => copy.raw_set(key, self.copy(&inner, depth + 1)?),
                value => copy.raw_set(key, value),
            }
        })?;
        Ok(copy)
    }
}

fn catalog(host: &Host, loaded: Vec<Contribution>, mut edits: Edits, config: &Config) -> Catalog {
    let mut catalog = Catalog::default();
    catalog.games.push(definition::classic::game().into());
    for (owner, contribution) in loaded.into_iter().enumerate() {
        let scale = host.pack(&contribution.pack).weight_scale;
        for (index, registered) in contribution.defined.into_iter().enumerate() {
            match edits.remove(&(owner, index)).map_or(registered.definition, |(_, edited)| edited)
            {
                Definition::Entry(mut entry) => {
                    if let Some(weight) = config.weight(&entry.id) {
                        (entry.weight, entry.weigh) = (weight, None);
                    }
                    entry.weight = entry.weight.scaled(scale);
                    catalog.entry_index.insert(entry.id.clone(), catalog.entries.len());
                    catalog.entries.push(entry);
                }
                Definition::Item(item) => {
                    catalog.item_index.insert(item.id.clone(), catalog.items.len());
                    catalog.items.push(item);
                }
                Definition::Action(action) => catalog.actions.push(action),
                Definition::Game(game) => catalog.games.push(game),
            }
        }
        for (hook, handler) in contribution.handlers {
            catalog.handlers[hook as usize].push(handler);
        }
        catalog.packs.push(contribution.pack);
    }
    catalog
}
