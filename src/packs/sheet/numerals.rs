//! Numbers as spreadsheets write them, where a point or a comma may be the decimal mark and the
//! other one separates the thousands.

use super::rows;
use crate::model::text::excerpt;
use crate::store::yaml;

/// More digits than this would not survive as a Lua number.
const EXACT_DIGITS: usize = 15;
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

/// Reads a cell that has to be a number, with either decimal mark.
pub fn number(cell: &str) -> Result<f64, String> {
    match (Mark::Point.read(cell), Mark::Comma.read(cell)) {
        (Some(a), Some(b)) if a != b => {
            let (large, small) = if a.abs() > b.abs() { (a, b) } else { (b, a) };
            Err(unclear(cell, large, small))
        }
        (a, b) => a
            .or(b)
            .or_else(|| yaml::number(cell))
            .ok_or_else(|| format!("\"{}\" is not a number", excerpt(cell, 40))),
    }
}

/// What to say of a cell that is `large` with one mark and `small` with the other.
pub fn unclear(cell: &str, large: f64, small: f64) -> String {
    format!("\"{cell}\" could be {large} or {small}; write {large} or {cell}0")
}

impl Mark {
    /// The decimal marks that go with a cell separator, the usual one first. Semicolons separate
    /// cells where the comma is the decimal mark.
    pub fn beside(separator: char) -> &'static [Self] {
        match separator {
            ',' | rows::NONE => &[Self::Point],
            ';' => &[Self::Comma, Self::Point],
            _ => &[Self::Point, Self::Comma],
        }
    }

    /// "007", "1e5" and a 16-digit code are text that only looks like a number.
    pub fn read(self, cell: &str) -> Option<f64> {
        let (decimal, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let (sign, unsigned) = cell.strip_prefix('-').map_or(("", cell), |rest| ("-", rest));
        let (unsigned, power) = unsigned.split_once('E').unwrap_or((unsigned, "+0"));
        let (whole, fraction) = unsigned.split_once(decimal).unwrap_or((unsigned, "0"));
        let groups: Vec<_> = whole.split(|c| c == thousands || SPACES.contains(&c)).collect();
        let grouped = matches!(&groups[..], [first, rest @ ..] if rest.is_empty()
            || (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3));
        let whole = groups.concat();
        let padded = whole.len() > 1 && whole.starts_with('0');
        let is_number = grouped
            && digits(&whole)
            && digits(fraction)
            && power.strip_prefix(['+', '-']).is_some_and(digits)
            && !padded
            && whole.len() <= EXACT_DIGITS;
        let number = is_number.then(|| format!("{sign}{whole}.{fraction}e{power}").parse().ok())?;
        number.filter(|number: &f64| number.is_finite())
    }
}
