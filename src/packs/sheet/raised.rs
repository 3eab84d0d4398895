//! Powers and indices as plain text, which can be shown anywhere and typed on any keyboard.

const ORDINALS: [&str; 8] = ["st", "nd", "rd", "th", "e", "er", "re", "ème"];

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Raised,
    Lowered,
}

/// Adds a raised or lowered `run` to `text`, as in "10^3", "e^(a+b)", "1st", "H₂O" and "x_i".
pub fn push(text: &mut String, run: &str, level: Level) {
    let word = run.trim();
    let digit = |c: char| char::from_u32('₀' as u32 + c.to_digit(10)?);
    let is_ordinal =
        ORDINALS.contains(&word) && text.ends_with(|c: char| c.is_numeric() || "IVX".contains(c));
    let is_one_term =
        word.trim_matches(['-', '−', '+']).chars().all(|c| c.is_alphanumeric() || c == '.');
    let sign = if level == Level::Raised { '^' } else { '_' };
    *text += &match word.chars().map(digit).collect::<Option<String>>() {
        Some(digits) if level == Level::Lowered => digits,
        _ if is_ordinal || !word.contains(|c: char| c.is_alphanumeric() || "+-−".contains(c)) => {
            word.into()
        }
        _ if is_one_term => format!("{sign}{word}"),
        _ => format!("{sign}({word})"),
    };
    *text += &run[run.trim_end().len()..];
}
