//! Plays a board: listed moves, nonsense, history, hints, gestures and odd screens.

use super::explore::Explorer;
use super::{Kind, chance};
use crate::engine::{Game, Setup, Turn};
use crate::lab::scene::Scene;
use crate::lab::trial::{Played, Trial};
use crate::model::board::{Button, Gesture, Screen};
use crate::model::event::Event;
use crate::model::fault::Place;
use crate::script::{Board, Title};

const VARIANTS: usize = 4;
/// Inputs to spend on one board at random, and in one game of it.
const EFFORT: usize = 240;
const RANDOM_MOVES: usize = 30;
const HINTED_MOVES: usize = 90;
const NONSENSE: [&str; 8] =
    ["x", "0", "-1 -1", "99 99", "1.5", "1 2 3 4 5", "é %d (", "999999999999999999999"];
const KEYS: [&str; 7] = ["up", "down", "left", "right", "enter", "space", "x"];
const SCREENS: [(u16, u16, bool, bool); 4] =
    [(80, 19, true, true), (80, 21, false, false), (140, 45, true, true), (40, 12, true, false)];

fn refusal(turn: &Turn) -> Option<&str> {
    turn.events
        .iter()
        .find_map(|event| if let Event::Rejected(why) = event { Some(why.as_str()) } else { None })
}

impl Explorer<'_, '_> {
    pub(super) fn explore_board(&mut self, title: &Title) {
        let Some(board) = title.board() else { return };
        let trial = |variant: &str, seed: usize| {
            Trial::new(
                Played::Game(title.id.to_string(), Some(variant.into())),
                Scene { seed: seed as u64, ..Scene::default() },
            )
        };
        let spread = title.variants.len().div_ceil(VARIANTS);
        let (mut effort, mut variants) =
            (0, title.variants.iter().step_by(spread).cycle().enumerate());
        while effort < EFFORT
            && let Some((seed, variant)) = variants.next()
        {
            effort += 5 + self.play_board(trial(&variant.id, seed), board, false);
        }
        if board.hint.is_some() {
            title
                .variants
                .iter()
                .take(2)
                .for_each(|variant| drop(self.play_board(trial(&variant.id, 0), board, true)));
        }
        if title.custom.is_some() {
            let texts: Vec<String> =
                self.literals.texts.iter().cloned().chain(NONSENSE.map(String::from)).collect();
            for text in texts {
                if let Err(fault) = self.engine.loaded().vm.variant(title, &text) {
                    self.findings.add_fault(&fault, &trial(&text, 0));
                    break;
                }
            }
        }
    }

    fn play_board(&mut self, mut trial: Trial, board: &Board, hinted: bool) -> usize {
        if self.spent.contains(trial.played.name()) {
            return EFFORT;
        }
        self.plays += 1;
        let Ok((mut game, turn)) = trial.open_with(self.engine, Setup::default()) else { return 0 };
        let loaded = self.engine.loaded();
        let place = |callback: Option<_>| callback.and_then(|callback| loaded.vm.place(callback));
        let mut faulted = self.inspect(&turn, &trial);
        while let Some(prompt) = game.prompt().filter(|_| {
            !faulted && trial.inputs.len() < if hinted { HINTED_MOVES } else { RANDOM_MOVES }
        }) {
            if prompt.choices.is_empty() && board.moves.is_some() {
                let message = "the game can't go on and doesn't end: `moves` lists nothing, and `outcome` gives nil".into();
                self.findings.add_trial(
                    Kind::Stuck,
                    place(Some(&board.outcome)).as_ref(),
                    message,
                    &trial,
                    None,
                );
                break;
            }
            let line = match self.rng.below(12) {
                _ if hinted => "/next".into(),
                0 => NONSENSE[self.rng.below(NONSENSE.len() as u64) as usize].into(),
                1 => ["/undo", "/undo", "/redo", "/hint", "/restart"][self.rng.below(5) as usize]
                    .into(),
                2 => {
                    mangle(&chance::answer(&prompt, &mut self.rng, &self.literals), self.rng.bits())
                }
                _ => chance::answer(&prompt, &mut self.rng, &self.literals),
            };
            let is_listed = prompt.find(&line).is_some();
            let turn = game.send(&line);
            trial.inputs.push(line.clone());
            faulted = self.inspect(&turn, &trial);
            let was_hinted =
                hinted && turn.events.iter().any(|event| matches!(event, Event::Notice(..)));
            match refusal(&turn) {
                Some(why) if is_listed => self.bad_move(
                    place(board.moves.as_ref()),
                    format!("`moves` lists \"{line}\", but `move` refuses it: {why}"),
                    &trial,
                ),
                Some(why) if was_hinted => self.bad_move(
                    place(board.hint.as_ref()),
                    format!("`move` refuses what `hint` suggests: {why}"),
                    &trial,
                ),
                _ => {}
            }
            if hinted && refusal(&turn).is_some() {
                break;
            }
        }
        let effort = trial.inputs.len();
        if !faulted && !hinted {
            // Once more to halfway, where the game is still going, for what typing can't reach.
            let halfway = Trial { inputs: trial.inputs[..effort / 2].to_vec(), ..trial.clone() };
            if let Ok((mut game, _)) = halfway.open_with(self.engine, Setup::default()) {
                halfway.inputs.iter().for_each(|input| drop(game.send(input)));
                self.handle(&mut game, board, &halfway);
            }
            self.sample(trial);
        }
        effort
    }

    fn bad_move(&mut self, place: Option<Place>, message: String, trial: &Trial) {
        self.findings.add_trial(Kind::BadMove, place.as_ref(), message, trial, None);
    }

    /// Draws the board on another screen, and clicks, drags and presses keys on it.
    fn handle(&mut self, game: &mut Game, board: &Board, trial: &Trial) {
        let (width, height, color, unicode) = SCREENS[self.plays % SCREENS.len()];
        game.resize(Screen {
            width,
            height,
            color,
            unicode,
            mouse: board.gesture.is_some(),
            selected: None,
        });
        let (mut turn, mut doing, mut targets) = (game.turn(), String::from("drawing"), Vec::new());
        for _ in 0..if board.gesture.is_some() { 16 } else { 1 } {
            for event in &turn.events {
                match event {
                    Event::View { lines, .. } => {
                        targets =
                            lines.iter().flatten().filter_map(|span| span.target.clone()).collect()
                    }
                    Event::Fault(fault)
                        if !self.findings.has(Kind::Fault, fault.place.as_ref()) =>
                    {
                        let message = format!(
                            "{} (at this position on a {width}x{height} screen, on {doing})",
                            fault.message
                        );
                        return self.findings.add_trial(
                            Kind::Fault,
                            fault.place.as_ref(),
                            message,
                            trial,
                            None,
                        );
                    }
                    _ => {}
                }
            }
            let gesture = match (self.rng.below(4), self.rng.pick(&targets).cloned()) {
                (0, Some(target)) => Gesture::Click {
                    button: if self.rng.chance(0.7) { Button::Left } else { Button::Right },
                    target,
                },
                (1, Some(from)) => Gesture::Drag {
                    from,
                    to: self.rng.pick(&targets).cloned().filter(|_| self.rng.chance(0.8)),
                },
                _ => Gesture::Key(KEYS[self.rng.below(KEYS.len() as u64) as usize].into()),
            };
            doing = gesture.to_string();
            turn = game.gesture(&gesture);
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
