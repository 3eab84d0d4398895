//! The part of a catalogue that is read rather than said: what a player may type.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{ENGLISH, Language, entries};
use crate::model::answer::{fold, without_accents};

/// What may part the words of a list.
pub(super) const COMMAS: [char; 4] = [',', '،', '、', '，'];

/// The words that a language's players may type. All of them are folded.
pub struct Lexicon {
    pub decimal_mark: char,
    /// This list and `lead_ins` have the longest first, since one entry may begin with another.
    pub articles: Vec<String>,
    pub lead_ins: Vec<String>,
    pub joining_words: Vec<String>,
    pub minus: Vec<String>,
    /// The months' names, without their accents.
    pub months: Vec<String>,
    /// Letters such as ñ, each with another way to spell it, or else with itself.
    pub own_letters: Vec<(char, String)>,
    /// The translations of each of the host's commands, by its English word. No list is empty.
    pub words: FxHashMap<&'static str, Vec<String>>,
    /// The reverse of `words`: the English words for each translation, without its accents.
    pub meanings: FxHashMap<String, Vec<&'static str>>,
}

impl Lexicon {
    /// As much of a catalogue as it takes to mark answers in its language.
    pub fn part_of(catalogue: &str) -> String {
        let is_read = |id: &str| {
            id.starts_with("answer-") || ["decimal-mark", "word-yes", "word-no"].contains(&id)
        };
        entries(catalogue).filter(|entry| is_read(entry.id)).map(|entry| entry.text).collect()
    }

    pub(super) fn of(language: &Language) -> Self {
        let list = |id: &str| {
            let mut all = Vec::from_iter(language.message(id, &[]).split(COMMAS).map(fold));
            all.retain(|it| !it.is_empty() && it != "-");
            all
        };
        let longest_first = |id| {
            let mut all = list(id);
            all.sort_by_key(|it| Reverse(it.len()));
            all
        };
        let words = entries(ENGLISH).filter_map(|entry| {
            let word = entry.id.strip_prefix("word-")?;
            Some((word, list(entry.id))).filter(|(_, all)| !all.is_empty())
        });
        let words = FxHashMap::from_iter(words);
        let mut meanings = FxHashMap::<_, Vec<_>>::default();
        for (english, all) in &words {
            all.iter()
                .for_each(|it| meanings.entry(without_accents(it)).or_default().push(*english));
        }
        let spelt = |it: &String| Some((it.chars().next()?, it.rsplit(' ').next()?.into()));
        Self {
            decimal_mark: language.message("decimal-mark", &[]).chars().next().unwrap_or('.'),
            articles: longest_first("answer-articles"),
            lead_ins: longest_first("answer-lead-ins"),
            joining_words: list("answer-joining-words"),
            minus: list("answer-minus"),
            months: list("answer-months").iter().map(|it| without_accents(it)).collect(),
            own_letters: list("answer-own-letters").iter().filter_map(spelt).collect(),
            words,
            meanings,
        }
    }
}
