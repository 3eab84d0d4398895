//! The language of a pack's games, and its own `lang/xx.ftl`.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::OnceLock;

use super::pack::Pack;
use crate::model::fault::Place;
use crate::model::language::{Catalogue, Language, Tag, with_plain_syntax};
use crate::model::limits;
use crate::store::shipped;

const FOLDER: &str = "lang";
const MOST_KEPT: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Languages {
    declared: OnceLock<Translation>,
    /// The language of the pack's quizzes, which is known only once they have been read.
    implied: OnceLock<Translation>,
}

#[derive(Debug, Default)]
pub struct Translation {
    pub language: Language,
    /// The pack's own catalogue for the language, if it has one.
    pub path: Option<String>,
    /// Each message of that file that is left out, and why.
    pub flaws: Vec<(Place, String)>,
}

pub fn catalogue_path(tag: impl std::fmt::Display) -> String {
    format!("{FOLDER}/{tag}.ftl")
}

/// The host's own catalogue for a language, if it has one.
pub fn shipped_catalogue(tag: &Tag) -> Option<Cow<'static, [u8]>> {
    shipped::read(&catalogue_path(tag.code()))
}

/// A language with only the host's words. It is cached, since each of a sheet's thousands of rows
/// may ask for it.
pub fn shipped_language(tag: Tag) -> Language {
    thread_local! {
        static KNOWN: RefCell<Vec<Language>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| {
        known.iter().find(|it| *it.tag() == tag).cloned().unwrap_or_else(|| {
            // A script may name any number of languages.
            known.truncate(MOST_KEPT - 1);
            known.insert(0, Language::new(tag.clone(), shipped_catalogue(&tag), None));
            known[0].clone()
        })
    })
}

impl Pack {
    pub fn language(&self) -> &Language {
        &self.translation().language
    }

    pub fn translation(&self) -> &Translation {
        let declared = || self.translate(self.manifest.language.clone().unwrap_or_default());
        self.languages
            .implied
            .get()
            .unwrap_or_else(|| self.languages.declared.get_or_init(declared))
    }

    /// Gives the pack the language of its quizzes, unless its manifest names one.
    pub fn imply_language(&self, tag: Tag) {
        if self.manifest.language.is_none() {
            self.languages.implied.get_or_init(|| self.translate(tag));
        }
    }

    /// The path of each of its catalogues, used or not.
    pub fn catalogues(&self) -> impl Iterator<Item = &str> {
        let files = self.files.iter().filter(|file| file.is_under(FOLDER));
        files.map(|file| file.path.as_str()).filter(|it| it.to_lowercase().contains(".ftl"))
    }

    /// The text of a catalogue.
    pub fn catalogue_text(&self, path: &str) -> Result<String, String> {
        let read = self.files.find(path).ok_or(path)?.text(limits::CATALOGUE_BYTES)?;
        self.guesses.note(read.guess.map(|guess| guess.at(format_args!("{}/{path}", self.id))));
        Ok(with_plain_syntax(&read.text))
    }

    fn translate(&self, tag: Tag) -> Translation {
        let names = [catalogue_path(&tag), catalogue_path(tag.code())];
        let path = names.iter().find_map(|name| Some(self.files.find(name)?.path.clone()));
        if path.is_none() && tag == Tag::default() {
            return Translation::default();
        }
        let (own, flaws) = match path.as_ref().map(|path| self.catalogue_text(path)) {
            Some(Ok(text)) => {
                let (catalogue, flaws) = Catalogue::read(&tag, &text);
                let left_out = |(line, why)| (line, format!("this message is left out: {why}"));
                (Some((self.id.as_str(), catalogue)), flaws.into_iter().map(left_out).collect())
            }
            Some(Err(why)) => (None, vec![(1, format!("this file is left out: {why}"))]),
            None => (None, Vec::new()),
        };
        let placed = |(line, why)| (self.place(path.as_deref().unwrap_or_default(), line), why);
        let flaws = Vec::from_iter(flaws.into_iter().map(placed));
        self.guesses.note(flaws.first().map(|(place, why)| format!("{place}: {why}")));
        Translation {
            language: Language::new(tag.clone(), shipped_catalogue(&tag), own),
            path,
            flaws,
        }
    }
}
