//! What a front asks of the app. Each of a page's requests is whole: none depends on the one before.

use serde::{Deserialize, Deserializer, Serialize};

use super::settings::Settings;
use crate::engine::{Game, Turn};
use crate::model::board::{Gesture, Screen};
use crate::model::digest::Digest;
use crate::model::event::Event;

const COLUMNS: (u16, u16) = (20, 200);
const ROWS: (u16, u16) = (12, 80);
const PIXELS: (u16, u16) = (100, 8_000);

/// A page sends this as JSON, and so can't give the parts that are marked `skip`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Request {
    #[serde(flatten)]
    pub ask: Ask,
    /// The player's name, once they have given one.
    pub name: Option<String>,
    /// The key of the language that the page is in. A request about a game is answered in that game's.
    pub language: Option<String>,
    /// The player has been asked the question that this request raises, and has said yes.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub sure: bool,
    /// Text that no other request has, so that this one is carried out once if it comes twice.
    pub id: Option<String>,
    /// The id of the last entry of the transcript that the page has.
    pub seen: Option<u32>,
    /// The space that a board or a picture has.
    #[serde(default = "usual_page", deserialize_with = "page_of_size")]
    #[cfg_attr(
        test,
        ts(type = "{ columns: number, rows: number, pixels: number[], touch: boolean }")
    )]
    pub screen: Screen,
    /// How long the player has spent since the last reply, for a board's clock.
    #[serde(skip)]
    pub milliseconds: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "lowercase")]
pub enum Ask {
    /// Whether the player's name will do.
    Name,
    Games,
    /// The game that a name means. A variant that it can't start is refused.
    Game {
        game: String,
        #[cfg_attr(test, ts(optional))]
        variant: Option<String>,
    },
    Lobby {
        game: String,
        /// What a new game would play, if not the usual variant.
        #[cfg_attr(test, ts(optional))]
        variant: Option<String>,
    },
    Variants {
        game: String,
    },
    Scores {
        game: String,
        /// Whose top ten to choose: this variant's, or else this table, or else the usual one.
        #[cfg_attr(test, ts(optional))]
        variant: Option<String>,
        #[cfg_attr(test, ts(optional))]
        table: Option<String>,
    },
    Achievements {
        game: String,
    },
    Endings {
        game: String,
    },
    /// One of a game's own pages, such as a journal.
    Page {
        game: String,
        page: String,
    },
    Tutorial {
        game: String,
        /// Gives no lessons, unless this is a person at a terminal who has never been offered them.
        #[serde(skip)]
        once: bool,
    },
    /// The saves of one game, or of all.
    Saves {
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
    },
    /// The reply lists the saves of `game` that remain.
    Delete {
        save: String,
        /// The run that the save must still hold, since an autosave's name is used again.
        #[cfg_attr(test, ts(as = "Option<String>", optional))]
        run: Option<Digest>,
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
    },
    Start {
        game: String,
        #[cfg_attr(test, ts(optional))]
        variant: Option<String>,
        /// A locked variant is then played unranked.
        #[serde(skip)]
        even_if_locked: bool,
    },
    Load {
        save: String,
        /// As for `Delete`.
        #[cfg_attr(test, ts(as = "Option<String>", optional))]
        run: Option<Digest>,
        /// Later games use the packs that this one began with.
        #[serde(skip)]
        with_its_packs: bool,
    },
    /// The game in play, as it stands.
    Show {
        game: String,
    },
    /// Nothing is played unless `turn` is the current one.
    Play {
        game: String,
        turn: String,
        #[serde(flatten)]
        input: Input,
    },
    /// Saves the game as it stands, at whatever turn, unless another has been opened since.
    Save {
        game: String,
        opening: u32,
        save: String,
    },
    /// A new game like the one that has just ended.
    #[serde(skip)]
    Again,
    /// The player has gone.
    #[serde(skip)]
    Leave,
    /// The settings, after changing them to these.
    #[serde(skip)]
    Settings(Option<Settings>),
    /// With `--dev`, reads the packs again.
    #[serde(skip)]
    Reload,
}

/// What the player did at a game's prompt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Line(String),
    Gesture(Gesture),
    /// Something that the game is not to hear, and why.
    #[serde(skip)]
    Refused(String),
    /// Nothing, so the prompt comes again.
    #[serde(skip)]
    Again,
    /// With `--dev`, the player leaves the console.
    #[serde(skip)]
    CloseConsole,
}

impl Request {
    pub fn new(ask: Ask, name: Option<String>, screen: Screen) -> Self {
        Self {
            ask,
            name,
            screen,
            language: None,
            sure: false,
            id: None,
            seen: None,
            milliseconds: 0,
        }
    }
}

impl Input {
    pub fn give_to(self, game: &mut Game) -> Turn {
        match self {
            Self::Line(line) => game.send(&line),
            Self::Gesture(gesture) => game.gesture(&gesture),
            Self::Again | Self::CloseConsole => game.turn(),
            Self::Refused(why) => {
                let mut turn = game.turn();
                turn.events.insert(0, Event::Rejected(why));
                turn
            }
        }
    }
}

impl Ask {
    /// Whether it can add to what the player has on disk.
    pub fn writes(&self) -> bool {
        matches!(
            self,
            Self::Start { .. } | Self::Load { .. } | Self::Play { .. } | Self::Save { .. }
        )
    }
}

fn usual_page() -> Screen {
    Screen { color: true, mouse: true, graphical: true, ..Screen::default() }
}

fn page_of_size<'de, D: Deserializer<'de>>(input: D) -> Result<Screen, D::Error> {
    #[derive(Deserialize)]
    struct Size {
        columns: u16,
        rows: u16,
        pixels: Option<[u16; 2]>,
        #[serde(default)]
        touch: bool,
    }
    let Size { columns, rows, pixels, touch } = Size::deserialize(input)?;
    let (width, height) = (columns.clamp(COLUMNS.0, COLUMNS.1), rows.clamp(ROWS.0, ROWS.1));
    let pixels = pixels.map(|sides| sides.map(|side| side.clamp(PIXELS.0, PIXELS.1)).into());
    Ok(Screen { width, height, pixels, touch, ..usual_page() })
}
