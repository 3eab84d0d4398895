//! Which games' tutorials the player has been offered.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::atomic::Lock;
use super::home::Home;
use super::versioned;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Tutorials {
    format: u32,
    seen: BTreeSet<String>,
}

/// A file that can't be read counts as empty: at worst, a tutorial is offered once more.
fn all_seen(home: &Home) -> BTreeSet<String> {
    let file = versioned::read::<Tutorials>(&home.tutorials(), FORMAT);
    file.map(|file| file.seen).unwrap_or_default()
}

pub fn seen(home: &Home, game: &str) -> bool {
    all_seen(home).contains(game)
}

pub fn mark_seen(home: &Home, game: &str) -> Result<()> {
    let _lock = Lock::take(&home.lock_file())?;
    let mut seen = all_seen(home);
    if seen.insert(game.into()) {
        versioned::write(&home.tutorials(), FORMAT, &Tutorials { format: FORMAT, seen })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_is_remembered_by_itself() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        mark_seen(&home, "klotski").unwrap();
        assert!(seen(&home, "klotski") && !seen(&home, "minefield"));
    }
}
