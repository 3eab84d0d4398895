//! One play of an entry, the hall or a story, and the search for a way out of its prompts.

use std::collections::HashSet;
use std::rc::Rc;

use super::chance::{self, Dice};
use super::explorer::Explorer;
use crate::engine::{Game, Setup};
use crate::lab::reload;
use crate::lab::trial::{Trial, Tried};
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::prompt::{Kind, Prompt};
use crate::model::run::Run;

/// A play that is still asking after this many inputs may have no way out.
const PATIENCE: usize = 300;
/// A play produces text only if it also draws its boards, which is slow. So of the plays that may
/// open a board, only one in this many has its text produced and checked.
const PLAYS_PER_DRAWN: usize = 16;
/// A game inside an entry is left after this many moves, since it is also checked by itself.
const MOVES_INSIDE: usize = 12;
/// A game that comes back after it has been left this often can't be walked away from.
const QUITS: usize = 20;
/// How many fruitless answers the command for an endless prompt gives.
const ANSWERS_SHOWN: usize = 6;

/// How a play has gone since the hall's menu last showed, or since its scene began.
#[derive(Default)]
struct Recent {
    prompts: usize,
    /// How many of the latest prompts in a row are those of a game inside this one.
    moves_inside: usize,
    places: HashSet<Option<Place>>,
    /// The answers still to try, once random ones have found no way out.
    last_resort: Option<std::vec::IntoIter<String>>,
}

impl Recent {
    fn add(&mut self, prompt: &Prompt, is_inside: bool) {
        self.prompts += 1;
        self.moves_inside = if is_inside { self.moves_inside + 1 } else { 0 };
        self.places.insert(prompt.place.clone());
    }
}

impl Explorer<'_, '_> {
    /// Plays `trial` to its end, choosing its inputs on the way. Gives the effort it took.
    /// `from` is the situation that the trial follows.
    pub(super) fn play(&mut self, mut trial: Trial, load_dice: bool, from: Option<&Run>) -> usize {
        if self.over_limit.contains(trial.tried.name()) {
            return PATIENCE;
        }
        self.plays += 1;
        let dice = Dice::new(self.rng.bits(), self.literals.clone());
        let rolled = dice.rolled.clone();
        let dice = load_dice.then(|| Box::new(dice) as _);
        let quiet = self.opens_board.contains(trial.tried.name())
            && !self.plays.is_multiple_of(PLAYS_PER_DRAWN);
        let skips_asides = self.plays % PLAYS_PER_DRAWN != 1;
        let setup = Setup { dice, quiet, skips_asides, ..Setup::default() };
        let Ok((mut game, mut turn)) = trial.open_with(self.engine, setup) else { return 1 };

        let (mut recent, mut faulted, mut scenes) = (Recent::default(), false, 0);
        loop {
            trial.rolls.clone_from(&rolled.borrow());
            faulted |= self.inspect(&game, &turn, &trial);
            let Some(prompt) = game.prompt() else { break };
            if prompt.kind == Kind::Board && !quiet {
                self.opens_board.insert(trial.tried.name().into());
            }
            if prompt.kind == Kind::Hall {
                self.exits.add_left(std::mem::take(&mut recent).places);
                self.remember(&game, None, None);
            } else {
                recent.add(&prompt, game.is_in_a_challenge());
            }
            // The count starts again with each scene, since `lab::story` finds loops of scenes.
            let now = game.run().position;
            if game.definition().is_of_scenes() && std::mem::replace(&mut scenes, now) != now {
                self.exits
                    .add_left(std::mem::replace(&mut recent.places, [prompt.place.clone()].into()));
                recent.prompts = 1;
                if trial.inputs.len() > PATIENCE && recent.moves_inside == 0 {
                    break;
                }
            }
            if recent.moves_inside > MOVES_INSIDE + QUITS {
                trial.inputs.truncate(trial.inputs.len() - QUITS + 2);
                self.exits.add_reopened(game.innermost().info.id.clone(), trial);
                return PATIENCE;
            }
            let Some(line) = self.next_line(&prompt, &mut recent, &trial) else {
                let effort = trial.inputs.len();
                trial.inputs.truncate(effort + 1 - recent.prompts + ANSWERS_SHOWN);
                self.exits.add_stuck(trial, &prompt);
                return effort;
            };
            turn = game.send(&line);
            trial.inputs.push(line);
        }
        self.exits.add_left(recent.places);
        if matches!(trial.tried, Tried::Game(..)) {
            self.profile.apply(&game.run().profile);
        }

        let effort = 1 + trial.inputs.len();
        if !faulted {
            if let Tried::Entry(id) = &trial.tried {
                self.remember(&game, Some(id), from);
            }
            self.sample(trial);
        }
        effort
    }

    /// What to answer, or nothing if there seems to be no way out.
    fn next_line(&mut self, prompt: &Prompt, recent: &mut Recent, trial: &Trial) -> Option<String> {
        let has_walked_enough = prompt.kind == Kind::Hall && trial.inputs.len() > PATIENCE;
        if recent.moves_inside > MOVES_INSIDE || has_walked_enough {
            Some("/quit".into())
        } else if recent.prompts <= PATIENCE {
            Some(chance::answer(prompt, &mut self.rng, &self.literals))
        } else if self.exits.is_judged(prompt) {
            None
        } else {
            recent.last_resort.get_or_insert_with(|| self.guesses(prompt, trial).into_iter()).next()
        }
    }

    fn guesses(&self, prompt: &Prompt, trial: &Trial) -> Vec<String> {
        if prompt.kind != Kind::Ask {
            return Vec::new();
        }
        // The play itself keeps no transcript, so it is played again to hear what the script has said.
        let turns = reload::transcript(self.engine, trial).unwrap_or_default();
        let mut heard = HashSet::new();
        let said: Vec<String> = turns
            .into_iter()
            .flat_map(|turn| [turn.words, turn.storage].concat())
            .filter(|line| heard.insert(line.clone()))
            .collect();
        chance::every_answer(&said, self.source)
    }

    fn remember(&mut self, game: &Game, after: Option<&Id>, from: Option<&Run>) {
        let mut run = game.run().clone();
        Rc::make_mut(&mut run.seen).extend(from.iter().flat_map(|from| from.seen.iter().cloned()));
        self.situations.keep(run, after, &mut self.rng);
    }
}
