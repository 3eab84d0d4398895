//! The end of a run: its verdict, its score, and the `end` handlers.

use super::summary::summary;
use crate::engine::state::Stage;
use crate::model::data::Data;
use crate::model::event::{Cause, Ending, Event, Tone};
use crate::model::sound::{Effect, Sound};
use crate::model::stat::Bound;
use crate::model::wording::Phrase;
use crate::model::words::say;
use crate::script::{Callback, Drawn, Hall, Hook, Listener, ScriptResult};

/// How the run has come out, as yet with no score. `stopped` is why it could not go on, if so.
pub fn outcome(stage: &Stage, stopped: Option<Cause>) -> Ending {
    let run = &stage.world().run;
    let cause = run.death.clone().map(Cause::Death).or(stopped);
    let ending = run.scenes.ending.as_ref().filter(|_| cause.is_none());
    let ending = ending.and_then(|id| stage.catalog().entry(id));
    Ending {
        won: cause.is_none() && ending.is_none_or(|entry| entry.ending == Some(true)),
        moves: run.moves,
        cause,
        reached: ending.map(|entry| (entry.id.clone(), entry.title())),
        ..Ending::default()
    }
}

fn epitaph(hall: &Hall, cause: &Cause) -> String {
    let Cause::Death(death) = cause else { return hall.wording.get(Phrase::GaveUp).into() };
    match hall.stats.defs.iter().find(|stat| death.by_stat && *stat.key == death.cause) {
        Some(stat) => stat.death.clone().unwrap_or_else(|| {
            let phrase = match stat.fatal {
                _ if stat.hidden => Phrase::Killed,
                Some(Bound::Max) => Phrase::TooMuch,
                _ => Phrase::RanOut,
            };
            hall.wording.fill(phrase, &[&stat.name])
        }),
        None => death.cause.clone(),
    }
}

pub fn finish(stage: &Stage, hall: &Hall, stopped: Option<Cause>) -> Ending {
    let mut ending = outcome(stage, stopped);
    let (won, wording) = (ending.won, &hall.wording);
    // Scenes that are left, or that have faulted, are not over: they wait in their autosave.
    if hall.is_of_scenes() && matches!(ending.cause, Some(Cause::Quit | Cause::Fault)) {
        return ending;
    }
    stage.show(|| Event::Sound(Sound::Named(if won { Effect::Win } else { Effect::Lose })));
    stage.show(|| {
        let verdict = match &ending.reached {
            Some((_, title)) => wording.fill(Phrase::Ending, &[title]),
            None => wording.get(if won { Phrase::Won } else { Phrase::Lost }).into(),
        };
        Event::Notice(if won { Tone::Good } else { Tone::Bad }, verdict)
    });
    if let Some(cause) = &ending.cause {
        stage.show(|| Event::notice(epitaph(hall, cause)));
    }
    let par = hall.terms(&stage.world().variant).map_or(hall.par, |terms| terms.par);
    let is_ranked = stage.game().variant_rules(&stage.world().variant).ranked;
    let is_scored = stage.game().scores(&ending);
    match hall.score.as_ref().filter(|_| is_scored).map(|it| score(stage, hall, it, par)) {
        Some(Ok(score)) => (ending.score, ending.ranked) = (Some(score), is_ranked),
        None => ending.score = hall.score.as_ref().map(|_| 0),
        // The run is not over until it has its score, so a save of it can still finish it.
        Some(Err(fault)) => {
            stage.emit(Event::Fault(fault));
            return Ending { cause: Some(Cause::Fault), reached: None, ..ending };
        }
    }
    tell_handlers(stage, hall, &ending);
    if ending.moves > 0 && !hall.is_of_scenes() && !stage.world().quiet {
        look_back(stage, hall);
    }
    Ending { par, ..ending }
}

/// Asks for the score, and announces it.
fn score(stage: &Stage, hall: &Hall, callback: &Callback, par: Option<i64>) -> ScriptResult<i64> {
    let (score, working) = stage.vm().score(hall, callback)?;
    stage.show(|| {
        let asides: Vec<_> =
            working.into_iter().chain(par.map(|par| say!("par", par = par))).collect();
        let asides =
            if asides.is_empty() { String::new() } else { format!(" ({})", asides.join("; ")) };
        Event::notice(hall.wording.fill(Phrase::Score, &[&score]) + &asides)
    });
    Ok(score)
}

fn tell_handlers(stage: &Stage, hall: &Hall, ending: &Ending) {
    for Listener { handler, .. } in hall.handlers(Hook::End) {
        let event = Data::record([
            ("won", ending.won.into()),
            ("score", ending.score.map(|score| score as f64).into()),
            ("cause", ending.cause.as_ref().map(Cause::name).into()),
            ("ending", ending.reached.as_ref().map(|(id, _)| id.as_str()).into()),
        ]);
        if stage.world().is_listening(handler) {
            stage.guarded_now(&handler.callback.id, || stage.vm().react(handler, &event));
        }
    }
}

fn look_back(stage: &Stage, hall: &Hall) {
    if stage.world().run.stats.shown().next().is_some() {
        let summary = {
            let world = stage.world();
            summary(stage.catalog(), hall, &world.run, &world.ledger, &stage.screen.borrow())
        };
        stage.tell(Tone::Heading, hall.wording.get(Phrase::Summary));
        stage.emit(summary);
    }
}
