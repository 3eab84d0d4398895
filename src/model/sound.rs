//! Music and effects, as packs write them.

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::media::MediaFile;
use super::text::{excerpt, list, suggestion};

pub const MOST_VOICES: usize = 8;
const MOST_NOTES: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Sound {
    Notes(Tune),
    /// A recorded sound, which only a browser plays.
    File(MediaFile),
    #[serde(skip)]
    Named(Effect),
}

/// Voices that sound together.
pub type Tune = Arc<[Voice]>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Voice {
    /// Beats a minute.
    pub tempo: f32,
    pub wave: Wave,
    /// From 0 to 1, against the other voices.
    pub volume: f32,
    pub notes: Vec<Note>,
}

/// A page gets it as a pair.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "[number | null, number]"))]
pub struct Note {
    /// In MIDI's numbering, where 69 is A4; `None` is a rest.
    pub pitch: Option<u8>,
    pub beats: f32,
}

impl Serialize for Note {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.pitch, self.beats).serialize(out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Click,
    Good,
    Bad,
    Win,
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Square,
    Sine,
    Triangle,
    Saw,
    Noise,
}

pub fn one_voice(tempo: f32, wave: Wave, written: &str) -> Tune {
    [Voice { tempo, wave, volume: 1.0, notes: notes(written).unwrap_or_default() }].into()
}

fn tune_of(effect: Effect) -> Tune {
    match effect {
        Effect::Click => one_voice(1_200.0, Wave::Triangle, "A5"),
        Effect::Good => one_voice(720.0, Wave::Triangle, "E5 A5:2"),
        Effect::Bad => one_voice(540.0, Wave::Saw, "Bb2 F#2:2"),
        Effect::Win => one_voice(600.0, Wave::Square, "G4 C5 E5 G5:2 E5 C6:5"),
        Effect::Lose => one_voice(300.0, Wave::Triangle, "E4 D4 Bb3 A3:4"),
    }
}

impl Sound {
    pub fn tune(&self) -> Option<Tune> {
        match self {
            Self::Named(effect) => Some(tune_of(*effect)),
            Self::Notes(tune) => Some(tune.clone()),
            Self::File(_) => None,
        }
    }
}

fn named<T: Copy>(name: &str, what: &str, known: &[(&str, T)]) -> Result<T, String> {
    let names = || known.iter().map(|(name, _)| *name);
    known.iter().find(|(known, _)| *known == name).map(|(_, value)| *value).ok_or_else(|| {
        let (all, near) = (list(names(), "or"), suggestion(name, names()));
        format!("\"{}\" is no {what}: use {all}{near}", excerpt(name, 30))
    })
}

impl FromStr for Effect {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        use Effect::*;
        let known = [("click", Click), ("good", Good), ("bad", Bad), ("win", Win), ("lose", Lose)];
        named(name, "named effect", &known)
    }
}

impl FromStr for Wave {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        use Wave::*;
        let known = [
            ("square", Square),
            ("sine", Sine),
            ("triangle", Triangle),
            ("saw", Saw),
            ("noise", Noise),
        ];
        named(name, "wave", &known)
    }
}

fn pitch(text: &str) -> Option<u8> {
    let (letter, rest) = text.split_at_checked(1)?;
    let step = "C D EF G A B".find(&letter.to_ascii_uppercase())? as i32;
    let (shift, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    let octave: i32 = octave.parse().ok().filter(|octave| (0..=8).contains(octave))?;
    u8::try_from(12 * (octave + 1) + step + shift).ok()
}

impl FromStr for Note {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (tone, beats) = text.split_once(':').unwrap_or((text, "1"));
        let beats = beats.parse().ok().filter(|beats| (0.01..=64.0).contains(beats));
        let pitch = if tone == "-" { Some(None) } else { pitch(tone).map(Some) };
        pitch.zip(beats).map(|(pitch, beats)| Self { pitch, beats }).ok_or_else(|| {
            format!(
                "\"{}\" is no note: write a pitch from C0 to B8 or \"-\" for a rest, then \
                 optionally \":\" and 0.01 to 64 beats, as in \"F#4:0.5\"",
                excerpt(text, 30)
            )
        })
    }
}

/// Reads `"C4 E4 G4:2 -:0.5"`.
pub fn notes(text: &str) -> Result<Vec<Note>, String> {
    let notes = text.split_whitespace().take(MOST_NOTES + 1).map(str::parse);
    let notes: Vec<Note> = notes.collect::<Result<_, _>>()?;
    if notes.len() > MOST_NOTES {
        return Err(format!("a voice is past the limit of {MOST_NOTES} notes"));
    }
    Ok(notes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_midi_pitches_and_one_beat_unless_they_say_otherwise() {
        let read: Vec<_> =
            notes("A4 C#4:2 Bb3 -:0.5").unwrap().iter().map(|n| (n.pitch, n.beats)).collect();
        assert_eq!(read, [(Some(69), 1.0), (Some(61), 2.0), (Some(58), 1.0), (None, 0.5)]);
    }

    #[test]
    fn a_malformed_note_is_quoted() {
        for bad in ["H4", "C", "C9", "C4:0", "C4:x", "é4", "C4:NaN"] {
            assert!(notes(bad).unwrap_err().contains(bad), "{bad}");
        }
    }
}
