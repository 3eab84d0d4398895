//! Which of a game's endings a player has found.

use super::sitting::Sitting;
use super::view::Endings;
use crate::script::{Drawn, GameDef};

pub fn count(game: &GameDef) -> usize {
    game.hall().map_or(0, |hall| hall.endings().count())
}

/// The titles come in the order in which they are written.
pub fn of_game(sitting: &mut Sitting, game: &GameDef) -> Endings {
    let (vm, stored) = (sitting.engine.vm(), sitting.stored(&sitting.player(game)));
    // An ending may have been renamed since it was found.
    let found = stored.profile.endings.iter().filter_map(|id| vm.catalog().entry(id));
    let found: Vec<_> = found.map(|entry| &entry.id).collect();
    let all = game.hall().into_iter().flat_map(|hall| hall.endings());
    let found = all.filter(|entry| found.contains(&&entry.id)).map(|entry| entry.title());
    Endings { found: found.collect(), total: count(game) }
}
