//! The bot `careful`, which learns a hall from its declaration: a step's cost, and actions' effects.

use crate::engine::Game;
use crate::model::prompt::Prompt;
use crate::model::stat::{Amount, Bound};
use crate::model::stats::Stats;
use crate::script::{Effect, HallAction, Text};

/// A stat this near its fatal bound is low. A clock with this much to spare has plenty.
const LOW: i64 = Amount::whole(8).0;
const LEAST_SPARE: i64 = Amount::whole(2).0;

/// How much worse a stat can get.
fn headroom(stats: &Stats, stat: usize) -> i64 {
    let (def, value) = (stats.def(stat), stats.get(stat));
    if def.fatal == Some(Bound::Max) { def.max.0 - value.0 } else { value.0 - def.min.0 }
}

/// The input for an action that is worth taking, if there is one.
///
/// The clock is the stat that a step uses up. Twice what the remaining steps cost is kept in hand,
/// and the rest goes on the lowest of the other stats.
pub fn choose<'p>(game: &Game, prompt: &'p Prompt) -> Option<&'p str> {
    let (hall, run) = (game.definition().hall()?, game.run());
    let stats = &run.stats;
    let worth = |(stat, spread): &Effect| stats.def(*stat).worth(spread.middle());
    let clock =
        hall.step_cost.iter().find(|cost| worth(cost) < 0 && stats.def(cost.0).fatal.is_some());
    let spare = clock.map_or(LEAST_SPARE, |cost| {
        headroom(stats, cost.0) + 2 * worth(cost) * i64::from(run.steps_left())
    });
    let is_clock = |stat: usize| clock.is_some_and(|cost| cost.0 == stat);

    // The headroom of the stat that an action raises, if the action is wanted and affordable.
    let need = |offered: &HallAction| {
        let gain = offered.effects.iter().find(|effect| worth(effect) > 0)?;
        let (def, room) = (stats.def(gain.0), headroom(stats, gain.0));
        let is_wanted = match is_clock(gain.0) {
            true => spare < 0,
            false => (room <= LOW && spare >= LEAST_SPARE) || (spare >= LOW && room < 2 * spare),
        };
        let floor = |stat| if is_clock(stat) { 0 } else { room.min(LOW) };
        let is_affordable = |cost: &Effect| {
            worth(cost) >= 0 || headroom(stats, cost.0) + worth(cost) > floor(cost.0)
        };
        (is_wanted && room < def.max.0 - def.min.0 && offered.effects.iter().all(is_affordable))
            .then_some(room)
    };
    let line = |HallAction { action, .. }: &HallAction| match (&action.key, &action.label) {
        (Some(word), _) | (_, Text::Fixed(word)) => prompt.find(word),
        _ => None,
    };
    let declared = hall.actions.iter().filter(|offered| offered.action.run.is_none());
    let (_, index) = declared.filter_map(|offered| Some((need(offered)?, line(offered)?))).min()?;
    Some(&prompt.choices[index].input)
}
