//! `shelby try`.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use clap::Args;

use super::context::left_out;
use super::{Flags, Verdict, WrongCall, print};
use crate::app::fresh_seed;
use crate::app::settings::Settings;
use crate::engine::Engine;
use crate::fronts::stream::Stream;
use crate::fronts::terminal::signals;
use crate::fronts::trial::{play, wants_again};
use crate::lab::reload::{self, Difference};
use crate::lab::scene::{self, Scene};
use crate::lab::test::options;
use crate::lab::trial::{Trial, Tried};
use crate::model::board::{Gesture, Screen};
use crate::model::config::Config;
use crate::model::data::Data;
use crate::model::event::Tone;
use crate::model::id::{Id, PackId};
use crate::model::rng::Roll;
use crate::model::stat::CLASSIC;
use crate::script::{Catalog, Options, find};
use crate::store::yaml;

/// Play one entry at once, rereading its pack on each repeat
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby try core:professor\n  shelby try vending_machine --money 2.50 --item coffee=2 --seed 7\n  shelby try ghost --pack ../night_shift --rolls true,3 -i 1"
)]
pub struct Try {
    /// An encounter, puzzle, action or item; or a whole game, such as `hall`
    id: String,
    /// Load only the pack at this path and its dependencies, as `test` and `check` do
    #[arg(long, value_name = "PATH")]
    pack: Option<PathBuf>,
    /// With --pack, load these packs too
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = PackId::parse, requires = "pack")]
    with: Vec<PackId>,
    /// The player's intelligence [default: 20]
    #[arg(long, value_name = "N")]
    intelligence: Option<f64>,
    /// The player's time [default: 40]
    #[arg(long, value_name = "N")]
    time: Option<f64>,
    /// The player's money [default: 20]
    #[arg(long, value_name = "DOLLARS")]
    money: Option<f64>,
    /// Any stat of the hall; may be repeated [default: the middle of its range]
    #[arg(long, value_name = "ID=N", value_delimiter = ',', value_parser = stat)]
    stat: Vec<(String, f64)>,
    /// The hall in which to play an entry [default: its own]
    #[arg(long, value_name = "ID")]
    hall: Option<String>,
    /// Steps down the hall
    #[arg(long, value_name = "N", default_value_t = 0)]
    position: u32,
    /// Something to carry; may be repeated
    #[arg(long, visible_alias = "items", value_name = "ID[=COUNT]", value_delimiter = ',')]
    item: Vec<String>,
    /// A pack's storage, as YAML on one line; may be repeated
    #[arg(long, value_name = "[PACK=]{KEY: VALUE}")]
    storage: Vec<String>,
    /// A pack's data in the player's profile, as YAML on one line; may be repeated
    #[arg(long, value_name = "[PACK=]{KEY: VALUE}")]
    profile: Vec<String>,
    /// An achievement that is earned already; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    achievement: Vec<String>,
    /// What the script's next rng calls give: numbers, or true and false for rng.chance
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = roll, allow_hyphen_values = true)]
    rolls: Vec<Roll>,
    /// An answer to give instead of asking; may be repeated
    #[arg(long, short, value_name = "LINE", allow_hyphen_values = true)]
    input: Vec<String>,
    /// A click, drag or key on a board after the inputs, such as '{kind: click, target: a1}'; may be repeated
    #[arg(long, value_name = "{KEY: VALUE}", value_parser = |text: &str| options::gesture(&table(text)?), conflicts_with_all = ["times", "reload_after"])]
    gesture: Vec<Gesture>,
    /// What a board is drawn on, such as '{width: 40, unicode: false}'
    #[arg(long, value_name = "{KEY: VALUE}", value_parser = |text: &str| options::screen(&table(text)?))]
    screen: Option<Screen>,
    /// The variant of the game, or of the hall around an entry
    #[arg(long)]
    variant: Option<String>,
    /// Play it this often without rereading, and show any difference that a save would lose
    #[arg(long, value_name = "N")]
    times: Option<usize>,
    /// Save and load a whole game after this many inputs, and show any difference that makes
    #[arg(long, value_name = "N", conflicts_with_all = ["times", "rolls"])]
    reload_after: Option<usize>,
}

fn roll(text: &str) -> Result<Roll, &'static str> {
    text.parse()
        .map(Roll::Bool)
        .or_else(|_| text.parse().map(Roll::Number))
        .map_err(|_| "a roll is a number, true or false")
}

fn stat(text: &str) -> Result<(String, f64), &'static str> {
    let read =
        |(name, number): (&str, &str)| Some((name.trim().into(), number.trim().parse().ok()?));
    text.split_once('=').and_then(read).ok_or("give a stat and a number, as in fuel=3")
}

fn table(text: &str) -> Result<Data, String> {
    let data = yaml::read::<Data>(text).ok().filter(|data| data.as_table().is_some());
    data.ok_or_else(|| format!("expected a table such as '{{name: value}}', got \"{text}\""))
}

/// Reads `ID` or `ID=COUNT`. `home` is the pack of what is being tried.
fn item(text: &str, home: Option<&str>, catalog: &Catalog) -> Result<(Id, i64), String> {
    let (name, count) = text.split_once('=').unwrap_or((text, "1"));
    let count: u32 =
        count.parse().map_err(|_| format!("--item takes ID or ID=COUNT, got \"{text}\""))?;
    let id = find(name, home, "item", catalog.items.iter().map(|item| &item.id))?;
    Ok((id.clone(), count.into()))
}

