//! What the engine tells whoever is driving it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::id::Id;
use super::item::{Held, ItemKind, counted};
use super::language::Forms;
use super::media::Image;
use super::run::{Death, Landmarks};
use super::scene::{Depiction, Scene};
use super::sound::Sound;
use super::stat::{Amount, StatDef};
use super::stats::Stats;
use super::style::{Line, Style};
use super::wording::{Phrase, Wording};
use super::words::{Said, all_of, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// What a pack says. Art is shown as it is; the rest is wrapped.
    Text {
        text: String,
        style: Style,
        art: Option<Rc<Art>>,
        /// What a browser shows in place of `text`. It is in no recording.
        browser: Option<Box<str>>,
        /// What a recording takes in place of `text`.
        recorded: Option<Box<str>>,
    },
    Image(Rc<Image>),
    /// What the host says.
    Notice(Tone, String),
    /// Something happened to the player, for a front to tell in the hall's wording.
    Fact(Fact, Rc<Wording>),
    Status(Box<Status>),
    Sheet(Box<Sheet>),
    Encounter(Id),
    View {
        lines: Rc<[Line]>,
        moves: u32,
    },
    /// A board's position in words, or what has changed in it.
    Description(String),
    /// Sent in place of `View` and `Description` on a graphical screen.
    Depiction(Box<Depiction>),
    /// The summary of a hall's run, for a graphical screen. Other screens get it as a notice.
    Summary(Box<Summary>),
    Rejected(String),
    Fault(Box<Fault>),
    /// A pack could not be loaded.
    LeftOut(Box<Fault>),
    /// Words that may quote a pack's file, where the player may not read those.
    ForOwner(String),
    Clear,
    Wait(f64),
    Sound(Sound),
    /// What to loop from now on, or silence.
    Music(Option<Sound>),
    End(Ending),
}

/// The other ways to show a picture. None of them is in a recording.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Art {
    /// Shown one after another, before the picture itself.
    pub frames: Vec<String>,
    pub narrow: Option<String>,
    /// Said in its place to a player who listens.
    pub alt: Option<String>,
    pub in_a_browser: InABrowser,
}

/// What a browser shows for a picture in characters.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum InABrowser {
    #[default]
    Characters,
    Image(Rc<Image>),
    Scene(Scene),
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// A stat has changed. `altered_by` names the items that caused the change or altered its
    /// amount.
    Change {
        stat: Rc<StatDef>,
        amount: Amount,
        now: Amount,
        altered_by: Vec<String>,
        is_step_cost: bool,
    },
    /// Items have brought a change of `amount` to nothing.
    Cancelled {
        stat: Rc<StatDef>,
        amount: Amount,
        by: Vec<String>,
        is_step_cost: bool,
    },
    Item {
        name: String,
        forms: Option<Rc<Forms>>,
        kind: ItemKind,
        amount: i64,
    },
    WoreOff {
        name: String,
    },
    Award {
        id: Id,
        title: String,
        description: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Heading,
    /// The heading of a step in a hall.
    Step,
    /// In a box, centred.
    Banner,
    /// Long enough to need a screen of its own.
    Page,
    Good,
    Bad,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub stats: Stats,
    /// The hall is one of scenes, and so has no map and no distance.
    pub is_of_scenes: bool,
    pub position: u32,
    pub steps_left: u32,
    pub items: Vec<Held>,
    pub landmarks: Landmarks,
    /// The hall's own lines.
    pub panel: Vec<String>,
    /// Among scenes, the latest picture.
    pub picture: Option<Rc<Image>>,
    pub wording: Rc<Wording>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Each stat, at the start and after each step.
    pub courses: Vec<(Rc<StatDef>, Vec<Amount>)>,
    /// What helped and hurt most.
    pub remarks: Vec<String>,
}

/// The character, as "view" shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub name: String,
    pub status: Status,
    /// `None` while the seed is kept secret from the player.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    pub won: bool,
    pub score: Option<i64>,
    pub par: Option<i64>,
    pub moves: u32,
    /// A board's or story's last words.
    pub text: Option<String>,
    /// Whether the score belongs in the top ten.
    pub ranked: bool,
    pub cause: Option<Cause>,
    /// The entry with an `ending` that the run has come to, and its title.
    pub reached: Option<(Id, String)>,
    /// Whether it was solved, if the game was a single puzzle.
    pub solved: Option<bool>,
}

/// Why a game stopped short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Death(Death),
    Quit,
    /// A script faulted where the game could not go on without it.
    Fault,
}

impl Cause {
    pub fn name(&self) -> &str {
        match self {
            Self::Death(death) => &death.cause,
            Self::Quit => "quit",
            Self::Fault => "fault",
        }
    }
}

impl Event {
    /// Wrapped text that is the same on every screen.
    pub fn text(Said { shown, recorded }: Said, style: Style) -> Self {
        Self::Text { text: shown, style, art: None, browser: None, recorded }
    }

    pub fn art(text: String, style: Style, art: Art) -> Self {
        Self::Text { text, style, art: Some(art.into()), browser: None, recorded: None }
    }

    pub fn notice(text: impl Into<String>) -> Self {
        Self::Notice(Tone::Plain, text.into())
    }

    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Notice(Tone::Warning, _))
    }

    pub fn warning(text: impl std::fmt::Display) -> Self {
        Self::Notice(Tone::Warning, say!("warning", why = text))
    }

    /// The event in plain words, if it is one that a player reads as text.
    pub fn words(&self) -> Option<String> {
        match self {
            Self::Text { text, .. } | Self::Notice(_, text) | Self::Description(text) => {
                Some(text.clone())
            }
            Self::Image(image) => Some(say!("picture", alt = image.alt.as_ref()?)),
            Self::Fact(fact, wording) => Some(fact.words(wording)),
            Self::Fault(fault) => {
                Some(format!("{}\n  {}", say!("fault", pack = fault.pack), fault.with_source()))
            }
            Self::LeftOut(fault) => {
                let why =
                    if fault.place.is_some() { fault.with_source() } else { fault.message.clone() };
                Some(format!("{}\n  {why}", say!("pack-left-out", pack = fault.pack)))
            }
            Self::Sheet(sheet) => Some(sheet.words()),
            _ => None,
        }
    }
}

