//! What the checker carries from one play to the next, and the inspection that each turn gets.
//!
//! `schedule.rs` decides what the explorer plays; `play.rs`, `boards.rs` and `scenes.rs` play it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::exits::Exits;
use super::findings::Findings;
use super::scenes::Walkthrough;
use super::shown::Shown;
use super::situations::Situations;
use super::source::{Literals, Source};
use crate::engine::{Engine, Game, Turn};
use crate::lab::trial::{Trial, Tried};
use crate::model::event::Event;
use crate::model::fault::Fault;
use crate::model::id::Id;
use crate::model::profile::Profile;
use crate::model::rng::Rng;

const SAMPLES_EACH: usize = 4;
/// Inputs in all the sampled runs of the hall. Samples are drawn in full, which boards make slow.
const HALL_SAMPLE_INPUTS: usize = 400;

pub struct Explorer<'a, 'b> {
    pub engine: &'a Rc<Engine>,
    pub findings: &'a mut Findings<'b>,
    pub source: &'a Source<'a>,
    pub rng: Rng,
    pub literals: Rc<Literals>,
    pub situations: Situations,
    pub exits: Exits,
    /// The entries that any play has met.
    pub met: HashSet<Id>,
    /// Other packs' entries that have been played alone, or have faulted when a step drew them.
    pub others_entries: HashSet<Id>,
    shown: Shown<'a>,
    /// The entries and games that have led to a board.
    pub opens_board: HashSet<String>,
    /// The entries and games that have broken a limit, and would be slow to play again.
    pub over_limit: HashSet<String>,
    /// Some plays of everything, for the search for hidden state.
    pub samples: Vec<Trial>,
    sampled: HashMap<String, usize>,
    hall_inputs_sampled: usize,
    /// The profile that the whole games played so far would have left.
    pub profile: Profile,
    pub walkthroughs: Vec<Walkthrough>,
    pub plays: usize,
}

impl<'a, 'b> Explorer<'a, 'b> {
    pub fn new(
        engine: &'a Rc<Engine>,
        source: &'a Source<'a>,
        findings: &'a mut Findings<'b>,
    ) -> Self {
        Self {
            engine,
            findings,
            source,
            rng: Rng::new(0),
            literals: Rc::new(source.literals(None)),
            situations: Situations::new(source.mentions("step") > 0),
            exits: Exits::default(),
            met: HashSet::new(),
            others_entries: HashSet::new(),
            shown: Shown::new(engine, source),
            opens_board: HashSet::new(),
            over_limit: HashSet::new(),
            samples: Vec::new(),
            sampled: HashMap::new(),
            hall_inputs_sampled: 0,
            profile: Profile::default(),
            walkthroughs: Vec::new(),
            plays: 0,
        }
    }

    pub fn add_fault(&mut self, fault: &Fault, trial: &Trial) {
        self.over_limit.extend(fault.limit.map(|_| trial.tried.name().to_owned()));
        let vm = self.engine.vm();
        let entry = fault.script.as_ref().and_then(|script| vm.catalog().entry(script));
        let drawn = entry.filter(|entry| entry.lot.weight.get() > 0.0);
        let is_others = |id: &Id| id.pack() != self.findings.subject.id.as_str();
        self.others_entries.extend(drawn.map(|entry| entry.id.clone()).filter(is_others));
        self.findings.add_fault(fault, trial);
    }

    /// Reports what is wrong with a turn, and says whether it has a fault.
    pub fn inspect(&mut self, game: &Game, turn: &Turn, trial: &Trial) -> bool {
        self.shown.read(turn, game.prompt().as_deref(), trial, self.findings);
        let mut faulted = false;
        for event in &turn.events {
            match event {
                Event::Encounter(id) => drop(self.met.insert(id.clone())),
                Event::Fault(fault) => {
                    faulted = true;
                    self.add_fault(fault, trial);
                }
                _ => {}
            }
        }
        faulted
    }

    /// Keeps `trial` among the `samples`, unless there are enough of its kind.
    pub fn sample(&mut self, trial: Trial) {
        let count = self.sampled.entry(trial.tried.name().into()).or_default();
        *count += 1;
        // A game is compared across a real save, which loaded dice don't survive.
        let is_usable = matches!(trial.tried, Tried::Entry(_)) || trial.rolls.is_empty();
        if !is_usable {
            return;
        }
        let is_hall = |game| self.engine.game(game).is_ok_and(|game| game.is_hall());
        if !matches!(&trial.tried, Tried::Game(game, _) if is_hall(game)) {
            if *count <= SAMPLES_EACH || count.is_power_of_two() {
                self.samples.push(trial);
            }
        } else if self.hall_inputs_sampled < HALL_SAMPLE_INPUTS {
            self.hall_inputs_sampled += trial.inputs.len();
            self.samples.push(trial);
        }
    }
}
