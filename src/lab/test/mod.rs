//! `shelby test`: runs packs' specs.

mod harness;
pub mod options;
pub mod report;
pub mod watch;

use std::rc::Rc;

use self::harness::Bench;
use super::Subject;
use crate::model::data::Data;
use crate::model::fault::{Fault, Limit};
use crate::script::{Coverage, SpecRunner, Step, StepKind};

/// What `pending("why")` raises inside a test, once its control character has been made visible.
const PENDING: &str = "\u{fffd}pending:";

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

#[derive(Clone, Debug)]
pub struct Tested {
    pub name: String,
    pub file: String,
    pub line: Option<usize>,
    pub status: Status,
    /// What the test printed.
    pub output: Vec<String>,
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
        PackRun { subject, wanted, tests: &mut results.tests }.run(&mut results.coverage);
    }
    results
}

struct PackRun<'a> {
    subject: &'a Subject,
    wanted: &'a Wanted,
    tests: &'a mut Vec<Tested>,
}

impl PackRun<'_> {
    fn run(&mut self, covered: &mut Vec<Covered>) {
        let subject = self.subject;
        let pack = match subject.pack() {
            Ok(pack) => pack,
            Err(fault) => return self.fail_to_load(subject.id.to_string(), &fault),
        };
        let bench = Rc::new(Bench::new(subject.clone(), self.wanted.coverage));
        let new_runner = || {
            SpecRunner::new(&subject.pack_set, pack.clone(), self.wanted.coverage, bench.clone())
        };
        let (mut runner, mut coverage) = (new_runner(), Coverage::default());
        let specs = subject.only_spec.as_deref().map_or_else(|| pack.specs(), |only| vec![only]);
        for spec in &specs {
            bench.begin_test();
            match runner.plan(spec) {
                Ok(steps) => self.run_file(&runner, &bench, spec, &steps),
                Err(fault) => self.fail_to_load(subject.path(&subject.id, spec), &fault),
            }
            bench.end_file();
            if runner.vm.is_bloated() {
                coverage.add(&runner.vm, &subject.id);
                runner = new_runner();
            }
        }
        if self.wanted.coverage && !specs.is_empty() {
            // Loading the pack runs its top-level lines, even if no test plays it.
            let _ = bench.engine(&Data::Nil);
            bench.add_coverage(&mut coverage);
            coverage.add(&runner.vm, &subject.id);
            let (run, lines) = coverage.count();
            let gaps = coverage
                .gaps()
                .into_iter()
                .map(|(file, gaps)| (subject.path(&subject.id, file), gaps));
            covered.push(Covered {
                pack: subject.id.to_string(),
                run,
                lines,
                gaps: gaps.collect(),
            });
        }
    }

    fn fail_to_load(&mut self, file: String, fault: &Fault) {
        let status = Status::Failed(self.failure(fault, &file));
        self.tests.push(Tested {
            name: format!("{file} loads"),
            file,
            line: None,
            status,
            output: Vec::new(),
        });
    }

    fn failure(&self, fault: &Fault, fallback: &str) -> Failure {
        let locate = |place| self.subject.locate(place);
        let calls = if fault.limit == Some(Limit::Depth) { 1 } else { 5 };
        Failure {
            at: fault.place.as_ref().map_or_else(|| fallback.into(), locate),
            message: fault.message.clone(),
            source_line: fault.source_line.clone(),
            from: fault.trace.iter().skip(1).take(calls).map(locate).collect(),
        }
    }

    /// Gives what the step printed, and how it went.
    fn run_step(
        &self,
        runner: &SpecRunner,
        bench: &Bench,
        step: &Step,
        file: &str,
    ) -> (Vec<String>, Status) {
        bench.begin_test();
        let (output, result) = runner.run(step);
        let status = match result {
            Ok(()) => Status::Passed,
            Err(fault) if fault.message.starts_with(PENDING) => Status::Pending,
            Err(fault) => Status::Failed(self.failure(&fault, file)),
        };
        (output, status)
    }

    fn run_file(&mut self, runner: &SpecRunner, bench: &Bench, spec: &str, steps: &[Step]) {
        let file = self.subject.path(&self.subject.id, spec);
        let filter = self.wanted.filter.as_ref().map(|filter| filter.to_lowercase());
        let is_chosen = |step: &Step| {
            filter.as_ref().is_none_or(|filter| step.name.to_lowercase().contains(filter))
        };
        let is_needed = |step: &Step| match step.kind {
            StepKind::Test | StepKind::Pending => is_chosen(step),
            _ => steps
                .get(step.encloses.clone())
                .unwrap_or_default()
                .iter()
                .any(|s| s.kind == StepKind::Test && is_chosen(s)),
        };
        // After a setup fails, so does each test that it was for.
        let mut spoilt: Option<(usize, Status)> = None;
        for (index, step) in steps.iter().enumerate().filter(|(_, step)| is_needed(step)) {
            let (output, status) = match spoilt.as_ref().filter(|(end, _)| index < *end) {
                _ if step.kind == StepKind::Pending => (Vec::new(), Status::Pending),
                Some((_, failure)) if step.kind == StepKind::Test => (Vec::new(), failure.clone()),
                Some(_) => continue,
                None => self.run_step(runner, bench, step, &file),
            };
            let name = match step.kind {
                StepKind::Setup | StepKind::Teardown if status == Status::Passed => continue,
                StepKind::Setup => {
                    spoilt = Some((step.encloses.end, status));
                    continue;
                }
                _ => step.name.clone(),
            };
            self.tests.push(Tested {
                name,
                file: file.clone(),
                line: step.place.as_ref().map(|place| place.line),
                status,
                output,
            });
        }
    }
}
