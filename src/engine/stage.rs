//! Where one game runs: waiting for the player, running scripts, and undoing those that fault.
//!
//! The rules are written as `async` functions only so that they read from top to bottom. There is
//! no runtime: [`Stage::wait`] is the one place that suspends, and `Game` polls once per input.

use std::cell::{Cell, RefCell, RefMut};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::board::Match;
use super::command::Order;
use super::listing::Listing;
use super::log::Log;
use super::{Loaded, arcade, entry};
use crate::model::board::Screen;
use crate::model::character::Stat;
use crate::model::data::Data;
use crate::model::event::{Event, Tone};
use crate::model::fault::{Fault, Limit};
use crate::model::id::Id;
use crate::model::limits;
use crate::model::prompt::{Kind, Prompt};
use crate::model::run::Run;
use crate::script::{
    Argument, Callback, Catalog, Faulty, Hook, Progress, Request, Returned, Title, Vm, World,
};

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

pub struct Stage {
    pub loaded: Rc<Loaded>,
    pub world: Rc<RefCell<World>>,
    pub log: RefCell<Log>,
    pub board: RefCell<Option<Match>>,
    /// The boards and stories being played, innermost last.
    pub titles: RefCell<Vec<Id>>,
    pub screen: RefCell<Screen>,
    pub prompt: RefCell<Option<Rc<Prompt>>>,
    pub order: Cell<Option<Order>>,
    /// Counts the times that the events have been emptied.
    deliveries: Cell<u64>,
    guarding: Cell<bool>,
    depth: Cell<usize>,
}

/// A point to roll back to.
pub struct Mark {
    run: Run,
    ledger: usize,
    events: usize,
    deliveries: u64,
}

impl Stage {
    pub fn new(loaded: Rc<Loaded>, world: World, log: Log, screen: Screen) -> Self {
        Self {
            loaded,
            world: Rc::new(RefCell::new(world)),
            log: RefCell::new(log),
            board: RefCell::default(),
            titles: RefCell::default(),
            screen: RefCell::new(screen),
            prompt: RefCell::default(),
            order: Cell::default(),
            deliveries: Cell::default(),
            guarding: Cell::default(),
            depth: Cell::default(),
        }
    }

    pub fn vm(&self) -> &Vm {
        &self.loaded.vm
    }

    pub fn catalog(&self) -> &Catalog {
        self.vm().catalog()
    }

    /// The innermost board or story being played.
    pub fn title(&self) -> Option<&Title> {
        self.catalog().titled(self.titles.borrow().last()?)
    }

    pub fn listing(&self) -> Listing {
        self.title().map_or_else(Listing::hall, Listing::of)
    }

