//! Starting a game. A new game is simply a save with nothing played yet.

use super::log::Log;
use super::stage::Stage;
use super::{Engine, arcade};
use crate::model::board::Screen;
use crate::model::character::Stat;
use crate::model::config::{HallRules, Range};
use crate::model::data::Data;
use crate::model::digest::Digest;
use crate::model::id::Id;
use crate::model::rng::Rng;
use crate::model::run::Run;
use crate::model::save::{About, FORMAT, HALL, Save};
use crate::model::text::{excerpt, list, suggestion};
use crate::model::weight::Weight;
use crate::script::{Faulty, World};

/// A way to play the hall: an adjustment of the config's rules.
pub struct HallVariant {
    pub id: &'static str,
    pub title: &'static str,
    /// Each stat's starting range, in percent.
    start: [i64; 3],
}

pub const HALL_VARIANTS: [HallVariant; 4] = [
    HallVariant {
        id: "easy",
        title: "Easy: a funded year, with more of everything",
        start: [140, 120, 140],
    },
    HallVariant { id: "normal", title: "Normal", start: [100, 100, 100] },
    HallVariant {
        id: "hard",
        title: "Hard: less of everything, and the same hall",
        start: [75, 85, 75],
    },
    HallVariant {
        id: "daily",
        title: "Daily: everyone walks the same hall today (UTC)",
        start: [100, 100, 100],
    },
];
pub const NORMAL: &str = "normal";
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

impl HallVariant {
    fn adjust(&self, rules: HallRules) -> HallRules {
        let scale = |Range(low, high), percent: i64| {
            Range((low * percent / 100).max(1), (high * percent / 100).max(1))
        };
        let [intelligence, time, money] = self.start;
        HallRules {
            intelligence: scale(rules.intelligence, intelligence),
            time: scale(rules.time, time),
            money: scale(rules.money, money),
            ..rules
        }
    }
}

impl Engine {
    pub fn deal(&self, start: &Start) -> Result<Save, String> {
        let loaded = self.loaded();
        let mut about = About {
            player: start.player.clone(),
            game: HALL.into(),
            variant: String::new(),
            seed: start.seed,
            seed_chosen: start.seed_chosen,
            packs: loaded.vm.catalog().packs.clone(),
            progress: String::new(),
        };
        let (checkpoint, variant) = if start.game.eq_ignore_ascii_case(HALL) {
            self.deal_hall(start, &mut about)?
        } else {
            let title = loaded.vm.catalog().title(&start.game, None)?;
            let variant = match start.variant.as_deref() {
                // By a generator of its own, so that naming the variant repeats the same game.
                None => arcade::default_variant(title, &mut Rng::new(start.seed)).clone(),
                Some(typed) => {
                    loaded.vm.variant(title, typed).map_err(|fault| fault.with_source())??
                }
            };
            (about.game, about.variant) = (title.id.short().into(), variant.id);
            (Run::new(self.config.hall, start.seed), variant.data)
        };
        Ok(Save {
            format: FORMAT,
            about,
            variant,
            checkpoint,
            ledger: Vec::new(),
            inputs: Vec::new(),
            prompt: None,
        })
    }

    fn deal_hall(&self, start: &Start, about: &mut About) -> Result<(Run, Data), String> {
        let typed = start.variant.as_deref().unwrap_or(NORMAL).trim();
        let Some(variant) =
            HALL_VARIANTS.iter().find(|variant| variant.id.eq_ignore_ascii_case(typed))
        else {
            let ids = HALL_VARIANTS.map(|variant| variant.id);
            let (all, near) = (list(ids, "and"), suggestion(typed, ids));
            return Err(format!(
                "the hall has no variant \"{}\" (it has {all}){near}",
                excerpt(typed, 60)
            ));
        };
        about.variant = variant.id.into();
        if variant.id == DAILY {
            about.variant = format!("{DAILY}-{}", start.today);
            (about.seed, about.seed_chosen) =
                (Digest::default().with(&start.today).number() % 1_000_000_000, false);
        }
        if self.config.hall != HallRules::default() {
            about.variant = CUSTOM.into();
        }
        let mut run = Run::new(variant.adjust(self.config.hall), about.seed);
        run.roll_stats();
        Ok((run, Data::record([("id", variant.id.into())])))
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
    pub fn is_open(&self, run: Run, id: &Id) -> Faulty<bool> {
        let stage = self.stage_for(run);
        let (vm, entry) = (stage.vm(), stage.catalog().entry(id));
        let action =
            || stage.catalog().actions.iter().find(|action| action.id == *id)?.when.as_ref();
        vm.renew();
        let weight = entry
            .and_then(|entry| entry.weigh.as_ref())
            .map(|weigh| vm.weigh(weigh))
            .transpose()?;
        let when = entry.map_or_else(action, |entry| entry.when.as_ref());
        Ok(weight != Some(Weight::ZERO) && when.map_or(Ok(true), |when| vm.allows(when))?)
    }

    fn stage_for(&self, run: Run) -> Stage {
        let log = Log::new(run.clone(), 0, Vec::new());
        let stage =
            Stage::new(self.loaded(), World::new(run, String::new()), log, Screen::default());
        stage.vm().attach(&stage.world);
        stage
    }
}
