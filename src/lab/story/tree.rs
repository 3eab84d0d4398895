//! The tree of all the prompts that the search has reached, each with the answer that led to it.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::{Engine, Game, Setup, Turn, WIN};
use crate::lab::scene::{self, Scene};
use crate::lab::trial::{Trial, Tried};
use crate::model::condition::Expression;
use crate::model::data::Key;
use crate::model::digest::Digest;
use crate::model::event::{Ending, Event};
use crate::model::fault::{Fault, Place};
use crate::model::id::{Id, PackId};
use crate::model::prompt::{Kind, Prompt};
use crate::model::run::Run;
use crate::model::save::{Save, SavedInput};
use crate::script::{GameDef, Hall, Tested};

/// Past this many inputs within one scene, a script is taken to be looping, and its prompts no
/// longer count as new places.
const DEEPEST_PLACE: usize = 30;
/// How many of the pack's own texts are tried at an open question.
const MOST_WORDS: usize = 8;
/// Each broken limit takes long, so exploring ends after this many.
const MOST_LIMITS: usize = 3;

#[derive(Clone)]
pub struct Answer {
    pub line: String,
    /// How a walkthrough words it. `None` if the prompt had no other answer.
    pub words: Option<String>,
}

pub struct Node {
    pub from: Option<(usize, Answer)>,
    pub depth: usize,
    /// The entry that was met last.
    pub scene: Option<Id>,
    pub run: Run,
    /// A hash that is the same for all nodes at one prompt of one scene.
    pub place: u64,
    /// A hash that is the same for all nodes that differ only in the rolls to come.
    pub state: u64,
    pub answers: Vec<Answer>,
    /// The prompt takes any text, and a script may know of one that no tool would guess.
    pub is_open_question: bool,
    pub ending: Option<Ending>,
    seed: u64,
    /// A hash of how often each entry has been met, for those whose `seen` a condition reads.
    counted: u64,
    checkpoint: Run,
    inputs: Vec<SavedInput>,
}

/// A condition that play has asked about.
pub struct Condition {
    pub home: PackId,
    pub expression: Expression,
    /// Whether it has been false, and whether it has been true.
    pub has_been: [bool; 2],
    /// The first node at which an answer caused it to be tested.
    pub witness: usize,
}

pub struct Tree {
    pub engine: Rc<Engine>,
    pub hall: Rc<Hall>,
    nodes: Vec<Node>,
    pub conditions: Vec<Condition>,
    /// For each entry that has been met, the first node after it.
    pub reached: FxHashMap<Id, usize>,
    /// Each entry that has come straight after another, and the first answer that led there.
    pub follows: BTreeMap<(Id, Id), Option<String>>,
    /// By the name of a stat, an item or a flag: the first node with each of its values.
    pub firsts: FxHashMap<String, Vec<usize>>,
    facts: FxHashSet<u64>,
    /// The first fault at each line, and the node at which it happened.
    pub faults: BTreeMap<Option<Place>, (Box<Fault>, usize)>,
    /// A new game's save, into which each node's checkpoint and inputs are put to resume it.
    blank: Save,
    /// What is typed at an open question.
    words: Vec<String>,
    children: FxHashMap<(usize, String), usize>,
    /// Each condition's index in `conditions`.
    known: BTreeMap<(PackId, String, Option<Place>), usize>,
    limits_broken: usize,
}

impl std::ops::Index<usize> for Tree {
    type Output = Node;

    fn index(&self, node: usize) -> &Node {
        &self.nodes[node]
    }
}

/// Hashes of facts are added together, and sums of a weaker hash, such as `FxHash`, would collide.
fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// For each stat, item and stored value: its bare name, and a hash of its full name and its value.
pub fn facts(run: &Run) -> impl Iterator<Item = (&str, u64)> {
    let stored = run.storage.iter().flat_map(|(pack, data)| {
        let entries = data.as_table().into_iter().flat_map(|table| table.rest());
        entries.map(move |(key, value)| {
            let name = if let Key::Text(name) = key { &**name } else { "" };
            (name, hash((pack, name, Digest::default().with_data(value).number())))
        })
    });
    let stats = run.stats.iter().map(|(stat, value)| (stat.id.name(), hash((&stat.key, value.0))));
    stats.chain(run.items.iter().map(|held| (held.0.name(), hash(held)))).chain(stored)
}

