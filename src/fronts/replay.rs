//! Playing a recording again at a front, and comparing each turn with what was recorded.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, bail};

use crate::engine::{Engine, Game, Setup, lua_code, turn_record};
use crate::model::board::Screen;
use crate::model::digest::Digest;
use crate::model::event::{Event, Tone};
use crate::model::id::PackId;
use crate::model::recording::{RecordedGame, Recording};
use crate::model::save::About;
use crate::model::text::list;
use crate::packs::{self, PackSet, Search};
use crate::script::Options;

/// A replay that came out as it was recorded.
pub struct Matched {
    pub turns: usize,
    /// How the packs differ from the recorded ones, although the turns matched.
    pub changes: Vec<String>,
    /// Turns of `--dev` that don't repeat, since the packs were edited after them.
    pub passed_over: usize,
}

type Show<'a> = &'a mut dyn FnMut(&[Event]);

/// Fails at the first turn that differs.
pub fn replay(
    recording: &Recording,
    search: Search,
    screen: &Screen,
    show: Show,
) -> Result<Matched> {
    let load = |packs: &BTreeMap<PackId, Digest>| {
        let wanted: Vec<PackId> = packs.keys().cloned().collect();
        let pack_set = packs::discover_only(&wanted, &search, &recording.config)?;
        anyhow::Ok((
            changes(packs, &pack_set),
            Engine::new(pack_set, recording.config.clone(), Options::default()),
        ))
    };
    let (mut changes, usual) = load(&recording.packs)?;

    let (mut turns, mut passed_over) = (0, 0);
    for (index, game) in recording.games.iter().enumerate() {
        let (more, engine) =
            game.packs.as_ref().map_or_else(|| Ok((Vec::new(), usual.clone())), load)?;
        let is_outdated = game.before_edit && !more.is_empty();
        let is_news = |change: &String| !is_outdated && !changes.contains(change);
        changes.extend(more.into_iter().filter(is_news).collect::<Vec<_>>());
        let About { game: name, variant, seed, .. } = &game.start.about;
        show(&[Event::Notice(Tone::Heading, format!("{name} ({variant}), seed {seed}"))]);
        let (result, length) =
            (replay_game(&engine, game, screen, show), game.turns.len().saturating_sub(1));
        *if result.is_ok() { &mut turns } else { &mut passed_over } += length;
        if !is_outdated && let Err((turn, known)) = result {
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
            bail!("the replay differs at {turn}{game}{known}. {packs}");
        }
    }
    Ok(Matched { turns, changes, passed_over })
}

fn changes(recorded: &BTreeMap<PackId, Digest>, pack_set: &PackSet) -> Vec<String> {
    let change = |(id, fingerprint)| match pack_set.get(PackId::as_str(id)) {
        None => Some(format!("the pack \"{id}\" is missing")),
        Some(pack) if &pack.fingerprint() != fingerprint => {
            Some(format!("the pack \"{id}\" has changed"))
        }
        Some(_) => None,
    };
    recorded.iter().filter_map(change).collect()
}

/// On a difference, gives the turn and what is known about it.
fn replay_game(
    engine: &Rc<Engine>,
    recorded: &RecordedGame,
    screen: &Screen,
    show: Show,
) -> Result<(), (String, String)> {
    let setup = Setup { screen: screen.clone(), ..Setup::default() };
    let (mut game, mut turn) = Game::open(engine, recorded.start.clone(), setup)
        .map_err(|why| ("turn 0".into(), format!(" ({why})")))?;
    for (number, expected) in recorded.turns.iter().enumerate() {
        if let Some(input) = &expected.input {
            let asked = game.prompt().map(|prompt| prompt.text.clone()).unwrap_or_default();
            turn = match lua_code(input).filter(|_| game.about().dev) {
                Some(code) => game.lua(code),
                None => game.send(input),
            };
            turn.events.insert(0, Event::notice(format!("{asked} {input}")));
        }
        show(&turn.events);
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
