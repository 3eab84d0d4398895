//! Shares the checker's effort out among whole runs, single entries, boards and stories.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use super::chance;
use super::explorer::Explorer;
use super::findings::Kind;
use super::situations::Situations;
use super::source::Source;
use crate::lab::scene::Scene;
use crate::lab::trial::{Trial, Tried};
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::profile::Profile;
use crate::model::run::Run;
use crate::model::stat::Amount;
use crate::script::{Body, Callback, Catalog, Form, GameDef, Hall};

/// Effort counts inputs and plays. This much is shared among a pack's scripted entries, and
/// `EFFORT_EACH` is the least and the most that one gets.
const EFFORT: usize = 24_000;
const EFFORT_EACH: (usize, usize) = (120, 2_400);
/// Entries take turns, so that each meets what the others have stored.
const ROUNDS: usize = 6;
const WHOLE_RUNS: u64 = 40;
/// How many runs begin at the goal, so that a `score` is tried with low and high stats.
const ENDINGS: u64 = 60;
const STORY_EFFORT: usize = 3_000;

/// Whether `id` is a puzzle of plain data, with no script to explore.
fn is_fixed(catalog: &Catalog, id: &Id) -> bool {
    catalog.entry(id).is_some_and(|entry| {
        matches!(entry.body, Body::Fixed(_))
            && entry.lot.when.is_none()
            && entry.lot.weigh.is_none()
    })
}

impl Explorer<'_, '_> {
    pub fn explore(&mut self) {
        let (vm, pack) = (self.engine.vm(), self.findings.subject.id.clone());
        let catalog = vm.catalog();
        let borrowed = self.borrowed(catalog);
        // A quiz's game is the host's own, and its questions are played in the hall that they join.
        let is_own =
            |game: &&Rc<GameDef>| game.info.id.pack() == pack.as_str() && !game.info.is_implied;
        let keeps_to_its_own = catalog.games.iter().any(|game| is_own(&game))
            && catalog.edits.iter().all(|(editor, _)| *editor != pack);
        self.explore_halls(&borrowed, |game| {
            let is_home = |id: &Id| catalog.hall_of(id).is_some_and(|home| home.id == game.info.id);
            // A pack can change the classic hall without naming it, by an override.
            game.is_classic() && !keeps_to_its_own
                || game.hall().is_some_and(|hall| hall.contributors.contains(&pack))
                || borrowed.iter().any(is_home)
        });
        self.others_entries.extend(borrowed);
        for game in catalog.games.iter().filter(is_own) {
            // The lobby is tried with an empty profile, and again with the one that play leaves.
            self.explore_lobby(game, &Profile::default());
            match game.form {
                Form::Hall(_) => {}
                Form::Board(_) => self.explore_board(game),
                Form::Story(_) => self.explore_story(game),
            }
            self.explore_lobby(game, &self.profile.clone());
        }
        self.exits.report(self.findings);
    }

    /// Plays each hall that is `wanted`: in whole runs, and then by the pack's own entries and the
    /// `borrowed` ones.
    pub fn explore_halls(&mut self, borrowed: &HashSet<Id>, wanted: impl Fn(&GameDef) -> bool) {
        let vm = self.engine.vm();
        for game in &vm.catalog().games {
            if let Some(hall) = game.hall().filter(|_| wanted(game) && !game.info.is_implied) {
                self.situations = Situations::new(self.source.mentions("step") > 0);
                self.explore_hall(game, hall);
                if hall.is_of_scenes() {
                    // A scene that is played by itself would meet states that the story can't give.
                    self.explore_scenes(game);
                } else {
                    self.explore_entries(vm.catalog(), hall, borrowed);
                }
            }
        }
    }

    /// Whole runs: with the hall's own stats or odd ones, and honest dice or loaded ones.
    fn explore_hall(&mut self, game: &GameDef, hall: &Hall) {
        let is_own = |pack: &str| pack == self.findings.subject.id.as_str();
        let variants = game.info.variants.iter().filter(|_| is_own(hall.id.pack()));
        let variants: Vec<_> = variants.map(|variant| variant.id.clone()).collect();
        let score = hall.score.as_ref().filter(|_| !hall.is_of_scenes());
        let score = score.and_then(|score| self.engine.vm().place(score));
        let scores = score.is_some_and(|place| is_own(place.pack.as_str()));
        let trial = |scene: Scene| {
            let variant = variants.get((scene.seed / 4) as usize % variants.len().max(1));
            Trial::new(Tried::Game(game.name().into(), variant.cloned()), scene)
        };
        for seed in 0..WHOLE_RUNS {
            let stats =
                if seed % 2 == 0 || hall.is_of_scenes() { Vec::new() } else { self.stats(hall) };
            let profile = if seed % 3 == 2 { self.profile.clone() } else { Profile::default() };
            self.play(
                trial(Scene { stats, profile, seed, ..Scene::default() }),
                seed % 4 > 1,
                None,
            );
        }
        for seed in (0..ENDINGS).filter(|_| scores) {
            let scene = Scene {
                stats: self.stats(hall),
                position: limits::HALL_STEPS,
                seed,
                ..Scene::default()
            };
            self.play(trial(scene), false, None);
        }
    }

