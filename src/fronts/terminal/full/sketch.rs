//! One frame being drawn, and what each part of it means when clicked.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Color as Ink, Modifier, Style as Look};
use unicode_width::UnicodeWidthStr;

use crate::app::settings::Setting;
use crate::fronts::terminal::paint::{Colors, Paint, wrapping};
use crate::model::style::{Color, Line, Span, Style};
use crate::model::text::{clean, clean_line};

/// Bars and buttons use reverse video, which suits dark and light terminals and needs no colour.
pub const REVERSED: Look = Look::new().add_modifier(Modifier::REVERSED);

/// A prompt that leaves fewer columns than this gives way to what is typed.
const ROOM_TO_TYPE: u16 = 14;

/// What lies under the pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hit {
    /// Something in a board's view.
    Target(String),
    /// A button that types a line.
    Line(&'static str),
    Item(usize),
    Delete(usize),
    /// A setting, and the value that lies under the pointer.
    Value(Setting, String),
    /// Text that covers what is under it.
    Cover,
}

/// The areas that can be clicked. Later entries lie on top.
#[derive(Default)]
pub struct Hits(Vec<(Rect, Hit)>);

impl Hits {
    pub fn at(&self, x: u16, y: u16) -> Option<Hit> {
        self.0
            .iter()
            .rev()
            .find(|(area, _)| area.contains(Position { x, y }))
            .map(|(_, hit)| hit.clone())
    }
}

pub struct Sketch<'a> {
    buffer: &'a mut Buffer,
    pub paint: Paint,
    pub width: u16,
    pub height: u16,
    pub hits: Hits,
    pub cursor: Option<Position>,
}

