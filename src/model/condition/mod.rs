//! Conditions and scores as a writer gives them, such as `guest and oil < 9`.

mod parsing;
#[cfg(test)]
mod tests;

pub use self::parsing::is_flag_name;
use super::data::Data;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    /// A stat or a flag.
    Plain(String),
    /// How many of an item the player has.
    Has(String),
    /// How often an entry has finished.
    Seen(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    Plus,
    Minus,
    Times,
    Divided,
    Remainder,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Literal(Data),
    Name(Name),
    Not(Box<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
}

/// What each name stands for now.
pub type Lookup<'a> = &'a dyn Fn(&Name) -> Data;

/// Text that is neither empty nor a number, in the form in which it is compared. A flag may hold
/// what a player has typed, so case and the spaces round it don't count.
fn words(value: &Data) -> Option<String> {
    let text = value.as_text()?.trim();
    (!text.is_empty() && typed_number(text).is_none()).then(|| text.to_lowercase())
}

fn typed_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn number(value: &Data) -> f64 {
    match value {
        Data::Nil => 0.0,
        Data::Bool(truth) => f64::from(*truth),
        Data::Number(number) => *number,
        Data::Text(text) => typed_number(text).unwrap_or(f64::from(!text.trim().is_empty())),
        Data::Table(_) => 1.0,
    }
}

/// `a - b`. Sums of hundredths are not exact, so a tiny difference is none. Words are only ever the
/// same or not, which gives 0 or 1.
fn difference(a: &Data, b: &Data) -> f64 {
    match (words(a), words(b), number(a) - number(b)) {
        (None, None, difference) if difference.abs() < 1e-7 => 0.0,
        (None, None, difference) => difference,
        (a, b, _) => f64::from(a != b),
    }
}

impl Expression {
    fn value(&self, lookup: Lookup) -> Data {
        use Operator::*;
        let (left, operator, right) = match self {
            Self::Literal(value) => return value.clone(),
            Self::Name(name) => return lookup(name),
            Self::Not(inner) => return Data::Bool(!inner.holds(lookup)),
            Self::Binary(left, operator, right) => (left, operator, right),
        };
        let (left, right) = (left.value(lookup), right.value(lookup));
        let (a, b, difference) = (number(&left), number(&right), difference(&left, &right));
        // A division by nothing gives 0, so that no state of play can make a condition fail.
        let finite = |result: f64| Data::Number(if result.is_finite() { result } else { 0.0 });
        match operator {
            Or => Data::Bool(a != 0.0 || b != 0.0),
            And => Data::Bool(a != 0.0 && b != 0.0),
            Equal => Data::Bool(difference == 0.0),
            Unequal => Data::Bool(difference != 0.0),
            Less => Data::Bool(difference < 0.0),
            AtMost => Data::Bool(difference <= 0.0),
            More => Data::Bool(difference > 0.0),
            AtLeast => Data::Bool(difference >= 0.0),
            Plus => finite(a + b),
            Minus => finite(a - b),
            Times => finite(a * b),
            Divided => finite(a / b),
            Remainder => finite(a.rem_euclid(b)),
        }
    }

    pub fn number(&self, lookup: Lookup) -> f64 {
        number(&self.value(lookup))
    }

    pub fn holds(&self, lookup: Lookup) -> bool {
        self.number(lookup) != 0.0
    }

    /// How far this is from coming out as `wanted`: 0 if it does, and more for each part that is
    /// wrong and each point that a comparison is off by. It guides the checker.
    pub fn distance(&self, wanted: bool, lookup: Lookup) -> f64 {
        use Operator::*;
        match self {
            _ if self.holds(lookup) == wanted => 0.0,
            Self::Not(inner) => inner.distance(!wanted, lookup),
            Self::Binary(left, operator @ (And | Or), right) => {
                let (a, b) = (left.distance(wanted, lookup), right.distance(wanted, lookup));
                if (*operator == And) == wanted { a + b } else { a.min(b) }
            }
            Self::Binary(left, Equal | Unequal | Less | AtMost | More | AtLeast, right) => {
                1.0 + difference(&left.value(lookup), &right.value(lookup)).abs().ln_1p()
            }
            _ => 1.0,
        }
    }

    /// The names and the literals in the expression.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Not(inner) => inner.leaves(),
            Self::Binary(left, _, right) => [left.leaves(), right.leaves()].concat(),
            leaf => vec![leaf],
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let leaves = self.leaves().into_iter();
        leaves.filter_map(|leaf| if let Self::Name(name) = leaf { Some(name) } else { None })
    }
}
