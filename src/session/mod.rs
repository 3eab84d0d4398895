//! One sitting: the name, the lobbies, and each game with its saves, scores and recording.
//!
//! It is the same for every front, which it reaches only through [`front::Front`].

pub mod achievements;
mod autosaving;
pub mod dev;
mod entrances;
pub mod front;
mod loading;
mod lobby;
mod menu;
mod open_game;
mod option_words;
pub mod person;
mod play;
mod ranking;
mod recorder;
pub mod replay;
mod result;
mod saving;
mod second_thoughts;
mod seeds;
pub mod settings;
mod settings_page;
mod starting;
pub mod tables;
pub mod trial;
mod tutorial;
mod variants;

use std::collections::HashSet;
use std::rc::Rc;

use self::front::{Front, FrontResult, Settings};
pub use self::open_game::{OpenGame, Source};
pub use self::recorder::Recorder;
pub use self::seeds::{fresh_seed, today};
use crate::engine::Engine;
use crate::model::event::Event;
use crate::model::id::PackId;
use crate::model::name::Name;
use crate::model::wording::Phrase;
use crate::packs::Search;
use crate::script::GameDef;
use crate::store::home::Home;

pub struct Session {
    pub front: Box<dyn Front>,
    pub engine: Rc<Engine>,
    pub home: Home,
    pub name: Option<Name>,
    /// From `--seed`: every game of the sitting uses it.
    pub seed: Option<u64>,
    pub recorder: Option<Recorder>,
    /// The flags that chose the packs, which a command that repeats a game needs too.
    pub pack_flags: Vec<String>,
    /// Where to look for packs and which to use, as the flags say.
    search: Search,
    /// The `--mods` that `engine` was made with: the sitting's own, or those of the save it began with.
    mods: Option<Vec<PackId>>,
    settings: Settings,
    warned: HashSet<&'static str>,
    dev: Option<dev::Dev>,
}

impl Session {
    pub fn new(mut front: Box<dyn Front>, engine: Rc<Engine>, home: Home, search: Search) -> Self {
        let settings = Settings::from(&engine.config);
        front.apply(settings);
        Self {
            front,
            engine,
            home,
            name: None,
            seed: None,
            recorder: None,
            pack_flags: Vec::new(),
            mods: search.only.clone(),
            search,
            settings,
            warned: HashSet::new(),
            dev: None,
        }
    }

    /// The player's name. If none could be asked for, it is the hall's word for a player.
    fn player(&self, game: &GameDef) -> String {
        let of_hall = || game.hall()?.wording.get(Phrase::Player).parse().ok();
        self.name.clone().or_else(of_hall).unwrap_or_default().to_string()
    }

    /// Turns an error into a warning that begins with `what`, so that play can go on. Each `what`
    /// is shown only once in a sitting.
    fn survive<T>(
        &mut self,
        what: &'static str,
        result: anyhow::Result<T>,
    ) -> FrontResult<Option<T>> {
        if let Err(error) = &result
            && self.warned.insert(what)
        {
            self.front.present(&[Event::warning(format!("{what}: {error:#}"))])?;
        }
        Ok(result.ok())
    }

    /// Tells the player why what they asked for can't be done.
    fn refuse(&mut self, why: impl std::fmt::Display) -> FrontResult<()> {
        let mut why = format!("{why:#}");
        if let Some(first) = why.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.front.present(&[Event::Rejected(why)])
    }
}
