//! The top ten of every game and variant, and each player's own best.
//!
//! Daily tables never stop coming, so they have a file for each month, of the same format.

#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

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

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Table {
    top: Vec<Score>,
    /// By player, so that a best outlives its place in the ten.
    bests: BTreeMap<String, i64>,
}

/// The better score comes first.
fn order(rank: Rank, a: i64, b: i64) -> Ordering {
    if rank == Rank::High { b.cmp(&a) } else { a.cmp(&b) }
}

impl Table {
    fn enter(&mut self, rank: Rank, score: Score) -> Option<usize> {
        self.note_best(rank, &score.name, score.score);
        self.place(rank, score)
    }

    fn note_best(&mut self, rank: Rank, name: &str, score: i64) {
        let best = self.bests.entry(name.into()).or_insert(score);
        *best = std::cmp::min_by(*best, score, |a, b| order(rank, *a, *b));
    }

    fn place(&mut self, rank: Rank, score: Score) -> Option<usize> {
        self.top.sort_by(|a, b| order(rank, a.score, b.score));
        let ahead = self.top.partition_point(|old| order(rank, old.score, score.score).is_le());
        self.top.insert(ahead, score);
        self.top.truncate(PLACES);
        (ahead < PLACES).then_some(ahead + 1)
    }

    /// Like [`Self::absorb`], but keeps only the best ten and the better of each player's two bests.
    fn absorb_ranked(&mut self, rank: Rank, other: Self) {
        other.bests.iter().for_each(|(name, best)| self.note_best(rank, name, *best));
        self.absorb(other);
        self.top.sort_by(|a, b| order(rank, a.score, b.score));
        self.top.truncate(PLACES);
    }

    /// Merges in a table of the same name from another file. A daily table can be in two: an older
    /// release writes it to the main file, and a crash can interrupt moving it out.
    fn absorb(&mut self, other: Self) {
        for score in other.top {
            if !self.top.contains(&score) {
                self.top.push(score);
            }
        }
        for (name, best) in other.bests {
            self.bests.entry(name).or_insert(best);
        }
    }
}

/// The file for a table such as `daily-2030-01-31`; `None` for one with no date.
fn daily_file(home: &Home, table: &str) -> Option<PathBuf> {
    let ending = table.get(table.len().checked_sub("-2030-01-31".len())?..)?;
    month_file(home, ending.strip_prefix('-')?)
}

fn month_file(home: &Home, date: &str) -> Option<PathBuf> {
    let date: jiff::civil::Date = date.parse().ok()?;
    Some(home.dailies().join(format!("{:04}-{:02}.yaml", date.year(), date.month())))
}

fn all_files(home: &Home) -> Vec<PathBuf> {
    let is_month = |path: &PathBuf| {
        let first_day = format!("{}-01", path.file_stem().unwrap_or_default().display());
        month_file(home, &first_day).as_ref() == Some(path)
    };
    let listed = fs::read_dir(home.dailies()).into_iter().flatten().flatten();
    listed.map(|entry| entry.path()).filter(is_month).chain([home.scores()]).collect()
}

/// A game's top tens, by variant.
pub fn tables(home: &Home, game: &str) -> Result<Noted<BTreeMap<String, Vec<Score>>>> {
    let (mut tables, mut warnings) = (BTreeMap::<String, Table>::new(), Vec::new());
    for path in all_files(home) {
        let mut games = match read(&path) {
            // Under the lock it is read again, as another game may have replaced it by then.
            Err(damage) if damage.is::<Damaged>() => Lock::take(&home.lock_file())
                .and_then(|lock| read_or_set_aside(&path, &lock, &mut warnings))
                .unwrap_or_else(|error| {
                    warnings.push(format!("The scores are damaged ({damage}), and {error:#}."));
                    Games::new()
                }),
            games => games?,
        };
        for (variant, table) in games.remove(game).into_iter().flatten() {
            merge_into(&mut tables, variant, table);
        }
    }
    let value = tables.into_iter().map(|(variant, table)| (variant, table.top)).collect();
    Ok(Noted { value, warning: joined(&warnings) })
}

fn merge_into(tables: &mut BTreeMap<String, Table>, variant: String, table: Table) {
    match tables.get_mut(&variant) {
        Some(known) => known.absorb(table),
        None => drop(tables.insert(variant, table)),
    }
}

fn joined(warnings: &[String]) -> Option<String> {
    (!warnings.is_empty()).then(|| warnings.join(" "))
}

/// The `pack:id` under which a game called just `id` has scores, unless `id` itself has.
pub fn full_name(home: &Home, id: &str) -> Option<String> {
    let ending = format!(":{}", id.to_lowercase());
    let files = all_files(home).into_iter().filter_map(|path| read(&path).ok());
    let games: BTreeSet<String> = files.flat_map(Games::into_keys).collect();
    (!games.contains(id)).then(|| games.into_iter().find(|game| game.ends_with(&ending)))?
}