    /// Calls every function that the lobby would, and gives the game's `custom` each text in the
    /// pack and some nonsense.
    fn explore_lobby(&mut self, game: &GameDef, profile: &Profile) {
        let Ok(mut lobby) = self.engine.lobby(game.name(), profile) else { return };
        lobby.up_next();
        for graphical in [false, true] {
            lobby.screen.graphical = graphical;
            lobby.variants(true);
            game.info.pages.iter().for_each(|page| drop(lobby.page(&page.id)));
            for page in 0..game.info.tutorial.len() {
                drop((lobby.picture(page), lobby.scene(page)));
            }
        }
        for fault in lobby.faults() {
            self.findings.add_own(Kind::Fault, fault.place.as_ref(), fault.message);
        }
        let texts = self.literals.texts.iter().map(String::as_str).chain(chance::NONSENSE);
        for text in texts.filter(|_| game.info.custom.is_some()) {
            if let Err(fault) = self.engine.vm().variant(&game.info, text) {
                let tried = Tried::Game(game.info.id.to_string(), Some(text.into()));
                return self.findings.add_fault(&fault, &Trial::new(tried, Scene::default()));
            }
        }
    }

    fn explore_story(&mut self, game: &GameDef) {
        let mut effort = 0;
        for (seed, variant) in (0..).zip(game.info.variants.iter().cycle()) {
            if effort >= STORY_EFFORT {
                break;
            }
            let tried = Tried::Game(game.info.id.to_string(), Some(variant.id.clone()));
            let scene = Scene { seed, ..Scene::default() };
            effort += self.play(Trial::new(tried, scene), seed % 3 > 0, None);
        }
    }

    /// Other packs' entries, actions and items that run this one's code: those that it overrides with
    /// a function, and those whose file names an event that it listens for.
    fn borrowed(&self, catalog: &Catalog) -> HashSet<Id> {
        let (subject, vm) = (self.findings.subject, self.engine.vm());
        let is_own =
            |callback: &Callback| vm.place(callback).is_some_and(|place| place.pack == subject.id);
        let edited = catalog
            .edits
            .iter()
            .filter(|(editor, id)| *editor == subject.id && catalog.callbacks(id).any(is_own));
        let mut borrowed: HashSet<Id> = edited.map(|(_, id)| id.clone()).collect();
        for event in catalog.heard_by(&subject.id) {
            let Some(emitter) = subject.pack_set.get(event.pack()) else {
                continue;
            };
            let source = Source::read(emitter);
            let emits = |place: Place| {
                place.pack == emitter.id && source.file_mentions(&place.path, event.name())
            };
            let emitting = catalog.playable().filter(|id| {
                catalog.callbacks(id).filter_map(|callback| vm.place(callback)).any(emits)
            });
            borrowed.extend(emitting.cloned());
        }
        borrowed
    }

    fn explore_entries(&mut self, catalog: &Catalog, hall: &Hall, borrowed: &HashSet<Id>) {
        let pack = self.findings.subject.id.clone();
        let is_drawn = |id: &&Id| {
            borrowed.contains(*id)
                || catalog.entry(id).is_none_or(|entry| entry.lot.weight.get() > 0.0)
        };
        let (drawn, undrawn): (Vec<&Id>, Vec<&Id>) = catalog
            .playable()
            .filter(|id| (id.pack() == pack.as_str() || borrowed.contains(*id)) && hall.holds(id))
            .partition(is_drawn);
        let scripted = drawn.iter().filter(|id| !is_fixed(catalog, id)).count();
        let each = (EFFORT / scripted.max(1)).clamp(EFFORT_EACH.0, EFFORT_EACH.1);
        let effort = |id: &Id| if is_fixed(catalog, id) { ROUNDS } else { each };
        for _ in 0..ROUNDS {
            for id in &drawn {
                self.explore_entry(catalog, hall, id, effort(id) / ROUNDS);
            }
        }
        // An entry of weight 0 may rely on the script that runs it, so it is played alone only if
        // nothing seems to run it. Its own definition counts as one mention.
        for id in undrawn {
            let mentions = self.source.mentions(id.name()) + self.source.mentions(id.as_str());
            if mentions <= 1 && !self.met.contains(id) {
                self.explore_entry(catalog, hall, id, effort(id));
            }
        }
    }

    fn explore_entry(&mut self, catalog: &Catalog, hall: &Hall, id: &Id, effort: usize) {
        let place = catalog.entry(id).and_then(|entry| entry.place.as_ref());
        let place = place.filter(|place| place.pack == self.findings.subject.id);
        let near = Rc::new(self.source.literals(place.map(|place| place.path.as_str())));
        let all = self.literals.clone();
        let mut used = 0;
        while used < effort && !self.over_limit.contains(id.as_str()) {
            used += 1;
            self.literals = if self.rng.chance(0.8) { near.clone() } else { all.clone() };
            let Some((trial, situation)) = self.trial_of(catalog, hall, id) else { continue };
            match trial.scene.is_open(self.engine, id) {
                Ok(true) => used += self.play(trial, true, Some(&situation)),
                Ok(false) => {}
                Err(fault) => self.add_fault(&fault, &trial),
            }
        }
        self.literals = all;
    }

    /// A trial of `id` that a player could meet, and the situation that it follows.
    fn trial_of(&mut self, catalog: &Catalog, hall: &Hall, id: &Id) -> Option<(Trial, Run)> {
        let entry = catalog.entry(id);
        let situation = self.situations.pick(id, catalog.is_only_an_item(id), &mut self.rng)?;
        if entry.is_some_and(|entry| entry.once) && situation.seen.contains(id) {
            return None;
        }
        let mut scene = Scene::of(&situation, self.rng.below(1_000));
        scene.position = self.situations.position(&situation, entry.is_some(), &mut self.rng)?;
        if self.rng.chance(0.8) {
            scene.stats = self.stats(hall);
        }
        scene.hall = Some(hall.id.short().into());
        Some((Trial::new(Tried::Entry(id.clone()), scene), situation))
    }

    fn stats(&mut self, hall: &Hall) -> Vec<(Arc<str>, Amount)> {
        let stats = hall.stats.defs.iter();
        stats
            .map(|stat| (stat.key.clone(), chance::stat(stat, &mut self.rng, &self.literals)))
            .collect()
    }
}
