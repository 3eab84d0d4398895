//! Which of a hall's stats a name means.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::entry::Stake;
use crate::model::id::{Id, PackId};
use crate::model::stat::{FIRST, Spread};
use crate::model::stats::StatDefs;
use crate::model::text::{excerpt, list, suggestion};

pub struct StatNames {
    pub hall: Id,
    pub defs: StatDefs,
    /// The stats' keys, for the ledger. An `Rc` is cheaper to clone than the `Arc` in each
    /// definition.
    pub keys: Vec<Rc<str>>,
    /// The packs that declare this hall and those it extends, oldest first. Their stats are its
    /// own.
    pub own_packs: Vec<PackId>,
    /// Packs that are off or excluded. A script may name their stats, to no effect.
    pub absent: Rc<FxHashSet<PackId>>,
    /// The stats of every hall.
    pub everywhere: Rc<[Id]>,
    /// The names that mean the same to every pack.
    pub plain_names: OnceCell<Vec<(String, usize)>>,
}

impl StatNames {
    /// The stat that `name` means in the code of the pack `home`.
    pub fn find(&self, name: &str, home: &str) -> Option<usize> {
        self.find_for_anyone(name).or_else(|| self.search(name, home))
    }

    fn search(&self, name: &str, home: &str) -> Option<usize> {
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

    /// The stat that `name` means to every pack, if there is one. Callers try this first, because
    /// finding the calling pack is slow.
    pub fn find_for_anyone(&self, name: &str) -> Option<usize> {
        let plain_names = || {
            let is_plain =
                |name: &str| self.defs.iter().filter(|def| def.id.name() == name).count() < 2;
            let names = self.defs.iter().flat_map(|def| [def.id.name(), def.id.as_str()]);
            names
                .filter(|name| is_plain(name))
                .filter_map(|name| Some((name.into(), self.search(name, "")?)))
                .collect()
        };
        self.plain_names
            .get_or_init(plain_names)
            .iter()
            .find(|(plain, _)| plain == name)
            .map(|(_, stat)| *stat)
    }

    /// Like [`Self::find`], but an unknown name is an error. It gives `None` for a stat of an
    /// absent pack.
    pub fn resolve(&self, name: &str, home: &str) -> Result<Option<usize>, String> {
        match self.find(name, home) {
            None if name.split_once(':').is_some_and(|(pack, _)| self.absent.contains(pack)) => {
                Ok(None)
            }
            None => Err(self.unknown(name, home)),
            found => Ok(found),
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
        let near = suggestion(name, names().chain(self.defs.iter().map(|def| def.id.as_str())));
        let is_here = |id: &Id| self.defs.iter().any(|def| def.id == *id);
        let is_named = |id: &&Id| id.name() == name || id.as_str() == name;
        let name = excerpt(name, 80);
        match self.everywhere.iter().filter(is_named).find(|id| !is_here(id)) {
            Some(id) if id.pack() == home && !id.is_classic() => {
                format!(
                    "\"{name}\" is a stat of another hall; to have it in this one, give it `hall = \"{hall}\"`"
                )
            }
            Some(_) if names().any(|own| own == name) => {
                format!(
                    "this is for the classic hall's \"{name}\"; reach this hall's with player:get and player:add"
                )
            }
            Some(_) if near.is_empty() => format!(
                "\"{name}\" is a stat of another hall (\"{hall}\" has {all}); if this is meant for \
                 that hall, name it as the `hall` here or in pack.yaml"
            ),
            Some(_) => format!("\"{name}\" is a stat of another hall (\"{hall}\" has {all}){near}"),
            None => format!("there is no stat \"{name}\" (\"{hall}\" has {all}){near}"),
        }
    }

    /// Turns one table of stakes into changes to this hall's stats, in the hall's order of stats.
    pub fn effects(&self, stakes: &[Stake], home: &str) -> Result<Vec<(usize, Spread)>, String> {
        let mut effects = Vec::with_capacity(stakes.len());
        for Stake { stat, ends: (a, b) } in stakes {
            let first = (!self.defs.is_empty()).then_some(0);
            if let Some(stat) = if stat == FIRST { first } else { self.resolve(stat, home)? } {
                effects.push((stat, self.defs[stat].spread(*a, *b)?));
            }
        }
        effects.sort_by_key(|(stat, _)| *stat);
        Ok(effects)
    }
}
