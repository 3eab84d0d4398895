//! Finds loops of scenes with no way out.

use rustc_hash::{FxHashMap, FxHashSet};

use super::search;
use super::tree::{Node, Tree};
use crate::model::id::Id;
use crate::model::rng::Rng;

/// A random walk that has met no new scene for this many steps is going round.
const PATIENCE: usize = 1_500;
/// The steps that a search for the way out may take.
const ESCAPE_STEPS: usize = 2_000;
const MOST_SUSPECTS: usize = 12;

pub struct Trap {
    /// Once play is here, no ending can be reached.
    pub node: usize,
    /// The scenes of the loop.
    pub scenes: Vec<Id>,
}

/// Answers at random until the game ends. If it goes round instead, gives the nodes on the way.
pub fn walk(tree: &mut Tree, from: usize, rng: &mut Rng) -> Option<Vec<usize>> {
    let (mut nodes, mut met, mut idle) = (vec![from], FxHashSet::default(), 0);
    while idle < PATIENCE {
        let node = *nodes.last()?;
        idle = if met.insert(tree[node].scene.clone()) { 0 } else { idle + 1 };
        nodes.push(tree.step(node, rng.pick(&tree[node].answers)?.clone())?);
    }
    Some(nodes)
}

/// The nodes from which the steps taken so far never lead to one that `is_way_out`. Nodes of the
/// same `kind` count as one.
fn cut_off(tree: &Tree, kind: fn(&Node) -> u64, is_way_out: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut leading_to: FxHashMap<u64, Vec<u64>> = FxHashMap::default();
    for node in (0..tree.len()).map(|node| &tree[node]) {
        let parent = node.from.as_ref().map(|(parent, _)| kind(&tree[*parent]));
        leading_to.entry(kind(node)).or_default().extend(parent);
    }
    let mut next: Vec<_> =
        (0..tree.len()).filter(|it| is_way_out(*it)).map(|it| kind(&tree[it])).collect();
    // What is left in the map leads nowhere.
    while let Some(kind) = next.pop() {
        next.extend(leading_to.remove(&kind).unwrap_or_default());
    }
    (0..tree.len()).filter(|node| leading_to.contains_key(&kind(&tree[*node]))).collect()
}

/// The nodes that seem to lead to no ending, the nearest to the start first.
fn suspects(tree: &Tree, mut stalled: Vec<usize>) -> Vec<usize> {
    let mut given: FxHashMap<u64, FxHashSet<&str>> = FxHashMap::default();
    for (parent, answer) in (0..tree.len()).filter_map(|node| tree[node].from.as_ref()) {
        given.entry(tree[*parent].state).or_default().insert(&answer.line);
    }
    let is_over = |node: usize| tree[node].ending.is_some();
    let is_untried = |node: usize| {
        given.get(&tree[node].state).map_or(0, FxHashSet::len) < tree[node].answers.len()
    };
    stalled.extend(cut_off(tree, |node| node.place, is_over));
    stalled.extend(cut_off(tree, |node| node.state, |node| is_over(node) || is_untried(node)));
    stalled.sort_by_key(|node| tree[*node].depth);
    stalled
}

/// `stalled` are where random walks have been going round. A suspect is a trap only if neither a
/// search nor another walk gets out.
pub fn find(tree: &mut Tree, stalled: Vec<usize>, rng: &mut Rng) -> Vec<Trap> {
    let (mut traps, mut judged, mut tried) = (Vec::<Trap>::new(), FxHashSet::default(), 0);
    for node in suspects(tree, stalled) {
        if tried == MOST_SUSPECTS || !judged.insert(tree[node].place) {
            continue;
        }
        tried += 1;
        let Some(way) = walk(tree, node, rng) else { continue };
        let circle = &way[way.len() - PATIENCE / 2..];
        // A loop with an open question is no trap, since a reader may know the right answer.
        let is_riddle = circle.iter().any(|it| tree[*it].is_open_question);
        if is_riddle
            || search::spread(tree, node, ESCAPE_STEPS, &|tree, it| tree[it].ending.is_some())
        {
            continue;
        }
        judged.extend(way.iter().map(|it| tree[*it].place));
        let round: FxHashSet<_> = circle.iter().filter_map(|it| tree[*it].scene.as_ref()).collect();
        let mut scenes = Vec::new();
        for scene in way.iter().filter_map(|it| tree[*it].scene.as_ref()) {
            if round.contains(scene) && !scenes.contains(scene) {
                scenes.push(scene.clone());
            }
        }
        traps.push(Trap { node, scenes });
    }
    traps
}
