//! `shelby check`: plays a pack every way it can think of, with no specs, and reports what breaks.
//!
//! The amount of play is fixed and seeded, so the findings are the same on every machine.

mod boards;
mod chance;
mod explore;
mod hidden;
mod play;
pub mod report;
mod situations;
mod source;
mod tokens;

use std::collections::BTreeMap;

use self::explore::Explorer;
use self::source::Source;
use super::Subject;
use super::trial::Trial;
use crate::engine::Engine;
use crate::model::config::Config;
use crate::model::fault::{Fault, Place};
use crate::model::shell;
use crate::script::{Coverage, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Load,
    Fault,
    UnknownId,
    Stuck,
    HiddenState,
    BadMove,
    /// The only kind that is no error: the checker may just not have found the way there.
    Unreached,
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

pub struct Checked {
    pub pack: String,
    pub findings: Vec<Finding>,
    pub plays: usize,
    /// Lines reached, and lines in all.
    pub lines: (usize, usize),
}

impl Checked {
    pub fn errors(&self) -> usize {
        self.findings.iter().filter(|finding| finding.kind != Kind::Unreached).count()
    }
}

/// Findings so far, one for each line and kind, each with the shortest command seen for it.
struct Findings<'a> {
    subject: &'a Subject,
    found: BTreeMap<(Kind, Option<Place>), Finding>,
}

impl Findings<'_> {
    fn add(&mut self, kind: Kind, place: Option<&Place>, message: String, arguments: Vec<String>) {
        let command = shell::command(arguments.into_iter().chain(self.subject.search_flags()));
        let key = (kind, place.cloned());
        if self.found.get(&key).is_some_and(|earlier| earlier.command.len() <= command.len()) {
            return;
        }
        let at = place.map_or_else(|| self.subject.location(), |place| self.subject.locate(place));
        let source_line = place
            .filter(|_| kind != Kind::Unreached)
            .and_then(|place| self.subject.source_line(place));
        self.found.insert(key, Finding { kind, at, message, source_line, command });
    }

    /// Adds a finding that `trial` shows, given these `extra` flags.
    fn add_trial(
        &mut self,
        kind: Kind,
        place: Option<&Place>,
        message: String,
        trial: &Trial,
        extra: Option<String>,
    ) {
        let arguments = trial.arguments().into_iter().chain(extra).chain([self.subject.flag()]);
        self.add(kind, place, message, arguments.collect());
    }

    fn add_fault(&mut self, fault: &Fault, trial: &Trial) {
        self.add_trial(Kind::Fault, fault.place.as_ref(), fault.message.clone(), trial, None);
    }

    /// Adds a finding that only the checker itself shows.
    fn add_own(&mut self, kind: Kind, place: Option<&Place>, message: String) {
        self.add(kind, place, message, vec!["check".into(), self.subject.argument()]);
    }

    fn has(&self, kind: Kind, place: Option<&Place>) -> bool {
        self.found.contains_key(&(kind, place.cloned()))
    }
}

pub fn check(subject: &Subject) -> Checked {
    let mut findings = Findings { subject, found: BTreeMap::new() };
    let engine = Engine::new(
        subject.pack_set.clone(),
        Config::default(),
        Options { coverage: true, specs: false },
    );
    for fault in engine.left_out() {
        let message = format!("the pack \"{}\" does not load: {}", fault.pack, fault.message);
        findings.add_own(Kind::Load, fault.place.as_ref(), message);
    }
    let (mut plays, mut coverage) = (0, Coverage::default());
    if let (Ok(pack), true) = (subject.pack(), findings.found.is_empty()) {
        let source = Source::read(pack);
        let mut explorer = Explorer::new(&engine, &source, &mut findings);
        explorer.explore();
        plays = explorer.plays;
        let samples = explorer.samples;
        hidden::search(&engine, &source, &samples, &mut findings);

        for (place, problem) in source.unknown_ids(engine.vm().catalog()) {
            if !findings.has(Kind::Fault, Some(&place)) {
                findings.add_own(Kind::UnknownId, Some(&place), problem);
            }
        }
        coverage.add(&engine.vm(), &subject.id);
        for (path, gaps) in coverage.gaps() {
            let place = Place { pack: subject.id.clone(), path: path.into(), line: gaps[0].0 };
            findings.add_own(
                Kind::Unreached,
                Some(&place),
                format!("never reached: line {}", super::test::report::stretches(&gaps)),
            );
        }
    }
    Checked {
        pack: subject.id.to_string(),
        findings: findings.found.into_values().collect(),
        plays,
        lines: coverage.count(),
    }
}
