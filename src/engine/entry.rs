//! Meeting one encounter or puzzle.

use std::rc::Rc;

use super::command::Order;
use super::state::{Flow, Stage};
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::sound::{Effect, Sound};
use crate::model::wording::Phrase;
use crate::script::{Argument, Body, Drawn, Entry, Hall, Hook, Question};

/// Plays `entry`. For a puzzle that was answered, gives whether it was solved.
pub async fn meet(stage: &Stage, hall: &Hall, entry: &Entry) -> Flow<Option<bool>> {
    stage.emit(Event::Encounter(entry.id.clone()));
    if entry.is_remembered() {
        Rc::make_mut(&mut stage.world().run.seen).insert(entry.id.clone());
    }
    let played = stage.guarded(&entry.id, async || play(stage, hall, entry).await).await?;
    let (solved, event) = (played.flatten(), || Data::record([("id", entry.id.as_str().into())]));
    if let Some(solved) = solved {
        stage.announce(hall, if solved { Hook::Solved } else { Hook::Failed }, event).await?;
    }
    // An entry that has faulted has been undone, and so was never met.
    if !hall.handlers(Hook::Met).is_empty() && (played.is_some() || stage.is_dead()) {
        stage.announce(hall, Hook::Met, event).await?;
    }
    Ok(solved)
}

async fn play(stage: &Stage, hall: &Hall, entry: &Entry) -> Flow<Option<bool>> {
    let generated;
    let (question, solved) = match &entry.body {
        Body::Encounter(run) => return stage.perform(run, Argument::Player).await.map(|_| None),
        Body::Scripted(run, question) => {
            stage.quote(question.intro.as_deref());
            match stage.perform(run, Argument::Player).await?.solved()? {
                Some(solved) => (&**question, solved),
                None => return Ok(None),
            }
        }
        Body::Fixed(question) => (&**question, pose(stage, question).await?),
        Body::Generated(generate, base) => {
            generated = stage.perform(generate, Argument::Player).await?.question(base)?;
            (&generated, pose(stage, &generated).await?)
        }
    };
    let (words, stakes, effect) = if solved {
        (
            question.right.as_deref().unwrap_or(hall.wording.get(Phrase::Right)),
            &question.reward,
            Effect::Good,
        )
    } else {
        (
            question.wrong.as_deref().unwrap_or(hall.wording.get(Phrase::Wrong)),
            &question.penalty,
            Effect::Bad,
        )
    };
    stage.show(|| Event::Sound(Sound::Named(effect)));
    // A puzzle with its own `run` gives its own verdict, unless it sets `right` or `wrong`.
    if question.text.is_some() || question.right.is_some() || question.wrong.is_some() {
        stage.quote(Some(words));
    }
    for (stat, spread) in stage.vm().effects(hall, entry, stakes)? {
        let amount = spread.roll(&mut stage.world().run.rng);
        stage.vm().change(hall, stat, amount, &entry.id)?;
    }
    Ok(Some(solved))
}

async fn pose(stage: &Stage, question: &Question) -> Flow<bool> {
    stage.quote(question.intro.as_deref());
    let text = question.text.clone().unwrap_or_default();
    let mut order: Vec<usize> = (0..question.choices.len()).collect();
    if question.shuffle {
        stage.world().run.rng.shuffle(&mut order);
    }
    let correct = order.iter().position(|choice| Some(*choice) == question.correct);
    let choice = |(place, choice): (usize, &usize)| {
        Choice::numbered(place, &question.choices[*choice], None)
    };
    let mut prompt = Prompt::new(
        if order.is_empty() { Kind::Ask } else { Kind::Choose },
        text,
        order.iter().enumerate().map(choice).collect(),
    );
    let solution = correct
        .map(Order::Choice)
        .or_else(|| question.answers.texts().first().cloned().map(Order::Text));
    prompt.solution = solution.map(|order| order.line(&prompt));
    prompt.answers = order.is_empty().then(|| question.answers.clone());
    Ok(match stage.ask(Rc::new(prompt)).await? {
        Order::Choice(index) => Some(index) == correct,
        Order::Text(typed) => question.answers.accept(&typed),
        _ => false,
    })
}
