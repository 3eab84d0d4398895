//! Which packs have what they depend on, and the order in which those load.
//!
//! Nothing here recurses, so a chain of any length is fine.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use semver::{Prerelease, Version, VersionReq};

use super::pack::Pack;
use super::set::{Off, PackSet, Why};
use crate::model::id::PackId;
use crate::model::text::suggestion;

/// With more packs than this, looking for a near name for each missing one would be slow.
const MOST_COMPARED: usize = 500;
const LONGEST_CIRCLE_SHOWN: usize = 8;

/// Puts `packs`, which are in id order, in the set: on in load order, or off with the reason.
pub fn arrange(packs: Vec<Arc<Pack>>, pack_set: &mut PackSet) {
    let index: FxHashMap<&PackId, usize> =
        packs.iter().zip(0..).map(|(p, at)| (&p.id, at)).collect();
    let present = |wanted: &BTreeMap<PackId, VersionReq>| -> Vec<usize> {
        wanted.keys().filter_map(|id| index.get(id).copied()).collect()
    };
    let required: Vec<_> = packs.iter().map(|pack| present(&pack.manifest.depends)).collect();
    let optional: Vec<_> = packs.iter().map(|p| present(&p.manifest.optional_depends)).collect();
    let order = sort(&required, &optional);

    let off: FxHashMap<_, _> = pack_set.off.iter().map(|off| (&off.id, &off.why)).collect();
    let mut reasons: Vec<_> = packs.iter().map(|pack| unmet(pack, &packs, &index, &off)).collect();
    let mut sorted = vec![false; packs.len()];
    order.iter().for_each(|&at| sorted[at] = true);
    name_circles(&packs, &required, &sorted, &mut reasons);
    for at in order.iter().copied().chain((0..packs.len()).filter(|&at| !sorted[at])) {
        let failed = required[at].iter().find(|&&other| !sorted[other] || reasons[other].is_some());
        if let (None, Some(&other)) = (&reasons[at], failed) {
            reasons[at] = Some(format!("it needs {}, which can't load", packs[other].id));
        }
    }

    pack_set.on =
        order.iter().filter(|&&at| reasons[at].is_none()).map(|&at| packs[at].clone()).collect();
    for (pack, reason) in packs.into_iter().zip(reasons) {
        if let Some(reason) = reason {
            pack_set.off.push(Off::of(pack, Why::Broken(reason)));
        }
    }
}

/// The load order, as indices: dependencies first, and otherwise the lowest index. An optional
/// dependency is ignored when no pack could go next with it. Packs that are in a circle of required
/// dependencies, or need a pack that is, are left out.
fn sort(required: &[Vec<usize>], optional: &[Vec<usize>]) -> Vec<usize> {
    const REQUIRED: usize = 0;
    const OPTIONAL: usize = 1;
    let count = required.len();
    let mut waiting: Vec<_> =
        (0..count).map(|at| [required[at].len(), optional[at].len()]).collect();
    let mut followers = vec![Vec::new(); count];
    for (kind, lists) in [(REQUIRED, required), (OPTIONAL, optional)] {
        for (at, list) in lists.iter().enumerate() {
            list.iter().for_each(|&other| followers[other].push((at, kind)));
        }
    }
    // Packs that wait for nothing go first. Of the rest, one that no pack waits for goes last: it
    // is in no circle, so ignoring its optional dependencies would free nothing.
    let rank = |at: usize, waits: [usize; 2]| {
        (waits[OPTIONAL] > 0, waits[OPTIONAL] > 0 && followers[at].is_empty(), at)
    };
    let free = (0..count).filter(|&at| waiting[at][REQUIRED] == 0);
    let mut ready: BTreeSet<_> = free.map(|at| rank(at, waiting[at])).collect();
    let (mut order, mut placed) = (Vec::new(), vec![false; count]);
    while let Some((.., next)) = ready.pop_first() {
        order.push(next);
        placed[next] = true;
        for &(at, kind) in followers[next].iter().filter(|(at, _)| !placed[*at]) {
            ready.remove(&rank(at, waiting[at]));
            waiting[at][kind] -= 1;
            if waiting[at][REQUIRED] == 0 {
                ready.insert(rank(at, waiting[at]));
            }
        }
    }
    order
}

/// The first dependency of `pack` that is missing, off or of the wrong version.
fn unmet(
    pack: &Pack,
    packs: &[Arc<Pack>],
    index: &FxHashMap<&PackId, usize>,
    off: &FxHashMap<&PackId, &Why>,
) -> Option<String> {
    let manifest = &pack.manifest;
    manifest.depends.iter().chain(&manifest.optional_depends).find_map(|(id, versions)| {
        Some(match (index.get(id), off.get(id)) {
            (Some(&at), _) => {
                let found = &packs[at].manifest.version;
                let released = Version { pre: Prerelease::EMPTY, ..found.clone() };
                if versions.matches(found) || versions.matches(&released) {
                    return None;
                }
                format!(
                    "it needs {id} {versions}, but {id} is {found}; install a version that fits"
                )
            }
            _ if !manifest.depends.contains_key(id) => return None,
            (_, Some(Why::Broken(_))) => format!("it needs {id}, which can't load"),
            (_, Some(_)) => {
                format!("it needs {id}, which is disabled; run \"shelby mods enable {id}\"")
            }
            (_, None) => {
                let others = packs.iter().map(|other| &other.id).filter(|other| **other != pack.id);
                let compared = if packs.len() <= MOST_COMPARED { packs.len() } else { 0 };
                match suggestion(id.as_str(), others.take(compared)) {
                    none if none.is_empty() => {
                        format!("it needs {id}, which is missing; put it in the mods folder")
                    }
                    near => format!("it needs {id}, which is missing{near}"),
                }
            }
        })
    })
}

/// Gives each pack in a circle of dependencies a reason that names the circle. Every unsorted pack
/// requires another unsorted one, so following those always leads to a circle.
fn name_circles(
    packs: &[Arc<Pack>],
    required: &[Vec<usize>],
    sorted: &[bool],
    reasons: &mut [Option<String>],
) {
    let mut visited = sorted.to_vec();
    for start in 0..packs.len() {
        let (mut trail, mut at) = (Vec::new(), start);
        while !std::mem::replace(&mut visited[at], true) {
            trail.push(at);
            at = required[at].iter().copied().find(|&other| !sorted[other]).unwrap_or(at);
        }
        let Some(first) = trail.iter().position(|&earlier| earlier == at) else { continue };
        let circle = &trail[first..];
        let shown = circle.iter().take(LONGEST_CIRCLE_SHOWN).map(|&at| packs[at].id.as_str());
        let more = (circle.len() > LONGEST_CIRCLE_SHOWN).then_some("...");
        let names: Vec<_> = shown.chain(more).chain([packs[at].id.as_str()]).collect();
        let why =
            format!("its dependencies are circular ({}); drop one of them", names.join(" -> "));
        circle.iter().for_each(|&at| reasons[at] = Some(why.clone()));
    }
}
