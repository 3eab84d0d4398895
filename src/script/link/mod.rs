//! Joins what packs have registered into a catalog, once all have loaded.
//!
//! Only here can a name be checked, since any pack may add to any hall, in any order.

mod hall;
mod parts;
pub mod references;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use self::hall::Builder;
use self::parts::Members;
pub use self::parts::{Mistake, Parts, Placed};
use super::state::catalog::{Catalog, find};
use super::state::game::{GameDef, GameInfo};
use super::state::handler::Topic;
use super::state::registrations::{Definition, HallDraft, Reference, Role};
use crate::model::id::{HALL, Id, PackId};
use crate::model::text::list;
use crate::packs::Pack;

/// Every hall that is declared. The classic one is first.
struct Drafts<'a> {
    all: Vec<(&'a Placed<'a>, &'a HallDraft)>,
    absent: &'a FxHashSet<PackId>,
}

/// Links in stages. On failure it gives all the mistakes of the first stage that has any, since
/// later stages would only repeat them.
pub fn link(parts: &Parts) -> Result<Catalog, Vec<Mistake>> {
    let all = parts.definitions.iter().filter_map(|placed| match &placed.definition {
        Definition::Hall(draft) => Some((placed, &**draft)),
        _ => None,
    });
    let drafts = Drafts { all: all.collect(), absent: &parts.absent };
    let mut mistakes = Vec::new();
    let (parents, members) = (drafts.parents(&mut mistakes), drafts.members(parts, &mut mistakes));
    let order = drafts.parents_first(&parents, &mut mistakes);
    unless_any(std::mem::take(&mut mistakes))?;

    let mut catalog = gather(parts);
    let mut halls: Vec<Option<Rc<GameDef>>> = vec![None; order.len()];
    for index in order {
        let ((placed, draft), parent) =
            (drafts.all[index], parents[index].and_then(|at| halls[at].clone()));
        let builder =
            Builder { parts, catalog: &catalog, placed, draft, parent: parent.as_deref() };
        // A hall that extends a broken one is left out in a later round.
        if parent.is_some() == parents[index].is_some() {
            let before = mistakes.len();
            let hall = builder.build(&members[index], &mut mistakes);
            halls[index] = hall.filter(|_| mistakes.len() == before).map(Rc::new);
        }
    }
    unless_any(mistakes)?;

    let mut halls = halls.into_iter().flatten();
    let game = |placed: &Placed| match &placed.definition {
        Definition::Hall(_) => halls.next(),
        Definition::Game(game) if placed.pack.language().is_translation() => {
            let info = GameInfo { language: placed.pack.language().clone(), ..game.info.clone() };
            Some(Rc::new(GameDef { info, form: game.form.clone() }))
        }
        Definition::Game(game) => Some(game.clone()),
        _ => None,
    };
    catalog.games = parts.definitions.iter().filter_map(game).collect();
    mark_shadowed_quizzes(&mut catalog.games);
    unless_any(references::mistakes(parts, &catalog)).map(|()| catalog)
}

/// Marks each implied quiz whose bare name a declared game has too. That name then means the
/// declared game.
fn mark_shadowed_quizzes(games: &mut [Rc<GameDef>]) {
    let declared = games.iter().filter(|game| !game.info.is_implied);
    let taken: FxHashSet<_> = declared.map(|game| game.info.id.name().to_lowercase()).collect();
    for game in
        games.iter_mut().filter(|it| it.info.is_implied && taken.contains(it.info.id.name()))
    {
        Rc::make_mut(game).info.is_shadowed = true;
    }
}

fn unless_any(mistakes: Vec<Mistake>) -> Result<(), Vec<Mistake>> {
    if mistakes.is_empty() { Ok(()) } else { Err(mistakes) }
}

/// The catalog, without its games.
fn gather(parts: &Parts) -> Catalog {
    let (mut catalog, mut stats) = (Catalog::default(), Vec::new());
    for placed in &parts.definitions {
        match &placed.definition {
            Definition::Entry(entry) => {
                catalog.entry_index.insert(entry.id.clone(), catalog.entries.len());
                catalog.entries.push(entry.clone());
            }
            Definition::Item(item) => {
                catalog.item_index.insert(item.id.clone(), catalog.items.len());
                catalog.items.push(item.clone());
            }
            Definition::Action(action) => catalog.actions.push(action.clone()),
            Definition::Stat(stat, _) => stats.push(stat.id.clone()),
            Definition::Achievement(achievement) => catalog.achievements.push(achievement.clone()),
            Definition::Hall(_) | Definition::Game(_) => {}
        }
    }
    catalog.stats = stats.into();
    catalog.handlers = parts.handlers.iter().map(|(_, handler)| (*handler).clone()).collect();
    catalog.handlers.extend(catalog.items.iter().flat_map(|item| item.handlers.iter().cloned()));
    for handler in &catalog.handlers {
        if let Topic::Pack(event) = &handler.topic {
            catalog.listening.entry(event.clone()).or_default().push(handler.clone());
        }
    }
    let packs = parts.packs.iter().filter(|pack| pack.id.as_str() != HALL);
    catalog.renamed = packs.clone().flat_map(|pack| pack.manifest.renamed.clone()).collect();
    catalog.has_invitations = packs.clone().any(|pack| pack.manifest.invitation.is_some());
    catalog.packs = packs.map(|pack| pack.id.clone()).collect();
    for (_, Reference { role, name, home, .. }) in &parts.references {
        if matches!(role, Role::NewFlag | Role::NewNumber) {
            catalog.flags.entry(home.clone()).or_default().insert(name.clone());
        } else if *role == Role::Counted {
            let entry = Id::within(home, name).ok().and_then(|id| catalog.entry(&id).cloned());
            catalog.counted.extend(entry.map(|entry| entry.id.clone()));
        }
    }
    catalog
}

