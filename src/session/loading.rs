//! Opening a saved game with the packs that it began with. The save is brought up to date, and
//! marked if its run has been played further since.

use std::rc::Rc;

use super::Session;
use super::open_game::{OpenGame, Source};
use super::saving::SaveFile;
use crate::engine::Engine;
use crate::model::event::{Event, Tone};
use crate::model::id::PackId;
use crate::model::save::{About, Save};
use crate::packs::{self, PackSet};
use crate::script::Options;

impl Session {
    /// Whether the run of `about` needs other packs than the session's. It does if it began with
    /// another `--mods`, unless this sitting was given `--mods` itself.
    pub(super) fn wants_other_packs(&self, about: &About) -> bool {
        self.search.only.is_none() && about.mods != self.mods
    }

    pub(super) fn might_open(&self, about: &About) -> bool {
        self.wants_other_packs(about) || self.engine.saved_game(&about.game).is_ok()
    }

    fn engine_for(&self, about: &About) -> Result<Rc<Engine>, String> {
        if !self.wants_other_packs(about) {
            return Ok(self.engine.clone());
        }
        let pack_set = self.find_packs(&about.mods)?;
        let engine = Engine::new(pack_set, self.engine.config.clone(), Options::default());
        engine.owners_log.set(self.engine.owners_log.get());
        Ok(engine)
    }

    /// The packs that `mods` selects, as they are on disk now.
    pub(super) fn find_packs(&self, mods: &Option<Vec<PackId>>) -> Result<PackSet, String> {
        let found = match mods {
            Some(mods) => packs::discover_only(mods, &self.search, &self.engine.config),
            None => packs::discover(&self.search, &self.engine.config),
        };
        found.map_err(|error| format!("{error:#}"))
    }

    pub fn open_save(
        &mut self,
        SaveFile { save, autosave, .. }: SaveFile,
    ) -> Result<OpenGame, String> {
        // `--dev` must not overwrite the autosave of a run that can still rank, so it takes
        // another.
        let autosave = autosave.filter(|_| self.dev.is_none() || save.about.dev);
        self.open_again(save, autosave.map_or(Source::NamedSave, Source::Autosave))
    }

    pub fn open_again(&mut self, save: Save, source: Source) -> Result<OpenGame, String> {
        let engine = self.engine_for(&save.about)?;
        let (mut save, mut events) = engine.upgrade(save, "Since this was saved")?;
        let (player, about) = (self.stored(&save.about.player), &mut save.about);
        if player.run(about.run).is_some_and(|run| !run.ended && run.reached > about.turns)
            && !about.went_back
            && self.dev.is_none()
        {
            about.went_back = true;
            let text = "This run has been played further since, so the top ten will mark it as taken back.";
            events.push(Event::Notice(Tone::Warning, text.into()));
        }
        let mut opened = self.open(&engine, save, source)?;
        opened.preface = events;
        Ok(opened)
    }
}
