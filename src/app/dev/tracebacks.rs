//! The calls that led to a fault, each with its line of source.

use crate::model::event::Event;
use crate::model::fault::{Fault, Place};
use crate::model::text::columns;
use crate::packs::PackSet;

const MOST_CALLS: usize = 20;

fn traceback(fault: &Fault, pack_sets: &[&PackSet]) -> Event {
    let row = |place: &Place| {
        let pack = pack_sets.iter().flat_map(|set| &set.on).find(|pack| pack.id == place.pack);
        let source = pack.and_then(|pack| pack.source_line(&place.path, place.line));
        vec![format!("  {place}"), source.unwrap_or_default()]
    };
    let mut rows: Vec<_> = fault.trace.iter().take(MOST_CALLS).map(row).collect();
    rows.extend((fault.trace.len() > MOST_CALLS).then(|| vec!["  ...".into()]));
    let of = fault.script.as_ref().map_or_else(String::new, |script| format!(" of {script}"));
    Event::notice(format!("Traceback{of}, innermost first:\n{}", columns(&rows, &[]).join("\n")))
}

/// `events`, with a traceback after each fault that has one. The source is from `pack_sets`.
pub fn with_tracebacks(events: &[Event], pack_sets: &[&PackSet]) -> Vec<Event> {
    let traced = |event: &Event| {
        let fault = match event {
            Event::Fault(fault) if !fault.trace.is_empty() => Some(fault),
            // For an error at a file's top level, the fault already shows the only line.
            Event::LeftOut(fault) if fault.trace.len() > 1 => Some(fault),
            _ => None,
        };
        [Some(event.clone()), fault.map(|fault| traceback(fault, pack_sets))]
    };
    events.iter().flat_map(traced).flatten().collect()
}
