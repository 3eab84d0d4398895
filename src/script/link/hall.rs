//! Builds one hall from its declaration, the hall that it extends, and what packs add to it.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::parts::{Members, Mistake, Parts, Placed};
use super::references::unknown_in;
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::stat::StatDef;
use crate::model::text::{excerpt, suggestion};
use crate::model::weight::Weight;
use crate::model::wording::Wording;
use crate::packs::Origin;
use crate::script::state::catalog::Catalog;
use crate::script::state::entry::Action;
use crate::script::state::game::{Form, GameDef, GameInfo};
use crate::script::state::hall::{Effect, Hall, HallAction, Listener};
use crate::script::state::handler::{Handler, Hears};
use crate::script::state::registrations::{Definition, HallDraft};
use crate::script::state::stat_names::StatNames;

const USUAL_STEPS: u32 = 20;

pub struct Builder<'a> {
    pub parts: &'a Parts<'a>,
    pub catalog: &'a Catalog,
    pub placed: &'a Placed<'a>,
    pub draft: &'a HallDraft,
    pub parent: Option<&'a GameDef>,
}

impl Builder<'_> {
    /// Gives nothing if the hall's own declaration is wrong.
    pub fn build(&self, members: &Members, mistakes: &mut Vec<Mistake>) -> Option<GameDef> {
        let excluded =
            self.excluded().map_err(|why| mistakes.push(self.placed.mistake(why))).ok()?;
        let stats = self.stats(members, &excluded);
        if stats.defs.len() > limits::STATS {
            mistakes.extend(self.too_many_stats(&stats, members));
            return None;
        }
        let hall = self.empty_hall(stats, excluded);
        let mut hall = hall.map_err(|why| mistakes.push(self.placed.mistake(why))).ok()?;
        let inherited = self.inherit(&mut hall);
        for placed in &members.definitions {
            let id = placed.definition.id();
            hall.contributors.insert(placed.pack.id.clone());
            if !hall.excludes(id) && !inherited.contains(&address(&placed.definition)) {
                mistakes.extend(
                    add(&mut hall, &placed.definition).err().map(|why| placed.mistake(why)),
                );
            }
        }
        for handler in &members.handlers {
            hall.contributors.insert(handler.callback.pack.clone());
            let is_there = |other: &Listener| Rc::ptr_eq(&other.handler, handler);
            let is_inherited = self
                .base()
                .zip(handler.hall_hook())
                .is_some_and(|(base, hook)| base.handlers(hook).iter().any(is_there));
            if !is_inherited {
                mistakes.extend(
                    listen(&mut hall, handler).err().map(|why| Mistake::of_handler(handler, why)),
                );
            }
        }
        // Every hall gets every item's handlers, since an item works wherever it is held. They name
        // no stats, so this can't fail.
        for handler in self.catalog.handlers.iter().filter(|handler| handler.belongs_to_item) {
            let _ = listen(&mut hall, handler);
        }
        if hall.is_of_scenes() {
            zero_unstated_weights(&mut hall);
        }
        mistakes.extend(self.missing_entries(&hall, members));
        hall.all_contributors.extend(hall.contributors.iter().cloned());
        hall.actions.sort_by_key(|action| !action.is_own);
        Some(GameDef { info: self.info(), form: Form::Hall(Rc::new(hall)) })
    }

    /// The mistakes of each field such as `first` or `at_min` that names no entry of `hall`.
    fn missing_entries(&self, hall: &Hall, members: &Members) -> Vec<Mistake> {
        let mut named = vec![
            (self.placed, "first", &self.draft.first),
            (self.placed, "after_a_draw", &self.draft.after_a_draw),
        ];
        for placed in &members.definitions {
            if let Definition::Stat(stat, _) = &placed.definition {
                named.extend([(*placed, "at_min", &stat.at_min), (placed, "at_max", &stat.at_max)]);
            }
        }
        let mistake = |(placed, field, id): (&Placed, &str, &Option<Id>)| {
            let id = id.as_ref().filter(|id| !self.parts.absent.contains(id.pack()))?;
            let why = match self.catalog.entry(id) {
                Some(entry) => hall.can_force(&entry.id).err()?,
                None => unknown_in(self.catalog, hall, id.name_for(placed.pack.id.as_str())),
            };
            Some(placed.mistake(format!("`{field}`: {why}")))
        };
        named.into_iter().filter_map(mistake).collect()
    }

    fn base(&self) -> Option<&Hall> {
        self.parent?.hall().map(|hall| &**hall)
    }

    /// The hall's own info, with what it leaves out taken from the hall that it extends. Variants
    /// and the fields about them are not inherited, and nor is `cover`.
    fn info(&self) -> GameInfo {
        let language = self.placed.pack.language().clone();
        let mut info = GameInfo { language, ..self.draft.info.clone() };
        let Some(GameDef { info: base, .. }) = self.parent else { return info };
        macro_rules! inherit {
            ($($field:ident),*) => {$(
                if !self.draft.given.contains(&stringify!($field)) {
                    info.$field.clone_from(&base.$field);
                }
            )*};
        }
        inherit!(title, rules, intro, tutorial, farewell, music, rank, pages, banner, color, theme);
        let own = &self.draft.info.rules;
        info.rules.browser = own.browser.clone().or(info.rules.browser);
        info.rules.touch = own.touch.clone().or(info.rules.touch);
        info
    }

    /// The hall with its rules and stats, and nothing in it yet.
    fn empty_hall(&self, stats: StatNames, excluded: FxHashSet<String>) -> Result<Hall, String> {
        let (draft, base) = (self.draft, self.base());
        let first = draft.first.clone().or_else(|| base?.first.clone());
        let steps = draft.steps.or(base.map(|base| base.steps)).unwrap_or(USUAL_STEPS);
        let hall = Hall {
            id: draft.info.id.clone(),
            steps: if first.is_some() { 0 } else { steps },
            first,
            after_a_draw: draft.after_a_draw.clone().or_else(|| base?.after_a_draw.clone()),
            puzzle_weight: draft
                .puzzle_weight
                .or(base.map(|base| base.puzzle_weight))
                .unwrap_or(Weight::ONE),
            par: draft.par.or(base.and_then(|base| base.par)),
            step_cost: self.step_cost(&stats)?,
            wording: Rc::new(self.wording()),
            score: draft.score.clone().or_else(|| base?.score.clone()),
            panel: draft.panel.clone().or_else(|| base?.panel.clone()),
            vet: draft.vet.clone(),
            stats,
            entries: Vec::new(),
            items: Vec::new(),
            actions: Vec::new(),
            handlers: Default::default(),
            excluded,
            contributors: FxHashSet::from_iter([self.placed.pack.id.clone()]),
            all_contributors: base.map(|base| base.all_contributors.clone()).unwrap_or_default(),
            cache: Default::default(),
        };
        for variant in &draft.info.variants {
            hall.terms(&variant.data)
                .map_err(|why| format!("the variant \"{}\": {why}", variant.id))?;
        }
        Ok(hall)
    }

    fn wording(&self) -> Wording {
        let (draft, language) = (self.draft, self.placed.pack.language().clone());
        // The classic hall's own words are the host's, and are in English.
        let base =
            self.base().filter(|base| !base.id.is_classic() || language.tag().code() == "en");
        let mut wording = base.map_or(&Wording::default(), |it| &it.wording).in_language(language);
        if draft.info.is_implied {
            wording.units = ["quiz-unit", "quiz-units"];
        } else if draft.first.is_some() && self.base().is_none() {
            wording.units = ["scene", "scenes"];
        }
        draft.words.iter().for_each(|(phrase, forms)| wording.set(*phrase, forms.clone()));
        wording
    }

    fn excluded(&self) -> Result<FxHashSet<String>, String> {
        let (catalog, home) = (self.catalog, &self.placed.pack.id);
        let mut excluded = self.base().map(|base| base.excluded.clone()).unwrap_or_default();
        let ids = || {
            let handlers = catalog.handlers.iter().map(|handler| &handler.callback.id);
            catalog.playable().chain(catalog.items.iter().map(|item| &item.id)).chain(handlers)
        };
        for name in &self.draft.exclude {
            let pack = name.split(':').next().unwrap_or(name).to_lowercase();
            let is_absent = self.parts.absent.contains(pack.as_str());
            let id = Id::within(home, name)?;
            let id = catalog.entry(&id).map_or(id, |entry| entry.id.clone());
            if !name.contains(':') && (is_absent || catalog.has_pack(&pack)) {
                excluded.insert(pack);
            } else if is_absent || catalog.entry(&id).is_some() || ids().any(|known| *known == id) {
                excluded.insert(id.to_string());
            } else {
                let packs = catalog.packs.iter().map(PackId::as_str);
                let mut fix = suggestion(name, packs.chain(ids().map(Id::as_str)));
                if fix.is_empty() && !catalog.has_pack(&pack) {
                    fix = "; list a pack that may be missing under `optional_depends`".into();
                }
                let name = excerpt(name, 80);
                return Err(format!(
                    "`exclude`: there is no pack, entry, action or handler \"{name}\"{fix}"
                ));
            }
        }
        Ok(excluded)
    }

    /// The hall's stats. An excluded pack's stats are left out, unless that pack declares this hall
    /// or one that it extends.
    fn stats(&self, members: &Members, excluded: &FxHashSet<String>) -> StatNames {
        let base = self.base().map(|base| &base.stats);
        let mut own_packs = base.map(|base| base.own_packs.clone()).unwrap_or_default();
        own_packs.push(self.placed.pack.id.clone());
        let is_out = |pack: &str| {
            excluded.contains(pack) && own_packs.iter().all(|own| own.as_str() != pack)
        };

        let mut defs: Vec<Rc<StatDef>> = base.map(|base| base.defs.to_vec()).unwrap_or_default();
        defs.retain(|stat| !is_out(stat.id.pack()));
        let inherited = defs.clone();
        // The hall's own come first, whatever order the packs load in.
        let (own, others): (Vec<&Placed>, Vec<_>) =
            members.definitions.iter().partition(|placed| placed.pack.id == self.placed.pack.id);
        for placed in own.into_iter().chain(others) {
            if let Definition::Stat(stat, _) = &placed.definition
                && !is_out(stat.id.pack())
                && !inherited.contains(stat)
            {
                defs.push(stat.clone());
            }
        }
        let mut absent = self.parts.absent.clone();
        for pack in self.catalog.packs.iter().filter(|pack| is_out(pack.as_str())) {
            Rc::make_mut(&mut absent).insert(pack.clone());
        }
        let (hall, everywhere) = (self.draft.info.id.clone(), self.catalog.stats.clone());
        StatNames {
            hall,
            keys: defs.iter().map(|def| (*def.key).into()).collect(),
            defs: defs.into(),
            own_packs,
            absent,
            everywhere,
            plain_names: Default::default(),
        }
    }

    /// Blames the pack that gives the hall the most stats, and never a bundled one. If the hall
    /// would fit without the packs that join it, one of those is blamed.
    fn too_many_stats(&self, stats: &StatNames, members: &Members) -> Option<Mistake> {
        let held: FxHashSet<&Id> = stats.defs.iter().map(|def| &def.id).collect();
        let is_held = |placed: &&Placed| matches!(&placed.definition, Definition::Stat(stat, _) if held.contains(&stat.id));
        let guests = members.definitions.iter().copied().filter(is_held);
        let guests: Vec<_> =
            guests.map(|it| &it.pack.id).filter(|id| **id != self.placed.pack.id).collect();
        let fits_alone = held.len() - guests.len() <= limits::STATS;
        let guests: FxHashSet<_> = guests.into_iter().filter(|_| fits_alone).collect();
        // Each stat is ranked by how many its pack has given so far, so the one that is blamed is
        // the last of the pack with the most.
        let mut counts = FxHashMap::<&PackId, usize>::default();
        let greediest = self.parts.definitions.iter().filter(is_held).max_by_key(
            |Placed { pack, .. }| {
                let count = counts.entry(&pack.id).or_default();
                *count += 1;
                (pack.origin != Origin::Bundled, guests.contains(&pack.id), *count)
            },
        )?;
        let (hall, most) = (self.draft.info.id.short(), limits::STATS);
        Some(greediest.mistake(format!("\"{hall}\" is past the limit of {most} stats")))
    }

    fn step_cost(&self, stats: &StatNames) -> Result<Vec<Effect>, String> {
        let own = stats.effects(&self.draft.step_cost, self.placed.pack.id.as_str());
        let mut cost = own.map_err(|why| format!("`step_cost`: {why}"))?;
        if let Some(base) = self.base() {
            let here = |(stat, spread): &Effect| {
                Some((stats.find(base.stats.defs[*stat].id.as_str(), "")?, *spread))
            };
            cost.extend(base.step_cost.iter().filter_map(here));
        }
        // The sort is stable, so of two costs for one stat the hall's own stays.
        cost.sort_by_key(|(stat, _)| *stat);
        cost.dedup_by_key(|(stat, _)| *stat);
        Ok(cost)
    }

    /// Adds the contents of the hall that this one extends, and gives the addresses of those
    /// definitions.
    fn inherit(&self, hall: &mut Hall) -> FxHashSet<usize> {
        let Some(base) = self.base() else { return FxHashSet::default() };
        let entries = base.entries.iter().cloned().map(Definition::Entry);
        let items = base.items.iter().cloned().map(Definition::Item);
        let actions = base.actions.iter().map(|offered| Definition::Action(offered.action.clone()));
        let mut inherited = FxHashSet::default();
        // All of these have been checked in the other hall, whose stats are here or absent.
        for definition in entries.chain(items).chain(actions) {
            if !hall.excludes(definition.id()) && add(hall, &definition).is_ok() {
                inherited.insert(address(&definition));
            }
        }
        for listener in
            base.handlers.iter().flatten().filter(|listener| !listener.handler.belongs_to_item)
        {
            let _ = listen(hall, &listener.handler);
        }
        inherited
    }
}

