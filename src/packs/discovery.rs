//! Gathering the packs of every folder that is searched, and deciding which of them are on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::candidate::Candidate;
use super::file_names::{id_from, is_manifest};
use super::files::listing;
use super::guesses::Guesses;
use super::pack::{Origin, Pack};
use super::set::{Off, PackSet, Warning, Why};
use super::target::Target;
use super::{bundled, mods_folder, order, settings};
use crate::model::config::{Config, PackConfig};
use crate::model::id::{PackId, RESERVED};
use crate::model::limits;
use crate::model::text::suggestion;
use crate::store::stopped::Stopped;
use crate::store::text;

/// How many unknown packs get a near name looked up, which takes a pass over every pack.
const MOST_SUGGESTIONS: usize = 20;

/// Where to look for packs, after the bundled ones.
#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The usual folders, which may be missing.
    pub folders: Vec<PathBuf>,
    /// From `--mods-dir`: these must exist.
    pub extra: Vec<PathBuf>,
    /// Packs that are named by their paths, and whose neighbours are not wanted.
    pub single: Vec<PathBuf>,
    /// From `--mods`: these and what they require, whatever the config says.
    pub only: Option<Vec<PackId>>,
    /// Packs that have brought the program down. Each is left out unless it has changed since.
    pub stopped: BTreeMap<PackId, Stopped>,
}

pub fn discover(search: &Search, config: &Config) -> Result<PackSet> {
    let gathered = Gathered::gather(search)?;
    for id in search.only.iter().flatten() {
        if !gathered.packs.contains_key(id) {
            // A file that was passed over may be what is meant.
            let about =
                gathered.notes.iter().filter(|note| note.to_lowercase().contains(id.as_str()));
            let notes: String = about.map(|note| format!("\n{note}")).collect();
            bail!("there is no pack \"{id}\"{}{notes}", gathered.fix_for(id.as_str()));
        }
    }
    let unknown = gathered.unknown_in(config);
    let chosen = search.only.as_deref().map(|only| gathered.with_required(only));
    let mut pack_set = gathered.into_pack_set(config, chosen.as_ref());
    pack_set.warnings.extend(unknown);
    Ok(pack_set)
}

/// Like [`discover`] with only `wanted`, where a pack that is gone is no error.
pub fn discover_only(wanted: &[PackId], search: &Search, config: &Config) -> Result<PackSet> {
    let gathered = Gathered::gather(search)?;
    let chosen = gathered.with_required(wanted);
    Ok(gathered.into_pack_set(config, Some(&chosen)))
}

/// The `target` pack, those of `also` that can be found, and the packs that they require. The
/// config supplies their settings, but turns none off.
pub fn discover_for(
    target: &Target,
    also: &[PackId],
    search: &Search,
    config: &Config,
) -> Result<PackSet> {
    let root = &target.root;
    let mut own = Candidate::at(root);
    own.id = target.id.clone();
    let mut gathered = Gathered::default();
    if !also.is_empty() || own.manifest.as_ref().is_ok_and(|manifest| !manifest.depends.is_empty())
    {
        gathered = Gathered::gather(search)?;
        let beside = std::path::absolute(root).ok().and_then(|root| listing(root.parent()?).ok());
        gathered.add(mods_folder::among(&beside.unwrap_or_default(), &mut Vec::new()));
    }
    let mut packs = gathered.packs;
    packs.insert(own.id.clone(), (own, Vec::new()));
    let mut gathered = Gathered { packs, ..Gathered::default() };
    let chosen = gathered.with_required(&[also, std::slice::from_ref(&target.id)].concat());
    gathered.packs.retain(|id, _| chosen.contains(id));
    let mut pack_set = gathered.into_pack_set(config, None);
    // The bundled packs are always installed, so any pack may name them.
    let unused =
        bundled::names().into_iter().map(|name| id_from(&name)).filter(|id| !chosen.contains(id));
    pack_set.off.extend(unused.map(|id| Off {
        id,
        origin: Origin::Bundled,
        pack: None,
        why: Why::NotSelected,
    }));
    Ok(pack_set)
}

