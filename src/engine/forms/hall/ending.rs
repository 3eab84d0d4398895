//! The end of a run: its verdict, its score, and the `end` handlers.

use super::summary::summary;
use crate::engine::state::Stage;
use crate::model::data::Data;
use crate::model::event::{Cause, Ending, Event, Tone};
use crate::model::sound::{Effect, Sound};
use crate::model::stat::Bound;
use crate::model::wording::Phrase;
use crate::model::words::say;
use crate::script::{Hall, Hook, Listener};

pub fn cause(stage: &Stage, quit: bool) -> Option<Cause> {
    let death = stage.world().run.death.clone();
    death.map(Cause::Death).or(quit.then_some(Cause::Quit))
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

pub fn finish(stage: &Stage, hall: &Hall, quit: bool) -> Ending {
    let (cause, moves) = (cause(stage, quit), stage.world().run.moves);
    let (won, wording) = (cause.is_none(), &hall.wording);
    let par = hall.terms(&stage.world().variant).map_or(hall.par, |terms| terms.par);
    stage.show(|| Event::Sound(Sound::Named(if won { Effect::Win } else { Effect::Lose })));
    let score = if let Some(cause) = &cause {
        stage.tell(Tone::Bad, wording.get(Phrase::Lost));
        stage.show(|| Event::notice(epitaph(hall, cause)));
        0
    } else {
        stage.tell(Tone::Good, wording.get(Phrase::Won));
        let (score, working) = match stage.vm().score(hall) {
            Ok(scored) => scored,
            // The run is not over until it has its score, so a save of it can still finish it.
            Err(fault) => {
                stage.emit(Event::Fault(fault));
                return Ending { won, moves, cause: Some(Cause::Fault), ..Ending::default() };
            }
        };
        stage.show(|| {
            let asides: Vec<_> =
                working.into_iter().chain(par.map(|par| say!("par", par = par))).collect();
            let asides =
                if asides.is_empty() { String::new() } else { format!(" ({})", asides.join("; ")) };
            Event::notice(wording.fill(Phrase::Score, &[&score]) + &asides)
        });
        score
    };
    for Listener { handler, .. } in hall.handlers(Hook::End) {
        let cause = cause.as_ref().map(Cause::name);
        let event = Data::record([
            ("won", won.into()),
            ("score", (score as f64).into()),
            ("cause", cause.into()),
        ]);
        if stage.world().is_listening(handler) {
            stage.guarded_now(&handler.callback.id, || stage.vm().react(handler, &event));
        }
    }
    if moves > 0 && !stage.world().quiet && stage.world().run.stats.shown().next().is_some() {
        let summary = {
            let world = stage.world();
            summary(stage.catalog(), hall, &world.run, &world.ledger, &stage.screen.borrow())
        };
        stage.tell(Tone::Heading, wording.get(Phrase::Summary));
        stage.emit(summary);
    }
    Ending { won, score: Some(score), par, moves, ranked: won, cause, ..Ending::default() }
}
