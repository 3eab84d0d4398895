//! Plays a board: listed moves, nonsense, history, hints, gestures and odd screens.

use super::chance;
use super::explorer::Explorer;
use super::findings::Kind;
use crate::engine::{Setup, Turn};
use crate::lab::scene::Scene;
use crate::lab::trial::{Trial, Tried};
use crate::model::board::{Button, Gesture, Screen};
use crate::model::event::Event;
use crate::model::prompt::Prompt;
use crate::model::scene::Drawing;
use crate::script::{Board, GameDef};

const VARIANTS: usize = 4;
/// How many random inputs one board gets, over all its games.
const EFFORT: usize = 150;
/// The most inputs in one game that is played at random, and in one that follows the hints.
const RANDOM_MOVES: usize = 30;
const HINTED_MOVES: usize = 40;
/// What setting up a game counts as, in inputs.
const SETUP_EFFORT: usize = 5;
const GESTURES: usize = 16;
const COMMANDS: [&str; 5] = ["/undo", "/undo", "/redo", "/hint", "/restart"];
const KEYS: [&str; 7] = ["up", "down", "left", "right", "enter", "space", "x"];
/// Width, height, colour and Unicode.
const SCREENS: [(u16, u16, bool, bool); 4] =
    [(80, 19, true, true), (80, 21, false, false), (140, 45, true, true), (40, 12, true, false)];

fn refusal(turn: &Turn) -> Option<&str> {
    turn.events
        .iter()
        .find_map(|event| if let Event::Rejected(why) = event { Some(why.as_str()) } else { None })
}

/// What can be clicked, if the turn draws the board.
fn targets(turn: &Turn) -> Option<Vec<String>> {
    turn.events.iter().rev().find_map(|event| {
        let lines = match event {
            Event::View { lines, .. } => lines,
            Event::Depiction(depiction) => match &depiction.drawing {
                Drawing::Lines(lines) => lines,
                Drawing::Scene(scene) => {
                    return Some(scene.shapes.iter().filter_map(|it| it.target.clone()).collect());
                }
            },
            _ => return None,
        };
        Some(lines.iter().flatten().filter_map(|span| span.target.clone()).collect())
    })
}

impl Explorer<'_, '_> {
    pub(super) fn explore_board(&mut self, game: &GameDef) {
        let Some(board) = game.board() else { return };
        let trial = |variant: &str, seed: u64| {
            let tried = Tried::Game(game.info.id.to_string(), Some(variant.into()));
            Trial::new(tried, Scene { seed, ..Scene::default() })
        };
        let spread = game.info.variants.len().div_ceil(VARIANTS);
        let mut effort = 0;
        for (seed, variant) in (0..).zip(game.info.variants.iter().step_by(spread).cycle()) {
            if effort >= EFFORT {
                break;
            }
            effort += SETUP_EFFORT + self.play_board(trial(&variant.id, seed), board, false);
        }
        if board.hint.is_some() {
            for variant in game.info.variants.iter().take(2) {
                self.play_board(trial(&variant.id, 0), board, true);
            }
        }
    }

