//! Turns what `lab::story` finds in a hall of scenes into findings and walkthroughs.

use super::explorer::Explorer;
use super::findings::Kind;
use crate::lab::story::{self, Explored, Trap, Tree};
use crate::lab::trial::Trial;
use crate::model::id::Id;
use crate::model::text::list;
use crate::script::{Drawn, GameDef};

const SCENES_NAMED: usize = 6;

/// The shortest way to an ending that has been found.
pub struct Walkthrough {
    pub ending: Id,
    pub title: String,
    pub won: bool,
    pub choices: Vec<String>,
    /// The seed that it needs, if chance has a part in it.
    pub seed: Option<u64>,
    pub trial: Trial,
}

fn walkthroughs(tree: &Tree) -> Vec<Walkthrough> {
    let mut ends: Vec<_> = (0..tree.len()).filter(|node| tree[*node].ending.is_some()).collect();
    ends.sort_by_key(|node| tree[*node].depth);
    let to = |id: &Id| {
        let reached = |node: &usize| Some(&tree[*node].ending.as_ref()?.reached.as_ref()?.0);
        ends.iter().copied().find(|node| reached(node) == Some(id))
    };
    let found = tree.hall.endings().filter_map(|entry| Some((entry, to(&entry.id)?)));
    let walkthroughs = found.map(|(entry, node)| Walkthrough {
        ending: entry.id.clone(),
        title: entry.title(),
        won: entry.ending == Some(true),
        choices: tree.path(node).into_iter().filter_map(|answer| answer.words.clone()).collect(),
        seed: tree.seed_for(node),
        trial: tree.trial(node),
    });
    walkthroughs.collect()
}

impl Explorer<'_, '_> {
    pub(super) fn explore_scenes(&mut self, game: &GameDef) {
        let words = self.literals.texts.clone();
        let Some(Explored { tree, traps }) = story::explore(self.engine, game, &words) else {
            return;
        };
        for (fault, node) in tree.faults.values() {
            self.add_fault(fault, &tree.trial(*node));
        }
        traps.iter().for_each(|trap| self.report_trap(&tree, trap));
        let pack = self.findings.subject.id.clone();
        let is_missed = |id: &Id| !tree.reached.contains_key(id) && !self.met.contains(id);
        let own = tree.hall.entries.iter().filter(|entry| entry.id.pack() == pack.as_str());
        for entry in own.filter(|entry| is_missed(&entry.id)) {
            let what = match entry.ending {
                Some(_) => "ending",
                None if entry.is_puzzle() => "puzzle",
                None => "scene",
            };
            let message = format!("no play reached the {what} \"{}\"", entry.id.name());
            self.findings.add_own(Kind::UnreachedScene, entry.place.as_ref(), message);
        }
        self.plays += (0..tree.len()).filter(|node| tree[*node].ending.is_some()).count();
        self.walkthroughs.extend(walkthroughs(&tree));
    }

    fn report_trap(&mut self, tree: &Tree, Trap { node, scenes }: &Trap) {
        let mut names: Vec<_> =
            scenes.iter().take(SCENES_NAMED).map(|id| format!("\"{}\"", id.name())).collect();
        names.extend(
            (scenes.len() > SCENES_NAMED).then(|| format!("{} more", scenes.len() - SCENES_NAMED)),
        );
        let message = format!(
            "there is no way out: whatever is chosen, play goes round {} for ever\n  \
             Add a way that leads on, or an `ending`.",
            list(names, "and")
        );
        let vm = self.engine.vm();
        let place = scenes.first().and_then(|id| vm.catalog().entry(id)?.place.as_ref());
        self.findings.add_trial(Kind::Stuck, place, message, &tree.trial(*node), None);
    }
}
