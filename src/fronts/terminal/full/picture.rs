//! A board on the screen. One that is larger than the window scrolls.

use std::rc::Rc;

use unicode_width::UnicodeWidthChar;

use super::ROWS_ROUND_BOARD;
use super::sketch::{Sketch, block_width, columns, fitted};
use crate::app::view::Play;
use crate::model::board::Screen;
use crate::model::style::{Color, Line, Span};
use crate::model::words::say;

/// The columns of the title bar that the Lobby button and the count of moves take.
pub fn right_of_title() -> u16 {
    let (lobby, moves) = (say!("command-lobby"), say!("terminal-moves", moves = 1_000));
    columns(&format!(" ^B {lobby} {moves} ")).min(u16::MAX / 2)
}

/// The board as it was last drawn.
#[derive(Default)]
pub struct Picture {
    title: String,
    color: Option<Color>,
    pub lines: Rc<[Line]>,
    pub moves: u32,
    /// How many columns and rows have been scrolled out of view.
    scrolled: (u16, u16),
}

/// `line` without its first `columns`. Half of a wide character becomes a space.
fn from_column(line: &[Span], columns: u16) -> Line {
    let mut left = usize::from(columns);
    let rest = |span: &Span| {
        let mut letters = span.text.chars();
        let mut half = "";
        while left > 0
            && let Some(letter) = letters.next()
        {
            let width = letter.width().unwrap_or(0);
            half = if width > left { " " } else { "" };
            left = left.saturating_sub(width);
        }
        Span { text: format!("{half}{}", letters.as_str()), ..span.clone() }
    };
    line.iter().map(rest).collect()
}

impl Picture {
    /// Takes the game's title, and that of the variant being played.
    pub fn take_title(&mut self, play: &Play) {
        let Some(board) = &play.board else { return };
        self.color = play.color;
        self.title = if play.is_hall {
            board.title.clone()
        } else {
            format!("{} - {}", board.title, play.variant_title)
        };
    }

    pub fn width(&self) -> u16 {
        block_width(&self.lines)
    }

    /// How many columns and rows of it don't fit in that space.
    fn excess(&self, width: u16, rows: u16) -> (u16, u16) {
        (self.width().saturating_sub(width), (self.lines.len() as u16).saturating_sub(rows))
    }

    pub fn scroll(&mut self, (right, down): (i16, i16), screen: &Screen) {
        let (excess, (x, y)) = (self.excess(screen.width, screen.height), self.scrolled);
        self.scrolled = (
            x.min(excess.0).saturating_add_signed(right).min(excess.0),
            y.min(excess.1).saturating_add_signed(down).min(excess.1),
        );
    }

    /// Draws the title bar, and the board in the middle of the first `width` columns.
    pub fn draw(&self, sketch: &mut Sketch, width: u16, lifted: Option<&str>) {
        let rows = sketch.height.saturating_sub(ROWS_ROUND_BOARD);
        let excess = self.excess(width, rows);
        let title = match excess {
            (0, 0) => self.title.clone(),
            (0, _) => say!("screen-more-down"),
            (_, 0) => say!("screen-more-across"),
            _ => say!("screen-more-both"),
        };
        let title = fitted(&title, sketch.width.saturating_sub(right_of_title() + 2));
        sketch.title(&title, &say!("terminal-moves", moves = self.moves));
        sketch.tint_title(self.color);
        let x = width.saturating_sub(self.width()) / 2;
        let top = 1 + rows.saturating_sub(self.lines.len() as u16) / 2;
        let (left_out, above) = (self.scrolled.0.min(excess.0), self.scrolled.1.min(excess.1));
        // A board that is too tall may use the messages' rows while they are empty.
        for (y, line) in (top..sketch.height.saturating_sub(2)).zip(&self.lines[above.into()..]) {
            sketch.spans(x, y, &from_column(line, left_out), lifted);
        }
    }
}