    /// Never to be held across a call into Lua.
    pub fn world(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    pub fn is_dead(&self) -> bool {
        self.world().run.death.is_some()
    }

    pub fn is_barred(&self, script: &Id) -> bool {
        self.world().run.is_barred(script)
    }

    /// Adds an event that even a bot gets.
    pub fn emit(&self, event: Event) {
        self.world().events.push(event);
    }

    pub fn show(&self, event: impl FnOnce() -> Event) {
        self.world().show(event);
    }

    pub fn tell(&self, tone: Tone, text: impl std::fmt::Display) {
        self.show(|| Event::Notice(tone, text.to_string()));
    }

    /// Shows a pack's words.
    pub fn quote(&self, text: Option<&str>) {
        if let Some(text) = text {
            self.world().count_quoted(text.len());
            self.show(|| Event::Text { text: text.into(), style: Default::default(), art: false });
        }
    }

    pub fn take_events(&self) -> Vec<Event> {
        self.deliveries.set(self.deliveries.get() + 1);
        std::mem::take(&mut self.world().events)
    }

    /// The player has seen all this before the save was made. Only the music is still playing.
    pub fn skip_replayed_events(&self) {
        let music = self.take_events().into_iter().rfind(|event| matches!(event, Event::Music(_)));
        self.world().events.extend(music);
        self.vm().renew();
    }

    /// Suspends the game until the player gives an order.
    pub async fn wait(&self, prompt: &Rc<Prompt>) -> Order {
        self.prompt.replace(Some(prompt.clone()));
        let order = poll_fn(|_| self.order.take().map_or(Poll::Pending, Poll::Ready)).await;
        self.prompt.take();
        self.vm().renew();
        order
    }

    /// Gets the answer to `prompt`: from the save being loaded, or else from the player.
    pub async fn ask(&self, prompt: Rc<Prompt>) -> Flow<Order> {
        if self.is_dead() {
            return if prompt.kind == Kind::Pause {
                Ok(Order::Text(String::new()))
            } else {
                Err(Stop::Died)
            };
        }
        let replayed = self.log.borrow_mut().replay(&prompt);
        let order = match replayed.inspect(|_| self.skip_replayed_events()) {
            Some(order) => order,
            None => self.wait(&prompt).await,
        };
        self.log.borrow_mut().note(prompt, order.clone());
        if order == Order::Quit { Err(Stop::Quit) } else { Ok(order) }
    }

    /// Runs a script to its end, serving its requests.
    pub async fn perform<'a>(
        &'a self,
        callback: &'a Callback,
        argument: Argument<'_>,
    ) -> Flow<Returned<'a>> {
        if self.depth.get() >= limits::SCRIPT_DEPTH {
            return Err(self.vm().too_deep(callback).into());
        }
        let mut progress = self.vm().start(callback, argument)?;
        loop {
            let (script, request) = match progress {
                Progress::Done(returned) => return Ok(returned),
                Progress::Waiting(script, request) => (script, request),
            };
            self.depth.set(self.depth.get() + 1);
            let reply = Box::pin(self.serve(request)).await;
            self.depth.set(self.depth.get() - 1);
            progress = script.resume(&reply?)?;
        }
    }

    async fn serve(&self, request: Request) -> Flow<Data> {
        match request {
            Request::Prompt(prompt) => {
                let kind = prompt.kind;
                Ok(match (kind, self.ask(Rc::from(prompt)).await?) {
                    (Kind::Confirm, Order::Choice(index)) => Data::Bool(index == 0),
                    (_, Order::Choice(index)) => Data::Number(index as f64 + 1.0),
                    (Kind::Ask, Order::Text(text)) => text.as_str().into(),
                    _ => Data::Nil,
                })
            }
            _ if self.is_dead() => Err(Stop::Died),
            Request::Run(id) => {
                let solved = match self.catalog().entry(&id).filter(|_| !self.is_barred(&id)) {
                    Some(entry) => entry::meet(self, entry).await?,
                    None => None,
                };
                Ok(Data::record([("solved", solved.into())]))
            }
            Request::Play(id, variant, aids) => arcade::play_inside(self, &id, variant, aids).await,
        }
    }

    /// Runs `body`, the doings of `script`, so that a fault in it costs the player nothing.
    /// Gives `None` if it faulted or was cut short by death. Inside another guarded script, the
    /// outer one's guard is the one that counts.
    pub async fn guarded<T>(
        &self,
        script: &Id,
        body: impl AsyncFnOnce() -> Flow<T>,
    ) -> Flow<Option<T>> {
        if self.guarding.replace(true) {
            return body().await.map(Some);
        }
        let mark = self.mark();
        self.vm().renew_for(script);
        let result = body().await;
        self.guarding.set(false);
        let result = match result {
            Ok(value) => self.vm().commit_storage().map(|()| Some(value)),
            Err(Stop::Died) => self.vm().commit_storage().map(|()| None),
            Err(Stop::Fault(fault)) => Err(fault),
            Err(Stop::Quit) => {
                self.world().discard_storage();
                return Err(Stop::Quit);
            }
        };
        Ok(result.unwrap_or_else(|fault| {
            self.roll_back(mark, &fault);
            self.bar(script, fault);
            None
        }))
    }

    /// Like [`Self::guarded`], for what can't wait. Gives whether it went well.
    pub fn guarded_now(&self, script: &Id, body: impl FnOnce() -> Faulty<()>) -> bool {
        let mark = self.mark();
        self.vm().renew_for(script);
        let Err(fault) = body().and_then(|()| self.vm().commit_storage()) else { return true };
        self.roll_back(mark, &fault);
        self.bar(script, fault);
        false
    }

    /// Asks a function that only looks, so that a fault leaves nothing to roll back.
    pub fn look<T>(
        &self,
        callback: &Callback,
        ask: impl FnOnce(&Vm, &Callback) -> Faulty<T>,
    ) -> Option<T> {
        self.vm().renew_for(&callback.id);
        ask(self.vm(), callback).map_err(|fault| self.bar(&callback.id, fault)).ok()
    }

    pub fn allows(&self, script: &Id, when: Option<&Callback>) -> bool {
        !self.is_barred(script) && when.is_none_or(|when| self.look(when, Vm::allows) == Some(true))
    }

    /// The hall's own changes to the stats. They stand even if a `change` handler faults: it is
    /// barred, and they are made again without it.
    pub fn toll(&self, source: &Id, changes: &[(Stat, i64)]) {
        let make =
            || changes.iter().try_for_each(|(stat, units)| self.vm().change(*stat, *units, source));
        match self.catalog().handlers(Hook::Change).len() {
            0 => drop(make()),
            handlers => drop((0..=handlers).any(|_| self.guarded_now(source, make))),
        }
    }

    /// Tells the handlers of an event, each as a script of its own.
    pub async fn announce(&self, hook: Hook, event: impl Fn() -> Data) -> Flow<()> {
        for handler in self.catalog().handlers(hook) {
            if !self.is_barred(&handler.id) {
                let tell =
                    async || self.perform(handler, Argument::Event(&event())).await.map(drop);
                self.guarded(&handler.id, tell).await?;
            }
        }
        Ok(())
    }

    pub fn mark(&self) -> Mark {
        let world = self.world();
        let (ledger, events) = (world.ledger.len(), world.events.len());
        Mark { run: world.run.clone(), ledger, events, deliveries: self.deliveries.get() }
    }

    /// Undoes a script.
    fn roll_back(&self, mark: Mark, fault: &Fault) {
        self.world().discard_storage();
        self.take_back(mark, fault);
    }

    /// Undoes all but writes to storage: at a board, those belong to the script that opened it.
    pub fn take_back(&self, mark: Mark, fault: &Fault) {
        let mut world = self.world();
        world.run = mark.run;
        world.ledger.truncate(mark.ledger);
        // What was said helps to find the bug, unless it is a flood. What was gained is now untrue.
        let first = if mark.deliveries == self.deliveries.get() { mark.events } else { 0 };
        let since = world.events.split_off(first);
        let stands = |event: &Event| match event {
            Event::Text { .. } | Event::Notice(..) => {
                !matches!(fault.limit, Some(Limit::Output | Limit::Depth))
            }
            _ => false,
        };
        let met = since.first().filter(|event| matches!(event, Event::Encounter(_))).cloned();
        world.events.extend(met.into_iter().chain(since.into_iter().filter(stands)));
    }

    /// Reports a fault, and keeps its culprit out of the rest of the run. `script` goes too,
    /// unless it merely set off somebody's faulty handler.
    fn bar(&self, script: &Id, fault: Box<Fault>) {
        if fault.limit.is_some() {
            self.vm().renew();
        }
        let mut world = self.world();
        let barred = Rc::make_mut(&mut world.run.barred);
        if !fault.script.as_ref().is_some_and(|culprit| self.catalog().is_handler(culprit)) {
            barred.insert(script.clone());
        }
        barred.extend(fault.script.clone());
        let pack = fault.pack.clone();
        let faults = barred.iter().filter(|id| id.pack() == pack.as_str()).count();
        let added = match fault.limit {
            _ if faults >= limits::FAULTS => limits::STRIKES,
            limit => usize::from(limit.is_some()),
        };
        world.events.push(Event::Fault(fault));
        if added > 0 {
            let strikes = Rc::make_mut(&mut world.run.strikes).entry(pack.clone()).or_default();
            *strikes = strikes.saturating_add(added);
            if *strikes >= limits::STRIKES {
                let text = format!("The pack \"{pack}\" keeps failing, and sits out this run.");
                world.show(|| Event::Notice(Tone::Warning, text));
            }
        }
    }
}
