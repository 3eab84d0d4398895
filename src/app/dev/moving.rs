//! Moving a game in play to freshly loaded packs: it is saved, and opened again in their VM.

use std::rc::Rc;

use crate::app::open_game::OpenGame;
use crate::app::request::Input;
use crate::app::sitting::Sitting;
use crate::engine::{Engine, Game, Meaning, Setup, Turn, interpret};
use crate::model::board::Screen;
use crate::model::event::{Event, Tone};
use crate::model::prompt::{Kind, Prompt};
use crate::model::save::{Save, SavedInput};

/// How many of the prompts that a turn has already answered may have been reworded.
const MOST_REWORDED: usize = 20;

pub struct Moved {
    /// The save that `game` was opened from, for a recording.
    pub start: Save,
    pub game: Game,
    pub opening: Turn,
}

impl Moved {
    fn open(engine: &Rc<Engine>, start: Save, screen: &Screen) -> Result<Self, String> {
        let setup = Setup { screen: screen.clone(), ..Setup::default() };
        let (game, opening) = Game::open(engine, start.clone(), setup)?;
        Ok(Self { start, game, opening })
    }

    /// Whether the moved game waits where `old` does. A board's prompt changes with its rules, so
    /// at a board the number of moves is compared instead.
    pub fn is_at(&self, old: &Game) -> bool {
        let place = |game: &Game| {
            let prompt = game.prompt()?;
            let moves = game.position().filter(|_| prompt.kind == Kind::Board).map(|now| now.moves);
            let digest = moves.is_none().then(|| prompt.digest());
            Some((moves, digest, game.run().moves, game.lua_depth()))
        };
        place(&self.game) == place(old)
    }

    /// If the replay stopped at a changed prompt, the same save with the next answer marked as an
    /// answer to that prompt.
    fn reworded(&self) -> Option<Save> {
        let (now, mut save) =
            (self.game.prompt().filter(|at| at.kind != Kind::Hall)?, self.start.clone());
        match save.inputs.get_mut(self.game.lend_save(|played| played.inputs.len()))? {
            SavedInput::Answer { prompt, .. } if *prompt != now.digest() => *prompt = now.digest(),
            _ => return None,
        }
        Some(save)
    }

    pub fn faults(&self) -> Vec<Event> {
        self.opening
            .events
            .iter()
            .filter(|event| matches!(event, Event::Fault(_)))
            .cloned()
            .collect()
    }
}

/// Among scenes, plays again all that has been shown since the last answer, if that leads to the
/// same scene. A scene that asks nothing is thereby shown as edited too.
fn from_the_last_answer(
    engine: &Rc<Engine>,
    save: &Save,
    old: &Game,
    screen: &Screen,
) -> Option<Moved> {
    let has_answers = save.inputs.iter().any(|it| !matches!(it, SavedInput::Drawn(_)));
    let earlier = save.at_earlier_scenes().next().filter(|_| !has_answers)?;
    let scene = |game: &Game| {
        let named = game.lend_save(|save| save.checkpoint.scenes.next.clone());
        (named, game.run().scenes.drawn.clone(), game.run().moves, game.prompt().is_some())
    };
    let moved =
        Moved::open(engine, earlier, screen).ok().filter(|it| scene(&it.game) == scene(old));
    if moved.is_none() {
        // The attempt may have changed the packs' locals.
        engine.reload();
    }
    moved
}

/// Opens `save` as near to where `old` waits as the edit allows. Old answers are given to prompts
/// that have changed only if that leads back to the very same place.
pub fn reopen(
    engine: &Rc<Engine>,
    save: Save,
    old: &Game,
    screen: &Screen,
) -> Result<Moved, String> {
    if let Some(moved) = from_the_last_answer(engine, &save, old, screen) {
        return Ok(moved);
    }
    let strict = Moved::open(engine, save, screen)?;
    let mut next = strict.reworded().filter(|_| !strict.is_at(old));
    for _ in 0..MOST_REWORDED {
        let Some(save) = next else { break };
        // Each attempt gets a fresh VM, since the last one may have changed the packs' locals.
        engine.reload();
        let lenient = Moved::open(engine, save, screen)?;
        if lenient.is_at(old) {
            return Ok(lenient);
        }
        next = lenient.reworded();
    }
    Ok(strict)
}

