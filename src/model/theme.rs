//! A game's own look in a browser.

use std::str::FromStr;

use serde::Serialize;

use super::style::Color;
use super::text::{excerpt, suggestion};

/// The least contrast that WCAG allows for text.
pub const LEAST_CONTRAST: f64 = 4.5;

/// The sixteen named colours, as `web/page/colors.js` paints them.
const PAINTS: [u32; 16] = [
    0x16191c, 0xc8372d, 0x2b8446, 0xe0b230, 0x2f62c4, 0xa4449f, 0x1b8f9e, 0xdcdad2, 0x6d7378,
    0xf0665a, 0x5cc873, 0xf8dc62, 0x6f9ff5, 0xdc83d6, 0x5ad2df, 0xffffff,
];

/// The page chooses whatever is left out so that it goes with the rest.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Theme {
    pub background: Option<Color>,
    /// The card that the text is on.
    pub paper: Option<Color>,
    pub ink: Option<Color>,
    /// The buttons.
    pub accent: Option<Color>,
    pub font: Option<Font>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Font {
    Serif,
    Sans,
    Mono,
}

impl FromStr for Font {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "serif" => Ok(Self::Serif),
            "sans" => Ok(Self::Sans),
            "mono" => Ok(Self::Mono),
            _ => Err(format!(
                "\"{}\" is no font: use serif, sans or mono{}",
                excerpt(name, 30),
                suggestion(name, ["serif", "sans", "mono"])
            )),
        }
    }
}

/// From 0 for black to 1 for white.
fn luminance(color: Color) -> f64 {
    let [_, red, green, blue] = match color {
        Color::Palette(index) => PAINTS[usize::from(index) % PAINTS.len()].to_be_bytes(),
        Color::Rgb(red, green, blue) => [0, red, green, blue],
    };
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark if dark <= 0.040_45 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

impl Theme {
    /// The contrast of the ink with the paper, from 1 to 21, if the theme gives both.
    pub fn contrast(&self) -> Option<f64> {
        let (ink, paper) = (luminance(self.ink?) + 0.05, luminance(self.paper?) + 0.05);
        Some(ink.max(paper) / ink.min(paper))
    }
}
