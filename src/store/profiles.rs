//! A file for each player: their profile, and what has become of their runs.
//!
//! The two share a file so that one write both applies a run's ending and marks the run as ended.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::atomic::Lock;
use super::home::Home;
use super::versioned::{self, Damaged};
use super::{Noted, file_name, text};
use crate::model::digest::Digest;
use crate::model::limits;
use crate::model::profile::Profile;

const FORMAT: u32 = 1;

/// Unknown keys count as damage, because writing the file back would drop them.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    format: u32,
    pub name: String,
    pub profile: Profile,
    /// Oldest first.
    runs: VecDeque<RunRecord>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRecord {
    id: Digest,
    /// The run has been played to at least this turn.
    pub reached: u32,
    pub ended: bool,
    /// Which day's game it is an attempt at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
}

impl Player {
    pub fn new(name: &str) -> Self {
        Self {
            format: FORMAT,
            name: name.into(),
            profile: Profile::default(),
            runs: VecDeque::new(),
        }
    }

    pub fn run(&self, id: Digest) -> Option<&RunRecord> {
        self.runs.iter().rfind(|run| run.id == id)
    }

    pub fn run_mut(&mut self, id: Digest) -> &mut RunRecord {
        let at = self.runs.iter().rposition(|run| run.id == id).unwrap_or_else(|| {
            self.runs.drain(..(self.runs.len() + 1).saturating_sub(limits::RUNS_REMEMBERED));
            self.runs.push_back(RunRecord { id, ..RunRecord::default() });
            self.runs.len() - 1
        });
        &mut self.runs[at]
    }

    pub fn has_ended(&self, id: Digest) -> bool {
        self.run(id).is_some_and(|run| run.ended)
    }

    /// Whether the run `id` has ended already, or is a second attempt at a daily.
    pub fn is_spent(&self, id: Digest) -> bool {
        let daily = self.run(id).and_then(|run| run.daily.as_deref());
        self.has_ended(id) || daily.is_some_and(|daily| self.has_attempted(daily, id))
    }

    /// Whether some other run than `id` was the first attempt at `daily`.
    pub fn has_attempted(&self, daily: &str, id: Digest) -> bool {
        self.runs
            .iter()
            .find(|run| run.daily.as_deref() == Some(daily))
            .is_some_and(|first| first.id != id)
    }
}

/// Names ignore case, as some disks do.
fn path_of(home: &Home, name: &str) -> PathBuf {
    home.profiles().join(format!("{}.yaml", file_name::encode(&name.to_lowercase())))
}

/// A player who has no file yet has an empty profile.
pub fn read(home: &Home, name: &str) -> Result<Player> {
    let file = text::if_present(versioned::read(&path_of(home, name), FORMAT))?;
    Ok(file.unwrap_or_else(|| Player::new(name)))
}

/// Every player who has a file, or why theirs can't be read.
pub fn all(home: &Home) -> Vec<Result<Player>> {
    let files = fs::read_dir(home.profiles()).into_iter().flatten().flatten();
    let is_profile = |name: &str| {
        name.ends_with(".yaml") && !name.starts_with('.') && !name.contains(".damaged-")
    };
    let mut paths: Vec<_> = files
        .filter(|file| file.file_name().to_str().is_some_and(is_profile))
        .map(|file| file.path())
        .collect();
    paths.sort();
    paths.iter().map(|path| versioned::read(path, FORMAT)).collect()
}

/// One player's file, which no other game can change until this is written or dropped.
pub struct Editing {
    pub player: Player,
    path: PathBuf,
    _lock: Lock,
}

/// Locks and reads a player's file. A damaged one is set aside, with a warning.
pub fn edit(home: &Home, name: &str) -> Result<Noted<Editing>> {
    let (_lock, path) = (Lock::take(&home.profiles().join(".lock"))?, path_of(home, name));
    let (player, warning) = match read(home, name) {
        Err(damage) if damage.is::<Damaged>() => {
            let aside = versioned::set_aside(&path)?;
            let warning = format!(
                "The profile was damaged ({damage}). It is kept as {}, and starts afresh.",
                aside.display()
            );
            (Player::new(name), Some(warning))
        }
        player => (player?, None),
    };
    Ok(Noted { value: Editing { player, path, _lock }, warning })
}

impl Editing {
    pub fn write(self) -> Result<()> {
        versioned::write(&self.path, FORMAT, &self.player)
    }
}

/// Adds a player's file from another home to their file in this one. It gives a warning if that one
/// was damaged.
pub fn absorb(home: &Home, other: Player) -> Result<Option<String>> {
    let Noted { value: mut file, warning } = edit(home, &other.name)?;
    let ended = |player: &Player| player.runs.iter().filter(|run| run.ended).count();
    let is_ahead = ended(&other) > ended(&file.player);
    file.player.profile.absorb(other.profile, is_ahead);
    for RunRecord { id, reached, ended, daily } in other.runs {
        let own = file.player.run_mut(id);
        (own.reached, own.ended) = (own.reached.max(reached), own.ended || ended);
        own.daily = own.daily.take().or(daily);
    }
    file.write().map(|()| warning)
}
