//! The limits that all packs share, and which pack to leave out when they pass one together.
//!
//! That is the pack that takes the most, wherever it comes in the load order. The bundled packs fit
//! together, so the cause is always some other pack.

use super::state::registrations::Contribution;
use crate::model::fault::Fault;
use crate::model::limits::{self, size};

#[derive(Clone, Copy)]
pub enum Shared {
    Entries,
    Halls,
    Definitions,
    Memory,
}

/// What the packs that have loaded take together, of each limit in [`Totals::COUNTED`].
#[derive(Default)]
pub struct Totals([usize; 3]);

impl Shared {
    /// How much of this limit a pack takes.
    pub fn share(self, pack: &Contribution) -> usize {
        match self {
            Self::Entries => pack.count(),
            Self::Halls => pack.halls,
            Self::Definitions => pack.bytes,
            Self::Memory => pack.memory,
        }
    }

    fn limit(self) -> usize {
        match self {
            Self::Entries => limits::ENTRIES,
            Self::Halls => limits::HALLS,
            Self::Definitions => limits::ALL_DEFINITION_BYTES,
            Self::Memory => limits::MEMORY_BYTES,
        }
    }

    /// The fault of the pack to leave out, given each pack's share in load order. In a tie it is
    /// the one that loads last.
    pub fn blame<'a>(
        self,
        shares: impl Iterator<Item = (&'a Contribution, usize)>,
    ) -> Option<Fault> {
        let takers = shares.filter(|(_, share)| *share > 0);
        let (greedy, share) = takers.max_by_key(|(pack, share)| (!pack.is_bundled, *share))?;
        let most = self.limit();
        let (limit, share) = match self {
            Self::Entries => (format!("limit of {most} entries"), share.to_string()),
            Self::Halls => (format!("limit of {most} halls"), share.to_string()),
            Self::Definitions => (format!("limit of {} of definitions", size(most)), size(share)),
            Self::Memory => (format!("memory limit of {}", size(most)), size(share)),
        };
        let why =
            format!("it takes {share} of the {limit}, which leaves too little for the other packs");
        Some(Fault::of_pack(greedy.pack.clone(), why))
    }
}

impl Totals {
    /// Memory is missing, because only the VM knows how much is really held.
    const COUNTED: [Shared; 3] = [Shared::Entries, Shared::Halls, Shared::Definitions];

    pub fn add(&mut self, pack: &Contribution) {
        self.0.iter_mut().zip(Self::COUNTED).for_each(|(total, it)| *total += it.share(pack));
    }

    pub fn remove(&mut self, pack: &Contribution) {
        self.0.iter_mut().zip(Self::COUNTED).for_each(|(total, it)| *total -= it.share(pack));
    }

    /// A limit that the packs have passed, if there is one.
    pub fn passed(&self) -> Option<Shared> {
        Self::COUNTED
            .into_iter()
            .zip(self.0)
            .find(|(it, total)| *total > it.limit())
            .map(|(it, _)| it)
    }
}
