//! Rows laid out in columns: top tens, saves, and the like.

use std::collections::BTreeMap;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::model::id::PackId;
use crate::model::score::Score;
use crate::model::style::{Line, Span, Style, lines};
use crate::model::text::{columns, count, excerpt};
use crate::packs::{PackSet, bundled_names};
use crate::store::saves::Listed;

const TOP: usize = 10;
/// The full screen wraps a page at this width.
const WIDEST_TABLE: usize = 76;
/// The place, the name and the score are shown in any window.
const ALWAYS_SHOWN: usize = 3;

/// What a top ten is laid out for.
pub struct Layout {
    width: usize,
    /// The bundled packs, which a score's row does not usually list.
    bundled: Vec<PackId>,
    /// The bundled packs whose absence a row points out: all but those with a hall of their own.
    expected: Vec<PackId>,
}

impl Layout {
    pub fn new(pack_set: &PackSet, window: u16) -> Self {
        let off = pack_set.off.iter().filter_map(|off| off.pack.as_ref());
        let names = bundled_names();
        let bundled: Vec<_> = pack_set
            .on
            .iter()
            .chain(off)
            .filter(|pack| names.contains(&pack.id.to_string()))
            .collect();
        let expected = bundled.iter().filter(|pack| pack.manifest.hall.is_none());
        Self {
            width: WIDEST_TABLE.min(usize::from(window).saturating_sub(2)),
            expected: expected.map(|pack| pack.id.clone()).collect(),
            bundled: bundled.iter().map(|pack| pack.id.clone()).collect(),
        }
    }

    /// How a score's packs differ from the bundled ones, or the whole list if that is shorter.
    fn unusual_packs(&self, Score { packs, .. }: &Score) -> Vec<String> {
        let added = packs.iter().filter(|id| !self.bundled.contains(id)).map(|id| format!("+{id}"));
        let lacking = self.expected.iter().filter(|id| !packs.contains(id));
        let changes: Vec<_> = added.chain(lacking.map(|id| format!("-{id}"))).collect();
        if packs.len() < changes.len() {
            packs.iter().map(PackId::to_string).collect()
        } else {
            changes
        }
    }
}

/// The table called `only` and the names of the others, or every table if `only` is `None`.
pub fn scores(
    tables: &BTreeMap<String, Vec<Score>>,
    only: Option<&str>,
    layout: &Layout,
) -> Vec<Line> {
    let mut names: Vec<&str> = tables.keys().map(String::as_str).collect();
    names.sort_by_key(|name| name.parse::<u64>().unwrap_or(u64::MAX));
    let table = |name: &str| {
        let heading = vec![Span::new(format!("Variant: {name}"), Style::PLAIN)];
        std::iter::once(heading)
            .chain(top_ten(tables.get(name).map_or(&[], Vec::as_slice), layout))
            .collect::<Vec<_>>()
    };
    let Some(only) = only else {
        let pages: Vec<_> = names.into_iter().map(table).collect();
        return if pages.is_empty() { top_ten(&[], layout) } else { pages.join(&Vec::new()) };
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

fn top_ten(scores: &[Score], layout: &Layout) -> Vec<Line> {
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
    let header = ["", "Name", "Score", "Date", "Seed"].map(String::from).into();
    let mut rows: Vec<Vec<_>> =
        std::iter::once(header).chain(scores.iter().enumerate().map(row)).collect();
    let width = |rows: &[Vec<String>]| columns(rows, &[0, 2]).iter().map(|row| row.width()).max();

    // The packs matter more than the seed and the date, which give way in a narrow window.
    let packs: Vec<_> = scores.iter().map(|score| layout.unusual_packs(score)).collect();
    let for_packs = if packs.iter().all(Vec::is_empty) { 0 } else { "  Packs".len() };
    while rows[0].len() > ALWAYS_SHOWN && width(&rows).unwrap_or(0) + for_packs > layout.width {
        rows.iter_mut().for_each(|row| drop(row.pop()));
    }
    let has_seeds = rows[0].iter().any(|name| name == "Seed");
    let room = layout.width.saturating_sub(width(&rows).unwrap_or(0) + 2);
    if for_packs > 0 && room >= "Packs".len() {
        rows[0].push("Packs".into());
        rows[1..].iter_mut().zip(&packs).for_each(|(row, packs)| row.push(within(packs, room)));
    }
    let mut page = lines(&columns(&rows, &[0, 2]).join("\n"));
    page[0][0].style = Style::BOLD;
    if has_seeds && scores.iter().any(|score| score.seed_chosen) {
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

/// As many of `packs` as fit in `room` columns, and how many more there are.
fn within(packs: &[String], room: usize) -> String {
    let first = |shown: usize| {
        let more = (shown < packs.len()).then(|| format!("({} more)", packs.len() - shown));
        packs[..shown].iter().cloned().chain(more).collect::<Vec<_>>().join(" ")
    };
    let fitting = (1..=packs.len()).rev().map(first).find(|text| text.width() <= room);
    fitting.unwrap_or_else(|| excerpt(&packs.join(" "), room.saturating_sub(3)))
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
