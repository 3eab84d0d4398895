//! One board in play: moves, history and hints, the same for every game.

use std::rc::Rc;

use super::migration;
use crate::engine::command::{BoardCommand, Order};
use crate::engine::state::{Analysis, Flow, Match, Stage, Stop};
use crate::model::board::{Aids, Hint, Playthrough};
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::rng::Rng;
use crate::model::save::{BoardState, Position};
use crate::model::words::{Said, say};
use crate::script::{Board, Moved, ScriptResult, State};

pub async fn play(
    stage: &Stage,
    id: &Id,
    board: &Board,
    given: (Data, Data),
    aids: Aids,
) -> Flow<Playthrough> {
    stage.screen.borrow_mut().selected = None;
    stage.aids.set(aids);
    let saved = stage.log.borrow_mut().replay_board(id);
    let mut live = match saved {
        Some(saved) => {
            stage.skip_replayed_events();
            Match::resume(stage, board, saved)?
        }
        None => Match::open(stage, id, board, given)?,
    };
    while !live.is_over() {
        let (prompt, replayed) =
            (live.analysis.prompt.clone(), stage.log.borrow_mut().replay_lua());
        // During the wait the stage holds the match, so that `Game` can draw and save it.
        stage.board.replace(Some(live));
        let order = if let Some(lua) = replayed { lua } else { stage.wait(&prompt).await };
        live = stage.board.take().ok_or(Stop::Quit)?;
        match order {
            Order::Lua(code) => live = Box::pin(stage.run_lua_at(board, live, code)).await?,
            order => live.obey(stage, board, order, aids),
        }
    }
    let (moves, hints, restarted) = (live.saved.now.moves, live.saved.hints, live.saved.restarted);
    if !live.saved.given_up && !stage.world().quiet {
        let shown = live.show(stage, board)?;
        stage.world().events.extend(shown);
        let is_lost = live.analysis.outcome.as_ref().is_some_and(|outcome| !outcome.won);
        if is_lost && board.undo_at_end && !live.saved.undo.is_empty() {
            stage.dead_end.replace(Some(live.saved.clone().into()));
        }
    }
    stage.log.borrow_mut().note_board(live.saved);
    Ok(Playthrough { outcome: live.analysis.outcome, moves, hints, restarted })
}

impl Analysis {
    fn of(
        stage: &Stage,
        board: &Board,
        position: &Position,
        milliseconds: u64,
    ) -> ScriptResult<Self> {
        let (vm, state) = (stage.vm(), State::from(position.state.clone()));
        let outcome = vm.outcome(board, &state, position.moves)?;
        let mut prompt =
            Prompt::new(Kind::Board, Said::by_host(|| say!("board-prompt")), Vec::new());
        prompt.aids = Aids { undo: board.undo, hints: board.hint.is_some() };
        if outcome.is_none() {
            let choice =
                |input: String| Choice { label: input.clone(), input, ..Choice::default() };
            prompt.choices = vm.moves(board, &state)?.into_iter().map(choice).collect();
            if let Some(own) = vm.prompt(board, &state)? {
                (prompt.text, prompt.recorded) = (own, None);
            }
        }
        let mut analysis = Self { state, outcome, prompt: Rc::new(prompt), view: None };
        let has_scene = stage.screen.borrow().graphical && board.scene.is_some();
        if !stage.world().quiet && !has_scene {
            analysis.view(stage, board, milliseconds)?;
        }
        Ok(analysis)
    }
}

fn set_up(
    stage: &Stage,
    board: &Board,
    (variant, args): &(Data, Data),
    deal: &Rng,
) -> ScriptResult<Position> {
    stage.world().run.rng = deal.clone();
    let state = stage.vm().setup(board, variant, args)?;
    Ok(Position { state, rng: stage.world().run.rng.clone(), moves: 0 })
}

impl Match {
    /// `given` is the variant and the `args`.
    pub fn open(
        stage: &Stage,
        game: &Id,
        board: &Board,
        given: (Data, Data),
    ) -> ScriptResult<Self> {
        let deal = stage.world().run.rng.clone();
        let now = set_up(stage, board, &given, &deal)?;
        Self::resume(stage, board, BoardState::new(game.clone(), board.version, given, deal, now))
    }

