//! Finds play that depends on something that a save would lose, such as a file-level local.

use std::rc::Rc;

use serde_json::json;

use super::raw::without_serials;
use super::trial::Trial;
use crate::engine::{Engine, Game, Setup, Turn, turn_record};
use crate::model::digest::Digest;
use crate::model::event::Event;
use crate::model::id::Id;
use crate::model::style::plain;
use crate::model::text::excerpt;

/// How many lines of each side a difference quotes, and how much of each.
const QUOTED_LINES: usize = 4;
const QUOTED_CHARACTERS: usize = 160;

/// One turn, in a form that can be compared and shown.
#[derive(Clone, Debug)]
pub struct Seen {
    digest: Digest,
    /// What a player reads.
    pub words: Vec<String>,
    /// Each pack's storage.
    pub storage: Vec<String>,
    /// The rest of what the digest holds.
    facts: Vec<String>,
    /// The entry met last, in this turn or before it.
    pub entry: Option<Id>,
}

/// One turn as it went when played straight through, and as it went after loading.
pub struct Difference {
    pub straight: Seen,
    pub reloaded: Seen,
}

/// What a player reads of an event.
pub fn words_of(event: &Event) -> Vec<String> {
    match event {
        Event::View { lines, .. } => lines.iter().map(|line| plain(line)).collect(),
        Event::End(ending) => ending.text.iter().cloned().collect(),
        event => event.words().into_iter().collect(),
    }
}

fn see(game: &Game, turn: &Turn, before: Option<&Seen>) -> Seen {
    let (mut words, mut digest) = (Vec::new(), turn_record(game, turn).result);
    let mut entry = before.and_then(|seen| seen.entry.clone());
    for event in &turn.events {
        words.extend(words_of(event));
        match event {
            Event::Encounter(id) => entry = Some(id.clone()),
            Event::View { .. } => {
                digest = words.iter().fold(digest, |digest, line| digest.with(line))
            }
            _ => {}
        }
    }
    if let Some(prompt) = game.prompt() {
        words.push(prompt.text.clone());
        for choice in &prompt.choices {
            let closed = if choice.disabled { " (disabled)" } else { "" };
            words.push(format!("{}) {}{closed}", choice.input, choice.label));
        }
    }
    let stored = |(pack, data)| format!("(storage of {pack}: {})", json!(data));
    let storage = game.run().storage.iter().map(stored).collect();
    Seen { digest, words, storage, facts: facts(game, turn), entry }
}

/// Where the game stands after a turn, in lines that are the same if the digest is.
fn facts(game: &Game, turn: &Turn) -> Vec<String> {
    let mut facts = Vec::new();
    for event in &turn.events {
        match event {
            Event::Encounter(id) => facts.push(format!("met {id}")),
            Event::End(end) => facts.push(format!("won: {}, score: {}", end.won, json!(end.score))),
            _ => {}
        }
    }
    if let Some(board) = game.position() {
        facts.push(format!("the board's state: {}", json!(board.state)));
        facts.push(format!("moves: {}", board.moves));
    }
    facts.extend(game.prompt().map(|prompt| format!("the prompt's kind: {}", json!(prompt.kind))));
    let run = game.run();
    facts.extend(run.stats.iter().map(|(stat, value)| format!("{}: {}", stat.key, value.number())));
    facts.push(format!("position: {}", run.position));
    facts.push(format!("items: {}", json!(run.items)));
    facts.push(format!("items last until step: {}", json!(run.expiries)));
    facts.push(format!("booked: {}", json!(run.bookings)));
    facts.push(format!("`rng` is left to give {} next", run.rng.clone().float()));
    facts.into_iter().map(|fact| format!("({fact})")).collect()
}

/// Whether the lines are the same once the serial numbers of tables and functions are left out.
fn agree_but_for_serials(a: &[String], b: &[String]) -> bool {
    a.iter().map(|line| without_serials(line)).eq(b.iter().map(|line| without_serials(line)))
}

