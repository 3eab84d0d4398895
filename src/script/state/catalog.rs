//! Everything that the loaded packs have registered.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::callback::Callback;
use super::entry::{Action, Body, Entry, Item};
use super::game::GameDef;
use super::hall::Hall;
use super::handler::{Handler, Topic};
use crate::model::id::{HALL, Id, PackId};
use crate::model::text::{excerpt, list, suggestion};

pub struct Achievement {
    pub id: Id,
    pub title: String,
    pub description: String,
    /// It is not described until it is earned.
    pub hidden: bool,
}

#[derive(Default)]
pub struct Catalog {
    /// The packs that loaded, in load order. The classic hall's own is not listed.
    pub packs: Vec<PackId>,
    pub entries: Vec<Rc<Entry>>,
    pub actions: Vec<Rc<Action>>,
    pub items: Vec<Rc<Item>>,
    pub stats: Rc<[Id]>,
    /// The handlers of packs, and then those of their items.
    pub handlers: Vec<Rc<Handler>>,
    /// The handlers of each event that a pack may emit.
    pub listening: FxHashMap<Id, Vec<Rc<Handler>>>,
    pub achievements: Vec<Rc<Achievement>>,
    /// Each former id and its present one, from the manifests' `renamed`.
    pub renamed: FxHashMap<Id, Id>,
    /// Each override's pack, and what it edits.
    pub edits: Vec<(PackId, Id)>,
    /// Each full id that a way or a condition spells out, after the pack that does so.
    pub mentions: Vec<(PackId, Id)>,
    /// The flags that each pack's ways and entries set.
    pub flags: FxHashMap<PackId, BTreeSet<String>>,
    /// The entries whose `seen` some condition reads.
    pub counted: FxHashSet<Id>,
    /// Some pack adds its `invitation` to the classic hall's lobby.
    pub has_invitations: bool,
    /// In load order, so the classic hall is first.
    pub games: Vec<Rc<GameDef>>,
    pub(in crate::script) entry_index: FxHashMap<Id, usize>,
    pub(in crate::script) item_index: FxHashMap<Id, usize>,
}

impl Catalog {
    pub fn has_pack(&self, pack: &str) -> bool {
        pack == HALL || self.packs.iter().any(|loaded| loaded.as_str() == pack)
    }

    /// The entry `id`. A renamed id still finds its entry, and likewise its item or achievement.
    pub fn entry(&self, id: &Id) -> Option<&Rc<Entry>> {
        self.entry_index
            .get(id)
            .or_else(|| self.entry_index.get(self.renamed.get(id)?))
            .map(|index| &self.entries[*index])
    }

    pub fn item(&self, id: &Id) -> Option<&Rc<Item>> {
        self.item_index
            .get(id)
            .or_else(|| self.item_index.get(self.renamed.get(id)?))
            .map(|index| &self.items[*index])
    }

    /// The message for a name that is no entry's.
    pub fn unknown_entry(&self, name: &str) -> String {
        unknown(name, "encounter or puzzle", self.entries.iter().map(|entry| &entry.id))
    }

    /// The message for a name that is no item's.
    pub fn unknown_item(&self, name: &str) -> String {
        unknown(name, "item", self.items.iter().map(|item| &item.id))
    }

    pub fn achievement(&self, id: &Id) -> Option<&Rc<Achievement>> {
        let named = |id: &Id| self.achievements.iter().find(|achievement| achievement.id == *id);
        named(id).or_else(|| named(self.renamed.get(id)?))
    }

    /// The events of packs that `pack` or its items listen for.
    pub fn heard_by(&self, pack: &PackId) -> impl Iterator<Item = &Id> {
        let own = self.handlers.iter().filter(move |handler| handler.callback.pack == *pack);
        own.filter_map(
            |handler| if let Topic::Pack(event) = &handler.topic { Some(event) } else { None },
        )
    }

    pub fn is_flag(&self, pack: &PackId, name: &str) -> bool {
        self.flags.get(pack).is_some_and(|flags| flags.contains(name))
    }

