//! The end of a game, with its board still in view; and the farewell.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::style::Style as Look;

use super::picture::Picture;
use super::sketch::{Hit, Sketch, block_width, columns, wrap};
use super::{Act, FullScreen, ROWS_ROUND_BOARD};
use crate::app::view::Card;
use crate::fronts::FrontResult;
use crate::fronts::terminal::menu::{Menu, Pick};
use crate::model::style::{Line, Span, Style, lines};
use crate::model::words::say;

/// The width of the text on the card that gives the result.
const NARROWEST_CARD: u16 = 22;
const WIDEST_CARD: u16 = 40;
/// The columns that the card's frame takes.
const FRAME: u16 = 4;
/// The frame, and the card's margins when it is beside a board.
const ROUND_CARD: u16 = FRAME + 3;
const WIDEST_FAREWELL: u16 = 60;
const FAREWELL: Duration = Duration::from_secs(3);
/// The board's own Ctrl keys, and the words that they stand for here.
const SHORTCUTS: [(char, &str); 4] = [('u', "undo"), ('r', "again"), ('b', "lobby"), ('q', "quit")];

/// Lines run together as sentences, so that they cover less of the board.
fn paragraph(lines: &[Line]) -> Line {
    let spans = || lines.iter().flatten().filter(|span| !span.text.trim().is_empty());
    let stopped = |span: &Span| {
        let text = span.text.trim();
        let stop = if text.ends_with(|last: char| last.is_alphanumeric() || last == ')') {
            "."
        } else {
            ""
        };
        format!("{text}{stop}")
    };
    vec![Span::new(spans().map(stopped).collect::<Vec<_>>().join(" "), Style::PLAIN)]
}

/// Draws `text`, which is `width` wide, in a frame that has the menu's title and colour.
fn draw_card(sketch: &mut Sketch, (x, top): (u16, u16), width: u16, menu: &Menu, text: &[Line]) {
    let [top_left, top_right, bottom_left, bottom_right, level, upright] = if sketch.paint.unicode {
        ["╭", "╮", "╰", "╯", "─", "│"]
    } else {
        ["+", "+", "+", "+", "-", "|"]
    };
    let look = sketch.look(Style { fg: menu.color, ..Style::BOLD });
    let (rule, blank) = (level.repeat(usize::from(width) + 2), " ".repeat(usize::from(width) + 2));
    let bottom = top + 1 + text.len() as u16;
    sketch.put(x, top, &format!("{top_left}{rule}{top_right}"), look, None);
    sketch.put(x + 2, top, &format!(" {} ", menu.title), look, None);
    for (y, line) in (top + 1..).zip(text) {
        sketch.put(x, y, &format!("{upright}{blank}{upright}"), look, None);
        sketch.spans(x + 2, y, line, None);
    }
    sketch.put(x, bottom, &format!("{bottom_left}{rule}{bottom_right}"), look, None);
}

/// The result goes beside the board, or under it, or else over its foot.
fn draw_result(sketch: &mut Sketch, picture: &Picture, menu: &Menu, result: &[Line]) {
    let (board, rows) = (picture.width(), sketch.height.saturating_sub(ROWS_ROUND_BOARD));
    let beside = sketch.width.saturating_sub(board).saturating_sub(ROUND_CARD).min(WIDEST_CARD);
    let text = wrap(result, beside);
    if beside >= NARROWEST_CARD && text.len() + 2 <= rows.into() {
        let left = sketch.centre(board + beside + ROUND_CARD);
        picture.draw(sketch, 2 * (left + 1) + board, None);
        let top = 1 + (rows - text.len() as u16 - 2) / 2;
        return draw_card(sketch, (left + board + 3, top), beside, menu, &text);
    }
    picture.draw(sketch, sketch.width, None);
    let width = sketch.width.saturating_sub(FRAME).min(2 * WIDEST_CARD);
    let (under, foot) =
        (1 + (usize::from(rows) + picture.lines.len()) / 2, sketch.height.saturating_sub(2));
    let mut text = wrap(result, width);
    if under + text.len() + 2 > foot.into()
        && let [verdict, rest @ ..] = result
        && rest.len() > 1
    {
        text = wrap(&[verdict.clone(), paragraph(rest)], width);
    }
    text.truncate(foot.saturating_sub(3).into());
    let top = under.min(usize::from(foot).saturating_sub(text.len() + 2)) as u16;
    // Half a line of the board beside the card would read as nonsense.
    (top..top + text.len() as u16 + 2).for_each(|y| sketch.fill(y, " ", Look::new(), None));
    let width = block_width(&text).max(columns(&menu.title) + 2);
    draw_card(sketch, (sketch.centre(width + FRAME), top), width, menu, &text);
}