    pub fn resume(stage: &Stage, board: &Board, mut saved: BoardState) -> ScriptResult<Self> {
        if let Some(migrate) = board.migrate.as_ref().filter(|_| saved.version < board.version) {
            migration::migrate(stage.vm(), migrate, &mut saved)?;
        }
        saved.version = board.version;
        stage.world().run.rng = saved.now.rng.clone();
        let history_bytes = saved.undo.iter().map(|position| position.state.footprint()).sum();
        Ok(Self {
            analysis: Analysis::of(stage, board, &saved.now, saved.milliseconds)?,
            saved,
            history_bytes,
            described: None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.saved.given_up || self.analysis.outcome.is_some()
    }

    /// Carries out an order. If it is refused, or the pack faults, nothing changes.
    pub fn obey(&mut self, stage: &Stage, board: &Board, order: Order, aids: Aids) {
        let mark = stage.world().mark();
        let result = match order {
            Order::Text(text) => self.play(stage, board, &text),
            Order::Board(BoardCommand::Undo | BoardCommand::Restart) if !aids.undo => {
                Ok(Some(say!("board-undo-withheld")))
            }
            Order::Board(BoardCommand::Hint | BoardCommand::Next) if !aids.hints => {
                Ok(Some(say!("board-hints-withheld")))
            }
            Order::Board(BoardCommand::Undo) => self.undo(stage, board),
            Order::Board(BoardCommand::Redo) => self.redo(stage, board),
            Order::Board(BoardCommand::Restart) => self.restart(stage, board),
            Order::Board(command) => self.hint(stage, board, command == BoardCommand::Next),
            Order::Quit | Order::QuitAll | Order::Choice(_) | Order::Lua(_) => {
                self.saved.given_up = true;
                Ok(None)
            }
        };
        match result {
            Ok(refusal) => stage.world().events.extend(refusal.map(Event::Rejected)),
            Err(fault) => {
                stage.world().take_back(mark, &fault);
                stage.emit(Event::Fault(fault));
            }
        }
        stage.world().run.rng = self.saved.now.rng.clone();
    }

    /// Makes `position` the current one, and gives the one it replaces.
    fn go_to(
        &mut self,
        stage: &Stage,
        board: &Board,
        position: Position,
    ) -> ScriptResult<Position> {
        self.analysis = Analysis::of(stage, board, &position, self.saved.milliseconds)?;
        Ok(std::mem::replace(&mut self.saved.now, position))
    }

    /// Puts in a state that no move has led to. It can be undone like a move.
    pub fn set_state(&mut self, stage: &Stage, board: &Board, state: Data) -> ScriptResult<()> {
        let is_new = state != self.saved.now.state;
        let before = self.go_to(stage, board, Position { state, ..self.saved.now.clone() })?;
        if is_new && board.undo {
            self.saved.redo.clear();
            self.remember(before);
        }
        Ok(())
    }

    fn remember(&mut self, position: Position) {
        self.history_bytes += position.state.footprint();
        self.saved.undo.push_back(position);
        while self.history_bytes > limits::HISTORY_BYTES
            && let Some(oldest) = self.saved.undo.pop_front()
        {
            self.history_bytes -= oldest.state.footprint();
        }
    }

    /// Plays a move. Like the commands below, it gives the reason if it is refused.
    fn play(&mut self, stage: &Stage, board: &Board, text: &str) -> ScriptResult<Option<String>> {
        // A listed move reaches the pack as the pack spelt it, whatever case it was typed in.
        let prompt = self.analysis.prompt.clone();
        let text = prompt.find(text).map_or(text, |index| &prompt.choices[index].input);
        let (state, merge, count) = match stage.vm().play(board, &self.saved.now.state, text)? {
            Moved::Refused(why) => return Ok(Some(why)),
            Moved::Done { state, merge, count } => {
                (state, merge && self.saved.now.moves > 0, count)
            }
        };
        let moves = self.saved.now.moves.saturating_add(if merge { 0 } else { count });
        let rng = stage.world().run.rng.clone();
        let before = self.go_to(stage, board, Position { state, rng, moves })?;
        let began = self.saved.entry_began.take().unwrap_or(before);
        self.saved.redo.clear();
        if count == 0 {
            self.saved.entry_began = Some(began);
        } else if board.undo && !merge {
            self.remember(began);
        }
        Ok(None)
    }

    fn undo(&mut self, stage: &Stage, board: &Board) -> ScriptResult<Option<String>> {
        if !board.undo {
            return Ok(Some(say!("board-has-no-undo")));
        }
        let Some(earlier) = self.saved.entry_began.as_ref().or(self.saved.undo.back()).cloned()
        else {
            return Ok(Some(say!("board-nothing-to-undo")));
        };
        let undone = self.go_to(stage, board, earlier)?;
        if self.saved.entry_began.take().is_none() {
            self.saved.undo.pop_back();
            self.history_bytes -= self.saved.now.state.footprint();
            self.saved.redo.push(undone);
        }
        Ok(None)
    }

    fn redo(&mut self, stage: &Stage, board: &Board) -> ScriptResult<Option<String>> {
        let Some(later) = self.saved.redo.last().cloned() else {
            return Ok(Some(say!("board-nothing-to-redo")));
        };
        let before = self.go_to(stage, board, later)?;
        self.saved.redo.pop();
        self.remember(before);
        Ok(None)
    }

    fn restart(&mut self, stage: &Stage, board: &Board) -> ScriptResult<Option<String>> {
        let BoardState { game, variant, hints, .. } = &self.saved;
        let mut deal = self.saved.deal.clone();
        if board.redeal {
            // The new deal is seeded from the old deal. The run's generator won't do, since undo
            // can wind it back and so repeat a deal.
            deal = Rng::new(deal.bits());
        }
        let given = (variant.clone(), self.saved.args.clone());
        let now = set_up(stage, board, &given, &deal)?;
        let mut fresh = BoardState::new(game.clone(), board.version, given, deal, now);
        // What a hint gave away about this deal is still known.
        fresh.hints = if board.redeal { 0 } else { *hints };
        fresh.restarted = true;
        stage.screen.borrow_mut().selected = None;
        *self = Self::resume(stage, board, fresh)?;
        Ok(None)
    }

    fn hint(
        &mut self,
        stage: &Stage,
        board: &Board,
        play_it: bool,
    ) -> ScriptResult<Option<String>> {
        let Some(hint) = &board.hint else { return Ok(Some(say!("board-has-no-hints"))) };
        let Hint { play, reason: why, select } = stage.vm().hint(hint, &self.analysis.state)?;
        let Some(text) = play else {
            return Ok(Some(why.unwrap_or_else(|| say!("board-no-hint-here"))));
        };
        if select.is_some() && stage.screen.borrow().mouse {
            stage.screen.borrow_mut().selected = select;
        }
        self.saved.hints = self.saved.hints.saturating_add(1);
        stage.show(|| {
            let hint = if play_it {
                say!("board-playing", input = text)
            } else {
                say!("board-hint", input = text)
            };
            Event::notice(why.iter().fold(hint, |hint, why| format!("{hint} {why}")))
        });
        if !play_it {
            return Ok(None);
        }
        stage.vm().fresh_budget();
        self.play(stage, board, &text)
    }
}
