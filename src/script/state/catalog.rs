//! Everything that the loaded packs have registered.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::callback::Callback;
use super::entry::{Action, Entry, Hook, Item};
use super::game::GameDef;
use super::urns::Urns;
use crate::model::id::{Id, PackId};
use crate::model::text::suggestion;

#[derive(Default)]
pub struct Catalog {
    /// The packs that loaded, in load order.
    pub packs: Vec<PackId>,
    pub entries: Vec<Entry>,
    pub actions: Vec<Action>,
    pub items: Vec<Item>,
    pub urns: OnceCell<RefCell<Urns>>,
    pub games: Vec<Rc<GameDef>>,
    pub(in crate::script) handlers: [Vec<Callback>; 6],
    pub(in crate::script) entry_index: HashMap<Id, usize>,
    pub(in crate::script) item_index: HashMap<Id, usize>,
}

impl Catalog {
    pub fn entry(&self, id: &Id) -> Option<&Entry> {
        self.entry_index.get(id).map(|index| &self.entries[*index])
    }

    pub fn item(&self, id: &Id) -> Option<&Item> {
        self.item_index.get(id).map(|index| &self.items[*index])
    }

    pub fn handlers(&self, hook: Hook) -> &[Callback] {
        &self.handlers[hook as usize]
    }

    pub fn is_handler(&self, id: &Id) -> bool {
        self.handlers.iter().flatten().any(|handler| handler.id == *id)
    }

    /// Everything that can be played by itself: entries, actions and items with a use.
    pub fn playable(&self) -> impl Iterator<Item = &Id> + Clone {
        let items = self.items.iter().filter(|item| item.use_it.is_some()).map(|item| &item.id);
        let actions = self.actions.iter().map(|action| &action.id);
        self.entries.iter().map(|entry| &entry.id).chain(actions).chain(items)
    }

    /// Whether playing `id` by itself means using an item.
    pub fn is_only_an_item(&self, id: &Id) -> bool {
        self.item(id).is_some()
            && self.entry(id).is_none()
            && self.actions.iter().all(|action| action.id != *id)
    }

    /// The game that `name` means, with or without its pack.
    pub fn game(&self, name: &str, home: Option<&str>) -> Result<&Rc<GameDef>, String> {
        let id = find(name, home, "game", self.games.iter().map(|game| &game.info.id))?;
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
        _ => Err(format!("\"{name}\" could be {}", crate::model::text::list(found, "or"))),
    }
}

/// The message for a name that is nobody's.
pub fn unknown<'a>(name: &str, what: &str, ids: impl Iterator<Item = &'a Id>) -> String {
    let near =
        suggestion(name, ids.map(|id| if name.contains(':') { id.as_str() } else { id.name() }));
    format!("there is no {what} \"{}\"{near}", crate::model::text::excerpt(name, 80))
}
