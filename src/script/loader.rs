//! Runs each pack's files, applies overrides and the config, and has the result linked.
//!
//! A pack that fails at any of these stages is left out whole, with the packs that need it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Function, Lua, Result, Table, Value};

use super::args::wrong;
use super::definition;
use super::host::Callee;
use super::host::Host;
use super::link::{Mistake, Parts, Placed, link};
use super::state::callback::Callback;
use super::state::callback::ScriptResult;
use super::state::catalog::{Catalog, unknown};
use super::state::mode::Mode;
use super::state::registrations::{Contribution, Definition, IdSpace, check_size};
use crate::model::config::Config;
use crate::model::fault::Fault;
use crate::model::id::{Id, PackId};
use crate::model::limits::{self, size};
use crate::model::weight::Weight;
use crate::packs::{Pack, PackSet};

/// Time for reading one file from disk, on top of the pack's budget.
const TIME_TO_READ: Duration = Duration::from_micros(500);

/// Definitions as overrides have left them, by the place of their pack and their place in it.
type Edits = BTreeMap<(usize, usize), Edited>;

struct Edited {
    table: Table,
    definition: Definition,
    /// The last override that it went through.
    by: Callback,
}

struct Loader<'a> {
    lua: &'a Lua,
    host: &'a Host,
    pack_set: &'a PackSet,
    config: &'a Config,
    loaded: Vec<Contribution>,
    refused: Vec<Fault>,
    refused_ids: HashSet<PackId>,
}

pub struct LoadReport {
    pub catalog: Catalog,
    pub refused: Vec<Fault>,
    pub hall_packs: BTreeSet<PackId>,
}

pub fn load(lua: &Lua, host: &Host, pack_set: &PackSet, config: &Config) -> LoadReport {
    let (loaded, refused, refused_ids) = Default::default();
    let mut loader = Loader { lua, host, pack_set, config, loaded, refused, refused_ids };
    for pack in [host.pack(&PackId::classic())].into_iter().chain(&pack_set.on) {
        match loader.check_needs(pack).and_then(|()| loader.run(pack)) {
            Ok(contribution) => loader.loaded.push(contribution),
            Err(fault) => loader.refuse(&pack.id, *fault),
        }
    }
    let hall_packs = loader.hall_packs();
    loop {
        match loader.apply_overrides().and_then(|edits| loader.link(&edits)) {
            Ok(mut catalog) => {
                let edits = loader.loaded.iter().flat_map(|contribution| &contribution.overrides);
                catalog.edits = edits.map(|edit| (edit.pack.clone(), edit.id.clone())).collect();
                return LoadReport { catalog, refused: loader.refused, hall_packs };
            }
            Err(faults) => loader.withdraw(faults),
        }
    }
}

