//! How text looks.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::{excerpt, suggestion};

/// In the order of the terminal's own palette.
const COLOR_NAMES: [&str; 16] = [
    "black",
    "red",
    "green",
    "yellow",
    "blue",
    "magenta",
    "cyan",
    "white",
    "bright_black",
    "bright_red",
    "bright_green",
    "bright_yellow",
    "bright_blue",
    "bright_magenta",
    "bright_cyan",
    "bright_white",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "String"))]
pub enum Color {
    /// A place in the terminal's palette: 0 to 15 have names.
    Palette(u8),
    Rgb(u8, u8, u8),
}

impl Color {
    pub const RED: Self = Self::Palette(1);
    pub const GREEN: Self = Self::Palette(2);
    pub const YELLOW: Self = Self::Palette(3);
    pub const MAGENTA: Self = Self::Palette(5);
    pub const CYAN: Self = Self::Palette(6);
    pub const GRAY: Self = Self::Palette(8);
}

/// A colour is serialized as a script writes it.
impl Serialize for Color {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Palette(index) => COLOR_NAMES.get(usize::from(index)).serialize(out),
            Self::Rgb(r, g, b) => out.collect_str(&format_args!("#{r:02x}{g:02x}{b:02x}")),
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some(index) = COLOR_NAMES.iter().position(|known| *known == name) {
            return Ok(Self::Palette(index as u8));
        }
        let doubled = |hex: &str| hex.chars().flat_map(|digit| [digit; 2]).collect();
        let hex =
            name.strip_prefix('#').map(|it| if it.len() == 3 { doubled(it) } else { it.into() });
        let hex =
            hex.filter(|hex: &String| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit()));
        match hex.and_then(|hex| u32::from_str_radix(&hex, 16).ok()).map(u32::to_be_bytes) {
            Some([_, r, g, b]) => Ok(Self::Rgb(r, g, b)),
            None => Err(format!(
                "\"{}\" is no colour here: write it as \"#rrggbb\", or use a plain name such as \"red\" or \"bright_red\"{}",
                excerpt(name, 30),
                suggestion(name, COLOR_NAMES)
            )),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Style {
    pub fg: Option<Color>,
    pub bg: Option<Color>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub bold: bool,
    /// Typed out letter by letter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub slow: bool,
}

impl Style {
    pub const PLAIN: Self = Self { fg: None, bg: None, bold: false, slow: false };
    pub const BOLD: Self = Self { bold: true, ..Self::PLAIN };

    pub const fn fg(color: Color) -> Self {
        Self { fg: Some(color), ..Self::PLAIN }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// A stretch of one line in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Span {
    pub text: String,
    #[serde(flatten)]
    pub style: Style,
    /// What a click here is a click on.
    pub target: Option<String>,
}

impl Span {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style, target: None }
    }
}

pub type Line = Vec<Span>;

/// A line without its styles.
pub fn plain(line: &[Span]) -> String {
    line.iter().map(|span| span.text.as_str()).collect()
}

/// Text as the lines of a page.
pub fn lines(text: &str) -> Vec<Line> {
    text.lines().map(|line| vec![Span::new(line, Style::PLAIN)]).collect()
}
