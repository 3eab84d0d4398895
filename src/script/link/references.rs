//! Checks the names that belong to no one hall: packs' events, invitations and files, and those
//! in dilemmas' ways.

use std::rc::Rc;

use super::parts::{Mistake, Parts};
use crate::model::fault::Place;
use crate::model::fields::no_field;
use crate::model::id::{Id, PackId};
use crate::model::text::{excerpt, nearest, suggestion};
use crate::packs::SHARED_WAY_FIELDS;
use crate::script::definition::stat::WAY_FIELDS;
use crate::script::state::catalog::{Catalog, unknown};
use crate::script::state::entry::Lot;
use crate::script::state::hall::Hall;
use crate::script::state::handler::Topic;
use crate::script::state::registrations::{Reference, Role};

pub(super) fn mistakes(parts: &Parts, catalog: &Catalog) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    check_events(parts, catalog, &mut mistakes);
    check_invitations(parts, catalog, &mut mistakes);
    check_files(parts, &mut mistakes);
    check_names(parts, catalog, &mut mistakes);
    mistakes
}

/// Finds the handlers that listen for an event of an unknown pack.
fn check_events(parts: &Parts, catalog: &Catalog, mistakes: &mut Vec<Mistake>) {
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
}

fn check_invitations(parts: &Parts, catalog: &Catalog, mistakes: &mut Vec<Mistake>) {
    for pack in parts.packs.iter().filter(|pack| pack.manifest.invitation.is_some()) {
        if !catalog.games.iter().any(|game| game.name() == pack.id.as_str()) {
            let message =
                format!("`invitation` in pack.yaml needs a game with the id \"{}\"", pack.id);
            mistakes.push(Mistake { id: None, pack: pack.id.clone(), place: None, message });
        }
    }
}

fn check_files(parts: &Parts, mistakes: &mut Vec<Mistake>) {
    for placed in &parts.definitions {
        let media = placed.definition.media().into_iter();
        let whys =
            media.filter_map(|(file, medium)| placed.pack.check_media(&file.path, medium).err());
        mistakes.extend(whys.map(|why| placed.mistake(why)));
    }
}

/// Checks the names in ways, conditions and additions. Only each pack's first mistake is kept.
fn check_names(parts: &Parts, catalog: &Catalog, mistakes: &mut Vec<Mistake>) {
    let mut refused = None;
    for (pack, Reference { role, name, home, place }) in &parts.references {
        // The hall that a dilemma will be played in is not known yet, so a name that is valid in
        // any hall passes.
        let likeliest = || catalog.halls().min_by_key(|hall| !hall.contributors.contains(home));
        let fails_in = |hall: &Rc<Hall>| check(catalog, hall, *role, name, home).is_err();
        if refused != Some(&pack.id)
            && let Some(Err(message)) =
                likeliest().map(|hall| check(catalog, hall, *role, name, home))
            && (*role == Role::NewFlag || catalog.halls().all(fails_in))
        {
            refused = Some(&pack.id);
            let message = message + &where_it_is_set(parts, *role, name, home).unwrap_or_default();
            mistakes.push(Mistake {
                id: None,
                pack: pack.id.clone(),
                place: place.clone(),
                message,
            });
        }
    }
}

