//! `shelby simulate`: many games by a bot, and what they say about balance.
//!
//! Games are played in blocks, whose size depends only on the number of games, and each block gets
//! freshly loaded packs. So even a pack with hidden state gives the same result with any number of
//! jobs. The caller gives each job a thread, if it has any to give.

mod asked;
mod bot;
mod careful;
pub mod choices;
pub mod report;
mod tally;

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use rustc_hash::FxHashSet;

pub use self::asked::Asked;
#[cfg(any(test, target_family = "wasm"))]
pub use self::bot::PacksBot;
use self::bot::{Bot, Strategy};
use self::choices::{Choices, Decision, InOrder, Names, Sample};
pub use self::tally::Tally;
use crate::engine::{Engine, Game, Setup, Start};
use crate::model::config::Config;
use crate::model::event::{Ending, Event};
use crate::model::id::Id;
use crate::model::profile::Profile;
use crate::model::prompt::Kind;
use crate::packs::PackSet;
use crate::script::Drawn;

/// More blocks can keep more cores busy, but loading the default packs for one takes as long as
/// about 13 games.
const BLOCKS: u64 = 8;
const BLOCK_GAMES: (u64, u64) = (20, 5_000);
/// Inputs without a step down the hall or a new scene, after which a game counts as stalled.
const PATIENCE: u32 = 2_000;
/// With `--choices`, this many games are first played to learn what the menus are.
const SAMPLE_GAMES: u64 = 500;

/// A function that is called with each game's decisions and its ending.
type Observer<'a> = &'a mut dyn FnMut(&[Decision], Option<&Ending>);

/// The profile that each game starts with.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Memory {
    /// A new player's.
    #[default]
    Empty,
    /// What the games before it left.
    Carry,
    /// Every achievement, and nothing else.
    Unlocked,
}

/// What one game leaves to the next, with `--profile carry`.
#[derive(Default)]
struct Carried {
    profile: Profile,
    /// The entries of the last game.
    met: FxHashSet<Id>,
}

pub struct Plan {
    pub pack_set: PackSet,
    pub config: Config,
    /// The first game. Each later one has the next seed.
    pub start: Start,
    pub games: u64,
    pub strategy: Strategy,
    pub accuracy: Option<f64>,
    pub memory: Memory,
    pub choices: bool,
}

/// A plan that is being played. Any number of jobs may share its blocks.
pub struct Simulation<'a> {
    plan: &'a Plan,
    block_games: u64,
    /// The first game that no job has taken.
    next: AtomicU64,
    has_failed: AtomicBool,
    names: Option<Names>,
    choices: Mutex<InOrder>,
}

impl Simulation<'_> {
    /// How many jobs can be given work. A profile that is carried allows only one.
    pub fn most_jobs(&self) -> u64 {
        let is_carried = self.plan.memory == Memory::Carry;
        if is_carried { 1 } else { self.plan.games.div_ceil(self.block_games) }
    }

    /// Plays blocks until none is left. `progress` is told of games as they finish.
    pub fn job(&self, progress: &dyn Fn(u64)) -> Result<Tally> {
        let (plan, size) = (self.plan, self.block_games);
        let (mut tally, mut carried) = (Tally::default(), plan.carried());
        loop {
            let first = self.next.fetch_add(size, Ordering::Relaxed);
            if first >= plan.games || self.has_failed.load(Ordering::Relaxed) {
                return Ok(tally);
            }
            let block = first..(first + size).min(plan.games);
            let mut choices = Choices::default();
            let mut observer = self.names.as_ref().map(|names| {
                |decisions: &[Decision], ending: Option<&Ending>| {
                    choices.add_game(names, decisions, ending)
                }
            });
            let observer = observer.as_mut().map(|observer| observer as Observer);
            plan.play_block(block, &mut tally, &mut carried, progress, observer)
                .inspect_err(|_| self.has_failed.store(true, Ordering::Relaxed))?;
            self.choices.lock().unwrap_or_else(PoisonError::into_inner).add(first / size, choices);
        }
    }

    /// Adds up what the jobs gave.
    pub fn total(self, tallies: Vec<Tally>) -> Tally {
        let mut total = Tally::default();
        tallies.into_iter().for_each(|tally| total.merge(tally));
        let choices = self.choices.into_inner().unwrap_or_else(PoisonError::into_inner).total;
        let choices = choices.judged(!total.is_of_scenes);
        total.choices = self.plan.choices.then_some(choices);
        total
    }
}

