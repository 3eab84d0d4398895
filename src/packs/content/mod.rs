//! Content without Lua: `*.game.yaml` and `*.hall.yaml`, read into what a script would register.

mod hall_file;
mod prose;
#[cfg(test)]
mod schema;
mod shapes;
mod values;

pub use self::prose::Prose;
pub use self::shapes::SHARED_WAY_FIELDS;
use super::file_names::{Format, id_from, is_content, is_set_aside, preferred_to, stem};
use super::pack::Pack;
use crate::model::data::Data;
use crate::model::fault::Place;
use crate::store::yaml::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Encounters,
    Puzzles,
    Items,
    Actions,
    Stats,
    Game,
    /// What `register.add` takes. Its `fields` are the `kind` and the `thing`.
    Additions,
}

/// One thing that a content file registers.
#[derive(Debug)]
pub struct Written {
    pub section: Section,
    pub line: usize,
    /// The line of its own `image`, if it has one.
    pub picture_line: Option<usize>,
    /// The fields that `register` takes as they are.
    pub fields: Data,
    /// The fields that stand for functions, if there are any. This table, and each way and branch
    /// in it, keeps its line numbers in a table at `[1]`. That has the line of the whole at `[1]`,
    /// and each field's line under the field's name.
    pub script: Data,
}

impl Pack {
    /// The content files that load after the scripts, in that order.
    pub fn content_files(&self) -> Vec<&str> {
        let is_loaded = |path: &&str| {
            is_content(path)
                && !path.split_once('/').is_some_and(|(top, _)| is_set_aside(top))
                && preferred_to(path).iter().all(|other| self.files.find(other).is_none())
        };
        self.files.iter().map(|file| file.path.as_str()).filter(is_loaded).collect()
    }

    /// Adds to the manifest the `author`, `language` and `renamed` of the pack's game files.
    pub(super) fn with_game_files(mut self) -> Result<Self, String> {
        let mut manifest = self.manifest.clone();
        let paths = self.content_files().into_iter();
        for path in paths.filter(|path| Format::of(path) == Some(Format::Game)) {
            let text = self.source(path).unwrap_or_default();
            let place = self.disk_path(path).map_or(path.into(), |it| it.display().to_string());
            manifest.add_from_game_file(&text, &self.id).map_err(|problem| problem.at(place))?;
        }
        self.manifest = manifest;
        Ok(self)
    }

    /// What the YAML content file at `path` registers, given its `text`.
    pub fn read_content(&self, path: &str, text: &str) -> Result<Vec<Written>, Problem> {
        let ready = self.files.find(path).and_then(|file| file.ahead.take());
        ready.unwrap_or_else(|| self.parse_content(path, text))
    }

    pub(super) fn parse_content(&self, path: &str, text: &str) -> Result<Vec<Written>, Problem> {
        if Format::of(path) == Some(Format::Game) {
            let name = stem(path.rsplit('/').next().unwrap_or(path));
            hall_file::read_game(text, id_from(name).as_str())
        } else {
            hall_file::read(text, self.manifest.hall.is_some())
        }
    }

    /// What the YAML content file at `path` says to the player, if it can be read.
    pub fn prose(&self, path: &str) -> Vec<Prose> {
        let text = self.source(path).ok().filter(|_| Format::of(path) != Some(Format::Quiz));
        text.map(|text| prose::find(&text)).unwrap_or_default()
    }

    pub fn place(&self, path: &str, line: usize) -> Place {
        Place { pack: self.id.clone(), path: path.into(), line }
    }
}
