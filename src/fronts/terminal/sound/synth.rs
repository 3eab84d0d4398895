//! Turns notes into samples.

use std::f32::consts::TAU;

use crate::model::sound::{Tune, Voice, Wave};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// A note fades in and out over this many seconds, or its edges would click.
const ATTACK: f32 = 0.005;
const RELEASE: f32 = 0.03;
/// How quickly a held note dies away, per second.
const DECAY: f32 = 1.5;
/// A gentle low-pass, which takes the sting out of square and saw waves.
const SMOOTHING: f32 = 0.35;

/// How far one voice has got.
#[derive(Clone, Default)]
struct Cursor {
    note: usize,
    /// Samples played of this note, and samples in it.
    played: u32,
    length: u32,
    /// The fraction of a sample that rounding has left over, so that voices stay in step.
    owed: f64,
    phase: f32,
    step: f32,
    noise: u32,
}

impl Cursor {
    /// `None` once the voice has ended.
    fn sample(&mut self, voice: &Voice) -> Option<f32> {
        while self.played >= self.length {
            let note = voice.notes.get(self.note)?;
            let samples =
                self.owed + f64::from(note.beats) * 60.0 / f64::from(voice.tempo) * f64::from(RATE);
            (self.played, self.length, self.owed) = (0, samples as u32, samples.fract());
            self.step = note
                .pitch
                .map_or(0.0, |pitch| 440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2() / RATE);
            self.note += 1;
        }
        self.played += 1;
        if self.step == 0.0 {
            return Some(0.0);
        }
        let (since, until) = (self.played as f32 / RATE, (self.length - self.played) as f32 / RATE);
        let envelope = (since / ATTACK).min(until / RELEASE).min(1.0) / (1.0 + DECAY * since);
        Some(self.wave(voice.wave) * envelope * voice.volume)
    }

    fn wave(&mut self, wave: Wave) -> f32 {
        let before = self.phase;
        self.phase = (self.phase + self.step).fract();
        match wave {
            Wave::Sine => (TAU * self.phase).sin(),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            // These are scaled to sound about as loud as the two above.
            Wave::Square => {
                if self.phase < 0.5 {
                    0.5
                } else {
                    -0.5
                }
            }
            Wave::Saw => 1.2 * self.phase - 0.6,
            Wave::Noise => {
                // A new value eight times a cycle gives noise a pitch of sorts.
                if (8.0 * before) as u8 != (8.0 * self.phase) as u8 {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                1.2 * (self.noise as f32 / u32::MAX as f32) - 0.6
            }
        }
    }
}

/// A tune being played: its samples, each from -1 to 1, until the longest voice ends.
pub struct Playing {
    pub tune: Tune,
    cursors: Vec<Cursor>,
    /// Keeps several voices together within the range of one.
    scale: f32,
    smoothed: f32,
}

impl Playing {
    pub fn new(tune: Tune) -> Self {
        let scale = 1.0 / tune.iter().map(|voice| voice.volume).sum::<f32>().max(1.0);
        Self { cursors: vec![Cursor::default(); tune.len()], tune, scale, smoothed: 0.0 }
    }

    pub fn rewind(&mut self) {
        self.cursors.fill(Cursor::default());
    }
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let voices = self.cursors.iter_mut().zip(self.tune.iter());
        let sum = voices.filter_map(|(cursor, voice)| cursor.sample(voice)).reduce(|a, b| a + b)?;
        self.smoothed += SMOOTHING * (sum * self.scale - self.smoothed);
        Some(self.smoothed)
    }
}
