//! Runs the bundled packs only when a game needs them.
//!
//! This is for the packs as they ship, whose effects on one another are known and tested. Anybody
//! else's pack may change any game or lobby, so with one of those all are run at once.

use std::rc::Rc;

use super::loaded::{Engine, pack_of};
use crate::model::event::Event;
use crate::model::id::HALL;
use crate::packs::{Origin, Pack, PackSet};
use crate::script::Vm;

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

    fn of(pack: &Pack) -> Self {
        if pack.manifest.hall.is_some() { Self::All } else { Self::Classic }
    }

    /// `pack_set`, with the packs beyond this reach switched off.
    pub(super) fn narrow(self, pack_set: &PackSet) -> PackSet {
        let beyond = pack_set.on.iter().filter(|pack| Self::of(pack) > self);
        beyond.fold(pack_set.clone(), |narrowed, pack| narrowed.without(&pack.id))
    }
}

impl Engine {
    /// A VM with every pack in it.
    pub fn vm(&self) -> Rc<Vm> {
        self.reach_to(Reach::All)
    }

    /// A VM with all that the game `name` needs.
    pub fn vm_for(&self, name: &str) -> Rc<Vm> {
        if !self.has_packs_to_run() {
            return self.current();
        }
        let own = pack_of(name);
        self.reach_to(match self.pack_set.on.iter().find(|pack| pack.id.as_str() == own) {
            Some(pack) => Reach::of(pack),
            None if own == HALL => Reach::Classic,
            None => Reach::All,
        })
    }

    /// Whether some bundled packs are still to be run.
    pub fn has_packs_to_run(&self) -> bool {
        self.reach.get() < Reach::All
    }

    /// A catalog is linked whole, so a further reach takes a fresh VM.
    fn reach_to(&self, reach: Reach) -> Rc<Vm> {
        if self.reach.get() < reach {
            let known = self.left_out();
            self.reach.set(reach);
            self.reload();
            let fresh = self.left_out().into_iter().filter(|fault| !known.contains(fault));
            self.untold.borrow_mut().extend(fresh.map(|fault| Event::LeftOut(fault.into())));
        }
        self.current()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::config::Config;
    use crate::packs::{Search, discover};
    use crate::script::Options;

    #[test]
    fn a_game_runs_only_the_packs_that_it_needs() {
        let pack_set = discover(&Search::default(), &Config::default()).unwrap();
        let engine = Engine::lazy(pack_set, Config::default());
        let has = |pack| engine.current().catalog().has_pack(pack);
        assert!(engine.classic().is_classic() && !has("core"));
        engine.game("hall").unwrap();
        assert!(has("core") && has("klotski") && !has("thesis"));
        engine.game("thesis").unwrap();
        assert!(has("core") && has("thesis"));
    }

    #[test]
    fn a_broken_pack_is_told_of_once_when_it_is_first_needed() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("broken.lua"), "error('no')").unwrap();
        let search = Search { extra: vec![folder.path().into()], ..Search::default() };
        let pack_set = discover(&search, &Config::default()).unwrap();
        assert!(Reach::first(&pack_set) == Reach::All);

        let engine =
            Engine::reaching(Reach::Lobby, pack_set, Config::default(), Options::default());
        let told = ["hall", "thesis"].map(|game| engine.game(game).map(|_| engine.news().len()));
        assert_eq!(told, [Ok(1), Ok(0)]);
    }
}
