//! Reading a condition. The errors are for somebody who has never programmed.

use std::str::FromStr;

use super::{Expression, Name, Operator};
use crate::model::limits;
use crate::model::text::excerpt;

/// The operators, from those that bind least. Of two that begin alike, the longer comes first.
const LEVELS: [&[(&str, Operator)]; 5] = [
    &[("or", Operator::Or)],
    &[("and", Operator::And)],
    &[
        ("==", Operator::Equal),
        ("=", Operator::Equal),
        ("!=", Operator::Unequal),
        ("<=", Operator::AtMost),
        ("<", Operator::Less),
        (">=", Operator::AtLeast),
        (">", Operator::More),
    ],
    &[("+", Operator::Plus), ("-", Operator::Minus)],
    &[("*", Operator::Times), ("/", Operator::Divided), ("%", Operator::Remainder)],
];
/// The place of the comparisons in [`LEVELS`].
const COMPARISONS: usize = 2;
const KEYWORDS: [&str; 5] = ["and", "or", "not", "true", "false"];
/// A word processor curls its quotes.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
/// Wrong comparisons that begin like a right one, each with its advice.
const MISSPELT: [(&str, &str); 3] =
    [("=>", "write \">=\""), ("=<", "write \"<=\""), ("<>", "write \"!=\"")];
/// Other syntax that people bring from elsewhere, each with its advice.
const FOREIGN: [(&str, &str); 8] = [
    ("&", "write \"and\""),
    ("|", "write \"or\""),
    (",", "write \"and\" or \"or\""),
    ("~=", "write \"!=\""),
    ("!", "write \"not\""),
    ("$", "a name needs no \"$\" here"),
    ("is ", "write \"=\""),
    ("[", "use round brackets"),
];

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether a condition could read a flag called `name`.
pub fn is_flag_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(is_in_a_name)
        && KEYWORDS.iter().all(|word| !word.eq_ignore_ascii_case(name))
}

struct Parser<'a> {
    /// What is still to be read. It never begins with a space.
    rest: &'a str,
}

impl FromStr for Expression {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut parser, most) = (Parser { rest: text.trim() }, limits::CONDITION_BYTES);
        let whole = match (text.len() <= most).then(|| parser.level(0, 0)) {
            None => Err(format!("it is past the limit of {most} characters")),
            Some(Ok(_)) if !parser.rest.is_empty() => {
                Err(parser.expected("\"and\", \"or\" or a comparison"))
            }
            Some(read) => read,
        };
        whole.map_err(|why| format!("\"{}\" can't be worked out: {why}", excerpt(text, 60)))
    }
}

impl<'a> Parser<'a> {
    fn skip(&mut self, bytes: usize) -> &'a str {
        let (skipped, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        skipped
    }

    /// Steps past `token`, if that comes next. A word is taken only whole, and in any case.
    fn take(&mut self, token: &str) -> bool {
        let is_next = self.rest.split_at_checked(token.len()).is_some_and(|(next, after)| {
            let goes_on = token.ends_with(is_in_a_name) && after.starts_with(is_in_a_name);
            next.eq_ignore_ascii_case(token) && !goes_on
        });
        is_next.then(|| self.skip(token.len())).is_some()
    }

    fn expected(&self, what: &str) -> String {
        let rest = excerpt(self.rest, 20);
        match MISSPELT.iter().chain(&FOREIGN).find(|(mark, _)| self.rest.starts_with(mark)) {
            Some((_, fix)) => format!("at \"{rest}\", {fix}"),
            None if rest.is_empty() => format!("it ends where {what} should come"),
            None => format!("{what} should come before \"{rest}\""),
        }
    }

    fn operator(&mut self, level: usize) -> Option<Operator> {
        if MISSPELT.iter().any(|(mark, _)| self.rest.starts_with(mark)) {
            return None;
        }
        LEVELS[level].iter().find(|(token, _)| self.take(token)).map(|(_, operator)| *operator)
    }

    /// Reads operands joined by the operators of `level`, inside `depth` brackets and signs.
    fn level(&mut self, level: usize, depth: usize) -> Result<Expression, String> {
        if depth > limits::DATA_DEPTH {
            return Err(format!("it is nested past the limit of {}", limits::DATA_DEPTH));
        } else if level == LEVELS.len() {
            return self.operand(depth);
        } else if level == COMPARISONS && self.take("not") {
            return Ok(Expression::Not(self.level(level, depth + 1)?.into()));
        }
        let mut left = self.level(level + 1, depth)?;
        while let Some(operator) = self.operator(level) {
            left = Expression::Binary(left.into(), operator, self.level(level + 1, depth)?.into());
            if level == COMPARISONS && self.operator(level).is_some() {
                return Err("join two comparisons with \"and\", as in \"1 < a and a < 5\"".into());
            }
        }
        Ok(left)
    }

    fn operand(&mut self, depth: usize) -> Result<Expression, String> {
        if self.take("(") {
            let inner = self.level(0, depth + 1)?;
            return if self.take(")") { Ok(inner) } else { Err(self.expected("a \")\"")) };
        } else if self.take("-") {
            let (zero, inner) =
                (Expression::Literal(0.0.into()), self.level(LEVELS.len(), depth + 1)?);
            return Ok(Expression::Binary(zero.into(), Operator::Minus, inner.into()));
        } else if let Some(truth) = [true, false].into_iter().find(|it| self.take(&it.to_string()))
        {
            return Ok(Expression::Literal(truth.into()));
        } else if let Some((open, close)) = QUOTES.iter().find(|it| self.rest.starts_with(it.0)) {
            let inside = self.rest[open.len_utf8()..].split_once(*close);
            let (text, rest) = inside.ok_or("a quote is never closed")?;
            self.rest = rest.trim_start();
            return Ok(Expression::Literal(text.into()));
        }
        self.name_or_number()
    }

    fn name_or_number(&mut self) -> Result<Expression, String> {
        // An id may hold a hyphen, which anywhere else is a minus.
        let is_id = self.rest.starts_with("has.") || self.rest.starts_with("seen.");
        let is_part = |c: char| is_in_a_name(c) || ".:".contains(c) || (is_id && c == '-');
        let word = &self.rest[..self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len())];
        if word.is_empty() || KEYWORDS.iter().any(|it| it.eq_ignore_ascii_case(word)) {
            return Err(self.expected("a name or a number"));
        }
        self.skip(word.len());
        if word.chars().all(|c| c.is_ascii_digit() || c == '.') {
            let number = word.parse::<f64>().ok().filter(|number| number.is_finite());
            let number = number.ok_or_else(|| format!("{} is no number", excerpt(word, 20)))?;
            return Ok(Expression::Literal(number.into()));
        }
        Ok(Expression::Name(match word.split_once('.') {
            Some(("has" | "seen", "")) => return Err(format!("an id should follow \"{word}\"")),
            Some(("has", item)) => Name::Has(item.into()),
            Some(("seen", entry)) => Name::Seen(entry.into()),
            None if ["has", "seen"].contains(&word) && self.is_at_a_name() => {
                return Err(format!("join \"{word}\" to its id with a dot, as in \"{word}.key\""));
            }
            _ => Name::Plain(word.into()),
        }))
    }

    fn is_at_a_name(&self) -> bool {
        is_flag_name(self.rest.split(|c| !is_in_a_name(c)).next().unwrap_or_default())
    }
}
