//! Playing a recording again at a front, and comparing each turn with what was recorded.

use std::rc::Rc;

use anyhow::{Result, bail};

use super::front::{Front, Settings};
use crate::engine::{Engine, Game, Setup, turn_record};
use crate::model::config::TextSpeed;
use crate::model::event::{Event, Tone};
use crate::model::recording::{RecordedGame, Recording};
use crate::model::save::About;
use crate::model::text::list;
use crate::packs::{self, PackSet, Search};
use crate::script::Options;

/// A replay that came out as it was recorded.
pub struct Matched {
    pub turns: usize,
    /// How the packs differ from the recorded ones all the same.
    pub changes: Vec<String>,
}

/// Fails at the first turn that differs.
pub fn replay(recording: &Recording, search: Search, front: &mut dyn Front) -> Result<Matched> {
    let pack_set = pack_set(recording, search)?;
    let changes = changes(recording, &pack_set);
    let engine = Engine::new(pack_set, recording.config.clone(), Options::default());
    front.apply(Settings { text_speed: TextSpeed::Instant, ..Settings::from(&engine.config) });

    for (index, game) in recording.games.iter().enumerate() {
        let About { game: name, variant, seed, .. } = &game.start.about;
        let _ = front.tell(Tone::Heading, &format!("{name} ({variant}), seed {seed}"));
        if let Err(difference) = replay_game(&engine, game, front) {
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
    let turns = recording.games.iter().map(|game| game.turns.len().saturating_sub(1)).sum();
    Ok(Matched { turns, changes })
}

/// The recorded packs, as far as they are still to be found, and no others.
fn pack_set(recording: &Recording, search: Search) -> Result<PackSet> {
    let all = packs::discover(&Search { only: None, ..search.clone() }, &recording.config)?;
    let found = all.on.iter().map(|pack| &pack.id).chain(all.off.iter().map(|off| &off.id));
    let only = found.filter(|id| recording.packs.contains_key(*id)).cloned().collect();
    packs::discover(&Search { only: Some(only), ..search }, &recording.config)
}

fn changes(recording: &Recording, pack_set: &PackSet) -> Vec<String> {
    let change = |(id, fingerprint)| match pack_set.on.iter().find(|pack| &pack.id == id) {
        None => Some(format!("the pack \"{id}\" is missing")),
        Some(pack) if &pack.fingerprint() != fingerprint => {
            Some(format!("the pack \"{id}\" has changed"))
        }
        Some(_) => None,
    };
    recording.packs.iter().filter_map(change).collect()
}

/// On a difference, gives the turn and what is known about it.
fn replay_game(
    engine: &Rc<Engine>,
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
