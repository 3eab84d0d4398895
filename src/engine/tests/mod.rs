//! Rollback and replay, tested through [`Game`] on packs that are written inline.
//!
//! Each game is the classic hall with 10 of each stat, and one pack, `mine`.

mod replay;
mod rollback;

use std::rc::Rc;

use serde_json::{Value, json};

use crate::engine::{Engine, Game, Setup, Start};
use crate::model::config::{Config, Range};
use crate::model::event::{Event, Tone};
use crate::model::run::Run;
use crate::model::save::{Save, SavedInput};
use crate::model::stat::CLASSIC;
use crate::packs::{Pack, PackSet};
use crate::script::Options;

/// A board whose state is a total. A move adds the number typed, and rolls a die. 13 then faults.
const TALLY: &str = "
    register.board {
      id = 'tally', title = 'Tally', rules = 'Reach 20.',
      setup = function() return { total = 0 } end,
      move = function(state, text)
        state.total = state.total + tonumber(text)
        rng.int(1, 6)
        if text == '13' then error('unlucky') end
      end,
      view = function(state) return { tostring(state.total) } end,
      outcome = function(state)
        if state.total >= 20 then return { won = true, score = state.total } end
      end,
    }";

/// The Lua that registers `body` as an action, which typing `go` at the menu runs.
fn action(body: &str) -> String {
    let fields = "id = 'go', key = 'go', label = 'Go'";
    format!(" register.action {{ {fields}, run = function(player) {body} end }} ")
}

fn engine(script: &str) -> Rc<Engine> {
    let mut config = Config::default();
    config.hall.start = CLASSIC.map(|stat| (stat.into(), Range(10, 10))).into();
    let on = vec![Pack::inline("mine", script).into()];
    let engine = Engine::new(PackSet { on, ..PackSet::default() }, config, Options::default());
    assert_eq!(engine.left_out(), []);
    engine
}

/// A game, and the events of its latest turn.
struct Played {
    game: Game,
    events: Vec<Event>,
}

impl Played {
    /// A new game, at its first prompt.
    fn new(script: &str) -> Self {
        let (engine, start) = (engine(script), Start { game: "hall".into(), ..Start::default() });
        Self::open(&engine, engine.new_game(&start).unwrap())
    }

    /// Opens `save` in a fresh VM, in which the pack is `script`.
    fn resume(save: Save, script: &str) -> Self {
        let engine = engine(script);
        Self::open(&engine, engine.upgrade(save, "packs-changed-since-save").unwrap().0)
    }

    fn open(engine: &Rc<Engine>, save: Save) -> Self {
        let (game, turn) = Game::open(engine, save, Setup::default()).unwrap();
        Self { game, events: turn.events }
    }

    fn send(mut self, lines: &[&str]) -> Self {
        for line in lines {
            self.events = self.game.send(line).events;
        }
        self
    }

    fn lua(mut self, code: &str) -> Self {
        self.events = self.game.lua(code).events;
        self
    }

    fn run(&self) -> Run {
        self.game.run().clone()
    }

    fn stat(&self, key: &str) -> f64 {
        let stats = self.run().stats;
        stats.get(stats.index(key).unwrap()).number()
    }

    /// The pack's `storage`, as far as it has been committed.
    fn storage(&self) -> Value {
        json!(self.run().storage.get("mine"))
    }

    fn barred(&self) -> Vec<String> {
        self.run().barred.keys().map(ToString::to_string).collect()
    }

    /// The text of the waiting prompt, or `None` at the hall's menu.
    fn question(&self) -> Option<String> {
        self.game.asker().map(|_| self.game.prompt().unwrap().text.clone())
    }

    /// The total of [`TALLY`], and how many moves have been made.
    fn tally(&self) -> (f64, u32) {
        let position = self.game.position().unwrap();
        (position.state.get("total").as_number().unwrap(), position.moves)
    }

    /// The inputs that a save made now would hold.
    fn inputs(&self) -> Vec<String> {
        let describe = |input| match input {
            SavedInput::Answer { text, .. } => text,
            SavedInput::Board(board) => format!("<{} after {}>", board.game, board.now.moves),
            SavedInput::Lua(code) => format!("/lua {code}"),
            SavedInput::Drawn(id) => format!("<{id}>"),
            SavedInput::Granted => "/win".into(),
        };
        self.game.save().inputs.into_iter().map(describe).collect()
    }

    /// What the pack has said in the latest turn, and what the host has said of gains and losses.
    fn said(&self) -> Vec<String> {
        let is_said = |event: &&Event| matches!(event, Event::Text { .. } | Event::Fact(..));
        self.events.iter().filter(is_said).filter_map(Event::words).collect()
    }

    fn faults(&self) -> Vec<&str> {
        let faults = self.events.iter().filter_map(|event| match event {
            Event::Fault(fault) => Some(fault.message.as_str()),
            _ => None,
        });
        faults.collect()
    }

    fn warnings(&self) -> Vec<String> {
        let is_warning = |event: &&Event| matches!(event, Event::Notice(Tone::Warning, _));
        self.events.iter().filter(is_warning).filter_map(Event::words).collect()
    }
}
