//! The state of one game in play, and waiting for its player.
//!
//! The rules are written as `async` functions only so that they read from top to bottom. There is
//! no runtime: [`Stage::wait`] is the one place that suspends, and `Game` polls once per input.

use std::cell::{Cell, OnceCell, RefCell, RefMut};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::command::Order;
use super::log::Log;
use crate::model::board::{Aids, Outcome, Screen};
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::fault::Fault;
use crate::model::id::Id;
use crate::model::prompt::Prompt;
use crate::model::save::BoardState;
use crate::model::style::Line;
use crate::script::{Catalog, Console, GameDef, State, Vm, World};

/// Why a script was not run to its end.
pub enum Stop {
    Fault(Box<Fault>),
    /// It asked something of a dead player.
    Died,
    Quit,
}

impl From<Box<Fault>> for Stop {
    fn from(fault: Box<Fault>) -> Self {
        Self::Fault(fault)
    }
}

pub type Flow<T> = Result<T, Stop>;

/// A board in play: its saved state, and what has been worked out from that.
pub struct Match {
    pub saved: BoardState,
    pub analysis: Analysis,
    pub history_bytes: usize,
    /// The state that was last described in words, and that description.
    pub described: Option<(Data, String)>,
}

/// What the pack says about a position. A move counts only if all of this can be worked out without
/// a fault, so a board is never left in a position that it can't show.
pub struct Analysis {
    pub state: State,
    pub outcome: Option<Outcome>,
    pub prompt: Rc<Prompt>,
    pub view: Option<(Screen, Rc<[Line]>)>,
}

/// Everything that the rules act on during one game. The suspended rules and the `Game` that
/// drives them both hold it, so what changes is in cells.
pub struct Stage {
    vm: Rc<Vm>,
    pub world: Rc<RefCell<World>>,
    pub log: RefCell<Log>,
    pub board: RefCell<Option<Match>>,
    /// The help that the script which opened the board allows.
    pub aids: Cell<Aids>,
    /// After a loss at a board with `undo_at_end`, the board with the moves that can be undone.
    pub dead_end: RefCell<Option<Box<BoardState>>>,
    /// The innermost game being played, which `hall.play` changes for a while.
    pub game: RefCell<Rc<GameDef>>,
    pub screen: RefCell<Screen>,
    /// What the rules are waiting at, and the answer that `Game` leaves for them.
    pub prompt: RefCell<Option<Rc<Prompt>>>,
    pub order: Cell<Option<Order>>,
    /// Whether a script is running under a rollback mark.
    pub guarding: Cell<bool>,
    /// The last order that the player gave, if it was to quit.
    pub quitting: RefCell<Option<Order>>,
    pub console: OnceCell<Console>,
    /// How many scripts typed with `/lua` are under way.
    pub lua_depth: Cell<usize>,
    /// While a save opens among scenes, how many of the events came before its latest answer.
    pub replayed_events: Cell<usize>,
}

impl Stage {
    pub fn new(vm: Rc<Vm>, game: Rc<GameDef>, world: World, log: Log, screen: Screen) -> Self {
        Self {
            vm,
            world: Rc::new(RefCell::new(world)),
            log: RefCell::new(log),
            board: RefCell::default(),
            aids: Cell::new(Aids::ALL),
            dead_end: RefCell::default(),
            game: RefCell::new(game),
            screen: RefCell::new(screen),
            prompt: RefCell::default(),
            order: Cell::default(),
            guarding: Cell::default(),
            quitting: RefCell::default(),
            console: OnceCell::new(),
            lua_depth: Cell::default(),
            replayed_events: Cell::default(),
        }
    }

    pub fn vm(&self) -> &Vm {
        &self.vm
    }

    pub fn catalog(&self) -> &Catalog {
        self.vm().catalog()
    }

    /// Runs `body` with the VM acting on this game.
    pub fn enter<R>(&self, body: impl FnOnce() -> R) -> R {
        self.vm.with_world(&self.world, body)
    }

    pub fn game(&self) -> Rc<GameDef> {
        self.game.borrow().clone()
    }

    /// The borrow must never be held across a call into Lua, which borrows the world too.
    pub fn world(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    pub fn is_dead(&self) -> bool {
        self.world().run.death.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.world().run.is_over()
    }

    pub fn is_barred(&self, script: &Id) -> bool {
        self.world().run.is_barred(script)
    }

    pub fn is_quitting_all(&self) -> bool {
        *self.quitting.borrow() == Some(Order::QuitAll)
    }

    pub fn take_events(&self) -> Vec<Event> {
        self.world().take_events()
    }

    /// Drops the events of a replay, which the player saw before saving. A reader needs all of a
    /// scene in order to choose, so a scene's are dropped only if the replay goes on into the next.
    pub fn skip_replayed_events(&self) {
        self.replayed_events.set(self.world().events.len());
        if !self.game().is_of_scenes() {
            self.drop_replayed_events();
        }
        self.vm().fresh_budget();
    }

    /// The latest music is kept, since it should still be playing.
    pub fn drop_replayed_events(&self) {
        let count = self.replayed_events.take();
        if count > 0 {
            let mut replayed = self.take_events();
            let later = replayed.split_off(count.min(replayed.len()));
            let music = replayed.into_iter().rev().find(|it| matches!(it, Event::Music(_)));
            self.world().events.extend(music.into_iter().chain(later));
        }
    }

    /// Suspends the game until the player gives an order.
    pub async fn wait(&self, prompt: &Rc<Prompt>) -> Order {
        self.prompt.replace(Some(prompt.clone()));
        let order = poll_fn(|_| self.order.take().map_or(Poll::Pending, Poll::Ready)).await;
        self.prompt.take();
        self.quitting.replace(order.is_quit().then(|| order.clone()));
        order
    }
}
