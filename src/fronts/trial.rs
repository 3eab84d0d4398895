//! `shelby try` at a front: plays a trial, and lets the player go on with it.

use std::rc::Rc;

use anyhow::{Result, anyhow};

use super::stream::Stream;
use super::terminal::surface::Surface;
use super::{FrontResult, json};
use crate::app::dev::tracebacks::with_tracebacks;
use crate::app::{Input, person};
use crate::engine::{Engine, Game, Setup};
use crate::lab::scene::Rolls;
use crate::lab::trial::{Trial, Tried};
use crate::model::event::{Cause, Event, Tone};
use crate::model::fault::WrongCall;
use crate::model::prompt::Prompt;
use crate::model::run::Death;

pub fn wants_again(front: &mut Stream) -> FrontResult<bool> {
    let Stream::Lines(lines) = front else { return Ok(false) };
    let typed = lines.ask("Again? Enter rereads the pack and repeats; q stops.")?;
    Ok(["", "y", "yes", "again", "r"].contains(&typed.to_lowercase().as_str()))
}

/// Reads an input as a real game would. `rest` is what is left of the last line.
fn listen(
    front: &mut Stream,
    game: &mut Game,
    prompt: &Rc<Prompt>,
    rest: &mut Option<String>,
) -> FrontResult<Input> {
    let Stream::Lines(lines) = front else { return json::input(prompt) };
    if !lines.is_interactive() {
        return lines.input(prompt, None);
    } else if let Some(input) = rest.take().and_then(|rest| person::carry_on(prompt, &rest)) {
        return Ok(input);
    }
    let seen = person::sees(prompt, false);
    let mut input = lines.input(&seen, None)?;
    if let Input::Line(line) = input {
        (input, *rest) = person::means(game, &seen, line);
    }
    Ok(input)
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
pub fn play(engine: &Rc<Engine>, trial: &Trial, front: &mut Stream, is_dev: bool) -> Result<bool> {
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
    let mut rest = None;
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
            None => listen(front, &mut game, &prompt, &mut rest),
        };
        let Ok(input) = input else { break };
        turn = input.give_to(&mut game);
    }
    rolls.impossible().map_or(Ok(is_faultless), |why| Err(anyhow!(why)))
}

/// Events that tell the player's stats, items and storage once the entry is over.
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
    let scenes = game.run().scenes.clone();
    events.extend(scenes.next.as_ref().map(|id| Event::notice(format!("next: {id}"))));
    events.extend(scenes.ending.as_ref().map(|id| Event::notice(format!("ending: {id}"))));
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
