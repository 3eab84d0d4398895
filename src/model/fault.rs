//! A script's error, with the blame attached.

use std::fmt;

use super::id::{Id, PackId};

/// A line of a pack's source.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub pack: PackId,
    /// From the pack's root.
    pub path: String,
    pub line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}:{}", self.pack, self.path, self.line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Work,
    /// The only limit that depends on the machine.
    Watchdog,
    Memory,
    Output,
    Depth,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub pack: PackId,
    /// The entry or handler that was running, unless a pack was loading.
    pub script: Option<Id>,
    pub message: String,
    pub place: Option<Place>,
    /// The text of the line at `place`.
    pub source_line: Option<String>,
    /// The calls that led to `place`, innermost first.
    pub trace: Vec<Place>,
    pub limit: Option<Limit>,
}

impl Fault {
    /// A fault of a pack as a whole.
    pub fn of_pack(pack: PackId, message: String) -> Self {
        let (script, place, source_line, trace, limit) = Default::default();
        Self { pack, script, message, place, source_line, trace, limit }
    }

    /// A fault at the first line of `trace`, with its pack and script still to be filled in.
    pub fn at(message: String, trace: Vec<Place>) -> Box<Self> {
        let place = trace.first().cloned();
        Box::new(Self { place, trace, ..Self::of_pack(PackId::host(), message) })
    }

    /// The message, and under it the line of source.
    pub fn with_source(&self) -> String {
        match (&self.place, &self.source_line) {
            (Some(place), Some(source)) => format!("{self}\n{:>5} | {source}", place.line),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => write!(f, "{}: {}", self.pack, self.message),
        }
    }
}

/// The error for a command line whose arguments make no sense, such as an unknown pack. The program
/// exits with 2, as it does for an unknown flag.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);