/// A player's best in each variant of a game, the dailies of `today` included. A damaged file counts
/// as empty. It is not set aside here, since this has no way to warn the player.
pub fn bests(home: &Home, game: &str, name: &str, today: &str) -> Result<BTreeMap<String, i64>> {
    let mut bests = BTreeMap::new();
    for path in [Some(home.scores()), month_file(home, today)].iter().flatten() {
        let mut games = match read(path) {
            Err(damage) if damage.is::<Damaged>() => Games::new(),
            games => games?,
        };
        let tables = games.remove(game).into_iter().flatten();
        bests
            .extend(tables.filter_map(|(variant, table)| Some((variant, *table.bests.get(name)?))));
    }
    Ok(bests)
}

/// Enters a score, and gives its place from 1 if it is among the ten. Of equals, the earlier leads.
pub fn add(
    home: &Home,
    game: &str,
    variant: &str,
    rank: Rank,
    score: Score,
) -> Result<Noted<Option<usize>>> {
    change(home, game, variant, |table| table.enter(rank, score))
}

/// Like [`add`], but sets no personal best, since a visitor may have taken anyone's name.
pub fn add_for_visitor(
    home: &Home,
    game: &str,
    variant: &str,
    rank: Rank,
    score: Score,
) -> Result<Noted<Option<usize>>> {
    change(home, game, variant, |table| table.place(rank, score))
}

/// Adds the tables of another home, and gives why any of its files can't be read. `rank_of` gives
/// nothing for a game that is not installed.
pub fn absorb(
    home: &Home,
    from: &Home,
    rank_of: &dyn Fn(&str) -> Option<Rank>,
) -> Result<Noted<Vec<anyhow::Error>>> {
    let (mut unread, mut warnings) = (Vec::new(), Vec::new());
    for path in all_files(from) {
        for (game, tables) in read(&path).map_err(|why| unread.push(why)).unwrap_or_default() {
            for (variant, theirs) in tables {
                let changed = change(home, &game, &variant, |table| match rank_of(&game) {
                    Some(rank) => table.absorb_ranked(rank, theirs),
                    None => table.absorb(theirs),
                })?;
                warnings.extend(changed.warning);
            }
        }
    }
    Ok(Noted { value: unread, warning: joined(&warnings) })
}

fn change<T>(
    home: &Home,
    game: &str,
    variant: &str,
    edit: impl FnOnce(&mut Table) -> T,
) -> Result<Noted<T>> {
    let (lock, mut warnings) = (Lock::take(&home.lock_file())?, Vec::new());
    let enter = || {
        let undated = without_dailies(home, &lock, &mut warnings)?;
        let (mut games, path) = match daily_file(home, variant) {
            Some(path) => (read_or_set_aside(&path, &lock, &mut warnings)?, path),
            None => (undated, home.scores()),
        };
        let table = games.entry(game.into()).or_default().entry(variant.into()).or_default();
        let place = edit(table);
        write(&path, games).map(|()| place)
    };
    match (enter(), joined(&warnings)) {
        (Err(error), Some(warning)) => Err(error.context(warning)),
        (place, warning) => Ok(Noted { value: place?, warning }),
    }
}

/// Reads the main file, having moved out the daily tables that a release has left in it.
fn without_dailies(home: &Home, lock: &Lock, warnings: &mut Vec<String>) -> Result<Games> {
    let mut games = read_or_set_aside(&home.scores(), lock, warnings)?;
    let mut moving: BTreeMap<PathBuf, Vec<_>> = BTreeMap::new();
    for (game, tables) in &mut games {
        for (variant, table) in std::mem::take(tables) {
            match daily_file(home, &variant) {
                Some(path) => moving.entry(path).or_default().push((game.clone(), variant, table)),
                None => drop(tables.insert(variant, table)),
            }
        }
    }
    if moving.is_empty() {
        return Ok(games);
    }
    for (path, tables) in moving {
        let mut month = read_or_set_aside(&path, lock, warnings)?;
        for (game, variant, table) in tables {
            merge_into(month.entry(game).or_default(), variant, table);
        }
        write(&path, month)?;
    }
    games.retain(|_, tables| !tables.is_empty());
    write(&home.scores(), games.clone()).map(|()| games)
}

fn read(path: &Path) -> Result<Games> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0) {
        return Ok(Games::new());
    }
    let file = text::if_present(versioned::read::<ScoresFile>(path, FORMAT))?;
    Ok(file.map(|file| file.games).unwrap_or_default())
}

fn write(path: &Path, games: Games) -> Result<()> {
    versioned::write(path, FORMAT, &ScoresFile { format: FORMAT, games })
}

fn read_or_set_aside(path: &Path, _held: &Lock, warnings: &mut Vec<String>) -> Result<Games> {
    let damage = match read(path) {
        Err(damage) if damage.is::<Damaged>() => damage,
        games => return games,
    };
    let aside = versioned::set_aside(path)?;
    warnings.push(format!(
        "The scores file was damaged ({damage}). It is kept as {}; the tables start afresh.",
        aside.display()
    ));
    Ok(Games::new())
}
