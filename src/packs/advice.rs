//! What to say of a file that looks meant as content, but is not named or saved as such.

use std::path::{Path, PathBuf};

use super::file_names::{CONTENT_ENDINGS, has_ending, is_content, name_of, preferred_to};
use crate::model::limits;
use crate::store::text;

const WORKBOOKS: [&str; 6] = [".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".gsheet"];

/// A note that the file at `path` is passed over, and how to fix that. Other files get none.
pub fn on(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str().filter(|name| !is_content(name))?;
    let (stem, is) = (name.split('.').next()?, |ending: &str| has_ending(name, ending));
    let has_line = |starts: &[&str]| {
        let text = text::read(path, limits::FILE_BYTES).unwrap_or_default().text;
        text.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
    };
    let fix = if is(".txt") && is_content(&name[..name.len() - ".txt".len()]) {
        "take the \".txt\" off its name".into()
    } else if let Some(ending) = [".xlsx", ".ods"].into_iter().find(|ending| is(ending)) {
        format!("to play it as a quiz, rename it to {stem}.quiz{ending}")
    } else if WORKBOOKS.into_iter().any(is) {
        format!("to play it as a quiz, save it as .xlsx under the name {stem}.quiz.xlsx")
    } else if is(".gift") {
        "GIFT files can't be read; put its questions in a sheet".into()
    } else if is(".apkg") {
        format!("in Anki, export the deck as notes in plain text, and name that {stem}.quiz.tsv")
    } else if is(".csv") || is(".quiz") {
        format!("to play it as a quiz, rename it to {stem}.quiz.csv")
    } else if is(".tsv") || (is(".txt") && has_line(&["#separator:"])) {
        format!("to play it as a quiz, rename it to {stem}.quiz.tsv")
    } else if (is(".yaml") || is(".yml") || is(".txt") || is(".game")) && has_line(&["scenes:"]) {
        format!("to play it, rename it to {stem}.game.yaml")
    } else if (is(".yaml") || is(".yml")) && has_line(&["encounters:", "puzzles:", "items:"]) {
        format!("to have it load, rename it to {stem}.hall.yaml")
    } else {
        return None;
    };
    // A workbook that lies beside its export needs no remark.
    let is_there =
        |(ending, _): &(&str, _)| path.with_file_name(format!("{stem}{ending}")).exists();
    let is_exported =
        (WORKBOOKS.into_iter().any(is) || is(".apkg")) && CONTENT_ENDINGS.iter().any(is_there);
    (!is_exported).then(|| format!("{} is passed over: {fix}", path.display()))
}

/// The sheet beside the one at `path` that has its name, and is read in its place.
pub fn read_in_place_of(path: &Path) -> Option<PathBuf> {
    let names = preferred_to(path.file_name()?.to_str()?);
    names.into_iter().map(|name| path.with_file_name(name)).find(|other| other.is_file())
}

/// A note if the sheet at `path` has been edited since the one that is read in its place.
pub fn on_newer_sheet(path: &Path) -> Option<String> {
    let (other, edited) =
        (read_in_place_of(path)?, |path: &Path| path.metadata().ok()?.modified().ok());
    (edited(path)? > edited(&other)?).then(|| {
        let (path, other) = (path.display(), name_of(&other));
        format!(
            "{path} is passed over, though it is newer than {other}; to play it, delete {other}"
        )
    })
}