/// The packs found so far.
#[derive(Default)]
struct Gathered {
    /// For each id, the pack that was found last, and the origins of the packs that it replaces.
    packs: BTreeMap<PackId, (Candidate, Vec<Origin>)>,
    /// Packs with the id of another in the same folder.
    duplicates: Vec<Off>,
    notes: Vec<String>,
    stopped: BTreeMap<PackId, Stopped>,
}

impl Gathered {
    fn gather(search: &Search) -> Result<Self> {
        let mut gathered = Self { stopped: search.stopped.clone(), ..Self::default() };
        gathered.add(bundled::names().into_iter().map(Candidate::bundled).collect());
        let usual = search.folders.iter().map(|folder| (folder, false));
        let all: Vec<_> = usual.chain(search.extra.iter().map(|folder| (folder, true))).collect();
        let real: Vec<_> = all.iter().map(|(folder, _)| folder.canonicalize().ok()).collect();
        for (at, (folder, named)) in all.into_iter().enumerate() {
            // A folder reached twice counts where it comes last.
            if real[at].is_some() && real[at + 1..].contains(&real[at]) {
                continue;
            }
            let cannot = || format!("can't read the mods folder {}", folder.display());
            match listing(folder) {
                Ok(items) if named && items.iter().any(|item| is_manifest(&item.name)) => {
                    gathered.add(vec![Candidate::folder(folder)]);
                }
                Ok(items) if items.len() > limits::PACKS => {
                    return Err(too_many()).context(cannot());
                }
                Ok(items) => {
                    let found = mods_folder::among(&items, &mut gathered.notes);
                    gathered.add(found);
                }
                Err(error) if named => return Err(error).context(cannot()),
                Err(error) if text::is_absence(&error) => {}
                Err(error) => gathered.notes.push(format!("{}: {error}", cannot())),
            }
        }
        gathered.add(search.single.iter().map(|root| Candidate::at(root)).collect());
        if gathered.packs.len() > limits::PACKS { Err(too_many()) } else { Ok(gathered) }
    }

    /// Adds the packs of one folder.
    fn add(&mut self, mut found: Vec<Candidate>) {
        found.sort_by_cached_key(|pack| Reverse(pack.precedence()));
        let mut here: BTreeMap<PackId, Candidate> = BTreeMap::new();
        let mut outranked: BTreeMap<PackId, Vec<Origin>> = BTreeMap::new();
        for pack in found {
            match here.get(&pack.id) {
                None => drop(here.insert(pack.id.clone(), pack)),
                Some(first) if is_same(&first.origin, &pack.origin) => {}
                Some(first) if first.precedence() > pack.precedence() => match pack.manifest {
                    Ok(_) => outranked.entry(pack.id).or_default().insert(0, pack.origin),
                    Err(why) => {
                        let (id, origin, why) = (pack.id, pack.origin, Why::Broken(why));
                        self.duplicates.push(Off { id, origin, pack: None, why });
                    }
                },
                Some(first) => {
                    let why = Why::Broken(format!(
                        "{} is not used, since {} has the id \"{}\" too; remove or rename one",
                        pack.origin, first.origin, pack.id
                    ));
                    self.duplicates.push(Off { id: pack.id, origin: pack.origin, pack: None, why });
                }
            }
        }
        for (id, pack) in here {
            let mut replaces = Vec::new();
            if let Some((earlier, before)) = self.packs.remove(&id) {
                replaces = before;
                replaces.extend(Some(earlier.origin).filter(|at| !is_same(at, &pack.origin)));
            }
            replaces.extend(outranked.remove(&id).unwrap_or_default());
            self.packs.insert(id, (pack, replaces));
        }
    }

    fn with_required(&self, ids: &[PackId]) -> BTreeSet<PackId> {
        let (mut chosen, mut next) = (BTreeSet::new(), ids.to_vec());
        while let Some(id) = next.pop() {
            let manifest = self.packs.get(&id).and_then(|(pack, _)| pack.manifest.as_ref().ok());
            if chosen.insert(id) {
                next.extend(manifest.into_iter().flat_map(|m| m.depends.keys().cloned()));
            }
        }
        chosen
    }

    fn fix_for(&self, unknown: &str) -> String {
        Some(suggestion(unknown, self.packs.keys()))
            .filter(|near| !near.is_empty())
            .unwrap_or_else(|| "; \"shelby mods list\" shows those there are".into())
    }

