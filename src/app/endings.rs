//! Which of a game's endings a player has found.

use super::sitting::Sitting;
use super::view::Endings;
use crate::script::{Drawn, GameDef};

/// An only ending is no more than the end, so it is not counted.
pub fn count(game: &GameDef) -> usize {
    game.hall().map(|hall| hall.endings().count()).filter(|count| *count > 1).unwrap_or(0)
}

/// The titles come in the order in which they are written.
pub fn of_game(sitting: &mut Sitting, game: &GameDef) -> Endings {
    let stored = sitting.stored(&sitting.player(game)).profile;
    let found = sitting.engine.renamed(&stored).endings;
    let all = game.hall().into_iter().flat_map(|hall| hall.endings());
    let found = all.filter(|entry| found.contains(&entry.id)).map(|entry| entry.title());
    Endings { found: found.collect(), total: count(game) }
}
