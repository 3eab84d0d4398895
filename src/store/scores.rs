//! The top ten of every game and variant, and each player's own best.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::atomic::Lock;
use super::home::Home;
use super::versioned::{self, Damaged};
use super::{Noted, text};
use crate::model::score::{Rank, Score};

const FORMAT: u32 = 1;
const PLACES: usize = 10;

type Games = BTreeMap<String, BTreeMap<String, Table>>;

/// Unknown keys count as damage, because writing the file back would drop them.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoresFile {
    format: u32,
    games: Games,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Table {
    top: Vec<Score>,
    /// By player, so that a best outlives its place in the ten.
    bests: BTreeMap<String, i64>,
}

/// A game's top tens, by variant.
pub fn tables(home: &Home, game: &str) -> Result<Noted<BTreeMap<String, Vec<Score>>>> {
    let Noted { value: mut games, warning } = match read(home) {
        // Under the lock it is read again, as another game may have replaced it by then.
        Err(damage) if damage.is::<Damaged>() => Lock::take(&home.lock_file())
            .and_then(|lock| read_or_set_aside(home, &lock))
            .unwrap_or_else(|error| Noted {
                value: Games::new(),
                warning: Some(format!("The scores are damaged ({damage}), and {error:#}.")),
            }),
        games => Noted { value: games?, warning: None },
    };
    let tables = games.remove(game).into_iter().flatten();
    Ok(Noted { value: tables.map(|(variant, table)| (variant, table.top)).collect(), warning })
}

/// The `pack:id` under which a game called just `id` has scores, unless `id` itself has.
pub fn full_name(home: &Home, id: &str) -> Option<String> {
    let ending = format!(":{}", id.to_lowercase());
    let games = read(home).ok().filter(|games| !games.contains_key(id))?;
    games.into_keys().find(|game| game.ends_with(&ending))
}

/// A player's best in each variant of a game. A damaged file has none, and is left for a call
/// that can say where it has put it.
pub fn bests(home: &Home, game: &str, name: &str) -> Result<BTreeMap<String, i64>> {
    let mut games = match read(home) {
        Err(damage) if damage.is::<Damaged>() => Games::new(),
        games => games?,
    };
    let tables = games.remove(game).into_iter().flatten();
    Ok(tables.filter_map(|(variant, table)| Some((variant, *table.bests.get(name)?))).collect())
}

/// Enters a score, and gives its place from 1 if it is among the ten. Of equals, the earlier leads.
pub fn add(
    home: &Home,
    game: &str,
    variant: &str,
    rank: Rank,
    score: Score,
) -> Result<Noted<Option<usize>>> {
    let order = |a: i64, b: i64| if rank == Rank::High { b.cmp(&a) } else { a.cmp(&b) };
    let lock = Lock::take(&home.lock_file())?;
    let Noted { value: mut games, warning } = read_or_set_aside(home, &lock)?;
    let table = games.entry(game.into()).or_default().entry(variant.into()).or_default();

    let best = table.bests.entry(score.name.clone()).or_insert(score.score);
    *best = std::cmp::min_by(*best, score.score, |a, b| order(*a, *b));
    table.top.sort_by(|a, b| order(a.score, b.score));
    let ahead = table.top.partition_point(|old| order(old.score, score.score) != Ordering::Greater);
    table.top.insert(ahead, score);
    table.top.truncate(PLACES);

    let written = versioned::write(&home.scores(), FORMAT, &ScoresFile { format: FORMAT, games });
    written.map_err(|error| match &warning {
        Some(warning) => error.context(warning.clone()),
        None => error,
    })?;
    Ok(Noted { value: (ahead < PLACES).then_some(ahead + 1), warning })
}

fn read(home: &Home) -> Result<Games> {
    let path = home.scores();
    if fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() == 0) {
        return Ok(Games::new());
    }
    let file = text::if_present(versioned::read::<ScoresFile>(&path, FORMAT))?;
    Ok(file.map(|file| file.games).unwrap_or_default())
}

fn read_or_set_aside(home: &Home, _held: &Lock) -> Result<Noted<Games>> {
    let damage = match read(home) {
        Err(damage) if damage.is::<Damaged>() => damage,
        games => return Ok(Noted { value: games?, warning: None }),
    };
    let aside = versioned::set_aside(&home.scores())?;
    let warning = format!(
        "The scores file was damaged ({damage}). It is kept as {}; the tables start afresh.",
        aside.display()
    );
    Ok(Noted { value: Games::new(), warning: Some(warning) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enter(
        home: &Home,
        variant: &str,
        rank: Rank,
        name: &str,
        score: i64,
    ) -> Result<Option<usize>> {
        let (name, date) = (name.into(), "2030-01-31".into());
        let score = Score {
            name,
            score,
            date,
            seed: u64::MAX,
            seed_chosen: false,
            went_back: false,
            packs: vec![],
        };
        Ok(add(home, "hall", variant, rank, score)?.value)
    }

    #[test]
    fn ten_are_kept_and_a_best_outlives_its_place() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        enter(&home, "normal", Rank::High, "Ann", 1).unwrap();
        for place in 1..=10 {
            assert_eq!(enter(&home, "normal", Rank::High, "Bo", 5).unwrap(), Some(place));
        }
        assert_eq!(enter(&home, "normal", Rank::High, "Ann", 0).unwrap(), None);
        assert_eq!(tables(&home, "hall").unwrap().value["normal"].len(), 10);
        enter(&home, "quick", Rank::Low, "Ann", 9).unwrap();
        assert_eq!(enter(&home, "quick", Rank::Low, "Ann", 7).unwrap(), Some(1));
        let expected = [("normal".into(), 1), ("quick".into(), 7)];
        assert_eq!(bests(&home, "hall", "Ann").unwrap(), expected.into());
    }

    #[test]
    fn fifty_games_finishing_at_once_lose_no_score() {
        let folder = tempfile::tempdir().unwrap();
        let home = &Home::at(folder.path());
        std::thread::scope(|scope| {
            for n in 0..50 {
                scope.spawn(move || enter(home, &n.to_string(), Rank::High, "Ann", n).unwrap());
            }
        });
        assert_eq!(tables(home, "hall").unwrap().value.len(), 50);
    }

    #[test]
    fn each_damaged_file_is_set_aside_and_a_newer_one_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        for (n, damage) in [(1, "games: [oops"), (2, "\0\0\0")] {
            fs::write(home.scores(), damage).unwrap();
            let aside = format!("scores.damaged-{n}.yaml");
            assert!(tables(&home, "hall").unwrap().warning.unwrap().contains(&aside));
            assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
        }
        fs::write(home.scores(), "format: 2\n[").unwrap();
        let refusal = enter(&home, "normal", Rank::High, "Ann", 1).unwrap_err();
        assert!(refusal.to_string().contains("format 2"));
        assert_eq!(fs::read_to_string(home.scores()).unwrap(), "format: 2\n[");
    }
}
