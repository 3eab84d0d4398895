//! Plays a pack's entries and whole runs, many times and many ways.
//!
//! Stats and rolls are made up freely, but storage and items only ever come from earlier play.
//! So every fault found is one that a player could meet.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::chance::{self, Dice};
use super::source::{Literals, Source};
use super::{Findings, Kind};
use crate::engine::{Engine, Game, Setup, Turn};
use crate::lab::scene::Scene;
use crate::lab::trial::{Played, Trial};
use crate::model::character::Stat;
use crate::model::digest::Digest;
use crate::model::event::Event;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::prompt::{Kind as Asked, Prompt};
use crate::model::rng::Rng;
use crate::model::run::Run;
use crate::model::save::HALL;
use crate::script::{Body, Form};

/// Inputs and plays to share out among a pack's scripted entries, and the bounds on one's share.
const EFFORT: usize = 24_000;
const EFFORT_EACH: (usize, usize) = (120, 2_400);
const ROUNDS: usize = 6;
const WHOLE_RUNS: usize = 40;
const STORY_EFFORT: usize = 3_000;
/// A play that is still asking after this many inputs may have no way out.
const PATIENCE: usize = 300;
/// A board inside an entry is left after this many moves; it gets a proper look by itself.
const MOVES_INSIDE: usize = 12;
const SITUATIONS: usize = 600;
const SAMPLES_EACH: usize = 4;

pub struct Explorer<'a, 'b> {
    pub(super) engine: &'a Rc<Engine>,
    pub(super) findings: &'a mut Findings<'b>,
    source: &'a Source<'a>,
    pub(super) rng: Rng,
    pub(super) literals: Rc<Literals>,
    /// Runs as play has left them, to start further plays from.
    situations: Vec<Run>,
    known: HashSet<u64>,
    /// Each entry's latest situation. Building on it reaches what needs a tenth visit.
    latest: HashMap<Id, Run>,
    met: HashSet<Id>,
    /// Prompts that some play has got away from, and plays that could not.
    left: HashSet<Option<Place>>,
    stuck: BTreeMap<Option<Place>, (Trial, String)>,
    /// What has broken a limit or got stuck, and would be slow to play again.
    pub(super) spent: HashSet<String>,
    /// Some plays of everything, for the search for hidden state.
    pub samples: Vec<Trial>,
    sampled: HashMap<String, usize>,
    pub plays: usize,
}

impl<'a, 'b> Explorer<'a, 'b> {
    pub fn new(
        engine: &'a Rc<Engine>,
        source: &'a Source<'a>,
        findings: &'a mut Findings<'b>,
    ) -> Self {
        let (situations, known, latest, met, left, stuck, spent, samples, sampled) =
            Default::default();
        let (rng, literals) = (Rng::new(0), Rc::new(source.literals(None)));
        Self {
            engine,
            findings,
            source,
            rng,
            literals,
            situations,
            known,
            latest,
            met,
            left,
            stuck,
            spent,
            samples,
            sampled,
            plays: 0,
        }
    }

