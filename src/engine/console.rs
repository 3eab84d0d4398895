//! `/lua`: a typed script, run while a prompt waits.
//!
//! It is an input like any other, so a save made in the middle of a turn, and a recording, repeat it.

use std::rc::Rc;

use super::command::Order;
use super::state::{Flow, Match, Stage, Stop};
use crate::model::data::Data;
use crate::model::event::{Event, Tone};
use crate::model::fault::Fault;
use crate::model::id::{Id, PackId};
use crate::model::prompt::{Kind, Prompt};
use crate::model::save::SavedInput;
use crate::script::{Argument, Board, Console, ScriptResult};

/// What follows `/lua` in `line`, if it is that command.
pub fn lua_code(line: &str) -> Option<&str> {
    let line = line.trim();
    let (word, code) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    word.eq_ignore_ascii_case("/lua").then(|| code.trim())
}

impl Stage {
    fn console(&self) -> ScriptResult<&Console> {
        if let Some(console) = self.console.get() {
            return Ok(console);
        }
        let outermost = self.world().game.clone().unwrap_or_else(|| self.game());
        let console = self.vm().console(&outermost)?;
        Ok(self.console.get_or_init(|| console))
    }

    /// Runs `code`, and asks `prompt` again. At a hall's menu it returns instead, since the code
    /// may have changed what the menu offers.
    pub async fn ask_after_lua(&self, prompt: Rc<Prompt>, code: String) -> Flow<Order> {
        self.run_lua(code.clone(), None).await?;
        if prompt.kind == Kind::Hall { Ok(Order::Lua(code)) } else { self.ask(prompt).await }
    }

    /// Runs `code`, and undoes it if it faults or the player walks away from it. The script that
    /// is waiting goes on as it was, and nothing is barred.
    async fn run_lua(&self, code: String, board: Option<(&Board, &mut Match)>) -> Flow<()> {
        let (vm, mark, logged) = (self.vm(), self.world().mark(), self.logged());
        self.log.borrow_mut().inputs().push(SavedInput::Lua(code.clone()));
        let is_inside_a_script = self.guarding.replace(true);
        self.lua_depth.set(self.lua_depth.get() + 1);
        vm.begin_savepoint();
        let result = match self.evaluate(&code, board).await {
            Ok(()) | Err(Stop::Died) if is_inside_a_script => Ok(()),
            Ok(()) | Err(Stop::Died) => vm.commit_storage().map_err(Stop::from),
            stopped => stopped,
        };
        vm.end_savepoint(result.is_err());
        self.lua_depth.set(self.lua_depth.get() - 1);
        self.guarding.set(is_inside_a_script);
        vm.fresh_budget();

        let Err(stop) = result else { return Ok(()) };
        let has_prompted = self.logged() > logged + 1;
        // Undone code is dropped from the log. After an edit it might not fail when replayed.
        self.log.borrow_mut().inputs().truncate(logged);
        if let Stop::Fault(fault) = stop {
            self.world().take_back(mark, &fault);
            self.emit(self.complaint(fault, has_prompted));
        } else if self.is_quitting_all() {
            return Err(Stop::Quit);
        } else {
            self.world().take_back(mark, &Fault::of_pack(PackId::host(), String::new()));
            self.tell(Tone::Plain, "What that Lua did has been undone.");
        }
        Ok(())
    }

    fn logged(&self) -> usize {
        self.log.borrow_mut().inputs().len()
    }

    async fn evaluate(&self, code: &str, board: Option<(&Board, &mut Match)>) -> Flow<()> {
        let (vm, console) = (self.vm(), self.console()?);
        vm.fresh_budget();
        let script = vm.typed(console, code)?;
        if let Some((_, live)) = &board {
            vm.lend_state(console, &live.saved.now.state)?;
        }
        let ran = self.perform(&script, Argument::Player).await.map(drop);
        vm.fresh_budget();
        let state = board.is_some().then(|| vm.take_state(console));
        if matches!(ran, Ok(()) | Err(Stop::Died)) {
            vm.check_savepoint(console)?;
            if let (Some((board, live)), Some(state)) = (board, state.transpose()?)
                && state != Data::Nil
            {
                live.set_state(self, board, state)?;
            }
        }
        ran
    }

    /// How to report `fault`. A mistake in the typed code itself is not blamed on any pack.
    fn complaint(&self, fault: Box<Fault>, has_prompted: bool) -> Event {
        let own = self.console.get().map(Console::id);
        if fault.place.is_some() || fault.script.as_ref().is_some_and(|id| Some(id) != own) {
            Event::Fault(fault)
        } else if has_prompted {
            Event::Notice(Tone::Warning, format!("{}\nAll of it has been undone.", fault.message))
        } else {
            Event::Rejected(fault.message)
        }
    }

    /// Runs `code` at a board. A save holds a board's state and not its moves, so to repeat the
    /// code the log needs three inputs: the board before the code, the code, and the board as it is
    /// later.
    pub async fn run_lua_at(&self, board: &Board, mut live: Match, code: String) -> Flow<Match> {
        let at = self.logged();
        self.log.borrow_mut().inputs().push(SavedInput::Board(live.saved.clone().into()));
        live.saved.given_up = self.run_lua(code, Some((board, &mut live))).await.is_err();
        if self.logged() == at + 1 {
            self.log.borrow_mut().inputs().pop();
        } else if let SavedInput::Board(noted) = &mut self.log.borrow_mut().inputs()[at] {
            (noted.undo, noted.redo) = Default::default();
        }
        let later = self.log.borrow_mut().replay_board(&live.saved.game);
        if let Some(later) = later {
            self.skip_replayed_events();
            return Ok(Match::resume(self, board, later)?);
        }
        self.world().run.rng = live.saved.now.rng.clone();
        Ok(live)
    }

    /// The names that Tab may complete in Lua. Each id is listed with its opening quote.
    pub fn lua_names(&self) -> Vec<String> {
        let (vm, catalog) = (self.vm(), self.catalog());
        let in_lua = || {
            let (console, live) = (self.console()?, self.board.borrow());
            let Some(live) = &*live else { return vm.names(console) };
            vm.lend_state(console, &live.saved.now.state)?;
            let names = vm.names(console);
            vm.take_state(console).and(names)
        };
        let mut names = self.enter(in_lua).unwrap_or_default();

        let home = self.console.get().map(|console| console.id().pack());
        let entries = catalog.entries.iter().map(|entry| &entry.id);
        let items = catalog.items.iter().map(|item| &item.id);
        let games = catalog.games.iter().map(|game| &game.info.id);
        let ids: Vec<&Id> = entries.chain(items).chain(games).collect();
        let bare = ids.iter().filter(|id| Some(id.pack()) == home).map(|id| id.name());
        let stats = self.world().run.stats.clone();
        let quoted = ids.iter().map(|id| id.as_str()).chain(bare);
        let quoted = quoted.chain(stats.iter().map(|(stat, _)| &*stat.key));
        names.extend(quoted.map(|id| format!("\"{id}")));
        names.sort();
        names.dedup();
        names
    }
}