impl Loader<'_> {
    fn refuse(&mut self, pack: &PackId, fault: Fault) {
        self.refused_ids.insert(pack.clone());
        self.refused.push(Fault { pack: pack.clone(), ..fault });
    }

    /// The packs that the halls named so far are likely to be in.
    fn hall_packs(&self) -> BTreeSet<PackId> {
        let mut names = BTreeSet::new();
        for contribution in &self.loaded {
            names.extend(&self.host.pack(&contribution.pack).manifest.hall);
            names.extend(contribution.handlers.iter().flat_map(|handler| &handler.halls));
            for registered in &contribution.defined {
                match &registered.definition {
                    Definition::Hall(hall) => names.extend(&hall.extends),
                    other => names.extend(other.halls().unwrap_or_default()),
                }
            }
        }
        names.into_iter().filter_map(|name| PackId::parse(name.split(':').next()?).ok()).collect()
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

    /// Takes out packs that had loaded, and those that need them.
    fn withdraw(&mut self, faults: Vec<Fault>) {
        for fault in faults {
            assert!(fault.pack != PackId::classic(), "scripts/hall.lua is broken: {fault}");
            if !self.refused_ids.contains(&fault.pack) {
                self.refuse(&fault.pack.clone(), fault);
            }
        }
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
    fn apply_overrides(&self) -> std::result::Result<Edits, Vec<Fault>> {
        let owners = self.loaded.iter().enumerate().map(|(at, c)| (c.pack.as_str(), at)).collect();
        let (mut edits, mut faults, mut failed) = (Edits::new(), Vec::new(), HashSet::new());
        let mut all_bytes: usize = self.loaded.iter().map(|contribution| contribution.bytes).sum();
        self.host.edited.borrow_mut().clear();
        // One pass finds every pack that fails, so that many of them cost no more than one.
        for Contribution { pack, bytes, overrides, .. } in &self.loaded {
            if !failed.is_empty() && self.host.pack(pack).required().any(|id| failed.contains(id)) {
                failed.insert(pack);
                continue;
            }
            self.host.guard.renew();
            let (mut own, mut added) = (Edits::new(), 0);
            let result = overrides.iter().try_for_each(|edit| {
                self.host.enter(self.lua, edit, Mode::Load, || {
                    added += self.apply(edit, &owners, &edits, &mut own)?;
                    check_size(bytes + added, all_bytes + added)
                })
            });
            match result {
                Ok(()) => {
                    edits.extend(own);
                    all_bytes += added;
                }
                Err(fault) => {
                    failed.insert(pack);
                    faults.push(Fault { pack: pack.clone(), ..*fault });
                }
            }
        }
        // A module that an override was the first to require is as frozen as any other.
        self.host.freeze_scopes(0);
        if faults.is_empty() { Ok(edits) } else { Err(faults) }
    }

    /// Adds to the pack's `own` edits, and gives the bytes that the edited definition takes.
    fn apply(
        &self,
        edit: &Callback,
        owners: &HashMap<&str, usize>,
        earlier: &Edits,
        own: &mut Edits,
    ) -> Result<usize> {
        let Some(&owner) = owners.get(edit.id.pack()) else {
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
        let index_of = |id: &Id| {
            IdSpace::ALL.into_iter().find_map(|space| theirs.index.get(&(space, id.clone())))
        };
        let renamed = || index_of(self.host.pack(&theirs.pack).manifest.renamed.get(&edit.id)?);
        let Some(&index) = index_of(&edit.id).or_else(renamed) else {
            let ids = theirs.defined.iter().map(|registered| registered.definition.id());
            return wrong(format!(
                "register.override: {}",
                unknown(edit.id.as_str(), "entry", ids)
            ));
        };
        let original = &theirs.defined[index];
        let latest = own
            .get(&(owner, index))
            .or(earlier.get(&(owner, index)))
            .map_or(&original.table, |edited| &edited.table);
        let copy = self.copy(latest, 0)?;
        let table = edit.function.call::<Value>(&copy)?.as_table().cloned().unwrap_or(copy);
        let definition = definition::read(
            original.kind,
            &Value::Table(table.clone()),
            &theirs.pack,
            original.place.as_ref(),
        )?;
        if definition.id() != original.definition.id() {
            return wrong("register.override: an override can't change the id");
        }
        let bytes = definition.footprint();
        self.note_editor(&edit.pack, latest, &table)?;
        own.insert((owner, index), Edited { table, definition, by: edit.clone() });
        Ok(bytes)
    }

    /// The functions that an override has brought in run on its pack's account.
    fn note_editor(&self, editor: &PackId, before: &Table, after: &Table) -> Result<()> {
        let mut old = HashSet::new();
        self.each_function(before, 0, &mut |function| {
            old.insert(function.to_pointer());
        })?;
        self.each_function(after, 0, &mut |function| {
            if !old.contains(&function.to_pointer()) {
                self.host
                    .edited
                    .borrow_mut()
                    .insert(function.to_pointer(), (editor.clone(), function));
            }
        })
    }

    /// No definition has a function deeper than in a table in a list.
    fn each_function(
        &self,
        table: &Table,
        depth: usize,
        visit: &mut dyn FnMut(Function),
    ) -> Result<()> {
        table.for_each(|_: Value, value: Value| {
            match value {
                Value::Function(function) => visit(function),
                Value::Table(inner) if depth < 2 => self.each_function(&inner, depth + 1, visit)?,
                _ => {}
            }
            self.host.charge(self.lua, 1)
        })
    }

    /// A mistake is its owner's if it is there without any override, and otherwise an override's.
    fn link(&self, edits: &Edits) -> std::result::Result<Catalog, Vec<Fault>> {
        link(&self.parts(edits)).map_err(|mistakes| {
            let own: HashSet<Option<Id>> = link(&self.parts(&Edits::new()))
                .err()
                .into_iter()
                .flatten()
                .map(|own| own.id)
                .collect();
            let (owners, editors): (Vec<_>, Vec<_>) =
                mistakes.into_iter().partition(|mistake| own.contains(&mistake.id));
            // Whether an override is at fault can be told only once the broken packs are out.
            let (mistakes, edits) =
                if owners.is_empty() { (editors, edits) } else { (owners, &Edits::new()) };
            mistakes.into_iter().map(|mistake| self.blame(mistake, edits)).collect()
        })
    }

    /// Blames the override of what has the mistake, or else the last one of a hall or a stat.
    fn blame(&self, Mistake { id, pack, place, message }: Mistake, edits: &Edits) -> Fault {
        let reaches_far = |edited: &&Edited| {
            matches!(edited.definition, Definition::Hall(_) | Definition::Stat(..))
        };
        let edited = edits.values().find(|edited| Some(edited.definition.id()) == id.as_ref());
        let (pack, place, message) = match edited.or_else(|| edits.values().rfind(reaches_far)) {
            Some(Edited { by, .. }) => {
                let what =
                    id.map_or_else(|| format!("the pack \"{pack}\""), |id| format!("\"{id}\""));
                let message = format!("register.override leaves {what} broken: {message}");
                (by.pack.clone(), self.host.sources.place_of(&by.function), message)
            }
            None => (pack, place, message),
        };
        let mut fault = Fault::at(message, place.into_iter().collect());
        self.host.sources.complete(&mut fault, &pack, None);
        Fault { pack, ..*fault }
    }

    /// What has loaded, as `edits` and the config leave it.
    fn parts(&self, edits: &Edits) -> Parts<'_> {
        let (mut definitions, mut handlers, mut references) = (Vec::new(), Vec::new(), Vec::new());
        for (owner, contribution) in self.loaded.iter().enumerate() {
            let pack = &**self.host.pack(&contribution.pack);
            for (index, registered) in contribution.defined.iter().enumerate() {
                let edited = edits.get(&(owner, index)).map(|edited| &edited.definition);
                let definition = self.reweighed(edited.unwrap_or(&registered.definition), pack);
                definitions.push(Placed { pack, place: registered.place.as_ref(), definition });
            }
            handlers.extend(contribution.handlers.iter().map(|handler| (pack, handler)));
            references.extend(contribution.references.iter().map(|reference| (pack, reference)));
        }
        let packs =
            self.loaded.iter().map(|contribution| &**self.host.pack(&contribution.pack)).collect();
        let optional =
            self.pack_set.on.iter().flat_map(|pack| pack.manifest.optional_depends.keys());
        let unloaded = self.pack_set.off.iter().map(|off| &off.id).chain(optional);
        let unloaded = unloaded.filter(|id| self.host.sources.pack(id.as_str()).is_none());
        let absent = Rc::new(unloaded.chain(&self.refused_ids).cloned().collect());
        Parts { packs, definitions, handlers, references, absent }
    }

    fn reweighed(&self, definition: &Definition, pack: &Pack) -> Definition {
        let mut definition = definition.clone();
        if let Definition::Entry(entry) = &mut definition {
            if let Some(weight) = self.config.weight(&entry.id) {
                let lot = &mut Rc::make_mut(entry).lot;
                (lot.weight, lot.weigh) = (weight, None);
            }
            if pack.weight_scale != Weight::ONE {
                Rc::make_mut(entry).lot.weight = entry.lot.weight.scaled(pack.weight_scale);
            }
        }
        definition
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
