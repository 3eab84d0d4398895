//! How many of the bundled packs must be run, so that each can wait until a game needs it.
//!
//! Only the bundled packs can wait, because their effects on one another are known and tested. Any
//! other pack may change any game or lobby, so if one is installed, all packs run at the start.

use crate::packs::{Origin, Pack, PackSet};

/// Which of the packs that are on have been run. Each reach includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// No pack: the classic's lobby needs only the manifests.
    Lobby,
    /// Every pack but those whose content is for another hall.
    Classic,
    All,
}

impl Reach {
    /// The smallest reach that a sitting with `pack_set` can begin with.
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
