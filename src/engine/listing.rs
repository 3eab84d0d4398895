//! What a lobby needs to know about a game, the hall included.

use super::Engine;
use super::deal::{HALL_VARIANTS, NORMAL};
use crate::model::save::HALL;
use crate::model::score::Rank;
use crate::model::sound::{self, Tune, Voice, Wave};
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

/// A plod down a corridor: a melody over a walking bass, 32 beats of each.
fn hall_music() -> Tune {
    let voice = |wave, volume, notes| Voice {
        tempo: 96.0,
        wave,
        volume,
        notes: sound::notes(notes).unwrap_or_default(),
    };
    let melody = "- E4 A4 C5:1.5 B4:0.5 A4 E4:2  - F4 A4 D5:1.5 C5:0.5 B4 G#4:2 \
                  - E4 A4 C5 E5:1.5 D5:0.5 C5 A4  F4 D5 B4 G#4 A4:2 -:2";
    let bass = "A2 C3 E3 C3 A2 C3 E3 C3  D3 F3 A2 F3 E3 B2 E2 G#2 \
                A2 C3 E3 C3 F2 A2 C3 A2  D3 B2 E3 E2 A2 E2 A2 -";
    [voice(Wave::Sine, 0.7, melody), voice(Wave::Triangle, 0.5, bass)].into()
}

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
            music: Some(hall_music()),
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_voices_of_the_halls_tune_stay_in_step() {
        for voice in super::hall_music().iter() {
            assert_eq!(voice.notes.iter().map(|note| note.beats).sum::<f32>(), 32.0);
        }
    }
}
