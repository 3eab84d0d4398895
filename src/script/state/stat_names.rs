//! Which of a hall's stats a name means.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::entry::Stake;
use crate::model::id::{Id, PackId};
use crate::model::stat::Spread;
use crate::model::stats::StatDefs;
use crate::model::text::{excerpt, list, suggestion};

pub struct StatNames {
    pub hall: Id,
    pub defs: StatDefs,
    /// The packs that declare this hall and those it extends, oldest first. Their stats are its own.
    pub own_packs: Vec<PackId>,
    /// Packs that are off or excluded. A script may name their stats, to no effect.
    pub absent: Rc<FxHashSet<PackId>>,
    /// The stats of every hall.
    pub everywhere: Rc<[Id]>,
}

impl StatNames {
    /// The stat that `name` means in the code of the pack `home`.
    pub fn find(&self, name: &str, home: &str) -> Option<usize> {
        let of = |pack: &str, name: &str| {
            self.defs
                .iter()
                .position(|def| def.id.name() == name && def.id.pack().eq_ignore_ascii_case(pack))
        };
        match name.split_once(':') {
            Some((pack, name)) => of(pack, name),
            None => of(home, name)
                .or_else(|| self.own_packs.iter().find_map(|own| of(own.as_str(), name))),
        }
    }

    /// The stat that `name` means to every pack, if there is one. Finding out who asks is slow.
    pub fn find_for_anyone(&self, name: &str) -> Option<usize> {
        let is_shared = || self.defs.iter().filter(|def| def.id.name() == name).count() > 1;
        self.find(name, "").filter(|_| !is_shared())
    }

    /// Like [`Self::find`], where `None` is a stat of an absent pack and any other is an error.
    pub fn resolve(&self, name: &str, home: &str) -> Result<Option<usize>, String> {
        match (self.find(name, home), name.split_once(':')) {
            (None, Some((pack, _))) if self.absent.contains(pack) => Ok(None),
            (None, _) => Err(self.unknown(name, home)),
            (found, _) => Ok(found),
        }
    }

    /// The shortest name by which the pack `home` reaches a stat.
    pub fn name_for(&self, stat: usize, home: &str) -> &str {
        let id = &self.defs[stat].id;
        if self.find(id.name(), home) == Some(stat) { id.name() } else { id.as_str() }
    }

    pub fn unknown(&self, name: &str, home: &str) -> String {
        let names = || (0..self.defs.len()).map(|stat| self.name_for(stat, home));
        let all = Some(list(names(), "and")).filter(|all| !all.is_empty());
        let (hall, all) = (self.hall.short(), all.as_deref().unwrap_or("none"));
        let near = suggestion(name, names());
        let is_here = |id: &Id| self.defs.iter().any(|def| def.id == *id);
        let is_named = |id: &&Id| id.name() == name || id.as_str() == name;
        let name = excerpt(name, 80);
        match self.everywhere.iter().filter(is_named).find(|id| !is_here(id)) {
            Some(_) => format!("\"{name}\" is a stat of another hall (\"{hall}\" has {all}){near}"),
            None => format!("there is no stat \"{name}\" (\"{hall}\" has {all}){near}"),
        }
    }

    /// One table of stakes as changes to this hall's stats, in the order of those.
    pub fn effects(&self, stakes: &[Stake], home: &str) -> Result<Vec<(usize, Spread)>, String> {
        let mut effects = Vec::with_capacity(stakes.len());
        for Stake { stat, ends: (a, b) } in stakes {
            if let Some(stat) = self.resolve(stat, home)? {
                effects.push((stat, self.defs[stat].spread(*a, *b)?));
            }
        }
        effects.sort_by_key(|(stat, _)| *stat);
        Ok(effects)
    }
}
