//! A hall with all that packs have added to it, and all that it has inherited.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::callback::Callback;
use super::entry::{Action, Entry, Item};
use super::handler::{Handler, Hook};
use super::stat_names::StatNames;
use super::urns::Urns;
use crate::model::data::{Data, whole};
use crate::model::fields::optional;
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::prompt::Prompt;
use crate::model::stat::Spread;
use crate::model::weight::Weight;
use crate::model::wording::Wording;

/// A stat's index among the hall's stats, and the change to make to it.
pub type Effect = (usize, Spread);

pub struct Hall {
    pub id: Id,
    /// The entry that begins a hall of scenes, which has no steps.
    pub first: Option<Id>,
    /// The scene that comes once a drawn scene, and all that it has led to, are over.
    pub after_a_draw: Option<Id>,
    pub steps: u32,
    pub puzzle_weight: Weight,
    pub par: Option<i64>,
    pub step_cost: Vec<Effect>,
    pub wording: Rc<Wording>,
    /// `None` only in a hall of scenes, which need not be scored.
    pub score: Option<Callback>,
    pub panel: Option<Callback>,
    pub vet: Option<Callback>,
    pub stats: StatNames,
    /// In `entries`, `items` and `handlers`, what is inherited comes first.
    pub entries: Vec<Rc<Entry>>,
    pub items: Vec<Rc<Item>>,
    pub actions: Vec<HallAction>,
    pub handlers: [Vec<Listener>; Hook::ALL.len()],
    /// Ids and whole packs that it, or a hall that it extends, keeps out.
    pub excluded: FxHashSet<String>,
    /// The packs that declare it or name it.
    pub contributors: FxHashSet<PackId>,
    /// The contributors of this hall and of each hall that it extends.
    pub all_contributors: FxHashSet<PackId>,
    pub cache: Cache,
}

/// What is worked out when a hall is first played, and kept for later steps and games.
#[derive(Default)]
pub struct Cache {
    pub urns: OnceCell<RefCell<Urns>>,
    /// The menu as it was last offered.
    pub menu: RefCell<Option<Rc<Prompt>>>,
    entry_ids: OnceCell<FxHashSet<Id>>,
}

#[derive(Clone)]
pub struct HallAction {
    pub action: Rc<Action>,
    pub effects: Vec<Effect>,
    /// Whether it is the hall's own, and so comes before "view" on the menu.
    pub is_own: bool,
}

#[derive(Clone)]
pub struct Listener {
    pub handler: Rc<Handler>,
    /// A bit for each stat whose changes it is told of.
    pub hears: u32,
}

impl Listener {
    /// Whether a `change` handler has asked to hear of such a change.
    pub fn wants(&self, stat: usize, source: &Id) -> bool {
        self.hears & 1 << stat != 0
            && self.handler.sources.as_ref().is_none_or(|sources| sources.contains(source))
    }
}

/// How a variant sets the hall up.
#[derive(Debug, PartialEq)]
pub struct Terms {
    pub steps: Option<u32>,
    pub par: Option<i64>,
    /// The percentage by which each stat's start is scaled, with the stat's index.
    pub start_percent: Vec<(usize, u32)>,
}

impl Hall {
    pub fn is_of_scenes(&self) -> bool {
        self.first.is_some()
    }

    pub fn endings(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.entries.iter().filter(|entry| entry.ending.is_some())
    }

    pub fn handlers(&self, hook: Hook) -> &[Listener] {
        &self.handlers[hook as usize]
    }

    pub fn has_entry(&self, id: &Id) -> bool {
        let ids = || self.entries.iter().map(|entry| entry.id.clone()).collect();
        self.cache.entry_ids.get_or_init(ids).contains(id)
    }

    pub fn action(&self, id: &Id) -> Option<&HallAction> {
        self.actions.iter().find(|offered| offered.action.id == *id)
    }

    /// Whether `id` is one of its entries, actions or items.
    pub fn holds(&self, id: &Id) -> bool {
        self.has_entry(id)
            || self.action(id).is_some()
            || self.items.iter().any(|item| item.id == *id)
    }

    pub fn excludes(&self, id: &Id) -> bool {
        self.excluded.contains(id.as_str()) || self.excluded.contains(id.pack())
    }

    /// Whether the entry `id` may be forced on a step. An excluded entry gives false, and an entry
    /// of another hall is an error.
    pub fn can_force(&self, id: &Id) -> Result<bool, String> {
        match self.has_entry(id) {
            false if !self.excludes(id) => Err(format!(
                "\"{id}\" belongs to another hall; add \"{}\" to its `hall`",
                self.id.short()
            )),
            has_it => Ok(has_it),
        }
    }

    /// Reads the fields that mean something in a hall's variant.
    pub fn terms(&self, variant: &Data) -> Result<Terms, String> {
        let integer = |value: &Data| whole(value.as_number()?);
        let within = |value: &Data, what: &str, low: i64, high: i64| {
            let read = |value| integer(value).filter(|n| (low..=high).contains(n));
            optional(value, what, format_args!("a whole number from {low} to {high}"), read)
        };
        let (percents, mut start_percent) = (variant.get("start_percent"), Vec::new());
        if let Some(table) =
            optional(percents, "`start_percent`", "a table, by stat", Data::as_table)?
        {
            for (name, percent) in table.entries() {
                let stat = self.stats.resolve(&name.to_string(), self.id.pack())?;
                let percent = within(percent, "`start_percent`", 0, 100_000)?;
                start_percent.extend(stat.zip(percent.map(|percent| percent as u32)));
            }
        }
        let steps = within(variant.get("steps"), "`steps`", 1, limits::HALL_STEPS.into())?;
        let par = optional(variant.get("par"), "`par`", "a whole number", integer)?.or(self.par);
        let steps = steps.filter(|_| !self.is_of_scenes());
        Ok(Terms { steps: steps.map(|steps| steps as u32), par, start_percent })
    }
}