    pub fn explore(&mut self) {
        let (loaded, pack) = (self.engine.loaded(), self.findings.subject.id.clone());
        let catalog = loaded.vm.catalog();
        for run in 0..WHOLE_RUNS {
            let scene = Scene {
                stats: if run % 2 == 0 { Vec::new() } else { self.stats() },
                seed: run as u64,
                ..Scene::default()
            };
            self.play(Trial::new(Played::Game(HALL.into(), None), scene), run % 4 > 1);
        }

        // An entry of weight 0 may count on whatever calls it, so it gets its turn only if nothing does.
        let is_drawn = |id: &&Id| catalog.entry(id).is_none_or(|entry| entry.weight.get() > 0.0);
        let (drawn, called): (Vec<&Id>, Vec<&Id>) =
            catalog.playable().filter(|id| id.pack() == pack.as_str()).partition(is_drawn);
        let is_fixed = |id: &Id| {
            catalog.entry(id).is_some_and(|entry| {
                matches!(entry.body, Body::Fixed(_))
                    && entry.when.is_none()
                    && entry.weigh.is_none()
            })
        };
        let scripted = drawn.iter().filter(|id| !is_fixed(id)).count();
        let each = (EFFORT / scripted.max(1)).clamp(EFFORT_EACH.0, EFFORT_EACH.1);
        for _ in 0..ROUNDS {
            drawn.iter().for_each(|id| {
                self.explore_entry(id, if is_fixed(id) { 1 } else { each / ROUNDS })
            });
        }
        for id in called {
            if !self.met.contains(id) {
                self.explore_entry(id, if is_fixed(id) { ROUNDS } else { each });
            }
        }

        self.literals = Rc::new(self.source.literals(None));
        for title in catalog.titles.iter().filter(|title| title.id.pack() == pack.as_str()) {
            match title.form {
                Form::Board(_) => self.explore_board(title),
                Form::Story(_) => {
                    let mut effort = 0;
                    for (seed, variant) in title.variants.iter().cycle().enumerate() {
                        if effort >= STORY_EFFORT {
                            break;
                        }
                        let played = Played::Game(title.id.to_string(), Some(variant.id.clone()));
                        effort += self.play(
                            Trial::new(played, Scene { seed: seed as u64, ..Scene::default() }),
                            seed % 3 > 0,
                        );
                    }
                }
            }
        }

        for (place, (trial, text)) in std::mem::take(&mut self.stuck) {
            if !self.left.contains(&place) {
                let message = format!(
                    "the prompt \"{}\" can't be left: whatever is answered, the script asks on",
                    crate::model::text::excerpt(&text, 60)
                );
                self.findings.add_trial(Kind::Stuck, place.as_ref(), message, &trial, None);
            }
        }
    }

    fn stats(&mut self) -> Vec<(Stat, i64)> {
        Stat::ALL.map(|stat| (stat, chance::stat(stat, &mut self.rng, &self.literals))).into()
    }

    fn explore_entry(&mut self, id: &Id, effort: usize) {
        let loaded = self.engine.loaded();
        let entry = loaded.vm.catalog().entry(id);
        let file = entry.and_then(|entry| entry.place.as_ref()).map(|place| place.path.as_str());
        let (near, all) = (Rc::new(self.source.literals(file)), self.literals.clone());
        let mut spent = 0;
        while spent < effort && !self.spent.contains(id.as_str()) {
            self.literals = if self.rng.chance(0.8) { near.clone() } else { all.clone() };
            let own = self.latest.get(id).filter(|_| self.rng.chance(0.4));
            let Some(situation) = own.or_else(|| self.rng.pick(&self.situations)).cloned() else {
                break;
            };
            let mut scene = Scene::of(&situation, self.rng.below(1_000));
            if self.rng.chance(0.8) {
                scene.stats = self.stats();
            }
            // Entries come after a step, and actions and items before the last one.
            let (first, steps) = (i64::from(entry.is_some()), i64::from(situation.rules.steps));
            scene.position = self.rng.int(first, steps - 1 + first) as u32;
            let trial = Trial::new(Played::Entry(id.clone()), scene);
            spent += 1;
            let is_used_up = entry.is_some_and(|entry| entry.once) && situation.seen.contains(id);
            match self.engine.is_open(trial.scene.run(self.engine, id), id) {
                Ok(true) if !is_used_up => spent += self.play_from(trial, true, Some(&situation)),
                Ok(_) => {}
                Err(fault) => {
                    self.spent.extend(fault.limit.map(|_| id.to_string()));
                    self.findings.add_fault(&fault, &trial);
                }
            }
        }
        self.literals = all;
    }

    fn play(&mut self, trial: Trial, load_dice: bool) -> usize {
        self.play_from(trial, load_dice, None)
    }

