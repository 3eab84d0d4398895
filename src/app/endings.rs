//! Which of a game's endings a player has found.

use super::sitting::Sitting;
use super::view::Endings;
use crate::script::{Drawn, GameDef};

/// How many endings there are to find. A game with only one has none to collect.
pub fn count(game: &GameDef) -> usize {
    game.hall().map(|hall| hall.endings().count()).filter(|count| *count > 1).unwrap_or(0)
}

/// The endings that the player has found, in the order in which the game declares them.
pub fn of_game(sitting: &mut Sitting, game: &GameDef) -> Endings {
    let stored = sitting.player_file(&sitting.player(game)).profile;
    let found = sitting.engine.renamed(&stored).endings;
    let all = game.hall().into_iter().flat_map(|hall| hall.endings());
    let found = all.filter(|entry| found.contains(&entry.id)).map(|entry| entry.title());
    Endings { found: found.collect(), total: count(game) }
}
