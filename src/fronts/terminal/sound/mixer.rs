//! Mixes the music and the effects, each at its own volume.

use super::synth::Playing;
use crate::model::config::Audio;
use crate::model::sound::{Sound, Tune, Wave, one_voice};

/// When more than this many effects overlap, the oldest gives way.
const EFFECTS_AT_ONCE: usize = 6;
/// Each channel at full volume, so that the two together can't clip.
const CEILING: f32 = 0.5;

pub struct Mixer {
    pub volumes: Audio,
    music: Option<Playing>,
    /// A few notes at the music's volume, played once.
    sample: Option<Playing>,
    effects: Vec<Playing>,
}

/// Ears hear ratios, so equal steps of the bar are not equal steps of amplitude.
fn gain(volume: u8) -> f32 {
    CEILING * (f32::from(volume) / 100.0).powf(1.5)
}

impl Mixer {
    pub fn new(volumes: Audio) -> Self {
        Self { volumes, music: None, sample: None, effects: Vec::new() }
    }

    /// Loops `tune` from now on. Asking for the tune that is playing doesn't restart it.
    pub fn set_music(&mut self, tune: Option<Tune>) {
        if self.music.as_ref().map(|music| &music.tune) != tune.as_ref() {
            self.music = tune.map(Playing::new);
        }
    }

    pub fn play(&mut self, sound: &Sound) {
        let Some(tune) = sound.tune().filter(|_| self.volumes.effects > 0) else { return };
        if self.effects.len() == EFFECTS_AT_ONCE {
            self.effects.remove(0);
        }
        self.effects.push(Playing::new(tune));
    }

    /// Lets the player judge the music's volume where no music is playing.
    pub fn sample_music(&mut self) {
        if self.music.is_none() {
            self.sample = Some(Playing::new(one_voice(360.0, Wave::Triangle, "C4 E4 G4:2")));
        }
    }

    pub fn is_silent(&self) -> bool {
        self.effects.is_empty()
            && self.sample.is_none()
            && (self.music.is_none() || self.volumes.music == 0)
    }

    /// Writes the next samples, of one channel.
    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        // Gives how many samples the tune had left to give.
        let add = |out: &mut [f32], playing: &mut Playing, gain: f32| {
            out.iter_mut().zip(playing).map(|(out, sample)| *out += gain * sample).count()
        };
        let effects = gain(self.volumes.effects);
        self.effects.retain_mut(|effect| add(out, effect, effects) == out.len());
        out.iter_mut().for_each(|sample| *sample = sample.clamp(-CEILING, CEILING));
        self.sample.take_if(|sample| add(out, sample, gain(self.volumes.music)) < out.len());

        let Some(music) = self.music.as_mut().filter(|_| self.volumes.music > 0) else { return };
        let mut done = add(out, music, gain(self.volumes.music));
        while done < out.len() {
            music.rewind();
            match add(&mut out[done..], music, gain(self.volumes.music)) {
                0 => break,
                more => done += more,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::synth::SAMPLE_RATE;
    use super::*;
    use crate::model::sound::Effect;

    /// One second of a looping A4 and of the `win` effect, as far as each is wanted.
    fn second(music: Option<u8>, effects: Option<u8>) -> Vec<f32> {
        let mut mixer =
            Mixer::new(Audio { music: music.unwrap_or(50), effects: effects.unwrap_or(50) });
        mixer.set_music(music.map(|_| one_voice(240.0, Wave::Sine, "A4")));
        if effects.is_some() {
            mixer.play(&Sound::Named(Effect::Win));
        }
        let mut samples = vec![1.0; SAMPLE_RATE as usize];
        samples.chunks_mut(441).for_each(|buffer| mixer.fill(buffer));
        samples
    }

    fn loudness(samples: &[f32]) -> f32 {
        (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
    }

    #[test]
    fn zero_is_silence() {
        assert!(second(Some(0), Some(0)).iter().all(|sample| *sample == 0.0));
        assert_eq!(second(Some(0), Some(70)), second(None, Some(70)));
        assert_eq!(second(Some(30), Some(0)), second(Some(30), None));
    }

    #[test]
    fn each_volume_changes_only_its_own_part() {
        for (music, effects) in [(30, 70), (100, 10), (5, 100), (100, 100)] {
            let parts = second(Some(music), None).into_iter().zip(second(None, Some(effects)));
            for (mixed, (music, effect)) in
                second(Some(music), Some(effects)).into_iter().zip(parts)
            {
                assert!((mixed - music - effect).abs() < 1e-6 && mixed.abs() <= 1.0);
            }
        }
    }

    #[test]
    fn a_higher_volume_is_louder() {
        let rising =
            |levels: [f32; 3]| 0.0 < levels[0] && levels[0] < levels[1] && levels[1] < levels[2];
        assert!(rising([10, 50, 100].map(|volume| loudness(&second(Some(volume), None)))));
        assert!(rising([10, 50, 100].map(|volume| loudness(&second(None, Some(volume))))));
    }

    #[test]
    fn music_loops_at_its_written_pitch() {
        let samples = second(Some(100), None);
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((436..=444).contains(&cycles), "{cycles}");
    }

    #[test]
    fn an_effect_ends_and_an_empty_tune_is_harmless() {
        let mut mixer = Mixer::new(Audio::default());
        mixer.play(&Sound::Named(Effect::Click));
        assert!(!mixer.is_silent());
        mixer.fill(&mut [0.0; 10_000]);
        assert!(mixer.is_silent());

        let mut samples = [1.0; 100];
        mixer.set_music(Some(one_voice(120.0, Wave::Saw, "")));
        mixer.fill(&mut samples);
        assert_eq!(samples, [0.0; 100]);
    }
}
