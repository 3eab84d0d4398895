//! Noting, for `check`, what handlers write to their events in vain.

use mlua::{Table, Value};

use super::args::Arg;
use super::host::{Host, UnreadWrite};
use super::plain::to_data;
use super::state::handler::{Handler, Topic};
use crate::model::data::Data;

impl Host {
    /// Compares the event as a handler got it with the table as it has left it. An emitter may read
    /// any field that it passed, and perhaps a new one: only its source can tell.
    #[inline]
    pub fn note_unread(&self, handler: &Handler, before: impl FnOnce() -> Data, after: &Table) {
        if !self.options.coverage {
            return;
        }
        let (Some(place), before) = (self.sources.place_of(&handler.callback.function), before())
        else {
            return;
        };
        for (field, value) in after.pairs::<Value, Value>().flatten() {
            let Some(field) = String::read(&field) else { continue };
            let (event, is_in_vain) = match &handler.topic {
                Topic::Pack(event) => (event.as_str(), *before.get(&field) == Data::Nil),
                Topic::Host(hook) => {
                    let is_written = to_data(&value, "").ok().as_ref() != Some(before.get(&field));
                    (hook.name(), is_written && hook.answer() != Some(&field))
                }
            };
            if is_in_vain {
                self.unread_writes.borrow_mut().insert(UnreadWrite {
                    place: place.clone(),
                    event: event.into(),
                    field,
                });
            }
        }
    }
}
