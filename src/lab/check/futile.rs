//! Notes on code that causes no fault, but can have no effect.

use std::collections::BTreeSet;

use super::findings::{Findings, Kind};
use super::source::Source;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::run::Change;
use crate::model::text::{excerpt, list, suggestion};
use crate::script::{Catalog, Hook, Topic, UnreadWrite, Vm};

pub(super) fn search(vm: &Vm, source: &Source, findings: &mut Findings) {
    let (catalog, subject) = (vm.catalog(), findings.subject);
    let source_of = |pack: &str| subject.pack_set.get(pack).map(|pack| Source::read(pack));
    let mut notes: Vec<(Option<Place>, String)> = Vec::new();
    for (place, field, text) in source.comparisons() {
        notes.extend(
            never_equal(catalog, field, text, subject.id.as_str()).map(|why| (Some(place), why)),
        );
    }
    for write in vm.unread_writes().into_iter().filter(|write| write.place.pack == subject.id) {
        let emitter = write.event.split_once(':').and_then(|(pack, _)| source_of(pack));
        if emitter.is_none_or(|emitter| !emitter.names_field(&write.field)) {
            notes.push((Some(source.write_of(&write.field, &write.place)), unread(&write)));
        }
    }
    for handler in catalog.handlers.iter().filter(|handler| handler.callback.pack == subject.id) {
        // A name that is passed to `pack.emit` is spelt out somewhere, unless it is computed.
        if let Topic::Pack(event) = &handler.topic
            && source_of(event.pack()).is_some_and(|emitter| emitter.mentions(event.name()) == 0)
        {
            notes.push((
                vm.place(&handler.callback),
                format!("the pack \"{}\" doesn't seem to emit \"{}\"", event.pack(), event.name()),
            ));
        }
    }
    notes.extend(renamed_to_nothing(catalog, subject.id.as_str()).map(|why| (None, why)));
    notes.extend(strays(catalog, subject.id.as_str()).map(|why| (None, why)));
    for (place, message) in notes {
        findings.add_own(Kind::Futile, place.as_ref(), message);
    }
}

/// Why an event's `field` can never be `text`, if the packs that are here can tell.
fn never_equal(catalog: &Catalog, field: &str, text: &str, home: &str) -> Option<String> {
    if text.split_once(':').is_some_and(|(pack, _)| !catalog.has_pack(pack)) {
        return None;
    }
    let known: Vec<&str> = match field {
        "stat" => {
            catalog.halls().flat_map(|hall| hall.stats.defs.iter()).map(|stat| &*stat.key).collect()
        }
        _ => {
            let items = catalog.items.iter().map(|item| &item.id);
            let handlers = catalog.handlers.iter().map(|handler| &handler.callback.id);
            let games = catalog.games.iter().map(|game| &game.info.id);
            catalog
                .playable()
                .chain(items)
                .chain(handlers)
                .chain(games)
                .map(Id::as_str)
                .chain([Change::OF_A_STEP])
                .collect()
        }
    };
    let in_full = format!("{home}:{text}");
    let near =
        || suggestion(if known.contains(&in_full.as_str()) { &in_full } else { text }, &known);
    (!known.contains(&text))
        .then(|| format!("`{field}` is never \"{}\"{}", excerpt(text, 80), near()))
}

fn unread(UnreadWrite { event, field, .. }: &UnreadWrite) -> String {
    let hook = Hook::ALL.into_iter().find(|hook| hook.name() == event);
    let instead = hook
        .and_then(Hook::answer)
        .map_or_else(String::new, |answer| format!("; only `{answer}` counts"));
    format!("nothing reads `{}` back from a `{event}` event{instead}", excerpt(field, 40))
}

fn renamed_to_nothing(catalog: &Catalog, pack: &str) -> Option<String> {
    let exists = |id: &Id| catalog.kinds_of(id).next().is_some();
    let is_lost = |new: &Id| catalog.has_pack(new.pack()) && !exists(new);
    let lost = catalog.renamed.iter().filter(|(old, new)| old.pack() == pack && is_lost(new));
    let pairs = lost.map(|(old, new)| {
        let aside = if exists(old) { " (the old id comes first)" } else { "" };
        format!("\"{}\" into \"{new}\"{aside}", old.name())
    });
    let pairs = BTreeSet::from_iter(pairs);
    let verb = if pairs.len() == 1 { "does" } else { "do" };
    (!pairs.is_empty())
        .then(|| format!("`renamed` turns {}, which {verb} not exist", list(&pairs, "and")))
}

/// A note if a pack with a hall of its own has a stat or an entry that is only in the classic,
/// which is where they go by default.
fn strays(catalog: &Catalog, pack: &str) -> Option<String> {
    let mut declared = catalog.games.iter().filter(|game| !game.info.is_implied);
    let own = declared.find_map(|game| game.hall().filter(|hall| hall.id.pack() == pack))?;
    let classic = catalog.halls().next()?;
    let stats = classic
        .stats
        .defs
        .iter()
        .map(|stat| &stat.id)
        .filter(|id| own.stats.find(id.as_str(), pack).is_none());
    let entries =
        classic.entries.iter().filter(|entry| entry.halls.is_empty() && !own.has_entry(&entry.id));
    let stray = stats.chain(entries.map(|entry| &entry.id)).find(|id| id.pack() == pack)?;
    let own = own.id.short();
    Some(format!(
        "\"{stray}\" is in the classic hall and not in \"{own}\"; if that is a slip, put \
         `hall: {own}` in pack.yaml"
    ))
}
