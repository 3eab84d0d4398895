//! Looking back on a run: how the stats went, and what moved them most.

use std::collections::BTreeMap;
use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use crate::model::board::Screen;
use crate::model::event::{Event, Summary};
use crate::model::id::Id;
use crate::model::run::{Change, Run};
use crate::model::stat::{Amount, StatDef};
use crate::model::text::columns;
use crate::model::wording::Phrase;
use crate::model::words::{all_of, say};
use crate::script::{Catalog, Drawn, Hall, UNNAMED};

const WIDEST_CHART: usize = 42;
const NARROWEST_CHART: usize = 8;
/// The most points in a chart that a browser draws.
const MOST_POINTS: usize = 200;
const NAMED: usize = 2;
const BARS: [[char; 8]; 2] =
    [['_', '.', ',', '-', '=', '+', '*', '#'], ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']];

/// A stat at the start and after each step, worked backwards from `last`, where it ended.
/// Steps are lumped together until it fits `width`.
fn trail(run: &Run, ledger: &[Change], stat: &StatDef, last: Amount, width: usize) -> Vec<Amount> {
    let steps = run.moves as usize;
    let points = steps.clamp(1, width - 1);
    let mut gained = vec![0_i64; points];
    for change in ledger.iter().filter(|change| *change.stat == *stat.key) {
        let point =
            ((change.step as usize).saturating_sub(1) * points / steps.max(1)).min(points - 1);
        gained[point] = gained[point].saturating_add(change.amount.0);
    }
    let mut trail = vec![last];
    for gain in gained.iter().rev() {
        trail
            .push(Amount(trail[trail.len() - 1].0.saturating_sub(*gain)).clamp(stat.min, stat.max));
    }
    trail.reverse();
    trail
}

/// The bars stand on 0, or on the lowest point if that is below it.
fn chart(trail: &[Amount], width: usize, unicode: bool) -> String {
    let values = || trail.iter().map(|value| value.0);
    let floor = values().min().unwrap_or(0).min(0);
    let height = (values().max().unwrap_or(0) - floor).max(1);
    let bar = |value| {
        BARS[usize::from(unicode)][((value - floor) as f64 / height as f64 * 7.0).round() as usize]
    };
    let thickness = (width / trail.len()).min(2);
    values().flat_map(|value| std::iter::repeat_n(bar(value), thickness)).collect()
}

fn name(catalog: &Catalog, hall: &Hall, source: &Id) -> String {
    let handler = || catalog.handlers.iter().find(|handler| handler.callback.id == *source);
    let title = (catalog.entry(source).map(|entry| entry.title()))
        .or_else(|| hall.action(source)?.action.title.clone())
        .or_else(|| catalog.item(source).map(|item| item.title()))
        .or_else(|| handler()?.title.clone());
    let name = if source.name().starts_with(UNNAMED) { source.pack() } else { source.name() };
    title.unwrap_or_else(|| name.replace('_', " "))
}

/// Each source's net effect, best first. A point of one stat counts as much as a point of another.
fn effects(
    stats: &[&Rc<StatDef>],
    ledger: &[Change],
    name: impl Fn(&Id) -> String,
) -> Vec<(i64, String)> {
    let mut totals: BTreeMap<String, Vec<i64>> = BTreeMap::new();
    // The cost of walking is left out, since it is the same in every run.
    for change in ledger.iter().filter(|change| change.source.as_str() != Change::OF_A_STEP) {
        let Some(stat) = stats.iter().position(|stat| *stat.key == *change.stat) else { continue };
        let total =
            &mut totals.entry(name(&change.source)).or_insert_with(|| vec![0; stats.len()])[stat];
        *total = total.saturating_add(change.amount.0);
    }
    let describe = |(name, total): (String, Vec<i64>)| {
        let changed = || stats.iter().zip(&total).filter(|(_, total)| **total != 0);
        let worth =
            changed().map(|(stat, total)| stat.worth(Amount(*total))).fold(0, i64::saturating_add);
        let part = |(stat, total): (&&Rc<StatDef>, &i64)| stat.show_signed(Amount(*total));
        (worth, format!("{name} ({})", changed().map(part).collect::<Vec<_>>().join(", ")))
    };
    let mut effects: Vec<_> = totals.into_iter().map(describe).collect();
    effects.sort_by_key(|(worth, _)| std::cmp::Reverse(*worth));
    effects
}

/// Each stat from its start to its end, with a chart between them as wide as `screen` has room for.
fn courses(run: &Run, ledger: &[Change], screen: &Screen) -> String {
    let rows = |width, has_chart: bool| {
        let row = |(stat, last): (&Rc<StatDef>, Amount)| {
            let trail = trail(run, ledger, stat, last, width);
            let chart =
                if has_chart { chart(&trail, width, screen.unicode) } else { String::new() };
            vec![String::new(), stat.name.clone(), stat.show(trail[0]), chart, stat.show(last)]
        };
        run.stats.shown().map(row).collect::<Vec<_>>()
    };
    let bare = rows(WIDEST_CHART, false);
    if screen.spoken {
        let sentence = |row: &Vec<String>| {
            format!("  {}", say!("spoken-course", stat = row[1], first = row[2], last = row[4]))
        };
        return bare.iter().map(sentence).collect::<Vec<_>>().join("\n");
    }
    let taken = columns(&bare, &[2]).iter().map(|line| line.width()).max().unwrap_or(0);
    let room = usize::from(screen.width).saturating_sub(taken).clamp(NARROWEST_CHART, WIDEST_CHART);
    // Charts on adjacent rows would run together into one shape.
    columns(&rows(room, true), &[2]).join("\n\n") + "\n"
}

/// What helped most, and what hurt most.
fn remarks(catalog: &Catalog, hall: &Hall, run: &Run, ledger: &[Change]) -> Vec<String> {
    let stats: Vec<_> = run.stats.shown().map(|(stat, _)| stat).collect();
    let effects = effects(&stats, ledger, |source| name(catalog, hall, source));
    let helped: Vec<_> = effects.iter().take(NAMED).filter(|(worth, _)| *worth > 0).collect();
    let hurt: Vec<_> = effects.iter().rev().take(NAMED).filter(|(worth, _)| *worth < 0).collect();
    let mut remarks = Vec::new();
    for (phrase, sources) in [(Phrase::Helped, helped), (Phrase::Hurt, hurt)] {
        if !sources.is_empty() {
            let sources = all_of(sources.iter().map(|(_, words)| words));
            remarks.push(hall.wording.fill(phrase, &[&sources]));
        }
    }
    remarks
}

pub fn summary(
    catalog: &Catalog,
    hall: &Hall,
    run: &Run,
    ledger: &[Change],
    screen: &Screen,
) -> Event {
    let remarks = remarks(catalog, hall, run, ledger);
    if screen.graphical {
        let course = |(stat, last): (&Rc<StatDef>, Amount)| {
            (stat.clone(), trail(run, ledger, stat, last, MOST_POINTS))
        };
        let courses = run.stats.shown().map(course).collect();
        return Event::Summary(Summary { courses, remarks }.into());
    }
    let add = |text, remark| format!("{text}\n  {remark}");
    Event::notice(remarks.iter().fold(courses(run, ledger, screen), add))
}
