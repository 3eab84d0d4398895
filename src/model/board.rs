//! What passes between a board and whatever shows it.

use serde::{Deserialize, Serialize};

/// The space that a board's `view` may fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: u16,
    pub height: u16,
    /// In a browser, the width and the height of that space in CSS pixels.
    pub pixels: Option<(u16, u16)>,
    pub color: bool,
    pub unicode: bool,
    /// Whether gestures can reach the board, or only typed moves.
    pub mouse: bool,
    pub selected: Option<String>,
    /// Whether the player listens, and so gets words in place of pictures.
    pub spoken: bool,
    /// Whether a browser shows the game, and so can draw scenes and charts.
    pub graphical: bool,
    /// Whether that browser is worked by a finger.
    pub touch: bool,
    /// Seconds that the board's clock shows on top of the time really spent on it.
    pub seconds: u32,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            width: 80,
            height: 21,
            pixels: None,
            color: false,
            unicode: true,
            mouse: false,
            selected: None,
            spoken: false,
            graphical: false,
            touch: false,
            seconds: 0,
        }
    }
}

impl Screen {
    /// The space in pixels. If no page has measured it, it is estimated from a character's size.
    pub fn in_pixels(&self) -> (u16, u16) {
        self.pixels.unwrap_or((self.width.saturating_mul(10), self.height.saturating_mul(19)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Click {
        button: Button,
        target: String,
    },
    /// `to` is missing when the drag ends on nothing.
    Drag {
        from: String,
        #[cfg_attr(test, ts(optional))]
        to: Option<String>,
        /// How far right and down it went, in a scene's units.
        #[cfg_attr(test, ts(optional))]
        by: Option<(f64, f64)>,
    },
    /// A character, or `up`, `down`, `left`, `right`, `enter` or `space`.
    Key(String),
}

/// What a board makes of a gesture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// A new selection; `Some(None)` clears it.
    pub select: Option<Option<String>>,
    pub play: Option<String>,
    /// Why the gesture does nothing.
    pub refusal: Option<String>,
}

/// What a board's `hint` gives.
#[derive(Clone, Debug)]
pub struct Hint {
    pub play: Option<String>,
    /// Why that move is good, or why there is none.
    pub reason: Option<String>,
    /// What to select, so that the player sees where the move is.
    pub select: Option<String>,
}

/// How a board or a story came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub score: Option<i64>,
    /// The score that a good player would get.
    pub par: Option<i64>,
    pub text: Option<String>,
}

/// One playing of a board or a story.
#[derive(Clone, Default)]
pub struct Playthrough {
    /// `None` if the player left early.
    pub outcome: Option<Outcome>,
    pub moves: u32,
    pub hints: u32,
    pub restarted: bool,
}

impl std::fmt::Display for Gesture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Click { button: Button::Left, target } => write!(f, "a click on \"{target}\""),
            Self::Click { target, .. } => write!(f, "a right click on \"{target}\""),
            Self::Drag { from, to: Some(to), .. } => {
                write!(f, "a drag from \"{from}\" to \"{to}\"")
            }
            Self::Drag { from, .. } => write!(f, "a drag from \"{from}\" to nothing"),
            Self::Key(key) => write!(f, "the key \"{key}\""),
        }
    }
}

/// The help that a board gives. A script that plays one for stakes may withhold some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    /// Whether the player may undo and restart.
    pub undo: bool,
    pub hints: bool,
}

impl Aids {
    pub const ALL: Self = Self { undo: true, hints: true };
    pub const NONE: Self = Self { undo: false, hints: false };
}
