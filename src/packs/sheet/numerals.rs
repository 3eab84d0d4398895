//! Numbers as spreadsheets write them, where a point or a comma may be the decimal mark and the
//! other one parts the thousands.

use super::rows;

/// More digits than this would not survive as a Lua number.
const EXACT_DIGITS: usize = 15;
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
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
