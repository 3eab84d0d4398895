//! What the terminal can show, and styles reduced to that.

use std::env;
use std::io;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::palette::VGA;
use crossterm::tty::IsTty;
use textwrap::WordSeparator;
use textwrap::core::Word;
use unicode_width::UnicodeWidthChar;

use crate::model::event::Tone;
use crate::model::style::{Color, Span, Style};
use crate::model::text::clean;

pub const USUAL_SIZE: (u16, u16) = (80, 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colors {
    None,
    Sixteen,
    TwoFiftySix,
    All,
}

#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub colors: Colors,
    pub unicode: bool,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// Whether standard output is a terminal that can move its cursor.
pub fn is_capable_terminal() -> bool {
    io::stdout().is_tty() && anstyle_query::term_supports_color()
}

/// Whether single keys can be read. Git Bash's own window can't give them: `std` calls it a
/// terminal, but to Windows it is a pair of pipes.
pub fn has_keys() -> bool {
    io::stdin().is_tty() && io::stdout().is_tty()
}

/// Has a Windows console obey escape codes, which it otherwise prints.
pub fn enable_escape_codes() {
    anstyle_query::windows::enable_ansi_colors();
}

impl Paint {
    /// `wanted` is `--color always` or `never`, which outranks `NO_COLOR` and `CLICOLOR`.
    pub fn detect(wanted: Option<bool>) -> Self {
        let automatic = || AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let colors = if !wanted.unwrap_or_else(automatic) {
            Colors::None
        } else if anstyle_query::truecolor() {
            Colors::All
        } else if cfg!(windows) || variable("TERM").is_some_and(|term| term.contains("256")) {
            Colors::TwoFiftySix
        } else {
            Colors::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let unicode = locale
            .map_or(cfg!(windows), |name| name.to_lowercase().replace('-', "").contains("utf8"));
        Self { colors, unicode }
    }

    /// The nearest colour that the terminal has.
    pub fn reduce(self, color: Color) -> Option<Color> {
        match (self.colors, color) {
            (Colors::None, _) => None,
            (Colors::All, _) | (_, Color::Palette(_)) => Some(color),
            (Colors::TwoFiftySix, Color::Rgb(r, g, b)) => {
                Some(Color::Palette(anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).index()))
            }
            (Colors::Sixteen, Color::Rgb(r, g, b)) => {
                let nearest = anstyle_lossy::rgb_to_ansi(RgbColor(r, g, b), VGA);
                Some(Color::Palette(Ansi256Color::from_ansi(nearest).index()))
            }
        }
    }

    /// `text` in `style`, with its control characters made harmless.
    pub fn text(self, text: &str, style: Style) -> String {
        let text = clean(text);
        let color = |color: Option<Color>| self.reduce(color?).map(code);
        let mut codes = anstyle::Style::new().fg_color(color(style.fg)).bg_color(color(style.bg));
        if style.bold && self.colors != Colors::None {
            codes = codes.bold();
        }
        format!("{codes}{text}{codes:#}")
    }

    pub fn line(self, spans: &[Span]) -> String {
        spans.iter().map(|span| self.text(&span.text, span.style)).collect()
    }
}

/// The sixteen named colours get their own codes, which are the only ones that every terminal has.
pub fn code(color: Color) -> anstyle::Color {
    match color {
        Color::Palette(index) => {
            Ansi256Color(index).into_ansi().map_or(Ansi256Color(index).into(), Into::into)
        }
        Color::Rgb(r, g, b) => RgbColor(r, g, b).into(),
    }
}

pub fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Plain | Tone::Page => Style::PLAIN,
        Tone::Heading | Tone::Step | Tone::Banner => Style::fg(Color::CYAN).bold(),
        Tone::Good => Style::fg(Color::GREEN).bold(),
        Tone::Bad => Style::fg(Color::RED).bold(),
        // Yellow can hardly be read on a light background.
        Tone::Warning => Style::fg(Color::RED),
    }
}

/// The terminal's columns and rows. A pipe has no size, unless `COLUMNS` gives it a width.
pub fn size() -> Option<(u16, u16)> {
    let terminal = io::stdout().is_tty().then(crossterm::terminal::size).and_then(Result::ok);
    let asked = || Some((variable("COLUMNS")?.parse().ok()?, USUAL_SIZE.1));
    terminal.or_else(asked).filter(|(columns, rows)| *columns > 0 && *rows > 0)
}

/// How to wrap `text` to `width` columns. Unicode's rules let a line of Chinese or Japanese break, but
/// would also part "/save" from its slash, so other text breaks only at spaces.
pub fn wrapping(text: &str, width: usize) -> textwrap::Options<'static> {
    let is_wide = text.chars().any(|c| c.width() == Some(2));
    let rules = if is_wide { WordSeparator::Custom(pieces) } else { WordSeparator::AsciiSpace };
    textwrap::Options::new(width).word_separator(rules)
}

fn pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (ends, mut start) = (unicode_linebreak::linebreaks(line), 0);
    Box::new(ends.map(move |(end, _)| Word::from(&line[std::mem::replace(&mut start, end)..end])))
}