impl Plan {
    pub fn begin(&self) -> Result<Simulation<'_>> {
        Ok(Simulation {
            plan: self,
            block_games: (self.games / BLOCKS).clamp(BLOCK_GAMES.0, BLOCK_GAMES.1),
            next: AtomicU64::new(0),
            has_failed: AtomicBool::new(false),
            names: self.names()?,
            choices: Mutex::default(),
        })
    }

    fn carried(&self) -> Option<Carried> {
        (self.memory == Memory::Carry).then(Carried::default)
    }

    /// What the menus and their options are, if `--choices` wants to know.
    fn names(&self) -> Result<Option<Names>> {
        if !self.choices {
            return Ok(None);
        }
        let (mut sample, mut carried) = (Sample::default(), self.carried());
        let observer: Observer = &mut |decisions, _| sample.add(decisions);
        let games = 0..self.games.min(SAMPLE_GAMES);
        self.play_block(games, &mut Tally::default(), &mut carried, &|_| {}, Some(observer))?;
        Ok(Some(sample.into()))
    }

    fn play_block(
        &self,
        block: std::ops::Range<u64>,
        tally: &mut Tally,
        carried: &mut Option<Carried>,
        progress: &dyn Fn(u64),
        mut observer: Option<Observer>,
    ) -> Result<()> {
        let engine = Engine::new(
            self.pack_set.clone(),
            self.config.clone(),
            crate::script::Options::default(),
        );
        let (mut bot, mut start) = (Bot::new(&self.strategy, self.accuracy)?, self.start.clone());
        if let Some(hall) = engine.game(&start.game).map_err(|why| anyhow!(why))?.hall() {
            tally.stats = hall.stats.defs.iter().map(|stat| (**stat).clone()).collect();
            tally.is_of_scenes = hall.is_of_scenes();
            tally.is_unscored = hall.score.is_none();
            for entry in &hall.entries {
                tally.effect(&entry.id);
            }
            for entry in hall.endings() {
                tally.endings.entry(entry.id.clone()).or_insert((entry.title(), 0));
            }
        }
        let unlocked = (self.memory == Memory::Unlocked).then(|| all_achievements(&engine));
        for index in block {
            start.seed = self.start.seed.wrapping_add(index);
            play(&engine, &start, &mut bot, tally, unlocked.as_ref(), carried, &mut observer)
                .with_context(|| format!("in the game with seed {}", start.seed))?;
            progress(1);
        }
        Ok(())
    }
}

fn all_achievements(engine: &Engine) -> Profile {
    let vm = engine.vm();
    let ids = vm.catalog().achievements.iter().map(|achievement| achievement.id.clone());
    Profile { achievements: ids.collect(), ..Profile::default() }
}

fn play(
    engine: &Rc<Engine>,
    start: &Start,
    bot: &mut Bot,
    tally: &mut Tally,
    unlocked: Option<&Profile>,
    carried: &mut Option<Carried>,
    observer: &mut Option<Observer>,
) -> Result<()> {
    let setup =
        Setup { quiet: !bot.reads(), skips_asides: true, is_trial: true, ..Setup::default() };
    let mut save = engine.new_game(start).map_err(|why| anyhow!(why))?;
    if let Some(profile) = carried.as_ref().map(|carried| &carried.profile).or(unlocked) {
        save.checkpoint.profile = engine.snapshot(profile);
    }
    let (mut game, mut turn) = Game::open(engine, save, setup).map_err(|why| anyhow!(why))?;
    bot.begin(start.seed)?;
    let (mut furthest, mut waited, mut decisions) = (0, 0, Vec::new());
    let mut met = FxHashSet::default();
    let waiting = loop {
        for event in &turn.events {
            match event {
                Event::Encounter(id) => {
                    tally.effect(id).count += 1;
                    met.extend(carried.is_some().then(|| id.clone()));
                }
                Event::Fault(fault) => tally.add_fault(fault, start.seed),
                _ => {}
            }
        }
        let Some(prompt) = game.prompt() else { break String::new() };
        waited += 1;
        let progress = match prompt.kind {
            Kind::Hall => game.run().position as usize,
            _ => game.run().scenes.finished.size(),
        };
        if progress > furthest {
            (furthest, waited) = (progress, 0);
        } else if waited > PATIENCE {
            break prompt.text.clone();
        }
        bot.watch(&turn.events);
        let line = bot.answer(&game, &prompt)?;
        if observer.is_some() {
            decisions.extend(Decision::of(&game, &prompt, &line, bot.chose_at_random));
        }
        game.recycle(turn);
        turn = game.send(&line);
    };
    if let Some(observer) = observer {
        observer(&decisions, game.ending());
    }
    if let Some(carried) = carried.as_mut().filter(|_| game.ending().is_some()) {
        carried.profile.apply(&game.run().profile);
        tally.met_before += carried.met.len() as u64;
        tally.met_again += carried.met.intersection(&met).count() as u64;
        carried.met = met;
    }
    tally.add_game(&game, waiting, start.seed);
    Ok(())
}
