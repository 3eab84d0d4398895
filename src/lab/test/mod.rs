//! `shelby test`: runs packs' specs.

mod file;
mod harness;
pub mod options;
pub mod report;

use std::rc::Rc;

use self::file::FileRun;
use self::harness::Bench;
use super::Subject;
use crate::model::data::Data;
use crate::model::fault::{Fault, Limit};
use crate::script::{Coverage, SpecRunner};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Passed,
    Pending,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// `file:line`, or as much of it as is known.
    pub at: String,
    pub message: String,
    pub source_line: Option<String>,
    /// The lines that called the failing one.
    pub from: Vec<String>,
}

impl Failure {
    /// If the fault has no place, the failure is put at `file`.
    fn new(subject: &Subject, fault: &Fault, file: &str) -> Self {
        let locate = |place| subject.locate(place);
        let calls = if fault.limit == Some(Limit::Depth) { 1 } else { 5 };
        Self {
            at: fault.place.as_ref().map_or_else(|| file.into(), locate),
            message: fault.message.clone(),
            source_line: fault.source_line.clone(),
            from: fault.trace.iter().skip(1).take(calls).map(locate).collect(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Tested {
    pub name: String,
    pub file: String,
    pub line: Option<usize>,
    pub status: Status,
    /// What the test printed.
    pub output: Vec<String>,
}

impl Tested {
    fn not_loaded(subject: &Subject, file: String, fault: &Fault) -> Self {
        let status = Status::Failed(Failure::new(subject, fault, &file));
        Self { name: format!("{file} loads"), file, line: None, status, output: Vec::new() }
    }
}

/// The lines of one pack that its specs ran.
pub struct Covered {
    pub pack: String,
    pub run: usize,
    pub lines: usize,
    /// Files, and the stretches in each that never ran.
    pub gaps: Vec<(String, Vec<(usize, usize)>)>,
}

#[derive(Default)]
pub struct Results {
    pub tests: Vec<Tested>,
    pub coverage: Vec<Covered>,
    pub filter: Option<String>,
}

impl Results {
    /// How many passed, failed and are pending.
    pub fn counts(&self) -> (usize, usize, usize) {
        let count = |status: Status| self.tests.iter().filter(|test| test.status == status).count();
        let (passed, pending) = (count(Status::Passed), count(Status::Pending));
        (passed, self.tests.len() - passed - pending, pending)
    }

    /// Finding no test is a failure: it usually means a wrong path or filter.
    pub fn is_success(&self) -> bool {
        !self.tests.is_empty() && self.counts().1 == 0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Wanted {
    /// Only tests with this in their full name, in any case.
    pub filter: Option<String>,
    pub coverage: bool,
}

pub fn run(subjects: &[Subject], wanted: &Wanted) -> Results {
    let mut results = Results { filter: wanted.filter.clone(), ..Results::default() };
    for subject in subjects {
        run_pack(subject, wanted, &mut results);
    }
    results
}

fn run_pack(subject: &Subject, wanted: &Wanted, results: &mut Results) {
    let pack = match subject.pack() {
        Ok(pack) => pack,
        Err(fault) => {
            return results.tests.push(Tested::not_loaded(subject, subject.id.to_string(), &fault));
        }
    };
    let bench = Rc::new(Bench::new(subject.clone(), wanted.coverage));
    let new_runner =
        || SpecRunner::new(&subject.pack_set, pack.clone(), wanted.coverage, bench.clone());
    let (mut runner, mut coverage) = (new_runner(), Coverage::default());
    let specs = subject.only_spec.as_deref().map_or_else(|| pack.specs(), |only| vec![only]);
    for spec in &specs {
        results.tests.extend(FileRun::run(
            subject,
            &runner,
            &bench,
            spec,
            wanted.filter.as_deref(),
        ));
        bench.end_file();
        if runner.vm.is_bloated() {
            coverage.add(&runner.vm, &subject.id);
            runner = new_runner();
        }
    }
    if wanted.coverage && !specs.is_empty() {
        // Loading the pack runs its top-level lines, even if no test plays it.
        let _ = bench.engine(&Data::Nil);
        bench.add_coverage(&mut coverage);
        coverage.add(&runner.vm, &subject.id);
        let (run, lines) = coverage.count();
        let gaps =
            coverage.gaps().into_iter().map(|(file, gaps)| (subject.path(&subject.id, file), gaps));
        let pack = subject.id.to_string();
        results.coverage.push(Covered { pack, run, lines, gaps: gaps.collect() });
    }
}
