//! A set of packs, loaded and ready for any number of games.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use super::reach::Reach;
use crate::model::config::Config;
use crate::model::event::Event;
use crate::model::fault::Fault;
use crate::model::id::{HALL, PackId};
use crate::model::profile::{Profile, RunProfile};
use crate::model::save::PackStamp;
use crate::model::text::{excerpt, suggestion};
use crate::packs::{Pack, PackSet, Why};
use crate::script::{GameDef, Options, Vm};

const LONGEST_INVITATION: usize = 120;

pub struct Engine {
    pub pack_set: PackSet,
    pub config: Config,
    options: Options,
    reach: Cell<Reach>,
    vm: RefCell<Rc<Vm>>,
    /// Packs found broken after the start, which [`Self::news`] has yet to report.
    untold: RefCell<Vec<Event>>,
    stamps: OnceCell<BTreeMap<PackId, PackStamp>>,
    /// Set when the player must not read the packs' files, which may hold answers. Words that may
    /// quote a file then go to this function, and not to the player.
    pub owners_log: Cell<Option<fn(&str)>>,
}

fn pack_of(game: &str) -> String {
    game.split(':').next().unwrap_or(game).to_lowercase()
}

impl Engine {
    /// Runs every pack now.
    pub fn new(pack_set: PackSet, config: Config, options: Options) -> Rc<Self> {
        Self::reaching(Reach::All, pack_set, config, options)
    }

    /// Runs each bundled pack only when a game needs it. If any pack is off or not bundled, runs
    /// them all now.
    pub fn lazy(pack_set: PackSet, config: Config) -> Rc<Self> {
        Self::reaching(Reach::first(&pack_set), pack_set, config, Options::default())
    }

