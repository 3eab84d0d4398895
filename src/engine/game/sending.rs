//! Sending the player's line to a game: an answer, a command, or Lua.

use super::{Game, Setup, Turn, WIN};
use crate::engine::command::{self, Meaning, Order};
use crate::model::event::{Event, Tone};
use crate::model::limits;
use crate::model::prompt::Kind;
use crate::model::words::say;

impl Game {
    pub fn send(&mut self, line: &str) -> Turn {
        let Some(prompt) = self.prompt() else { return Turn::default() };
        self.definition.info.language.speak();
        let (mut request, mut taken) = (None, None);
        let may_win = (self.is_trial || self.about.dev) && self.is_in_a_challenge();
        match command::interpret(&prompt, line) {
            _ if may_win && line.trim() == WIN => {
                self.stage.log.borrow_mut().is_granting = true;
                (taken, self.about.turns) = (Some(WIN.into()), self.about.turns.saturating_add(1));
                self.obey(Order::Quit);
            }
            Err(why) => self.stage.emit(Event::Rejected(why)),
            Ok(Meaning::Request(wanted)) => request = Some(wanted),
            Ok(Meaning::Help) => {
                let help = command::help(&prompt, &self.stage.screen.borrow());
                self.stage.tell(Tone::Plain, help)
            }
            Ok(Meaning::Rules) => {
                let screen = self.stage.screen.borrow();
                self.stage.tell(Tone::Page, self.innermost().info.rules.on(&screen))
            }
            Ok(Meaning::Look(wanted)) => self.stage.emit(self.look(&wanted)),
            Ok(Meaning::Order(order)) => {
                taken = (!self.stage.world().quiet).then(|| order.line(&prompt));
                let (is_idle, is_leaving) = (order.is_idle(&prompt), order.is_quit());
                self.obey(order);
                // Quitting a nested game counts as a turn, since the outer game plays on.
                let is_idle = is_idle && !(is_leaving && self.ending.is_none());
                let is_refused = self
                    .stage
                    .world()
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Rejected(_)));
                self.about.turns =
                    self.about.turns.saturating_add((!is_idle && !is_refused).into());
            }
        }
        Turn { request, taken, ..self.turn() }
    }

    fn look(&self, wanted: &str) -> Event {
        let (stage, game) = (&self.stage, self.stage.game());
        if let (Some(live), Some(board)) = (&mut *stage.board.borrow_mut(), game.board()) {
            return stage.enter(|| live.look(stage, board, wanted)).unwrap_or_else(Event::Fault);
        }
        if self.is_hall() {
            Event::Sheet(self.sheet().into())
        } else {
            Event::notice(say!("look-in-story", title = game.info.title))
        }
    }

    /// Runs `code` while the prompt waits. It is only for a run of `--dev`.
    pub fn lua(&mut self, code: &str) -> Turn {
        let (order, mut taken) = (Order::Lua(code.into()), None);
        if code.len() > limits::INPUT_BYTES {
            self.stage.emit(Event::Rejected(command::line_too_long()));
        } else if let Some(prompt) = self.prompt() {
            (taken, self.about.turns) =
                (Some(order.line(&prompt)), self.about.turns.saturating_add(1));
            self.obey(order);
        }
        Turn { taken, ..self.turn() }
    }

    fn obey(&mut self, order: Order) {
        self.stage.order.set(Some(order));
        self.advance();
        let at_checkpoint = self
            .stage
            .prompt
            .borrow()
            .as_ref()
            .is_some_and(|p| matches!(p.kind, Kind::Hall | Kind::Board));
        if at_checkpoint && !self.rehearsing && self.stage.vm().is_bloated() {
            self.move_to_fresh_vm();
        }
    }

    /// Saves the game and opens it in a fresh VM. Nothing else frees the memory that packs hold in
    /// their locals, which no rollback reaches.
    fn move_to_fresh_vm(&mut self) {
        let (quiet, screen) = (self.stage.world().quiet, self.stage.screen.borrow().clone());
        let (skips_asides, is_trial) = (self.stage.world().skips_asides, self.is_trial);
        let setup = Setup { quiet, screen, skips_asides, is_trial, ..Setup::default() };
        if let Ok((fresh, _)) = Self::open(&self.engine, self.save(), setup) {
            fresh.stage.world().dice = self.stage.world().dice.take();
            fresh.stage.world().events = self.stage.take_events();
            *self = fresh;
        }
    }
}
