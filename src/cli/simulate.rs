//! `shelby simulate`.

use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};

use super::context::discover;
use super::{Flags, Verdict, WrongCall, offer, print, print_json, warn};
use crate::lab::simulate::{Asked, Memory, Plan, Tally, choices, report};
use crate::model::id::{HALL, PackId};
use crate::model::shell;
use crate::script::STACK_BYTES;
use crate::store::config;

/// A run that is over sooner than this never shows a bar.
const BAR_AFTER: Duration = Duration::from_millis(400);

/// Let a bot play many games, and report on the balance
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby simulate --games 100000 --bot careful\n  shelby simulate --compare night_shift\n  shelby simulate --choices\n  shelby simulate aces_up --bot hint\n  shelby simulate --bot my_bot.lua --accuracy 0.85 --json"
)]
pub struct Simulate {
    /// A hall, a board or a story, or the path of its pack
    #[arg(default_value = HALL)]
    game: String,
    /// One of its variants
    #[arg(long)]
    variant: Option<String>,
    /// How many games; the first has --seed, or 1, and each later one the next [default: 10000 of a hall, 200 of others]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    games: Option<u64>,
    /// random, walker, careful, hint, a pack's own, or FILE.lua [default: the game's own, else walker in a hall, else random]
    #[arg(long)]
    bot: Option<String>,
    /// Text for a bot's file, which gets it in `...`; may be repeated
    #[arg(long, value_name = "TEXT")]
    bot_option: Vec<String>,
    /// The share of puzzles answered right [default: 0.85; random and files answer for themselves]
    #[arg(long, value_name = "0..1", value_parser = share)]
    accuracy: Option<f64>,
    /// Threads; the result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The profile that each game starts with
    #[arg(long, value_enum, default_value = "empty")]
    profile: Memory,
    /// Run with and without this pack, and show the difference
    #[arg(long, value_name = "PACK", value_parser = PackId::parse)]
    compare: Option<PackId>,
    /// Show what followed each option of each menu, and flag any that is always best or never worth taking
    #[arg(long)]
    choices: bool,
}

impl ValueEnum for Memory {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Empty, Self::Carry, Self::Unlocked]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Empty => ("empty", "A new player's"),
            Self::Carry => ("carry", "What the games before it left, so there is only one job"),
            Self::Unlocked => ("unlocked", "Every achievement, and nothing else"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or("give a share from 0 to 1; 85% is 0.85")
}

/// The flags that select the packs with `pack` on, whatever the config says.
fn including(flags: &Flags, pack: &PackId) -> Result<Flags> {
    let home = flags.home()?;
    let pack_set = discover(&flags.search(&home), &config::load(&home)?.config)?;
    let mods = pack_set.on.iter().map(|on| on.id.clone()).chain([pack.clone()]).collect();
    Ok(Flags { mods: Some(mods), ..flags.clone() })
}

/// Plays `plan` on up to `jobs` threads.
fn run_on_threads(plan: &Plan, jobs: usize, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally> {
    let simulation = plan.begin()?;
    let tallies: Result<Vec<Tally>> = thread::scope(|scope| {
        let job = || simulation.job(progress);
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, job);
        let threads: Result<Vec<_>, _> =
            (0..simulation.most_jobs()).take(jobs).map(spawn).collect();
        let ended = threads?.into_iter().map(|thread| thread.join());
        ended.map(|tally| tally.unwrap_or_else(|why| panic::resume_unwind(why))).collect()
    });
    Ok(simulation.total(tallies?))
}

fn run_with_bar(plan: &Plan, jobs: usize) -> Result<Tally> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
    let (bar, began) = (ProgressBar::new(plan.games).with_style(style), Instant::now());
    let done = std::sync::atomic::AtomicU64::new(0);
    let advance = |games| {
        let done = done.fetch_add(games, std::sync::atomic::Ordering::Relaxed) + games;
        if began.elapsed() > BAR_AFTER {
            bar.set_position(done);
        }
    };
    let tally = run_on_threads(plan, jobs, if bar.is_hidden() { &|_| {} } else { &advance });
    bar.finish_and_clear();
    tally
}

