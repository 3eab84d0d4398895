//! `shelby check`: plays a pack every way it can think of, with no specs, and reports what breaks.
//!
//! The amount of play is fixed and seeded, so the findings are the same on every machine.

mod boards;
mod chance;
mod exits;
mod explorer;
mod findings;
mod futile;
mod hidden;
mod play;
mod proofreading;
pub mod report;
mod scenes;
mod schedule;
mod shown;
mod situations;
mod source;
mod tokens;
mod translation;
mod vetting;
mod without;

use std::collections::{BTreeSet, HashSet};

use self::explorer::Explorer;
use self::findings::{Finding, Findings, Kind};
use self::scenes::Walkthrough;
use self::source::Source;
use self::without::drop_others_errors;
use super::Subject;
use crate::engine::Engine;
use crate::model::config::Config;
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::packs::{Pack, Reading};
use crate::script::{Catalog, Coverage, Options};

pub struct Checked {
    pub pack: String,
    pub findings: Vec<Finding>,
    pub walkthroughs: Vec<Walkthrough>,
    /// How each of its quiz sheets was read, by its path.
    pub sheets: Vec<(String, Reading)>,
    pub plays: usize,
    /// Lines reached, and lines in all.
    pub lines: (usize, usize),
}

impl Checked {
    pub fn errors(&self) -> usize {
        self.findings.iter().filter(|finding| finding.kind.is_error()).count()
    }
}

/// Plays the pack by itself, and then again with the installed packs that it names but does not
/// require.
pub fn check(subject: &Subject) -> Checked {
    let (mut coverage, mut findings) = (Coverage::default(), Findings::new(subject));
    let Played { mut plays, walkthroughs, optional } =
        play(&mut findings, &mut coverage, drop_others_errors);
    let fuller = subject.clone().with(optional).ok();
    if let Some(fuller) =
        fuller.as_ref().filter(|fuller| fuller.pack_set.on.len() > subject.pack_set.on.len())
    {
        findings.subject = fuller;
        plays += play(&mut findings, &mut coverage, drop_others_errors).plays;
    }
    for (path, gaps) in coverage.gaps() {
        let place = Place { pack: subject.id.clone(), path: path.into(), line: gaps[0].0 };
        let message = format!("never reached: line {}", super::test::report::stretches(&gaps));
        findings.add_own(Kind::Unreached, Some(&place), message);
    }
    let quizzes = subject.pack().ok().into_iter().flat_map(|pack| pack.quizzes());
    let sheets = quizzes.map(|(path, quiz)| (path.into(), quiz.reading)).collect();
    Checked {
        pack: subject.id.to_string(),
        findings: findings.into_sorted(),
        walkthroughs,
        sheets,
        plays,
        lines: coverage.count(),
    }
}

/// Those findings of [`check`] that need no play. `engine` has loaded the subject.
#[cfg(any(test, target_family = "wasm"))]
pub fn proofread(subject: &Subject, engine: &Engine) -> Vec<Finding> {
    let mut findings = Findings::new(subject);
    if let Some(pack) = engine.pack_set.get(subject.id.as_str()) {
        read_over(pack, engine.vm().catalog(), &mut findings);
    }
    findings.into_sorted()
}

/// Looks for the mistakes that can be found by reading the pack's files.
fn read_over(pack: &Pack, catalog: &Catalog, findings: &mut Findings) {
    for (place, why) in pack.skipped_rows() {
        findings.add_own(Kind::BadRow, Some(&place), why);
    }
    translation::search(pack, findings);
    proofreading::search(pack, catalog, findings);
}

#[derive(Default)]
struct Played {
    plays: usize,
    walkthroughs: Vec<Walkthrough>,
    /// The packs that the subject names but was played without.
    optional: BTreeSet<PackId>,
}

/// Loads the subject of `findings` and runs every search on it. `sift` may drop some of what play
/// has found, and is told which of the other packs' entries had a part in that.
fn play(
    findings: &mut Findings,
    coverage: &mut Coverage,
    sift: fn(&mut Findings, &Source, &HashSet<Id>),
) -> Played {
    let subject = findings.subject;
    let engine = Engine::new(
        subject.pack_set.clone(),
        Config::default(),
        Options { coverage: true, specs: false },
    );
    let left_out = engine.left_out();
    for fault in &left_out {
        let message = format!("the pack \"{}\" does not load: {}", fault.pack, fault.message);
        findings.add_own(Kind::Load, fault.place.as_ref(), message);
    }
    let Some(pack) = subject.pack().ok().filter(|_| left_out.is_empty()) else {
        return Default::default();
    };

    read_over(pack, engine.vm().catalog(), findings);
    let source = Source::read(pack);
    let mut explorer = Explorer::new(&engine, &source, findings);
    explorer.explore();
    let Explorer { plays, samples, others_entries, walkthroughs, .. } = explorer;
    hidden::search(&engine, &source, &samples, findings);
    sift(findings, &source, &others_entries);
    let vm = engine.vm();
    for (place, problem) in source.unknown_ids(vm.catalog()) {
        if !findings.has(Kind::Fault, Some(&place)) {
            findings.add_own(Kind::UnknownId, Some(&place), problem);
        }
    }
    vetting::search(&vm, findings);
    futile::search(&vm, &source, findings);
    coverage.add(&vm, &subject.id);
    let mut named = named_packs(pack, vm.catalog());
    named.retain(|id| !vm.catalog().has_pack(id.as_str()));
    Played { plays, walkthroughs, optional: named }
}

/// The packs that `pack` may depend on or listens to, or of which it edits, names or excludes something.
fn named_packs(pack: &Pack, catalog: &Catalog) -> BTreeSet<PackId> {
    let used = catalog.edits.iter().chain(&catalog.mentions);
    let used = used.filter(|(user, _)| *user == pack.id).map(|(_, id)| id.pack());
    let own_halls = catalog.halls().filter(|hall| hall.id.pack() == pack.id.as_str());
    let excluded =
        own_halls.flat_map(|hall| &hall.excluded).filter_map(|name| Some(name.split_once(':')?.0));
    let named = used.chain(catalog.heard_by(&pack.id).map(|event| event.pack())).chain(excluded);
    named
        .filter_map(|id| PackId::parse(id).ok())
        .chain(pack.manifest.optional_depends.keys().cloned())
        .collect()
}
