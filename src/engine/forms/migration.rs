//! Bringing a saved board up to its pack's present `version`.

use crate::model::limits;
use crate::model::save::{BoardState, Position};
use crate::script::{Callback, ScriptResult, Vm};

/// Migrates the current position, and then the undo and redo history, nearest positions first. Once
/// the history passes a limit, the rest of it is dropped.
pub fn migrate(vm: &Vm, script: &Callback, saved: &mut BoardState) -> ScriptResult<()> {
    let BoardState { now, entry_began, undo, redo, version, .. } = saved;
    for position in [now].into_iter().chain(entry_began) {
        vm.fresh_budget();
        position.state = vm.migrate(script, &position.state, *version)?;
    }
    let mut history = History { vm, script, from: *version, bytes: 0, budgets: 0 };
    let unreached = history.migrate(undo.iter_mut().rev())?;
    undo.drain(..unreached);
    let unreached = history.migrate(redo.iter_mut().rev())?;
    redo.drain(..unreached);
    vm.fresh_budget();
    Ok(())
}

struct History<'a> {
    vm: &'a Vm,
    script: &'a Callback,
    from: u32,
    bytes: usize,
    budgets: usize,
}

impl History<'_> {
    /// Migrates `positions` in turn, and gives how many of them it did not get to.
    fn migrate<'p>(
        &mut self,
        mut positions: impl ExactSizeIterator<Item = &'p mut Position>,
    ) -> ScriptResult<usize> {
        self.vm.fresh_budget();
        while let Some(position) = positions.next() {
            let mut migrated = self.vm.migrate(self.script, &position.state, self.from);
            // Positions share a budget, so a broken limit counts only if a fresh one breaks too.
            if migrated.as_ref().is_err_and(|fault| fault.limit.is_some()) {
                self.budgets += 1;
                self.vm.fresh_budget();
                migrated = self.vm.migrate(self.script, &position.state, self.from);
            }
            position.state = migrated?;
            self.bytes += position.state.footprint();
            if self.bytes > limits::HISTORY_BYTES || self.budgets >= limits::MIGRATION_BUDGETS {
                return Ok(positions.len() + 1);
            }
        }
        Ok(0)
    }
}