impl Seen {
    /// A printed table gets another serial number in each VM. That alone changes nothing in play.
    fn is_like(&self, other: &Self) -> bool {
        self.digest == other.digest
            || (self.words != other.words
                && agree_but_for_serials(&self.words, &other.words)
                && (&self.storage, &self.facts) == (&other.storage, &other.facts))
    }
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
    let differing = straight.iter().zip(reloaded).find(|(a, b)| !a.is_like(b));
    differing.map(|(straight, reloaded)| Difference {
        straight: straight.clone(),
        reloaded: reloaded.clone(),
    })
}

/// Plays an entry `times` times on freshly loaded packs, and gives the first play that differs,
/// with its number. The first play is what a player gets just after loading a save, so a difference
/// shows state that loading loses.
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
    let (mut loaded, _) =
        Game::open(other, game.save(), Setup { is_trial: true, ..Setup::default() })?;
    let [straight, reloaded] = [&mut game, &mut loaded].map(|game| {
        let mut seen = vec![see(game, &game.turn(), shared.last())];
        play_on(game, after, &mut seen);
        seen
    });
    Ok(compare(&straight, &reloaded))
}

impl Difference {
    /// Whether the two turns' stored data differs only in serial numbers of tables or functions.
    pub fn is_of_serials(&self) -> bool {
        let kept = |seen: &Seen| [seen.storage.as_slice(), &seen.facts].concat();
        let (straight, reloaded) = (kept(&self.straight), kept(&self.reloaded));
        straight != reloaded && agree_but_for_serials(&straight, &reloaded)
    }

    /// Each side's lines, from the first that differs. If a player would read the same on both, the
    /// storage and facts that differ are given instead.
    fn sides(&self) -> [Vec<&String>; 2] {
        let (a, b) = (&self.straight, &self.reloaded);
        if !agree_but_for_serials(&a.words, &b.words) {
            let agree = |(a, b): &(&String, &String)| without_serials(a) == without_serials(b);
            let shared = a.words.iter().zip(&b.words).take_while(agree).count();
            return [a, b].map(|seen| seen.words[shared..].iter().collect());
        }
        [(a, b), (b, a)].map(|(own, other)| {
            let is_shared =
                |line: &String| other.storage.contains(line) || other.facts.contains(line);
            own.storage.iter().chain(&own.facts).filter(|line| !is_shared(line)).collect()
        })
    }

    /// Both versions as text, from where they first differ.
    pub fn words(&self) -> String {
        let sides = self.sides();
        if sides.iter().all(Vec::is_empty) {
            return "  The same things happen, but in another order or manner.".into();
        }
        let [a, b] = [0, 1].map(|side| sides[side].first().map_or("", |line| line.as_str()));
        let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
        // Lines that differ only in their spacing would look alike without quotes and escapes.
        let is_subtle = a.split_whitespace().eq(b.split_whitespace());
        let [straight, reloaded] = sides.map(|lines| quote(&lines, shared, is_subtle));
        format!("  played straight through:\n{straight}\n  after saving and loading:\n{reloaded}")
    }
}

/// One side of a difference. Its first line has `shared` characters in common with the other's.
fn quote(lines: &[&String], shared: usize, is_subtle: bool) -> String {
    let Some((first, rest)) = lines.split_first() else { return "    (nothing more)".into() };
    let mut first = (*first).clone();
    if shared > QUOTED_CHARACTERS / 2 {
        let near: String = first.chars().skip(shared - QUOTED_CHARACTERS / 4).collect();
        first = format!("...{near}");
    }
    if is_subtle {
        first = format!("{first:?}");
    }
    let lines = std::iter::once(&first).chain(rest.iter().copied()).take(QUOTED_LINES);
    let lines: Vec<_> =
        lines.map(|line| format!("    {}", excerpt(line, QUOTED_CHARACTERS))).collect();
    lines.join("\n")
}
