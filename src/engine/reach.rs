//! How many of the bundled packs must be run, so that each can wait until a game needs it.
//!
//! This is for the packs as they ship, whose effects on one another are known and tested. Anybody
//! else's pack may change any game or lobby, so with one of those all are run at once.

use crate::packs::{Origin, Pack, PackSet};

/// Which of the packs that are on have been run. Each reach includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// None: the classic's lobby needs only their manifests.
    Lobby,
    /// All but those whose content is for another hall.
    Classic,
    All,
}

impl Reach {
    /// The least that a sitting can begin with.
    pub(super) fn first(pack_set: &PackSet) -> Self {
        let is_as_shipped =
            pack_set.off.is_empty() && pack_set.on.iter().all(|on| on.origin == Origin::Bundled);
        if is_as_shipped { Self::Lobby } else { Self::All }
    }

    pub(super) fn of(pack: &Pack) -> Self {
        if pack.manifest.hall.is_some() { Self::All } else { Self::Classic }
    }

    /// `pack_set`, with the packs beyond this reach switched off.
    pub(super) fn narrow(self, pack_set: &PackSet) -> PackSet {
        let beyond = pack_set.on.iter().filter(|pack| Self::of(pack) > self);
        beyond.fold(pack_set.clone(), |narrowed, pack| narrowed.without(&pack.id))
    }
}
