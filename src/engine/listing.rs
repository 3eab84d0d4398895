//! What a lobby needs to know about a game, the hall included.

use super::Engine;
use super::deal::{HALL_VARIANTS, NORMAL};
use crate::model::save::HALL;
use crate::model::score::Rank;
use crate::model::sound::Tune;
use crate::script::Title;

const HALL_RULES: &str = "\
Reach the end of the hall before your intelligence, time or money falls to zero.

A step costs 1 time and brings an encounter or a puzzle. Reading papers or searching for change \
costs 2 time and gains 5 to 10 intelligence or dollars.

Your score is intelligence x time x money, so it pays to arrive with some of each.";

const HALL_TUTORIAL: [&str; 3] = [
    "You are a graduate student at one end of a long hall, and your degree is at the other. You \
     have three things to lose on the way: intelligence, time and money. If one of them reaches \
     zero, so do you.",
    "Choose by number or by word: 1 or \"move\" takes a step. Steps bring professors, chores and \
     puzzles. When intelligence or money runs low, read or search, but mind the clock: you need \
     about two time for each step still ahead.",
    "Tab completes, and the up arrow brings back what you typed. /save NAME works at any prompt, \
     and /help lists the rest. If the window closes, the lobby will offer to continue.",
];

#[derive(Clone, Debug)]
pub struct Listing {
    /// As saves and scores know the game.
    pub name: String,
    pub title: String,
    pub rules: String,
    pub intro: Option<String>,
    pub tutorial: Vec<String>,
    pub farewell: Option<String>,
    pub music: Option<Tune>,
    /// Each one's id and title.
    pub variants: Vec<(String, String)>,
    /// `None` for one at random.
    pub default_variant: Option<String>,
    pub takes_custom: bool,
    pub rank: Rank,
    pub is_board: bool,
    /// Whether it can be played by mouse.
    pub has_gestures: bool,
}

impl Listing {
    pub(super) fn hall() -> Self {
        Self {
            name: HALL.into(),
            title: "Shelby Center and Dragons".into(),
            rules: HALL_RULES.into(),
            intro: None,
            tutorial: HALL_TUTORIAL.map(String::from).into(),
            farewell: None,
            music: None,
            variants: HALL_VARIANTS.iter().map(|v| (v.id.into(), v.title.into())).collect(),
            default_variant: Some(NORMAL.into()),
            takes_custom: false,
            rank: Rank::High,
            is_board: false,
            has_gestures: false,
        }
    }

    pub(super) fn of(title: &Title) -> Self {
        Self {
            name: title.id.short().into(),
            title: title.title.clone(),
            rules: title.rules.clone(),
            intro: title.intro.clone(),
            tutorial: title.tutorial.clone(),
            farewell: title.farewell.clone(),
            music: title.music.clone(),
            variants: title.variants.iter().map(|v| (v.id.clone(), v.title.clone())).collect(),
            default_variant: title.default_variant.map(|index| title.variants[index].id.clone()),
            takes_custom: title.custom.is_some(),
            rank: title.rank,
            is_board: title.board().is_some(),
            has_gestures: title.board().is_some_and(|board| board.gesture.is_some()),
        }
    }

    pub fn is_hall(&self) -> bool {
        self.name == HALL
    }
}

impl Engine {
    pub fn listing(&self, game: &str) -> Result<Listing, String> {
        if game.eq_ignore_ascii_case(HALL) {
            return Ok(Listing::hall());
        }
        self.loaded().vm.catalog().title(game, None).map(Listing::of).map_err(|unknown| {
            let pack = game.split(':').next().unwrap_or(game).to_lowercase();
            match self.shelf.off.iter().find(|off| off.id.as_str() == pack) {
                Some(off) => format!("the pack \"{pack}\" is off: {}", off.why),
                None => unknown,
            }
        })
    }

    /// Every board and story.
    pub fn arcade(&self) -> Vec<Listing> {
        self.loaded().vm.catalog().titles.iter().map(Listing::of).collect()
    }
}
