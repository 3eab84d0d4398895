//! The screen that a board is drawn on, its clock and buttons, and the gestures that come from it.

use super::{Game, Turn};
use crate::engine::command::BoardCommand;
use crate::engine::state::Match;
use crate::model::board::{Gesture, Intent, Screen};
use crate::model::event::Event;
use crate::model::scene::Scene;
use crate::model::words::say;
use crate::script::{ScriptResult, State};

impl Game {
    /// Changes the space that boards draw in, from the next turn on. The selection stays.
    pub fn resize(&self, screen: Screen) {
        let mut current = self.stage.screen.borrow_mut();
        *current = Screen { selected: current.selected.take(), ..screen };
    }

    pub fn screen(&self) -> Screen {
        self.stage.screen.borrow().clone()
    }

    /// Adds to the clock of the board in play. Gives whether there is one.
    pub fn spend(&self, milliseconds: u64) -> bool {
        let Some(live) = &mut *self.stage.board.borrow_mut() else { return false };
        live.saved.milliseconds = live.saved.milliseconds.saturating_add(milliseconds);
        true
    }

    /// The milliseconds on the clock of the board in play, or of the one that has just ended.
    pub fn clock(&self) -> u64 {
        let live = self.stage.board.borrow().as_ref().map(|live| live.saved.milliseconds);
        live.or_else(|| Some(self.stage.log.borrow().last_board()?.milliseconds)).unwrap_or(0)
    }

    /// Whether the board in play has `command` at all.
    pub fn has(&self, command: BoardCommand) -> bool {
        let Some(live) = &*self.stage.board.borrow() else { return false };
        let (own, allowed) = (live.analysis.prompt.aids, self.stage.aids.get());
        match command {
            BoardCommand::Undo | BoardCommand::Redo => own.undo && allowed.undo,
            BoardCommand::Restart => allowed.undo,
            BoardCommand::Hint | BoardCommand::Next => own.hints && allowed.hints,
        }
    }

    /// Whether the board in play would take `command` now.
    pub fn offers(&self, command: BoardCommand) -> bool {
        let Some(Match { saved, .. }) = &*self.stage.board.borrow() else { return false };
        self.has(command)
            && match command {
                BoardCommand::Undo => saved.entry_began.is_some() || !saved.undo.is_empty(),
                BoardCommand::Redo => !saved.redo.is_empty(),
                _ => true,
            }
    }

    /// Whether the board in play has had a hint, and whether it has been restarted.
    pub fn aids_used(&self) -> (bool, bool) {
        let live = self.stage.board.borrow();
        live.as_ref().map(|live| (live.saved.hints > 0, live.saved.restarted)).unwrap_or_default()
    }

    /// Tells apart the boards that one turn of a hall or a story opens, one after another.
    pub fn board_number(&self) -> usize {
        self.stage.log.borrow_mut().inputs().len()
    }

    /// The scene of the board in play, or of the one that has just ended, if it has one.
    pub fn scene(&self) -> Option<ScriptResult<Scene>> {
        let (game, state) = (self.innermost(), State::from(self.position()?.state));
        let scene = game.board()?.scene.as_ref()?;
        Some(self.stage.enter(|| self.stage.vm().scene(scene, &state, &self.screen())))
    }

    pub fn selected(&self) -> Option<String> {
        self.stage.screen.borrow().selected.clone()
    }

    pub fn select(&self, target: Option<String>) {
        self.stage.screen.borrow_mut().selected = target;
    }

    /// What the board in play makes of a gesture; `None` if it takes none.
    fn intent(&self, gesture: &Gesture) -> Option<ScriptResult<Intent>> {
        let (game, live) = (self.stage.game(), self.stage.board.borrow());
        let (callback, state) = (game.board()?.gesture.as_ref()?, &live.as_ref()?.analysis.state);
        let (vm, selected) = (self.stage.vm(), self.selected());
        Some(self.stage.enter(|| vm.gesture(callback, state, gesture, selected.as_deref())))
    }

    /// Whether the board would do or say anything about a gesture.
    pub fn heeds(&self, gesture: &Gesture) -> bool {
        self.intent(gesture).is_some_and(|intent| intent != Ok(Intent::default()))
    }

    /// Lets the board turn a click, a drag or a key into a move or a selection.
    pub fn gesture(&mut self, gesture: &Gesture) -> Turn {
        match self.intent(gesture) {
            None => self.stage.emit(Event::Rejected(say!("no-gestures"))),
            Some(Err(fault)) => self.stage.emit(Event::Fault(fault)),
            Some(Ok(Intent { select, play, refusal })) => {
                if let Some(selected) = select {
                    self.stage.screen.borrow_mut().selected = selected;
                }
                match play {
                    Some(line) => return self.send(&line),
                    None => self.stage.world().events.extend(refusal.map(Event::Rejected)),
                }
            }
        }
        self.turn()
    }
}
