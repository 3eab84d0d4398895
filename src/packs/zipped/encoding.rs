//! Reading the names in a zip that are not UTF-8.
//!
//! Windows writes them in the code page of its language, and the zip doesn't say which that is. A
//! name is too short for a guess from its bytes, but a pack's own text spells the files that it uses.

use std::collections::HashSet;

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, WINDOWS_874, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1258,
};

const CANDIDATES: [&Encoding; 10] = [
    GBK,
    SHIFT_JIS,
    BIG5,
    EUC_KR,
    IBM866,
    WINDOWS_874,
    WINDOWS_1258,
    WINDOWS_1252,
    WINDOWS_1251,
    WINDOWS_1250,
];

fn foreign_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()).filter(|it| !it.is_ascii())
}

/// The encoding in which `texts` mention the most words of the names, which come as their bytes
/// and as code page 437 reads them. That is the format's own, so `None` means that none beats it.
pub fn of_names(
    names: &[(Vec<u8>, String)],
    texts: impl Iterator<Item = String>,
) -> Option<&'static Encoding> {
    let words_in = |encoding: Option<&'static Encoding>| {
        let read = |(bytes, standard): &(Vec<u8>, String)| match encoding {
            Some(encoding) => encoding.decode_without_bom_handling(bytes).0.to_lowercase(),
            None => standard.to_lowercase(),
        };
        let all = names.iter().map(read).collect::<Vec<_>>().join("/");
        foreign_words(&all).map(String::from).collect::<HashSet<_>>()
    };
    let encodings = [None].into_iter().chain(CANDIDATES.map(Some));
    let mut readings: Vec<_> = encodings.map(|it| (it, words_in(it), 0)).collect();
    for text in texts {
        for word in foreign_words(&text.to_lowercase()) {
            for (_, unmentioned, mentioned) in &mut readings {
                *mentioned += i32::from(unmentioned.remove(word));
            }
        }
    }
    readings.into_iter().min_by_key(|(_, _, mentioned)| -mentioned)?.0
}
