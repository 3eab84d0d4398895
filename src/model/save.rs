//! A game put away: its last checkpoint, and what the player has done since.
//!
//! A script that is waiting at a prompt can't be written down, so loading plays the inputs again.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::data::Data;
use super::digest::Digest;
use super::id::{Id, PackId};
use super::rng::Rng;
use super::run::{Change, Run};

pub const FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub format: u32,
    pub about: About,
    /// The variant's whole table. Its `id` starts the same kind of game again.
    pub variant: Data,
    pub checkpoint: Run,
    /// Every stat change up to the checkpoint.
    pub ledger: Vec<Change>,
    pub inputs: Vec<SavedInput>,
    /// The prompt that was waiting.
    pub prompt: Option<Digest>,
}

/// Which game this is, and whose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub player: String,
    /// The game's short id.
    pub game: String,
    /// Also the name of the score table.
    pub variant: String,
    pub seed: u64,
    pub seed_chosen: bool,
    /// The variant was locked, and played all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
    pub packs: Vec<PackId>,
    /// How far the game has come, for lists: "12 steps to go".
    pub progress: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedInput {
    Answer {
        prompt: Digest,
        text: String,
    },
    /// A board is kept whole rather than as moves, so it opens even after its rules change.
    Board(Box<BoardState>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardState {
    pub game: Id,
    /// The pack's `version` for the shape of its state.
    pub version: u32,
    pub variant: Data,
    pub hints: u32,
    /// The generator as it was before `setup`, which deals the same game again.
    pub deal: Rng,
    pub now: Position,
    /// Half an entry has been made, such as a row without its column: where it began.
    pub entry_began: Option<Position>,
    pub undo: VecDeque<Position>,
    pub redo: Vec<Position>,
    /// The player walked away from the board.
    pub given_up: bool,
}

impl BoardState {
    pub fn new(game: Id, version: u32, variant: Data, deal: Rng, now: Position) -> Self {
        let (entry_began, undo, redo) = Default::default();
        Self {
            game,
            version,
            variant,
            hints: 0,
            deal,
            now,
            entry_began,
            undo,
            redo,
            given_up: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub state: Data,
    pub rng: Rng,
    pub moves: u32,
}
