//! `--record`: writes down every game of a sitting.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;

use crate::engine::{Engine, Game, Turn, turn_record};
use crate::model::digest::Digest;
use crate::model::id::PackId;
use crate::model::recording::{FORMAT, RecordedGame, Recording};
use crate::model::save::Save;
use crate::store::recordings;

pub struct Recorder {
    path: PathBuf,
    recording: Recording,
}

fn fingerprints(engine: &Engine) -> BTreeMap<PackId, Digest> {
    engine.pack_set.on.iter().map(|pack| (pack.id.clone(), pack.fingerprint())).collect()
}

impl Recorder {
    /// Writes the file at once, so that a bad path is an error before play and not after it.
    pub fn create(path: PathBuf, engine: &Engine) -> Result<Self> {
        let packs = fingerprints(engine);
        let recording =
            Recording { format: FORMAT, config: engine.config.clone(), packs, games: Vec::new() };
        let recorder = Self { path, recording };
        recorder.write().map(|()| recorder)
    }

    pub fn begin(&mut self, start: Save, engine: &Engine) {
        let ids: BTreeSet<_> = engine.pack_set.on.iter().map(|pack| &pack.id).collect();
        let has_other_packs = ids.into_iter().ne(self.recording.packs.keys());
        let packs = has_other_packs.then(|| fingerprints(engine));
        self.recording.games.push(RecordedGame {
            start,
            packs,
            before_edit: false,
            turns: Vec::new(),
        });
    }

    /// Notes that the packs have been reloaded as `engine`. Each game recorded so far keeps the
    /// fingerprints that it was played with.
    pub fn after_edit(&mut self, engine: &Engine) {
        let before = std::mem::replace(&mut self.recording.packs, fingerprints(engine));
        for game in &mut self.recording.games {
            game.packs.get_or_insert_with(|| before.clone());
            game.before_edit = true;
        }
    }

    pub fn note(&mut self, game: &Game, turn: &Turn) {
        if let Some(recorded) = self.recording.games.last_mut() {
            recorded.turns.push(turn_record(game, turn));
        }
    }

    pub fn write(&self) -> Result<()> {
        recordings::write(&self.path, &self.recording)
    }
}
