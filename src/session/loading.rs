//! Opening a saved game: with the packs that it began with, brought up to date, and marked if it is
//! a step back.

use std::rc::Rc;

use super::Session;
use super::play::{OpenGame, Source};
use super::saving::SaveFile;
use crate::engine::Engine;
use crate::model::event::{Event, Tone};
use crate::model::save::About;
use crate::packs;
use crate::script::Options;

impl Session {
    /// Whether `about` is of a run that began with other `--mods` than are in force, and may have them.
    fn wants_other_packs(&self, about: &About) -> bool {
        self.search.only.is_none() && about.mods != self.mods
    }

    pub(super) fn might_open(&self, about: &About) -> bool {
        self.wants_other_packs(about) || self.engine.saved_game(&about.game).is_ok()
    }

    fn engine_for(&self, about: &About) -> Result<Rc<Engine>, String> {
        if !self.wants_other_packs(about) {
            return Ok(self.engine.clone());
        }
        let config = self.engine.config.clone();
        let pack_set = match &about.mods {
            Some(mods) => packs::discover_only(mods, &self.search, &config),
            None => packs::discover(&self.search, &config),
        };
        Ok(Engine::new(pack_set.map_err(|error| format!("{error:#}"))?, config, Options::default()))
    }

    pub(super) fn open_save(
        &mut self,
        SaveFile { save, autosave }: SaveFile,
    ) -> Result<OpenGame, String> {
        let engine = self.engine_for(&save.about)?;
        let (mut save, mut events) = engine.upgrade(save)?;
        let (player, about) = (self.stored(&save.about.player), &mut save.about);
        if player.run(about.run).is_some_and(|run| !run.ended && run.reached > about.turns)
            && !about.went_back
        {
            about.went_back = true;
            let text = "This run has been played further since, so the top ten will mark it as taken back.";
            events.push(Event::Notice(Tone::Warning, text.into()));
        }
        let source = autosave.map_or(Source::NamedSave, Source::Autosave);
        let mut opened = self.open(&engine, save, source)?;
        opened.preface = events;
        Ok(opened)
    }
}