impl FullScreen {
    /// Leaves the last position up, with all that was said of it, until the player picks.
    pub(super) fn show_ending(&mut self, menu: &Menu) -> FrontResult<Pick> {
        let result = [std::mem::take(&mut self.messages), menu.text.clone()].concat();
        let buttons = menu.items.iter().enumerate();
        let buttons: Vec<_> =
            buttons.map(|(at, item)| (item.label.clone(), Hit::Item(at))).collect();
        let (usual, count) = (menu.default.unwrap_or(0), menu.items.len());
        let mut chosen = usual;
        self.typed.clear();
        loop {
            self.draw(Some(&say!("screen-choose")), |sketch, picture| {
                draw_result(sketch, picture.unwrap_or(&Picture::default()), menu, &result);
                sketch.buttons(&buttons, Some(&Hit::Item(chosen)));
            })?;
            let act = self.act()?;
            let pick = match (act.clicked(), &act) {
                _ if self.scroll(&act) => None,
                (Some(Hit::Item(index)), _) => Some(Pick::Item(*index, None)),
                (_, Act::Key(KeyCode::Esc)) if self.typed.is_empty() => {
                    Some(Pick::Item(usual, None))
                }
                (_, Act::Key(key @ (KeyCode::Left | KeyCode::Right | KeyCode::Tab))) => {
                    chosen = (chosen + if *key == KeyCode::Left { count - 1 } else { 1 }) % count;
                    None
                }
                (_, Act::Key(key)) => self.pick(*key, menu, chosen),
                (_, Act::Control(key)) => {
                    let shortcut = SHORTCUTS.iter().find(|(letter, _)| letter == key);
                    shortcut.and_then(|(_, word)| menu.read(word).ok())
                }
                _ => None,
            };
            if let Some(pick) = pick {
                return Ok(pick);
            }
        }
    }

    /// Shows the game's picture and its last words, until a key or a click, or for a few seconds.
    pub fn farewell(&mut self, card: &Card, picture: &[Line]) -> FrontResult<()> {
        let deadline = Instant::now() + FAREWELL;
        self.messages.clear();
        loop {
            self.draw(None, |sketch, _| {
                sketch.title(&card.title, "");
                sketch.tint_title(card.color);
                let words = wrap(
                    &lines(&card.farewell),
                    WIDEST_FAREWELL.min(sketch.width.saturating_sub(2)),
                );
                let mut y =
                    sketch.height.saturating_sub((picture.len() + 1 + words.len()) as u16) / 2;
                for block in [picture, &words] {
                    let x = sketch.centre(block_width(block));
                    (y..sketch.height)
                        .zip(block)
                        .for_each(|(y, line)| sketch.spans(x, y, line, None));
                    y = y.saturating_add(block.len() as u16 + 1);
                }
                let (hint, y) = (&say!("screen-any-key"), sketch.height.saturating_sub(2));
                sketch.put(sketch.centre(columns(hint)), y, hint, Look::new(), None);
            })?;
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero()
                || matches!(
                    self.act_within(left)?,
                    Act::Key(_) | Act::Control(_) | Act::Release(..)
                )
            {
                return Ok(());
            }
        }
    }
}
