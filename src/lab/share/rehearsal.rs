//! Loading a staged pack among the player's own, to see what installing it would do.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::lab::inspect::packs::manifest_facts;
use crate::model::config::Config;
use crate::model::id::{Id, PackId};
use crate::model::text::{count, excerpt, list};
use crate::packs::{self, Origin, Pack, PackSet, Search};
use crate::script::{Catalog, Drawn, Options, Vm};

/// How many characters of one fact are shown.
const LONGEST_FACT: usize = 400;

pub struct Rehearsal {
    /// What the pack is, needs, adds and overrides.
    pub facts: Vec<(&'static str, String)>,
    /// Why it would be off, and which other packs it would turn off.
    pub objections: Vec<String>,
}

/// `staged` is a folder that holds the pack `id`. A mistake in the pack itself is an error.
pub fn rehearse(id: &PackId, staged: &Path, search: &Search, config: &Config) -> Result<Rehearsal> {
    let load = |pack_set: &PackSet| Vm::load(pack_set, config, Options::default());
    // The version that is being replaced may be the very thing that can't be loaded.
    let mut others = packs::discover(search, config)?.on;
    others.retain(|pack| pack.id != *id);
    let wanted: Vec<PackId> = others.iter().map(|pack| &pack.id).chain([id]).cloned().collect();
    let with_it =
        Search { extra: [&search.extra[..], &[staged.into()]].concat(), ..search.clone() };
    let pack_set = packs::discover_only(&wanted, &with_it, config)?;
    let vm = load(&pack_set);

    let all = pack_set.on.iter().chain(pack_set.off.iter().flat_map(|off| &off.pack));
    let is_staged = |origin: &Origin| matches!(origin, Origin::Disk(at) if at.starts_with(staged));
    let pack = all.clone().find(|pack| pack.id == *id && is_staged(&pack.origin));
    let pack =
        pack.context("its folders hide what its id is; it needs a pack.yaml with an `id`")?;
    if let Some(fault) = vm.refused.iter().find(|fault| fault.pack == *id) {
        bail!("it does not load: {}", fault.with_source());
    }

    let why_off = |id: &PackId| {
        let off = pack_set.why_off(id.as_str()).map(ToString::to_string);
        off.or_else(|| Some(vm.refused.iter().find(|fault| fault.pack == *id)?.to_string()))
    };
    let mut objections = Vec::from_iter(missing(pack, &pack_set).or_else(|| why_off(id)));
    let mut lost: Vec<_> =
        others.iter().filter_map(|other| Some((&other.id, why_off(&other.id)?))).collect();
    if !lost.is_empty() {
        let refused = load(&packs::discover(search, config)?).refused;
        lost.retain(|(other, _)| refused.iter().all(|fault| fault.pack != **other));
    }
    objections.extend(lost.iter().map(|(other, why)| format!("\"{other}\" would be off: {why}")));
    Ok(Rehearsal { facts: facts(pack, vm.catalog()), objections })
}

/// An objection that names every missing dependency. The load order names only the first.
fn missing(pack: &Pack, pack_set: &PackSet) -> Option<String> {
    let needed = pack.manifest.depends.iter();
    let absent = needed.filter(|(id, _)| pack_set.origins().all(|(other, _)| other != *id));
    let named = absent.map(|(id, versions)| format!("{id} {versions}").replace(" *", ""));
    let names = excerpt(&list(named, "and"), LONGEST_FACT);
    (!names.is_empty()).then(|| format!("it needs {names}, which you lack; install that first"))
}

fn facts(pack: &Pack, catalog: &Catalog) -> Vec<(&'static str, String)> {
    let own = |noun, ids: &mut dyn Iterator<Item = &Id>| {
        let own = ids.filter(|id| id.pack() == pack.id.as_str()).count();
        (own > 0).then(|| count(own, noun))
    };
    let entries = |kind| {
        let of_kind = catalog.entries.iter().filter(|entry| entry.kind() == kind);
        own(kind, &mut of_kind.map(|entry| &entry.id))
    };
    let handlers = catalog.handlers.iter().filter(|handler| !handler.belongs_to_item);
    let adds = [
        own("game", &mut catalog.games.iter().map(|game| &game.info.id)),
        entries("encounter"),
        entries("puzzle"),
        own("item", &mut catalog.items.iter().map(|item| &item.id)),
        own("action", &mut catalog.actions.iter().map(|action| &action.id)),
        own("stat", &mut catalog.stats.iter()),
        own("achievement", &mut catalog.achievements.iter().map(|it| &it.id)),
        own("event handler", &mut handlers.map(|handler| &handler.callback.id)),
    ];
    let overridden = catalog.edits.iter().filter(|(editor, _)| *editor == pack.id);

    let mut facts = vec![("pack", pack.id.to_string())];
    let says_nothing = |fact: &(_, String)| *fact == ("name", pack.id.to_string());
    facts.extend(manifest_facts(pack).into_iter().filter(|fact| !says_nothing(fact)));
    facts.push(("adds", list(adds.into_iter().flatten(), "and")));
    facts.push(("overrides", list(overridden.map(|(_, id)| id), "and")));
    facts.into_iter().map(|(name, value)| (name, excerpt(&value, LONGEST_FACT))).collect()
}
