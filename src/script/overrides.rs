//! Runs every pack's overrides over the definitions that have loaded.

use std::collections::{BTreeMap, HashMap, HashSet};

use mlua::{Function, Lua, Result, Table, Value};

use super::args::wrong;
use super::definition;
use super::host::Host;
use super::shares::Shared;
use super::state::callback::Callback;
use super::state::catalog::unknown;
use super::state::mode::Mode;
use super::state::registrations::{Contribution, Definition, IdSpace, TIME_TO_DEFINE, check_size};
use crate::model::fault::Fault;
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::packs::PackSet;

/// Definitions as overrides have left them. The key is the index of the owner among the loaded
/// packs, and of the definition among the owner's.
pub type Edits = BTreeMap<(usize, usize), Edited>;

#[derive(Clone)]
pub struct Edited {
    table: Table,
    pub definition: Definition,
    /// The last override that it went through.
    pub by: Callback,
}

pub struct Overrides<'a> {
    pub lua: &'a Lua,
    pub host: &'a Host,
    pub pack_set: &'a PackSet,
    pub loaded: &'a [Contribution],
}

impl Overrides<'_> {
    /// Runs all overrides, in load order. They wait until every pack has loaded, so that a pack
    /// needs no `depends`, and so no manifest, to have one.
    pub fn apply_all(&self) -> std::result::Result<Edits, Vec<Fault>> {
        let owners = self.loaded.iter().enumerate().map(|(at, c)| (c.pack.as_str(), at)).collect();
        let (mut edits, mut faults, mut failed) = (Edits::new(), Vec::new(), HashSet::new());
        let mut sizes: Vec<_> = self.loaded.iter().map(|contribution| contribution.bytes).collect();
        let mut all_bytes: usize = sizes.iter().sum();
        self.host.edited.borrow_mut().clear();
        // One pass finds every pack that fails, so that many failures need no more passes than one.
        for (at, Contribution { pack, bytes, overrides, .. }) in self.loaded.iter().enumerate() {
            if !failed.is_empty() && self.host.pack(pack).required().any(|id| failed.contains(id)) {
                failed.insert(pack);
                continue;
            }
            self.host.guard.renew();
            let (mut own, mut added) = (Edits::new(), 0);
            let result = overrides.iter().try_for_each(|edit| {
                self.host.enter(self.lua, edit, Mode::Load, || {
                    added += self.apply(edit, &owners, &edits, &mut own)?;
                    self.host.guard.allow(TIME_TO_DEFINE);
                    check_size(bytes + added)
                })
            });
            match result {
                Ok(()) => {
                    edits.extend(own);
                    sizes[at] += added;
                    all_bytes += added;
                }
                Err(fault) => {
                    failed.insert(pack);
                    faults.push(Fault { pack: pack.clone(), ..*fault });
                }
            }
            if all_bytes > limits::ALL_DEFINITION_BYTES {
                // If any pack has failed, leaving that out may make room enough.
                if faults.is_empty() {
                    faults.extend(Shared::Definitions.blame(self.loaded.iter().zip(sizes)));
                }
                break;
            }
        }
        // Freeze any module that an override was the first to require.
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

    /// Records the functions that an override has added, so that their faults are blamed on its
    /// pack.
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

    /// Visits the functions of a definition. None lies deeper than in a table inside a list.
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
