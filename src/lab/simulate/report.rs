//! A simulation's result as text and as JSON.

use serde_json::{Map, Value, json};

use super::tally::{Effect, Tally, Trouble};
use crate::model::id::Id;
use crate::model::stat::Amount;
use crate::model::text::{columns, count, excerpt};

const LONGEST_BAR: u64 = 40;
const MOST_CAUSES: usize = 12;

fn percent(share: f64) -> String {
    let digits = if share > 0.0 && share < 0.0001 {
        4
    } else if share > 0.0 && share < 0.1 {
        2
    } else {
        1
    };
    format!("{:.digits$}%", 100.0 * share)
}

/// Entries, which are counted each time they come, and then the other sources of change.
fn sources<'a>(tally: &'a Tally, is_entry: &dyn Fn(&Id) -> bool) -> [Vec<(&'a Id, &'a Effect)>; 2] {
    let mut all: Vec<_> = tally.effects().collect();
    all.sort_by_key(|(id, effect)| (std::cmp::Reverse(effect.count), *id));
    let (entries, others) = all.into_iter().partition(|(id, _)| is_entry(id));
    [entries, others]
}

/// For each stat, its key and the mean change.
fn means<'a>(
    tally: &'a Tally,
    effect: &'a Effect,
    times: u64,
) -> impl Iterator<Item = (&'a str, f64)> {
    let totals = effect.total.iter().chain(std::iter::repeat(&0));
    let mean = move |total: &i128| *total as f64 / Amount::ONE.0 as f64 / times.max(1) as f64;
    tally.stats.iter().map(|stat| &*stat.key).zip(totals.map(mean))
}

fn headline(tally: &Tally) -> String {
    let (low, high) = tally.interval();
    let [rate, low, high] = [tally.win_rate(), low, high].map(percent);
    let score = (!tally.is_unscored).then(|| format!(", mean score {:.1}", tally.mean_score()));
    format!("{rate} (95% interval {low} to {high}){}", score.unwrap_or_default())
}

/// A titled table, with the columns in `right` aligned that way; nothing if it has no rows.
pub(super) fn section(title: &str, rows: &[Vec<String>], right: &[usize]) -> Vec<String> {
    if rows.is_empty() {
        return Vec::new();
    }
    let rows = columns(rows, right).into_iter().map(|row| format!("  {row}"));
    [String::new(), title.into()].into_iter().chain(rows).collect()
}

fn scores(tally: &Tally) -> Vec<String> {
    let histogram = tally.histogram();
    let tallest = histogram.iter().map(|(_, _, games)| *games).max().unwrap_or(1);
    let row = |(from, to, games): (i64, i64, u64)| {
        let range = if from == to { from.to_string() } else { format!("{from} to {to}") };
        vec![range, games.to_string(), "#".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize)]
    };
    let rows: Vec<_> = histogram.into_iter().map(row).collect();
    section("Scores of the games played to the end", &rows, &[0, 1])
}

fn endings(tally: &Tally) -> Vec<String> {
    let mut endings: Vec<_> = tally.endings.iter().collect();
    endings.sort_by_key(|(_, (_, games))| std::cmp::Reverse(*games));
    let row = |(id, (title, games)): (&Id, &(String, u64))| {
        let share = percent(tally.per_game(*games as f64));
        vec![games.to_string(), share, id.name().into(), excerpt(title, 60)]
    };
    section("Endings", &Vec::from_iter(endings.into_iter().map(row)), &[0, 1])
}

fn causes(tally: &Tally) -> Vec<String> {
    let mut causes: Vec<_> = tally.causes.iter().collect();
    causes.sort_by_key(|(_, games)| std::cmp::Reverse(**games));
    let row = |(cause, games): (&String, &u64)| {
        vec![games.to_string(), percent(tally.per_game(*games as f64)), excerpt(cause, 60)]
    };
    let rows: Vec<_> = causes.into_iter().take(MOST_CAUSES).map(row).collect();
    section(if tally.is_of_scenes { "Cut short by" } else { "Causes of death" }, &rows, &[0, 1])
}

/// A table of mean effects: over `games` if that is given, else over each source's own count.
fn effects(
    tally: &Tally,
    title: &str,
    sources: &[(&Id, &Effect)],
    games: Option<u64>,
) -> Vec<String> {
    if sources.iter().all(|(_, effect)| games.unwrap_or(effect.count) == 0) {
        return Vec::new();
    }
    let has_deaths = !tally.is_of_scenes || sources.iter().any(|(_, effect)| effect.deaths > 0);
    let counted = |text: String| games.is_none().then_some(text);
    let mut header = vec![String::new()];
    header.extend(counted("count".into()));
    header.extend(
        tally.stats.iter().map(|stat| stat.name.clone()).chain(has_deaths.then(|| "deaths".into())),
    );
    let numbers: Vec<usize> = (1..header.len()).collect();
    let mut rows = vec![header];
    for (id, effect) in sources {
        let times = games.unwrap_or(effect.count);
        let mut row = vec![id.to_string()];
        row.extend(counted(times.to_string()));
        row.extend(means(tally, effect, times).map(|(_, mean)| format!("{mean:+.2}")));
        row.extend(has_deaths.then(|| effect.deaths.to_string()));
        rows.push(row);
    }
    section(title, &rows, &numbers)
}

