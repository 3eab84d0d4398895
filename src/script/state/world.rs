//! The game that scripts act on.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::Table;

use super::entry::Drawn;
use super::frame::Frame;
use super::game::{GameDef, Variant};
use super::hall::Hall;
use super::handler::Handler;
use crate::model::attempt::Answer;
use crate::model::board::Aids;
use crate::model::data::Data;
use crate::model::event::{Event, Fact};
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::model::item::ItemKind;
use crate::model::limits;
use crate::model::media::Image;
use crate::model::prompt::Prompt;
use crate::model::rng::LoadedDice;
use crate::model::run::{Change, Death, Run};
use crate::model::stat::Amount;
use crate::model::wording::Wording;

pub struct World {
    pub run: Run,
    pub ledger: Vec<Change>,
    pub player: String,
    /// Not yet handed to the engine's caller.
    pub events: Vec<Event>,
    /// In a quiz, the answers that the engine's caller has yet to take.
    pub answers: Vec<Answer>,
    /// Nobody is reading, so text is checked and counted but not kept.
    pub quiet: bool,
    /// Whether to skip a hall's `panel` and any option's `note` that is a function. Those may be
    /// slow, and only a reader needs them.
    pub skips_asides: bool,
    /// The outermost game being played, or whose lobby is open.
    pub game: Option<Rc<GameDef>>,
    /// The table of its variant.
    pub variant: Data,
    pub dice: Option<Box<dyn LoadedDice>>,
    /// The `storage` tables that running scripts have opened. Their changes reach `run.storage`
    /// only when they are committed.
    pub(in crate::script) open_storage: Vec<OpenStorage>,
    /// What the script that is about to yield wants.
    pub(in crate::script) request: Option<ScriptRequest>,
    /// The scripts that are waiting for one that they started, outermost first.
    pub waiting: Vec<Frame>,
    /// One for each handler of a pack's event that is running.
    pub(in crate::script) savepoints: Vec<Savepoint>,
    /// Why the latest scene named no scene to follow it, and the line, if its content file can
    /// tell.
    pub loose_end: Option<(String, Option<Place>)>,
    /// Counts the times that the events have been emptied.
    pub(in crate::script) deliveries: u64,
}

/// A pack's storage as a live table, and who first reached for it.
pub struct OpenStorage {
    pub pack: PackId,
    pub table: Table,
    pub by: Option<Id>,
    pub at: Option<Place>,
}

/// What it takes to undo one script's writes to `storage`, in the middle of another script.
pub(in crate::script) struct Savepoint {
    /// How many tables were open when it began.
    pub opened: usize,
    /// Those open tables that the script has since used: the index of each, and what it held
    /// before.
    pub copies: Vec<(usize, Data)>,
}

/// What a waiting script wants of the engine.
pub enum ScriptRequest {
    Prompt(Box<Prompt>),
    Run(Id, Asking),
    Play(Box<Challenge>),
}

/// How a puzzle is asked.
#[derive(Clone)]
pub struct Asking {
    /// The player is told how they did, and has a second try after a near miss.
    pub verdict: bool,
    /// The reward or the penalty applies.
    pub stakes: bool,
    /// Accents count, unless the puzzle says that it is not `exact`.
    pub accents: bool,
    /// The letters that a page offers as buttons.
    pub letters: Option<String>,
}

impl Asking {
    pub const USUAL: Self = Self { verdict: true, stakes: true, accents: false, letters: None };
}

/// A board or a story to be played inside a script.
pub struct Challenge {
    pub game: Rc<GameDef>,
    pub variant: Option<Variant>,
    /// The second argument of its `setup` or `run`.
    pub args: Data,
    pub aids: Aids,
}

impl World {
    pub fn new(run: Run, player: String) -> Self {
        Self {
            run,
            ledger: Vec::new(),
            player,
            events: Vec::new(),
            answers: Vec::new(),
            quiet: false,
            skips_asides: false,
            game: None,
            variant: Data::Nil,
            dice: None,
            open_storage: Vec::new(),
            request: None,
            waiting: Vec::new(),
            savepoints: Vec::new(),
            loose_end: None,
            deliveries: 0,
        }
    }

