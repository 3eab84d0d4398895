//! The pack that `test`, `check` or `try` examines, and how their reports name it and its files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use crate::model::config::Config;
use crate::model::fault::{Fault, Place};
use crate::model::id::PackId;
use crate::packs::{self, Origin, Pack, PackSet, Search, Target};
use crate::script::{Options, Vm};

/// A pack, in a set with only what it needs. The user's config has no say in it.
#[derive(Clone)]
pub struct Subject {
    pub id: PackId,
    pub pack_set: PackSet,
    pub only_spec: Option<String>,
    target: Option<Target>,
    search: Search,
    /// The packs that are loaded with it, beyond those that it requires.
    also: Vec<PackId>,
}

impl Subject {
    pub fn at(target: Target, search: &Search) -> Result<Self> {
        let pack_set = packs::discover_for(&target, &[], search, &Config::default())?;
        Self::among(pack_set, target, search).with_its_halls()
    }

    /// `target` in a set that has been read already, and which may hold more than it needs.
    pub(super) fn among(pack_set: PackSet, target: Target, search: &Search) -> Self {
        let (id, only_spec) = (target.id.clone(), target.only_spec.clone());
        Self {
            id,
            pack_set,
            only_spec,
            target: Some(target),
            search: search.clone(),
            also: Vec::new(),
        }
    }

    /// The packs in `only`; without it the user's own packs, or the bundled ones if there are none.
    pub fn installed(search: &Search, only: Option<&[PackId]>) -> Result<Vec<Self>> {
        let all = packs::discover(search, &Config::default())?;
        let found: Vec<_> = all.origins().collect();
        let has_own = found.iter().any(|(_, origin)| **origin != Origin::Bundled);
        let wanted = found.iter().filter(|(_, origin)| !has_own || **origin != Origin::Bundled);
        let mut ids =
            only.map_or_else(|| wanted.map(|(id, _)| (*id).clone()).collect(), <[_]>::to_vec);
        ids.sort();
        ids.dedup();
        let subject = |id: PackId| {
            let search = Search { only: Some(vec![id.clone()]), ..search.clone() };
            let pack_set = packs::discover(&search, &Config::default())?;
            Self { id, pack_set, only_spec: None, target: None, search, also: Vec::new() }
                .with_its_halls()
        };
        ids.into_iter().map(subject).collect()
    }

    /// Adds the packs whose halls this one joins without depending on them. A pack of one file has
    /// no manifest in which to ask for them.
    fn with_its_halls(self) -> Result<Self> {
        let mut wanted =
            Vm::load(&self.pack_set, &Config::default(), Options::default()).hall_packs;
        let is_declared = |id: &PackId| self.pack().is_ok_and(|pack| pack.needs(id));
        wanted.retain(|id| *id != self.id && *id != PackId::classic() && !is_declared(id));
        self.with(wanted)
    }

    /// The same pack, with those of `packs` that are installed.
    pub fn with(mut self, packs: impl IntoIterator<Item = PackId>) -> Result<Self> {
        let before = self.also.len();
        self.also.extend(packs);
        if self.also.len() > before {
            self.pack_set = self.reread(&Config::default())?;
        }
        Ok(self)
    }

    /// The same pack read again from disk, under `config`.
    pub fn reread(&self, config: &Config) -> Result<PackSet> {
        match &self.target {
            Some(target) => packs::discover_for(target, &self.also, &self.search, config),
            None => packs::discover_only(
                &[&self.also[..], std::slice::from_ref(&self.id)].concat(),
                &self.search,
                config,
            ),
        }
    }

    /// The pack, or why it can't be used.
    pub fn pack(&self) -> Result<&Arc<Pack>, Box<Fault>> {
        self.pack_set.get(self.id.as_str()).ok_or_else(|| {
            let why = self.pack_set.why_off(self.id.as_str()).map(ToString::to_string);
            Box::new(Fault::of_pack(self.id.clone(), why.unwrap_or_default()))
        })
    }

    /// Where the pack and its dependencies lie on disk.
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.folders_of(|id| *id == self.id || self.has(id))
    }

    fn folders_of(&self, wanted: impl Fn(&PackId) -> bool) -> impl Iterator<Item = PathBuf> {
        self.pack_set.origins().filter_map(move |(id, origin)| match origin {
            Origin::Disk(path) if wanted(id) => Some(path.clone()),
            _ => None,
        })
    }

    /// A file as an editor can open it: from the current folder, if it is on disk.
    pub fn path(&self, pack: &PackId, file: &str) -> String {
        let on_disk = self.pack_set.get(pack.as_str()).and_then(|pack| pack.disk_path(file));
        on_disk.map_or_else(|| format!("{pack}/{file}"), |path| shorten(&path))
    }

    fn root(&self) -> Option<String> {
        self.folders_of(|id| *id == self.id).next().map(|root| shorten(&root))
    }

    /// The pack as a whole, where no line is to blame.
    pub fn location(&self) -> String {
        self.root().unwrap_or_else(|| self.id.to_string())
    }

    /// The argument that names this pack to `test` and `check`.
    pub fn argument(&self) -> String {
        self.root().unwrap_or_else(|| format!("--mods={}", self.id))
    }

    /// The flags that name this pack to `try`, with the packs that are loaded with it.
    pub fn try_flags(&self) -> Vec<String> {
        let also = self
            .also
            .iter()
            .filter(|id| self.has(id))
            .map(PackId::as_str)
            .collect::<Vec<_>>()
            .join(",");
        match self.root() {
            Some(root) if also.is_empty() => vec![format!("--pack={root}")],
            Some(root) => vec![format!("--pack={root}"), format!("--with={also}")],
            None => vec![format!("--mods={},{also}", self.id).trim_end_matches(',').into()],
        }
    }

    /// Whether the pack `id` is loaded with this one.
    pub fn has(&self, id: &PackId) -> bool {
        self.pack_set.get(id.as_str()).is_some()
    }

    /// The flags without which a command would miss the pack's dependencies.
    pub fn search_flags(&self) -> impl Iterator<Item = String> {
        self.search.extra.iter().map(|folder| format!("--mods-dir={}", folder.display()))
    }

    pub fn source_line(&self, place: &Place) -> Option<String> {
        self.pack_set.get(place.pack.as_str())?.source_line(&place.path, place.line)
    }

    pub fn locate(&self, place: &Place) -> String {
        format!("{}:{}", self.path(&place.pack, &place.path), place.line)
    }
}

/// `path` from the current folder, if it lies inside it.
pub fn shorten(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here).unwrap_or(path).display().to_string() {
        here if here.is_empty() => ".".into(),
        path => path,
    }
}
