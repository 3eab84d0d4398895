//! Looks for play that changes after saving and loading.
//!
//! Loading packs afresh is slow, so a first pass only compares the VM that the checker has played
//! on with one other. Each difference is then reproduced on fresh VMs, to find a command that shows
//! it.

use std::rc::Rc;

use super::findings::{Findings, Kind};
use super::source::Source;
use crate::engine::Engine;
use crate::lab::reload::{self, Difference};
use crate::lab::trial::{Trial, Tried};
use crate::script::Options;

/// How often an entry is repeated to bring a counter to its threshold.
const REPEATS: usize = 200;
/// Hidden state often shows in many places at once, and each is slow to pin down.
const SUSPECTS: usize = 6;

const SERIAL: &str = "the serial number that `tostring` gives a table or a function\n  \
    Those start again when a game is loaded, so count in `storage` instead.";
const UNORDERED: &str = "the order of keys that are tables or functions\n  \
    `pairs` walks those in another order each time that packs load, so keep them in a list.";

/// A difference in a trial, and the flag that shows it on fresh VMs, if any does.
struct Sighting<'t> {
    difference: Difference,
    trial: &'t Trial,
    shown_by: Option<String>,
}

fn fresh(like: &Engine) -> Rc<Engine> {
    Engine::new(like.pack_set.clone(), like.config.clone(), Options::default())
}

pub fn search(used: &Rc<Engine>, source: &Source, samples: &[Trial], findings: &mut Findings) {
    let other = fresh(used);
    let (entries, games): (Vec<_>, Vec<_>) =
        samples.iter().partition(|trial| matches!(trial.tried, Tried::Entry(_)));
    let mut sightings = in_entries(used, &other, &entries);
    sightings.extend(in_games(used, &other, &games));
    // Only one finding is kept for a line, so those that have a command go first.
    sightings.sort_by_key(|sighting| sighting.shown_by.is_none());
    for sighting in sightings {
        report(sighting, used, source, findings);
    }
}

fn in_entries<'t>(
    used: &Rc<Engine>,
    other: &Rc<Engine>,
    trials: &[&'t Trial],
) -> Vec<Sighting<'t>> {
    let differs = |trial: &Trial| {
        let play = |engine| reload::transcript(engine, trial).ok();
        let (straight, reloaded) = (play(used)?, play(other)?);
        reload::compare(&straight, &reloaded).or_else(|| reload::compare(&play(other)?, &reloaded))
    };
    let (mut sightings, mut suspects) = (Vec::new(), Vec::new());
    // Backwards, so that the other VM meets the entries in another order than the used one did.
    for &trial in trials.iter().rev() {
        if suspects.len() == SUSPECTS || suspects.contains(&trial.tried.name()) {
            continue;
        }
        let Some(difference) = differs(trial) else { continue };
        suspects.push(trial.tried.name());
        sightings.push(match reload::repeat(&fresh(used), trial, REPEATS) {
            Ok(Some((times, difference))) => {
                Sighting { difference, trial, shown_by: Some(format!("--times={times}")) }
            }
            _ => Sighting { difference, trial, shown_by: None },
        });
    }
    sightings
}

fn in_games<'t>(used: &Rc<Engine>, other: &Rc<Engine>, trials: &[&'t Trial]) -> Vec<Sighting<'t>> {
    let sight = |(index, &trial): (usize, &&'t Trial)| {
        let at = trial.inputs.len() * (1 + index % 3) / 4;
        let difference = reload::across_save(used, other, trial, at).ok()??;
        let on_fresh = |at| {
            let difference = reload::across_save(&fresh(used), &fresh(used), trial, at).ok()??;
            Some(Sighting { difference, trial, shown_by: Some(format!("--reload-after={at}")) })
        };
        let pinned = [at, 1, trial.inputs.len() / 2].into_iter().find_map(on_fresh);
        Some(pinned.unwrap_or(Sighting { difference, trial, shown_by: None }))
    };
    trials.iter().enumerate().filter_map(sight).take(SUSPECTS).collect()
}

/// Whether the trial differs even between VMs in which nothing has been played. The VMs all live
/// until the end, so that no two have their tables at the same addresses.
fn is_unrepeatable(like: &Engine, trial: &Trial) -> bool {
    let engines = [fresh(like), fresh(like), fresh(like)];
    let plays: Vec<_> =
        engines.iter().flat_map(|engine| reload::transcript(engine, trial)).collect();
    plays.windows(2).any(|pair| reload::compare(&pair[0], &pair[1]).is_some())
}

fn report(sighting: Sighting, engine: &Engine, source: &Source, findings: &mut Findings) {
    let (vm, Sighting { difference, trial, shown_by }) = (engine.vm(), sighting);
    let entry = difference.straight.entry.as_ref().and_then(|id| vm.catalog().entry(id));
    let near = entry.and_then(|entry| entry.place.as_ref());
    let local;
    let (place, cause) = if difference.is_of_serials() {
        (near, SERIAL.into())
    } else if is_unrepeatable(engine, trial) {
        (near, UNORDERED.into())
    } else {
        local = source.written_local(near);
        let (place, culprit) = match &local {
            Some((place, name)) => (Some(place), format!("the file-level local `{name}`")),
            None => (near, "something outside storage".into()),
        };
        (
            place,
            format!("{culprit}\n  Only `storage` and a board's state are saved, so keep it there."),
        )
    };
    let message = format!(
        "play changes after saving and loading; it seems to depend on {cause}\n{}",
        difference.words()
    );
    match shown_by {
        Some(flag) => findings.add_trial(Kind::HiddenState, place, message, trial, Some(flag)),
        None if !findings.has(Kind::HiddenState, place) => {
            findings.add_own(Kind::HiddenState, place, message)
        }
        None => {}
    }
}
