//! Runs each pack's files, has overrides applied, applies the config, and has the result linked.
//!
//! A pack that fails at any of these stages is left out whole, with the packs that need it.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Lua, Result};

use super::args::wrong;
use super::host::{Callee, Host};
use super::link::{Mistake, Parts, Placed, link};
use super::overrides::{Edited, Edits, Overrides};
use super::shares::{Shared, Totals};
use super::state::callback::ScriptResult;
use super::state::catalog::Catalog;
use super::state::guard::NEARLY_FULL;
use super::state::mode::Mode;
use super::state::registrations::{Contribution, Definition, IdSpace, Role};
use crate::model::config::Config;
use crate::model::fault::Fault;
use crate::model::id::{Id, PackId};
use crate::model::limits::{self, size};
use crate::model::weight::Weight;
use crate::packs::{Pack, PackSet};

/// Time for reading one file from disk, on top of the pack's budget.
const TIME_TO_READ: Duration = Duration::from_micros(500);
/// How far the heap may grow before garbage is collected, so that little of one pack's garbage is
/// counted as another's memory.
const GARBAGE: usize = 4 * 1024 * 1024;
/// How many overrides are left out in turn, to find the one that has broken something.
const MOST_SUSPECTS: usize = 16;

struct Loader<'a> {
    lua: &'a Lua,
    host: &'a Host,
    pack_set: &'a PackSet,
    config: &'a Config,
    loaded: Vec<Contribution>,
    totals: Totals,
    /// The size of the heap at which to collect garbage after a pack has run.
    collect_above: usize,
    refused: Vec<Fault>,
    refused_ids: HashSet<PackId>,
}

pub struct LoadReport {
    pub catalog: Catalog,
    pub refused: Vec<Fault>,
    pub hall_packs: BTreeSet<PackId>,
}

