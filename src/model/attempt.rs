//! One player's go at a quiz.

use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::id::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The puzzle's id.
    pub id: Id,
    pub question: String,
    pub given: String,
    /// A right answer, by which the question is known again if it is reworded.
    #[serde(default)]
    pub wanted: String,
    pub right: bool,
}

/// What is known of an attempt before its first answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beginning {
    pub run: Digest,
    pub name: String,
    pub variant: String,
    pub seed: u64,
    /// Milliseconds since 1970.
    pub time: i64,
    /// How many questions the attempt will have.
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub began: Beginning,
    /// The first answer to each question.
    pub answers: Vec<Answer>,
    pub finished: bool,
}