/// When a flag is unknown, the typo may be where a similar flag is set. This gives a sentence that
/// names that line.
fn where_it_is_set(parts: &Parts, role: Role, name: &str, home: &PackId) -> Option<String> {
    let own = parts.references.iter().map(|(_, it)| it).filter(|it| it.home == *home);
    let mut setting = own.filter(|it| it.role == Role::NewFlag);
    let near = nearest(name, setting.clone().map(|it| it.name.as_str()))?;
    let Place { path, line, .. } = setting.find(|it| it.name == near)?.place.as_ref()?;
    (matches!(role, Role::Value | Role::Flag) && near != name)
        .then(|| format!(" If the slip is in \"{near}\", that is set at {path}:{line}"))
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
    let is_stat = stats.find(name, home.as_str()).is_some();
    let is_flag = catalog.is_flag(home, name);
    match role {
        Role::Field | Role::EntryField | Role::Need | Role::Value if is_stat => return Ok(true),
        Role::NewFlag if is_stat && hall.contributors.contains(home) => {
            return Err(format!(
                "\"{name}\" is a stat, not a flag; add to it with `{name}: 1`, or set it with `set: {{ {name}: 1 }}`"
            ));
        }
        Role::NewFlag | Role::NewNumber => return Ok(true),
        Role::Addressee if catalog.has_pack(name) || stats.absent.contains(name) => {
            return Ok(catalog.has_pack(name));
        }
        Role::Value | Role::Flag if is_flag => return Ok(true),
        _ => {}
    }
    let id = Id::within(home, name).map_err(|why| {
        let titled = |lot: &Lot| lot.title.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let items = catalog.items.iter().map(|it| (&it.id, &it.lot));
        let mut all = items.chain(hall.entries.iter().map(|it| (&it.id, &it.lot)));
        let found = all.find(|(id, lot)| id.pack() == home.as_str() && titled(lot));
        found.map_or(why, |(id, _)| {
            format!("\"{name}\" is what players see; write its id, {}", id.name())
        })
    })?;
    let is_here = match role {
        Role::Need | Role::Item => catalog.item(&id).is_some(),
        Role::Entry | Role::Counted => catalog.entry(&id).is_some(),
        Role::Played => {
            catalog.entry(&id).is_some() || catalog.game(name, Some(home.as_str())).is_ok()
        }
        _ => false,
    };
    if is_here || stats.absent.contains(id.pack()) {
        return Ok(is_here);
    }
    let stat_names = (0..stats.defs.len()).map(|stat| stats.name_for(stat, home.as_str()));
    let flags = catalog.flags.get(home).into_iter().flatten().map(String::as_str);
    let way_fields = WAY_FIELDS.into_iter().chain(SHARED_WAY_FIELDS);
    let (items, shown) = (catalog.items.iter().map(|item| &item.id), excerpt(name, 80));
    Err(match role {
        Role::Field | Role::EntryField
            if stats.everywhere.iter().any(|stat| stat.name() == id.name()) =>
        {
            stats.unknown(name, home.as_str())
        }
        Role::Field => no_field("a way", name, &Vec::from_iter(stat_names.chain(way_fields))),
        // The full list of an encounter's fields is not known here, so this only suggests.
        Role::EntryField => format!(
            "an encounter has no field \"{shown}\", and its hall no such stat{}",
            suggestion(name, stat_names.chain(way_fields).chain(["weight"]))
        ),
        Role::Need if is_flag => {
            format!(
                "\"{shown}\" is a flag, and `needs` is for stats and items; write `if: {shown}`"
            )
        }
        Role::Need => format!(
            "there is no stat or item \"{shown}\"{}",
            suggestion(name, stat_names.chain(items.map(Id::name)))
        ),
        Role::Item => catalog.unknown_item(name),
        Role::Addressee => {
            format!("there is no pack \"{shown}\" to add to{}", suggestion(name, &catalog.packs))
        }
        Role::Played if stats.absent.contains(name) => {
            format!(
                "the game \"{shown}\" is in a pack that is off; turn that on, or add it to --mods"
            )
        }
        Role::Played => {
            let games = catalog.games.iter().filter(|it| !it.is_hall()).map(|it| &it.info.id);
            let entries = hall.entries.iter().map(|entry| &entry.id);
            unknown(name, "encounter, puzzle or game", entries.chain(games))
        }
        Role::Entry | Role::Counted => unknown_in(catalog, hall, name),
        Role::Value if catalog.item(&id).is_some() => {
            format!("\"{shown}\" is an item; write \"has.{shown}\"")
        }
        Role::Value if catalog.entry(&id).is_some() => {
            format!(
                "\"{shown}\" is a scene, and nothing sets a flag of that name; write \"seen.{shown}\""
            )
        }
        Role::Value => {
            let mut fix = suggestion(name, stat_names.chain(flags));
            if fix.is_empty() {
                fix = "; if it is text, put it in quotes".into();
            }
            format!("there is no stat \"{shown}\", and nothing sets a flag of that name{fix}")
        }
        Role::Flag | Role::NewFlag | Role::NewNumber => {
            format!("nothing sets the flag \"{shown}\"{}", suggestion(name, flags))
        }
    })
}

/// The message for a `name` that is no entry's, in the words that suit `hall`.
pub fn unknown_in(catalog: &Catalog, hall: &Hall, name: &str) -> String {
    if hall.is_of_scenes() {
        unknown(name, "scene", hall.entries.iter().map(|entry| &entry.id))
    } else {
        catalog.unknown_entry(name)
    }
}
