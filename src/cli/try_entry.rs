//! `shelby try`.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use clap::Args;

use super::{Flags, Verdict, WrongCall, print};
use crate::engine::{Engine, Game, Setup};
use crate::lab::reload::{self, Difference};
use crate::lab::scene::{Rolls, Scene};
use crate::lab::test::options;
use crate::lab::trial::{Played, Trial};
use crate::model::board::{Gesture, Screen};
use crate::model::character::Stat;
use crate::model::config::Config;
use crate::model::data::Data;
use crate::model::event::{Cause, Event, Sheet, Tone};
use crate::model::id::{Id, PackId};
use crate::model::rng::Roll;
use crate::script::{Catalog, Options, find};
use crate::store::yaml;
use crate::ui::front::{Front, Input, Settings, Shown};
use crate::ui::session::fresh_seed;
use crate::ui::signals;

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
    /// The player's intelligence [default: 20]
    #[arg(long, value_name = "N")]
    intelligence: Option<f64>,
    /// The player's time [default: 40]
    #[arg(long, value_name = "N")]
    time: Option<f64>,
    /// The player's money [default: 20]
    #[arg(long, value_name = "DOLLARS")]
    money: Option<f64>,
    /// Steps down the hall
    #[arg(long, value_name = "N", default_value_t = 0)]
    position: u32,
    /// Something to carry; may be repeated
    #[arg(long, visible_alias = "items", value_name = "ID[=COUNT]", value_delimiter = ',')]
    item: Vec<String>,
    /// A pack's storage, as YAML on one line; may be repeated
    #[arg(long, value_name = "[PACK=]{KEY: VALUE}")]
    storage: Vec<String>,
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
    /// The variant of a board or story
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
fn storage(text: &str, home: Option<&str>) -> Result<(PackId, Data), String> {
    let named =
        text.split_once('=').and_then(|(pack, text)| Some((PackId::parse(pack).ok()?, text)));
    let (pack, text) = named
        .or_else(|| Some((PackId::parse(home?).ok()?, text)))
        .ok_or("name the pack, as in --storage 'PACK={n: 1}'")?;
    Ok((pack, table(text).map_err(|why| format!("--storage: {why}"))?))
}

impl Try {
    pub fn run(self, flags: &Flags) -> Verdict {
        signals::install();
        let mut front = flags.front(&flags.home()?);
        let (engine, trial) = self.prepare(flags, &mut *front)?;
        let fresh = || Engine::new(engine.shelf.clone(), engine.config.clone(), Options::default());
        if let Some(times) = self.times {
            return verdict(
                reload::repeat(&engine, &trial, times)
                    .map(|found| found.map(|(_, difference)| difference)),
            );
        } else if let Some(at) = self.reload_after {
            return verdict(reload::across_save(&engine, &fresh(), &trial, at));
        }

        let is_scripted = flags.json || !self.input.is_empty() || !self.gesture.is_empty();
        let mut sound = play(&engine, &trial, &mut *front)?;
        while !is_scripted && wants_again(&mut *front) == Ok(true) {
            // A slip in the edit just made is no reason to have to start over.
            sound = self
                .prepare(flags, &mut *front)
                .and_then(|(engine, trial)| play(&engine, &trial, &mut *front))
                .unwrap_or_else(|error| {
                    let _ = front.tell(Tone::Warning, &format!("{error:#}"));
                    false
                });
        }
        Ok(sound)
    }

    /// Reads the packs from disk, and the trial from the flags.
    fn prepare(&self, flags: &Flags, front: &mut dyn Front) -> Result<(Rc<Engine>, Trial)> {
        let engine = match &self.pack {
            Some(path) => {
                let subject = flags
                    .subjects(Some(path))?
                    .into_iter()
                    .next()
                    .ok_or_else(|| anyhow!("there is no such pack at {}", path.display()))?;
                Engine::new(subject.shelf, Config::default(), Options::default())
            }
            None => flags.context()?.engine,
        };
        front.apply(Settings::from(&engine.config));
        let left_out: Vec<Event> =
            engine.left_out().into_iter().map(|fault| Event::LeftOut(Box::new(fault))).collect();
        let _ = front.present(&left_out);
        let trial =
            self.trial(&engine, flags.seed.unwrap_or_else(fresh_seed)).map_err(WrongCall)?;
        Ok((engine, trial))
    }

