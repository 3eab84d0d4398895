//! One way of writing each character, whatever keyboard it came from.

use unicode_normalization::UnicodeNormalization;

/// `text` in lower case and one Unicode form, with single spaces and typewriter punctuation.
pub fn fold(text: &str) -> String {
    let lower = if text.is_ascii() { text.to_ascii_lowercase() } else { compatible(text) };
    if !lower.contains(char::is_whitespace) {
        return lower;
    }
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Applies NFKC, lowers the case and simplifies punctuation. Fractions and superscripts are marked
/// off first, because NFKC alone would turn 1½ into 11/2 and 2⁸ into 28.
fn compatible(text: &str) -> String {
    let is_raised = |c| matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁻' | 'ⁿ');
    let (mut plain, mut last) = (String::new(), ' ');
    for c in text.chars() {
        match c {
            '¼'..='¾' | '⅐'..='⅞' => plain.extend([' ', c]),
            c if is_raised(c) && !is_raised(last) => plain.extend(['^', c]),
            '´' => plain.push('\''),
            '¿' | '¡' | '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => {}
            c => plain.push(c),
        }
        last = c;
    }
    let typewriter = |c| match c {
        '‘'..='‛' | 'ʼ' | '′' => '\'',
        '“'..='‟' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        '⁄' => '/',
        '×' => 'x',
        '。' => '.',
        c => c,
    };
    plain.nfkc().map(typewriter).collect::<String>().to_lowercase()
}

/// `text` with 0 to 9 for the digits of other scripts, if it has any. This is for what is typed: an
/// answer that is written as "٨" may be about how to write it.
pub fn with_western_digits(text: &str) -> Option<String> {
    /// Arabic, Persian, Devanagari, Bengali, Thai and full-width.
    const ZEROS: [char; 6] = ['٠', '۰', '०', '০', '๐', '０'];
    let western = |c: char| {
        let digit = |zero: &char| char::from_digit(u32::from(c).checked_sub((*zero).into())?, 10);
        if c == '٫' { Some('.') } else { ZEROS.iter().find_map(digit) }
    };
    let has_any = !text.is_ascii() && text.chars().any(|c| western(c).is_some());
    has_any.then(|| text.chars().map(|c| western(c).unwrap_or(c)).collect())
}

/// Whether the two texts have a unit that differs as "mW" does from "MW". A unit in one case
/// throughout, such as "mw", shows only that its writer did not bother.
pub fn confuses_milli_and_mega(typed: &str, wanted: &str) -> bool {
    fn units(text: &str, prefix: char) -> impl Iterator<Item = &str> {
        let words = text.split(|c: char| !c.is_alphabetic());
        let rests = words.filter_map(move |word| word.strip_prefix(prefix));
        rests.filter(|rest| rest.starts_with(char::is_uppercase) && rest.chars().count() <= 2)
    }
    [('m', 'M'), ('M', 'm')].into_iter().any(|(own, other)| {
        units(typed, own).any(|unit| {
            units(wanted, other).any(|it| it == unit) && units(wanted, own).all(|it| it != unit)
        })
    })
}
