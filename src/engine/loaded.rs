//! A set of packs, loaded and ready for any number of games.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use crate::model::config::Config;
use crate::model::event::Event;
use crate::model::fault::Fault;
use crate::model::id::PackId;
use crate::model::profile::{Profile, RunProfile};
use crate::model::save::PackStamp;
use crate::model::text::{excerpt, suggestion};
use crate::model::words::say;
use crate::packs::{Format, Pack, PackSet, Why};
use crate::script::{GameDef, Options, Vm};

const LONGEST_INVITATION: usize = 120;

pub struct Engine {
    pub pack_set: PackSet,
    pub config: Config,
    options: Options,
    vm: RefCell<Rc<Vm>>,
    /// Messages hidden from the player, which [`Self::news`] has yet to pass to the server's owner.
    withheld: RefCell<Vec<String>>,
    stamps: OnceCell<BTreeMap<PackId, PackStamp>>,
    /// An export holds only the packs that its game has a use for.
    pub(super) is_export: bool,
    /// Set when the player may not read the packs' files, which may hold answers.
    pub hides_pack_files: Cell<bool>,
}

fn pack_of(game: &str) -> String {
    game.split(':').next().unwrap_or(game).to_lowercase()
}

impl Engine {
    /// Runs every pack.
    pub fn new(pack_set: PackSet, config: Config, options: Options) -> Rc<Self> {
        Rc::new(Self::load(pack_set, config, options))
    }

    /// The engine of an export, whose packs lack the files that their `stamps` were made from.
    #[cfg(target_family = "wasm")]
    pub fn exported(
        pack_set: PackSet,
        config: Config,
        mut stamps: BTreeMap<PackId, PackStamp>,
    ) -> Rc<Self> {
        let engine = Self::load(pack_set, config, Options::default());
        stamps.retain(|pack, _| engine.vm().catalog().has_pack(pack.as_str()));
        Rc::new(Self { stamps: stamps.into(), is_export: true, ..engine })
    }

    fn load(pack_set: PackSet, config: Config, options: Options) -> Self {
        let vm = RefCell::new(Rc::new(Vm::load(&pack_set, &config, options)));
        let (withheld, stamps, is_export, hides_pack_files) = Default::default();
        Self { pack_set, config, options, vm, withheld, stamps, is_export, hides_pack_files }
    }

    pub fn vm(&self) -> Rc<Vm> {
        self.vm.borrow().clone()
    }

    /// Loads the packs afresh, which forgets whatever they keep in file-level locals.
    pub fn reload(&self) {
        self.vm.replace(Rc::new(Vm::load(&self.pack_set, &self.config, self.options)));
    }

    /// The warnings that have come up since the last call: guesses made in reading packs' files,
    /// and messages that are only for the server's owner.
    pub fn news(&self) -> Vec<Event> {
        let guesses = self.pack_set.take_guesses().into_iter().filter_map(|it| self.disclose(it));
        let mut news: Vec<_> = guesses.map(Event::warning).collect();
        news.extend(self.withheld.take().into_iter().map(Event::ForOwner));
        news
    }

    /// Gives back `words`, which may quote a pack's file, if the player may read them. Otherwise
    /// they are kept for the server's owner.
    pub(super) fn disclose(&self, words: String) -> Option<String> {
        if !self.hides_pack_files.get() {
            return Some(words);
        }
        self.withheld.borrow_mut().push(words);
        None
    }

