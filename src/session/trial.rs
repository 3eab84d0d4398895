//! `shelby try` at a front: plays a trial, and lets the player go on with it.

use std::rc::Rc;

use anyhow::{Result, anyhow};

use super::dev::with_tracebacks;
use super::front::{Front, FrontResult, Input};
use crate::engine::{Engine, Game, Setup};
use crate::lab::scene::Rolls;
use crate::lab::trial::{Trial, Tried};
use crate::model::event::{Cause, Event, Tone};
use crate::model::fault::WrongCall;
use crate::model::run::Death;

pub fn wants_again(front: &mut dyn Front) -> FrontResult<bool> {
    let typed = front.ask("Again? Enter rereads the pack and repeats; q stops.")?;
    Ok(typed.is_some_and(|typed| {
        ["", "y", "yes", "again", "r"].contains(&typed.to_lowercase().as_str())
    }))
}

/// The heading of a trial, and a warning if a real game would not offer its entry.
fn opening(engine: &Engine, trial: &Trial) -> Vec<Event> {
    let heading = format!("Trying {} with seed {}", trial.tried.name(), trial.scene.seed);
    let mut events = vec![Event::Notice(Tone::Heading, heading)];
    if let Tried::Entry(id) = &trial.tried {
        let closed = "In a real game its `when` or weight would keep it from this player.";
        match trial.scene.is_open(engine, id) {
            Ok(true) => {}
            Ok(false) => events.push(Event::Notice(Tone::Warning, closed.into())),
            Err(fault) => events.push(Event::Fault(fault)),
        }
    }
    events
}

/// Plays the trial, then lets the player go on with it. Gives whether it was free of faults.
pub fn play(
    engine: &Rc<Engine>,
    trial: &Trial,
    front: &mut dyn Front,
    is_dev: bool,
) -> Result<bool> {
    let opening = opening(engine, trial);
    let rolls = Rolls::new(trial.rolls.clone());
    let screen = trial.screen.clone().unwrap_or_else(|| front.screen());
    let setup = Setup { dice: rolls.dice(), screen, ..Setup::default() };
    let (mut game, mut turn) = trial.open_with(engine, setup).map_err(WrongCall)?;
    turn.events.splice(0..0, opening);

    let lines = trial.inputs.iter().map(|line| (line.clone(), Input::Line(line.clone())));
    let gestures =
        trial.gestures.iter().map(|one| (format!("({one})"), Input::Gesture(one.clone())));
    let (mut inputs, mut is_faultless) = (lines.chain(gestures), true);
    loop {
        is_faultless &= !turn.events.iter().any(|event| matches!(event, Event::Fault(_)));
        turn.events.splice(0..0, engine.news());
        if turn.request.is_some() {
            turn.events
                .insert(0, Event::Rejected("That works in a real game, but not in `try`.".into()));
        }
        if game.ending().is_some() && matches!(trial.tried, Tried::Entry(_)) {
            let end = turn.events.pop();
            turn.events.extend(aftermath(&game).into_iter().chain(end));
        }
        if is_dev {
            turn.events = with_tracebacks(&turn.events, &[&engine.pack_set]);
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
    rolls.impossible().map_or(Ok(is_faultless), |why| Err(anyhow!(why)))
}

/// How the entry left the player.
fn aftermath(game: &Game) -> Vec<Event> {
    let status = game.sheet().status;
    let mut events = vec![Event::Status(status.clone().into())];
    events.extend(
        status
            .items
            .iter()
            .map(|held| Event::notice(format!("item: {} x{}", held.name, held.count))),
    );
    events.extend(game.run().storage.iter().map(|(pack, data)| {
        Event::notice(format!("storage of {pack}: {}", serde_json::json!(data)))
    }));
    let profile = game.run().profile.clone();
    events.extend(profile.view.data.iter().map(|(pack, keys)| {
        Event::notice(format!("profile of {pack}: {}", serde_json::json!(keys)))
    }));
    match game.ending().map(|ending| (&ending.cause, ending.solved)) {
        Some((Some(Cause::Death(Death { cause, .. })), _)) => {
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
