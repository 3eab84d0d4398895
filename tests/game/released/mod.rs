//! What each release played and stored, which every later commit must open and play alike.
//!
//! The files in `tests/released/N` were written by a release's own binary (1: commit 9d2e5f6;
//! 2: commit 803d273). They are never edited or made again: a test that fails here means that
//! something released has changed. A new release gets a new folder, which these tests then find.
//!
//! Each folder is laid out as a player's home, with these beside the player's files:
//!
//! | Path | Holds |
//! |---|---|
//! | `transcripts/`, `pipes/` | games as `--json` and as a plain pipe showed them |
//! | `recordings/` | what `--record` wrote |
//! | `reports/`, `simulations/` | the `args` of a command, and the `result` that `--json` gave |
//! | `saves.json`, `scores.json` | what `saves` and `scores` listed |
//! | `zips/` | what `mods pack` wrote, and `mods/` has installed |
//! | `server/`, `server.json` | a server's home, which `serving/released.rs` opens |
//!
//! Each command ran in an empty home, unless its `with` lists files of the release to put there.

mod home;
mod pipes;
mod transcripts;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::sandpit::{Sandpit, in_repository};

/// The folder of one release.
#[derive(Clone)]
pub struct Release(PathBuf);

fn sorted(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths.sort();
    paths
}

/// The releases that have `path`. An earlier release may not have had such a file yet.
pub fn releases_with(path: &str) -> Vec<Release> {
    let all = sorted(in_repository("tests/released").as_ref()).into_iter().map(Release);
    let releases: Vec<_> = all.filter(|release| release.has(path)).collect();
    assert!(!releases.is_empty(), "no release has {path}");
    releases
}

/// All that `folder` holds, in every release.
fn files(folder: &str) -> Vec<(Release, PathBuf)> {
    let of_one = |release: Release| {
        sorted(&release.0.join(folder)).into_iter().map(move |file| (release.clone(), file))
    };
    releases_with(folder).into_iter().flat_map(of_one).collect()
}

impl Release {
    fn has(&self, path: &str) -> bool {
        self.0.join(path).exists()
    }

    pub fn json(&self, path: impl AsRef<Path>) -> Value {
        serde_json::from_slice(&fs::read(self.0.join(path)).unwrap()).unwrap()
    }

    /// Copies a file or a folder to the path `to` of a sandpit.
    pub fn copy(&self, path: &str, sandpit: &Sandpit, to: &str) {
        let from = self.0.join(path);
        for entry in WalkDir::new(&from) {
            let entry = entry.unwrap();
            if entry.file_type().is_file() {
                let below = entry.path().strip_prefix(&from).unwrap();
                let to: PathBuf = Path::new(to).iter().chain(below).collect();
                sandpit.write(to.to_str().unwrap(), fs::read(entry.path()).unwrap());
            }
        }
    }

    /// A sandpit whose home has these files and folders of the release.
    fn home<'a>(&self, paths: impl IntoIterator<Item = &'a str>) -> Sandpit {
        let sandpit = Sandpit::new();
        for path in paths {
            self.copy(path, &sandpit, &format!("home/{path}"));
        }
        sandpit
    }

    /// The home that a command began with. A newer pack would change a new game of the Thesis, so it
    /// is turned off; a saved game must go on as it did even with that on.
    fn home_for(&self, command: &Value) -> Sandpit {
        let with = command.get("with").map(words).unwrap_or_default();
        let is_as_it_was = with.contains(&"config.yaml") || command["args"][0] == "load";
        let sandpit = self.home(with);
        if !is_as_it_was {
            sandpit.config("packs: { faculty: false }");
        }
        sandpit
    }
}

pub fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// An option without its terms. The Thesis posts those as perks make them, which release 2 did not.
/// What is then charged is still compared.
fn without_terms(label: &str) -> &str {
    label.split(" (").next().unwrap()
}

/// Asserts that `now` has all that `then` had. An object may have gained fields.
#[track_caller]
pub fn assert_keeps(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                let now = now.get(name).unwrap_or_else(|| panic!("{at} has lost {name}"));
                assert_keeps(now, then, &format!("{at}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, at));
        }
        _ => assert_eq!(now, then, "{at}"),
    }
}
