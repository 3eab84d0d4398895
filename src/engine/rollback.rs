//! Running scripts so that a fault costs the player nothing: undoing it, and barring its culprit.

use super::state::{Flow, Stage, Stop};
use crate::model::fault::Fault;
use crate::model::id::Id;
use crate::script::{Effect, Hall, Hook, Mark, ScriptResult};

impl Stage {
    /// Runs `body` on behalf of `script`, and undoes it if it faults. Gives `None` if it faulted or
    /// was cut short by death. Inside another guarded script, a fault is passed up, so that the
    /// outermost script is undone as a whole.
    pub async fn guarded<T>(
        &self,
        script: &Id,
        body: impl AsyncFnOnce() -> Flow<T>,
    ) -> Flow<Option<T>> {
        if self.guarding.replace(true) {
            return body().await.map(Some);
        }
        let mark = self.world().mark();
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
            self.roll_back_and_bar(mark, script, fault);
            None
        }))
    }

    /// Like [`Self::guarded`], for a script that can't prompt. Gives `false` if it faulted.
    pub fn guarded_now(&self, script: &Id, body: impl FnOnce() -> ScriptResult<()>) -> bool {
        let mark = self.world().mark();
        self.vm().budget_for(script);
        let Err(fault) = body().and_then(|()| self.vm().commit_storage()) else { return true };
        self.roll_back_and_bar(mark, script, fault);
        false
    }

    /// Applies a step's cost or an action's `effects`. If a `change` handler faults, that handler
    /// is barred and the same changes are made again without it.
    pub fn change_for_host(&self, hall: &Hall, source: &Id, effects: &[Effect]) {
        let roll =
            |(stat, spread): &Effect| (*stat, spread.roll_if_open(&mut self.world().run.rng));
        let change = |(stat, amount)| self.vm().change(hall, stat, amount, source);
        let handlers = hall.handlers(Hook::Change);
        let is_heard = |(stat, _): &Effect| handlers.iter().any(|it| it.wants(*stat, source));
        if !effects.iter().any(is_heard) {
            return drop(effects.iter().map(roll).try_for_each(change));
        }
        let changes: Vec<_> = effects.iter().map(roll).collect();
        (0..=handlers.len())
            .any(|_| self.guarded_now(source, || changes.iter().copied().try_for_each(change)));
    }

    pub fn roll_back_and_bar(&self, mark: Mark, script: &Id, fault: Box<Fault>) {
        self.world().discard_storage();
        self.world().take_back(mark, &fault);
        self.vm().bar(script, fault);
    }
}