/// What to send to the moved game, for an `input` that was given at the prompt `before`. An answer
/// is sent only if the game is still at that prompt. An empty line that answers nothing is dropped,
/// so the prompt is shown again.
fn carried_over(input: Input, before: &Prompt, is_same_place: bool) -> Option<Input> {
    let Input::Line(line) = &input else { return is_same_place.then_some(input) };
    match interpret(before, line) {
        Ok(Meaning::Order(order)) if !order.is_quit() => {
            is_same_place.then(|| Input::Line(order.line(before)))
        }
        Err(_) if line.trim().is_empty() => None,
        Err(_) if !is_same_place && !line.trim_start().starts_with('/') => None,
        _ => Some(input),
    }
}

/// Moves `opened` to `engine`, and gives its turn there. `input` is taken away if it should no longer
/// be played. If the turn so far fails on the new packs, the game keeps the old ones, and each later
/// input silently tries the move again.
pub fn move_game(
    sitting: &mut Sitting,
    opened: &mut OpenGame,
    engine: &Rc<Engine>,
    is_first_try: bool,
    input: &mut Option<Input>,
) -> Option<Turn> {
    let (old, before) = (&opened.game, opened.game.prompt()?);
    let attempt = engine.upgrade(old.save(), "packs-reloaded").and_then(|(save, said)| {
        reopen(engine, save, old, &sitting.screen).map(|moved| (moved, said))
    });
    let (moved, mut said) = match attempt {
        Ok((moved, said)) if moved.is_at(old) || moved.faults().is_empty() => (moved, said),
        _ if !is_first_try => return None,
        Ok((moved, _)) => return stay(sitting, moved.faults(), "the edit fails in this turn"),
        Err(why) => return stay(sitting, Vec::new(), &why),
    };

    let is_same_place = moved.is_at(old);
    let faults = moved.faults();
    let Moved { start, game, mut opening } = moved;
    if let Some(recorder) = &mut sitting.recorder {
        recorder.after_edit(engine);
        recorder.begin(start, engine);
        recorder.note(&game, &opening);
    }
    if said.is_empty() {
        said.push(Event::Notice(Tone::Warning, "Reloaded: no pack has changed.".into()));
    }
    if !is_same_place {
        let text = "The edit changes this turn, so it goes on from here.";
        said.push(Event::Notice(Tone::Warning, text.into()));
    }
    // Among scenes, Enter is how a writer asks to see an edit, so it does not turn the page too.
    // At a menu, the app has refused it already.
    let is_a_look = game.innermost().is_of_scenes()
        && match &*input {
            Some(Input::Line(line)) => line.is_empty() && before.kind == Kind::Pause,
            other => matches!(other, Some(Input::Refused(_) | Input::Again)),
        };
    let given = input.take().filter(|_| game.ending().is_none() && !is_a_look);
    *input = given.and_then(|input| carried_over(input, &before, is_same_place));
    // The opening is shown only if no input follows it.
    said.extend(faults.into_iter().filter(|_| input.is_some()));
    opening.events.retain(|event| !event.is_warning());
    opened.game = game;
    opened.autosave.iter().for_each(|autosave| autosave.change_game());
    sitting.show(said);
    Some(opening)
}

/// Says why the game stays on the old packs.
fn stay(sitting: &mut Sitting, faults: Vec<Event>, why: &str) -> Option<Turn> {
    sitting.show(faults);
    let text = format!(
        "Not reloaded: {why}. This game plays on as it was for now; a new one has the edit."
    );
    sitting.tell(Tone::Warning, text);
    None
}