    /// Plays one game, by its hints or at random. Gives the effort it took.
    fn play_board(&mut self, mut trial: Trial, board: &Board, hinted: bool) -> usize {
        if self.over_limit.contains(trial.tried.name()) {
            return EFFORT;
        }
        self.plays += 1;
        let Ok((mut game, turn)) = trial.open_with(self.engine, Setup::default()) else { return 0 };
        let vm = self.engine.vm();
        let place = |callback: Option<_>| callback.and_then(|callback| vm.place(callback));
        let longest = if hinted { HINTED_MOVES } else { RANDOM_MOVES };
        let mut faulted = self.inspect(&game, &turn, &trial);
        while !faulted
            && trial.inputs.len() < longest
            && let Some(prompt) = game.prompt()
        {
            if prompt.choices.is_empty() && board.moves.is_some() {
                let message = "the game can't go on and doesn't end: \
                    `moves` lists nothing, and `outcome` gives nil";
                let at = place(Some(&board.outcome));
                self.findings.add_trial(Kind::Stuck, at.as_ref(), message.into(), &trial, None);
                break;
            }
            let line = if hinted { "/next".into() } else { self.any_line(&prompt) };
            let turn = game.send(&line);
            trial.inputs.push(line.clone());
            faulted = self.inspect(&game, &turn, &trial);

            let Some(why) = refusal(&turn) else { continue };
            let has_hint = turn.events.iter().any(|event| matches!(event, Event::Notice(..)));
            let blame = if prompt.find(&line).is_some() {
                Some((&board.moves, format!("`moves` lists \"{line}\", but `move` refuses it")))
            } else if hinted && has_hint {
                Some((&board.hint, "`move` refuses what `hint` suggests".into()))
            } else {
                None
            };
            if let Some((callback, what)) = blame {
                let (at, message) = (place(callback.as_ref()), format!("{what}: {why}"));
                self.findings.add_trial(Kind::BadMove, at.as_ref(), message, &trial, None);
            }
            if hinted {
                break;
            }
        }
        self.profile.apply(&game.run().profile);
        let effort = trial.inputs.len();
        if !faulted && !hinted {
            // Only half the inputs are replayed, so that the game is still open to gestures.
            let inputs = trial.inputs[..effort / 2].to_vec();
            let halfway = Trial { inputs, ..trial.clone() };
            if board.scene.is_some() {
                self.replay_on(self.odd_screen(board, true), halfway.clone());
            }
            self.replay_on(self.odd_screen(board, false), halfway);
            if board.describe.is_some() {
                self.replay_on(Screen { spoken: true, ..Screen::default() }, trial.clone());
            }
            self.sample(trial);
        }
        effort
    }

    /// Mostly a listed move; now and then a slip, nonsense or a command.
    fn any_line(&mut self, prompt: &Prompt) -> String {
        let listed = chance::answer(prompt, &mut self.rng, &self.literals);
        match self.rng.below(12) {
            0 => self.one_of(&chance::NONSENSE),
            1 => self.one_of(&COMMANDS),
            2 => mangle(&listed, self.rng.bits()),
            _ => listed,
        }
    }

    fn one_of(&mut self, lines: &[&str]) -> String {
        self.rng.pick(lines).copied().unwrap_or_default().into()
    }

    fn odd_screen(&self, board: &Board, graphical: bool) -> Screen {
        let (width, height, color, unicode) = SCREENS[self.plays % SCREENS.len()];
        let mouse = board.gesture.is_some();
        Screen { width, height, color, unicode, mouse, graphical, ..Screen::default() }
    }

    /// Plays `trial` again on `screen`. If that has a mouse, clicks, drags and keys follow.
    fn replay_on(&mut self, screen: Screen, mut trial: Trial) {
        let mouse = screen.mouse;
        trial.screen = Some(screen);
        let mut typed = std::mem::take(&mut trial.inputs).into_iter();
        let Ok((mut game, mut turn)) = trial.open(self.engine) else { return };
        let mut shown = Vec::new();
        while !self.inspect(&game, &turn, &trial) && game.prompt().is_some() {
            shown = targets(&turn).unwrap_or(shown);
            if let Some(line) = typed.next() {
                turn = game.send(&line);
                trial.inputs.push(line);
            } else if mouse && trial.gestures.len() < GESTURES {
                let gesture = self.any_gesture(&shown);
                turn = game.gesture(&gesture);
                trial.gestures.push(gesture);
            } else {
                break;
            }
        }
    }

    fn any_gesture(&mut self, targets: &[String]) -> Gesture {
        match (self.rng.below(4), self.rng.pick(targets).cloned()) {
            (0, Some(target)) => {
                let button = if self.rng.chance(0.7) { Button::Left } else { Button::Right };
                Gesture::Click { button, target }
            }
            (1, Some(from)) => {
                let to = self.rng.pick(targets).cloned().filter(|_| self.rng.chance(0.8));
                Gesture::Drag { from, to, by: None }
            }
            _ => Gesture::Key(self.one_of(&KEYS)),
        }
    }
}

/// A move with one character changed or cut, as a slip of the finger would leave it.
fn mangle(line: &str, noise: u64) -> String {
    let mut characters: Vec<char> = line.chars().collect();
    let at = (noise >> 8) as usize % characters.len().max(1);
    match b"0123459adlruz ".get(noise as usize % 16) {
        Some(other) if !characters.is_empty() => characters[at] = char::from(*other),
        _ => characters.truncate(at.max(1)),
    }
    characters.into_iter().collect()
}
