//! Drops the errors that also happen without the pack that is being checked.

use std::collections::HashSet;

use super::explorer::Explorer;
use super::findings::Findings;
use super::source::Source;
use crate::engine::Engine;
use crate::model::config::Config;
use crate::model::id::Id;
use crate::script::{Coverage, Options};

/// Plays the other packs without the subject, and drops the errors that come up again. `entries`
/// are the other packs' entries that were played alone or have faulted.
///
/// Replaying the same inputs would not work, since the draws and prompts differ without the
/// subject. Nor can an error be dropped just for being in another pack: the subject may cause it.
pub fn drop_others_errors(findings: &mut Findings, source: &Source, entries: &HashSet<Id>) {
    if findings.doubtful().is_empty() {
        return;
    }
    let mut others = findings.subject.clone();
    others.pack_set = others.pack_set.without(&others.id);

    let options = Options { coverage: true, specs: false };
    let engine = Engine::new(others.pack_set.clone(), Config::default(), options);
    let mut theirs = Findings::new(&others);
    let mut explorer = Explorer::new(&engine, source, &mut theirs);
    explorer.explore_halls(entries, |_| true);
    explorer.exits.report(explorer.findings);
    findings.drop_shared(&theirs);

    // What is left may be in a board, a story or a lobby, which its own pack's check reaches.
    for pack in findings.doubtful_packs() {
        others.id = pack;
        let mut theirs = Findings::new(&others);
        super::play(&mut theirs, &mut Coverage::default(), |_, _, _| {});
        findings.drop_shared(&theirs);
    }
}
