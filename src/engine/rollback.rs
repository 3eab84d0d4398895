//! Running scripts so that a fault costs the player nothing: undoing it, and barring its culprit.

use super::state::{Flow, Stage, Stop};
use crate::model::event::Event;
use crate::model::fault::{Fault, Limit};
use crate::model::id::Id;
use crate::model::run::Run;
use crate::script::{Effect, Hall, Hook, ScriptResult};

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
            self.vm().bar(script, fault);
            None
        }))
    }

    /// Like [`Self::guarded`], for what can't wait. Gives whether it went well.
    pub fn guarded_now(&self, script: &Id, body: impl FnOnce() -> ScriptResult<()>) -> bool {
        let mark = self.mark();
        self.vm().budget_for(script);
        let Err(fault) = body().and_then(|()| self.vm().commit_storage()) else { return true };
        self.roll_back(mark, &fault);
        self.vm().bar(script, fault);
        false
    }

    /// The hall's own changes to the stats. They stand even if a `change` handler faults: it is
    /// barred, and they are made again without it.
    pub fn change_for_host(&self, hall: &Hall, source: &Id, effects: &[Effect]) {
        let roll =
            |(stat, spread): &Effect| (*stat, spread.roll_if_open(&mut self.world().run.rng));
        let changes: Vec<_> = effects.iter().map(roll).collect();
        let make = || {
            changes
                .iter()
                .try_for_each(|(stat, amount)| self.vm().change(hall, *stat, *amount, source))
        };
        match hall.handlers(Hook::Change).len() {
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
}
