//! Marking where a world stands, and going back there after a fault.

use super::world::World;
use crate::model::event::Event;
use crate::model::fault::{Fault, Limit};
use crate::model::run::Run;

/// A point to roll back to.
pub struct Mark {
    run: Run,
    ledger: usize,
    events: usize,
    deliveries: u64,
}

impl World {
    pub fn mark(&self) -> Mark {
        let (ledger, events) = (self.ledger.len(), self.events.len());
        Mark { run: self.run.clone(), ledger, events, deliveries: self.deliveries }
    }

    /// Goes back to `mark` and drops all events since. The caller undoes any writes to `storage`.
    pub fn forget_since(&mut self, mark: Mark) {
        self.run = mark.run;
        self.ledger.truncate(mark.ledger);
        self.events.truncate(mark.events);
    }

    /// Goes back to `mark` after a fault. Open `storage` tables are left alone, since they may
    /// belong to a script that is still running.
    pub fn take_back(&mut self, mark: Mark, fault: &Fault) {
        self.run = mark.run;
        self.ledger.truncate(mark.ledger);
        // Text is kept, because it helps to find the bug, unless there is a flood of it. Other
        // events report changes that have just been undone, so they go.
        // If the events have been taken since the mark, all that are here are newer than it.
        let first = if mark.deliveries == self.deliveries { mark.events } else { 0 };
        let since = self.events.split_off(first);
        let stands = |event: &Event| match event {
            Event::Text { .. } | Event::Notice(..) => {
                !matches!(fault.limit, Some(Limit::Output | Limit::Depth))
            }
            _ => false,
        };
        let met = since.first().filter(|event| matches!(event, Event::Encounter(_))).cloned();
        self.events.extend(met.into_iter().chain(since.into_iter().filter(stands)));
    }
}