/// Among scenes, an entry is drawn only if it states a weight, so this gives the others none.
fn zero_unstated_weights(hall: &mut Hall) {
    // An entry that is changed here is a copy, so a hall that extends this one may get it twice.
    let mut ids = FxHashSet::default();
    hall.entries.retain(|entry| ids.insert(entry.id.clone()));
    for entry in hall.entries.iter_mut().filter(|entry| !entry.lot.has_weight) {
        Rc::make_mut(entry).lot.weight = Weight::ZERO;
    }
}

/// Tells definitions apart where ids don't: an item may share its id with an entry.
fn address(definition: &Definition) -> usize {
    match definition {
        Definition::Entry(entry) => Rc::as_ptr(entry).addr(),
        Definition::Item(item) => Rc::as_ptr(item).addr(),
        Definition::Action(action) => Rc::as_ptr(action).addr(),
        _ => 0,
    }
}

fn add(hall: &mut Hall, definition: &Definition) -> Result<(), String> {
    let home = definition.id().pack();
    match definition {
        Definition::Entry(entry) => {
            for (field, stakes) in entry
                .question()
                .iter()
                .flat_map(|q| [("reward", &q.reward), ("penalty", &q.penalty)])
            {
                hall.stats.effects(stakes, home).map_err(|why| format!("`{field}`: {why}"))?;
            }
            hall.entries.push(entry.clone());
        }
        Definition::Item(item) => hall.items.push(item.clone()),
        Definition::Action(action) => hall.actions.push(offer(action, &hall.stats)?),
        _ => {}
    }
    Ok(())
}

