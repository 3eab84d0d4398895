//! Which lines of which files have run.

use std::collections::BTreeMap;

use super::state::tested::Tested;
use super::vm::Vm;
use crate::model::id::PackId;

/// For each file of one pack, whether each line that holds a statement has run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage(pub BTreeMap<String, BTreeMap<usize, bool>>);

impl Coverage {
    /// Adds what has run of `pack` in `vm`, which must have been loaded with coverage on.
    pub fn add(&mut self, vm: &Vm, pack: &PackId) {
        let Some(files) = vm.host.sources.pack(pack.as_str()).map(|pack| pack.lua_files()) else {
            return;
        };
        for path in &files {
            // A module that nothing requires still has lines, none of them run.
            if !self.0.contains_key(*path) {
                vm.fresh_budget();
                let owner = vm.host.sources.pack(pack.as_str()).cloned();
                let _ = vm
                    .host
                    .new_scope(&vm.lua, owner)
                    .and_then(|scope| vm.host.compile(&vm.lua, scope, path));
            }
        }
        for (owner, path, chunk) in &vm.host.modules.borrow().chunks {
            if owner != pack || !files.contains(&path.as_str()) {
                continue;
            }
            let lines = self.0.entry(path.clone()).or_default();
            chunk.coverage(|function| {
                for (line, hits) in function.hits.iter().enumerate().filter(|(_, hits)| **hits >= 0)
                {
                    *lines.entry(line).or_default() |= *hits > 0;
                }
            });
        }
        let content_lines = vm.host.modules.borrow().content_lines.clone();
        for (at, has_run) in content_lines.borrow().iter().filter(|(at, _)| at.pack == *pack) {
            *self.0.entry(at.path.clone()).or_default().entry(at.line).or_default() |= *has_run;
        }
    }

    /// How many lines have run, and how many there are.
    pub fn count(&self) -> (usize, usize) {
        let lines = || self.0.values().flat_map(BTreeMap::values);
        (lines().filter(|run| **run).count(), lines().count())
    }

    /// For each file with lines never run, the first and last line of each stretch of them.
    pub fn gaps(&self) -> Vec<(&str, Vec<(usize, usize)>)> {
        let stretches = |lines: &BTreeMap<usize, bool>| {
            let lines: Vec<_> = lines.iter().collect();
            let gaps = lines.chunk_by(|a, b| a.1 == b.1).filter(|stretch| !stretch[0].1);
            gaps.map(|stretch| (*stretch[0].0, *stretch[stretch.len() - 1].0)).collect::<Vec<_>>()
        };
        let files = self.0.iter().map(|(path, lines)| (path.as_str(), stretches(lines)));
        files.filter(|(_, gaps)| !gaps.is_empty()).collect()
    }
}

impl Vm {
    /// The conditions that have been evaluated since this was last called, if coverage is on.
    pub fn take_tested(&self) -> Vec<Tested> {
        Vec::from_iter(self.host.tested.take())
    }
}
