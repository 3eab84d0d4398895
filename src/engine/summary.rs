//! Looking back on a run: how the stats went, and what moved them most.

use std::collections::BTreeMap;

use crate::model::character::Stat;
use crate::model::id::Id;
use crate::model::run::{Change, Run};
use crate::model::text::{columns, list};

const WIDEST_CHART: usize = 42;
const NAMED: usize = 2;
const BARS: [[char; 8]; 2] =
    [['_', '.', ',', '-', '=', '+', '*', '#'], ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']];

/// A stat at the start and after each step, worked backwards from where it ended.
fn trail(run: &Run, ledger: &[Change], stat: Stat) -> Vec<i64> {
    let steps = run.moves as usize;
    let points = steps.clamp(1, WIDEST_CHART - 1);
    let mut gained = vec![0_i64; points];
    for change in ledger.iter().filter(|change| change.stat == stat) {
        let point =
            ((change.step as usize).saturating_sub(1) * points / steps.max(1)).min(points - 1);
        gained[point] = gained[point].saturating_add(change.amount);
    }
    let mut trail = vec![run.stats.get(stat)];
    for gain in gained.iter().rev() {
        trail.push(trail[trail.len() - 1].saturating_sub(*gain).max(0));
    }
    trail.reverse();
    trail
}

fn chart(trail: &[i64], unicode: bool) -> String {
    let (bars, highest) =
        (BARS[usize::from(unicode)], trail.iter().max().map_or(1, |top| *top.max(&1)));
    let bar = |units: &i64| bars[(*units as f64 / highest as f64 * 7.0).round() as usize];
    let width = WIDEST_CHART / trail.len();
    trail.iter().flat_map(|units| std::iter::repeat_n(bar(units), width.min(2))).collect()
}

fn name(source: &Id) -> String {
    match (source.pack(), source.name()) {
        ("hall", "read") => "reading".into(),
        ("hall", "search") => "searching".into(),
        (pack, handler) if handler.starts_with("on.") => pack.replace('_', " "),
        (_, name) => name.replace('_', " "),
    }
}

/// Each source's net effect, best first. A dollar counts as much as a point of the other two.
fn effects(ledger: &[Change]) -> Vec<(i64, String)> {
    let mut totals: BTreeMap<String, [i64; 3]> = BTreeMap::new();
    // Walking costs the same in every run, so it is no news.
    for change in ledger.iter().filter(|change| change.source.as_str() != "hall:move") {
        let total = &mut totals.entry(name(&change.source)).or_default()[change.stat as usize];
        *total = total.saturating_add(change.amount);
    }
    let describe = |(name, total): (String, [i64; 3])| {
        let changed = || Stat::ALL.into_iter().zip(total).filter(|(_, units)| *units != 0);
        let worth = changed()
            .map(|(stat, units)| units.saturating_mul(100 / stat.scale()))
            .fold(0, i64::saturating_add);
        let parts: Vec<String> = changed()
            .map(|(stat, units)| {
                format!("{}{}", if units < 0 { "-" } else { "+" }, stat.amount(units))
            })
            .collect();
        (worth, format!("{name} ({})", parts.join(", ")))
    };
    let mut effects: Vec<_> = totals.into_iter().map(describe).collect();
    effects.sort_by_key(|(worth, _)| std::cmp::Reverse(*worth));
    effects
}

pub fn summary(run: &Run, ledger: &[Change], unicode: bool) -> String {
    let row = |stat: Stat| {
        let trail = trail(run, ledger, stat);
        vec![
            String::new(),
            stat.name().into(),
            stat.show(trail[0]),
            chart(&trail, unicode),
            stat.show(run.stats.get(stat)),
        ]
    };
    // Charts on adjacent rows would run together into one shape.
    let mut lines = vec![columns(&Stat::ALL.map(row), &[2]).join("\n\n") + "\n"];
    let effects = effects(ledger);
    let helped: Vec<_> = effects.iter().take(NAMED).filter(|(worth, _)| *worth > 0).collect();
    let hurt: Vec<_> = effects.iter().rev().take(NAMED).filter(|(worth, _)| *worth < 0).collect();
    for (what, sources) in [("Helped most", helped), ("Hurt most", hurt)] {
        if !sources.is_empty() {
            lines.push(format!(
                "  {what}: {}.",
                list(sources.iter().map(|(_, words)| words), "and")
            ));
        }
    }
    lines.join("\n")
}
