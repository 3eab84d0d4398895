//! The definition of a whole game: a hall, a board or a story.

use std::rc::Rc;

use super::callback::Callback;
use super::entry::Text;
use super::hall::Hall;
use crate::model::board::Screen;
use crate::model::data::Data;
use crate::model::event::Ending;
use crate::model::id::{HALL, Id};
use crate::model::language::Language;
use crate::model::media::Image;
use crate::model::rng::Rng;
use crate::model::score::Rank;
use crate::model::sound::Sound;
use crate::model::style::Color;
use crate::model::theme::Theme;

#[derive(Clone)]
pub struct GameDef {
    pub info: GameInfo,
    pub form: Form,
}

/// What every game has, whatever its form.
#[derive(Clone)]
pub struct GameInfo {
    pub id: Id,
    /// Its pack's language. This is set when the packs are linked.
    pub language: Language,
    pub title: String,
    pub rules: Instructions,
    pub intro: Option<String>,
    pub tutorial: Vec<Lesson>,
    pub farewell: Option<String>,
    pub music: Option<Sound>,
    /// What sort of game it is, in a few words.
    pub genre: Option<String>,
    /// Never empty.
    pub variants: Vec<Variant>,
    /// What the lobby calls them, such as "Levels".
    pub variants_title: Option<String>,
    /// Gives the id of the variant that the lobby offers first.
    pub up_next: Option<Callback>,
    /// An index into `variants`, or `None` for one at random.
    pub default_variant: Option<usize>,
    pub custom: Option<Callback>,
    pub rank: Rank,
    /// Gives the reason why the lobby won't start a variant yet.
    pub locked: Option<Callback>,
    /// Gives a variant's title in place of its own.
    pub label: Option<Callback>,
    pub preview: Option<Callback>,
    pub preview_scene: Option<Callback>,
    pub pages: Vec<Page>,
    pub banner: Option<String>,
    pub color: Option<Color>,
    /// The path of an image in the game's own pack.
    pub cover: Option<String>,
    pub theme: Option<Theme>,
    /// Whether lists of games show it. An unlisted game opens only through `hall.play`.
    pub listed: bool,
    /// Whether it is the quiz that the host has made of a pack's sheets.
    pub is_implied: bool,
    /// Whether it is an implied quiz whose name a declared game has too. It is then known only by
    /// its whole id.
    pub is_shadowed: bool,
}

/// What a variant of a hall of scenes may say of itself.
#[derive(Clone, Copy, Debug)]
pub struct VariantRules {
    /// Whether the lobby offers it. An unlisted variant is played only where `--variant` names it.
    pub listed: bool,
    pub ranked: bool,
    /// In a browser, each name has one attempt at it.
    pub once: bool,
    /// How many puzzles it asks. The host stores the answers to those, as a quiz's results.
    pub questions: Option<u32>,
    /// Its `missed` is to be replaced by the ids of the puzzles that the player last got wrong.
    pub wants_missed: bool,
}

/// Words that tell the player what to press, and so depend on what they play with.
#[derive(Clone, Default, PartialEq)]
pub struct Instructions {
    pub usual: String,
    pub browser: Option<String>,
    pub touch: Option<String>,
}

impl Instructions {
    pub fn on(&self, screen: &Screen) -> &str {
        let touch = self.touch.as_ref().filter(|_| screen.touch);
        touch.or(self.browser.as_ref().filter(|_| screen.graphical)).unwrap_or(&self.usual)
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        [&self.usual].into_iter().chain(&self.browser).chain(&self.touch)
    }
}

/// A page of a tutorial.
#[derive(Clone)]
pub struct Lesson {
    pub text: Instructions,
    pub picture: Option<Text>,
    pub image: Option<Rc<Image>>,
    pub scene: Option<Callback>,
}

/// Something to read in a game's lobby.
#[derive(Clone)]
pub struct Page {
    /// The word that opens it.
    pub id: String,
    pub title: String,
    pub text: Text,
}

