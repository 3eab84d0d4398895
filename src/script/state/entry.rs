//! What a hall holds: encounters, puzzles, actions and items.

use std::rc::Rc;

use super::callback::Callback;
use super::handler::Handler;
use crate::model::answer::{Answers, Asked};
use crate::model::attempt::Answer;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::item::ItemKind;
use crate::model::language::Forms;
use crate::model::media::Image;
use crate::model::weight::Weight;

/// The halls that something joins, as its pack wrote them. An empty list means the pack's usual
/// hall.
pub type HallNames = Vec<String>;

/// What a draw, and `hall.about`, know of an entry or an item.
#[derive(Clone)]
pub struct Lot {
    pub weight: Weight,
    /// Whether its pack or the config has given a weight. Without one it is never drawn among
    /// scenes.
    pub has_weight: bool,
    /// A function that gives the weight at each draw. Its result is multiplied by `weight`.
    pub weigh: Option<Callback>,
    pub when: Option<Callback>,
    pub title: Option<String>,
    pub description: String,
    pub tags: Vec<String>,
    pub image: Option<Rc<Image>>,
}

/// What can be drawn by weight.
pub trait Drawn {
    fn id(&self) -> &Id;
    fn lot(&self) -> &Lot;
    fn kind(&self) -> &'static str;
    /// Whether a run notes that it has come, and then draws it no more.
    fn is_remembered(&self) -> bool;

    fn title(&self) -> String {
        self.lot().title.clone().unwrap_or_else(|| self.id().name().replace('_', " "))
    }
}

/// An encounter or a puzzle.
#[derive(Clone)]
pub struct Entry {
    pub id: Id,
    pub place: Option<Place>,
    pub halls: HallNames,
    pub lot: Lot,
    pub once: bool,
    /// Set if the run ends after this entry: true for a win, and false for a loss.
    pub ending: Option<bool>,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    Encounter(Callback),
    /// A puzzle of any shape, which returns whether it was solved.
    Scripted(Callback, Box<Question>),
    Fixed(Box<Question>),
    /// The fields that the function returns replace those of the question.
    Generated(Callback, Box<Question>),
}

impl Entry {
    pub fn is_puzzle(&self) -> bool {
        self.question().is_some()
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.body {
            Body::Encounter(_) => None,
            Body::Scripted(_, question) | Body::Fixed(question) | Body::Generated(_, question) => {
                Some(question)
            }
        }
    }
}

impl Drawn for Entry {
    fn id(&self) -> &Id {
        &self.id
    }

    fn lot(&self) -> &Lot {
        &self.lot
    }

    fn kind(&self) -> &'static str {
        if self.is_puzzle() { "puzzle" } else { "encounter" }
    }

    fn is_remembered(&self) -> bool {
        self.once || matches!(self.body, Body::Fixed(_))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub intro: Option<String>,
    pub text: Option<String>,
    pub answers: Rc<Answers>,
    pub choices: Vec<String>,
    /// An index into `choices`.
    pub correct: Option<usize>,
    /// How many of the first choices are mixed.
    pub shuffled: usize,
    pub reward: Rc<[Stake]>,
    pub penalty: Rc<[Stake]>,
    pub right: Option<String>,
    pub wrong: Option<String>,
}

impl Question {
    /// How similar this question's words are to those of the one that `answer` was given to, from 0
    /// to 1. It is at least 0.5 if both take the same answer. If they don't, it is halved unless
    /// both have the same digits.
    pub fn likeness(&self, answer: &Answer) -> f64 {
        let (own, theirs) = (self.text.as_deref().unwrap_or_default(), &answer.question);
        let words = strsim::sorensen_dice(&own.to_lowercase(), &theirs.to_lowercase());
        let numbers = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_digit));
        let asked = Asked { question: own, accents: false };
        match self.takes(&answer.wanted) || self.answers.overlaps(&answer.wanted, asked) {
            true => 0.5 + words / 2.0,
            false if numbers(own) == numbers(theirs) => words,
            false => words / 2.0,
        }
    }

    /// Whether a quiz marks this reply, or the choice with this label, as right.
    pub fn takes(&self, given: &str) -> bool {
        let asked = Asked { question: self.text.as_deref().unwrap_or_default(), accents: true };
        match self.correct.and_then(|correct| self.choices.get(correct)) {
            Some(right) => right == given,
            None => self.answers.accept(given, asked),
        }
    }
}

/// A change to a stat, as a pack wrote it. Which stat that is depends on the hall.
#[derive(Clone, Debug)]
pub struct Stake {
    pub stat: String,
    /// The ends of its range, in either order.
    pub ends: (f64, f64),
}

/// Text, or the function that gives it.
#[derive(Clone)]
pub enum Text {
    Fixed(String),
    Computed(Callback),
}

#[derive(Clone)]
pub struct Action {
    pub id: Id,
    pub halls: HallNames,
    pub label: Text,
    pub key: Option<String>,
    /// What the summary calls it.
    pub title: Option<String>,
    pub when: Option<Callback>,
    /// A function that runs in place of `say` and `effects`.
    pub run: Option<Callback>,
    pub say: Option<String>,
    /// Applied one table after another.
    pub effects: Vec<Rc<[Stake]>>,
}

#[derive(Clone)]
pub struct Item {
    pub id: Id,
    pub halls: HallNames,
    pub kind: ItemKind,
    /// Its title is the item's `name`.
    pub lot: Lot,
    /// The plural forms of its name, if `name` was a table of them.
    pub forms: Option<Rc<Forms>>,
    pub use_it: Option<Callback>,
    /// The walked steps after which it is gone.
    pub lasts: Option<u32>,
    pub handlers: Vec<Rc<Handler>>,
}

impl Drawn for Item {
    fn id(&self) -> &Id {
        &self.id
    }

    fn lot(&self) -> &Lot {
        &self.lot
    }

    fn kind(&self) -> &'static str {
        self.kind.name()
    }

    fn is_remembered(&self) -> bool {
        false
    }
}
