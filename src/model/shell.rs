//! Commands that the game suggests, quoted so that they can be pasted.

/// `shelby` and its `arguments`, as one line for a POSIX shell.
pub fn command(arguments: impl IntoIterator<Item = String>) -> String {
    words(std::iter::once("shelby".into()).chain(arguments))
}

pub fn words(words: impl IntoIterator<Item = String>) -> String {
    let quote = |word: String| {
        let is_plain = |c: char| c.is_alphanumeric() || "-_=:,./+".contains(c);
        let quoted = || shlex::try_quote(&word).map_or_else(|_| "''".into(), String::from);
        if !word.is_empty() && word.chars().all(is_plain) { word.clone() } else { quoted() }
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}
