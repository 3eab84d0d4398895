//! Finds play that depends on something that a save would lose, such as a file-level local.

use std::rc::Rc;

use super::trial::Trial;
use crate::engine::{Engine, Game, Setup, Turn, turn_record};
use crate::model::digest::Digest;
use crate::model::event::Event;
use crate::model::id::Id;
use crate::model::style::plain;

/// One turn, in a form that can be compared and shown.
#[derive(Clone, Debug)]
pub struct Seen {
    digest: Digest,
    pub words: Vec<String>,
    /// The entry met last, in this turn or before it.
    pub entry: Option<Id>,
}

/// The same turn, come out two ways.
pub struct Difference {
    pub straight: Seen,
    pub reloaded: Seen,
}

fn see(game: &Game, turn: &Turn, before: Option<&Seen>) -> Seen {
    let (mut words, mut digest) = (Vec::new(), turn_record(game, turn).result);
    let mut entry = before.and_then(|seen| seen.entry.clone());
    for event in &turn.events {
        match event {
            Event::Encounter(id) => entry = Some(id.clone()),
            Event::View { lines, .. } => {
                words.extend(lines.iter().map(|line| plain(line)));
                digest = words.iter().fold(digest, Digest::with);
            }
            event => words.extend(event.words()),
        }
    }
    words.extend(game.prompt().map(|prompt| prompt.text.clone()));
    let storage = game.run().storage.clone();
    words.extend(
        storage
            .iter()
            .map(|(pack, data)| format!("(storage of {pack}: {})", serde_json::json!(data))),
    );
    Seen { digest, words, entry }
}

fn play_on(game: &mut Game, inputs: &[String], seen: &mut Vec<Seen>) {
    for input in inputs {
        let turn = game.send(input);
        seen.push(see(game, &turn, seen.last()));
    }
}

/// Every turn of the trial, the opening first.
pub fn transcript(engine: &Rc<Engine>, trial: &Trial) -> Result<Vec<Seen>, String> {
    let (mut game, turn) = trial.open(engine)?;
    let mut seen = vec![see(&game, &turn, None)];
    play_on(&mut game, &trial.inputs, &mut seen);
    Ok(seen)
}

pub fn compare(straight: &[Seen], reloaded: &[Seen]) -> Option<Difference> {
    let differing = straight.iter().zip(reloaded).find(|(a, b)| a.digest != b.digest);
    differing.map(|(straight, reloaded)| Difference {
        straight: straight.clone(),
        reloaded: reloaded.clone(),
    })
}

/// Plays an entry `times` times on freshly loaded packs. The first time is what a player gets just
/// after loading a save, so a later time that differs is what loading loses. Gives which time.
pub fn repeat(
    fresh: &Rc<Engine>,
    trial: &Trial,
    times: usize,
) -> Result<Option<(usize, Difference)>, String> {
    let first = transcript(fresh, trial)?;
    for time in 2..=times {
        if let Some(difference) = compare(&transcript(fresh, trial)?, &first) {
            return Ok(Some((time, difference)));
        }
    }
    Ok(None)
}

/// Plays a game on `engine`, saves it after `at` inputs, loads that on `other`, and plays both on.
pub fn across_save(
    engine: &Rc<Engine>,
    other: &Rc<Engine>,
    trial: &Trial,
    at: usize,
) -> Result<Option<Difference>, String> {
    let (before, after) = trial.inputs.split_at(at.min(trial.inputs.len()));
    let (mut game, turn) = trial.open_with(engine, Setup::default())?;
    let mut shared = vec![see(&game, &turn, None)];
    play_on(&mut game, before, &mut shared);
    if game.ending().is_some() {
        return Ok(None);
    }
    let (mut loaded, _) = Game::open(other, game.save(), Setup::default())?;
    let [straight, reloaded] = [&mut game, &mut loaded].map(|game| {
        let mut seen = vec![see(game, &game.turn(), shared.last())];
        play_on(game, after, &mut seen);
        seen
    });
    Ok(compare(&straight, &reloaded))
}

impl Difference {
    /// Both versions, from the first line in which they part.
    pub fn words(&self) -> String {
        let (straight, reloaded) = (&self.straight.words, &self.reloaded.words);
        let shared = straight.iter().zip(reloaded).take_while(|(a, b)| a == b).count();
        let quote = |words: &[String]| match &words[shared..] {
            [] => "    (nothing more that shows)".into(),
            rest => rest
                .iter()
                .take(4)
                .map(|line| format!("    {}", crate::model::text::excerpt(line, 160)))
                .collect::<Vec<_>>()
                .join("\n"),
        };
        format!(
            "  played straight through:\n{}\n  after saving and loading:\n{}",
            quote(straight),
            quote(reloaded)
        )
    }
}
