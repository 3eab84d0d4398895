//! Lobbies, lists, pages and questions, by mouse or by keys.

use crossterm::event::KeyCode;
use ratatui_core::style::Style as Look;

use super::sketch::{Hit, REVERSED, Sketch, block_width, columns, fitted, wrap};
use super::{Act, FullScreen};
use crate::fronts::FrontResult;
use crate::fronts::terminal::menu::{Item, Menu, Pick};
use crate::fronts::terminal::paint::style_of;
use crate::fronts::terminal::surface::Surface;
use crate::model::event::Tone;
use crate::model::style::{Color, Line, Style, lines, plain};
use crate::model::words::say;

/// The title, a blank, the typing and the buttons.
const ROWS_ROUND_MENU: u16 = 4;
const WIDEST_TEXT: u16 = 76;
const PAGE: isize = 10;

/// Where the player is in a menu.
struct Place {
    chosen: usize,
    /// The first row in view.
    top: usize,
    /// Whether to scroll so that the chosen item shows.
    following: bool,
}

impl Place {
    /// Chooses another item, going round at the ends.
    fn step(&mut self, by: isize, count: usize) {
        self.chosen = (self.chosen as isize + by).rem_euclid(count as isize) as usize;
        self.following = true;
    }

    fn scroll(&mut self, by: isize) {
        self.top = self.top.saturating_add_signed(by);
        self.following = false;
    }

    /// Goes through a list, or scrolls a page that has none. Tells whether `key` is for that.
    fn travel(&mut self, key: KeyCode, menu: &Menu) -> bool {
        let (rows, count) = (count_rows(menu) as isize, menu.items.len());
        let by = match key {
            KeyCode::Left | KeyCode::BackTab | KeyCode::Up => -1,
            KeyCode::Right | KeyCode::Tab | KeyCode::Down => 1,
            KeyCode::PageUp => -PAGE,
            KeyCode::PageDown => PAGE,
            KeyCode::Home => isize::from(i16::MIN),
            KeyCode::End => isize::from(i16::MAX),
            _ => return false,
        };
        let is_sideways =
            matches!(key, KeyCode::Left | KeyCode::Right | KeyCode::Tab | KeyCode::BackTab);
        if rows == 0 && !is_sideways {
            self.scroll(by);
        } else if by.abs() == 1 {
            self.step(by, count);
        } else {
            // A leap stops at the end of the list.
            let from = self.chosen as isize;
            self.step((from + by).clamp(0, rows - 1) - from, count);
        }
        true
    }
}

/// A lobby lists all its items. Elsewhere, words such as "back" are buttons.
fn is_row(menu: &Menu, item: &Item) -> bool {
    item.key.is_some() || menu.default.is_none()
}

fn count_rows(menu: &Menu) -> usize {
    menu.items.iter().filter(|item| is_row(menu, item)).count()
}

/// Each row's place among the items, and its text, with the keys lined up.
fn rows(menu: &Menu) -> Vec<(usize, String)> {
    let keys = menu.items.iter().filter_map(|item| item.key.as_deref());
    let width = usize::from(keys.map(columns).max().unwrap_or(0));
    // In a lobby only three rows have a number, and those are not together.
    let text = |item: &Item| match &item.key {
        Some(key) if menu.default.is_some() => format!("{key:>width$}  {}", item.label),
        _ => item.label.clone(),
    };
    let rows = menu.items.iter().enumerate().filter(|(_, item)| is_row(menu, item));
    rows.map(|(index, item)| (index, text(item))).collect()
}

/// The lines of the picture and then of the text, each with its column and a blank line after both.
fn above_rows(sketch: &Sketch, menu: &Menu) -> Vec<(u16, Line)> {
    let text = wrap(&menu.text, WIDEST_TEXT.min(sketch.width.saturating_sub(2)));
    let mut above = Vec::new();
    for block in [&menu.picture, &text] {
        let Some(last) = block.iter().rposition(|line| !plain(line).is_empty()) else { continue };
        let x = sketch.centre(block_width(block));
        above.extend(block[..=last].iter().chain([&Vec::new()]).map(|line| (x, line.clone())));
    }
    above
}

