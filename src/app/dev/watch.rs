//! Noticing that packs have changed, and loading them again.
//!
//! Packs are found the same way as at start-up, and compared by content. So every file of a pack is
//! watched, and neither an editor's backup files nor coarse timestamps can mislead.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use super::tracebacks::with_tracebacks;
use crate::engine::Engine;
use crate::model::event::{Event, Tone};
use crate::model::id::PackId;
use crate::model::text::list;
use crate::packs::{Origin, Pack, PackSet, Why};
use crate::script::Options;

pub struct Watch {
    /// The packs as they were when they last loaded.
    pub latest: Rc<Engine>,
    /// What was last found on disk, whether it loaded or not.
    seen: BTreeSet<String>,
}

#[derive(Default)]
pub struct Reread {
    /// Whether `latest` has been replaced.
    pub is_new: bool,
    pub events: Vec<Event>,
}

/// What is passed over in the mods folders, and why.
fn notes(pack_set: &PackSet) -> impl Iterator<Item = &String> {
    pack_set.warnings.iter().filter(|warning| warning.keys.is_empty()).map(|warning| &warning.text)
}

/// A line for each thing that an edit can change.
fn survey(pack_set: &PackSet) -> BTreeSet<String> {
    let on = pack_set.on.iter().filter(|pack| pack.origin != Origin::Bundled);
    let on = on.map(|pack| format!("{} {}", pack.origin, String::from(pack.fingerprint())));
    let broken = pack_set.off.iter().filter(|off| matches!(off.why, Why::Broken(_)));
    let broken = broken.map(|off| format!("{} {}", off.id, off.why));
    on.chain(broken).chain(notes(pack_set).cloned()).collect()
}

/// The packs that work in `old`, and that `new` finds but leaves out. Packs are matched by path as
/// well as by id, since a broken manifest gives no id.
fn lost<'a>(old: &'a Engine, new: &Engine) -> Vec<&'a PackId> {
    let left_out = new.left_out();
    let is_left_out = |id: &PackId| left_out.iter().any(|fault| fault.pack == *id);
    let is_lost = |pack: &&Arc<Pack>| {
        let is_it = |id: &PackId, origin: &Origin| {
            *id == pack.id || (*origin == pack.origin && *origin != Origin::Bundled)
        };
        old.stamps().contains_key(&pack.id)
            && !new.stamps().contains_key(&pack.id)
            && new.pack_set.origins().any(|(id, origin)| is_left_out(id) && is_it(id, origin))
    };
    old.pack_set.on.iter().filter(is_lost).map(|pack| &pack.id).collect()
}

impl Watch {
    pub fn new(engine: Rc<Engine>) -> Self {
        // Fingerprints are read when first asked for, which must be before any edit.
        engine.stamps();
        Self { seen: survey(&engine.pack_set), latest: engine }
    }

    /// Loads `found` if it differs from last time, or if `anyway` is set. Packs depend on one
    /// another, so if any that worked no longer loads, the whole old set is kept.
    pub fn reread(&mut self, found: Result<PackSet, String>, anyway: bool) -> Reread {
        let now = found.as_ref().map_or_else(|why| [why.clone()].into(), survey);
        if now == self.seen && !anyway {
            return Reread::default();
        }
        let before = std::mem::replace(&mut self.seen, now);
        let engine = match found {
            Ok(found) => Engine::new(found, self.latest.config.clone(), Options::default()),
            Err(why) => return refusal(&why, Vec::new()),
        };
        let fresh_notes = notes(&engine.pack_set).filter(|note| !before.contains(*note));
        let mut events: Vec<_> = fresh_notes.map(Event::warning).chain(engine.news()).collect();

        let (left_out, was_left_out) = (engine.left_out(), self.latest.left_out());
        let lost = lost(&self.latest, &engine);
        let news = left_out.iter().filter(|fault| anyway || !was_left_out.contains(fault));
        let news: Vec<_> = news.map(|fault| Event::LeftOut(fault.clone().into())).collect();
        events.extend(with_tracebacks(&news, &[&engine.pack_set]));
        if !lost.is_empty() {
            return refusal(&format!("{} no longer loads", list(lost, "and")), events);
        }
        engine.stamps();
        self.latest = engine;
        Reread { is_new: true, events }
    }
}

fn refusal(why: &str, mut events: Vec<Event>) -> Reread {
    let text = format!("Not reloaded: {why}. The packs play on as they were before the edit.");
    events.push(Event::Notice(Tone::Warning, text));
    Reread { is_new: false, events }
}
