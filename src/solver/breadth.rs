//! Breadth-first search, over either form of position.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::puzzle::Cell;
use super::{Failure, Metric};

/// The memory allowed for positions. Growing vectors and tables can briefly need half as much
/// again.
const MOST_BYTES: usize = 40 * 1024 * 1024;

/// A block's first cell, before and after it slides.
#[derive(Clone, Copy, Default)]
pub struct Hop {
    pub from: Cell,
    pub to: Cell,
}

/// The positions of one puzzle, and the moves between them. Every move can be reversed.
pub trait Space {
    type Position: Clone + Eq + Hash;

    fn start(&self) -> Self::Position;
    fn is_goal(&self, position: &Self::Position) -> bool;
    /// The key under which `position` counts as seen. Symmetric positions may share one, since they
    /// are equally far from the goal.
    fn key(&self, position: &Self::Position) -> Self::Position;
    /// Visits the positions one move on, each with its key, always in the same order. It leaves the
    /// block at `resting` alone, and may stop short once [`Self::work`] is past `most_work`.
    fn expand(
        &mut self,
        position: &Self::Position,
        resting: Option<Cell>,
        most_work: u64,
        visit: impl FnMut(Self::Position, Self::Position, Hop),
    );
    /// The memory that one remembered position takes.
    fn bytes_each(&self) -> usize;
    /// The cost of all expanding so far.
    fn work(&self) -> u64;
}

struct Node<P> {
    position: P,
    parent: u32,
    hop: Hop,
}

/// The fewest hops to the goal, not counting a first one by the block at `free`.
///
/// Ties go to the earliest node. So the `free` block hops first only where that saves a move, and a
/// player who always takes the first hop of a fresh search is sure to reach the goal.
pub fn search<S: Space>(
    space: &mut S,
    metric: Metric,
    free: Option<Cell>,
    most_work: u64,
) -> Result<Vec<Hop>, Failure> {
    let (start, most_nodes) = (space.start(), MOST_BYTES / space.bytes_each());
    let mut nodes = vec![Node { position: start.clone(), parent: 0, hop: Hop::default() }];
    if let (Some(free), Metric::Move) = (free, metric) {
        space.expand(&start, None, most_work, |position, _, hop| {
            if hop.from == free && nodes.len() <= most_nodes {
                nodes.push(Node { position, parent: 0, hop });
            }
        });
    }

    let mut seen = FxHashSet::default();
    let (mut previous, mut layer) = (0, 0..nodes.len());
    while !layer.is_empty() {
        if let Some(goal) = layer.clone().find(|&index| space.is_goal(&nodes[index].position)) {
            return Ok(hops_to(&nodes, goal));
        }
        // Moves can be undone, so nothing before the previous layer can be met again. Forgetting
        // it now and then keeps the table small enough for the processor's cache.
        if seen.is_empty() || seen.len() > 4 * (nodes.len() - previous) {
            seen.clear();
            seen.extend(nodes[previous..].iter().map(|node| space.key(&node.position)));
        }
        for parent in layer.clone() {
            let position = nodes[parent].position.clone();
            // The block that has just moved is skipped: that move could have taken it anywhere that
            // a second one can.
            let resting = (metric == Metric::Move && parent != 0).then_some(nodes[parent].hop.to);
            space.expand(&position, resting, most_work, |position, key, hop| {
                if nodes.len() <= most_nodes && seen.insert(key) {
                    nodes.push(Node { position, parent: parent as u32, hop });
                }
            });
            if nodes.len() > most_nodes || space.work() > most_work {
                return Err(Failure::TooBig);
            }
        }
        (previous, layer) = (layer.start, layer.end..nodes.len());
    }
    Err(Failure::Unsolvable)
}

fn hops_to<P>(nodes: &[Node<P>], mut index: usize) -> Vec<Hop> {
    let mut hops = Vec::new();
    while index != 0 {
        hops.push(nodes[index].hop);
        index = nodes[index].parent as usize;
    }
    hops.reverse();
    hops
}