    /// Plays `trial` to its end, choosing its inputs on the way. Gives the effort it took.
    fn play_from(&mut self, mut trial: Trial, load_dice: bool, from: Option<&Run>) -> usize {
        if self.spent.contains(trial.played.name()) {
            return PATIENCE;
        }
        self.plays += 1;
        let dice = Dice::new(self.rng.bits(), self.literals.clone());
        let (rolled, setup) = (
            dice.rolled.clone(),
            Setup { dice: load_dice.then(|| Box::new(dice) as _), quiet: true, ..Setup::default() },
        );
        let Ok((mut game, mut turn)) = trial.open_with(self.engine, setup) else { return 1 };
        let (mut asked, mut since_menu, mut on_board, mut faulted) = (Vec::new(), 0, 0, false);
        let mut last_resort = None;
        loop {
            trial.rolls.clone_from(&rolled.borrow());
            faulted |= self.inspect(&turn, &trial);
            let Some(prompt) = game.prompt() else { break };
            (since_menu, on_board) =
                (since_menu + 1, if prompt.kind == Asked::Board { on_board + 1 } else { 0 });
            if prompt.kind == Asked::Hall {
                since_menu = 0;
                self.left.extend(asked.drain(..));
                self.remember(&game, None, None);
            } else if !asked.contains(&prompt.place) {
                asked.push(prompt.place.clone());
            }
            let line = if on_board > MOVES_INSIDE
                || (since_menu == 0 && trial.inputs.len() > PATIENCE)
            {
                Some("/quit".into())
            } else if since_menu <= PATIENCE {
                Some(chance::answer(&prompt, &mut self.rng, &self.literals))
            } else if self.left.contains(&prompt.place) || self.stuck.contains_key(&prompt.place) {
                None
            } else {
                let every = || {
                    if prompt.kind == Asked::Ask {
                        chance::every_answer(&prompt, &self.source.literals(None))
                    } else {
                        Vec::new()
                    }
                };
                last_resort.get_or_insert_with(|| every().into_iter()).next()
            };
            let Some(line) = line else { return self.give_up(trial, &prompt, since_menu) };
            turn = game.send(&line);
            trial.inputs.push(line);
        }
        self.left.extend(asked);
        let effort = 1 + trial.inputs.len();
        if !faulted {
            if let Played::Entry(id) = &trial.played {
                self.remember(&game, Some(id), from);
            }
            self.sample(trial);
        }
        effort
    }

    fn give_up(&mut self, mut trial: Trial, prompt: &Prompt, since_menu: usize) -> usize {
        let effort = trial.inputs.len();
        // A handful of answers is enough to show it.
        trial.inputs.truncate(effort + 7 - since_menu);
        let earlier = self.stuck.get(&prompt.place).map(|(earlier, _)| earlier.arguments().len());
        if earlier.is_none_or(|earlier| trial.arguments().len() < earlier) {
            self.stuck.insert(prompt.place.clone(), (trial, prompt.text.clone()));
        }
        effort
    }

    /// Reports the faults of a turn, and says whether there were any.
    pub(super) fn inspect(&mut self, turn: &Turn, trial: &Trial) -> bool {
        let mut faulted = false;
        for event in &turn.events {
            match event {
                Event::Encounter(id) => drop(self.met.insert(id.clone())),
                Event::Fault(fault) => {
                    faulted = true;
                    self.spent.extend(fault.limit.map(|_| trial.played.name().to_owned()));
                    self.findings.add_fault(fault, trial);
                }
                _ => {}
            }
        }
        faulted
    }

    /// Keeps the game's situation to play on from, if it is a new one.
    fn remember(&mut self, game: &Game, after: Option<&Id>, from: Option<&Run>) {
        let mut run = game.run().clone();
        if run.death.is_some() {
            return;
        }
        Rc::make_mut(&mut run.seen).extend(from.iter().flat_map(|from| from.seen.iter().cloned()));
        if let Some(id) = after {
            self.latest.insert(id.clone(), run.clone());
        }
        if self.known.insert(run.possessions(Digest::default()).number()) {
            match self.situations.len() {
                kept if kept < SITUATIONS => self.situations.push(run),
                // The first tenth stays, so that a run's beginning is never forgotten.
                _ => {
                    self.situations
                        [self.rng.int(SITUATIONS as i64 / 10, SITUATIONS as i64 - 1) as usize] = run
                }
            }
        }
    }

    pub(super) fn sample(&mut self, trial: Trial) {
        let count = self.sampled.entry(trial.played.name().into()).or_default();
        *count += 1;
        // A game is compared across a real save, which loaded dice don't survive.
        let is_usable = matches!(trial.played, Played::Entry(_)) || trial.rolls.is_empty();
        if is_usable
            && (*count <= SAMPLES_EACH || count.is_power_of_two() || trial.played.name() == HALL)
        {
            self.samples.push(trial);
        }
    }
}
