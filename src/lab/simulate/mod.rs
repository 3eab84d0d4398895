//! `shelby simulate`: many games by a bot, and what they say about balance.
//!
//! Games are played in blocks, whose size depends only on the number of games, and each block gets
//! freshly loaded packs. So even a pack with hidden state gives the same result with any number of
//! jobs.

mod bot;
mod careful;
pub mod choices;
pub mod report;
mod tally;

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use clap::ValueEnum;
use rustc_hash::FxHashSet;

use self::bot::Bot;
pub use self::bot::Strategy;
use self::choices::{Choices, Decision, InOrder, Names, Sample};
pub use self::tally::Tally;
use crate::engine::{Engine, Game, Setup, Start};
use crate::model::config::Config;
use crate::model::event::{Ending, Event};
use crate::model::id::Id;
use crate::model::profile::Profile;
use crate::model::prompt::Kind;
use crate::packs::PackSet;
use crate::script::STACK_BYTES;

const BLOCKS: u64 = 16;
const BLOCK_GAMES: (u64, u64) = (20, 5_000);
/// Inputs without a step down the hall, after which a game counts as stalled.
const PATIENCE: u32 = 2_000;
/// With `--choices`, this many games are first played to learn what the menus are.
const SAMPLE_GAMES: u64 = 500;

/// A function that is called with each game's decisions and its ending.
type Observer<'a> = &'a mut dyn FnMut(&[Decision], Option<&Ending>);

/// The profile that each game starts with.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Memory {
    /// A new player's
    Empty,
    /// What the games before it left, so there is only one job
    Carry,
    /// Every achievement, and nothing else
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
    pub jobs: usize,
    pub memory: Memory,
    pub choices: bool,
}

impl Plan {
    /// `progress` is told of games as they finish, from any thread.
    pub fn run(&self, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally> {
        let size = (self.games / BLOCKS).clamp(BLOCK_GAMES.0, BLOCK_GAMES.1);
        let (next, failed) = (AtomicU64::new(0), AtomicBool::new(false));
        let (names, all_choices) = (self.names()?, Mutex::new(InOrder::default()));
        let work = || {
            let (mut tally, mut carried) = (Tally::default(), self.carried());
            loop {
                let first = next.fetch_add(size, Ordering::Relaxed);
                if first >= self.games || failed.load(Ordering::Relaxed) {
                    return Ok(tally);
                }
                let block = first..(first + size).min(self.games);
                let mut choices = Choices::default();
                let mut observer = names.as_ref().map(|names| {
                    |decisions: &[Decision], ending: Option<&Ending>| {
                        choices.add_game(names, decisions, ending)
                    }
                });
                let observer = observer.as_mut().map(|observer| observer as Observer);
                self.play_block(block, &mut tally, &mut carried, progress, observer)
                    .inspect_err(|_| failed.store(true, Ordering::Relaxed))?;
                all_choices
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .add(first / size, choices);
            }
        };
        std::thread::scope(|scope| {
            let spawn =
                |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            let most = if self.memory == Memory::Carry { 1 } else { self.jobs as u64 };
            let jobs = (0..self.games.div_ceil(size).min(most))
                .map(spawn)
                .collect::<Result<Vec<_>, _>>()?;
            let mut total = Tally::default();
            for job in jobs {
                let tally: Result<Tally> =
                    job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                total.merge(tally?);
            }
            let all = &mut all_choices.lock().unwrap_or_else(PoisonError::into_inner).total;
            total.choices = self.choices.then(|| std::mem::take(all));
            Ok(total)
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
            for entry in &hall.entries {
                tally.effect(&entry.id);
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
    let setup = Setup { quiet: !bot.reads(), ..Setup::default() };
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
        if prompt.kind == Kind::Hall && game.run().position > furthest {
            (furthest, waited) = (game.run().position, 0);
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
