//! Making a save of a game in play.

use std::mem::take;

use super::Game;
use crate::engine::state::Match;
use crate::model::save::{About, BoardState, FORMAT, Save, SavedInput};
use crate::model::wording::Phrase;
use crate::model::words::say;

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

    /// If this game is a lost board with `undo_at_end`, a save that opens at its lost position.
    pub fn at_dead_end(&self) -> Option<Save> {
        self.definition.board()?;
        let lost = self.stage.dead_end.borrow().clone()?;
        Some(Save { inputs: vec![SavedInput::Board(lost)], ..self.outline() })
    }

    /// Like [`Self::at_dead_end`], but the save opens just before the losing move.
    pub fn before_losing(&self) -> Option<Save> {
        let mut save = self.at_dead_end()?;
        let Some(SavedInput::Board(board)) = save.inputs.last_mut() else { return None };
        let lost = std::mem::replace(&mut board.now, board.undo.pop_back()?);
        board.redo.push(lost);
        Some(save)
    }

    /// A save without its ledger and its inputs.
    fn outline(&self) -> Save {
        let moves = self.stage.board.borrow().as_ref().map(|live| live.saved.now.moves);
        let lost = || self.stage.dead_end.borrow().as_ref().map(|lost| lost.now.moves);
        let moves = moves.or_else(|| self.definition.board().and_then(|_| lost()));
        let progress = match (self.definition.hall(), moves) {
            (Some(hall), _) if hall.is_of_scenes() => {
                // The question that waits is not yet behind the player.
                let done = self.run().position.saturating_sub(self.definition.is_quiz().into());
                say!("progress-scenes", scenes = hall.wording.steps(done))
            }
            (Some(hall), _) => {
                hall.wording.counting(Phrase::Progress, self.run().steps_left(), &[])
            }
            (None, Some(moves)) => say!("progress-moves", count = moves),
            (None, None) => say!("progress-story"),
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
            earlier: self.stage.log.borrow().earlier.clone(),
        }
    }
}