/// Reads `PACK={...}`, or `{...}` for the pack `home`.
fn of_pack(flag: &str, text: &str, home: Option<&str>) -> Result<(PackId, Data), String> {
    let named =
        text.split_once('=').and_then(|(pack, text)| Some((PackId::parse(pack).ok()?, text)));
    let (pack, text) = named
        .or_else(|| Some((PackId::parse(home?).ok()?, text)))
        .ok_or_else(|| format!("name the pack, as in {flag} 'PACK={{n: 1}}'"))?;
    Ok((pack, table(text).map_err(|why| format!("{flag}: {why}"))?))
}

impl Try {
    pub fn run(self, flags: &Flags) -> Verdict {
        signals::install();
        let mut front = flags.stream(&flags.home()?);
        let (engine, trial) = self.prepare(flags, &mut front)?;
        let fresh =
            || Engine::new(engine.pack_set.clone(), engine.config.clone(), Options::default());
        if let Some(times) = self.times {
            return verdict(
                reload::repeat(&engine, &trial, times)
                    .map(|found| found.map(|(_, difference)| difference)),
            );
        } else if let Some(at) = self.reload_after {
            return verdict(reload::across_save(&engine, &fresh(), &trial, at));
        }

        let is_scripted = flags.json || !self.input.is_empty() || !self.gesture.is_empty();
        let mut has_passed = play(&engine, &trial, &mut front, flags.dev)?;
        while !is_scripted && wants_again(&mut front) == Ok(true) {
            // A slip in the edit just made is no reason to have to start over.
            has_passed = self
                .prepare(flags, &mut front)
                .and_then(|(engine, trial)| play(&engine, &trial, &mut front, flags.dev))
                .unwrap_or_else(|error| {
                    let _ = front.tell(Tone::Warning, &format!("{error:#}"));
                    false
                });
        }
        Ok(has_passed)
    }

    /// Reads the packs from disk, and the trial from the flags.
    fn prepare(&self, flags: &Flags, front: &mut Stream) -> Result<(Rc<Engine>, Trial)> {
        let engine = match &self.pack {
            Some(path) => {
                let subject = flags
                    .subjects(Some(path))?
                    .into_iter()
                    .next()
                    .ok_or_else(|| anyhow!("there is no such pack at {}", path.display()))?;
                let owner = self.id.split_once(':').and_then(|(pack, _)| PackId::parse(pack).ok());
                let owner = owner.filter(|owner| *owner != subject.id);
                Engine::new(
                    subject.with(self.with.iter().cloned().chain(owner))?.pack_set,
                    Config::default(),
                    Options::default(),
                )
            }
            None => flags.context()?.engine,
        };
        front.apply(Settings::from(&engine.config));
        let _ = front.present(&left_out(&engine).collect::<Vec<_>>());
        let trial =
            self.trial(&engine, flags.seed.unwrap_or_else(fresh_seed)).map_err(WrongCall)?;
        Ok((engine, trial))
    }

    fn trial(&self, engine: &Engine, seed: u64) -> Result<Trial, String> {
        let vm = engine.vm();
        let catalog = vm.catalog();
        let entry = find(&self.id, None, "entry", catalog.playable());
        let tried = match (entry, engine.game(&self.id)) {
            (Ok(id), game) if self.variant.is_none() || game.is_err() => Tried::Entry(id.clone()),
            (Err(unknown), Err(_)) => return Err(unknown),
            _ => Tried::Game(self.id.clone(), self.variant.clone()),
        };
        let home = tried.name().split_once(':').map(|(pack, _)| pack);

        let hall = match &tried {
            Tried::Entry(id) => scene::hall_for(catalog, id, self.hall.as_deref())?,
            Tried::Game(game, _) => scene::hall_around(catalog, game)?,
        };
        let mut scene =
            Scene { hall: self.hall.clone(), position: self.position, seed, ..Scene::default() };
        let classic = CLASSIC.into_iter().zip([self.intelligence, self.time, self.money]);
        let classic = classic.filter_map(|(name, number)| Some((name, number?)));
        for (name, number) in
            classic.chain(self.stat.iter().map(|(name, number)| (name.as_str(), *number)))
        {
            scene.set(hall, home.unwrap_or_default(), name, number)?;
        }
        for text in &self.item {
            scene.items.push(item(text, home, catalog)?);
        }
        for text in &self.storage {
            scene.storage.push(of_pack("--storage", text, home)?);
        }
        for text in &self.profile {
            let (pack, table) = of_pack("--profile", text, home)?;
            scene.profile.set_table(&pack, &table);
        }
        for name in &self.achievement {
            let known = catalog.achievements.iter().map(|achievement| &achievement.id);
            scene.profile.achievements.insert(find(name, home, "achievement", known)?.clone());
        }
        scene.variant = self.variant.clone().filter(|_| matches!(tried, Tried::Entry(_)));
        Ok(Trial {
            tried,
            scene,
            rolls: self.rolls.clone(),
            inputs: self.input.clone(),
            gestures: self.gesture.clone(),
            screen: self.screen.clone(),
        })
    }
}

fn verdict(difference: Result<Option<Difference>, String>) -> Verdict {
    let difference = difference.map_err(|why| anyhow!(why))?;
    match &difference {
        Some(difference) => {
            print(format!("Play changes after saving and loading.\n{}", difference.words()))
        }
        None => print("Saving and loading changes nothing here."),
    }
    Ok(difference.is_none())
}
