//! The files of a pack that play can read, which are all that an export holds of it.

use std::borrow::Cow;

use super::file_names::{Format, has_ending, is_content, is_workbook};
use super::files::File;
use super::pack::Pack;
use super::without_camera_notes;
use crate::model::limits;
use crate::model::media::Medium;

const PLAYED: [&str; 7] = [".lua", ".yaml", ".yml", ".json", ".csv", ".tsv", ".ftl"];
const NOTICES: [&str; 4] = ["licen", "copying", "notice", "credits"];

fn is_played(file: &File) -> bool {
    is_content(&file.path) || PLAYED.iter().any(|ending| has_ending(&file.path, ending))
}

fn text_of(file: &File) -> Option<String> {
    Some(file.text(limits::FILE_BYTES).ok()?.text)
}

impl Pack {
    /// The text of its scripts, content and data, in lower case.
    pub fn played_texts(&self) -> Vec<String> {
        let files = self.files.iter().filter(|file| !file.is_test() && is_played(file));
        files.filter_map(text_of).map(|text| text.to_lowercase()).collect()
    }

    /// The path and bytes of each file that an export needs. A file that is neither a script, data
    /// nor a drawing may be the author's notes, so it goes in only if `texts` mention its name or its
    /// ending. A file that is too large to read is left out.
    pub fn played_files(&self, texts: &[String]) -> Vec<(&str, Cow<'static, [u8]>)> {
        let is_mentioned = |file: &File| {
            let name = file.path.rsplit('/').next().unwrap_or_default().to_lowercase();
            let ending = &name[name.rfind('.').unwrap_or(0)..];
            let quoted = ["\"", "'", "`", "]]"].map(|quote| format!("{ending}{quote}"));
            texts
                .iter()
                .any(|text| text.contains(&name) || quoted.iter().any(|it| text.contains(it)))
        };
        // Drawings always go in, since a board may compute their names. Photographs must be named.
        let is_drawing = |file: &File| [".svg", ".png"].iter().any(|it| has_ending(&file.path, it));
        let limit = |file: &File| {
            let is_wanted = is_played(file) || is_drawing(file) || is_mentioned(file);
            let most = file.medium().map_or(limits::FILE_BYTES, Medium::most_bytes);
            (is_wanted && !file.is_test()).then_some(most)
        };
        // An export holds each quiz as it was read. Its file may have other tabs and columns, such as
        // a class's marks, so only its name goes along, unless a script could be reading it.
        let is_data = |file: &File| {
            !is_workbook(&file.path)
                && texts.iter().any(|it| it.contains("pack.data"))
                && is_mentioned(file)
        };
        let bytes = |file: &File| match Format::of(&file.path) {
            Some(Format::Quiz) if !is_data(file) && !file.is_test() => Some(Cow::Borrowed(&[][..])),
            _ => file.bytes(limit(file)?).ok().map(without_camera_notes),
        };
        self.files.iter().filter_map(|it| Some((&*it.path, bytes(it)?))).collect()
    }

    /// The text of its `LICENSE` and the like.
    pub fn notices(&self) -> Vec<String> {
        let is_notice = |file: &&File| {
            let name = file.path.rsplit('/').next().unwrap_or_default().to_lowercase();
            !file.is_test() && !is_played(file) && NOTICES.iter().any(|it| name.starts_with(it))
        };
        self.files.iter().filter(is_notice).filter_map(text_of).collect()
    }
}
