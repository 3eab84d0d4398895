//! The player's name.

use std::fmt;
use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

use super::text::clean_line;
use super::words::say;

pub const WIDEST: usize = 24;
/// Combining marks have no width, so width alone would let a name be endless.
const LONGEST_BYTES: usize = 240;

/// A name with at least one letter that fits the score table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Default for Name {
    fn default() -> Self {
        Self(say!("name-usual"))
    }
}

/// Whether two names are one player's. Case makes no difference.
pub fn is_same_player(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl FromStr for Name {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        if clean_line(&name) != name {
            Err(say!("name-has-controls"))
        } else if !name.chars().any(char::is_alphabetic) {
            Err(say!("name-has-no-letter"))
        } else if name.width() > WIDEST || name.len() > LONGEST_BYTES {
            Err(say!("name-too-long", columns = WIDEST))
        } else {
            Ok(Self(name))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
