//! Commands that the game suggests, quoted so that they can be pasted.

/// `shelby` and its `arguments`, as one line.
pub fn command(arguments: impl IntoIterator<Item = String>) -> String {
    words(std::iter::once("shelby".into()).chain(arguments))
}

pub fn words(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().map(|word| quote(&word, cfg!(windows))).collect::<Vec<_>>().join(" ")
}

fn quote(word: &str, is_windows: bool) -> String {
    let has_only = |marks: &str| word.chars().all(|c| c.is_alphanumeric() || marks.contains(c));
    if !word.is_empty() && has_only("-_=:,./+") {
        word.into()
    } else if is_windows && has_only("-_=:,./+ \\~()'") && !word.ends_with('\\') {
        // A path or a phrase like this means the same to cmd, PowerShell and Git Bash.
        format!("\"{word}\"")
    } else {
        shlex::try_quote(word).map_or_else(|_| "''".into(), String::from)
    }
}

#[cfg(test)]
mod tests {
    use super::quote;

    #[test]
    fn a_windows_path_keeps_its_single_backslashes() {
        assert_eq!(quote(r"C:\My Packs\cave", true), r#""C:\My Packs\cave""#);
        assert_eq!(quote("my packs/cave", false), "'my packs/cave'");
    }
}
