//! Searches a hall of scenes for its endings and its endless loops. `check` and `map` use it.
//!
//! It gives every answer at every prompt, walks at random, and then aims for each condition that
//! has only ever come out one way. Play branches from saves, so whatever is found can be played
//! from the start. The search is seeded, and its effort depends only on the number of scenes.

pub mod outline;
mod search;
mod traps;
mod tree;

use std::rc::Rc;

use self::search::{Cover, Goal, Width};
pub use self::traps::Trap;
pub use self::tree::Tree;
use crate::engine::Engine;
use crate::model::rng::Rng;
use crate::script::GameDef;

/// The steps that goals may take in all, and how many more for each scene.
const GOAL_STEPS: (usize, usize) = (24_000, 20);
/// The steps that random walks may take in all, and how many more for each scene.
const WALK_STEPS: (usize, usize) = (4_000, 2);
const MOST_WALKS: u64 = 200;
/// The steps that are spent on trying every state, new or not. This covers all of a short story.
const WIDE_STEPS: usize = 4_000;

pub struct Explored {
    pub tree: Tree,
    pub traps: Vec<Trap>,
}

/// `engine` must have coverage on. `words` are what may be worth typing at a question.
pub fn explore(engine: &Rc<Engine>, game: &GameDef, words: &[String]) -> Option<Explored> {
    let mut tree = Tree::new(engine, game, words)?;
    let scenes = tree.hall.entries.len();
    let (mut cover, mut rng) = (Cover::default(), Rng::new(0));
    let root = tree.root(0)?;
    cover.catch_up(&mut tree);

    let (enough, mut stalled) = (tree.len() + WALK_STEPS.0 + WALK_STEPS.1 * scenes, Vec::new());
    for seed in 1..=MOST_WALKS {
        let Some(root) = tree.root(seed).filter(|_| tree.len() < enough) else { break };
        stalled.extend(traps::walk(&mut tree, root, &mut rng).and_then(|it| it.last().copied()));
    }
    cover.catch_up(&mut tree);

    let mut steps = GOAL_STEPS.0 + GOAL_STEPS.1 * scenes;
    pursue_all(&mut tree, &mut cover, Width::NewPlaces, &mut steps);
    search::spread(&mut tree, root, WIDE_STEPS, &|_, _| false);
    cover.catch_up(&mut tree);
    pursue_all(&mut tree, &mut cover, Width::Anything, &mut steps);
    let traps = traps::find(&mut tree, stalled, &mut rng);
    Some(Explored { tree, traps })
}

/// Pursues each goal once. One that is reached may open the way to more.
fn pursue_all(tree: &mut Tree, cover: &mut Cover, width: Width, steps: &mut usize) {
    let mut pursued = 0;
    let mut goals = Goal::at_bounds(tree);
    while *steps > 0 {
        goals.extend((pursued..tree.conditions.len()).flat_map(|at| Goal::of_condition(tree, at)));
        pursued = tree.conditions.len();
        if goals.is_empty() {
            return;
        }
        // Conditions that have never held go first, since more of the story lies behind them.
        goals.sort_by_key(|goal| !goal.wanted);
        for goal in goals.drain(..) {
            goal.pursue(tree, width, steps);
            cover.catch_up(tree);
        }
    }
}
