//! Rows laid out in columns: top tens, saves, and the like.

use std::collections::BTreeMap;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::model::score::Score;
use crate::model::style::{Line, Span, Style, lines};
use crate::model::text::{columns, count};
use crate::store::saves::Listed;

const TOP: usize = 10;
const WIDEST_TABLE: usize = 80;

/// The table called `only`, with a pointer to the rest; or else all of them.
pub fn scores(tables: &BTreeMap<String, Vec<Score>>, only: Option<&str>) -> Vec<Line> {
    let mut names: Vec<&str> = tables.keys().map(String::as_str).collect();
    names.sort_by_key(|name| name.parse::<u64>().unwrap_or(u64::MAX));
    let table = |name: &str| {
        let heading = vec![Span::new(format!("Variant: {name}"), Style::PLAIN)];
        std::iter::once(heading)
            .chain(top_ten(tables.get(name).map_or(&[], Vec::as_slice)))
            .collect::<Vec<_>>()
    };
    let Some(only) = only else {
        let pages: Vec<_> = names.into_iter().map(table).collect();
        return if pages.is_empty() { top_ten(&[]) } else { pages.join(&Vec::new()) };
    };
    names.retain(|name| *name != only);
    let mut page = table(only);
    if let Some(example) = names.first() {
        page.extend(lines(&format!(
            "Other tables: {}. In the lobby, \"top {example}\" shows one.",
            names.join(", ")
        )));
    }
    page
}

fn top_ten(scores: &[Score]) -> Vec<Line> {
    if scores.is_empty() {
        return lines("No scores yet. The first place is there for the taking.");
    }
    let went_back = scores.iter().any(|score| score.went_back);
    let pad = if went_back { " " } else { "" };
    let row = |(index, score): (usize, &Score)| {
        let seed = format!("{}{}", score.seed, if score.seed_chosen { "*" } else { "" });
        vec![
            format!("{}.", index + 1),
            score.name.clone(),
            format!("{}{}", score.score, if score.went_back { "~" } else { pad }),
            score.date.clone(),
            seed,
        ]
    };
    let header = ["", "Name", "Score", "Date", "Seed", "Packs"].map(String::from).into();
    let mut rows: Vec<_> =
        std::iter::once(header).chain(scores.iter().enumerate().map(row)).collect();
    // The packs get the room that the other columns leave.
    let room = (WIDEST_TABLE + "Packs".len()).saturating_sub(columns(&rows, &[])[0].width());
    for (row, score) in rows[1..].iter_mut().zip(scores) {
        row.push(packs_within(score, room));
    }
    let mut page = lines(&columns(&rows, &[0, 2]).join("\n"));
    page[0][0].style = Style::BOLD;
    if scores.iter().any(|score| score.seed_chosen) {
        page.extend(lines("* The player chose this seed."));
    }
    if went_back {
        page.extend(lines("~ The run went back to an earlier save."));
    }
    if scores.len() < TOP {
        page.extend(lines(&format!(
            "No more scores to show: {} still free.",
            count(TOP - scores.len(), "place")
        )));
    }
    page
}

/// As many of a score's packs as fit in `room` columns, and how many more there are.
fn packs_within(score: &Score, room: usize) -> String {
    let first = |shown: usize| {
        let mut words: Vec<_> = score.packs[..shown].iter().map(ToString::to_string).collect();
        words
            .extend((shown < score.packs.len()).then(|| format!("+{}", score.packs.len() - shown)));
        words.join(",")
    };
    let fitting = (1..=score.packs.len()).rev().map(first).find(|text| text.width() <= room);
    fitting.unwrap_or_else(|| first(0))
}

fn local_time(time: SystemTime) -> String {
    let local = Timestamp::try_from(time).map(|time| time.to_zoned_datetime(TimeZone::system()));
    local.map_or_else(|_| String::new(), |time| time.strftime("%Y-%m-%d %H:%M").to_string())
}

/// A line for each save.
pub fn saves(saves: &[Listed]) -> Vec<String> {
    let row = |save: &Listed| match &save.about {
        Ok(about) => {
            let game = format!("{} {}", about.game, about.variant);
            vec![
                save.name.clone(),
                local_time(save.modified),
                about.player.clone(),
                format!("{game}, {}", about.progress),
            ]
        }
        Err(why) => vec![
            save.name.clone(),
            local_time(save.modified),
            String::new(),
            format!("can't be opened: {why}"),
        ],
    };
    columns(&saves.iter().map(row).collect::<Vec<_>>(), &[])
}
