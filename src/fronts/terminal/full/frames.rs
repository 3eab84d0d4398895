//! Puts one frame after another on the terminal, writing only the cells that have changed.
//!
//! Ratatui's own backend sends even the sixteen named colours as codes of the 256.

use std::io::{self, Write};

use anstyle::Effects;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Position;
use ratatui_core::style::{Color as Ink, Modifier};
use unicode_width::UnicodeWidthStr;

use super::tty;
use crate::fronts::terminal::paint;
use crate::model::style::Color;

const EFFECTS: [(Modifier, Effects); 3] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::REVERSED, Effects::INVERT),
];

#[derive(Default)]
pub struct Frames {
    shown: Buffer,
    cursor: Option<Position>,
}

fn codes(cell: &Cell) -> anstyle::Style {
    let color = |ink| match ink {
        Ink::Indexed(index) => Some(paint::code(Color::Palette(index))),
        Ink::Rgb(r, g, b) => Some(paint::code(Color::Rgb(r, g, b))),
        _ => None,
    };
    let colored = anstyle::Style::new().fg_color(color(cell.fg)).bg_color(color(cell.bg));
    let effects = EFFECTS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    effects.fold(colored, |codes, (_, effect)| codes | *effect)
}

impl Frames {
    pub fn show(&mut self, frame: Buffer, cursor: Option<Position>) -> io::Result<()> {
        let mut bytes = Vec::new();
        if tty::take_wiped() || frame.area != self.shown.area {
            self.shown = Buffer::empty(frame.area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        let (mut at, mut pen) = (None, anstyle::Style::new());
        for (x, y, cell) in self.shown.diff(&frame) {
            if at != Some((x, y)) {
                queue!(bytes, cursor::MoveTo(x, y))?;
            }
            if pen != codes(cell) {
                write!(bytes, "{pen:#}{}", codes(cell))?;
                pen = codes(cell);
            }
            bytes.extend(cell.symbol().as_bytes());
            at = Some((x + cell.symbol().width() as u16, y));
        }
        if bytes.is_empty() && cursor == self.cursor {
            return Ok(());
        }
        write!(bytes, "{pen:#}")?;
        match cursor {
            Some(Position { x, y }) => queue!(bytes, cursor::MoveTo(x, y), cursor::Show)?,
            None => queue!(bytes, cursor::Hide)?,
        }
        (self.shown, self.cursor) = (frame, cursor);
        io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
    }
}