/// The words of the lobby itself, which no page can have.
pub const LOBBY_WORDS: [&str; 11] = [
    "new",
    "top",
    "quit",
    "continue",
    "arcade",
    "variant",
    "load",
    "rules",
    "tutorial",
    "settings",
    "achievements",
];

#[derive(Clone, Debug)]
pub struct Variant {
    pub id: String,
    pub title: String,
    /// The whole table, as `setup` or `run` gets it.
    pub data: Data,
}

#[derive(Clone)]
pub enum Form {
    Hall(Rc<Hall>),
    Board(Box<Board>),
    Story(Callback),
}

#[derive(Clone)]
pub struct Board {
    pub undo: bool,
    /// Whether a person may take back the move that loses the game.
    pub undo_at_end: bool,
    /// Whether a restart deals again.
    pub redeal: bool,
    pub version: u32,
    pub setup: Callback,
    pub play: Callback,
    pub moves: Option<Callback>,
    pub view: Callback,
    pub scene: Option<Callback>,
    pub describe: Option<Callback>,
    pub prompt: Option<Callback>,
    pub outcome: Callback,
    pub hint: Option<Callback>,
    pub gesture: Option<Callback>,
    pub migrate: Option<Callback>,
    pub finish: Option<Callback>,
}

/// Whether a variant's seed, and its top ten, go by the date.
pub fn is_daily(variant: &Data) -> bool {
    *variant.get("daily") == Data::Bool(true)
}

impl GameInfo {
    /// The variant that is played when none is asked for.
    pub fn usual_variant(&self, rng: &mut Rng) -> &Variant {
        let any = || rng.below(self.variants.len() as u64) as usize;
        &self.variants[self.default_variant.unwrap_or_else(any)]
    }
}

impl GameDef {
    /// As the command line, saves and scores know the game.
    pub fn name(&self) -> &str {
        if self.info.is_shadowed { self.info.id.as_str() } else { self.info.id.short() }
    }

    /// The rules that `variant` sets. Only a hall of scenes has any: in other games the host leaves
    /// these fields to the pack.
    pub fn variant_rules(&self, variant: &Data) -> VariantRules {
        let field = |name| if self.is_of_scenes() { variant.get(name) } else { &Data::Nil };
        VariantRules {
            listed: *field("listed") != Data::Bool(false),
            ranked: *field("ranked") != Data::Bool(false),
            once: *field("once") == Data::Bool(true),
            questions: field("questions").as_number().map(|count| count as u32),
            wants_missed: *field("missed") == Data::Bool(true),
        }
    }

    /// Whether the host stores the answers that are given in it.
    pub fn is_quiz(&self) -> bool {
        let counts = |variant: &Variant| self.variant_rules(&variant.data).questions.is_some();
        self.is_of_scenes() && self.info.variants.iter().any(counts)
    }

    /// Whether this is the game that plain `shelby` opens, whose lobby leads to all the others.
    pub fn is_classic(&self) -> bool {
        self.name() == HALL
    }

    pub fn is_hall(&self) -> bool {
        self.hall().is_some()
    }

    pub fn is_of_scenes(&self) -> bool {
        self.hall().is_some_and(|hall| hall.is_of_scenes())
    }

    /// Whether a player who leaves the game can come back to it from its autosave, and so loses
    /// nothing.
    pub fn waits_when_left(&self) -> bool {
        self.board().is_some() || self.is_of_scenes()
    }

    /// Whether a run that has come to `ending` is given a score.
    pub fn scores(&self, ending: &Ending) -> bool {
        ending.won || !self.is_hall() || self.is_of_scenes() && ending.reached.is_some()
    }

    pub fn has_top_ten(&self) -> bool {
        self.hall().is_none_or(|hall| hall.score.is_some())
    }

    pub fn hall(&self) -> Option<&Rc<Hall>> {
        if let Form::Hall(hall) = &self.form { Some(hall) } else { None }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Form::Board(board) = &self.form { Some(board) } else { None }
    }
}
