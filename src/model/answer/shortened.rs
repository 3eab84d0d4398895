//! The shorter forms of an author's answer that are right too.

/// What a dictionary marks a noun's gender with.
const GENDERS: [&str; 3] = ["m", "f", "n"];
/// What it adds in brackets for a feminine, a plural or a reflexive, as in "grand(e)".
const ENDINGS: [&str; 10] =
    ["(e)", "(s)", "(es)", "(a)", "(o)", "(ne)", "(le)", "(te)", "(in)", "(se)"];
const FUNCTIONS: [&str; 6] = ["sin", "cos", "tan", "log", "exp", "abs"];

/// `written` itself, then each side of its " / ", and each of those without its bracketed asides.
pub fn forms(written: &str) -> Vec<String> {
    let mut forms = vec![written.to_owned()];
    if !written.contains(['(', '[', '/']) {
        return forms;
    }
    let bare = without_asides(written);
    for whole in [Some(written), bare.as_deref()].into_iter().flatten() {
        forms.extend(sides(whole).into_iter().map(String::from));
    }
    // "to get up from bed" is as good as "to get up (from bed)".
    forms.extend(bare.is_some().then(|| written.replace(['(', ')', '[', ']'], "")));
    forms.extend(bare);
    if let Some(stem) = ENDINGS.iter().find_map(|ending| written.strip_suffix(ending))
        && stem.chars().rev().take_while(|c| c.is_alphabetic()).count() > 2
        && !FUNCTIONS.iter().any(|name| stem.ends_with(name))
    {
        forms.extend([stem.into(), written.replace(['(', ')'], "")]);
    }
    if let Some(stem) = written.strip_suffix("o/a").filter(|stem| stem.len() > 2) {
        forms.extend([format!("{stem}o"), format!("{stem}a")]);
    }
    forms
}

/// The alternatives on each side of " / ". A division, as in "1 / 2" and "km / h", has none.
fn sides(text: &str) -> Vec<&str> {
    let is_words = |side: &&str| {
        let letters = side.chars().filter(|c| c.is_alphabetic());
        letters.map(char::len_utf8).sum::<usize>() > 1
            && !is_formula(side)
            && side.matches(['(', '[']).count() == side.matches([')', ']']).count()
    };
    let sides: Vec<_> = text.split(" / ").collect();
    if sides.len() > 1 && sides.iter().all(is_words) { sides } else { Vec::new() }
}

fn is_formula(text: &str) -> bool {
    text.contains(['+', '=', '^', '*', '<', '>', '|', '×', '−']) || text.contains(" - ")
}

/// `text` without its bracketed asides. `None` if it has none, or if nothing would be left.
fn without_asides(text: &str) -> Option<String> {
    let (mut bare, mut rest, mut has_one) = (String::new(), text, false);
    while let Some(open) = rest.find(['(', '['])
        && let Some(length) = rest[open..].find([')', ']'])
    {
        let (before, inside, after) =
            (&rest[..open], &rest[open + 1..open + length], &rest[open + length + 1..]);
        let is_set_off = (before.ends_with(' ') || bare.is_empty() && before.is_empty())
            && !after.starts_with(char::is_alphanumeric);
        if is_set_off && is_aside(inside, before) {
            (bare, has_one) = (bare + before, true);
        } else {
            bare += &rest[..=open + length];
        }
        rest = after;
    }
    let bare = (bare + rest).trim().to_owned();
    (has_one && !is_formula(text) && bare.contains(char::is_alphanumeric)).then_some(bare)
}

/// The brackets of "sin (x)", "2 (3)" and "iron (III) oxide" hold part of the answer.
fn is_aside(inside: &str, before: &str) -> bool {
    let longest_word =
        |text: &str| text.split(|c: char| !c.is_alphabetic()).map(str::len).max().unwrap_or(0);
    let is_roman = inside.chars().all(|c| "IVX".contains(c));
    let is_gloss =
        GENDERS.contains(&inside.trim_end_matches('.')) || inside.contains(char::is_numeric);
    !is_roman && (longest_word(inside) > 1 || is_gloss && longest_word(before) > 3)
}
