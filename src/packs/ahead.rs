//! Reading a pack's files on another thread, while the packs before it run.
//!
//! Nothing here can be told from outside: a file that isn't ready is read by whoever needs it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::content::Written;
use super::file_names::{Format, has_ending, is_content};
use super::files::File;
use super::pack::Pack;
use super::sheet::SheetOptions;
use crate::model::limits;
use crate::store::yaml::Problem;

/// No script may ever ask for a data file, so a large one waits until it is asked for.
const SMALL_BYTES: usize = 64 * 1024;

type Contents = Result<Vec<Written>, Problem>;

/// What a content file holds, from when it has been parsed until its pack loads.
#[derive(Debug, Default)]
pub struct Ahead(OnceLock<Mutex<Option<Contents>>>);

impl Ahead {
    /// Waits for a parse that has begun. After this, none begins.
    pub fn take(&self) -> Option<Contents> {
        self.0.get_or_init(Mutex::default).lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Pack {
    /// Reads its words and scripts, and parses its YAML. Sheets are left, since how one is read
    /// depends on who asks.
    pub fn read_ahead(&self) {
        self.language().lexicon();
        for path in self.lua_files() {
            self.sure_source(path);
        }
        let is_data = |it: &&File| has_ending(&it.path, ".yaml") && !is_content(&it.path);
        for file in self.files.iter().filter(is_data) {
            if !file.is_test() && file.bytes(SMALL_BYTES).is_ok() {
                let _ = self.parse(&file.path, SheetOptions::default());
            }
        }
        for path in self.content_files() {
            if Format::of(path) != Some(Format::Quiz)
                && let Some((file, text)) = self.sure_source(path)
            {
                let parse = || self.language().during(|| self.parse_content(path, &text));
                file.ahead.0.get_or_init(|| Mutex::new(Some(parse())));
            }
        }
    }

    /// Guesses are told in the order in which they are made, so a file that needs one is left.
    fn sure_source(&self, path: &str) -> Option<(&File, Arc<str>)> {
        let file = self.files.find(path)?;
        let is_sure = || file.text(limits::FILE_BYTES).is_ok_and(|read| read.guess.is_none());
        if file.source.get().is_none() && !is_sure() {
            return None;
        }
        Some((file, self.source(path).ok()?))
    }
}
