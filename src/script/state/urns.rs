//! The weights that a draw goes by.

use std::rc::Rc;

use super::entry::{Drawn, Entry};
use crate::model::weight::{Urn, Weight};

/// Entries or items that compete with one another.
pub struct Pool<T> {
    /// The members' weights, for drawing one. An extra weight at the end stands for all puzzles
    /// together.
    pub urn: Urn,
    pub members: Vec<Rc<T>>,
    /// The members whose weight is a function, which is called before each draw.
    pub changing: Vec<usize>,
}

impl<T: Drawn> Pool<T> {
    /// A pool with these weights, whatever the members' own.
    pub fn weighed(members: Vec<Rc<T>>, mut weights: Vec<Weight>) -> Self {
        weights.push(Weight::ZERO);
        Self { urn: Urn::new(&weights), members, changing: Vec::new() }
    }

    fn new(members: Vec<Rc<T>>) -> Self {
        let changing = (0..members.len()).filter(|at| members[*at].lot().weigh.is_some()).collect();
        let weights = members.iter().map(|member| member.lot().weight).collect();
        Self { changing, ..Self::weighed(members, weights) }
    }
}

/// What a step draws from.
pub struct Urns {
    pub encounters: Pool<Entry>,
    pub puzzles: Pool<Entry>,
}

impl Urns {
    pub fn new(entries: &[Rc<Entry>]) -> Self {
        let (puzzles, encounters) = entries.iter().cloned().partition(|entry| entry.is_puzzle());
        Self { encounters: Pool::new(encounters), puzzles: Pool::new(puzzles) }
    }
}