/// `again` makes the command that plays the one game of a seed.
pub fn text(
    tally: &Tally,
    is_entry: &dyn Fn(&Id) -> bool,
    again: &dyn Fn(u64) -> String,
) -> Vec<String> {
    let [entries, others] = sources(tally, is_entry);
    let repeats = |share| format!("A game meets {} of the last one's entries.", percent(share));
    let mut lines = [
        vec![format!("Won {} of {}: {}", tally.wins, count(tally.games, "game"), headline(tally))],
        tally.repeats().map(repeats).into_iter().collect(),
        endings(tally),
        scores(tally),
        causes(tally),
        effects(tally, "Entries, with their mean effect each time", &entries, None),
        effects(tally, "Other changes, per game", &others, Some(tally.games)),
    ]
    .concat();
    let mut add = |what: String, trouble: &Trouble| {
        let seen = format!("{}: {what}", count(trouble.count, "time"));
        lines.extend([String::new(), seen, format!("  see it with: {}", again(trouble.seed))]);
    };
    for fault in tally.faults.values() {
        add(format!("fault: {}", fault.message), fault);
    }
    if let Some(stalled) = &tally.stalled {
        add(format!("the bot got no further than \"{}\"", excerpt(&stalled.message, 60)), stalled);
    }
    lines
}

pub fn comparison(pack: &str, with: &Tally, without: &Tally) -> Vec<String> {
    let (low, high) = with.difference_interval(without);
    let points = 100.0 * (with.win_rate() - without.win_rate());
    let difference = format!(
        "{points:+.1} points (95% interval {:+.1} to {:+.1}), mean score {:+.1}",
        100.0 * low,
        100.0 * high,
        with.mean_score() - without.mean_score()
    );
    let rows = [
        (format!("with {pack}:"), headline(with)),
        (format!("without {pack}:"), headline(without)),
        ("difference:".into(), difference),
    ];
    section("Wins compared", &rows.map(|(name, figures)| vec![name, figures]), &[])
}

pub fn comparison_json(
    pack: &str,
    with: &Tally,
    without: &Tally,
    is_entry: &dyn Fn(&Id) -> bool,
) -> Value {
    let difference = json!({
        "win_rate": with.win_rate() - without.win_rate(),
        "interval": with.difference_interval(without),
        "mean_score": with.mean_score() - without.mean_score(),
    });
    json!({ "pack": pack, "without": json(without, is_entry), "difference": difference })
}

pub fn json(tally: &Tally, is_entry: &dyn Fn(&Id) -> bool) -> Value {
    let means = |effect: &Effect, times| {
        means(tally, effect, times)
            .map(|(key, mean)| (key.to_owned(), json!(mean)))
            .collect::<Map<_, _>>()
    };
    let [entries, others] = sources(tally, is_entry);
    let entry = |(id, effect): (&Id, &Effect)| {
        let Effect { count, deaths, .. } = *effect;
        (id.to_string(), json!({ "count": count, "mean": means(effect, count), "deaths": deaths }))
    };
    let other = |(id, effect): (&Id, &Effect)| {
        (id.to_string(), json!({ "per_game": means(effect, tally.games), "deaths": effect.deaths }))
    };
    let trouble = |trouble: &Trouble| {
        json!({
            "message": trouble.message,
            "count": trouble.count,
            "seed": trouble.seed,
        })
    };
    let bin = |(from, to, games)| json!({ "from": from, "to": to, "games": games });
    json!({
        "games": tally.games,
        "wins": tally.wins,
        "win_rate": tally.win_rate(),
        "interval": tally.interval(),
        "mean_score": tally.mean_score(),
        "mean_moves": tally.per_game(tally.moves as f64),
        "repeats": tally.repeats(),
        "histogram": tally.histogram().into_iter().map(bin).collect::<Vec<_>>(),
        "causes": tally.causes,
        "endings": Map::from_iter(tally.endings.iter().map(|(id, (_, games))| (id.to_string(), json!(games)))),
        "entries": entries.into_iter().map(entry).collect::<Map<_, _>>(),
        "other_changes": others.into_iter().map(other).collect::<Map<_, _>>(),
        "faults": tally.faults.values().map(trouble).collect::<Vec<_>>(),
        "stalled": tally.stalled.as_ref().map(trouble),
    })
}
