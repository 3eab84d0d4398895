//! The save that a running game keeps up to date. Its slot is held by a lock that the system
//! lets go when the process dies, so a slot with a file and no lock is a game to continue.

use std::cell::RefCell;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::delta::Delta;
use super::{packed, path_of, require};
use crate::model::limits;
use crate::model::save::{FORMAT, Save};
use crate::model::text::excerpt;
use crate::store::atomic::{self, Lock};
use crate::store::home::Home;
use crate::store::{text, versioned};

const PREFIX: &str = "autosave-";
/// Listing the saves tests each lock for an instant, which must not look like a running game.
const PATIENCE: Duration = Duration::from_millis(100);

/// Up to this size, writing a whole save is about as quick as appending to one.
const PLAIN_BYTES: usize = 16 * 1024;
/// Even a small packed autosave may grow by this much before it is written afresh.
const SLACK_BYTES: usize = 1024 * 1024;

#[derive(Debug)]
pub struct Autosave {
    path: PathBuf,
    _lock: Lock,
    journal: RefCell<Option<Box<Journal>>>,
}

/// What is known of the file, while it is a packed save that this game has written.
#[derive(Debug)]
struct Journal {
    last: Save,
    bytes: usize,
    /// The size past which the file is written afresh. It is twice the size of the last fresh
    /// write, so rewriting never costs more in all than appending does.
    most: usize,
}

impl Autosave {
    /// Takes the first slot that has neither a running game nor a file.
    pub fn claim(home: &Home) -> Result<Self> {
        let mut number = 0;
        loop {
            number += 1;
            // Only under the lock is it certain that no game is about to write the file.
            match Self::hold(home, &format!("{PREFIX}{number}"), Duration::ZERO)? {
                Some(slot) if !slot.path.exists() => return Ok(slot),
                _ => {}
            }
        }
    }

    /// The slot of an unfinished game, to go on with it.
    pub fn resume(home: &Home, name: &str) -> Result<Self> {
        if !is_slot(name) {
            bail!("\"{}\" is not an autosave", excerpt(name, 60));
        }
        require(home, name)?;
        Self::hold(home, name, PATIENCE)?
            .with_context(|| format!("\"{name}\" belongs to a game that is running; quit it first"))
    }

    fn hold(home: &Home, name: &str, patience: Duration) -> Result<Option<Self>> {
        let path = path_of(home, &name.to_ascii_lowercase());
        Ok(Lock::within(&lock_file(home, name), patience)?.map(|_lock| Self {
            path,
            _lock,
            journal: RefCell::default(),
        }))
    }

    /// The name that `shelby load` knows it by.
    pub fn name(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Makes the next write replace the file rather than append, since it is of a different game.
    pub fn change_game(&self) {
        self.journal.take();
    }

    pub fn write(&self, save: &Save) -> Result<()> {
        if let Some(journal) = self.journal.take() {
            let Journal { last, bytes, most } = *journal;
            let delta = Delta::between(Some(&last), save);
            let record = packed::record(&delta, &save.about)?;
            let bytes = bytes + record.len();
            if bytes <= most && self.append(&record).is_ok() {
                self.journal
                    .replace(Some(Journal { last: delta.apply(Some(last))?, bytes, most }.into()));
                return Ok(());
            }
        }
        if !save.is_larger_than(PLAIN_BYTES) {
            return versioned::write(&self.path, FORMAT, save);
        }
        let text = packed::begin(None, save)?;
        versioned::write_text(&self.path, FORMAT, &text)?;
        let most = (2 * text.len() + SLACK_BYTES).min(limits::SAVE_BYTES);
        self.journal.replace(Some(Journal { last: save.clone(), bytes: text.len(), most }.into()));
        Ok(())
    }

    fn append(&self, record: &str) -> io::Result<()> {
        let mut file = fs::File::options().append(true).open(&self.path)?;
        file.write_all(record.as_bytes())?;
        atomic::sync(&file)
    }

    /// Deletes the save, once its game is over, and frees the slot.
    pub fn discard(self) -> Result<()> {
        let cannot = || format!("can't delete {}", self.path.display());
        text::if_present(fs::remove_file(&self.path).with_context(cannot)).map(drop)
    }
}

pub fn is_slot(name: &str) -> bool {
    let is_number = |n: &str| (1..10).contains(&n.len()) && n.bytes().all(|b| b.is_ascii_digit());
    name.to_ascii_lowercase().strip_prefix(PREFIX).is_some_and(is_number)
}

pub(super) fn is_running(home: &Home, name: &str) -> bool {
    is_slot(name) && Lock::is_held(&lock_file(home, name))
}

fn lock_file(home: &Home, name: &str) -> PathBuf {
    home.saves().join(format!(".{}.lock", name.to_ascii_lowercase()))
}
