//! Running scripts so that a fault costs the player nothing: undoing it, and barring its culprit.

use std::rc::Rc;

use super::state::{Flow, Stage, Stop};
use crate::model::character::Stat;
use crate::model::event::{Event, Tone};
use crate::model::fault::{Fault, Limit};
use crate::model::id::Id;
use crate::model::limits;
use crate::model::run::Run;
use crate::script::{Callback, Hook, ScriptResult, Vm};

/// A point to roll back to.
pub struct Mark {
    run: Run,
    ledger: usize,
    events: usize,
    deliveries: u64,
}

impl Stage {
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
        self.vm().budget_for(script);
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
    pub fn guarded_now(&self, script: &Id, body: impl FnOnce() -> ScriptResult<()>) -> bool {
        let mark = self.mark();
        self.vm().budget_for(script);
        let Err(fault) = body().and_then(|()| self.vm().commit_storage()) else { return true };
        self.roll_back(mark, &fault);
        self.bar(script, fault);
        false
    }

    /// Asks a function that only looks, so that a fault leaves nothing to roll back.
    pub fn look<T>(
        &self,
        callback: &Callback,
        ask: impl FnOnce(&Vm, &Callback) -> ScriptResult<T>,
    ) -> Option<T> {
        self.vm().budget_for(&callback.id);
        ask(self.vm(), callback).map_err(|fault| self.bar(&callback.id, fault)).ok()
    }

    pub fn allows(&self, script: &Id, when: Option<&Callback>) -> bool {
        !self.is_barred(script) && when.is_none_or(|when| self.look(when, Vm::allows) == Some(true))
    }

    /// The hall's own changes to the stats. They stand even if a `change` handler faults: it is
    /// barred, and they are made again without it.
    pub fn change_for_host(&self, source: &Id, changes: &[(Stat, i64)]) {
        let make =
            || changes.iter().try_for_each(|(stat, units)| self.vm().change(*stat, *units, source));
        match self.catalog().handlers(Hook::Change).len() {
            0 => drop(make()),
            handlers => drop((0..=handlers).any(|_| self.guarded_now(source, make))),
        }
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
            self.vm().fresh_budget();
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
