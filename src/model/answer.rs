//! Deciding whether a typed answer is the wanted one.

/// Whether two answers agree, ignoring case, spacing, a closing stop and a leading article.
/// Numbers are compared as numbers. All other punctuation counts, so `C++` is not `C#`.
pub fn agree(typed: &str, wanted: &str) -> bool {
    agrees_with_any(typed, &[wanted])
}

pub fn agrees_with_any(typed: &str, wanted: &[impl AsRef<str>]) -> bool {
    let wanted = || wanted.iter().map(AsRef::as_ref);
    if wanted().any(|wanted| wanted == typed) {
        return true;
    }
    let typed = Forms::of(typed);
    wanted()
        .map(Forms::of)
        .any(|wanted| typed.both().any(|form| wanted.both().any(|other| other == form)))
}

/// An answer in one spelling: without its article and, since "a b c" may be three letters, with it.
struct Forms {
    bare: String,
    with_article: Option<String>,
}

impl Forms {
    fn of(answer: &str) -> Self {
        let mut lower = answer.to_lowercase();
        if !lower.is_ascii() {
            lower = lower.replace('\u{2019}', "'").replace('\u{2212}', "-");
        }
        let stopped = lower.trim().trim_end_matches(['.', '!', '?', '\u{3002}', ' ']);
        let words = if stopped.is_empty() { &lower } else { stopped };
        let join = |words: &str| {
            let text: String = words.split_whitespace().collect();
            number(&text).unwrap_or(text)
        };
        match words.split_once(char::is_whitespace) {
            Some(("a" | "an" | "the", rest)) => {
                Self { bare: join(rest), with_article: Some(join(words)) }
            }
            _ => Self { bare: join(words), with_article: None },
        }
    }

    fn both(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.bare).chain(&self.with_article)
    }
}

/// A decimal in one spelling, kept as text so that long ones stay exact.
fn number(text: &str) -> Option<String> {
    if !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => ("-", digits),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let mut groups = whole.split(',');
    let first = groups.next()?;
    let thousands = !whole.contains(',')
        || ((1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3));
    let whole = whole.replace(',', "");
    let mut all = whole.bytes().chain(fraction.bytes()).peekable();
    if !thousands || all.peek().is_none() || !all.all(|b| b.is_ascii_digit()) {
        return None;
    }
    let (whole, fraction) = (whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    let sign = if whole.is_empty() && fraction.is_empty() { "" } else { sign };
    Some(format!("{sign}0{whole}.{fraction}"))
}

#[cfg(test)]
mod tests {
    use super::agree;

    #[test]
    fn spelling_that_carries_no_meaning_is_ignored() {
        let same = [
            ("  A  Hole. ", "hole"),
            ("ice cream", "the icecream"),
            ("abc", "a b c"),
            ("4.0", "4"),
            ("+04", "4"),
            ("1,024", "1024"),
            (".5", "0.50"),
            ("-0", "0"),
            ("A", "a"),
            ("ÉCOLE", "école"),
        ];
        for (typed, wanted) in same {
            assert!(agree(typed, wanted), "{typed} should be {wanted}");
        }
    }

    #[test]
    fn signs_and_symbols_count() {
        let different = [
            ("-5", "5"),
            ("C++", "C#"),
            ("1,2", "12"),
            ("40", "4"),
            ("1.5", "15"),
            ("?", "!"),
            ("the", "a"),
        ];
        for (typed, wanted) in different {
            assert!(!agree(typed, wanted), "{typed} should not be {wanted}");
        }
    }
}
