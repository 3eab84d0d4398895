//! The classic hall, as a game like the others.

use crate::model::data::Data;
use crate::model::id::Id;
use crate::model::score::Rank;
use crate::model::sound::{self, Tune, Voice, Wave};
use crate::script::state::game::{Form, GameDef, GameInfo, Variant};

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

/// `start` is each stat's starting range, in percent.
fn variant(id: &str, title: &str, start: [f64; 3]) -> Variant {
    let start = Data::list(start.map(Data::from));
    Variant {
        id: id.into(),
        title: title.into(),
        data: Data::record([("id", id.into()), ("start", start)]),
    }
}

pub fn game() -> GameDef {
    let info = GameInfo {
        id: Id::hall("hall"),
        title: "Shelby Center and Dragons".into(),
        rules: HALL_RULES.into(),
        intro: None,
        tutorial: HALL_TUTORIAL.map(String::from).into(),
        farewell: None,
        music: Some(hall_music()),
        variants: vec![
            variant("easy", "Easy: a funded year, with more of everything", [140.0, 120.0, 140.0]),
            variant("normal", "Normal", [100.0; 3]),
            variant("hard", "Hard: less of everything, and the same hall", [75.0, 85.0, 75.0]),
            variant("daily", "Daily: everyone walks the same hall today (UTC)", [100.0; 3]),
        ],
        default_variant: Some(1),
        custom: None,
        rank: Rank::High,
    };
    GameDef { info, form: Form::Hall }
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
