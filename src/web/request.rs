//! What the page asks of a game, and the line on which the game's process replies.

use serde::{Deserialize, Serialize};

use crate::model::board::{self, Button, Screen};
use crate::model::name::Name;
use crate::model::text::clean_line;

const COLUMNS: (u16, u16) = (20, 200);
const ROWS: (u16, u16) = (12, 80);

#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    #[serde(flatten)]
    pub ask: Ask,
    pub name: Option<String>,
    columns: Option<u16>,
    rows: Option<u16>,
    #[serde(default)]
    pub seen: u64,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
pub enum Ask {
    Name,
    Lobby,
    Variants,
    Scores,
    Delete { save: String },
    Start { id: String, variant: Option<String> },
    Load { id: String, save: String },
    Show,
    Play { id: Option<String>, turn: String, line: Option<String>, gesture: Option<Gesture> },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Gesture {
    Click { button: String, target: String },
    Drag { from: String, to: Option<String>, dx: Option<f64>, dy: Option<f64> },
    Key { key: String },
}

impl Request {
    /// Who asks, or why their name won't do.
    pub fn player(&self) -> Result<Name, String> {
        self.name.as_deref().map_or_else(|| Ok(Name::default()), str::parse)
    }

    pub fn screen(&self) -> Screen {
        let usual = Screen::default();
        Screen {
            width: self.columns.unwrap_or(usual.width).clamp(COLUMNS.0, COLUMNS.1),
            height: self.rows.unwrap_or(usual.height).clamp(ROWS.0, ROWS.1),
            color: true,
            mouse: true,
            graphical: true,
            ..usual
        }
    }
}

impl Ask {
    /// Whether it can add to what the visitor has on disk.
    pub fn writes(&self) -> bool {
        matches!(self, Self::Start { .. } | Self::Load { .. } | Self::Play { .. })
    }
}

impl From<&Gesture> for board::Gesture {
    fn from(gesture: &Gesture) -> Self {
        match gesture {
            Gesture::Click { button, target } => Self::Click {
                button: if button == "right" { Button::Right } else { Button::Left },
                target: clean_line(target),
            },
            Gesture::Drag { from, to, dx, dy } => Self::Drag {
                from: clean_line(from),
                to: to.as_deref().map(clean_line),
                by: dx.zip(*dy),
            },
            Gesture::Key { key } => Self::Key(clean_line(key)),
        }
    }
}

/// Begins the line of a reply that is a refusal. The rest of any line is JSON.
pub const REFUSED: &str = "!";
