//! Rows laid out in columns: top tens, saves, and the like.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::app::view::{Achievements, Endings, Medal, Place, SavedGame, Scores};
use crate::model::style::{Color, Line, Span, Style, lines};
use crate::model::text::{columns, excerpt};
use crate::model::words::{self, say};

const TOP: usize = 10;
/// The full screen wraps a page at this width.
const WIDEST_TABLE: usize = 76;
/// The place, the name and the score are shown in any window.
const ALWAYS_SHOWN: usize = 3;

/// The chosen table and the names of the others, or else every table.
pub fn scores(Scores { tables, chosen }: &Scores, window: u16) -> Vec<Line> {
    let width = WIDEST_TABLE.min(usize::from(window).saturating_sub(2));
    let mut names: Vec<&str> = tables.iter().map(|it| it.table.as_str()).collect();
    names.sort_by_key(|name| (name.parse::<u64>().unwrap_or(u64::MAX), *name));
    let table = |name: &str| {
        let places = tables.iter().find(|it| it.table == name).map_or(&[][..], |it| &it.places);
        [lines(&say!("terminal-table", table = words::variant(name))), top_ten(places, width)]
            .concat()
    };
    let Some(chosen) = chosen else {
        let pages: Vec<_> = names.into_iter().map(table).collect();
        return if pages.is_empty() { top_ten(&[], width) } else { pages.join(&Vec::new()) };
    };
    names.retain(|name| name != chosen);
    let mut page = table(chosen);
    let names = Vec::from_iter(names.into_iter().map(words::variant));
    if let Some(example) = names.first() {
        page.extend(lines(&say!(
            "terminal-other-tables",
            tables = names.join(", "),
            example = example
        )));
    }
    page
}

fn top_ten(scores: &[Place], widest: usize) -> Vec<Line> {
    if scores.is_empty() {
        return lines(&say!("scores-none"));
    }
    let went_back = scores.iter().any(|score| score.went_back);
    let pad = if went_back { " " } else { "" };
    let row = |(index, score): (usize, &Place)| {
        let seed = format!("{}{}", score.seed, if score.seed_chosen { "*" } else { "" });
        vec![
            format!("{}.", index + 1),
            score.name.clone(),
            format!("{}{}", score.score, if score.went_back { "~" } else { pad }),
            score.date.clone(),
            seed,
        ]
    };
    let header = vec![
        String::new(),
        say!("scores-name"),
        say!("scores-score"),
        say!("scores-date"),
        say!("scores-seed"),
    ];
    let (all_columns, of_packs) = (header.len(), say!("scores-packs"));
    let mut rows: Vec<Vec<_>> =
        std::iter::once(header).chain(scores.iter().enumerate().map(row)).collect();
    let width = |rows: &[Vec<String>]| columns(rows, &[0, 2]).iter().map(|row| row.width()).max();

    // The packs matter more than the seed and the date, which give way in a narrow window.
    let for_packs =
        if scores.iter().all(|it| it.packs.is_empty()) { 0 } else { 2 + of_packs.width() };
    while rows[0].len() > ALWAYS_SHOWN && width(&rows).unwrap_or(0) + for_packs > widest {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    let has_seeds = rows[0].len() == all_columns;
    let room = widest.saturating_sub(width(&rows).unwrap_or(0) + 2);
    if for_packs > 0 && room >= of_packs.width() {
        rows[0].push(of_packs);
        rows[1..]
            .iter_mut()
            .zip(scores)
            .for_each(|(row, score)| row.push(within(&score.packs, room)));
    }
    let mut page = lines(&columns(&rows, &[0, 2]).join("\n"));
    page[0][0].style = Style::BOLD;
    if has_seeds && scores.iter().any(|score| score.seed_chosen) {
        page.extend(lines(&say!("scores-seed-chosen")));
    }
    if went_back {
        page.extend(lines(&say!("scores-went-back")));
    }
    if scores.len() < TOP {
        page.extend(lines(&say!("scores-free", count = TOP - scores.len())));
    }
    page
}

/// As many of `packs` as fit in `room` columns, and how many more there are.
fn within(packs: &[String], room: usize) -> String {
    let first = |shown: usize| {
        let more =
            (shown < packs.len()).then(|| say!("scores-more-packs", count = packs.len() - shown));
        packs[..shown].iter().cloned().chain(more).collect::<Vec<_>>().join(" ")
    };
    let fitting = (1..=packs.len()).rev().map(first).find(|text| text.width() <= room);
    fitting.unwrap_or_else(|| excerpt(&packs.join(" "), room.saturating_sub(3)))
}

fn local_time(seconds: u64) -> String {
    let local =
        Timestamp::from_second(seconds as i64).map(|it| it.to_zoned_datetime(TimeZone::system()));
    local.map_or_else(|_| String::new(), |time| time.strftime("%Y-%m-%d %H:%M").to_string())
}

/// A line for each save.
pub fn saves(saves: &[SavedGame]) -> Vec<String> {
    let row = |save: &SavedGame| {
        let about = match &save.damage {
            Some(why) => say!("terminal-save-damaged", why = why),
            None if save.variant_title.is_empty() => format!("{}, {}", save.game, save.progress),
            None => format!("{} {}, {}", save.game, words::variant(&save.variant), save.progress),
        };
        vec![save.name.clone(), local_time(save.time), save.player.clone(), about]
    };
    columns(&saves.iter().map(row).collect::<Vec<_>>(), &[])
}

/// A line for each ending that has been found, and a count of the rest.
pub fn endings(Endings { found, total }: &Endings) -> Vec<Line> {
    let tally = say!("endings-found", found = found.len(), total = total);
    let mut page = vec![vec![Span::new(tally, Style::BOLD)]];
    let line = |title| vec![Span::new(format!("[x] {title}"), Style::fg(Color::GREEN))];
    page.extend(found.iter().map(line));
    if found.len() < *total {
        page.extend(lines(&format!("[ ] {}", say!("endings-left", left = total - found.len()))));
    }
    page
}

/// A line for each achievement, and a count of the hidden ones that are still to be earned.
pub fn achievements(Achievements { shown, earned, total }: &Achievements) -> Vec<Line> {
    let tally = say!("terminal-achievements-earned", earned = earned, total = total);
    let mut page = vec![vec![Span::new(tally, Style::BOLD)]];
    for Medal { title, description, earned } in shown {
        let (mark, style) =
            if *earned { ('x', Style::fg(Color::GREEN)) } else { (' ', Style::PLAIN) };
        let colon = if description.is_empty() { "" } else { ": " };
        page.push(vec![Span::new(format!("[{mark}] {title}{colon}{description}"), style)]);
    }
    if shown.len() < *total {
        page.extend(lines(&format!(
            "[ ] {}",
            say!("achievements-hidden", hidden = total - shown.len())
        )));
    }
    page
}