impl Tree {
    pub fn new(engine: &Rc<Engine>, game: &GameDef, words: &[String]) -> Option<Self> {
        let words: BTreeSet<_> = words.iter().filter(|it| !it.trim().is_empty()).collect();
        let words = words.into_iter().take(MOST_WORDS).cloned();
        Some(Self {
            engine: engine.clone(),
            hall: game.hall()?.clone(),
            blank: engine.new_game(&scene::start(game.name(), None, 0)).ok()?,
            words: ["Sam".into()].into_iter().chain(words).collect(),
            nodes: Vec::new(),
            conditions: Vec::new(),
            reached: FxHashMap::default(),
            follows: BTreeMap::new(),
            firsts: FxHashMap::default(),
            facts: FxHashSet::default(),
            faults: BTreeMap::new(),
            children: FxHashMap::default(),
            known: BTreeMap::new(),
            limits_broken: 0,
        })
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    fn open(&self, save: Save) -> Option<(Game, Turn)> {
        let setup = Setup { quiet: true, is_trial: true, ..Setup::default() };
        let opened =
            (self.limits_broken < MOST_LIMITS).then(|| Game::open(&self.engine, save, setup));
        opened?.ok()
    }

    fn new_game(&self, seed: u64) -> Option<Save> {
        self.engine.new_game(&scene::start(&self.blank.about.game, None, seed)).ok()
    }

    /// The first prompt of a new game.
    pub fn root(&mut self, seed: u64) -> Option<usize> {
        let (game, turn) = self.open(self.new_game(seed)?)?;
        Some(self.add(&game, turn, None, seed))
    }

    /// Where `answer` leads from `parent`.
    pub fn step(&mut self, parent: usize, answer: Answer) -> Option<usize> {
        let key = (parent, answer.line.clone());
        if let Some(known) = self.children.get(&key) {
            return Some(*known);
        }
        let Node { checkpoint, inputs, seed, .. } = &self[parent];
        let (checkpoint, inputs, seed) = (checkpoint.clone(), inputs.clone(), *seed);
        let (mut game, _) = self.open(Save { checkpoint, inputs, ..self.blank.clone() })?;
        // Opening the save tests its conditions again. Those have been noted, so they are dropped.
        self.engine.vm().take_tested();
        let turn = game.send(&answer.line);
        let child = self.add(&game, turn, Some((parent, answer)), seed);
        self.children.insert(key, child);
        Some(child)
    }

    fn add(&mut self, game: &Game, turn: Turn, from: Option<(usize, Answer)>, seed: u64) -> usize {
        let (vm, new) = (self.engine.vm(), self.len());
        let parent = from.as_ref().map(|(parent, _)| &self[*parent]);
        let (depth, mut scene, mut counted) =
            parent.map_or((0, None, 0), |it| (it.depth + 1, it.scene.clone(), it.counted));
        let mut words = from.as_ref().and_then(|(_, answer)| answer.words.clone());
        for event in turn.events {
            match event {
                Event::Encounter(id) => {
                    self.reached.entry(id.clone()).or_insert(new);
                    if vm.catalog().counted.contains(&id) {
                        counted = counted.wrapping_add(hash(&id));
                    }
                    if let Some(before) = scene.replace(id.clone()) {
                        self.follows.entry((before, id)).or_insert(words.take());
                    }
                }
                Event::Fault(fault) => {
                    self.limits_broken += usize::from(fault.limit.is_some());
                    self.faults.entry(fault.place.clone()).or_insert((fault, new));
                }
                _ => {}
            }
        }
        let witness = from.as_ref().map_or(new, |(parent, _)| *parent);
        vm.take_tested().into_iter().for_each(|tested| self.note(tested, witness));

        let (checkpoint, inputs) = game.lend_save(|it| (it.checkpoint.clone(), it.inputs.clone()));
        let (prompt, run) = (game.prompt(), game.run().clone());
        let asked =
            prompt.as_ref().filter(|_| !game.is_in_a_challenge()).map(|it| it.digest().number());
        let place = hash((&scene, asked, inputs.len().min(DEEPEST_PLACE)));
        // A script's locals can't be read, so the inputs that decide them are hashed instead.
        let told = inputs.iter().map(|input| match input {
            SavedInput::Answer { text, .. } => hash(text),
            other => hash(std::mem::discriminant(other)),
        });
        let mut all_facts = counted;
        for (name, fact) in facts(&run) {
            all_facts = all_facts.wrapping_add(fact);
            if self.facts.insert(fact) {
                self.firsts.entry(name.into()).or_default().push(new);
            }
        }
        let held = (all_facts, &run.seen, run.bookings.len());
        self.nodes.push(Node {
            state: hash((place, held, Vec::from_iter(told))),
            answers: prompt.as_ref().map(|it| self.answers(game, it)).unwrap_or_default(),
            is_open_question: prompt
                .is_some_and(|it| it.kind == Kind::Ask && it.solution.is_none()),
            ending: game.ending().cloned(),
            from,
            depth,
            scene,
            run,
            place,
            seed,
            counted,
            checkpoint,
            inputs,
        });
        new
    }

    fn note(&mut self, Tested { home, text, place, held }: Tested, witness: usize) {
        let Ok(expression) = text.parse() else { return };
        let at = *self.known.entry((home.clone(), text, place)).or_insert(self.conditions.len());
        if at == self.conditions.len() {
            self.conditions.push(Condition { home, expression, has_been: [false; 2], witness });
        }
        self.conditions[at].has_been[usize::from(held)] = true;
    }

    /// The answers to try at `prompt`. A game inside the story is won or lost without being played,
    /// since it is checked by itself.
    fn answers(&self, game: &Game, prompt: &Prompt) -> Vec<Answer> {
        let answer = |line: &str, words: String| Answer { line: line.into(), words: Some(words) };
        let title = &game.innermost().info.title;
        let mut answers = match (prompt.kind, &prompt.solution) {
            _ if game.is_in_a_challenge() => {
                vec![
                    answer(WIN, format!("(win {title})")),
                    answer("/quit", format!("(lose {title})")),
                ]
            }
            (Kind::Pause, _) => vec![answer("", String::new())],
            (Kind::Ask, Some(right)) => {
                vec![Answer::typed(right), answer("~?", "(answer wrongly)".into())]
            }
            (Kind::Ask, None) => self.words.iter().map(|word| Answer::typed(word)).collect(),
            _ => prompt.open_choices().map(|it| answer(&it.input, it.label.clone())).collect(),
        };
        if let [only] = &mut answers[..] {
            only.words.take_if(|_| prompt.kind != Kind::Ask && prompt.choices.len() <= 1);
        }
        answers
    }

    /// `node`, and then each before it.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |at| Some(self[*at].from.as_ref()?.0))
    }

    /// The answers that lead to `node`.
    pub fn path(&self, node: usize) -> Vec<&Answer> {
        let answers = self.ancestry(node).filter_map(|at| Some(&self[at].from.as_ref()?.1));
        let mut answers = Vec::from_iter(answers);
        answers.reverse();
        answers
    }

    pub fn trial(&self, node: usize) -> Trial {
        let scene = Scene { seed: self[node].seed, ..Scene::default() };
        let inputs = self.path(node).into_iter().map(|answer| answer.line.clone()).collect();
        Trial { inputs, ..Trial::new(Tried::Game(self.blank.about.game.clone(), None), scene) }
    }

    /// The seed that the way to `node` needs, if chance has had a part in it.
    pub fn seed_for(&self, node: usize) -> Option<u64> {
        let Node { run, seed, .. } = &self[node];
        let new = self.new_game(*seed)?.checkpoint;
        let is_rolled = self.hall.stats.defs.iter().any(|stat| !stat.start.is_fixed());
        (run.rng != new.rng || is_rolled).then_some(*seed)
    }
}

impl Answer {
    pub fn typed(text: &str) -> Self {
        Self { line: text.into(), words: Some(format!("(type \"{text}\")")) }
    }
}
