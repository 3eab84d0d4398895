//! What the checker has found, each with a command that shows it.

use std::collections::BTreeMap;

use crate::lab::Subject;
use crate::lab::trial::Trial;
use crate::model::fault::{Fault, Place};
use crate::model::shell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Load,
    Fault,
    UnknownId,
    Stuck,
    HiddenState,
    BadMove,
    /// A row of a quiz is skipped.
    BadRow,
    /// Code that can have no effect.
    Futile,
    /// Shown text has a number with a long tail.
    LongNumber,
    /// Shown text has a table or a function.
    Serial,
    /// Lines that no play has run. The checker may just not have found the way there.
    Unreached,
}

impl Kind {
    pub fn is_error(self) -> bool {
        !matches!(self, Self::Futile | Self::LongNumber | Self::Serial | Self::Unreached)
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    /// `file:line`, or the pack if no line is to blame.
    pub at: String,
    pub message: String,
    pub source_line: Option<String>,
    pub command: String,
}

/// Findings so far, one for each line and kind, each with the shortest command seen for it.
pub struct Findings<'a> {
    pub subject: &'a Subject,
    found: BTreeMap<(Kind, Option<Place>), Finding>,
}

impl<'a> Findings<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, found: BTreeMap::new() }
    }

    /// In order of kind, and then of place.
    pub fn into_sorted(self) -> Vec<Finding> {
        self.found.into_values().collect()
    }

    fn add(&mut self, kind: Kind, place: Option<&Place>, message: String, arguments: Vec<String>) {
        let command = shell::command(arguments.into_iter().chain(self.subject.search_flags()));
        let key = (kind, place.cloned());
        if self.found.get(&key).is_some_and(|earlier| earlier.command.len() <= command.len()) {
            return;
        }
        let at = place.map_or_else(|| self.subject.location(), |place| self.subject.locate(place));
        let source_line =
            place.filter(|_| kind.is_error()).and_then(|place| self.subject.source_line(place));
        self.found.insert(key, Finding { kind, at, message, source_line, command });
    }

    /// Adds a finding that `trial` shows, given these `extra` flags.
    pub fn add_trial(
        &mut self,
        kind: Kind,
        place: Option<&Place>,
        message: String,
        trial: &Trial,
        extra: Option<String>,
    ) {
        let arguments = trial.arguments().into_iter().chain(extra).chain(self.subject.try_flags());
        self.add(kind, place, message, arguments.collect());
    }

    pub fn add_fault(&mut self, fault: &Fault, trial: &Trial) {
        self.add_trial(Kind::Fault, fault.place.as_ref(), fault.message.clone(), trial, None);
    }

    /// Adds a finding that only the checker itself shows.
    pub fn add_own(&mut self, kind: Kind, place: Option<&Place>, message: String) {
        self.add(kind, place, message, vec!["check".into(), self.subject.argument()]);
    }

    pub fn has(&self, kind: Kind, place: Option<&Place>) -> bool {
        self.found.contains_key(&(kind, place.cloned()))
    }
}