fn draw(sketch: &mut Sketch, menu: &Menu, place: &mut Place) {
    let (rows, mut text) = (rows(menu), above_rows(sketch, menu));
    if rows.is_empty() {
        text.pop();
    }

    let total = text.len() + rows.len();
    let room = usize::from(sketch.height.saturating_sub(ROWS_ROUND_MENU)).max(1);
    if place.following
        && let Some(row) = rows.iter().position(|(index, _)| *index == place.chosen)
    {
        let line = text.len() + row;
        // The first row brings the text above it into view too.
        let latest = if row == 0 { 0 } else { line };
        place.top = place.top.min(latest).max((line + 1).saturating_sub(room));
    }
    place.top = place.top.min(total.saturating_sub(room));
    let (first, last) = (place.top + 1, place.top + room);
    let seen = if sketch.width < WIDEST_TEXT {
        say!("screen-rows", first = first, last = last, total = total)
    } else {
        say!("screen-rows-and-advice", first = first, last = last, total = total)
    };
    sketch.title(&menu.title, if total > room { &seen } else { "" });
    sketch.tint_title(menu.color);

    let widest = rows.iter().map(|(_, text)| columns(text)).max().unwrap_or(0);
    // The list makes way for the widest preview that fits, so that it stays put as the choice moves.
    let width_of = |item: &Item| {
        if item.preview.is_empty() { 0 } else { block_width(&item.preview).saturating_add(2) }
    };
    let spare = sketch.width.saturating_sub(widest.min(sketch.width / 2) + 5);
    let beside = menu.items.iter().map(width_of).filter(|width| *width <= spare).max().unwrap_or(0);
    let widest = if beside > 0 { widest.min(sketch.width - beside - 5) } else { widest };
    if (1..=beside).contains(&width_of(&menu.items[place.chosen])) {
        let (preview, x) =
            (&menu.items[place.chosen].preview, sketch.centre(widest + 4 + beside) + widest + 6);
        let top = 2 + (room.saturating_sub(preview.len()) / 2) as u16;
        (top..).zip(preview).take(room).for_each(|(y, line)| sketch.spans(x, y, line, None));
    }
    let first_y = 2 + (room.saturating_sub(total) / 2) as u16;
    for (y, line) in (first_y..).zip(place.top..total.min(place.top + room)) {
        match line.checked_sub(text.len()) {
            Some(row) => draw_row(sketch, y, &rows[row], (widest, beside), menu, place),
            None => sketch.spans(text[line].0, y, &text[line].1, None),
        }
    }

    let buttons = menu.items.iter().enumerate().filter(|(_, item)| !is_row(menu, item));
    let buttons: Vec<_> =
        buttons.map(|(index, item)| (item.label.clone(), Hit::Item(index))).collect();
    sketch.buttons(&buttons, Some(&Hit::Item(place.chosen)));
}

fn draw_row(
    sketch: &mut Sketch,
    y: u16,
    (index, text): &(usize, String),
    (widest, beside): (u16, u16),
    menu: &Menu,
    place: &Place,
) {
    let delete = format!(" {}", say!("screen-delete"));
    let aside = if menu.deletable { columns(&delete) } else { beside };
    let width = widest.saturating_add(4).min(sketch.width.saturating_sub(aside + 1));
    let x = sketch.centre(width + aside);
    let tinted = sketch.look(Style { fg: menu.color, ..Style::PLAIN }).patch(REVERSED);
    let (mark, look) = if *index == place.chosen { (">", tinted) } else { (" ", Look::new()) };
    sketch.put(x, y, &" ".repeat(width.into()), look, Some(Hit::Item(*index)));
    let text = fitted(&format!("{mark} {text}"), width);
    sketch.put(x, y, &text, look, Some(Hit::Item(*index)));
    if menu.deletable {
        let red = sketch.look(Style::fg(Color::RED));
        sketch.put(x + width, y, &delete, red, Some(Hit::Delete(*index)));
    }
}

impl FullScreen {
    pub(super) fn choose(&mut self, menu: &Menu) -> FrontResult<Pick> {
        // A question begins on its safe answer, and a list at its top.
        let chosen = menu.default.filter(|_| count_rows(menu) == 0).unwrap_or(0);
        let mut place = Place { chosen, top: 0, following: true };
        let prompt = match &menu.free_text {
            Some(what) => say!("screen-choose-or-describe", what = what),
            None if menu.deletable => say!("screen-choose-or-delete"),
            None => say!("screen-choose"),
        };
        self.typed.clear();
        loop {
            let fits = columns(&prompt) < self.screen().width;
            let prompt = if fits { &prompt } else { &say!("screen-choose-narrow") };
            self.draw(Some(prompt), |sketch, _| draw(sketch, menu, &mut place))?;
            let act = self.act()?;
            match (act.clicked(), &act) {
                (Some(Hit::Item(index)), _) => return Ok(Pick::Item(*index, None)),
                (Some(Hit::Delete(index)), _) => return Ok(Pick::Delete(*index)),
                (_, Act::Scroll(rows)) => place.scroll(*rows),
                (_, Act::Key(key)) => {
                    if !place.travel(*key, menu)
                        && let Some(pick) = self.pick(*key, menu, place.chosen)
                    {
                        return Ok(pick);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn pick(&mut self, key: KeyCode, menu: &Menu, chosen: usize) -> Option<Pick> {
        match key {
            KeyCode::Enter if self.typed.is_empty() => Some(Pick::Item(chosen, None)),
            // The way out is always the last word: back, skip or no.
            KeyCode::Esc if self.typed.is_empty() => {
                menu.default.map(|_| Pick::Item(menu.items.len() - 1, None))
            }
            KeyCode::Delete => {
                (menu.deletable && menu.items[chosen].key.is_some()).then_some(Pick::Delete(chosen))
            }
            key => menu
                .read(&self.edit(key)?)
                .map_err(|why| self.say(&why, style_of(Tone::Warning)))
                .ok(),
        }
    }

    pub(super) fn yes_or_no(&mut self, question: &str) -> FrontResult<bool> {
        let items = vec![Item::command("yes", say!("yes")), Item::command("no", say!("no"))];
        let menu = Menu {
            title: say!("screen-sure"),
            text: lines(question),
            items,
            default: Some(1),
            ..Menu::default()
        };
        Ok(self.choose(&menu)? == Pick::Item(0, None))
    }
}