    /// The kinds of thing, of those that a save can hold, that `id` names now or has been renamed
    /// to.
    pub fn kinds_of(&self, id: &Id) -> impl Iterator<Item = &'static str> + use<> {
        let both = || [Some(id), self.renamed.get(id)].into_iter().flatten();
        let is_flag =
            |id: &Id| self.flags.get(id.pack()).is_some_and(|all| all.contains(id.name()));
        let kinds = [
            ("scene", self.entry(id).is_some()),
            ("item", self.item(id).is_some()),
            ("achievement", self.achievement(id).is_some()),
            ("stat", both().any(|id| self.stats.contains(id))),
            ("flag", both().any(is_flag)),
        ];
        kinds.into_iter().filter_map(|(kind, is)| is.then_some(kind))
    }

    /// The games that lists show. The classic hall is left out if it is empty and there is another.
    pub fn listed(&self) -> Vec<&Rc<GameDef>> {
        let mut games: Vec<_> = self.games.iter().filter(|game| game.info.listed).collect();
        let is_bare = |game: &GameDef| {
            game.hall().is_some_and(|hall| hall.contributors.len() == 1)
                && self.edits.iter().all(|(_, edited)| !edited.is_classic())
        };
        if games.len() > 1 && !self.has_invitations {
            games.retain(|game| !(game.is_classic() && is_bare(game)));
        }
        games
    }

    pub fn is_handler(&self, id: &Id) -> bool {
        self.handlers.iter().any(|handler| handler.callback.id == *id)
    }

    pub fn halls(&self) -> impl Iterator<Item = &Rc<Hall>> + Clone {
        self.games.iter().filter_map(|game| game.hall())
    }

    /// The games that `name` could mean. A shadowed quiz is known only by its whole id.
    fn candidates_for(&self, name: &str) -> impl Iterator<Item = &Rc<GameDef>> + Clone + use<'_> {
        let is_whole = name.contains(':');
        self.games.iter().filter(move |game| is_whole || !game.info.is_shadowed)
    }

    /// The hall that `name` means, with or without its pack.
    pub fn hall(&self, name: &str, home: Option<&str>) -> Result<&Rc<Hall>, String> {
        let halls = self.candidates_for(name).filter(|game| game.is_hall());
        let id = find(name, home, "hall", halls.map(|game| &game.info.id))?;
        self.halls().find(|hall| hall.id == *id).ok_or_else(String::new)
    }

    /// The home hall of an entry, action or item: the first that holds it, preferring one that its
    /// pack declares or adds to.
    pub fn hall_of(&self, id: &Id) -> Option<&Rc<Hall>> {
        let holding = self.halls().filter(|hall| hall.holds(id));
        holding.min_by_key(|hall| !hall.contributors.contains(id.pack()))
    }

    /// Everything that can be played by itself: entries, actions and items with a use.
    pub fn playable(&self) -> impl Iterator<Item = &Id> + Clone {
        let items = self.items.iter().filter(|item| item.use_it.is_some()).map(|item| &item.id);
        let actions = self.actions.iter().map(|action| &action.id);
        self.entries.iter().map(|entry| &entry.id).chain(actions).chain(items)
    }

    /// The functions of the entry, action or item `id`.
    pub fn callbacks(&self, id: &Id) -> impl Iterator<Item = &Callback> {
        let (entry, item) = (self.entry(id), self.item(id));
        let action = self.actions.iter().find(|action| action.id == *id);
        let body = entry.and_then(|entry| match &entry.body {
            Body::Encounter(run) | Body::Scripted(run, _) | Body::Generated(run, _) => Some(run),
            Body::Fixed(_) => None,
        });
        let of_entry = entry.into_iter().flat_map(|entry| [&entry.lot.when, &entry.lot.weigh]);
        let of_action = action.into_iter().flat_map(|action| [&action.when, &action.run]);
        of_entry.chain(of_action).chain(item.map(|item| &item.use_it)).flatten().chain(body)
    }

    /// Whether playing `id` by itself means using an item.
    pub fn is_only_an_item(&self, id: &Id) -> bool {
        self.item(id).is_some()
            && self.entry(id).is_none()
            && self.actions.iter().all(|action| action.id != *id)
    }

    /// The game that `name` means, with or without its pack.
    pub fn game(&self, name: &str, home: Option<&str>) -> Result<&Rc<GameDef>, String> {
        if let Some(game) = self.games.iter().find(|game| home.is_none() && game.name() == name) {
            return Ok(game);
        }
        let id = find(name, home, "game", self.candidates_for(name).map(|game| &game.info.id))?;
        self.games.iter().find(|game| game.info.id == *id).ok_or_else(String::new)
    }
}

/// The id that `name` means. Without a pack it is `home`'s, or else the only one of that name.
pub fn find<'a>(
    name: &str,
    home: Option<&str>,
    what: &str,
    ids: impl Iterator<Item = &'a Id> + Clone,
) -> Result<&'a Id, String> {
    let named =
        |id: &&Id| id.as_str().eq_ignore_ascii_case(name) || id.name().eq_ignore_ascii_case(name);
    let mut found: Vec<&Id> = ids.clone().filter(named).collect();
    found.sort();
    found.dedup();
    let preferred = found.iter().find(|id| Some(id.pack()) == home || id.short() == name);
    match (preferred, found.as_slice()) {
        (Some(id), _) | (None, [id]) => Ok(id),
        (None, []) => Err(unknown(name, what, ids)),
        _ => Err(format!("\"{name}\" could be {}", list(found, "or"))),
    }
}

/// The message for a `name` that matches none of `ids`.
pub fn unknown<'a>(name: &str, what: &str, ids: impl Iterator<Item = &'a Id>) -> String {
    let near =
        suggestion(name, ids.map(|id| if name.contains(':') { id.as_str() } else { id.name() }));
    format!("there is no {what} \"{}\"{near}", excerpt(name, 80))
}
