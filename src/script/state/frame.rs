//! A script that is under way, and how much of a budget it has used.

use crate::model::fault::Limit;
use crate::model::id::{Id, PackId};

/// How far a budget has been used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Which budget: each has the next number.
    pub budget: u32,
    pub work: u32,
    pub micros: u32,
    /// In thousandths of the limit.
    pub output: u32,
}

impl Usage {
    fn of(self, limit: Limit) -> u32 {
        match limit {
            Limit::Watchdog => self.micros,
            Limit::Output => self.output,
            _ => self.work,
        }
    }

    /// Whether more than half of all that counts against `limit` was used from `began` to `ended`.
    pub fn is_mostly_from(self, began: Self, ended: Self, limit: Limit) -> bool {
        began.budget == self.budget
            && ended.of(limit).saturating_sub(began.of(limit)) > self.of(limit) / 2
    }
}

#[derive(Clone)]
pub struct Frame {
    pub id: Id,
    /// The pack whose override has put this function there.
    pub editor: Option<PackId>,
    pub began: Usage,
}
