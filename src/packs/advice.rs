//! What to say of a file that looks meant as content, but is not named or saved as such.

use std::path::{Path, PathBuf};

use super::file_names::{CONTENT_ENDINGS, has_ending, is_content, name_of, preferred_to};
use crate::model::limits;
use crate::store::text;

const WORKBOOKS: [&str; 6] = [".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".gsheet"];

pub struct Advice {
    pub words: String,
    /// The name under which the file would play, if its name is all that is wrong.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "for the studio")
    )]
    pub name: Option<String>,
}

/// What to do so that the file `name` plays, if it seems meant to. `read` gives its text.
pub fn on_file(name: &str, read: &dyn Fn() -> String) -> Option<Advice> {
    let (stem, is) = (name.split('.').next()?, |ending: &str| has_ending(name, ending));
    let has_line =
        |starts: &[&str]| read().lines().any(|line| starts.iter().any(|it| line.starts_with(it)));
    let only_words = |words: String| Some(Advice { words, name: None });
    let rename = |aim: &str, ending: &str| {
        let name = format!("{stem}{ending}");
        Some(Advice { words: format!("{aim}, rename it to {name}"), name: Some(name) })
    };
    let as_quiz = |ending: &str| rename("to play it as a quiz", &format!(".quiz{ending}"));
    if is_content(name) {
        None
    } else if is(".txt") && is_content(&name[..name.len() - ".txt".len()]) {
        let name = Some(name[..name.len() - ".txt".len()].into());
        Some(Advice { words: "take the \".txt\" off its name".into(), name })
    } else if let Some(ending) = [".xlsx", ".ods"].into_iter().find(|ending| is(ending)) {
        as_quiz(ending)
    } else if WORKBOOKS.into_iter().any(is) {
        only_words(format!(
            "to play it as a quiz, save it as .xlsx under the name {stem}.quiz.xlsx"
        ))
    } else if is(".gift") {
        only_words("GIFT files can't be read; put its questions in a sheet".into())
    } else if is(".apkg") {
        only_words(format!(
            "in Anki, export the deck as notes in plain text, and name that {stem}.quiz.tsv"
        ))
    } else if is(".csv") || is(".quiz") {
        as_quiz(".csv")
    } else if is(".tsv") || (is(".txt") && has_line(&["#separator:"])) {
        as_quiz(".tsv")
    } else if (is(".yaml") || is(".yml") || is(".txt") || is(".game")) && has_line(&["scenes:"]) {
        rename("to play it", ".game.yaml")
    } else if (is(".yaml") || is(".yml")) && has_line(&["encounters:", "puzzles:", "items:"]) {
        rename("to have it load", ".hall.yaml")
    } else {
        None
    }
}

/// A note that the file at `path` is passed over, and how to fix that. Other files get none.
pub(super) fn on_path(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    let (stem, is) = (name.split('.').next()?, |ending: &str| has_ending(name, ending));
    let fix =
        on_file(name, &|| text::read(path, limits::FILE_BYTES).unwrap_or_default().text)?.words;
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