    fn reaching(reach: Reach, pack_set: PackSet, config: Config, options: Options) -> Rc<Self> {
        let vm = RefCell::new(Rc::new(Vm::load(&reach.narrow(&pack_set), &config, options)));
        let (reach, (untold, stamps, owners_log)) = (Cell::new(reach), Default::default());
        Rc::new(Self { pack_set, config, options, reach, vm, untold, stamps, owners_log })
    }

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
        self.reach_to(match self.pack_set.get(&own) {
            Some(pack) => Reach::of(pack),
            None if own == HALL => Reach::Classic,
            None => Reach::All,
        })
    }

    /// Whether some bundled packs are still to be run.
    pub fn has_packs_to_run(&self) -> bool {
        self.reach.get() < Reach::All
    }

    /// A VM with at least the packs of `reach`. A catalog can't be added to once it is linked, so
    /// more packs need a fresh VM.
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

    /// The VM, with whichever packs have been needed so far.
    pub(super) fn current(&self) -> Rc<Vm> {
        self.vm.borrow().clone()
    }

    /// Loads the packs afresh, which forgets whatever they keep in file-level locals.
    pub fn reload(&self) {
        let pack_set = self.reach.get().narrow(&self.pack_set);
        self.vm.replace(Rc::new(Vm::load(&pack_set, &self.config, self.options)));
    }

    /// The packs found broken and the guesses taken in reading files, since this was last asked.
    pub fn news(&self) -> Vec<Event> {
        let guesses = self.pack_set.take_guesses().into_iter().filter_map(|it| self.disclose(it));
        self.untold.take().into_iter().chain(guesses.map(Event::warning)).collect()
    }

    /// Gives back `words` that may quote a pack's file, if the player may read them.
    pub(super) fn disclose(&self, words: String) -> Option<String> {
        let Some(log) = self.owners_log.get() else { return Some(words) };
        log(&words);
        None
    }

    /// The classic hall, as far as its lobby needs it. To play it, ask for [`Self::game`].
    pub fn classic(&self) -> Rc<GameDef> {
        self.current().catalog().games[0].clone()
    }

    /// The packs that are on and not known to be broken, in load order.
    pub(super) fn working_packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let vm = self.current();
        let refused: HashSet<_> = vm.refused.iter().map(|fault| fault.pack.clone()).collect();
        self.pack_set.on.iter().filter(move |pack| !refused.contains(&pack.id))
    }

    /// The game that `name` means, or why there is none.
    pub fn game(&self, name: &str) -> Result<Rc<GameDef>, String> {
        self.vm_for(name)
            .catalog()
            .game(name, None)
            .cloned()
            .map_err(|unknown| self.why_off(name).unwrap_or(unknown))
    }

    /// The game that a save is of. Another pack's game of the same name won't do.
    pub fn saved_game(&self, name: &str) -> Result<Rc<GameDef>, String> {
        let vm = self.vm_for(name);
        let game = vm.catalog().games.iter().find(|game| game.name() == name).cloned();
        game.ok_or_else(|| {
            let (pack, missing) =
                (pack_of(name), format!("there is no game \"{}\"", excerpt(name, 80)));
            match self.why_off(name) {
                Some(why) => why,
                None if vm.catalog().has_pack(&pack) => {
                    format!("{missing} in the pack \"{pack}\" any more")
                }
                None => {
                    format!("{missing}, as the pack \"{}\" is not installed", excerpt(&pack, 80))
                }
            }
        })
    }

    /// Why the pack of the game `name` is off, if it is.
    fn why_off(&self, name: &str) -> Option<String> {
        let (pack, vm) = (pack_of(name), self.current());
        let off = self
            .pack_set
            .off
            .iter()
            .find(|off| off.id.as_str() == pack)
            .map(|off| off.why.to_string());
        let refused =
            || vm.refused.iter().find(|fault| fault.pack.as_str() == pack).map(Fault::to_string);
        let bare = format!("the pack \"{pack}\" is off");
        Some(self.disclose(format!("{bare}: {}", off.or_else(refused)?)).unwrap_or(bare))
    }

    /// Every game but the classic hall.
    pub fn arcade(&self) -> Vec<Rc<GameDef>> {
        self.vm().catalog().games.iter().filter(|game| !game.is_classic()).cloned().collect()
    }

    /// For each pack whose manifest has an `invitation`, its game's name and the line to show.
    pub fn invitations(&self) -> Vec<(&str, String)> {
        let invited = self.working_packs().filter_map(|pack| {
            let line = format!("{}: {}", pack.manifest.name, pack.manifest.invitation.as_ref()?);
            Some((pack.id.as_str(), excerpt(&line, LONGEST_INVITATION)))
        });
        invited.collect()
    }

    /// The version and fingerprint of each pack that has loaded.
    pub fn stamps(&self) -> &BTreeMap<PackId, PackStamp> {
        self.stamps.get_or_init(|| {
            let stamp = |pack: &Arc<Pack>| {
                let (version, fingerprint) =
                    (Some(pack.manifest.version.to_string()), Some(pack.fingerprint()));
                (pack.id.clone(), PackStamp { version, fingerprint, off: false })
            };
            self.working_packs().map(stamp).collect()
        })
    }

    /// `stored`, with each renamed achievement under its current id as well.
    pub fn renamed(&self, stored: &Profile) -> Profile {
        let (vm, mut profile) = (self.current(), stored.clone());
        let renamed =
            stored.achievements.iter().filter(|id| vm.catalog().renamed.contains_key(*id));
        profile
            .achievements
            .extend(renamed.filter_map(|id| Some(vm.catalog().achievement(id)?.id.clone())));
        profile
    }

    /// A stored profile as a run or a lobby gets it, without the data of packs that are off.
    pub fn snapshot(&self, stored: &Profile) -> Rc<RunProfile> {
        let (vm, mut profile) = (self.current(), self.renamed(stored));
        profile.data.retain(|pack, _| vm.catalog().has_pack(pack.as_str()));
        Rc::new(profile.into())
    }

    /// Why each pack that should be on is not.
    pub fn left_out(&self) -> Vec<Fault> {
        let broken = self.pack_set.off.iter().filter_map(|off| match &off.why {
            Why::Broken(why) => Some(Fault::of_pack(off.id.clone(), why.clone())),
            _ => None,
        });
        broken.chain(self.current().refused.iter().cloned()).collect()
    }

    /// Each key under the config's `weights` that names nothing, with what to say about it.
    pub fn unknown_weights(&self) -> Vec<(&str, String)> {
        if self.config.weights.is_empty() {
            return Vec::new();
        }
        let vm = self.vm();
        let catalog = vm.catalog();
        let sits_out = |pack: &str| {
            let off = self.pack_set.off.iter().map(|off| &off.id);
            off.chain(vm.refused.iter().map(|refusal| &refusal.pack)).any(|id| id.as_str() == pack)
        };
        let ids = self.config.weights.keys();
        ids.filter(|id| {
            !catalog.entries.iter().any(|entry| entry.id.matches(id)) && !sits_out(id.pack())
        })
        .map(|id| {
            let near = suggestion(id.as_str(), catalog.entries.iter().map(|entry| &entry.id));
            (id.as_str(), format!("no encounter or puzzle is called \"{id}\"{near}"))
        })
        .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packs::{Search, discover};

    #[test]
    fn the_voices_of_the_classic_halls_tune_stay_in_step() {
        let engine = Engine::new(PackSet::default(), Config::default(), Options::default());
        let music = engine.game("hall").unwrap().info.music.clone().unwrap();
        let beats = music.iter().map(|voice| voice.notes.iter().map(|note| note.beats).sum());
        assert_eq!(beats.collect::<Vec<f32>>(), [32.0; 2]);
    }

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
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/packs/unloadable");
        let search = Search { extra: vec![folder.into()], ..Search::default() };
        let pack_set = discover(&search, &Config::default()).unwrap();
        assert!(Reach::first(&pack_set) == Reach::All);

        let engine =
            Engine::reaching(Reach::Lobby, pack_set, Config::default(), Options::default());
        let told = ["hall", "thesis"].map(|game| engine.game(game).map(|_| engine.news().len()));
        assert_eq!(told, [Ok(1), Ok(0)]);
    }
}
