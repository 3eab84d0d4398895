//! The general path: a position as the list of its blocks' first cells, sorted within each kind.

use std::rc::Rc;

use super::breadth::{Hop, Space};
use super::puzzle::{Cell, Kind, Puzzle};
use super::{Metric, Slide};

/// Work is counted in parts of a step, in proportion to measured time. A part is one cell looked at.
const PARTS: u64 = 16;
const PARTS_A_TRY: u64 = 4;
const PARTS_A_POSITION: u64 = 80;

/// A place that a block can slide to, and its last step there.
struct Stop {
    at: usize,
    /// The index of the stop that the last step came from.
    after: usize,
    letter: char,
}

pub struct Listed<'a> {
    puzzle: &'a Puzzle,
    metric: Metric,
    /// Walls, and the blocks that have been laid.
    taken: Vec<bool>,
    /// What [`Self::roam`] found, beginning with where the block is.
    stops: Vec<Stop>,
    is_stop: Vec<bool>,
    parts: u64,
}

impl<'a> Listed<'a> {
    pub fn new(puzzle: &'a Puzzle, metric: Metric) -> Self {
        let (taken, is_stop) = (puzzle.walls.clone(), vec![false; puzzle.walls.len()]);
        Self { puzzle, metric, taken, stops: Vec::new(), is_stop, parts: 0 }
    }

    fn kind(&self, block: usize) -> &'a Kind {
        &self.puzzle.kinds[self.puzzle.blocks[block].kind]
    }

    fn mark(&mut self, block: usize, at: Cell, taken: bool) {
        let offsets = &self.kind(block).offsets;
        for offset in offsets {
            self.taken[usize::from(at) + offset] = taken;
        }
        self.parts += offsets.len() as u64;
    }

    fn mark_all(&mut self, position: &[Cell], taken: bool) {
        for (block, &at) in position.iter().enumerate() {
            self.mark(block, at, taken);
        }
    }

    /// Finds the stops of one move by a block, nearest first.
    fn roam(&mut self, block: usize, from: Cell) {
        let (kind, width) = (self.kind(block), self.puzzle.width);
        self.mark(block, from, false);
        self.stops.clear();
        self.stops.push(Stop { at: from.into(), after: 0, letter: ' ' });
        self.is_stop[usize::from(from)] = true;
        let mut after = 0;
        while after < self.stops.len() && (after == 0 || self.metric == Metric::Move) {
            let here = self.stops[after].at;
            let column = here % width;
            let steps = [
                ('u', here >= width, here.wrapping_sub(width)),
                ('d', here + width < self.taken.len(), here + width),
                ('l', column > 0, here.wrapping_sub(1)),
                ('r', column + 1 < width, here + 1),
            ];
            for (letter, on_grid, at) in steps {
                self.parts += PARTS_A_TRY;
                if on_grid && !self.is_stop[at] && self.fits(kind, at) {
                    self.is_stop[at] = true;
                    self.stops.push(Stop { at, after, letter });
                }
            }
            after += 1;
        }
        for stop in &self.stops {
            self.is_stop[stop.at] = false;
        }
        self.mark(block, from, true);
    }

    fn fits(&mut self, kind: &Kind, at: usize) -> bool {
        if self.taken[at] || !self.puzzle.holds(kind, at) {
            return false;
        }
        self.parts += kind.offsets.len() as u64;
        kind.offsets.iter().all(|offset| !self.taken[at + offset])
    }

    /// `position` after a block has gone to `to`.
    fn moved(&self, position: &[Cell], mut block: usize, to: Cell) -> Rc<[Cell]> {
        let (blocks, mut moved) = (&self.puzzle.blocks, Rc::<[Cell]>::from(position));
        let (kind, cells) = (blocks[block].kind, Rc::make_mut(&mut moved));
        let alike = |other: usize| blocks.get(other).is_some_and(|other| other.kind == kind);
        while block > 0 && alike(block - 1) && cells[block - 1] > to {
            cells[block] = cells[block - 1];
            block -= 1;
        }
        while alike(block + 1) && cells[block + 1] < to {
            cells[block] = cells[block + 1];
            block += 1;
        }
        cells[block] = to;
        moved
    }

    /// Plays hops from the start, to give each its block's name and a shortest path.
    pub fn spell(mut self, hops: &[Hop]) -> Vec<Slide> {
        let mut position = self.start().to_vec();
        self.mark_all(&position, true);
        let spell = |&Hop { from, to }: &Hop| {
            let block = position.iter().position(|&at| at == from).expect("a block made this hop");
            self.roam(block, from);
            let stop = self.stops.iter().position(|stop| stop.at == usize::from(to));
            let (mut stop, mut letters) = (stop.expect("the search found this way"), Vec::new());
            while stop != 0 {
                letters.push(self.stops[stop].letter);
                stop = self.stops[stop].after;
            }
            self.mark(block, from, false);
            self.mark(block, to, true);
            position[block] = to;
            Slide { block: self.puzzle.blocks[block].name, path: letters.iter().rev().collect() }
        };
        hops.iter().map(spell).collect()
    }
}

impl Space for Listed<'_> {
    type Position = Rc<[Cell]>;

    fn start(&self) -> Self::Position {
        self.puzzle.blocks.iter().map(|block| block.at).collect()
    }

    fn is_goal(&self, position: &Self::Position) -> bool {
        let mut blocks = position.iter().enumerate();
        blocks.all(|(block, &at)| self.kind(block).goal.is_none_or(|goal| goal == at))
    }

    fn key(&self, position: &Self::Position) -> Self::Position {
        position.clone()
    }

    fn expand(
        &mut self,
        position: &Self::Position,
        resting: Option<Cell>,
        most_work: u64,
        mut visit: impl FnMut(Self::Position, Self::Position, Hop),
    ) {
        self.mark_all(position, true);
        for (block, &from) in position.iter().enumerate().filter(|(_, at)| Some(**at) != resting) {
            self.roam(block, from);
            let each = PARTS_A_POSITION + position.len() as u64 / 2;
            self.parts += each * (self.stops.len() as u64 - 1);
            // On a huge grid, one position alone has more moves than a search can afford.
            if self.work() > most_work {
                break;
            }
            for stop in &self.stops[1..] {
                let to = stop.at as Cell;
                let moved = self.moved(position, block, to);
                visit(moved.clone(), moved, Hop { from, to });
            }
        }
        self.mark_all(position, false);
    }

    fn bytes_each(&self) -> usize {
        // A node, its share of the table, and the allocation's own overhead.
        96 + self.puzzle.blocks.len() * size_of::<Cell>()
    }

    fn work(&self) -> u64 {
        self.parts / PARTS
    }
}
