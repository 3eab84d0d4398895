//! A simulation's result as text and as JSON.

use serde_json::{Map, Value, json};

use super::tally::{Effect, Tally, Trouble};
use crate::model::character::Stat;
use crate::model::id::Id;
use crate::model::text::{columns, count, excerpt};

const LONGEST_BAR: u64 = 40;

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
    let mut all: Vec<_> = tally.effects.iter().collect();
    all.sort_by_key(|(id, effect)| (std::cmp::Reverse(effect.count), *id));
    let (entries, others) = all.into_iter().partition(|(id, _)| is_entry(id));
    [entries, others]
}

fn mean(effect: &Effect, stat: Stat, times: u64) -> f64 {
    effect.total[stat as usize] as f64 / stat.scale() as f64 / times.max(1) as f64
}

fn headline(tally: &Tally) -> String {
    let (low, high) = tally.interval();
    format!(
        "{} (95% interval {} to {}), mean score {:.1}",
        percent(tally.win_rate()),
        percent(low),
        percent(high),
        tally.mean_score()
    )
}

/// `again` makes the command that plays the one game of a seed.
pub fn text(
    tally: &Tally,
    is_entry: &dyn Fn(&Id) -> bool,
    again: &dyn Fn(u64) -> String,
) -> Vec<String> {
    let mut lines =
        vec![format!("Won {} of {}: {}", tally.wins, count(tally.games, "game"), headline(tally))];
    let mut section = |title: &str, rows: Vec<Vec<String>>, right: &[usize]| {
        if !rows.is_empty() {
            lines.extend([String::new(), title.into()]);
            lines.extend(columns(&rows, right).into_iter().map(|row| format!("  {row}")));
        }
    };

    let histogram = tally.histogram();
    let tallest = histogram.iter().map(|bin| bin.2).max().unwrap_or(1);
    let bin = |&(from, to, games): &(i64, i64, u64)| {
        let range = if from == to { from.to_string() } else { format!("{from} to {to}") };
        vec![range, games.to_string(), "#".repeat((games * LONGEST_BAR).div_ceil(tallest) as usize)]
    };
    section("Scores of the games played to the end", histogram.iter().map(bin).collect(), &[0, 1]);

    let mut causes: Vec<_> = tally.causes.iter().collect();
    causes.sort_by_key(|(_, games)| std::cmp::Reverse(**games));
    let cause = |(cause, games): (&String, &u64)| {
        vec![games.to_string(), percent(tally.per_game(*games as f64)), excerpt(cause, 60)]
    };
    section("Causes of death", causes.into_iter().take(12).map(cause).collect(), &[0, 1]);

    let [entries, others] = sources(tally, is_entry);
    for (title, sources, per_game) in [
        ("Entries, with their mean effect each time", entries, false),
        ("Other changes, per game", others, true),
    ] {
        let row = |(id, effect): &(&Id, &Effect)| {
            let times = if per_game { String::new() } else { effect.count.to_string() };
            let means = Stat::ALL.map(|stat| {
                format!(
                    "{:+.2}",
                    mean(effect, stat, if per_game { tally.games } else { effect.count })
                )
            });
            [id.to_string(), times]
                .into_iter()
                .chain(means)
                .chain([effect.deaths.to_string()])
                .collect()
        };
        let header =
            ["", if per_game { "" } else { "count" }, "intelligence", "time", "money", "deaths"]
                .map(String::from)
                .into();
        if sources.iter().any(|(_, effect)| per_game || effect.count > 0) {
            section(
                title,
                std::iter::once(header).chain(sources.iter().map(row)).collect(),
                &[1, 2, 3, 4, 5],
            );
        }
    }

    let stalled = tally.stalled.iter().map(|stalled| {
        (format!("the bot got no further than \"{}\"", excerpt(&stalled.message, 60)), stalled)
    });
    for (what, trouble) in tally
        .faults
        .values()
        .map(|fault| (format!("fault: {}", fault.message), fault))
        .chain(stalled)
    {
        lines.extend([
            String::new(),
            format!("{}: {what}", count(trouble.count, "time")),
            format!("  see it with: {}", again(trouble.seed)),
        ]);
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
    let rows = columns(&rows.map(|(name, figures)| vec![name, figures]), &[]);
    [String::new(), "Wins compared".into()]
        .into_iter()
        .chain(rows.into_iter().map(|row| format!("  {row}")))
        .collect()
}

pub fn json(tally: &Tally, is_entry: &dyn Fn(&Id) -> bool) -> Value {
    let means = |effect: &Effect, times| {
        Stat::ALL
            .into_iter()
            .map(|stat| (stat.name().to_owned(), json!(mean(effect, stat, times))))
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
    let trouble = |trouble: &Trouble| json!({ "message": trouble.message, "count": trouble.count, "seed": trouble.seed });
    let bin = |(from, to, games)| json!({ "from": from, "to": to, "games": games });
    json!({
        "games": tally.games,
        "wins": tally.wins,
        "win_rate": tally.win_rate(),
        "interval": tally.interval(),
        "mean_score": tally.mean_score(),
        "mean_moves": tally.per_game(tally.moves as f64),
        "histogram": tally.histogram().into_iter().map(bin).collect::<Vec<_>>(),
        "causes": tally.causes,
        "entries": entries.into_iter().map(entry).collect::<Map<_, _>>(),
        "other_changes": others.into_iter().map(other).collect::<Map<_, _>>(),
        "faults": tally.faults.values().map(trouble).collect::<Vec<_>>(),
        "stalled": tally.stalled.as_ref().map(trouble),
    })
}
