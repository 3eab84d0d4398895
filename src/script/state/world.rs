//! The game that scripts act on.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::Table;

use super::game::{GameDef, Variant};
use crate::model::board::Aids;
use crate::model::character::Stat;
use crate::model::config::HallRules;
use crate::model::event::{Event, Status};
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::model::prompt::Prompt;
use crate::model::rng::LoadedDice;
use crate::model::run::{Change, Death, Run};

/// A very long run stops adding to its ledger rather than growing without end.
const LEDGER_ENTRIES: usize = 100_000;

pub struct World {
    pub run: Run,
    pub ledger: Vec<Change>,
    pub player: String,
    /// Not yet handed to the engine's caller.
    pub events: Vec<Event>,
    /// Nobody is reading, so text is checked and counted but not kept.
    pub quiet: bool,
    /// Whether there is a hall, and so a player, as opposed to a board or story by itself.
    pub in_hall: bool,
    pub dice: Option<Box<dyn LoadedDice>>,
    pub(in crate::script) output: Output,
    /// The `storage` tables that running scripts have opened. `run.storage` is what they were.
    pub(in crate::script) open_storage: Vec<OpenStorage>,
    /// What the script that is about to yield wants.
    pub(in crate::script) request: Option<ScriptRequest>,
}

/// A pack's storage as a live table, and who first reached for it.
pub struct OpenStorage {
    pub pack: PackId,
    pub table: Table,
    pub by: Option<Id>,
    pub at: Option<Place>,
}

/// What a waiting script wants of the engine.
pub enum ScriptRequest {
    Prompt(Box<Prompt>),
    Run(Id),
    Play(Rc<GameDef>, Option<Variant>, Aids),
}

/// What has been shown since the budget was renewed.
#[derive(Default)]
pub(in crate::script) struct Output {
    pub events: usize,
    pub bytes: usize,
    pub seconds: f64,
}

impl World {
    pub fn new(run: Run, player: String) -> Self {
        Self {
            run,
            ledger: Vec::new(),
            player,
            events: Vec::new(),
            quiet: false,
            in_hall: false,
            dice: None,
            output: Output::default(),
            open_storage: Vec::new(),
            request: None,
        }
    }

    /// A world with no game in it, for scripts that only need a generator.
    pub fn empty(seed: u64) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self::new(Run::new(HallRules::default(), seed), String::new())))
    }

    /// Adds an event that only a reader needs.
    pub fn show(&mut self, event: impl FnOnce() -> Event) {
        if !self.quiet {
            self.events.push(event());
        }
    }

    /// Counts a pack's words that the host shows for it. The script that set them off is stopped
    /// when it next asks for anything, if they were too many.
    pub fn count_quoted(&mut self, bytes: usize) {
        self.output.bytes += bytes;
    }

    pub fn status(&self) -> Status {
        let run = &self.run;
        Status { stats: run.stats, position: run.position, steps_left: run.steps_left() }
    }

    /// Changes a stat, reports it, and notices death.
    pub(in crate::script) fn apply(&mut self, stat: Stat, units: i64, source: &Id) {
        let amount = self.run.stats.add(stat, units);
        if amount == 0 {
            return;
        }
        let now = self.run.stats.get(stat);
        self.show(|| Event::Change { stat, amount, now });
        if self.ledger.len() < LEDGER_ENTRIES {
            self.ledger.push(Change { source: source.clone(), stat, amount, step: self.run.moves });
        }
        if now == 0 {
            self.kill(stat.name(), source);
        }
    }

    /// The first cause of death is the one that counts.
    pub(in crate::script) fn kill(&mut self, cause: &str, source: &Id) {
        self.run.death.get_or_insert_with(|| Death { cause: cause.into(), source: source.clone() });
    }

    /// Forgets what running scripts have written to `storage`.
    pub fn discard_storage(&mut self) {
        self.open_storage.clear();
    }
}
