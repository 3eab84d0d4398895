//! The last checkpoint and the inputs since: what a save is written from, and replayed into.

use std::collections::VecDeque;
use std::rc::Rc;

use super::command::{Meaning, Order, interpret};
use crate::model::id::Id;
use crate::model::limits;
use crate::model::prompt::Prompt;
use crate::model::run::Run;
use crate::model::save::{BoardState, Earlier, SavedInput};

/// How many answers may wait for their prompts to be digested. A digest takes time, and most turns
/// are never saved.
const WHOLE_PROMPTS: usize = 16;

pub struct Log {
    pub checkpoint: Run,
    /// How long the ledger was at the checkpoint.
    pub ledger_length: usize,
    pub earlier: Vec<Rc<Earlier>>,
    inputs: Vec<SavedInput>,
    /// The answers that came after `inputs`, whose prompts are not digested yet.
    latest: Vec<(Rc<Prompt>, Order)>,
    /// The size of the finished boards among the inputs.
    board_bytes: usize,
    /// A save's inputs that are still to be played again.
    to_replay: VecDeque<SavedInput>,
    diverged: bool,
    /// The run is one of `--dev`.
    pub is_dev: bool,
    /// The player has typed `/win`, so the nested game that is being left counts as won.
    pub is_granting: bool,
}

impl Log {
    pub fn new(checkpoint: Run, ledger_length: usize, inputs: Vec<SavedInput>) -> Self {
        Self {
            checkpoint,
            ledger_length,
            earlier: Vec::new(),
            inputs: Vec::new(),
            latest: Vec::new(),
            board_bytes: 0,
            to_replay: inputs.into(),
            diverged: false,
            is_dev: false,
            is_granting: false,
        }
    }

    /// How many inputs there have been since the checkpoint.
    pub fn input_count(&self) -> usize {
        self.inputs.len() + self.latest.len()
    }

    /// Whether the player has done anything since the checkpoint.
    pub fn has_answers(&self) -> bool {
        !self.latest.is_empty() || self.inputs.iter().any(|it| !matches!(it, SavedInput::Drawn(_)))
    }

    /// Keeps the scene that has just ended among the earlier ones, if it took an answer.
    pub fn keep_scene(&mut self) {
        if self.has_answers() {
            let (checkpoint, ledger) = (self.checkpoint.clone(), self.ledger_length);
            let inputs = self.inputs().clone();
            self.earlier.retain(|it| it.checkpoint.scenes.next != checkpoint.scenes.next);
            self.earlier.truncate(1);
            self.earlier.insert(0, Rc::new(Earlier { checkpoint, ledger, inputs }));
        }
    }

    pub fn checkpoint(&mut self, run: &Run, ledger_length: usize) {
        // A save holds less than one turn, so inputs left over after a whole turn are stale.
        if self.input_count() > 0 {
            self.stop_replaying();
        }
        self.checkpoint.catch_up(run);
        self.ledger_length = ledger_length;
        self.inputs.clear();
        self.latest.clear();
        self.board_bytes = 0;
    }

    pub fn note(&mut self, prompt: Rc<Prompt>, order: Order) {
        self.latest.push((prompt, order));
        if self.latest.len() > WHOLE_PROMPTS {
            self.digest_latest();
        }
    }

    fn digest_latest(&mut self) {
        for (prompt, order) in self.latest.drain(..) {
            self.inputs
                .push(SavedInput::Answer { prompt: prompt.digest(), text: order.line(&prompt) });
        }
    }

    /// All the inputs since the checkpoint.
    pub fn inputs(&mut self) -> &mut Vec<SavedInput> {
        self.digest_latest();
        &mut self.inputs
    }

    /// Notes a board that is over.
    pub fn note_board(&mut self, board: BoardState) {
        let (entry_began, undo, redo) = Default::default();
        self.board_bytes += size_of::<BoardState>()
            + board.now.state.footprint()
            + board.variant.footprint()
            + board.args.footprint();
        let board = Box::new(BoardState { entry_began, undo, redo, ..board });
        self.inputs().push(SavedInput::Board(board));
    }

    /// Whether a save of this turn can take one more finished board.
    pub fn has_room_for_a_board(&self) -> bool {
        self.board_bytes <= limits::FINISHED_BYTES
    }

    /// The board that has just ended, if nothing has been answered since.
    pub fn last_board(&self) -> Option<&BoardState> {
        match self.inputs.last()? {
            SavedInput::Board(board) if self.latest.is_empty() => Some(board),
            _ => None,
        }
    }

    /// The next saved input, if it is an answer to `prompt` or a `/lua`. Otherwise the replay ends.
    pub fn replay(&mut self, prompt: &Prompt) -> Option<Order> {
        if let Some(lua) = self.replay_lua() {
            return Some(lua);
        } else if let SavedInput::Answer { prompt: digest, text } = self.to_replay.front()?
            && *digest == prompt.digest()
            && let Ok(Meaning::Order(order)) = interpret(prompt, text)
        {
            self.to_replay.pop_front();
            return Some(order);
        }
        self.stop_replaying();
        None
    }

    /// The saved `/lua`, if one comes next.
    pub fn replay_lua(&mut self) -> Option<Order> {
        match self
            .to_replay
            .pop_front_if(|next| self.is_dev && matches!(next, SavedInput::Lua(_)))?
        {
            SavedInput::Lua(code) => Some(Order::Lua(code)),
            _ => None,
        }
    }

    /// The entry that this step drew when it was saved, if that was noted.
    pub fn replay_draw(&mut self) -> Option<Id> {
        match self.to_replay.pop_front_if(|next| matches!(next, SavedInput::Drawn(_)))? {
            SavedInput::Drawn(id) => Some(id),
            _ => None,
        }
    }

    /// Whether the game that has just been left counts as won, now or in the save being loaded.
    pub fn take_grant(&mut self) -> bool {
        let was_saved = self.to_replay.pop_front_if(|next| *next == SavedInput::Granted).is_some();
        let is_granted = std::mem::take(&mut self.is_granting) || was_saved;
        if is_granted {
            self.inputs().push(SavedInput::Granted);
        }
        is_granted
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
}