/// A width in columns, as a coordinate.
pub fn columns(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The width of the widest of `lines`.
pub fn block_width(lines: &[Line]) -> u16 {
    let add = |width: u16, span: &Span| width.saturating_add(columns(&span.text));
    lines.iter().map(|line| line.iter().fold(0, add)).max().unwrap_or(0)
}

/// `text`, with its end left off if it is wider than `width`.
pub fn fitted(text: &str, width: u16) -> String {
    if columns(text) <= width {
        return text.into();
    }
    let ends = text
        .char_indices()
        .map(|(end, _)| end)
        .take_while(|end| columns(&text[..*end]) + 3 <= width);
    format!("{}...", &text[..ends.last().unwrap_or(0)])
}

/// Wraps the lines that are in one style, and leaves the others as they are.
pub fn wrap(lines: &[Line], width: u16) -> Vec<Line> {
    let wrap_one = |line: &Line| match line.as_slice() {
        [only] => {
            let parts =
                textwrap::wrap(&clean(&only.text), wrapping(&only.text, width.max(1).into()))
                    .into_iter()
                    .map(String::from)
                    .collect::<Vec<_>>();
            parts.into_iter().map(|part| vec![Span::new(part, only.style)]).collect()
        }
        _ => vec![line.clone()],
    };
    lines.iter().flat_map(wrap_one).collect()
}

impl<'a> Sketch<'a> {
    pub fn new(buffer: &'a mut Buffer, paint: Paint) -> Self {
        let Rect { width, height, .. } = buffer.area;
        Self { buffer, paint, width, height, hits: Hits::default(), cursor: None }
    }

    pub fn look(&self, style: Style) -> Look {
        let ink = |color: Option<Color>| {
            Some(match self.paint.reduce(color?)? {
                Color::Palette(index) => Ink::Indexed(index),
                Color::Rgb(r, g, b) => Ink::Rgb(r, g, b),
            })
        };
        let look = Look { fg: ink(style.fg), bg: ink(style.bg), ..Look::new() };
        if style.bold && self.paint.colors != Colors::None {
            look.add_modifier(Modifier::BOLD)
        } else {
            look
        }
    }

    /// The column at which something of this width is centred.
    pub fn centre(&self, width: u16) -> u16 {
        self.width.saturating_sub(width) / 2
    }

    /// Draws text, cut off at the edge, and gives the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, look: Look, hit: Option<Hit>) -> u16 {
        if x >= self.width || y >= self.height {
            return x;
        }
        let (end, _) =
            self.buffer.set_stringn(x, y, clean_line(text), usize::MAX, Look::reset().patch(look));
        self.hits.0.extend(hit.map(|hit| (Rect::new(x, y, end - x, 1), hit)));
        end
    }

    /// Draws spans. The one whose target is `lifted` is being dragged, and is drawn faint.
    pub fn spans(&mut self, mut x: u16, y: u16, line: &[Span], lifted: Option<&str>) {
        for span in line {
            let faint = if lifted.is_some() && span.target.as_deref() == lifted {
                Modifier::DIM
            } else {
                Modifier::empty()
            };
            x = self.put(
                x,
                y,
                &span.text,
                self.look(span.style).add_modifier(faint),
                span.target.clone().map(Hit::Target),
            );
        }
    }

    pub fn fill(&mut self, y: u16, glyph: &str, look: Look, hit: Option<Hit>) {
        self.put(0, y, &glyph.repeat(self.width.into()), look, hit);
    }

    /// The bar along the top.
    pub fn title(&mut self, left: &str, right: &str) {
        self.fill(0, " ", REVERSED, None);
        let right = format!(" {right} ");
        let left = fitted(left, self.width.saturating_sub(columns(&right) + 1));
        self.put(1, 0, &left, REVERSED.add_modifier(Modifier::BOLD), None);
        self.put(
            self.width.saturating_sub(columns(&right)),
            0,
            &right,
            REVERSED.add_modifier(Modifier::BOLD),
            None,
        );
    }

    /// Gives the bar along the top a game's own colour.
    pub fn tint_title(&mut self, color: Option<Color>) {
        let look = self.look(Style { fg: color, ..Style::PLAIN });
        self.buffer.set_style(Rect::new(0, 0, self.width, 1), look);
    }

    /// A centred row of buttons along the bottom, padded if there is room.
    pub fn buttons(&mut self, buttons: &[(String, Hit)], chosen: Option<&Hit>) {
        self.buttons_unless(buttons, chosen, |_| false);
    }

    /// Like [`Self::buttons`], but a button that would be refused is drawn faint.
    pub fn buttons_unless(
        &mut self,
        buttons: &[(String, Hit)],
        chosen: Option<&Hit>,
        is_refused: impl Fn(&Hit) -> bool,
    ) {
        let bare: u16 = buttons.iter().map(|(label, _)| columns(label) + 1).sum();
        let padding = if bare + 4 * buttons.len() as u16 <= self.width {
            2
        } else if bare + 2 * buttons.len() as u16 <= self.width {
            1
        } else {
            0
        };
        let mut x = self.centre((bare + 2 * padding * buttons.len() as u16).saturating_sub(1));
        for (label, hit) in buttons {
            let (left, right) = if chosen == Some(hit) { ("> ", " <") } else { ("  ", "  ") };
            let text =
                format!("{}{label}{}", &left[..padding.into()], &right[usize::from(2 - padding)..]);
            let look =
                if is_refused(hit) { Look::new().add_modifier(Modifier::DIM) } else { REVERSED };
            x = 1 + self.put(x, self.height.saturating_sub(1), &text, look, Some(hit.clone()));
        }
    }

    /// The row for typing, above the buttons. A long entry shows its end.
    pub fn typing(&mut self, prompt: &str, typed: &str) {
        let y = self.height.saturating_sub(2);
        let leaves_room = |prompt: &&str| {
            typed.is_empty() || columns(prompt).saturating_add(ROOM_TO_TYPE) <= self.width
        };
        let prompt = prompt.lines().last().filter(leaves_room).unwrap_or(">");
        let x = 1 + self.put(1, y, prompt, self.look(Style::BOLD), None);
        let fits =
            |(start, _): &(usize, char)| columns(&typed[*start..]) < self.width.saturating_sub(x);
        let shown = typed.char_indices().find(fits).map_or("", |(start, _)| &typed[start..]);
        self.cursor = Some(Position {
            x: self.put(x, y, shown, Look::new(), None).min(self.width.saturating_sub(1)),
            y,
        });
    }

    /// Messages, in the two rows above the typing. More than that spill upwards, under a rule.
    pub fn messages(&mut self, messages: &[Line]) {
        let lines = wrap(messages, self.width.saturating_sub(2));
        let shown = &lines[lines.len().saturating_sub(self.height.saturating_sub(4).into())..];
        let top = self.height.saturating_sub(2 + shown.len().max(2) as u16);
        if shown.len() > 2 {
            self.fill(
                top.saturating_sub(1),
                if self.paint.unicode { "─" } else { "-" },
                Look::new(),
                Some(Hit::Cover),
            );
        }
        for (y, line) in (top..).zip(shown) {
            self.fill(y, " ", Look::new(), Some(Hit::Cover));
            self.spans(1, y, line, None);
        }
    }
}
