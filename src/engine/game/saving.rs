//! A game as a save.

use std::mem::take;

use super::Game;
use crate::engine::state::Match;
use crate::model::save::{About, BoardState, FORMAT, Save, SavedInput};
use crate::model::text::count;
use crate::model::wording::Phrase;

impl Game {
    pub fn save(&self) -> Save {
        self.lend_save(Save::clone)
    }

    /// Calls `read` with the game as a save. The lists that grow with play are moved into the save
    /// and back rather than copied, so this is as quick in a long game as in a short one.
    pub fn lend_save<R>(&self, read: impl FnOnce(&Save) -> R) -> R {
        let mut save = self.outline();
        let (mut log, mut world) = (self.stage.log.borrow_mut(), self.stage.world());
        let mut live = self.stage.board.borrow_mut();

        let this_turn = world.ledger.split_off(log.ledger_length);
        save.ledger = take(&mut world.ledger);
        save.inputs = take(log.inputs());
        if let Some(Match { saved, .. }) = &mut *live {
            let (undo, redo) = (take(&mut saved.undo), take(&mut saved.redo));
            save.inputs.push(SavedInput::Board(BoardState { undo, redo, ..saved.clone() }.into()));
        }

        let result = read(&save);

        if let Some(live) = &mut *live
            && let Some(SavedInput::Board(board)) = save.inputs.pop()
        {
            live.saved = *board;
        }
        *log.inputs() = save.inputs;
        world.ledger = save.ledger;
        world.ledger.extend(this_turn);
        result
    }

    /// A save from just before the losing move, if this game is a lost board with `undo_at_end`.
    pub fn before_losing(&self) -> Option<Save> {
        self.definition.board()?;
        let earlier = self.stage.before_losing.borrow().clone()?;
        Some(Save { inputs: vec![SavedInput::Board(earlier)], ..self.outline() })
    }

    /// A save without its ledger and its inputs.
    fn outline(&self) -> Save {
        let moves = self.stage.board.borrow().as_ref().map(|live| live.saved.now.moves);
        let progress = match (self.definition.hall(), moves) {
            (Some(hall), _) => {
                hall.wording.fill(Phrase::Progress, &[&hall.wording.steps(self.run().steps_left())])
            }
            (None, Some(moves)) => count(moves, "move"),
            (None, None) => "under way".into(),
        };
        let is_new = self.made_with.is_empty();
        Save {
            format: FORMAT,
            about: About { progress, ..self.about.clone() },
            variant: self.stage.world().variant.clone(),
            made_with: if is_new { self.engine.stamps() } else { &self.made_with }.clone(),
            checkpoint: self.stage.log.borrow().checkpoint.clone(),
            ledger: Vec::new(),
            inputs: Vec::new(),
            // A board is restored whole, whatever its prompt now says.
            prompt: self.prompt().filter(|_| moves.is_none()).map(|prompt| prompt.digest()),
        }
    }
}
