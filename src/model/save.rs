//! A game put away: its last checkpoint, and what the player has done since.
//!
//! A script that is waiting at a prompt can't be written down, so loading plays the inputs again.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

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
    /// Every pack that the run has been played with. A game that is not yet begun has none.
    #[serde(default)]
    pub made_with: BTreeMap<PackId, PackStamp>,
    pub checkpoint: Run,
    /// Every stat change up to the checkpoint.
    pub ledger: Vec<Change>,
    pub inputs: Vec<SavedInput>,
    /// The prompt that was waiting.
    pub prompt: Option<Digest>,
    /// Among scenes, the last two different ones that took an answer, the later first. One is not
    /// enough, since a scene may lead back to itself.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Rc<Earlier>>,
}

/// A finished scene. Replaying its answers leads to the next scene, even if that has been renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Earlier {
    pub checkpoint: Run,
    /// How long the ledger was.
    pub ledger: usize,
    pub inputs: Vec<SavedInput>,
}

impl Save {
    /// For each earlier scene, a save that plays it again and stops at the next question.
    pub fn at_earlier_scenes(&self) -> impl Iterator<Item = Self> {
        self.earlier.iter().enumerate().filter_map(|(at, scene)| {
            let Earlier { checkpoint, ledger, inputs } = Earlier::clone(scene);
            let (ledger, earlier) =
                (self.ledger.get(..ledger)?.into(), self.earlier[at + 1..].into());
            Some(Self { checkpoint, ledger, inputs, earlier, ..self.clone() })
        })
    }

    /// Whether both saves are of the same run at the same place, whatever a board's clock says.
    pub fn is_at(&self, other: &Self) -> bool {
        let is_same = |pair: (&SavedInput, &SavedInput)| match pair {
            (SavedInput::Board(own), SavedInput::Board(theirs)) => own.now == theirs.now,
            (own, theirs) => own == theirs,
        };
        (self.about.run, &self.checkpoint, self.inputs.len())
            == (other.about.run, &other.checkpoint, other.inputs.len())
            && self.inputs.iter().zip(&other.inputs).all(is_same)
    }

    /// Whether its data takes more than `bytes`, as [`Data::footprint`] counts. Counting stops as
    /// soon as the answer is known.
    pub fn is_larger_than(&self, bytes: usize) -> bool {
        const ENTRY: usize = 64;
        let boards = self.inputs.iter().filter_map(|input| match input {
            SavedInput::Board(board) => Some(board),
            _ => None,
        });
        let positions = boards.flat_map(|board| {
            [&board.now].into_iter().chain(&board.entry_began).chain(&board.undo).chain(&board.redo)
        });
        let profile = self.checkpoint.profile.view.data.values().flat_map(|keys| keys.values());
        let data = positions
            .map(|position| &position.state)
            .chain(self.checkpoint.storage.values())
            .chain(profile)
            .chain([&self.variant]);
        let typed = self.inputs.iter().map(|input| match input {
            SavedInput::Answer { text, .. } | SavedInput::Lua(text) => text.len(),
            SavedInput::Board(_) | SavedInput::Drawn(_) | SavedInput::Granted => 0,
        });
        let mut total = ENTRY * (self.ledger.len() + self.inputs.len()) + typed.sum::<usize>();
        total > bytes
            || data.into_iter().any(|data| {
                total += data.footprint();
                total > bytes
            })
    }
}

/// A pack as a save last saw it. Format 1 kept neither its version nor its fingerprint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackStamp {
    pub version: Option<String>,
    pub fingerprint: Option<Digest>,
    /// The pack has since been turned off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub off: bool,
}

/// Which game this is, and whose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// Identifies the run: every save of one run has the same value.
    #[serde(default)]
    pub run: Digest,
    pub player: String,
    /// The game's short id.
    pub game: String,
    /// The variant's name, which is also the name of its score table.
    pub variant: String,
    pub seed: u64,
    pub seed_chosen: bool,
    /// The variant was locked, and played all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
    /// The run has been taken back to an earlier save.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub went_back: bool,
    /// This save was loaded after its run had ended, by somebody who wants to play it all the same.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_encore: bool,
    /// The run has been played with `--dev`, and counts for nothing from then on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dev: bool,
    /// How many inputs have moved the game on. It tells an earlier save of a run from a later one.
    #[serde(default)]
    pub turns: u32,
    /// The turn at which a person last had a second try after a near miss.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_try: Option<u32>,
    pub packs: Vec<PackId>,
    /// The `--mods` that the run began with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mods: Option<Vec<PackId>>,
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
    /// With `--dev`: code that was typed at the prompt that comes next.
    Lua(String),
    /// With `--dev`: the entry that a step drew, which an edit must not swap for another.
    Drawn(Id),
    /// With `--dev`, and in the modder's tools: the game that has just been left counts as won.
    Granted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardState {
    pub game: Id,
    /// The pack's `version` for the shape of its state.
    pub version: u32,
    pub variant: Data,
    /// What `hall.play` has passed, which `setup` gets again at a restart.
    #[serde(default, skip_serializing_if = "is_nil")]
    pub args: Data,
    pub hints: u32,
    /// The generator as it was before `setup`, which deals the same game again.
    pub deal: Rng,
    pub now: Position,
    /// The position before a move that is only half entered, such as a row without its column.
    pub entry_began: Option<Position>,
    pub undo: VecDeque<Position>,
    pub redo: Vec<Position>,
    /// The player walked away from the board.
    pub given_up: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restarted: bool,
    /// How long a person has spent on it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub milliseconds: u64,
}

fn is_nil(data: &Data) -> bool {
    *data == Data::Nil
}

fn is_zero(n: &u64) -> bool {
    *n == 0
}

impl BoardState {
    pub fn new(
        game: Id,
        version: u32,
        (variant, args): (Data, Data),
        deal: Rng,
        now: Position,
    ) -> Self {
        let (entry_began, undo, redo) = Default::default();
        Self {
            game,
            version,
            variant,
            args,
            hints: 0,
            deal,
            now,
            entry_began,
            undo,
            redo,
            given_up: false,
            restarted: false,
            milliseconds: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub state: Data,
    pub rng: Rng,
    pub moves: u32,
}
