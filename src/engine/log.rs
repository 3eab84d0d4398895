//! The last checkpoint and the inputs since: what a save is written from, and replayed into.

use std::collections::VecDeque;
use std::rc::Rc;

use super::command::{Meaning, Order, interpret};
use crate::model::id::Id;
use crate::model::prompt::Prompt;
use crate::model::run::Run;
use crate::model::save::{BoardState, SavedInput};

enum Logged {
    Order(Rc<Prompt>, Order),
    Board(Box<BoardState>),
}

pub struct Log {
    pub checkpoint: Run,
    /// How long the ledger was at the checkpoint.
    pub ledger_length: usize,
    since: Vec<Logged>,
    /// A save's inputs that are still to be played again.
    to_replay: VecDeque<SavedInput>,
    diverged: bool,
}

impl Log {
    pub fn new(checkpoint: Run, ledger_length: usize, inputs: Vec<SavedInput>) -> Self {
        Self {
            checkpoint,
            ledger_length,
            since: Vec::new(),
            to_replay: inputs.into(),
            diverged: false,
        }
    }

    pub fn checkpoint(&mut self, run: &Run, ledger_length: usize) {
        // A save holds less than one turn, so inputs left over after a whole turn are stale.
        if !self.since.is_empty() {
            self.stop_replaying();
        }
        self.checkpoint.clone_from(run);
        self.ledger_length = ledger_length;
        self.since.clear();
    }

    pub fn note(&mut self, prompt: Rc<Prompt>, order: Order) {
        self.since.push(Logged::Order(prompt, order));
    }

    /// Notes a board that is over.
    pub fn note_board(&mut self, board: BoardState) {
        let (undo, redo) = Default::default();
        self.since.push(Logged::Board(Box::new(BoardState { undo, redo, ..board })));
    }

    pub fn last_board(&self) -> Option<&BoardState> {
        if let Logged::Board(board) = self.since.last()? { Some(board) } else { None }
    }

    /// The saved answer to `prompt`, if the save was made at this very prompt.
    pub fn replay(&mut self, prompt: &Prompt) -> Option<Order> {
        if let SavedInput::Answer { prompt: digest, text } = self.to_replay.front()?
            && *digest == prompt.digest()
            && let Ok(Meaning::Order(order)) = interpret(prompt, text)
        {
            self.to_replay.pop_front();
            return Some(order);
        }
        self.stop_replaying();
        None
    }

    pub fn replay_board(&mut self, game: &Id) -> Option<BoardState> {
        match self.to_replay.pop_front()? {
            SavedInput::Board(board) if board.game == *game => return Some(*board),
            _ => self.diverged = true,
        }
        self.stop_replaying();
        None
    }

    /// Drops what has not been replayed, and says whether anything ever was dropped.
    pub fn stop_replaying(&mut self) -> bool {
        self.diverged |= !self.to_replay.is_empty();
        self.to_replay.clear();
        self.diverged
    }

    pub fn inputs(&self) -> impl Iterator<Item = SavedInput> {
        self.since.iter().map(|logged| match logged {
            Logged::Order(prompt, order) => {
                SavedInput::Answer { prompt: prompt.digest(), text: order.line(prompt) }
            }
            Logged::Board(board) => SavedInput::Board(board.clone()),
        })
    }
}
