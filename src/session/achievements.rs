//! Achievements and profiles, as pages to read.

use std::rc::Rc;

use serde_json::json;

use crate::model::profile::Profile;
use crate::model::style::{Color, Line, Span, Style};
use crate::script::{Achievement, Catalog, GameDef, Hall};

/// The achievements that the lobby of `game` lists.
///
/// An achievement names no game, so it is listed with the games that its pack declares and the
/// halls that extend those. If its pack declares no game, it is listed with each hall that the pack
/// adds to. The classic hall's lobby is the way in to every game, and lists them all.
pub fn of_game<'a>(catalog: &'a Catalog, game: &GameDef) -> Vec<&'a Rc<Achievement>> {
    let has_a_game = |pack: &str| catalog.games.iter().any(|game| game.info.id.pack() == pack);
    let is_part_of = |hall: &Hall, pack: &str| {
        let declares_it = hall.stats.own_packs.iter().any(|own| own.as_str() == pack);
        let only_adds = hall.all_contributors.contains(pack) && !has_a_game(pack);
        (declares_it || only_adds) && !hall.excluded.contains(pack)
    };
    let belongs = |pack: &str| {
        game.is_classic()
            || game.info.id.pack() == pack
            || game.hall().is_some_and(|hall| is_part_of(hall, pack))
    };
    catalog.achievements.iter().filter(|achievement| belongs(achievement.id.pack())).collect()
}

/// A line for each, and a count of the hidden ones that are still to be earned.
pub fn page(achievements: &[&Rc<Achievement>], profile: &Profile) -> Vec<Line> {
    let has = |achievement: &Achievement| profile.achievements.contains(&achievement.id);
    let (hidden, shown): (Vec<&Achievement>, Vec<_>) =
        achievements.iter().map(|it| &***it).partition(|it| it.hidden && !has(it));
    let earned = shown.iter().filter(|it| has(it)).count();
    let mut lines =
        vec![vec![Span::new(format!("{earned} of {} earned.", achievements.len()), Style::BOLD)]];
    for achievement @ Achievement { title, description, .. } in shown {
        let (mark, style) =
            if has(achievement) { ('x', Style::fg(Color::GREEN)) } else { (' ', Style::PLAIN) };
        let colon = if description.is_empty() { "" } else { ": " };
        lines.push(vec![Span::new(format!("[{mark}] {title}{colon}{description}"), style)]);
    }
    if !hidden.is_empty() {
        lines.push(vec![Span::new(format!("[ ] {} hidden", hidden.len()), Style::PLAIN)]);
    }
    lines
}

/// All that is stored of one player, the data of packs that are off included.
pub fn whole_profile(catalog: &Catalog, name: &str, profile: &Profile) -> Vec<Line> {
    let plain = |text: String| vec![Span::new(text, Style::PLAIN)];
    let mut lines = vec![vec![Span::new(name, Style::fg(Color::CYAN).bold())]];
    if !catalog.achievements.is_empty() {
        lines.extend(page(&catalog.achievements.iter().collect::<Vec<_>>(), profile));
    }
    let of_other_packs = profile.achievements.iter().filter(|id| catalog.achievement(id).is_none());
    lines.extend(of_other_packs.map(|id| plain(format!("[x] {id}"))));
    for (pack, keys) in &profile.data {
        lines.push(plain(format!("{pack}:")));
        lines.extend(keys.iter().map(|(key, value)| plain(format!("  {key}: {}", json!(value)))));
    }
    if lines.len() == 1 {
        lines.push(plain("No pack has kept anything.".into()));
    }
    lines
}
