//! Notes, for `check`, the fields that handlers write to their events and that nothing reads.

use mlua::{Table, Value};

use super::args::Arg;
use super::host::{Host, UnreadWrite};
use super::plain::to_data;
use super::state::handler::{Handler, Topic};
use crate::model::data::Data;

impl Host {
    /// Compares the event that a handler was given with the table that it has left. Of a pack's
    /// event, only fields that the handler added are noted: the emitter may read any that it
    /// passed. Whether it reads an added one too can be told only from its source.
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
