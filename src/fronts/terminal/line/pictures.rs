//! The host's own small drawings.

use unicode_width::UnicodeWidthStr;

use crate::fronts::terminal::paint::wrapping;
use crate::model::event::Status;
use crate::model::item::ItemKind;
use crate::model::style::{Color, Line, Span, Style, plain};
use crate::model::wording::Phrase;

const WIDEST_BOX: usize = 60;
const LONGEST_HALL: usize = 40;
const LANDMARKS_NAMED: usize = 3;
const GAP: &str = "   ";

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
    let fewest = textwrap::wrap(text, wrapping(text, inside - 2)).len();
    let even = (1..inside - 1)
        .map(|width| textwrap::wrap(text, wrapping(text, width)))
        .find(|lines| lines.len() == fewest);
    lines.extend(even.unwrap_or_default().into_iter().map(centred));
    lines.push(edge(bottom_left, bottom_right));
    lines
}

/// `picture`, centred in `width` columns.
pub fn centred(picture: &[Line], width: usize) -> Vec<Line> {
    let widest = picture.iter().map(|line| plain(line).width()).max().unwrap_or(0);
    let margin = Span::new(" ".repeat(width.saturating_sub(widest) / 2), Style::PLAIN);
    picture.iter().map(|line| [std::slice::from_ref(&margin), line].concat()).collect()
}

/// The hall with the player in it, what lies ahead, the stats, and all that they hold.
pub fn status(status: &Status, width: usize) -> Vec<Line> {
    let ahead = status.ahead().take(LANDMARKS_NAMED);
    let ahead = ahead
        .map(|(glyph, words)| Span::new(format!("{glyph} {words}"), Style::fg(Color::MAGENTA)));
    let stats = status.stats.shown().map(|(stat, value)| {
        let style =
            if stat.is_in_danger(value) { Style::fg(Color::RED).bold() } else { Style::BOLD };
        Span::new(format!("{}: {}", stat.name, stat.show_with_max(value)), style)
    });
    let plain_line = |text: &str| vec![Span::new(text, Style::PLAIN)];
    let where_to = if status.is_of_scenes {
        Vec::new()
    } else {
        vec![map(status, width), plain_line(&status.distance())]
    };
    let panel = status.panel.iter().map(|line| plain_line(line)).collect();
    let of_kind = |kind, style| {
        let held = status.items.iter().filter(move |held| held.kind == kind);
        held.map(move |held| Span::new(status.name_of(held), style))
    };
    let traits = of_kind(ItemKind::Perk, Style::fg(Color::GREEN))
        .chain(of_kind(ItemKind::Status, Style::fg(Color::CYAN)))
        .chain(of_kind(ItemKind::Item, Style::PLAIN));
    [where_to, abreast(ahead, width), abreast(stats, width), abreast(traits, width), panel].concat()
}

fn map(status: &Status, width: usize) -> Line {
    let (marker, goal) = (status.wording.get(Phrase::Marker), status.wording.get(Phrase::Goal));
    let steps = status.position.saturating_add(status.steps_left).max(1) as usize;
    let room = width.saturating_sub(marker.width() + goal.width() + 2);
    let length = (2 * steps).min(LONGEST_HALL).min(room).max(1);
    let cell = |position: u32| (position as usize * length / steps).min(length);
    let here = cell(status.position);

    let mut cells = vec![Span::new("=", Style::fg(Color::GRAY)); here];
    cells.resize(length + 1, Span::new(".", Style::PLAIN));
    // The nearest landmark is drawn last, and one just ahead is kept out of the player's own cell.
    for (position, landmark) in status.landmarks.iter().rev() {
        let least = if *position > status.position { here + 1 } else { 0 };
        cells[cell(*position).max(least).min(length)] =
            Span::new(landmark.glyph, Style::fg(Color::MAGENTA).bold());
    }
    cells[here] = Span::new(marker, Style::fg(Color::CYAN).bold());
    cells.insert(0, Span::new("|", Style::fg(Color::GRAY)));
    cells.push(Span::new(goal, Style::fg(Color::GREEN)));
    cells
        .chunk_by(|a, b| a.style == b.style)
        .map(|alike| Span::new(plain(alike), alike[0].style))
        .collect()
}

/// `spans` side by side, on as many lines as they need.
pub fn abreast(spans: impl Iterator<Item = Span>, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for span in spans {
        match lines.last_mut() {
            Some(line) if plain(line).width() + GAP.len() + span.text.width() <= width => {
                line.extend([Span::new(GAP, Style::PLAIN), span]);
            }
            _ => lines.push(vec![span]),
        }
    }
    lines
}
