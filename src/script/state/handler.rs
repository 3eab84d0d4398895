//! What packs and items listen for.

use super::callback::Callback;
use crate::model::fault::Place;
use crate::model::id::Id;

pub struct Handler {
    pub topic: Topic,
    /// An item's handler has the item's id.
    pub callback: Callback,
    pub place: Option<Place>,
    /// What a run's summary calls it.
    pub title: Option<String>,
    /// The halls that it joins, as its pack wrote them.
    pub halls: Vec<String>,
    pub hears: Hears,
    /// The only sources whose changes it is told of, if it names any.
    pub sources: Option<Vec<Id>>,
    /// Whether it belongs to an item, and so runs only while that item is held.
    pub belongs_to_item: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Host(Hook),
    /// What a pack passes to `pack.emit`.
    Pack(Id),
}

/// The stats whose changes a `change` handler is told of.
pub enum Hears {
    /// The classic three, and its own pack's.
    Usual,
    All,
    Only(Vec<String>),
}

/// The host's own events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Step,
    Change,
    Solved,
    Failed,
    Met,
    End,
    Upgrade,
}

impl Hook {
    pub const ALL: [Self; 8] = [
        Self::Start,
        Self::Step,
        Self::Change,
        Self::Solved,
        Self::Failed,
        Self::Met,
        Self::End,
        Self::Upgrade,
    ];

    pub fn name(self) -> &'static str {
        ["start", "step", "change", "solved", "failed", "met", "end", "upgrade"][self as usize]
    }

    /// The field of its event that the host reads back, if there is one.
    pub fn answer(self) -> Option<&'static str> {
        match self {
            Self::Step => Some("id"),
            Self::Change => Some("amount"),
            _ => None,
        }
    }
}

impl Handler {
    /// The event that it listens for, if halls deliver that event. Packs' own events and `upgrade`
    /// are not tied to a hall.
    pub fn hall_hook(&self) -> Option<Hook> {
        match self.topic {
            Topic::Host(hook) if hook != Hook::Upgrade => Some(hook),
            _ => None,
        }
    }
}
