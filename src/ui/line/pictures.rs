//! The host's own small drawings.

use unicode_width::UnicodeWidthStr;

use crate::model::character::Stat;
use crate::model::event::Status;
use crate::model::style::{Color, Line, Span, Style, plain};
use crate::model::text::count;

const WIDEST_BOX: usize = 60;
const LONGEST_HALL: usize = 40;
/// A stat at or under this is shown as a danger.
const LOW: i64 = 5;

/// `text` in a box, both centred in `width` columns.
pub fn boxed(text: &str, width: usize, unicode: bool) -> Vec<String> {
    let [top_left, top_right, bottom_left, bottom_right, level, upright] = if unicode {
        ["╔", "╗", "╚", "╝", "═", "║"]
    } else {
        ["+", "+", "+", "+", "=", "|"]
    };
    let inside = width.min(WIDEST_BOX).saturating_sub(2).max(4);
    let margin = " ".repeat(width.saturating_sub(inside + 2) / 2);
    let edge = |left, right| format!("{margin}{left}{}{right}", level.repeat(inside));
    let centred = |line: std::borrow::Cow<str>| {
        let spare = inside.saturating_sub(line.width());
        format!(
            "{margin}{upright}{}{line}{}{upright}",
            " ".repeat(spare / 2),
            " ".repeat(spare - spare / 2)
        )
    };
    let mut lines = vec![edge(top_left, top_right)];
    // The narrowest wrap that needs no extra line, so that no word is left alone on the last.
    let fewest = textwrap::wrap(text, inside - 2).len();
    let even = (1..inside - 1)
        .map(|width| textwrap::wrap(text, width))
        .find(|lines| lines.len() == fewest);
    lines.extend(even.unwrap_or_default().into_iter().map(centred));
    lines.push(edge(bottom_left, bottom_right));
    lines
}

/// The hall with the player in it, how far there is to go, and the stats.
pub fn status(status: &Status, width: usize) -> Vec<Line> {
    let steps = (status.position + status.steps_left).max(1) as usize;
    let length = (2 * steps).min(LONGEST_HALL).min(width.saturating_sub(9)).max(1);
    let behind = (status.position as usize * length / steps).min(length);
    let hall = vec![
        Span::new(format!("|{}", "=".repeat(behind)), Style::fg(Color::GRAY)),
        Span::new("@", Style::fg(Color::YELLOW).bold()),
        Span::new(".".repeat(length - behind), Style::PLAIN),
        Span::new("[EXIT]", Style::fg(Color::GREEN)),
    ];
    let distance = format!("You are {} from the goal.", count(status.steps_left, "step"));
    let stat = |stat: Stat| {
        let units = status.stats.get(stat);
        let style =
            if units <= LOW * stat.scale() { Style::fg(Color::RED).bold() } else { Style::BOLD };
        vec![Span::new(format!("{}: {}", stat.name(), stat.show(units)), style)]
    };
    let stacked = Stat::ALL.map(stat);
    let abreast = stacked.join(&Span::new("   ", Style::PLAIN));
    let stats = if plain(&abreast).width() <= width { vec![abreast] } else { stacked.into() };
    [hall, vec![Span::new(distance, Style::PLAIN)]].into_iter().chain(stats).collect()
}
