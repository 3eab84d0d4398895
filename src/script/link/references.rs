//! Checks the names that belong to no one hall: packs' events and invitations, and those in
//! dilemmas' ways.

use super::parts::{Mistake, Parts};
use crate::model::fields::no_field;
use crate::model::id::{Id, PackId};
use crate::model::text::{excerpt, suggestion};
use crate::script::definition::stat::WAY_FIELDS;
use crate::script::state::catalog::Catalog;
use crate::script::state::hall::Hall;
use crate::script::state::handler::Topic;
use crate::script::state::registrations::{Reference, Role};

pub(super) fn mistakes(parts: &Parts, catalog: &Catalog) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for handler in &catalog.handlers {
        if let Topic::Pack(event) = &handler.topic
            && !parts.absent.contains(event.pack())
            && !catalog.has_pack(event.pack())
        {
            let near =
                Some(suggestion(event.pack(), &catalog.packs)).filter(|near| !near.is_empty());
            let fix = near
                .as_deref()
                .unwrap_or("; if it may be missing, list it under `optional_depends`");
            let mut mistake =
                Mistake::of_handler(handler, format!("there is no pack to emit \"{event}\"{fix}"));
            let item = || {
                parts
                    .definitions
                    .iter()
                    .find(|placed| Some(placed.definition.id()) == mistake.id.as_ref())
            };
            mistake.place = mistake.place.clone().or_else(|| item()?.place.cloned());
            mistakes.push(mistake);
        }
    }
    for pack in parts.packs.iter().filter(|pack| pack.manifest.invitation.is_some()) {
        if !catalog.games.iter().any(|game| game.name() == pack.id.as_str()) {
            let message =
                format!("`invitation` in pack.yaml needs a game with the id \"{}\"", pack.id);
            mistakes.push(Mistake { id: None, pack: pack.id.clone(), place: None, message });
        }
    }
    let mut refused = None;
    for (pack, Reference { role, name, home, place }) in &parts.references {
        // The hall that a dilemma will be played in is not known yet, so a name that is valid in
        // any hall passes.
        let likeliest = || catalog.halls().min_by_key(|hall| !hall.contributors.contains(home));
        if refused != Some(&pack.id)
            && let Some(Err(message)) =
                likeliest().map(|hall| check(catalog, hall, *role, name, home))
            && catalog.halls().all(|hall| check(catalog, hall, *role, name, home).is_err())
        {
            refused = Some(&pack.id);
            mistakes.push(Mistake {
                id: None,
                pack: pack.id.clone(),
                place: place.clone(),
                message,
            });
        }
    }
    mistakes
}

/// Checks that `name` can play its `role` in `hall`. Gives false, rather than an error, if the name
/// belongs to an absent pack.
pub fn check(
    catalog: &Catalog,
    hall: &Hall,
    role: Role,
    name: &str,
    home: &PackId,
) -> Result<bool, String> {
    let stats = &hall.stats;
    if matches!(role, Role::Field | Role::EntryField | Role::Need)
        && stats.find(name, home.as_str()).is_some()
    {
        return Ok(true);
    }
    let id = Id::within(home, name)?;
    let is_here = match role {
        Role::Field | Role::EntryField => false,
        Role::Need | Role::Item => catalog.item(&id).is_some(),
        Role::Entry => catalog.entry(&id).is_some(),
    };
    if is_here || stats.absent.contains(id.pack()) {
        return Ok(is_here);
    }
    let stat_names = (0..stats.defs.len()).map(|stat| stats.name_for(stat, home.as_str()));
    let (items, shown) = (catalog.items.iter().map(|item| &item.id), excerpt(name, 80));
    Err(match role {
        Role::Field | Role::EntryField
            if stats.everywhere.iter().any(|stat| stat.name() == id.name()) =>
        {
            stats.unknown(name, home.as_str())
        }
        Role::Field => no_field("a way", name, &Vec::from_iter(stat_names.chain(WAY_FIELDS))),
        // The full list of an encounter's fields is not known here, so this only suggests.
        Role::EntryField => format!(
            "an encounter has no field \"{shown}\", and its hall no such stat{}",
            suggestion(name, stat_names.chain(WAY_FIELDS).chain(["weight"]))
        ),
        Role::Need => format!(
            "there is no stat or item \"{shown}\"{}",
            suggestion(name, stat_names.chain(items.map(Id::name)))
        ),
        Role::Item => catalog.unknown_item(name),
        Role::Entry => catalog.unknown_entry(name),
    })
}
