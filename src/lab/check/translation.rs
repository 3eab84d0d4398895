//! What is wrong with a pack's language, or missing from it.

use std::collections::BTreeSet;

use super::findings::{Findings, Kind};
use crate::model::language::{ENGLISH, Language, entries};
use crate::model::text::{count, excerpt, suggestion};
use crate::model::words;
use crate::packs::{Pack, Translation, catalogue_path, shipped_catalogue};

/// How many messages one note names.
const NAMED: usize = 12;

pub fn search(pack: &Pack, findings: &mut Findings) {
    let Translation { language, path, flaws } = pack.translation();
    for (place, why) in flaws {
        findings.add_own(Kind::BadMessage, Some(place), why.clone());
    }
    for unused in pack.catalogues().filter(|it| Some(*it) != path.as_deref()) {
        let (tag, wanted) = (language.tag(), catalogue_path(language.tag()));
        let why = format!(
            "this file is not used: the pack's `language` is {tag}, whose words go in {wanted}"
        );
        findings.add_own(Kind::Untranslated, Some(&pack.place(unused, 1)), why);
    }
    if let Some(path) = path {
        note_unknown_ids(pack, path, findings);
    }
    if shipped_catalogue(language.tag()).is_none()
        && let Some(why) = lacking(pack, language)
    {
        findings.add_own(Kind::Untranslated, None, why);
    }
}

fn note_unknown_ids(pack: &Pack, path: &str, findings: &mut Findings) {
    let text = pack.catalogue_text(path).unwrap_or_default();
    let known = BTreeSet::from_iter(entries(ENGLISH).map(|entry| entry.id));
    // An id that begins with "-" is a Fluent term, which a catalogue may name as it likes.
    let unknown = entries(&text).filter(|it| !known.contains(it.id) && !it.id.starts_with('-'));
    for entry in unknown.take(NAMED) {
        let (id, near) = (excerpt(entry.id, 60), suggestion(entry.id, words::ids()));
        let why = format!("the host has no message \"{id}\"{near}");
        findings.add_own(Kind::Untranslated, Some(&pack.place(path, entry.line)), why);
    }
}

/// Which messages are still in English, for a language that does not ship.
fn lacking(pack: &Pack, language: &Language) -> Option<String> {
    let (tag, english) = (language.tag(), Language::default());
    if pack.translation().path.is_none() {
        return Some(format!(
            "Shelby has no words in {tag}, and so speaks English; to give it some, run: shelby mods language {tag} {}",
            pack.id
        ));
    }
    // Some messages are only their arguments, and a word or two may be the same in any language.
    let is_english = |id: &&str| match language.own_message(id, &[]) {
        Some(own) => {
            let words = own.split_whitespace().filter(|word| !word.contains('$'));
            own == english.message(id, &[]) && words.filter(|it| it.len() > 2).count() > 1
        }
        None => true,
    };
    let ids: Vec<_> = words::ids().filter(is_english).collect();
    let more = if ids.len() > NAMED { ", ..." } else { "" };
    let named = ids[..ids.len().min(NAMED)].join(", ");
    (!ids.is_empty()).then(|| {
        format!(
            "{tag} still has at least {} in English: {named}{more}",
            count(ids.len(), "message")
        )
    })
}
