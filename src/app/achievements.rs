//! Which achievements a game has, and which of them a player has earned.

use std::rc::Rc;

use super::sitting::Sitting;
use super::view::{Achievements, Medal};
use crate::model::profile::Profile;
use crate::script::{Achievement, Catalog, GameDef, Hall};

/// The achievements that the lobby of `game` lists.
///
/// An achievement names no game, so it is listed with the games that its pack declares and the
/// halls that extend those. If its pack declares no game, it is listed with each hall that the pack
/// adds to. The main lobby, which leads to every game, lists them all.
fn listed_with<'a>(
    catalog: &'a Catalog,
    game: &GameDef,
    is_main_lobby: bool,
) -> Vec<&'a Rc<Achievement>> {
    let has_a_game = |pack: &str| catalog.games.iter().any(|game| game.info.id.pack() == pack);
    let is_part_of = |hall: &Hall, pack: &str| {
        let declares_it = hall.stats.own_packs.iter().any(|own| own.as_str() == pack);
        let only_adds = hall.all_contributors.contains(pack) && !has_a_game(pack);
        (declares_it || only_adds) && !hall.excluded.contains(pack)
    };
    let belongs = |pack: &str| {
        is_main_lobby
            || game.info.id.pack() == pack
            || game.hall().is_some_and(|hall| is_part_of(hall, pack))
    };
    catalog.achievements.iter().filter(|achievement| belongs(achievement.id.pack())).collect()
}

pub fn view(achievements: &[&Rc<Achievement>], profile: &Profile) -> Achievements {
    let medal = |it: &&Rc<Achievement>| {
        let earned = profile.achievements.contains(&it.id);
        let medal = Medal { title: it.title.clone(), description: it.description.clone(), earned };
        (earned || !it.hidden).then_some(medal)
    };
    let shown: Vec<_> = achievements.iter().filter_map(medal).collect();
    let earned = shown.iter().filter(|medal| medal.earned).count();
    Achievements { shown, earned, total: achievements.len() }
}

pub(super) fn of_game(sitting: &mut Sitting, game: &GameDef) -> Achievements {
    let (vm, stored) = (sitting.engine.vm(), sitting.player_file(&sitting.player(game)));
    let listed = listed_with(vm.catalog(), game, sitting.is_main_lobby(game));
    view(&listed, &sitting.engine.renamed(&stored.profile))
}
