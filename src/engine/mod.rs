//! The rules of play, with no I/O: one input in, events and the next prompt out.
//!
//! The line editor, the full screen, the JSON stream, replay and the modder's tools all drive the
//! same [`Game`]. Same seed, packs, config and inputs: same game.

mod arcade;
mod board;
mod command;
mod deal;
mod draw;
mod entry;
mod game;
mod hall;
mod listing;
mod log;
mod record;
mod stage;
mod summary;

use std::cell::RefCell;
use std::rc::Rc;

pub use command::{COMMANDS, Request, bare_commands, line_too_long};
pub use deal::Start;
pub use draw::Odds;
pub use game::{Game, Setup, Turn};
pub use listing::Listing;
pub use record::turn_record;

use crate::model::config::Config;
use crate::model::fault::Fault;
use crate::model::text::suggestion;
use crate::packs::{Shelf, Why};
use crate::script::{Options, Vm};

/// A set of packs, loaded and ready for any number of games.
pub struct Engine {
    pub shelf: Shelf,
    pub config: Config,
    options: Options,
    loaded: RefCell<Rc<Loaded>>,
}

pub struct Loaded {
    pub vm: Vm,
    urns: RefCell<draw::Urns>,
    menu: Rc<crate::model::prompt::Prompt>,
}

impl Loaded {
    fn new(shelf: &Shelf, config: &Config, options: Options) -> Rc<Self> {
        let vm = Vm::load(shelf, config, options);
        let urns = RefCell::new(draw::Urns::new(vm.catalog()));
        Rc::new(Self { vm, urns, menu: Rc::new(hall::bare_menu()) })
    }
}

impl Engine {
    pub fn new(shelf: Shelf, config: Config, options: Options) -> Rc<Self> {
        let loaded = RefCell::new(Loaded::new(&shelf, &config, options));
        Rc::new(Self { shelf, config, options, loaded })
    }

    pub fn loaded(&self) -> Rc<Loaded> {
        self.loaded.borrow().clone()
    }

    /// Loads the packs afresh, which forgets whatever they keep in file-level locals.
    pub fn reload(&self) {
        self.loaded.replace(Loaded::new(&self.shelf, &self.config, self.options));
    }

    /// Why each pack that should be on is not.
    pub fn left_out(&self) -> Vec<Fault> {
        let broken = self.shelf.off.iter().filter_map(|off| match &off.why {
            Why::Broken(why) => Some(Fault::of_pack(off.id.clone(), why.clone())),
            _ => None,
        });
        broken.chain(self.loaded().vm.refused.iter().cloned()).collect()
    }

    /// Each key under the config's `weights` that names nothing, with what to say about it.
    pub fn unknown_weights(&self) -> Vec<(&str, String)> {
        let loaded = self.loaded();
        let catalog = loaded.vm.catalog();
        let sits_out = |pack: &str| {
            let off = self.shelf.off.iter().map(|off| &off.id);
            off.chain(loaded.vm.refused.iter().map(|refusal| &refusal.pack))
                .any(|id| id.as_str() == pack)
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