    fn unknown_in(&self, config: &Config) -> Vec<Warning> {
        let packs = config.packs.keys().map(|id| ("packs", id.as_str(), id.as_str()));
        let weights = config.weights.keys().map(|id| ("weights", id.as_str(), id.pack()));
        let unknown = packs.chain(weights).filter(|(.., pack)| !self.packs.contains_key(*pack));
        let warn = |(nth, (table, key, pack)): (usize, (&str, &str, &str))| {
            let fix = if nth < MOST_SUGGESTIONS { self.fix_for(pack) } else { String::new() };
            let text = format!("there is no pack \"{pack}\"{fix}");
            Warning { keys: vec![table.into(), key.into()], text }
        };
        unknown.enumerate().map(warn).collect()
    }

    /// Opens each pack and puts it on or off. `chosen`, if given, overrules the config's `enabled`.
    fn into_pack_set(mut self, config: &Config, chosen: Option<&BTreeSet<PackId>>) -> PackSet {
        let unnamed = PackConfig::default();
        let choice = |id: &PackId| config.packs.get(id).unwrap_or(&unnamed);
        let unwanted = |id: &PackId| match chosen {
            Some(chosen) => (!chosen.contains(id)).then_some(Why::NotSelected),
            None => (!choice(id).enabled).then_some(Why::Disabled),
        };
        let mut pack_set = PackSet::default();
        let mut wanted = Vec::new();
        for (id, (found, replaces)) in self.packs {
            let (origin, guesses) = (found.origin.clone(), Guesses::default());
            guesses.note(found.guess.clone());
            let unwanted = unwanted(&id);
            let notes = if unwanted.is_none() { &mut self.notes } else { &mut Vec::new() };
            let opened = if RESERVED.contains(&id.as_str()) {
                Err(format!("the id \"{id}\" is the game's own; rename the pack"))
            } else {
                found.open(notes)
            };
            let pack = opened.and_then(|(manifest, files)| {
                let PackConfig { weight_scale, ref settings, .. } = *choice(&id);
                let settings =
                    settings::overlay(&id, &manifest.settings, settings, &mut pack_set.warnings);
                let (id, origin) = (id.interned(), origin.clone());
                let pack = Pack {
                    id,
                    manifest,
                    origin,
                    settings,
                    weight_scale,
                    replaces,
                    files,
                    guesses,
                    languages: Default::default(),
                };
                if unwanted.is_some() { Ok(pack) } else { pack.with_game_files() }.map(Arc::new)
            });
            // Turning a broken pack off is also the way to stop hearing about it.
            match (pack, unwanted) {
                (pack, Some(why)) => pack_set.off.push(Off { id, origin, pack: pack.ok(), why }),
                (Err(why), _) => {
                    pack_set.off.push(Off { id, origin, pack: None, why: Why::Broken(why) })
                }
                (Ok(pack), None) => match still_stopped(&pack, &self.stopped) {
                    Some(why) => pack_set.off.push(Off::of(pack, why)),
                    None => wanted.push(pack),
                },
            }
        }
        order::arrange(wanted, &mut pack_set);
        for duplicate in self.duplicates {
            let why = unwanted(&duplicate.id).unwrap_or(duplicate.why);
            pack_set.off.push(Off { why, ..duplicate });
        }
        pack_set.off.sort_by(|a, b| a.id.cmp(&b.id));
        pack_set.warnings.extend(self.notes.into_iter().map(|text| Warning { keys: vec![], text }));
        pack_set
    }
}

/// Why `pack` stays off, if it has been stopped and has not changed since.
fn still_stopped(pack: &Pack, stopped: &BTreeMap<PackId, Stopped>) -> Option<Why> {
    let id = &pack.id;
    let Stopped { why, .. } = stopped.get(id).filter(|it| it.fingerprint == pack.fingerprint())?;
    let fix = format!("To bring it back, update it or run: shelby mods enable {id}");
    Some(Why::Broken(format!("it {why}. {fix}")))
}

fn too_many() -> anyhow::Error {
    anyhow::anyhow!("there are more packs than the limit of {}; remove some", limits::PACKS)
}

/// Whether two origins are one pack, reached by two paths.
fn is_same(a: &Origin, b: &Origin) -> bool {
    let (Origin::Disk(a), Origin::Disk(b)) = (a, b) else { return false };
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
