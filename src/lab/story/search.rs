//! Choosing which prompts to play on from.
//!
//! A story has far too many states to try, and most differ in nothing that matters. So the search
//! takes them in the order of [`Width`]. A *place* is one prompt of one scene, and a *fact* is one
//! value of a stat, an item or a flag.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tree::{Answer, Tree, facts};
use crate::model::condition::{Expression, Name, Operator};
use crate::model::data::Data;
use crate::model::id::{Id, PackId};
use crate::model::run::Run;
use crate::model::stat::{Amount, Bound};
use crate::script::look_up;

/// The most states that are played on from at one place. Each must be safer than the last.
const SAFER_TIMES: usize = 6;
/// How many prompts before a condition the search for it begins. The near ones are tried first,
/// since what decides a condition is usually close to it.
const STEPS_BACK: [usize; 4] = [8, 96, 1_000, usize::MAX];
/// The most steps for one goal, for each of [`STEPS_BACK`].
const STEPS_EACH: usize = 4_000;
/// How many steps a path may add to the known one without coming any nearer to its goal.
const DETOUR: usize = 16;

/// Which states are worth playing on from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    /// Those at a new place, or nearer to the goal or safer than any that has been there.
    NewPlaces,
    /// Also those that bring a new fact to their place.
    NewFacts,
    /// All that differ in any way.
    Anything,
}

/// Fractions as whole numbers, which can be sorted and hashed.
fn rounded(number: f64) -> u64 {
    (number * 1e6) as u64
}

/// How near the stats are to the bounds that end or divert a run.
fn peril(run: &Run) -> u64 {
    let of_stats = run.stats.iter().flat_map(|(stat, value)| {
        let margins = [(Bound::Min, value.0 - stat.min.0), (Bound::Max, stat.max.0 - value.0)];
        let margins = margins.into_iter().filter(|(bound, _)| stat.matters_at(*bound));
        margins.map(|(_, margin)| 1.0 / (1.0 + Amount(margin).number()))
    });
    rounded(of_stats.sum())
}

/// For each place and distance from the goal: the least peril so far, and how often it has fallen.
#[derive(Default)]
struct Places(FxHashMap<(u64, u64), (u64, usize)>);

impl Places {
    fn is_news(&mut self, place: (u64, u64), peril: u64) -> bool {
        let (least, times) = self.0.entry(place).or_insert((u64::MAX, 0));
        let is_news = peril < *least && *times < SAFER_TIMES;
        if is_news {
            (*least, *times) = (peril, *times + 1);
        }
        is_news
    }
}

/// Makes sure that every answer is tried at every place that has been found.
#[derive(Default)]
pub struct Cover {
    places: Places,
    /// How many nodes it has looked at.
    looked_at: usize,
}

impl Cover {
    /// Plays on from the nodes that are new since the last call. Those nearest the start go first,
    /// so that the paths found are short.
    pub fn catch_up(&mut self, tree: &mut Tree) {
        // A label with a number in it makes a new place each time that the number changes.
        let most = tree.len() + STEPS_EACH + 50 * tree.hall.entries.len();
        while self.looked_at < tree.len() {
            let mut nodes = Vec::from_iter(self.looked_at..tree.len());
            nodes.sort_by_cached_key(|node| (tree[*node].depth, peril(&tree[*node].run)));
            self.looked_at = tree.len();
            for node in nodes {
                let is_news = self.places.is_news((tree[node].place, 0), peril(&tree[node].run));
                if is_news && tree.len() < most {
                    for answer in tree[node].answers.clone() {
                        tree.step(node, answer);
                    }
                }
            }
        }
    }
}

/// What a search aims for: a condition's other outcome, or a stat at a bound that leads to a scene.
pub struct Goal {
    home: PackId,
    expression: Expression,
    pub wanted: bool,
    target: Target,
}

enum Target {
    Condition(usize),
    Entry(Id),
}