/// What a step has cost, in a few words, if that is what `fact` tells.
fn step_cost(fact: &Fact) -> Option<String> {
    match fact {
        Fact::Change { stat, amount, altered_by, is_step_cost: true, .. } => {
            Some([&[stat.show_signed(*amount)], &altered_by[..]].concat().join(", "))
        }
        Fact::Cancelled { stat, by, is_step_cost: true, .. } => {
            Some(say!("step-cost-cancelled", stat = stat.name, items = all_of(by)))
        }
        _ => None,
    }
}

/// `events`, with what each step costs said in its heading and not on lines of their own.
pub fn fold_steps(events: &[Event]) -> Vec<Event> {
    let (mut folded, mut heading) = (Vec::new(), None);
    for event in events {
        if let Event::Fact(fact, _) = event
            && let Some(cost) = step_cost(fact)
            && let Some(Event::Notice(_, text)) = heading.and_then(|at| folded.get_mut(at))
        {
            *text += &format!(" ({cost})");
            continue;
        }
        if matches!(event, Event::Notice(Tone::Step, _)) {
            heading = Some(folded.len());
        }
        folded.push(event.clone());
    }
    folded
}

impl Fact {
    /// Whether it is good for the player; `None` where the host can't tell.
    pub fn is_welcome(&self) -> Option<bool> {
        match self {
            Self::Change { stat, .. } if stat.is_balanced() => None,
            Self::Change { stat, amount, .. } => Some(stat.worth(*amount) > 0),
            Self::Cancelled { stat, amount, .. } => Some(stat.worth(*amount) < 0),
            Self::Item { kind: ItemKind::Status, .. } | Self::WoreOff { .. } => None,
            Self::Item { amount, .. } => Some(*amount > 0),
            Self::Award { .. } => Some(true),
        }
    }

    fn words(&self, wording: &Wording) -> String {
        match self {
            Self::Change { stat, amount, now, altered_by, .. } => {
                let phrase = if amount.0 < 0 { Phrase::Lose } else { Phrase::Gain };
                let change = wording.fill(phrase, &[&stat.show_change(*amount), &stat.show(*now)]);
                if altered_by.is_empty() {
                    change
                } else {
                    wording.fill(Phrase::Altered, &[&change, &altered_by.join(", ")])
                }
            }
            Self::Cancelled { stat, amount, by, .. } => {
                wording.fill(Phrase::Cancelled, &[&all_of(by), &stat.show_signed(*amount)])
            }
            Self::Item { name, forms, kind, amount } => {
                let phrase = match kind {
                    _ if *amount < 0 => Phrase::Part,
                    ItemKind::Item => Phrase::Receive,
                    ItemKind::Perk => Phrase::Perk,
                    ItemKind::Status => Phrase::Status,
                };
                wording.fill(phrase, &[&counted(name, forms.as_deref(), amount.abs())])
            }
            Self::WoreOff { name } => wording.fill(Phrase::WearsOff, &[name]),
            Self::Award { title, description, .. } => {
                format!("{} {description}", wording.fill(Phrase::Award, &[title])).trim_end().into()
            }
        }
    }
}

impl Status {
    /// Such as "You are 18 steps from the goal."
    pub fn distance(&self) -> String {
        self.wording.counting(Phrase::Distance, self.steps_left, &[])
    }

    /// Such as "Coffee x2" or "Caffeinated (3 steps)".
    pub fn name_of(&self, held: &Held) -> String {
        let name = counted(&held.name, held.forms.as_deref(), held.count);
        let lasting = |steps| self.wording.counting(Phrase::Lasting, steps, &[&name]);
        held.lasts.map(lasting).unwrap_or(name)
    }

    /// The labelled landmarks still to come, nearest first: a glyph, and "The dragon in 3 steps".
    pub fn ahead(&self) -> impl Iterator<Item = (char, String)> {
        let ahead = self.landmarks.iter().filter(|(position, _)| **position > self.position);
        ahead.filter_map(|(position, landmark)| {
            let (steps, label) = (position - self.position, landmark.label.as_ref()?);
            Some((landmark.glyph, self.wording.counting(Phrase::Landmark, steps, &[label])))
        })
    }
}

impl Sheet {
    fn words(&self) -> String {
        let Status { stats, position, steps_left, wording, .. } = &self.status;
        let mut lines = vec![wording.fill(Phrase::Sheet, &[&self.name])];
        lines.extend(
            stats.shown().map(|(def, value)| format!("  {}: {}", def.name, def.show(value))),
        );
        for held in &self.status.items {
            let colon = if held.description.is_empty() { "" } else { ": " };
            lines.push(format!("  {}{colon}{}", self.status.name_of(held), held.description));
        }
        lines.extend(self.status.panel.iter().map(|line| format!("  {line}")));
        if self.status.is_of_scenes {
            return lines.join("\n");
        }
        let seed = self.seed.map_or_else(|| say!("seed-secret"), |seed| seed.to_string());
        lines.push(wording.counting(Phrase::Position, *position, &[steps_left, &seed]));
        lines.extend(self.status.ahead().map(|(_, landmark)| format!("  {landmark}")));
        lines.join("\n")
    }
}
