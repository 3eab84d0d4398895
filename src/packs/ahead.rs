//! Reading a pack's files on another thread, while the packs before it run.
//!
//! This changes only the speed: a file that isn't ready is read by the thread that needs it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::content::Written;
use super::file_names::{Format, has_ending, is_content};
use super::files::File;
use super::pack::Pack;
use super::sheet::SheetOptions;
use crate::model::limits;
use crate::store::yaml::Problem;

/// A data file may never be asked for, so one that is larger than this is not read ahead.
const SMALL_BYTES: usize = 64 * 1024;

type Contents = Result<Vec<Written>, Problem>;

/// What a content file holds, from when it has been parsed until its pack loads.
#[derive(Debug, Default)]
pub struct Ahead(OnceLock<Mutex<Option<Contents>>>);

impl Ahead {
    /// Takes the contents, waiting for a parse that is under way. No parse begins after this.
    pub fn take(&self) -> Option<Contents> {
        self.0.get_or_init(Mutex::default).lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Pack {
    /// Reads the pack's catalogue and scripts, and parses its YAML. Sheets are not read ahead, since
    /// a script chooses their options.
    pub fn read_ahead(&self) {
        self.language().lexicon();
        for path in self.lua_files() {
            self.source_if_unicode(path);
        }
        let is_data = |it: &&File| has_ending(&it.path, ".yaml") && !is_content(&it.path);
        for file in self.files.iter().filter(is_data) {
            if !file.is_test() && file.bytes(SMALL_BYTES).is_ok() {
                let _ = self.parse(&file.path, SheetOptions::default());
            }
        }
        for path in self.content_files() {
            if Format::of(path) != Some(Format::Quiz)
                && let Some((file, text)) = self.source_if_unicode(path)
            {
                let parse = || self.language().during(|| self.parse_content(path, &text));
                file.ahead.0.get_or_init(|| Mutex::new(Some(parse())));
            }
        }
    }

    /// The file and its text, unless its encoding has to be guessed. Guesses are reported in the
    /// order in which they are made, which must not depend on this thread.
    fn source_if_unicode(&self, path: &str) -> Option<(&File, Arc<str>)> {
        let file = self.files.find(path)?;
        let is_unicode = || file.text(limits::FILE_BYTES).is_ok_and(|read| read.guess.is_none());
        if file.source.get().is_none() && !is_unicode() {
            return None;
        }
        Some((file, self.source(path).ok()?))
    }
}
