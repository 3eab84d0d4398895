//! Starting a game. A new game is simply a save with nothing played yet.

use std::collections::BTreeMap;

use super::loaded::Engine;
use crate::model::config::{HallConfig, Range};
use crate::model::digest::Digest;
use crate::model::rng::Rng;
use crate::model::run::Run;
use crate::model::save::{About, FORMAT, Save};
use crate::model::stat::{Spread, StatDef};
use crate::model::stats::Stats;
use crate::model::words::say;
use crate::script::{GameDef, Hall, Variant, is_daily};

/// The table for runs whose rules were changed in the config.
const CUSTOM: &str = "custom";
const DAILY_SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Debug, Default)]
pub struct Start {
    pub game: String,
    pub variant: Option<String>,
    pub player: String,
    pub seed: u64,
    pub seed_chosen: bool,
    /// The UTC date as `2030-01-31`, for daily variants.
    pub today: String,
}

impl Engine {
    pub fn new_game(&self, start: &Start) -> Result<Save, String> {
        let game = self.game(&start.game)?;
        let custom;
        let variant = match start.variant.as_deref() {
            // The variant is drawn with a separate generator, so that the same seed with the
            // variant named gives the same game.
            None => game.info.usual_variant(&mut Rng::new(start.seed)),
            Some(typed) => {
                custom = self.variant(&game, typed)?;
                &custom
            }
        };
        let (seed, seed_chosen) = match is_daily(&variant.data) {
            true => (Digest::default().with(&start.today).number() % DAILY_SEEDS, false),
            false => (start.seed, start.seed_chosen),
        };
        let about = About {
            player: start.player.clone(),
            game: game.name().into(),
            variant: self.table(&game, variant, &start.today),
            seed,
            seed_chosen,
            packs: self.working_packs().map(|pack| pack.id.clone()).collect(),
            ..About::default()
        };
        Ok(Save {
            format: FORMAT,
            about,
            variant: variant.data.clone(),
            checkpoint: game
                .hall()
                .map_or_else(|| Ok(Run::new(seed)), |hall| self.new_run(hall, variant, seed))?,
            made_with: BTreeMap::new(),
            ledger: Vec::new(),
            inputs: Vec::new(),
            prompt: None,
            earlier: Vec::new(),
        })
    }

    /// The variant of `game` that `typed` names or describes.
    pub fn variant(&self, game: &GameDef, typed: &str) -> Result<Variant, String> {
        self.vm().variant(&game.info, typed).unwrap_or_else(|fault| {
            let bare = || say!("variant-faulted", pack = fault.pack);
            Err(self.disclose(fault.with_source()).unwrap_or_else(bare))
        })
    }

    /// The name of the top ten that a variant ranks in.
    pub fn table(&self, game: &GameDef, variant: &Variant, today: &str) -> String {
        if game.hall().is_some_and(|hall| self.is_changed_by_config(hall)) {
            CUSTOM.into()
        } else if is_daily(&variant.data) {
            format!("{}-{today}", variant.id)
        } else {
            variant.id.clone()
        }
    }

    /// The config's settings for `hall`. Only the classic hall has any.
    fn config_of(&self, hall: &Hall) -> Option<&HallConfig> {
        hall.id.is_classic().then_some(&self.config.hall)
    }

    fn start_of(&self, hall: &Hall, stat: &StatDef) -> Spread {
        let range = self.config_of(hall).and_then(|config| config.start.get(&*stat.key));
        range.map_or(stat.start, |Range(low, high)| Spread::whole(*low, *high))
    }

    fn is_changed_by_config(&self, hall: &Hall) -> bool {
        self.config_of(hall).is_some_and(|config| {
            config.steps.is_some_and(|steps| steps != hall.steps)
                || config.puzzle_weight.is_some_and(|weight| weight != hall.puzzle_weight)
                || hall.stats.defs.iter().any(|stat| self.start_of(hall, stat) != stat.start)
        })
    }

    /// The config's `hall`, with its gaps filled from the classic hall's declaration.
    pub fn hall_config_in_force(&self) -> HallConfig {
        let vm = self.vm();
        let Some(hall) = vm.catalog().halls().next() else { return HallConfig::default() };
        let Run { steps, puzzle_weight, .. } = self.empty_run(hall, 0);
        let range = |stat: &StatDef| {
            let (low, high) = self.start_of(hall, stat).ends();
            (stat.key.to_string(), Range(low.number().ceil() as i64, high.number().ceil() as i64))
        };
        let classic = hall.stats.defs.iter().filter(|stat| stat.id.is_classic());
        let start = classic.map(|stat| range(stat)).collect();
        HallConfig { steps: Some(steps), puzzle_weight: Some(puzzle_weight), start }
    }

    /// A run of `hall` with no stats yet.
    fn empty_run(&self, hall: &Hall, seed: u64) -> Run {
        let config = self.config_of(hall);
        let mut run = Run::new(seed);
        run.steps = config.and_then(|config| config.steps).unwrap_or(hall.steps);
        run.puzzle_weight =
            config.and_then(|config| config.puzzle_weight).unwrap_or(hall.puzzle_weight);
        run
    }

    /// A run of `hall` with each stat in the middle of its range, and nothing rolled.
    pub fn middling_run(&self, hall: &Hall, seed: u64) -> Run {
        let stats = Stats::new(&hall.stats.defs, |_, stat| self.start_of(hall, stat).middle());
        Run { stats, ..self.empty_run(hall, seed) }
    }

    fn new_run(&self, hall: &Hall, variant: &Variant, seed: u64) -> Result<Run, String> {
        let (terms, mut run) = (hall.terms(&variant.data)?, self.empty_run(hall, seed));
        run.steps = terms.steps.unwrap_or(run.steps);
        run.stats = Stats::new(&hall.stats.defs, |index, stat| {
            let percent = terms.start_percent.iter().find(|(scaled, _)| *scaled == index);
            let start = self.start_of(hall, stat);
            percent.map_or(start, |(_, percent)| start.scaled(*percent)).roll(&mut run.rng)
        });
        Ok(run)
    }
}
