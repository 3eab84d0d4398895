//! The options of a simulation, from the command line or the studio, and their defaults.

use std::rc::Rc;

use anyhow::Result;
use serde::Deserialize;

use super::bot::{PacksBot, Strategy};
use super::{Memory, Plan};
use crate::engine::Engine;
use crate::lab::scene;
use crate::model::fault::WrongCall;

const USUAL_ACCURACY: f64 = 0.85;

#[derive(Deserialize)]
pub struct Asked {
    pub game: String,
    pub variant: Option<String>,
    pub games: Option<u64>,
    /// The first game's seed.
    pub seed: Option<u64>,
    pub bot: Option<String>,
    #[serde(skip)]
    pub bot_options: Vec<String>,
    pub accuracy: Option<f64>,
    #[serde(skip)]
    pub memory: Memory,
    #[serde(skip)]
    pub choices: bool,
}

impl Asked {
    /// Fills in the defaults. Gives the plan, and a heading that describes it.
    pub fn plan(
        &self,
        engine: &Rc<Engine>,
        warn: &mut dyn FnMut(String),
    ) -> Result<(Plan, String)> {
        let game = engine.game(&self.game).map_err(WrongCall)?;
        let (is_hall, is_of_scenes) = (game.is_hall(), game.is_of_scenes());
        let start = scene::start(&self.game, self.variant.as_deref(), self.seed.unwrap_or(1));
        engine.new_game(&start).map_err(WrongCall)?;

        let of_packs = PacksBot::all(engine, &game);
        let usual = if is_hall && !is_of_scenes { "walker" } else { "random" };
        let bot = self.bot.as_deref().or(of_packs.first().map(|it| it.name)).unwrap_or(usual);
        let named = of_packs.iter().find(|it| it.name.eq_ignore_ascii_case(bot));
        let strategy = match named {
            Some(named) => named.strategy(engine, &self.bot_options),
            None => Strategy::named(bot, &self.bot_options, &of_packs)?,
        };
        if !is_hall && matches!(strategy, Strategy::Walker | Strategy::Careful) {
            warn(format!("the bot {bot} knows only halls, so it plays {} at random", self.game));
        }
        let answers_for_itself = matches!(strategy, Strategy::File(..)) && named.is_none()
            || matches!(strategy, Strategy::Random) && !is_of_scenes;
        let accuracy = self.accuracy.or((!answers_for_itself).then_some(USUAL_ACCURACY));
        let has_puzzles = game.hall().is_some_and(|it| it.entries.iter().any(|it| it.is_puzzle()));
        let mut heading = format!("{} by the bot {bot}", self.game);
        if !self.bot_options.is_empty() {
            heading += &format!(" ({})", self.bot_options.join(", "));
        }
        if let Some(share) = accuracy.filter(|_| is_hall && (has_puzzles || !is_of_scenes)) {
            heading += &format!(", {:.0}% of puzzles right", 100.0 * share);
        }

        let plan = Plan {
            pack_set: engine.pack_set.clone(),
            config: engine.config.clone(),
            start,
            games: self.games.unwrap_or(if is_hall { 10_000 } else { 200 }),
            strategy,
            accuracy,
            memory: self.memory,
            choices: self.choices,
        };
        Ok((plan, heading))
    }
}
