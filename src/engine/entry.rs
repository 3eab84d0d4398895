//! Playing one entry: running an encounter, or asking a puzzle and applying its stakes.

use std::rc::Rc;

use super::command::Order;
use super::sheets;
use super::state::{Flow, Stage};
use crate::model::answer::Asked;
use crate::model::attempt::Answer;
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::sound::{Effect, Sound};
use crate::model::wording::Phrase;
use crate::script::{Argument, Asking, Body, Drawn, Entry, Hall, Hook, Question};

/// How an entry has gone.
#[derive(Default)]
pub struct Met {
    /// For a puzzle that was answered, whether it was solved.
    pub solved: Option<bool>,
    /// For a puzzle that the host has asked: the question, the player's reply and a right one.
    pub asked: Option<[String; 3]>,
    /// A script has faulted, so the entry has been rolled back.
    pub is_undone: bool,
}

impl Met {
    /// As `hall.run` returns it.
    pub fn result(&self) -> Data {
        let asked = self.asked.iter().flatten().map(|text| text.as_str().into());
        let asked = ["question", "given", "answer"].into_iter().zip(asked);
        Data::record(asked.chain([("solved", self.solved.into())]))
    }
}

pub async fn meet(stage: &Stage, hall: &Hall, entry: &Entry, asking: Asking) -> Flow<Met> {
    stage.emit(Event::Encounter(entry.id.clone()));
    // Scenes may ask thousands of another hall's puzzles, which they never draw and need not note.
    let is_borrowed = hall.is_of_scenes() && !hall.has_entry(&entry.id);
    if entry.is_remembered() && !is_borrowed {
        Rc::make_mut(&mut stage.world().run.seen).insert(entry.id.clone());
    }
    let played = stage.guarded(&entry.id, async || play(stage, hall, entry, &asking).await).await?;
    if played.is_some() {
        note_finished(stage, entry, hall.is_of_scenes() && !is_borrowed);
    }
    let met = played.unwrap_or_else(|| Met { is_undone: !stage.is_dead(), ..Met::default() });
    let event = || Data::record([("id", entry.id.as_str().into())]);
    if let Some(solved) = met.solved {
        stage.announce(hall, if solved { Hook::Solved } else { Hook::Failed }, event).await?;
    }
    if !hall.handlers(Hook::Met).is_empty() && !met.is_undone {
        stage.announce(hall, Hook::Met, event).await?;
    }
    Ok(met)
}

fn note_finished(stage: &Stage, entry: &Entry, is_a_scene: bool) {
    let (counted, run) = (&stage.catalog().counted, &mut stage.world().run);
    if is_a_scene || (!counted.is_empty() && counted.contains(&entry.id)) {
        let times = run.scenes.times_finished(&entry.id).saturating_add(1);
        run.scenes_mut().finished.insert_mut(entry.id.clone(), times);
    }
    if entry.ending.is_some() {
        run.scenes_mut().ending.get_or_insert_with(|| entry.id.clone());
    }
}

async fn play(stage: &Stage, hall: &Hall, entry: &Entry, asking: &Asking) -> Flow<Met> {
    if let Some(image) = &entry.lot.image {
        stage.world().show_image(sheets::picture(image));
    }
    let generated;
    let (question, met) = match &entry.body {
        Body::Encounter(run) => {
            return stage.perform(run, Argument::Player).await.map(|_| Met::default());
        }
        Body::Scripted(run, question) => {
            stage.quote(question.intro.as_deref());
            let solved = stage.perform(run, Argument::Player).await?.solved()?;
            (&**question, Met { solved, ..Met::default() })
        }
        Body::Fixed(question) => (&**question, pose(stage, question, asking).await?),
        Body::Generated(generate, base) => {
            generated = stage.perform(generate, Argument::Player).await?.question(base)?;
            (&generated, pose(stage, &generated, asking).await?)
        }
    };
    let Some(solved) = met.solved else { return Ok(met) };
    let is_in_a_quiz = stage.world().is_in_a_quiz();
    if is_in_a_quiz && let Some([question, given, wanted]) = met.asked.clone() {
        stage.world().answers.push(Answer {
            id: entry.id.clone(),
            question,
            given,
            wanted,
            right: solved,
        });
    }
    let (own, usual, stakes, effect) = if solved {
        (&question.right, Phrase::Right, &question.reward, Effect::Good)
    } else {
        (&question.wrong, Phrase::Wrong, &question.penalty, Effect::Bad)
    };
    if asking.verdict {
        stage.show(|| Event::Sound(Sound::Named(effect)));
        // A puzzle with its own `run` gives its own verdict, unless it sets `right` or `wrong`.
        if question.text.is_some() || question.right.is_some() || question.wrong.is_some() {
            let words = own.as_deref().map_or_else(|| hall.wording.said(usual), sheets::verdict);
            if is_in_a_quiz { stage.quote_verdict(words, solved) } else { stage.quote(Some(words)) }
        }
    }
    for (stat, spread) in
        stage.vm().effects(hall, entry, if asking.stakes { stakes } else { &[] })?
    {
        let amount = spread.roll(&mut stage.world().run.rng);
        stage.vm().change(hall, stat, amount, &entry.id)?;
    }
    Ok(met)
}

async fn pose(stage: &Stage, question: &Question, asking: &Asking) -> Flow<Met> {
    stage.quote(question.intro.as_deref());
    let text = question.text.as_deref().unwrap_or_default();
    let mut order: Vec<usize> = (0..question.choices.len()).collect();
    if question.shuffled > 0 {
        stage.world().run.rng.shuffle(&mut order[..question.shuffled.min(question.choices.len())]);
    }
    let correct = order.iter().position(|choice| Some(*choice) == question.correct);
    let choice = |(place, choice): (usize, &usize)| {
        Choice::numbered(place, &*question.choices[*choice], None)
    };
    let mut prompt = Prompt::new(
        if order.is_empty() { Kind::Ask } else { Kind::Choose },
        sheets::question(text),
        order.iter().enumerate().map(choice).collect(),
    );
    let solution = correct
        .map(Order::Choice)
        .or_else(|| question.answers.texts().first().cloned().map(Order::Text));
    prompt.solution = solution.map(|order| order.line(&prompt));
    // The app finds near misses from these. With no verdict it gets none, since a second try would
    // give the verdict away.
    prompt.answers = (order.is_empty() && asking.verdict).then(|| question.answers.clone());
    (prompt.accents, prompt.letters) =
        (asking.accents, asking.letters.clone().filter(|_| order.is_empty()));
    let asked = Asked { question: text, accents: asking.accents };
    let (solved, given) = match stage.ask(Rc::new(prompt)).await? {
        Order::Choice(index) => (Some(index) == correct, question.choices[order[index]].clone()),
        Order::Text(typed) => (question.answers.accept(&typed, asked), typed),
        _ => (false, String::new()),
    };
    // These are read only by a script that has asked for the puzzle, and for a quiz's results.
    let is_read = {
        let world = stage.world();
        !world.waiting.is_empty() || world.is_in_a_quiz()
    };
    let asked = is_read.then(|| {
        let chosen = question.correct.and_then(|correct| question.choices.get(correct));
        let answer = chosen.or(question.answers.texts().first()).cloned();
        [text.into(), given, answer.unwrap_or_default()]
    });
    Ok(Met { solved: Some(solved), asked, is_undone: false })
}
