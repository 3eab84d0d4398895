//! What the engine tells whoever is driving it.

use std::rc::Rc;

use super::character::{Stat, Stats};
use super::fault::Fault;
use super::id::Id;
use super::sound::{Sound, Tune};
use super::style::{Line, Style};
use super::text::count;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// What a pack says. Art is shown as it is; the rest is wrapped.
    Text {
        text: String,
        style: Style,
        art: bool,
    },
    /// What the host says.
    Notice(Tone, String),
    /// A stat changed by `amount`, in its units.
    Change {
        stat: Stat,
        amount: i64,
        now: i64,
    },
    Item {
        name: String,
        amount: i64,
    },
    Status(Status),
    Sheet(Sheet),
    Encounter(Id),
    View {
        lines: Rc<[Line]>,
        moves: u32,
    },
    Rejected(String),
    Fault(Box<Fault>),
    /// A pack could not be loaded.
    LeftOut(Box<Fault>),
    Clear,
    Wait(f64),
    Sound(Sound),
    /// The tune to loop from now on, or silence.
    Music(Option<Tune>),
    End(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    /// In a box, centred.
    Banner,
    /// Long enough to need a screen of its own.
    Page,
    Good,
    Bad,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub stats: Stats,
    pub position: u32,
    pub steps_left: u32,
}

/// The character, as "view" shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    pub status: Status,
    /// Each item's name, count and description.
    pub items: Vec<(String, i64, String)>,
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    pub won: bool,
    pub score: Option<i64>,
    pub moves: u32,
    /// A board's or story's last words.
    pub text: Option<String>,
    /// Whether the score belongs in the top ten.
    pub ranked: bool,
    pub cause: Option<Cause>,
    /// For a puzzle played by itself.
    pub solved: Option<bool>,
}

/// Why a game stopped short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A stat's name or a pack's reason, and what dealt the blow.
    Death(String, Id),
    Quit,
    /// A board or story that faulted where it could not go on.
    Fault,
}

impl Cause {
    pub fn name(&self) -> &str {
        match self {
            Self::Death(cause, _) => cause,
            Self::Quit => "quit",
            Self::Fault => "fault",
        }
    }
}

impl Event {
    pub fn notice(text: impl Into<String>) -> Self {
        Self::Notice(Tone::Plain, text.into())
    }

    /// The event in plain words, if it is one that a player reads as text.
    pub fn words(&self) -> Option<String> {
        let verb = |amount: i64| if amount < 0 { "lose" } else { "gain" };
        match self {
            Self::Text { text, .. } | Self::Notice(_, text) => Some(text.clone()),
            Self::Change { stat, amount, now } => Some(format!(
                "You {} {} (now {}).",
                verb(*amount),
                stat.amount(*amount),
                stat.show(*now)
            )),
            Self::Item { name, amount } => {
                let times =
                    if amount.abs() > 1 { format!(" x{}", amount.abs()) } else { String::new() };
                let verb = if *amount < 0 { "part with" } else { "receive" };
                Some(format!("You {verb}: {name}{times}."))
            }
            Self::Fault(fault) => Some(format!(
                "The pack \"{}\" has a fault, so what it was doing has been undone:\n  {}",
                fault.pack,
                fault.with_source()
            )),
            Self::LeftOut(fault) => {
                let why =
                    if fault.place.is_some() { fault.with_source() } else { fault.message.clone() };
                Some(format!("The pack \"{}\" is left out:\n  {why}", fault.pack))
            }
            Self::Sheet(sheet) => Some(sheet.words()),
            _ => None,
        }
    }
}

impl Sheet {
    fn words(&self) -> String {
        let Status { stats, position, steps_left } = self.status;
        let mut lines = vec![format!("{}, you have:", self.name)];
        lines.extend(
            Stat::ALL.map(|stat| format!("  {}: {}", stat.name(), stat.show(stats.get(stat)))),
        );
        for (name, held, description) in &self.items {
            let times = if *held > 1 { format!(" x{held}") } else { String::new() };
            let colon = if description.is_empty() { "" } else { ": " };
            lines.push(format!("  {name}{times}{colon}{description}"));
        }
        let (behind, seed) = (count(position, "step"), self.seed);
        lines.push(format!(
            "You are {behind} down the hall, with {steps_left} to go. Seed: {seed}."
        ));
        lines.join("\n")
    }
}
