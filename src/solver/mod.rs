//! Shortest solutions of sliding-block puzzles, for any grid and any shapes of block.
//!
//! The search is breadth first over positions in which blocks of one kind are not told apart.
//! A position is one machine word where it fits (`packed`), and a list of cells otherwise (`listed`).

mod breadth;
mod listed;
mod packed;
mod puzzle;
#[cfg(test)]
mod tests;

use self::breadth::Space;
use self::listed::Listed;
use self::packed::Packed;
pub use self::puzzle::{Goal, Puzzle};

/// What a solution has the fewest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// One block slid any distance, round corners too.
    Move,
    /// One block slid by one cell.
    Step,
}

/// One entry of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub block: char,
    /// A letter for each cell: `u`, `d`, `l` or `r`.
    pub path: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Unsolvable,
    /// The search reached its limit of work or memory, so the puzzle may yet have a solution.
    TooBig,
}

pub struct Report {
    pub solution: Result<Vec<Slide>, Failure>,
    /// What the search cost, in the steps of a script's budget.
    pub work: u64,
}

/// Searches until it has an answer or has done `most_work`.
pub fn solve(puzzle: &Puzzle, metric: Metric, most_work: u64) -> Report {
    match Packed::new(puzzle, metric) {
        Some(space) => solve_in(space, puzzle, metric, most_work),
        None => solve_in(Listed::new(puzzle, metric), puzzle, metric, most_work),
    }
}

fn solve_in(mut space: impl Space, puzzle: &Puzzle, metric: Metric, most_work: u64) -> Report {
    let free = puzzle.last.map(|last| puzzle.blocks[last].at);
    let hops = breadth::search(&mut space, metric, free, most_work);
    let solution = hops.map(|hops| Listed::new(puzzle, metric).spell(&hops));
    Report { solution, work: space.work() }
}
