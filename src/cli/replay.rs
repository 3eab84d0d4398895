//! `shelby replay`.

use std::path::PathBuf;

use anyhow::bail;
use clap::Args;

use super::{Flags, Verdict, warn};
use crate::engine::{Engine, Game, Setup, turn_record};
use crate::model::event::{Event, Tone};
use crate::model::recording::{RecordedGame, Recording};
use crate::model::save::About;
use crate::model::text::{count, list};
use crate::packs::{self, Search, Shelf};
use crate::script::Options;
use crate::store::recordings;
use crate::ui::front::{Front, Settings};

/// Play a recording again, and fail at the first turn that differs
#[derive(Args)]
#[command(after_help = "Example:\n  shelby play --record walk.yaml\n  shelby replay walk.yaml")]
pub struct Replay {
    file: PathBuf,
}

impl Replay {
    pub fn run(self, flags: &Flags) -> Verdict {
        let (home, recording) = (flags.home()?, recordings::read(&self.file)?);
        if recording.games.is_empty() {
            bail!("{} holds no game: none was started while it was recording", self.file.display());
        }
        let shelf = shelf(&recording, flags.search(&home))?;
        let changes = changes(&recording, &shelf);
        let engine = Engine::new(shelf, recording.config.clone(), Options::default());
        let mut front = flags.front(&home);
        front.apply(Settings {
            text_speed: crate::model::config::TextSpeed::Instant,
            ..Settings::from(&engine.config)
        });

        for (index, game) in recording.games.iter().enumerate() {
            let About { game: name, variant, seed, .. } = &game.start.about;
            let _ = front.tell(Tone::Heading, &format!("{name} ({variant}), seed {seed}"));
            if let Err(difference) = replay(&engine, game, &mut *front) {
                let game = if recording.games.len() > 1 {
                    format!(" of game {}", index + 1)
                } else {
                    String::new()
                };
                let packs = if changes.is_empty() {
                    "No pack has changed.".into()
                } else {
                    format!("Since the recording, {}.", list(&changes, "and"))
                };
                bail!("the replay differs at {}{game}{}. {packs}", difference.0, difference.1);
            }
        }
        changes
            .iter()
            .for_each(|change| warn(format!("{change}, but not in a way that shows here")));
        let turns: usize =
            recording.games.iter().map(|game| game.turns.len().saturating_sub(1)).sum();
        if !flags.json {
            let _ = front.tell(
                Tone::Good,
                &format!("The replay matches the recording: {}.", count(turns, "turn")),
            );
        }
        Ok(true)
    }
}

/// The recorded packs, as far as they are still to be found, and no others.
fn shelf(recording: &Recording, search: Search) -> anyhow::Result<Shelf> {
    let all = packs::discover(&Search { only: None, ..search.clone() }, &recording.config)?;
    let found = all.on.iter().map(|pack| &pack.id).chain(all.off.iter().map(|off| &off.id));
    let only = found.filter(|id| recording.packs.contains_key(*id)).cloned().collect();
    packs::discover(&Search { only: Some(only), ..search }, &recording.config)
}

fn changes(recording: &Recording, shelf: &Shelf) -> Vec<String> {
    let change = |(id, fingerprint)| match shelf.on.iter().find(|pack| &pack.id == id) {
        None => Some(format!("the pack \"{id}\" is missing")),
        Some(pack) if &pack.fingerprint() != fingerprint => {
            Some(format!("the pack \"{id}\" has changed"))
        }
        Some(_) => None,
    };
    recording.packs.iter().filter_map(change).collect()
}

/// On a difference, gives the turn and what is known about it.
fn replay(
    engine: &std::rc::Rc<Engine>,
    recorded: &RecordedGame,
    front: &mut dyn Front,
) -> Result<(), (String, String)> {
    let setup = Setup { screen: front.screen(), ..Setup::default() };
    let (mut game, mut turn) = Game::open(engine, recorded.start.clone(), setup)
        .map_err(|why| ("turn 0".into(), format!(" ({why})")))?;
    for (number, expected) in recorded.turns.iter().enumerate() {
        if let Some(input) = &expected.input {
            let asked = game.prompt().map(|prompt| prompt.text.clone()).unwrap_or_default();
            turn = game.send(input);
            turn.events.insert(0, Event::notice(format!("{asked} {input}")));
        }
        // The verdict doesn't depend on anyone watching.
        let _ = front.present(&turn.events);
        let got = turn_record(&game, &turn);
        if got.result != expected.result {
            let mut known = expected
                .input
                .as_ref()
                .map_or(" (the opening)".into(), |input| format!(" (input \"{input}\")"));
            if got.watchdog || expected.watchdog {
                known += ", where the time limit stopped a script, which depends on the machine";
            }
            return Err((format!("turn {number}"), known));
        }
    }
    Ok(())
}
