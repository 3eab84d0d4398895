//! Cuts Lua source into tokens, and reads from them which locals its functions change.

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(f64),
    Text(String),
    Symbol(char),
}

/// Each token with its line.
pub type Tokens = [(usize, Token)];

/// The end of the long bracket (`[[ ]]`, `[=[ ]=]`) that `text` begins with, if it begins with one.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.find(|c| c != '=')?;
    let close = format!("]{}]", "=".repeat(level));
    text[1 + level..]
        .starts_with('[')
        .then(|| text.find(&close).map_or(text.len(), |at| at + close.len()))
}

/// What lies before the closing `quote`, in `text` that follows the opening one.
fn quoted(text: &str, quote: char) -> &str {
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        if character == quote {
            return &text[..at];
        } else if character == '\\' {
            characters.next();
        }
    }
    text
}

/// The length of what `rest` begins with, and its token if it is neither space nor prose.
fn first_token(rest: &str, first: char) -> (usize, Option<Token>) {
    let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
    if let Some(comment) = rest.strip_prefix("--") {
        (long_bracket(comment).map_or_else(|| until(|c| c == '\n'), |length| length + 2), None)
    } else if let Some(length) = long_bracket(rest) {
        (length, None)
    } else if first == '"' || first == '\'' {
        let text = quoted(&rest[1..], first);
        ((text.len() + 2).min(rest.len()), Some(Token::Text(text.into())))
    } else if first.is_ascii_digit() {
        let length = until(|c| !c.is_ascii_alphanumeric() && c != '.');
        (length, rest[..length].parse().ok().map(Token::Number))
    } else if first.is_ascii_alphabetic() || first == '_' {
        let length = until(|c| !c.is_ascii_alphanumeric() && c != '_');
        (length, Some(Token::Name(rest[..length].into())))
    } else {
        (first.len_utf8(), (!first.is_whitespace()).then_some(Token::Symbol(first)))
    }
}

/// Telling good source from bad is the compiler's job, so this need not be strict.
pub fn read(source: &str) -> Vec<(usize, Token)> {
    let (mut rest, mut line, mut tokens) = (source, 1, Vec::new());
    while let Some(first) = rest.chars().next() {
        let (length, token) = first_token(rest, first);
        tokens.extend(token.map(|token| (line, token)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    tokens
}

impl Token {
    fn is_one_of(&self, words: &[&str]) -> bool {
        matches!(self, Self::Name(name) if words.contains(&name.as_str()))
    }

    /// Whether it could be part of a path such as `.list[#list + 1]`.
    fn continues_path(&self) -> bool {
        match self {
            Self::Symbol(symbol) => ".[]#+".contains(*symbol),
            token => !token.is_one_of(&["then", "do", "and", "or"]),
        }
    }
}

/// Whether the variable at `index` is assigned to, whole or in part, or given to a function that
/// changes its argument.
fn is_written(tokens: &Tokens, index: usize) -> bool {
    let before = |count| index.checked_sub(count).map(|at: usize| &tokens[at].1);
    let is_field = matches!(before(1), Some(Token::Symbol('.' | ':' | '{' | ',')));
    let is_edited = before(2).is_some_and(|call| call.is_one_of(&["insert", "remove", "shuffle"]));
    let rest_of_line = tokens[index + 1..].iter().take_while(|(line, _)| *line == tokens[index].0);
    let mut after = rest_of_line.map(|(_, token)| token).skip_while(|token| token.continues_path());
    let equals = Some(&Token::Symbol('='));
    let is_assigned = after.next() == equals && after.next() != equals;
    !is_field && (is_assigned || is_edited)
}

/// The first file-level local that a function writes to: the line that declares it, and its name.
pub fn written_local(tokens: &Tokens) -> Option<(usize, &str)> {
    // Whether each open block is a function.
    let (mut blocks, mut locals) = (Vec::new(), Vec::new());
    for (index, (line, token)) in tokens.iter().enumerate() {
        let Token::Name(name) = token else { continue };
        let is_declared = index > 0 && tokens[index - 1].1.is_one_of(&["local"]);
        match (name.as_str(), blocks.contains(&true)) {
            ("function" | "do" | "if" | "repeat", _) => blocks.push(name == "function"),
            ("end" | "until", _) => drop(blocks.pop()),
            (name, false) if is_declared => locals.push((*line, name)),
            (name, true) if !is_declared && is_written(tokens, index) => {
                if let Some(local) = locals.iter().find(|(_, local)| *local == name) {
                    return Some(*local);
                }
            }
            _ => {}
        }
    }
    None
}