    /// A world with no game in it, for scripts that only need a generator.
    pub fn empty(seed: u64) -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self::new(Run::new(seed), String::new())))
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.deliveries += 1;
        std::mem::take(&mut self.events)
    }

    /// Whether `handler` is to be told of its event now.
    #[inline]
    pub fn is_listening(&self, handler: &Handler) -> bool {
        let id = &handler.callback.id;
        (!handler.belongs_to_item || self.run.count(id) > 0) && !self.run.is_barred(id)
    }

    /// Adds an event that only a reader needs.
    pub fn show(&mut self, event: impl FnOnce() -> Event) {
        if !self.quiet {
            self.events.push(event());
        }
    }

    /// The hall that is being played; `None` if a board or a story is played by itself.
    pub fn hall(&self) -> Option<&Rc<Hall>> {
        self.game.as_ref()?.hall()
    }

    pub fn is_among_scenes(&self) -> bool {
        self.hall().is_some_and(|hall| hall.is_of_scenes())
    }

    pub fn is_in_a_quiz(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_quiz())
    }

    pub fn show_image(&mut self, image: Rc<Image>) {
        if self.run.scenes.picture.as_ref() != Some(&image) {
            self.keep_picture(&image);
            self.show(|| Event::Image(image));
        }
    }

    /// Among scenes, a picture stays until the next.
    pub(in crate::script) fn keep_picture(&mut self, image: &Rc<Image>) {
        if self.is_among_scenes() {
            self.run.scenes_mut().picture = Some(image.clone());
        }
    }

    pub(in crate::script) fn clear_picture(&mut self) {
        if self.run.scenes.picture.is_some() {
            self.run.scenes_mut().picture = None;
        }
    }

    pub fn wording(&self) -> Rc<Wording> {
        self.hall().map(|hall| hall.wording.clone()).unwrap_or_default()
    }

    /// Tells a reader what has happened to the player.
    pub fn report(&mut self, fact: impl FnOnce(&Run) -> Fact) {
        if !self.quiet {
            self.events.push(Event::Fact(fact(&self.run), self.wording()));
        }
    }

    /// Changes a stat, reports it, and notices a bound that it reaches.
    pub(in crate::script) fn apply(
        &mut self,
        hall: &Hall,
        stat: usize,
        change: Amount,
        source: &Id,
        mut altered_by: Vec<String>,
    ) {
        let amount = self.run.stats.add(stat, change);
        if amount == Amount::ZERO {
            return;
        }
        let now = self.run.stats.get(stat);
        if !self.run.stats.def(stat).hidden {
            self.report(|run| {
                // A perk or a status acts without being used, so the change is shown with its name.
                let maker = hall.items.iter().find(|item| item.id == *source);
                let maker = maker.filter(|item| item.kind != ItemKind::Item);
                altered_by.splice(0..0, maker.map(|item| item.title()));
                let is_step_cost = source.as_str() == Change::OF_A_STEP;
                Fact::Change {
                    stat: run.stats.def(stat).clone(),
                    amount,
                    now,
                    altered_by,
                    is_step_cost,
                }
            });
        }
        if self.ledger.len() < limits::LEDGER {
            self.ledger.push(Change {
                source: source.clone(),
                stat: hall.stats.keys[stat].clone(),
                amount,
                step: self.run.moves,
            });
        }
        let def = self.run.stats.def(stat);
        if def.is_fatal(now) {
            self.kill(Death { cause: def.key.to_string(), by_stat: true, source: source.clone() });
        } else if let Some(entry) = def.entry_at(now).cloned() {
            self.run.go(entry);
            self.run.scenes_mut().is_diverted = true;
        }
    }

    /// The first cause of death is the one that counts.
    pub(in crate::script) fn kill(&mut self, death: Death) {
        self.run.death.get_or_insert(death);
    }

    /// Forgets what running scripts have written to `storage`.
    pub fn discard_storage(&mut self) {
        self.open_storage.clear();
    }
}
