//! A script that is under way, and how much of a budget it has used.

use crate::model::fault::Limit;
use crate::model::id::{Id, PackId};
use crate::model::limits;

/// How far a budget has been used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Which budget this is. Budgets are numbered in the order in which they are granted.
    pub budget: u32,
    pub work: u32,
    pub micros: u32,
    pub messages: u32,
    pub bytes: u32,
}

impl Usage {
    /// How much of either limit on output is used, in thousandths.
    pub fn output(self) -> u32 {
        let messages = self.messages.saturating_mul(1000) / limits::OUTPUT_EVENTS as u32;
        messages.max(self.bytes / (limits::OUTPUT_BYTES / 1000) as u32)
    }

    fn of(self, limit: Limit) -> u32 {
        match limit {
            Limit::Watchdog => self.micros,
            Limit::Output => self.output(),
            _ => self.work,
        }
    }

    /// Whether the stretch from `began` to `ended` used more than half of what `self` has used
    /// towards `limit`.
    pub fn is_mostly_from(self, began: Self, ended: Self, limit: Limit) -> bool {
        began.budget == self.budget
            && ended.of(limit).saturating_sub(began.of(limit)) > self.of(limit) / 2
    }
}

#[derive(Clone)]
pub struct Frame {
    pub id: Id,
    /// The pack whose override supplied this function, if an override did.
    pub editor: Option<PackId>,
    pub began: Usage,
}

impl Frame {
    /// The pack that answers for what this script does.
    pub fn author(&self) -> &str {
        self.editor.as_ref().map_or(self.id.pack(), PackId::as_str)
    }
}
