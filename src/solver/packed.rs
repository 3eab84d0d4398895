//! The fast path: a position in one machine word, and moves found with bitboards.
//!
//! Kinds are numbered from 1. A block writes its kind's number at its first cell, one binary digit
//! in each plane of the word, so blocks of a kind are alike without any sorting. Where the puzzle
//! is symmetric, a position and its reflection are searched as one.

use super::Metric;
use super::breadth::{Hop, Space};
use super::puzzle::{Cell, Puzzle};

/// Four planes are enough. A fifth would mean at least 16 kinds, so at least 16 cells, and five
/// planes of those don't fit in a word.
const PLANES: usize = 4;
/// Work is counted in parts of a step, in proportion to measured time.
const PARTS: u64 = 4;
const PARTS_A_KIND: u64 = 2;
const PARTS_A_POSITION: u64 = 3;

struct Kind {
    /// Its cells, when the first is cell 0.
    shape: u64,
    /// The first cells from which it lies on the grid.
    places: u64,
    /// The kind's number spread over the planes: each binary digit is the lowest bit of its plane.
    number: u64,
    /// All ones for each plane in which its number has a zero.
    zeros: [u64; PLANES],
    /// For each first cell, what the block writes in the reflected position.
    reflected: [u64; 64],
}

pub struct Packed {
    kinds: Vec<Kind>,
    cells: u32,
    width: u32,
    floor: u64,
    not_leftmost: u64,
    not_rightmost: u64,
    start: u64,
    goal: u64,
    goal_mask: u64,
    metric: Metric,
    parts: u64,
}

/// The indices of the set bits in a word, lowest first.
struct Ones(u64);

impl Iterator for Ones {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl Packed {
    /// `None` if a position needs more than a word.
    pub fn new(puzzle: &Puzzle, metric: Metric) -> Option<Self> {
        let (cells, width) = (puzzle.walls.len(), puzzle.width);
        let planes = puzzle.kinds.len().ilog2() as usize + 1;
        if cells >= 64 || cells * planes > 64 {
            return None;
        }
        let board = |has: &dyn Fn(usize) -> bool| -> u64 {
            (0..cells).filter(|&cell| has(cell)).map(|cell| 1 << cell).sum()
        };
        let spread = |number: usize| -> u64 {
            Ones(number as u64).map(|plane| 1 << (plane as usize * cells)).sum()
        };
        let (mut kinds, mut goal, mut goal_mask) = (Vec::new(), 0, 0);
        let symmetric = puzzle.is_symmetric();
        for (number, kind) in (1..).zip(&puzzle.kinds) {
            let (places, mut reflected) = (board(&|cell| puzzle.holds(kind, cell)), [0; 64]);
            for at in Ones(places).map(|at| at as usize) {
                // Without symmetry, each position is made its own reflection.
                reflected[at] =
                    spread(number) << if symmetric { puzzle.reflect(kind, at) } else { at };
            }
            kinds.push(Kind {
                shape: board(&|cell| kind.offsets.contains(&cell)),
                places,
                reflected,
                number: spread(number),
                zeros: std::array::from_fn(|plane| if number >> plane & 1 == 0 { !0 } else { 0 }),
            });
            if let Some(cell) = kind.goal {
                goal |= spread(number) << cell;
                goal_mask |= spread((1 << planes) - 1) << cell;
            }
        }
        Some(Self {
            start: puzzle.blocks.iter().map(|block| kinds[block.kind].number << block.at).sum(),
            kinds,
            cells: cells as u32,
            width: width as u32,
            floor: board(&|cell| !puzzle.walls[cell]),
            not_leftmost: board(&|cell| cell % width != 0),
            not_rightmost: board(&|cell| cell % width != width - 1),
            goal,
            goal_mask,
            metric,
            parts: 0,
        })
    }

    /// Each kind, with the first cells of its blocks.
    #[inline(always)]
    fn firsts(&self, position: u64) -> impl Iterator<Item = (&Kind, u64)> {
        let plane = |number: u32| position.unbounded_shr(number * self.cells);
        let [a, b, c, d] = [position, plane(1), plane(2), plane(3)];
        self.kinds.iter().map(move |kind| {
            let zeros = &kind.zeros;
            (kind, (a ^ zeros[0]) & (b ^ zeros[1]) & (c ^ zeros[2]) & (d ^ zeros[3]) & kind.places)
        })
    }

    /// The empty cells of a position, and its reflection.
    #[inline(always)]
    fn survey(&self, position: u64) -> (u64, u64) {
        let (mut empty, mut reflection) = (self.floor, 0);
        for (kind, firsts) in self.firsts(position) {
            for at in Ones(firsts) {
                empty ^= kind.shape << at;
                reflection |= kind.reflected[at as usize];
            }
        }
        (empty, reflection)
    }

    /// The cells next to any of `cells`, and perhaps some below the grid.
    #[inline(always)]
    fn beside(&self, cells: u64) -> u64 {
        (cells & self.not_leftmost) >> 1
            | (cells & self.not_rightmost) << 1
            | cells >> self.width
            | cells << self.width
    }

    /// Where the block at `from` can get to in one move.
    #[inline(always)]
    fn reach(&self, kind: &Kind, from: u32, empty: u64) -> u64 {
        let (room, mut open) = (empty | kind.shape << from, kind.places);
        for offset in Ones(kind.shape) {
            open &= room >> offset;
        }
        let mut edge = self.beside(1 << from) & open;
        let mut reached = edge;
        if self.metric == Metric::Move {
            open &= !(1 << from);
            while edge != 0 {
                edge = self.beside(edge) & open & !reached;
                reached |= edge;
            }
        }
        reached
    }
}

impl Space for Packed {
    type Position = u64;

    fn start(&self) -> u64 {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, position: &u64) -> bool {
        position & self.goal_mask == self.goal
    }

    fn key(&self, &position: &u64) -> u64 {
        position.min(self.survey(position).1)
    }

    #[inline]
    fn expand(
        &mut self,
        &position: &u64,
        resting: Option<Cell>,
        _: u64,
        mut visit: impl FnMut(u64, u64, Hop),
    ) {
        let (empty, reflection) = self.survey(position);
        // Only a block that touches an empty cell can move.
        let (near_empty, not_resting) = (self.beside(empty), resting.map_or(!0, |at| !(1 << at)));
        let mut parts = 0;
        for (kind, firsts) in self.firsts(position) {
            let mut touching = 0;
            for offset in Ones(kind.shape) {
                touching |= near_empty >> offset;
            }
            parts += PARTS_A_KIND;
            for from in Ones(firsts & touching & not_resting) {
                let lifted = position ^ kind.number << from;
                let lifted_reflection = reflection ^ kind.reflected[from as usize];
                parts += 1;
                for to in Ones(self.reach(kind, from, empty)) {
                    parts += PARTS_A_POSITION;
                    let moved = lifted | kind.number << to;
                    let key = moved.min(lifted_reflection | kind.reflected[to as usize]);
                    visit(moved, key, Hop { from: from as Cell, to: to as Cell });
                }
            }
        }
        self.parts += parts;
    }

    fn bytes_each(&self) -> usize {
        // A node, and as much again for its share of the table.
        32
    }

    fn work(&self) -> u64 {
        self.parts / PARTS
    }
}
