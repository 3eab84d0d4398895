//! Starting a game. A new game is simply a save with nothing played yet.

use super::loaded::Engine;
use super::log::Log;
use super::state::Stage;
use crate::model::board::Screen;
use crate::model::character::Stat;
use crate::model::config::{HallRules, Range};
use crate::model::data::Data;
use crate::model::digest::Digest;
use crate::model::id::Id;
use crate::model::rng::Rng;
use crate::model::run::Run;
use crate::model::save::{About, FORMAT, Save};
use crate::model::weight::Weight;
use crate::script::{Form, ScriptResult, World};

const DAILY: &str = "daily";
/// The table for runs whose rules were changed in the config.
const CUSTOM: &str = "custom";

#[derive(Clone, Debug, Default)]
pub struct Start {
    pub game: String,
    pub variant: Option<String>,
    pub player: String,
    pub seed: u64,
    pub seed_chosen: bool,
    /// The UTC date as `2030-01-31`, for the daily hall.
    pub today: String,
}

/// `rules` with each stat's starting range scaled as `variant` says.
fn adjust(rules: HallRules, variant: &Data) -> HallRules {
    let scale = |Range(low, high), stat: Stat| {
        let percent = match variant.get("start").as_table().map(|all| &all.list()[stat as usize]) {
            Some(Data::Number(percent)) => *percent as i64,
            _ => 100,
        };
        Range((low * percent / 100).max(1), (high * percent / 100).max(1))
    };
    HallRules {
        intelligence: scale(rules.intelligence, Stat::Intelligence),
        time: scale(rules.time, Stat::Time),
        money: scale(rules.money, Stat::Money),
        ..rules
    }
}

impl Engine {
    pub fn new_game(&self, start: &Start) -> Result<Save, String> {
        let vm = self.vm();
        let game = vm.catalog().game(&start.game, None)?;
        let variant = match start.variant.as_deref() {
            // By a generator of its own, so that naming the variant repeats the same game.
            None => game.info.usual_variant(&mut Rng::new(start.seed)).clone(),
            Some(typed) => vm.variant(&game.info, typed).map_err(|fault| fault.with_source())??,
        };
        let mut about = About {
            player: start.player.clone(),
            game: game.name().into(),
            variant: variant.id,
            seed: start.seed,
            seed_chosen: start.seed_chosen,
            packs: vm.catalog().packs.clone(),
            progress: String::new(),
        };
        let checkpoint = match game.form {
            Form::Hall => self.start_hall(start, &variant.data, &mut about),
            _ => Run::new(self.config.hall, start.seed),
        };
        Ok(Save {
            format: FORMAT,
            about,
            variant: variant.data,
            checkpoint,
            ledger: Vec::new(),
            inputs: Vec::new(),
            prompt: None,
        })
    }

    fn start_hall(&self, start: &Start, variant: &Data, about: &mut About) -> Run {
        if about.variant == DAILY {
            about.variant = format!("{DAILY}-{}", start.today);
            (about.seed, about.seed_chosen) =
                (Digest::default().with(&start.today).number() % 1_000_000_000, false);
        }
        if self.config.hall != HallRules::default() {
            about.variant = CUSTOM.into();
        }
        let mut run = Run::new(adjust(self.config.hall, variant), about.seed);
        run.roll_stats();
        run
    }

    /// A stage with a player of middling stats halfway down the hall.
    pub(super) fn midway_stage(&self) -> Stage {
        let mut run = Run::new(self.config.hall, 0);
        for stat in Stat::ALL {
            let Range(low, high) = run.rules.start(stat);
            run.stats.set(stat, low.midpoint(high) * stat.scale());
        }
        run.position = run.rules.steps / 2;
        self.stage_for(run)
    }

    /// Whether the hall could offer the entry or action `id` to the player of `run`.
    pub fn is_open(&self, run: Run, id: &Id) -> ScriptResult<bool> {
        let stage = self.stage_for(run);
        let (vm, entry) = (stage.vm(), stage.catalog().entry(id));
        let action =
            || stage.catalog().actions.iter().find(|action| action.id == *id)?.when.as_ref();
        stage.enter(|| {
            let weight = entry
                .and_then(|entry| entry.weigh.as_ref())
                .map(|weigh| vm.weigh(weigh))
                .transpose()?;
            let when = entry.map_or_else(action, |entry| entry.when.as_ref());
            Ok(weight != Some(Weight::ZERO) && when.map_or(Ok(true), |when| vm.allows(when))?)
        })
    }

    fn stage_for(&self, run: Run) -> Stage {
        let log = Log::new(run.clone(), 0, Vec::new());
        let (world, classic) =
            (World::new(run, String::new()), self.vm().catalog().games[0].clone());
        Stage::new(self.vm(), classic, world, log, Screen::default())
    }
}
