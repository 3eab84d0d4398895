//! Lobbies, lists, pages and questions, by mouse or by keys.

use crossterm::event::KeyCode;
use ratatui::style::Style as Look;

use super::sketch::{Hit, REVERSED, Sketch, columns, line_width, wrap};
use super::{Act, FullScreen, ROWS_ROUND_BOARD};
use crate::model::event::Tone;
use crate::model::style::{Color, Style};
use crate::ui::front::{Item, Menu, Pick, Shown};
use crate::ui::paint::style_of;
use crate::ui::tables;

const WIDEST_TEXT: u16 = 76;
const DELETE: &str = "[delete]";

/// Where the player is in a menu.
struct Place {
    chosen: usize,
    /// The first row in view.
    top: usize,
    /// Whether to scroll so that the chosen item shows.
    following: bool,
}

/// A lobby lists all its items. Elsewhere, words such as "back" are buttons.
fn is_row(menu: &Menu, item: &Item) -> bool {
    item.key.is_some() || menu.default.is_none()
}

fn draw(sketch: &mut Sketch, menu: &Menu, place: &mut Place) {
    let mut text = wrap(&menu.text, WIDEST_TEXT.min(sketch.width.saturating_sub(2)));
    let (rows, buttons): (Vec<_>, Vec<_>) =
        menu.items.iter().enumerate().partition(|(_, item)| is_row(menu, item));
    text.extend((!text.is_empty() && !rows.is_empty()).then(Vec::new));

    let key_width =
        rows.iter().filter_map(|(_, item)| item.key.as_deref()).map(columns).max().unwrap_or(0);
    let label = |item: &Item| {
        format!("{:>1$}  {2}", item.key.as_deref().unwrap_or(""), key_width.into(), item.label)
    };
    let aside = if menu.deletable { columns(DELETE) + 1 } else { 0 };
    let widest =
        rows.iter().map(|(_, item)| columns(&label(item)).saturating_add(4)).max().unwrap_or(0);
    let row_width = widest.min(sketch.width.saturating_sub(aside + 1));

    let (total, room) = (
        text.len() + rows.len(),
        usize::from(sketch.height.saturating_sub(ROWS_ROUND_BOARD + 1)).max(1),
    );
    if let Some(row) =
        rows.iter().position(|(index, _)| *index == place.chosen).filter(|_| place.following)
    {
        let line = text.len() + row;
        place.top =
            place.top.min(if row == 0 { 0 } else { line }).max((line + 1).saturating_sub(room));
    }
    place.top = place.top.min(total.saturating_sub(room));
    let seen = format!("{}-{} of {total}; scroll for more", place.top + 1, place.top + room);
    sketch.title(&menu.title, if total > room { &seen } else { "" });

    let text_x = sketch.centre(text.iter().map(|line| line_width(line)).max().unwrap_or(0));
    let (row_x, first_y) =
        (sketch.centre(row_width + aside), 2 + (room.saturating_sub(total) / 2) as u16);
    for (y, line) in (first_y..).zip(place.top..total.min(place.top + room)) {
        let Some((index, item)) = line.checked_sub(text.len()).map(|row| rows[row]) else {
            sketch.spans(text_x, y, &text[line], None);
            continue;
        };
        let (mark, look) = if index == place.chosen { (">", REVERSED) } else { (" ", Look::new()) };
        sketch.put(row_x, y, &" ".repeat(row_width.into()), look, Some(Hit::Item(index)));
        sketch.put(row_x, y, &format!("{mark} {}", label(item)), look, Some(Hit::Item(index)));
        if menu.deletable {
            sketch.put(
                row_x + row_width,
                y,
                &format!(" {DELETE}"),
                sketch.look(Style::fg(Color::RED)),
                Some(Hit::Delete(index)),
            );
        }
    }
    let buttons: Vec<_> =
        buttons.into_iter().map(|(index, item)| (item.label.clone(), Hit::Item(index))).collect();
    sketch.buttons(&buttons, Some(&Hit::Item(place.chosen)));
}

impl FullScreen {
    pub(super) fn choose(&mut self, menu: &Menu) -> Shown<Pick> {
        let (count, has_rows) =
            (menu.items.len(), menu.items.iter().any(|item| is_row(menu, item)));
        let mut place = Place { chosen: 0, top: 0, following: true };
        let prompt = match &menu.free_text {
            Some(what) => format!("Arrows and Enter, or type a number or {what}:"),
            None if menu.deletable => "Arrows and Enter, Del to delete, or type a number:".into(),
            None => "Arrows and Enter, click, or type:".into(),
        };
        self.typed.clear();
        loop {
            self.draw(Some(&prompt), |sketch, _| draw(sketch, menu, &mut place))?;
            let act = self.act()?;
            let (step, scroll) = match (act.clicked(), &act) {
                (Some(Hit::Item(index)), _) => return Ok(Pick::Item(*index, None)),
                (Some(Hit::Delete(index)), _) => return Ok(Pick::Delete(*index)),
                (_, Act::Scroll(rows)) => (0, *rows),
                (_, Act::Key(KeyCode::Up)) => {
                    if has_rows {
                        (-1, 0)
                    } else {
                        (0, -1)
                    }
                }
                (_, Act::Key(KeyCode::Down)) => {
                    if has_rows {
                        (1, 0)
                    } else {
                        (0, 1)
                    }
                }
                (_, Act::Key(KeyCode::PageUp)) => {
                    if has_rows {
                        (-(place.chosen.min(10) as isize), 0)
                    } else {
                        (0, -10)
                    }
                }
                (_, Act::Key(KeyCode::PageDown)) => {
                    if has_rows {
                        ((count - 1 - place.chosen).min(10) as isize, 0)
                    } else {
                        (0, 10)
                    }
                }
                (_, Act::Key(KeyCode::Left | KeyCode::BackTab)) => (-1, 0),
                (_, Act::Key(KeyCode::Right | KeyCode::Tab)) => (1, 0),
                (_, Act::Key(key)) => match self.pick(*key, menu, place.chosen) {
                    Some(pick) => return Ok(pick),
                    None => continue,
                },
                _ => continue,
            };
            place.chosen = (place.chosen as isize + step).rem_euclid(count as isize) as usize;
            (place.top, place.following) = (place.top.saturating_add_signed(scroll), step != 0);
        }
    }

    fn pick(&mut self, key: KeyCode, menu: &Menu, chosen: usize) -> Option<Pick> {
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

    pub(super) fn yes_or_no(&mut self, question: &str) -> Shown<bool> {
        let items = vec![Item::word("y", "Yes"), Item::word("n", "No")];
        let menu = Menu {
            title: "Are you sure?".into(),
            text: tables::lines(question),
            items,
            default: Some(1),
            ..Menu::default()
        };
        Ok(self.choose(&menu)? == Pick::Item(0, None))
    }
}
