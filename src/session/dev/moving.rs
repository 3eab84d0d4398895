//! Moving a game in play to freshly loaded packs: it is saved, and opened again in their VM.

use std::rc::Rc;

use crate::engine::{Engine, Game, Meaning, Setup, Turn, interpret};
use crate::model::board::Screen;
use crate::model::event::{Event, Tone};
use crate::model::prompt::{Kind, Prompt};
use crate::model::save::{Save, SavedInput};
use crate::session::Session;
use crate::session::front::{FrontResult, Input};
use crate::session::open_game::OpenGame;

/// How many of the prompts that a turn has already answered may have been reworded.
const MOST_REWORDED: usize = 20;

struct Moved {
    /// The save that `game` was opened from, for a recording.
    start: Save,
    game: Game,
    opening: Turn,
}

impl Moved {
    fn open(engine: &Rc<Engine>, start: Save, screen: &Screen) -> Result<Self, String> {
        let setup = Setup { screen: screen.clone(), ..Setup::default() };
        let (game, opening) = Game::open(engine, start.clone(), setup)?;
        Ok(Self { start, game, opening })
    }

    /// Whether the moved game waits where `old` does. A board's prompt changes with its rules, so
    /// at a board the number of moves is compared instead.
    fn is_at(&self, old: &Game) -> bool {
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

    fn faults(&self) -> Vec<Event> {
        self.opening
            .events
            .iter()
            .filter(|event| matches!(event, Event::Fault(_)))
            .cloned()
            .collect()
    }
}

/// Opens `save` as near to where `old` waits as the edit allows. Old answers are given to prompts
/// that have changed only if that leads back to the very same place.
fn reopen(engine: &Rc<Engine>, save: Save, old: &Game, screen: &Screen) -> Result<Moved, String> {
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

impl Session {
    /// Moves `opened` to `engine`, and gives `input` back if it should still be played. If the turn
    /// so far fails on the new packs, the game keeps the old ones, and each later input silently
    /// tries the move again.
    pub(super) fn move_game(
        &mut self,
        opened: &mut OpenGame,
        engine: &Rc<Engine>,
        is_first_try: bool,
        input: Option<Input>,
    ) -> FrontResult<Option<Input>> {
        let (old, screen) = (&opened.game, self.front.screen());
        let Some(before) = old.prompt() else { return Ok(input) };
        let attempt = engine
            .upgrade(old.save(), "Reloaded")
            .and_then(|(save, said)| reopen(engine, save, old, &screen).map(|moved| (moved, said)));
        let (moved, mut said) = match attempt {
            Ok((moved, said)) if moved.is_at(old) || moved.faults().is_empty() => (moved, said),
            _ if !is_first_try => return Ok(input),
            Ok((moved, _)) => {
                return self.stay(moved.faults(), "the edit fails in this turn").map(|()| input);
            }
            Err(why) => return self.stay(Vec::new(), &why).map(|()| input),
        };

        let is_same_place = moved.is_at(old);
        let faults = moved.faults();
        let Moved { start, game, mut opening } = moved;
        if let Some(recorder) = &mut self.recorder {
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
        let input = input.filter(|_| game.ending().is_none());
        let input = input.and_then(|input| carried_over(input, &before, is_same_place));
        // The opening is shown only if no input follows it.
        said.extend(faults.into_iter().filter(|_| input.is_some()));
        opening.events.retain(|event| !matches!(event, Event::Notice(Tone::Warning, _)));
        opened.replace(game, opening);
        self.present(&said).map(|()| input)
    }

    fn stay(&mut self, mut faults: Vec<Event>, why: &str) -> FrontResult<()> {
        let text = format!(
            "Not reloaded: {why}. This game plays on as it was for now; a new one has the edit."
        );
        faults.push(Event::Notice(Tone::Warning, text));
        self.present(&faults)
    }
}
