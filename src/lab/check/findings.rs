//! What the checker has found, each with a command that shows it.

use std::collections::{BTreeMap, BTreeSet};

use crate::lab::Subject;
use crate::lab::trial::Trial;
use crate::model::fault::{Fault, Place};
use crate::model::id::PackId;
use crate::model::shell;

/// The errors come first, and the notes from `Futile` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Load,
    Fault,
    UnknownId,
    Stuck,
    HiddenState,
    BadMove,
    /// A row of a quiz can't be read, and is skipped.
    BadRow,
    /// A message in the pack's catalogue can't be read, and is skipped.
    BadMessage,
    /// A hall's `vet` objects to an entry or an item.
    Misfit,
    /// Code that can have no effect.
    Futile,
    /// Shown text has a number with a long tail.
    LongNumber,
    /// Shown text has a table or a function.
    Serial,
    /// A `$word` in a content file stands for nothing.
    UnknownName,
    /// YAML has taken the end of a text for a comment, or several answers for one.
    CutText,
    /// A game's colours are hard to read, or its cover or a picture can't be shown.
    Look,
    /// Some of the host's messages will be in English, or some of the pack's are never used.
    Untranslated,
    UnreachedScene,
    /// Lines that no play has run. The checker may just not have found the way there.
    Unreached,
}

impl Kind {
    pub fn is_error(self) -> bool {
        self < Self::Futile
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
    /// The lines at which a fault has happened with the subject's own code under way.
    own_faults: BTreeSet<Option<Place>>,
}

impl<'a> Findings<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { subject, found: BTreeMap::new(), own_faults: BTreeSet::new() }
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
        let id = &self.subject.id;
        let is_own = fault.pack == *id || fault.trace.iter().any(|place| place.pack == *id);
        // If a line fails both with the subject's code and without, the former is the one to show.
        if is_own && self.own_faults.insert(fault.place.clone()) {
            self.found.remove(&(Kind::Fault, fault.place.clone()));
        } else if !is_own && self.own_faults.contains(&fault.place) {
            return;
        }
        self.add_trial(Kind::Fault, fault.place.as_ref(), fault.message.clone(), trial, None);
    }

    /// Adds a finding that no `shelby try` can show, so that its command is `shelby check`.
    pub fn add_own(&mut self, kind: Kind, place: Option<&Place>, message: String) {
        self.add(kind, place, message, vec!["check".into(), self.subject.argument()]);
    }

    /// The errors that may have nothing to do with the subject, since none of its code is in them.
    pub fn doubtful(&self) -> Vec<(Kind, Option<Place>)> {
        let is_doubtful = |(kind, place): &&(Kind, Option<Place>)| {
            kind.is_error()
                && place.as_ref().is_none_or(|place| place.pack != self.subject.id)
                && !(*kind == Kind::Fault && self.own_faults.contains(place))
        };
        self.found.keys().filter(is_doubtful).cloned().collect()
    }

    /// The packs at whose lines the doubtful errors are.
    pub fn doubtful_packs(&self) -> BTreeSet<PackId> {
        self.doubtful().into_iter().filter_map(|(_, place)| Some(place?.pack)).collect()
    }

    /// Drops each doubtful error that is also among `others`.
    pub fn drop_shared(&mut self, others: &Findings) {
        for key in self.doubtful() {
            // A message may quote a value that varies, so it is compared only if there is no line.
            let is_same =
                |other: &Finding| key.1.is_some() || other.message == self.found[&key].message;
            if others.found.get(&key).is_some_and(is_same) {
                self.found.remove(&key);
            }
        }
    }

    pub fn has(&self, kind: Kind, place: Option<&Place>) -> bool {
        self.found.contains_key(&(kind, place.cloned()))
    }
}
