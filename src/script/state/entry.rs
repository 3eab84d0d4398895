//! What a hall holds: encounters, puzzles, actions, items, and the events that packs listen for.

use super::callback::Callback;
use crate::model::character::Stat;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::weight::Weight;

/// An encounter or a puzzle.
#[derive(Clone)]
pub struct Entry {
    pub id: Id,
    pub place: Option<Place>,
    pub weight: Weight,
    /// If there is one, what it gives is multiplied by `weight`.
    pub weigh: Option<Callback>,
    pub when: Option<Callback>,
    pub once: bool,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    Encounter(Callback),
    /// A puzzle of any shape, which returns whether it was solved.
    Scripted(Callback, Box<Question>),
    Fixed(Box<Question>),
    /// What the function returns is laid over the question.
    Generated(Callback, Box<Question>),
}

impl Entry {
    pub fn is_puzzle(&self) -> bool {
        !matches!(self.body, Body::Encounter(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub intro: Option<String>,
    pub text: Option<String>,
    pub answers: Vec<String>,
    pub choices: Vec<String>,
    /// An index into `choices`.
    pub correct: Option<usize>,
    pub shuffle: bool,
    pub reward: Vec<Stake>,
    pub penalty: Vec<Stake>,
    pub right: Option<String>,
    pub wrong: Option<String>,
}

/// A change of `low..=high` times `unit` to a stat.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    pub stat: Stat,
    pub low: i64,
    pub high: i64,
    pub unit: i64,
}

#[derive(Clone)]
pub struct Action {
    pub id: Id,
    pub label: String,
    pub key: Option<String>,
    pub when: Option<Callback>,
    pub run: Callback,
}

#[derive(Clone)]
pub struct Item {
    pub id: Id,
    pub name: String,
    pub description: String,
    pub use_it: Option<Callback>,
}

/// What `register.on` can listen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Step,
    Change,
    Solved,
    Failed,
    End,
}

impl Hook {
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Step, Self::Change, Self::Solved, Self::Failed, Self::End];

    pub fn name(self) -> &'static str {
        ["start", "step", "change", "solved", "failed", "end"][self as usize]
    }
}