    /// The packs that are on and not known to be broken, in load order.
    pub fn working_packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let vm = self.vm();
        let refused: HashSet<_> = vm.refused.iter().map(|fault| fault.pack.clone()).collect();
        self.pack_set.on.iter().filter(move |pack| !refused.contains(&pack.id))
    }

    /// The game that `name` means, or why there is none.
    pub fn game(&self, name: &str) -> Result<Rc<GameDef>, String> {
        self.vm().catalog().game(name, None).cloned().map_err(|unknown| {
            self.why_off(name).or_else(|| self.why_empty(name)).unwrap_or(unknown)
        })
    }

    /// Why the pack `name` has no game, if it has a quiz sheet and so might.
    fn why_empty(&self, name: &str) -> Option<String> {
        let (pack, vm) = (self.pack_set.get(&pack_of(name))?, self.vm());
        let has_sheet = pack.content_files().iter().any(|it| Format::of(it) == Some(Format::Quiz));
        let has_game = vm.catalog().games.iter().any(|it| it.info.id.pack() == pack.id.as_str());
        (has_sheet && !has_game).then(|| say!("quiz-empty", pack = pack.id))
    }

    /// The game that a save is of. Another pack's game of the same name won't do.
    pub fn saved_game(&self, name: &str) -> Result<Rc<GameDef>, String> {
        let vm = self.vm();
        let game = vm
            .catalog()
            .games
            .iter()
            .find(|game| [game.info.id.short(), game.info.id.as_str()].contains(&name))
            .cloned();
        game.ok_or_else(|| {
            let (pack, game) = (excerpt(&pack_of(name), 80), excerpt(name, 80));
            match self.why_off(name) {
                Some(why) => why,
                None if vm.catalog().has_pack(&pack) => {
                    say!("game-removed", game = game, pack = pack)
                }
                None => say!("game-not-installed", game = game, pack = pack),
            }
        })
    }

    /// Why the pack of the game `name` is off, if it is.
    fn why_off(&self, name: &str) -> Option<String> {
        let (pack, vm) = (pack_of(name), self.vm());
        let off = self
            .pack_set
            .off
            .iter()
            .find(|off| off.id.as_str() == pack)
            .map(|off| off.why.to_string());
        let refused =
            || vm.refused.iter().find(|fault| fault.pack.as_str() == pack).map(Fault::to_string);
        let whole = say!("pack-off-because", pack = pack, why = off.or_else(refused)?);
        Some(self.disclose(whole).unwrap_or_else(|| say!("pack-off", pack = pack)))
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

    /// `stored`, with each renamed achievement and ending under its current id as well.
    pub fn renamed(&self, stored: &Profile) -> Profile {
        let (vm, mut profile) = (self.vm(), stored.clone());
        let renamed =
            stored.achievements.iter().filter(|id| vm.catalog().renamed.contains_key(*id));
        profile
            .achievements
            .extend(renamed.filter_map(|id| Some(vm.catalog().achievement(id)?.id.clone())));
        let endings = stored.endings.iter().filter_map(|id| vm.catalog().entry(id));
        profile.endings.extend(endings.map(|entry| entry.id.clone()));
        profile
    }

    /// A stored profile as a run or a lobby gets it, without the data of packs that are off.
    pub fn snapshot(&self, stored: &Profile) -> Rc<RunProfile> {
        let (vm, mut profile) = (self.vm(), self.renamed(stored));
        profile.data.retain(|pack, _| vm.catalog().has_pack(pack.as_str()));
        profile.endings.clear();
        Rc::new(profile.into())
    }

    /// Why each pack that should be on is not.
    pub fn left_out(&self) -> Vec<Fault> {
        let broken = self.pack_set.off.iter().filter_map(|off| match &off.why {
            Why::Broken(why) => Some(Fault::of_pack(off.id.clone(), why.clone())),
            _ => None,
        });
        broken.chain(self.vm().refused.iter().cloned()).collect()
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

    #[test]
    fn the_voices_of_the_classic_halls_tune_stay_in_step() {
        let engine = Engine::new(PackSet::default(), Config::default(), Options::default());
        let music = engine.game("hall").unwrap().info.music.as_ref().unwrap().tune().unwrap();
        let beats = music.iter().map(|voice| voice.notes.iter().map(|note| note.beats).sum());
        assert_eq!(beats.collect::<Vec<f32>>(), [32.0; 2]);
    }
}
