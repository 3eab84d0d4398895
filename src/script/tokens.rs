//! Cuts Lua source into tokens exactly where Luau does, for source that Luau accepts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Comment,
    /// A name or a keyword.
    Word,
    Number,
    /// In quotes, long brackets or backticks, with nothing interpolated.
    Text,
    /// The part of an interpolated text before its first expression.
    TextOpens,
    /// A part between two expressions.
    TextGoesOn,
    TextCloses,
    /// One character of anything else.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Its offset in the source.
    pub at: usize,
    pub text: &'a str,
}

pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    // For each open brace, whether it is an interpolated text's.
    let (mut end, mut braces) = (0, Vec::new());
    std::iter::from_fn(move || {
        let at = end + source.as_bytes()[end..].iter().position(|byte| *byte > b' ')?;
        let (kind, length) = first(&source[at..], &mut braces);
        end = source.ceil_char_boundary(at + length);
        Some(Token { kind, at, text: &source[at..end] })
    })
}

/// The kind and length of the token that `rest` begins with.
fn first(rest: &str, braces: &mut Vec<bool>) -> (Kind, usize) {
    let bytes = rest.as_bytes();
    let run = |of: fn(&u8) -> bool| bytes.iter().position(|byte| !of(byte)).unwrap_or(bytes.len());
    match bytes[0] {
        b'-' if rest.starts_with("--") => {
            let line = || run(|byte| !b"\r\n".contains(byte));
            (Kind::Comment, long_bracket(&rest[2..]).map_or_else(line, |length| length + 2))
        }
        b'[' => long_bracket(rest).map_or((Kind::Symbol, 1), |length| (Kind::Text, length)),
        quote @ (b'"' | b'\'') => (Kind::Text, through(bytes, &[quote])),
        b'`' => interpolated(bytes, braces, Kind::TextOpens, Kind::Text),
        b'{' => {
            braces.push(false);
            (Kind::Symbol, 1)
        }
        b'}' if braces.pop() == Some(true) => {
            interpolated(bytes, braces, Kind::TextGoesOn, Kind::TextCloses)
        }
        b'0'..=b'9' => {
            let digits = run(|byte| byte.is_ascii_digit() || b"._".contains(byte));
            let sign = matches!(bytes[digits..], [b'e' | b'E', b'+' | b'-', ..]);
            let suffix = digits + if sign { 2 } else { 0 };
            (Kind::Number, suffix + bytes[suffix..].iter().take_while(|byte| in_word(byte)).count())
        }
        byte if in_word(&byte) => (Kind::Word, run(in_word)),
        _ => (Kind::Symbol, 1),
    }
}

fn in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

/// The length of the long bracket (`[[ ]]`, `[=[ ]=]`) that `text` begins with, if it does.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.find(|c| c != '=')?;
    let body = text[1 + level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(body.find(&close).map_or(text.len(), |at| at + 2 * close.len()))
}

/// The length of `bytes` from its opening character through the first of `stops` that is not
/// escaped.
fn through(bytes: &[u8], stops: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() {
        at += match bytes[at..] {
            [b'\\', b'u', b'{', ..] => 3,
            [b'\\', ..] => 2,
            [byte, ..] if stops.contains(&byte) => return at + 1,
            _ => 1,
        };
    }
    bytes.len()
}

fn interpolated(bytes: &[u8], braces: &mut Vec<bool>, open: Kind, closed: Kind) -> (Kind, usize) {
    let length = through(bytes, b"`{");
    let is_open = bytes[length - 1] == b'{';
    braces.extend(is_open.then_some(true));
    (if is_open { open } else { closed }, length)
}