impl Goal {
    pub fn of_condition(tree: &Tree, at: usize) -> Option<Self> {
        let condition = &tree.conditions[at];
        Some(Self {
            wanted: [true, false].into_iter().find(|it| !condition.has_been[usize::from(*it)])?,
            home: condition.home.clone(),
            expression: condition.expression.clone(),
            target: Target::Condition(at),
        })
    }

    pub fn at_bounds(tree: &Tree) -> Vec<Self> {
        let bounds = tree.hall.stats.defs.iter().flat_map(|stat| {
            let at_min = (&stat.at_min, Operator::AtMost, stat.min);
            [at_min, (&stat.at_max, Operator::AtLeast, stat.max)].map(|(entry, operator, bound)| {
                let name = Expression::Name(Name::Plain(stat.id.name().into()));
                let bound = Expression::Literal(bound.number().into());
                Some(Self {
                    home: PackId::parse(stat.id.pack()).ok()?,
                    expression: Expression::Binary(name.into(), operator, bound.into()),
                    wanted: true,
                    target: Target::Entry(entry.clone()?),
                })
            })
        });
        bounds.flatten().collect()
    }

    fn is_reached(&self, tree: &Tree) -> bool {
        match &self.target {
            Target::Condition(at) => tree.conditions[*at].has_been[usize::from(self.wanted)],
            Target::Entry(id) => tree.reached.contains_key(id),
        }
    }

    fn distance(&self, tree: &Tree, node: usize) -> u64 {
        let (vm, run) = (tree.engine.vm(), &tree[node].run);
        let flag = |name: &str| run.storage.get(&self.home).map(|it| it.get(name).clone()).into();
        let lookup = |name: &Name| look_up((vm.catalog(), &tree.hall), run, &self.home, name, flag);
        rounded(self.expression.distance(self.wanted, &lookup))
    }

    /// Answers to type at an open question: the texts and numbers that the condition compares with.
    fn answers(&self) -> Vec<Answer> {
        let typed = |leaf: &Expression| match leaf {
            Expression::Literal(Data::Text(text)) if !text.is_empty() => vec![text.to_string()],
            Expression::Literal(Data::Number(n)) => {
                [n - 1.0, *n, n + 1.0].map(|n| n.to_string()).into()
            }
            _ => Vec::new(),
        };
        self.expression.leaves().into_iter().flat_map(typed).map(|it| Answer::typed(&it)).collect()
    }

    /// A promising node to search from. Of those at which a name in the condition first took some
    /// value, it is the one that comes nearest to this goal.
    fn lead(&self, tree: &Tree) -> Option<usize> {
        let firsts = self.expression.names().flat_map(|name| match name {
            Name::Plain(name) | Name::Has(name) => tree
                .firsts
                .get(name.rsplit(':').next().unwrap_or(name))
                .cloned()
                .unwrap_or_default(),
            Name::Seen(name) => {
                let id = Id::within(&self.home, name).ok();
                Vec::from_iter(id.and_then(|id| tree.reached.get(&id).copied()))
            }
        });
        firsts.filter(|node| tree[*node].ending.is_none()).min_by_key(|it| self.distance(tree, *it))
    }

    /// Searches from ever further back until the goal is reached. The cost comes off `steps`.
    pub fn pursue(&self, tree: &mut Tree, width: Width, steps: &mut usize) {
        for back in STEPS_BACK {
            if self.is_reached(tree) || *steps == 0 {
                return;
            }
            let (witness, lead) = match self.target {
                Target::Condition(at) if back == STEPS_BACK[0] => {
                    (tree.conditions[at].witness, None)
                }
                Target::Condition(at) => (tree.conditions[at].witness, self.lead(tree)),
                Target::Entry(_) => (self.lead(tree).unwrap_or(0), None),
            };
            let mut search = Search::new(Some(self), width);
            let lead = lead.filter(|it| self.distance(tree, *it) < self.distance(tree, witness));
            for start in lead.into_iter().chain([witness]) {
                for node in tree.ancestry(start).take(back) {
                    let to_go = tree[witness].depth.saturating_sub(tree[node].depth);
                    search.offer(tree, node, to_go + DETOUR, true);
                }
            }
            let allowed = back.saturating_mul(60).min(STEPS_EACH).min(*steps);
            let spent =
                search.queue.len() + search.run(tree, allowed, &|tree, _| self.is_reached(tree));
            *steps = steps.saturating_sub(spent);
            let is_cut_short = spent >= allowed && allowed < STEPS_EACH;
            if tree[witness].depth < back && !is_cut_short {
                return;
            }
        }
    }
}

