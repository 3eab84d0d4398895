//! The tokens of a source that `check` looks at, and which locals its functions change.

use crate::script::tokens::{self as lexer, Kind};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(f64),
    Text(String),
    Symbol(char),
}

/// Each token with its line.
pub type Tokens = [(usize, Token)];

/// The source's tokens, without its comments and its long texts, which are prose.
pub fn read(source: &str) -> Vec<(usize, Token)> {
    let (mut line, mut counted) = (1, 0);
    let simplify = |lexer::Token { kind, at, text }| {
        line += source[counted..at].matches('\n').count();
        counted = at;
        let token = match kind {
            Kind::Word => Token::Name(text.into()),
            Kind::Number => Token::Number(text.parse().ok()?),
            Kind::Symbol => Token::Symbol(text.chars().next()?),
            Kind::Text => {
                Token::Text(text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?.into())
            }
            _ => return None,
        };
        Some((line, token))
    };
    lexer::tokens(source).filter_map(simplify).collect()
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

/// The file-level locals that a function writes to: the line that declares each, and its name.
pub fn written_locals(tokens: &Tokens) -> Vec<(usize, &str)> {
    // Whether each open block is a function.
    let (mut blocks, mut locals, mut written) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (line, token)) in tokens.iter().enumerate() {
        let Token::Name(name) = token else { continue };
        let is_declared = index > 0 && tokens[index - 1].1.is_one_of(&["local"]);
        match (name.as_str(), blocks.contains(&true)) {
            ("function" | "do" | "if" | "repeat", _) => blocks.push(name == "function"),
            ("end" | "until", _) => drop(blocks.pop()),
            (name, false) if is_declared => locals.push((*line, name)),
            (name, true) if !is_declared && is_written(tokens, index) => {
                written.extend(locals.iter().find(|(_, local)| *local == name));
            }
            _ => {}
        }
    }
    written
}
