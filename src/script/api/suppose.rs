//! `hall.suppose` and `player:quote`: finding out what would happen, and leaving no trace of it.

use mlua::{Error, Function, Lua, MultiValue, Result, Value};

use super::storage;
use crate::model::id::Id;
use crate::model::rng::Rng;
use crate::script::args::arg;
use crate::script::host::Host;
use crate::script::state::mode::Mode;

/// Runs `body`, which may do anything but wait, and then undoes it. Gives `None` if a handler
/// faulted meanwhile. That fault is dropped, and is reported when the handler runs for real.
fn supposing<R>(lua: &Lua, host: &Host, body: impl FnOnce() -> Result<R>) -> Result<Option<R>> {
    host.mode().may_look()?;
    let (usage, (mark, quiet, dice)) = (
        host.guard.usage(),
        host.world(|world| {
            let before = (world.mark(), world.quiet, world.dice.take());
            // The run's own generator would give away its next rolls.
            (world.quiet, world.run.rng) = (true, Rng::new(0));
            before
        }),
    );
    storage::begin_savepoint(host);
    let result = host.nest(lua, Mode::React, body);
    let has_faulted = host.forgive();
    storage::end_savepoint(lua, host, true);
    host.world(|world| {
        world.forget_since(mark);
        (world.quiet, world.dice) = (quiet, dice);
    });
    host.guard.refund_output(usage);
    if has_faulted { Ok(None) } else { result.map(Some) }
}

pub fn suppose(lua: &Lua, host: &Host, (body, given): (Value, MultiValue)) -> Result<MultiValue> {
    let body: Function = arg(&body, "the first argument")?;
    Ok(supposing(lua, host, || body.call(given))?.unwrap_or_default())
}

/// What a change of `number` to a stat would come to, once the `change` handlers have had their say.
pub fn quote(lua: &Lua, host: &Host, stat: usize, number: f64, source: &Id) -> Result<f64> {
    let hall = host.hall()?;
    let asked = hall.stats.defs[stat].amount(number).map_err(Error::runtime)?;
    let consult = || host.consult_all(lua, &hall, stat, asked, source).map_err(|it| host.trip(it));
    Ok(supposing(lua, host, consult)?.map_or(asked, |(amount, _)| amount).number())
}