/// Plays on from `node` in every way, the nearest first. Gives whether that has led to a node that
/// `is_sought`.
pub fn spread(
    tree: &mut Tree,
    node: usize,
    steps: usize,
    is_sought: &dyn Fn(&Tree, usize) -> bool,
) -> bool {
    let mut search = Search::new(None, Width::Anything);
    search.offer(tree, node, usize::MAX, true);
    search.run(tree, steps, is_sought);
    search.has_found
}

/// A node in the queue. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    width: Width,
    distance: u64,
    order: isize,
    peril: u64,
    node: usize,
    /// How many more steps may be taken from it, unless they come nearer to the goal.
    fuel: usize,
}

struct Search<'a> {
    goal: Option<&'a Goal>,
    width: Width,
    queue: BinaryHeap<Reverse<Waiting>>,
    places: Places,
    facts: FxHashSet<((u64, u64), u64)>,
    states: FxHashSet<u64>,
    has_found: bool,
}

impl<'a> Search<'a> {
    fn new(goal: Option<&'a Goal>, width: Width) -> Self {
        let (queue, places, facts, states) = Default::default();
        Self { goal, width, queue, places, facts, states, has_found: false }
    }

    fn offer(&mut self, tree: &Tree, node: usize, fuel: usize, is_start: bool) {
        let it = &tree[node];
        if it.ending.is_some() || !self.states.insert(it.state) {
            return;
        }
        let distance = self.goal.map_or(0, |goal| goal.distance(tree, node));
        let (place, peril) = ((it.place, distance), peril(&it.run));
        let is_wide = self.width > Width::NewPlaces;
        let new_facts =
            facts(&it.run).take_while(|_| is_wide).filter(|it| self.facts.insert((place, it.1)));
        let width = match (new_facts.count(), self.places.is_news(place, peril) || is_start) {
            (_, true) => Width::NewPlaces,
            (1.., _) => Width::NewFacts,
            _ => Width::Anything,
        };
        // With a goal the deepest node goes first; without one the shallowest, for short paths.
        let order = if self.goal.is_some() { -(it.depth as isize) } else { it.depth as isize };
        if width <= self.width {
            self.queue.push(Reverse(Waiting { width, distance, order, peril, node, fuel }));
        }
    }

    /// Plays on from the queue until a node `is_sought`, or `most` steps. Gives the steps taken.
    fn run(
        &mut self,
        tree: &mut Tree,
        most: usize,
        is_sought: &dyn Fn(&Tree, usize) -> bool,
    ) -> usize {
        let (mut steps, typed) = (0, self.goal.map(Goal::answers).unwrap_or_default());
        while let Some(Reverse(Waiting { node, distance, fuel, .. })) = self.queue.pop() {
            let typed = typed.iter().filter(|_| tree[node].is_open_question);
            for answer in Vec::from_iter(typed.chain(&tree[node].answers).cloned()) {
                let Some(child) = tree.step(node, answer) else { return steps };
                (steps, self.has_found) = (steps + 1, is_sought(tree, child));
                if self.has_found || steps >= most {
                    return steps;
                }
                let is_nearer = self.goal.is_some_and(|goal| goal.distance(tree, child) < distance);
                let fuel = if is_nearer { fuel + DETOUR } else { fuel - 1 };
                if fuel > 0 {
                    self.offer(tree, child, fuel, false);
                }
            }
        }
        steps
    }
}