    fn trial(&self, engine: &Engine, seed: u64) -> Result<Trial, String> {
        let loaded = engine.loaded();
        let catalog = loaded.vm.catalog();
        let entry = find(&self.id, None, "entry", catalog.playable());
        let played = match (entry, engine.listing(&self.id)) {
            (Ok(id), game) if self.variant.is_none() || game.is_err() => Played::Entry(id.clone()),
            (Err(unknown), Err(_)) => return Err(unknown),
            _ => Played::Game(self.id.clone(), self.variant.clone()),
        };
        let home = played.name().split_once(':').map(|(pack, _)| pack);

        let mut scene = Scene { position: self.position, seed, ..Scene::default() };
        for (stat, number) in Stat::ALL.into_iter().zip([self.intelligence, self.time, self.money])
        {
            number.map_or(Ok(()), |number| scene.set(stat, number))?;
        }
        for text in &self.item {
            scene.items.push(item(text, home, catalog)?);
        }
        for text in &self.storage {
            scene.storage.push(storage(text, home)?);
        }
        Ok(Trial {
            played,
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

fn wants_again(front: &mut dyn Front) -> Shown<bool> {
    let typed = front.ask("Again? Enter rereads the pack and repeats; q stops.")?;
    Ok(typed.is_some_and(|typed| {
        ["", "y", "yes", "again", "r"].contains(&typed.to_lowercase().as_str())
    }))
}

/// The heading of a trial, and a warning if a real game would not offer its entry.
fn opening(engine: &Engine, trial: &Trial) -> Vec<Event> {
    let heading = format!("Trying {} with seed {}", trial.played.name(), trial.scene.seed);
    let mut events = vec![Event::Notice(Tone::Heading, heading)];
    if let Played::Entry(id) = &trial.played {
        let closed = "In a real game its `when` or weight would keep it from this player.";
        match engine.is_open(trial.scene.run(engine, id), id) {
            Ok(true) => {}
            Ok(false) => events.push(Event::Notice(Tone::Warning, closed.into())),
            Err(fault) => events.push(Event::Fault(fault)),
        }
    }
    events
}

/// Plays the trial, then lets the player go on with it. Gives whether it was free of faults.
fn play(engine: &Rc<Engine>, trial: &Trial, front: &mut dyn Front) -> Verdict {
    let opening = opening(engine, trial);
    let rolls = Rolls::new(trial.rolls.clone());
    let screen = trial.screen.clone().unwrap_or_else(|| front.screen());
    let setup = Setup { dice: rolls.dice(), screen, ..Setup::default() };
    let (mut game, mut turn) = trial.open_with(engine, setup).map_err(WrongCall)?;
    turn.events.splice(0..0, opening);

    let lines = trial.inputs.iter().map(|line| (line.clone(), Input::Line(line.clone())));
    let gestures =
        trial.gestures.iter().map(|one| (format!("({one})"), Input::Gesture(one.clone())));
    let (mut inputs, mut sound) = (lines.chain(gestures), true);
    loop {
        sound &= !turn.events.iter().any(|event| matches!(event, Event::Fault(_)));
        if turn.request.is_some() {
            turn.events
                .insert(0, Event::Rejected("That works in a real game, but not in `try`.".into()));
        }
        if game.ending().is_some() && matches!(trial.played, Played::Entry(_)) {
            let end = turn.events.pop();
            turn.events.extend(aftermath(&game).into_iter().chain(end));
        }
        let Some(prompt) = front.present(&turn.events).ok().and_then(|()| game.prompt()) else {
            break;
        };
        let input = match inputs.next() {
            Some((shown, input)) => {
                front.tell(Tone::Plain, &format!("{} {shown}", prompt.text)).map(|()| input)
            }
            None => front.input(&game),
        };
        let Ok(input) = input else { break };
        turn = input.give_to(&mut game);
    }
    rolls.impossible().map_or(Ok(sound), |why| Err(anyhow!(why)))
}

/// How the entry left the player.
fn aftermath(game: &Game) -> Vec<Event> {
    let sheet: Sheet = game.sheet();
    let mut events = vec![Event::Status(sheet.status)];
    events.extend(
        sheet.items.iter().map(|(name, count, _)| Event::notice(format!("item: {name} x{count}"))),
    );
    events.extend(game.run().storage.iter().map(|(pack, data)| {
        Event::notice(format!("storage of {pack}: {}", serde_json::json!(data)))
    }));
    match game.ending().map(|ending| (&ending.cause, ending.solved)) {
        Some((Some(Cause::Death(cause, _)), _)) => {
            events.push(Event::Notice(Tone::Bad, format!("The player is dead: {cause}")))
        }
        Some((_, Some(solved))) => events.push(Event::notice(if solved {
            "The puzzle is solved."
        } else {
            "The puzzle is failed."
        })),
        _ => {}
    }
    events
}
