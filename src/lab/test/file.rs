//! Runs one spec file's blocks, hooks and tests in busted's order.
//!
//! A block's body runs only in its turn, so what a file holds is not known until it has all run.

use super::harness::Bench;
use super::{Failure, Status, Tested};
use crate::lab::Subject;
use crate::model::fault::Fault;
use crate::script::{Contents, SpecRunner, Step, StepKind};

/// What `pending("why")` raises inside a test, once its control character has been made visible.
const PENDING: &str = "\u{fffd}pending:";
/// The most blocks that may be nested. Each block has its own budget, so no other limit would stop
/// one that opens itself recursively.
const DEEPEST: usize = 200;

/// A block whose tests are running.
struct Open {
    /// The hooks to run before the block's first test; `None` once they have run.
    lazy_setup: Option<Vec<Step>>,
    /// The block's setup hook that failed, if one did. Each test in the block then fails with it.
    failed_setup: Option<Tested>,
}

pub struct FileRun<'a> {
    subject: &'a Subject,
    runner: &'a SpecRunner,
    bench: &'a Bench,
    /// In lower case.
    filter: Option<String>,
    file: String,
    /// Outermost first.
    open: Vec<Open>,
    is_abandoned: bool,
    tests: Vec<Tested>,
}

impl<'a> FileRun<'a> {
    pub fn run(
        subject: &'a Subject,
        runner: &'a SpecRunner,
        bench: &'a Bench,
        spec: &str,
        filter: Option<&str>,
    ) -> Vec<Tested> {
        let file = subject.path(&subject.id, spec);
        bench.begin_test();
        let contents = match runner.open_file(spec) {
            Ok(contents) => contents,
            Err(fault) => return vec![Tested::not_loaded(subject, file, &fault)],
        };
        let mut run = Self {
            subject,
            runner,
            bench,
            filter: filter.map(str::to_lowercase),
            file,
            open: Vec::new(),
            is_abandoned: false,
            tests: Vec::new(),
        };
        run.run_contents(contents);
        run.tests
    }

    /// Whether the filter takes `step`. A block is always taken, since it may hold a matching test.
    fn is_chosen(&self, step: &Step) -> bool {
        step.kind == StepKind::Block
            || self.filter.as_ref().is_none_or(|filter| step.name.to_lowercase().contains(filter))
    }

    fn failed_setup(&self) -> Option<Status> {
        self.open.iter().find_map(|block| Some(block.failed_setup.as_ref()?.status.clone()))
    }

    fn run_contents(&mut self, mut contents: Contents) {
        contents.children.retain(|child| self.is_chosen(child));
        if contents.children.is_empty() && self.filter.is_some() {
            return;
        }
        // A block is still read after a setup has failed, to name its tests, but runs no hook.
        let (has_hooks, tested_before) = (self.failed_setup().is_none(), self.tests.len());
        let failed_setup = if has_hooks { self.set_up(&contents.setup) } else { None };
        self.open.push(Open { lazy_setup: Some(contents.lazy_setup), failed_setup });
        for child in &contents.children {
            match child.kind {
                _ if self.is_abandoned => break,
                StepKind::Block => self.run_block(child),
                StepKind::Test => self.run_test(child),
                _ => self.tests.push(self.tested(child, Status::Pending)),
            }
        }
        let Some(Open { lazy_setup, failed_setup }) = self.open.pop() else { return };
        if self.tests.len() == tested_before && self.filter.is_none() {
            // No test has reported the failed setup, so report it by itself.
            self.tests.extend(failed_setup);
        }
        if lazy_setup.is_none() {
            self.tear_down(&contents.lazy_teardown);
        }
        if has_hooks {
            self.tear_down(&contents.teardown);
        }
    }

    fn run_block(&mut self, block: &Step) {
        self.bench.begin_test();
        let opened = if self.open.len() < DEEPEST {
            self.runner.open(block)
        } else {
            self.is_abandoned = true;
            let message = format!("blocks are nested {DEEPEST} deep; is the recursion endless?");
            Err(Fault::at(message, block.place.iter().cloned().collect()))
        };
        match opened {
            Ok(contents) => self.run_contents(contents),
            Err(fault) => {
                let status = self.failed_setup().unwrap_or_else(|| self.status(&fault));
                let name = format!("{} loads", block.name);
                self.tests.push(Tested { name, ..self.tested(block, status) });
            }
        }
    }

    fn run_test(&mut self, test: &Step) {
        for depth in 0..self.open.len() {
            if self.failed_setup().is_none()
                && let Some(hooks) = self.open[depth].lazy_setup.take()
            {
                self.open[depth].failed_setup = self.set_up(&hooks);
            }
        }
        let tested = match self.failed_setup() {
            Some(status) => self.tested(test, status),
            None => self.run_step(test),
        };
        self.tests.push(tested);
    }

    /// Runs every setup hook, and gives the first that did not pass.
    fn set_up(&self, hooks: &[Step]) -> Option<Tested> {
        let ran: Vec<Tested> = hooks.iter().map(|hook| self.run_step(hook)).collect();
        ran.into_iter().find(|hook| hook.status != Status::Passed)
    }

    fn tear_down(&mut self, hooks: &[Step]) {
        for hook in hooks {
            let tested = self.run_step(hook);
            if tested.status != Status::Passed {
                self.tests.push(tested);
            }
        }
    }

    fn run_step(&self, step: &Step) -> Tested {
        self.bench.begin_test();
        let (output, result) = self.runner.run(step);
        let status = result.map_or_else(|fault| self.status(&fault), |()| Status::Passed);
        Tested { output, ..self.tested(step, status) }
    }

    fn status(&self, fault: &Fault) -> Status {
        if fault.message.starts_with(PENDING) {
            Status::Pending
        } else {
            Status::Failed(Failure::new(self.subject, fault, &self.file))
        }
    }

    fn tested(&self, step: &Step, status: Status) -> Tested {
        Tested {
            name: step.name.clone(),
            file: self.file.clone(),
            line: step.place.as_ref().map(|place| place.line),
            status,
            output: Vec::new(),
        }
    }
}
