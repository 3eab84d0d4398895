//! Looks for play that changes after saving and loading.
//!
//! Loading packs afresh is slow, so a first pass only compares the much-used VM with one other.
//! What differs there is then pinned down on fresh ones, to give a command that shows it.

use std::rc::Rc;

use super::source::Source;
use super::{Findings, Kind};
use crate::engine::Engine;
use crate::lab::reload::{self, Difference};
use crate::lab::trial::{Played, Trial};
use crate::model::id::Id;
use crate::script::Options;

/// How often an entry is repeated to bring a counter to its threshold.
const REPEATS: usize = 200;
/// Hidden state often shows in many places at once, and each is slow to pin down.
const SUSPECTS: usize = 6;

pub fn search(used: &Rc<Engine>, source: &Source, samples: &[Trial], findings: &mut Findings) {
    let fresh = || Engine::new(used.shelf.clone(), used.config.clone(), Options::default());
    let (other, mut suspects) = (fresh(), Vec::<&str>::new());
    let (entries, games): (Vec<_>, Vec<_>) =
        samples.iter().partition(|trial| matches!(trial.played, Played::Entry(_)));
    let mut unexplained = None;
    let mut report = |difference: &Difference, shown_by: Option<(&Trial, String)>| {
        let loaded = used.loaded();
        let entry =
            difference.straight.entry.as_ref().and_then(|id: &Id| loaded.vm.catalog().entry(id));
        let near = entry.and_then(|entry| entry.place.as_ref());
        let local = source.written_local(near);
        let what = local.as_ref().map_or("something outside storage".into(), |(_, name)| {
            format!("the file-level local `{name}`, it seems")
        });
        let message = format!(
            "play changes after saving and loading, because it depends on {what}; keep that in `storage`, or in a board's state\n{}",
            difference.words()
        );
        let place = local.as_ref().map(|(place, _)| place).or(near);
        match shown_by {
            Some((trial, flag)) => {
                findings.add_trial(Kind::HiddenState, place, message, trial, Some(flag))
            }
            None if !findings.has(Kind::HiddenState, place) => {
                findings.add_own(Kind::HiddenState, place, message)
            }
            None => {}
        }
    };

    // Backwards, so that the other VM meets the entries in another order than the used one did.
    for trial in entries.into_iter().rev() {
        let [Ok(straight), Ok(reloaded)] =
            [used, &other].map(|engine| reload::transcript(engine, trial))
        else {
            continue;
        };
        let again = || reload::compare(&reload::transcript(&other, trial).ok()?, &reloaded);
        if suspects.len() < SUSPECTS
            && !suspects.contains(&trial.played.name())
            && let Some(difference) = reload::compare(&straight, &reloaded).or_else(again)
        {
            suspects.push(trial.played.name());
            match reload::repeat(&fresh(), trial, REPEATS) {
                Ok(Some((times, difference))) => {
                    report(&difference, Some((trial, format!("--times={times}"))))
                }
                _ => unexplained = Some(difference),
            }
        }
    }

    let mut tries = 0..SUSPECTS;
    for (index, trial) in games.into_iter().enumerate() {
        let at = trial.inputs.len() * (1 + index % 3) / 4;
        let Ok(Some(difference)) = reload::across_save(used, &other, trial, at) else { continue };
        if tries.next().is_none() {
            break;
        }
        let on_fresh = |at| Some((at, reload::across_save(&fresh(), &fresh(), trial, at).ok()??));
        match [at, 1, trial.inputs.len() / 2].into_iter().find_map(on_fresh) {
            Some((at, difference)) => {
                report(&difference, Some((trial, format!("--reload-after={at}"))))
            }
            None => unexplained = unexplained.or(Some(difference)),
        }
    }
    if let Some(difference) = unexplained {
        report(&difference, None);
    }
}