impl<'a> Drafts<'a> {
    /// The hall that `pack` means by `name`; `None` if that is in a pack which is not on.
    fn named(&self, name: &str, pack: &Pack) -> Result<Option<usize>, String> {
        let ids = || self.all.iter().map(|(_, draft)| &draft.info.id);
        let own = ids().position(|id| id.pack() == pack.id.as_str() && id.name() == name);
        let owner = name.split(':').next().unwrap_or(name).to_lowercase();
        if own.is_some() || self.absent.contains(owner.as_str()) {
            return Ok(own);
        }
        let declared = self.all.iter().filter(|(_, it)| !it.info.is_implied || name.contains(':'));
        let id = find(name, None, "hall", declared.map(|(_, it)| &it.info.id)).map_err(|why| {
            let fix =
                "; the classic is \"hall\", and another pack's needs that pack under `depends`";
            if why.ends_with('"') { why + fix } else { why }
        })?;
        Ok(ids().position(|known| known == id))
    }

    /// The indexes of the halls that a definition of `pack` joins by giving `names`, each once.
    fn joined(&self, names: &[String], pack: &Pack) -> Result<Vec<usize>, String> {
        let mut halls = Vec::new();
        match (names, &pack.manifest.hall) {
            ([], None) => halls.push(0),
            ([], Some(usual)) => halls.extend(
                self.named(usual, pack).map_err(|why| format!("`hall` in pack.yaml: {why}"))?,
            ),
            _ => names
                .iter()
                .try_for_each(|name| self.named(name, pack).map(|at| halls.extend(at)))?,
        }
        halls.sort_unstable();
        halls.dedup();
        Ok(halls)
    }

    fn members(&self, parts: &'a Parts, mistakes: &mut Vec<Mistake>) -> Vec<Members<'a>> {
        let mut members = vec![Members::default(); self.all.len()];
        for placed in &parts.definitions {
            match placed.definition.halls().map(|names| self.joined(names, placed.pack)) {
                Some(Ok(halls)) => {
                    halls.into_iter().for_each(|at| members[at].definitions.push(placed))
                }
                Some(Err(why)) => mistakes.push(placed.mistake(why)),
                None => {}
            }
        }
        for (pack, handler) in
            parts.handlers.iter().filter(|(_, handler)| handler.hall_hook().is_some())
        {
            match self.joined(&handler.halls, pack) {
                Ok(halls) => halls.into_iter().for_each(|at| members[at].handlers.push(handler)),
                Err(why) => mistakes.push(Mistake::of_handler(handler, why)),
            }
        }
        members
    }

    /// For each hall, the one that it extends.
    fn parents(&self, mistakes: &mut Vec<Mistake>) -> Vec<Option<usize>> {
        let parent = |(placed, draft): &(&Placed, &HallDraft)| {
            let name = draft.extends.as_ref()?;
            let off = || format!("`extends` names \"{name}\", whose pack is not on");
            let parent = self.named(name, placed.pack).and_then(|parent| parent.ok_or_else(off));
            parent.map_err(|why| mistakes.push(placed.mistake(why))).ok()
        };
        self.all.iter().map(parent).collect()
    }

    fn parents_first(&self, parents: &[Option<usize>], mistakes: &mut Vec<Mistake>) -> Vec<usize> {
        let ancestors = |hall: usize| {
            std::iter::successors(parents[hall], |at| parents[*at]).take(parents.len())
        };
        for (hall, (placed, draft)) in self.all.iter().enumerate() {
            if let Some(length) = ancestors(hall).position(|ancestor| ancestor == hall) {
                let names =
                    ancestors(hall).take(length + 1).map(|at| self.all[at].1.info.id.short());
                let (name, names) = (draft.info.id.short(), list(names, "and then"));
                mistakes.push(
                    placed.mistake(format!("`extends` goes in a circle: {name} extends {names}")),
                );
            }
        }
        let mut order: Vec<usize> = (0..parents.len()).collect();
        order.sort_by_cached_key(|hall| ancestors(*hall).count());
        order
    }
}