pub fn load(lua: &Lua, host: &Host, pack_set: &PackSet, config: &Config) -> LoadReport {
    let (loaded, totals, refused, refused_ids) = Default::default();
    // The bundled packs fit in less than this, so a usual start collects nothing.
    let collect_above = 4 * GARBAGE;
    let mut loader =
        Loader { lua, host, pack_set, config, loaded, totals, collect_above, refused, refused_ids };
    for pack in [host.pack(&PackId::classic())].into_iter().chain(&pack_set.on) {
        match loader.check_needs(pack).and_then(|()| loader.run(pack)) {
            Ok(contribution) => loader.admit(contribution),
            Err(fault) => loader.refuse(&pack.id, *fault),
        }
    }
    let hall_packs = loader.hall_packs();
    loop {
        let edits = Overrides { lua, host, pack_set, loaded: &loader.loaded }.apply_all();
        match edits.and_then(|edits| loader.link(&edits)) {
            Ok(mut catalog) => {
                let edits = loader.loaded.iter().flat_map(|contribution| &contribution.overrides);
                catalog.edits = edits.map(|edit| (edit.pack.clone(), edit.id.clone())).collect();
                catalog.mentions = loader.loaded.iter().flat_map(Contribution::mentions).collect();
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

    /// The packs that probably declare the halls and games named by what has loaded, judging by the
    /// names.
    fn hall_packs(&self) -> BTreeSet<PackId> {
        let mut names = BTreeSet::new();
        for contribution in &self.loaded {
            names.extend(&self.host.pack(&contribution.pack).manifest.hall);
            names.extend(contribution.handlers.iter().flat_map(|handler| &handler.halls));
            let played = contribution.references.iter().filter(|it| it.role == Role::Played);
            names.extend(played.map(|it| &it.name).filter(|name| {
                let own = Id::new(&contribution.pack, name);
                own.is_ok_and(|id| contribution.place_in(IdSpace::Entries, &id).is_none())
            }));
            let addressees = contribution.references.iter().filter(|it| it.role == Role::Addressee);
            names.extend(addressees.map(|it| &it.name));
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

    /// Runs `body`, blaming any fault on `pack`.
    fn attempt<R>(&self, pack: &PackId, body: impl FnOnce() -> Result<R>) -> ScriptResult<R> {
        self.host.enter(self.lua, Callee::Files(pack), Mode::Load, body)
    }

    fn run(&mut self, pack: &Arc<Pack>) -> ScriptResult<Contribution> {
        let (lua, host) = (self.lua, self.host);
        let first_scope = host.modules.borrow().scopes.len();
        let memory_before = lua.used_memory();
        let most_memory = memory_before + limits::PACK_MEMORY_BYTES;
        host.loading.replace(Some(Contribution::new(pack)));
        host.guard.renew();
        let run_files = || {
            let scope = host.new_scope(lua, Some(pack.clone()))?;
            for path in pack.scripts() {
                host.guard.allow(TIME_TO_READ);
                host.module(lua, scope, path)?;
            }
            super::content::load(lua, host, scope, pack)?;
            if host.guard.holds_more_than(lua, most_memory) {
                let most = size(limits::PACK_MEMORY_BYTES);
                return wrong(format!(
                    "once loaded it is past the memory limit of {most} for one pack"
                ));
            }
            Ok(())
        };
        // The pack may use its whole allowance even if the heap is nearly full. `admit` can tell
        // which pack takes the most only once this one has loaded.
        let run = || host.guard.with_room_for(most_memory, || self.attempt(&pack.id, run_files));
        let result = pack.language().during(run);
        let loaded = result.map(|()| host.loading.take().expect("it was set above"));
        match loaded {
            Ok(_) => host.freeze_scopes(first_scope),
            Err(_) => {
                host.loading.take();
                host.modules.borrow_mut().scopes.truncate(first_scope);
            }
        }
        if lua.used_memory() > self.collect_above {
            self.collect();
        }
        let memory = lua.used_memory().saturating_sub(memory_before);
        let scopes = first_scope..host.modules.borrow().scopes.len();
        loaded.map(|contribution| Contribution { memory, scopes, ..contribution })
    }

    fn collect(&mut self) {
        self.collect_above = self.host.guard.collect(self.lua) + GARBAGE;
    }

    /// Adds a pack that has run. While the packs are past a limit that they share, it leaves out
    /// the one that takes the most.
    fn admit(&mut self, contribution: Contribution) {
        self.totals.add(&contribution);
        self.loaded.push(contribution);
        while let Some(fault) = self.greediest() {
            // No pack can depend on the newest yet, so it goes without a search for dependents.
            if let Some(newest) = self.loaded.pop_if(|newest| newest.pack == fault.pack) {
                self.refuse(&newest.pack, fault);
                self.release(newest);
            } else {
                self.withdraw(vec![fault]);
            }
        }
    }

    /// The fault of the pack to leave out, if the packs have passed a limit that they share.
    fn greediest(&self) -> Option<Fault> {
        let is_full = || self.host.guard.holds_more_than(self.lua, NEARLY_FULL);
        let limit = self.totals.passed().or_else(|| is_full().then_some(Shared::Memory))?;
        limit.blame(self.loaded.iter().map(|pack| (pack, limit.share(pack))))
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
            if !self.refused_ids.contains(&contribution.pack) {
                match self.check_needs(self.host.pack(&contribution.pack)) {
                    Ok(()) => {
                        self.loaded.push(contribution);
                        continue;
                    }
                    Err(fault) => self.refuse(&contribution.pack, *fault),
                }
            }
            self.release(contribution);
        }
    }

    /// Gives back what a pack that had loaded takes of the shared limits.
    fn release(&mut self, contribution: Contribution) {
        self.totals.remove(&contribution);
        self.host.empty_scopes(self.lua, contribution.scopes.clone());
        if contribution.memory > GARBAGE {
            drop(contribution);
            self.collect();
        }
    }

    /// Links what has loaded. A mistake is blamed on the pack that owns the definition if it also
    /// occurs without any override, and otherwise on an override.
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
            let suspect = self.override_behind(edits, &mistakes);
            mistakes.into_iter().map(|mistake| self.blame(mistake, edits, suspect)).collect()
        })
    }

    /// Finds the override that causes the first of `mistakes`. Only an override of a hall or a stat
    /// can break another definition, so this links again without each of the last few of those. If
    /// that finds none, it gives the very last.
    fn override_behind<'e>(&self, edits: &'e Edits, mistakes: &[Mistake]) -> Option<&'e Edited> {
        let mut suspects = edits.iter().rev().filter(|(_, edited)| {
            matches!(edited.definition, Definition::Hall(_) | Definition::Stat(..))
        });
        let is_needed = |(key, _): &(_, _)| {
            let mut others = edits.clone();
            others.remove(*key);
            let left = link(&self.parts(&others)).err().unwrap_or_default();
            left.iter().all(|it| mistakes.first().is_none_or(|first| it.message != first.message))
        };
        let culprit = suspects.clone().take(MOST_SUSPECTS).find(is_needed);
        Some(culprit.or_else(|| suspects.next())?.1)
    }

    /// Decides which pack to blame for an error in a definition: the one that has overridden it, or
    /// else that of the `suspect` override, or else the one that the mistake names.
    fn blame(&self, mistake: Mistake, edits: &Edits, suspect: Option<&Edited>) -> Fault {
        let Mistake { id, pack, place, message } = mistake;
        let edited = edits.values().find(|edited| Some(edited.definition.id()) == id.as_ref());
        let (pack, place, message) = match edited.or(suspect) {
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

    /// `definition` with the weight that the config gives it, scaled as its pack's weights are.
    fn reweighed(&self, definition: &Definition, pack: &Pack) -> Definition {
        let mut definition = definition.clone();
        if let Definition::Entry(entry) = &mut definition {
            if let Some(weight) = self.config.weight(&entry.id) {
                let lot = &mut Rc::make_mut(entry).lot;
                (lot.weight, lot.weigh, lot.has_weight) = (weight, None, true);
            }
            if pack.weight_scale != Weight::ONE {
                Rc::make_mut(entry).lot.weight = entry.lot.weight.scaled(pack.weight_scale);
            }
        }
        definition
    }
}