impl Simulate {
    pub fn run(mut self, given: &Flags) -> Verdict {
        let given = &offer::with_pack_at(given, Some(&self.game))?;
        let flags = match &self.compare {
            Some(pack) => including(given, pack)?,
            None => given.clone(),
        };
        let context = flags.context()?;
        context.warn_of_problems();
        let meant = offer::game_meant(&context, &self.game)?;
        let typed = std::mem::replace(&mut self.game, meant);
        let (engine, vm) = (&context.engine, context.engine.vm());
        let catalog = vm.catalog();
        if let Some(pack) = self.compare.as_ref().filter(|pack| !catalog.packs.contains(pack)) {
            anyhow::bail!("the pack \"{pack}\" does not load, so there is nothing to compare");
        }
        let (plan, heading) = self.asked(&flags).plan(engine, &mut warn)?;
        if let Some(pack) = &self.compare {
            let game = engine.game(&self.game).map_err(WrongCall)?;
            let is_in_it = game.hall().is_some_and(|hall| hall.all_contributors.contains(pack));
            if game.info.id.pack() == pack.as_str() {
                return Err(WrongCall(format!(
                    "without the pack \"{pack}\" there is no {} to play",
                    self.game
                ))
                .into());
            } else if let Some(hall) =
                catalog.halls().find(|hall| !is_in_it && hall.contributors.contains(pack))
            {
                warn(format!(
                    "\"{pack}\" adds to the hall {}, and this is {}",
                    hall.id.short(),
                    self.game
                ));
            }
        }
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let tally = run_with_bar(&plan, jobs)?;
        let mut without = None;
        if let Some(pack) = &self.compare {
            let pack_set = plan.pack_set.clone().without(pack);
            let plan = Plan { pack_set, choices: false, ..plan };
            without = Some((pack.as_str(), run_with_bar(&plan, jobs)?));
        }

        let is_entry = |id: &_| catalog.entry(id).is_some();
        let rank = engine.game(&self.game).map_err(WrongCall)?.info.rank;
        if flags.json {
            let mut result = report::json(&tally, &is_entry);
            if let Some((pack, without)) = &without {
                result["compare"] = report::comparison_json(pack, &tally, without, &is_entry);
            }
            if let Some(made) = &tally.choices {
                result["choices"] = choices::report::json(made, rank);
            }
            print_json(&result);
        } else {
            print(heading);
            report::text(&tally, &is_entry, &|seed| self.command(&flags, &typed, seed))
                .iter()
                .for_each(print);
            tally.choices.iter().flat_map(|made| choices::report::text(made, rank)).for_each(print);
            if let Some((pack, without)) = &without {
                report::comparison(pack, &tally, without).iter().for_each(print);
            }
        }
        Ok(true)
    }

    fn asked(&self, flags: &Flags) -> Asked {
        Asked {
            game: self.game.clone(),
            variant: self.variant.clone(),
            games: self.games,
            seed: flags.seed,
            bot: self.bot.clone(),
            bot_options: self.bot_option.clone(),
            accuracy: self.accuracy,
            memory: self.profile,
            choices: self.choices,
        }
    }

    /// The command that plays only the game of `seed`.
    fn command(&self, flags: &Flags, game: &str, seed: u64) -> String {
        let options = [
            self.variant.as_ref().map(|variant| format!("--variant={variant}")),
            self.bot.as_ref().map(|bot| format!("--bot={bot}")),
            self.accuracy.map(|accuracy| format!("--accuracy={accuracy}")),
        ];
        // With a profile carried, a game depends on all those before it.
        let is_carried = self.profile == Memory::Carry;
        let first = if is_carried { flags.seed.unwrap_or(1) } else { seed };
        let games = format!("--games={}", seed.wrapping_sub(first) + 1);
        let words = ["simulate".into(), game.into(), games, format!("--seed={first}")];
        let profile = match self.profile {
            Memory::Empty => None,
            Memory::Carry => Some("--profile=carry".into()),
            Memory::Unlocked => Some("--profile=unlocked".into()),
        };
        let words = words.into_iter().chain(profile);
        let for_bot = self.bot_option.iter().map(|option| format!("--bot-option={option}"));
        let options = options.into_iter().flatten().chain(for_bot);
        shell::command(words.chain(options).chain(flags.selecting_packs()))
    }
}