fn offer(action: &Rc<Action>, stats: &StatNames) -> Result<HallAction, String> {
    let (home, mut effects) = (action.id.pack(), Vec::new());
    for stakes in &action.effects {
        effects.extend(stats.effects(stakes, home).map_err(|why| format!("`effects`: {why}"))?);
    }
    let is_own = stats.own_packs.iter().any(|own| own.as_str() == home);
    Ok(HallAction { action: action.clone(), effects, is_own })
}

fn listen(hall: &mut Hall, handler: &Rc<Handler>) -> Result<(), String> {
    let (stats, home) = (&hall.stats, handler.callback.pack.as_str());
    let bits = |heard: &dyn Fn(&Id) -> bool| {
        (0..stats.defs.len())
            .filter(|stat| heard(&stats.defs[*stat].id))
            .fold(0, |bits, stat| bits | 1 << stat)
    };
    let hears = match &handler.hears {
        Hears::Usual => bits(&|id| id.is_classic() || id.pack() == home),
        Hears::All => u32::MAX,
        Hears::Only(names) => names.iter().try_fold(0, |bits, name| {
            let stat = stats.resolve(name, home).map_err(|why| format!("`stats`: {why}"))?;
            Ok::<_, String>(stat.map_or(bits, |stat| bits | 1 << stat))
        })?,
    };
    if let Some(hook) = handler.hall_hook().filter(|_| !hall.excludes(&handler.callback.id)) {
        hall.handlers[hook as usize].push(Listener { handler: handler.clone(), hears });
    }
    Ok(())
}
