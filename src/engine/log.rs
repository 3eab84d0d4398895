//! The last checkpoint and the inputs since: what a save is written from, and replayed into.

use std::collections::VecDeque;
use std::rc::Rc;

use super::command::{Meaning, Order, interpret};
use crate::model::id::Id;
use crate::model::limits;
use crate::model::prompt::Prompt;
use crate::model::run::Run;
use crate::model::save::{BoardState, SavedInput};

enum Logged {
    Order(Rc<Prompt>, Order),
    Saved(SavedInput),
}

/// A prompt is kept whole at first, since a digest takes time and most turns are never saved.
const WHOLE_PROMPTS: usize = 16;

fn answer(prompt: &Prompt, order: &Order) -> SavedInput {
    SavedInput::Answer { prompt: prompt.digest(), text: order.line(prompt) }
}

pub struct Log {
    pub checkpoint: Run,
    /// How long the ledger was at the checkpoint.
    pub ledger_length: usize,
    since: Vec<Logged>,
    /// The size of the finished boards among those.
    board_bytes: usize,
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
            board_bytes: 0,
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
        self.board_bytes = 0;
    }

    pub fn note(&mut self, prompt: Rc<Prompt>, order: Order) {
        self.since.push(if self.since.len() < WHOLE_PROMPTS {
            Logged::Order(prompt, order)
        } else {
            Logged::Saved(answer(&prompt, &order))
        });
    }

    /// Notes a board that is over.
    pub fn note_board(&mut self, board: BoardState) {
        let (entry_began, undo, redo) = Default::default();
        self.board_bytes +=
            size_of::<BoardState>() + board.now.state.footprint() + board.variant.footprint();
        let board = Box::new(BoardState { entry_began, undo, redo, ..board });
        self.since.push(Logged::Saved(SavedInput::Board(board)));
    }

    /// Whether the finished boards have passed their limit since this was last said.
    pub fn has_overflowed(&mut self) -> bool {
        let is_over = self.board_bytes > limits::FINISHED_BYTES;
        self.board_bytes = if is_over { 0 } else { self.board_bytes };
        is_over
    }

    pub fn last_board(&self) -> Option<&BoardState> {
        if let Logged::Saved(SavedInput::Board(board)) = self.since.last()? {
            Some(board)
        } else {
            None
        }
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
            Logged::Order(prompt, order) => answer(prompt, order),
            Logged::Saved(input) => input.clone(),
        })
    }
}
