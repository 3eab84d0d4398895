//! The part of the config that can be changed in play.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::model::config::{Audio, Config, Display, TextSpeed};
use crate::model::words::{self, message, one_of, say, to_type};

const LOUDEST: u8 = 100;
const VOLUME_STEP: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub audio: Audio,
    pub display: Display,
    pub text_speed: TextSpeed,
}

impl From<&Config> for Settings {
    fn from(config: &Config) -> Self {
        Self { audio: config.audio, display: config.display, text_speed: config.text_speed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Display,
    Speed,
}

impl Setting {
    pub const ALL: [Self; 4] = [Self::Music, Self::Effects, Self::Display, Self::Speed];

    /// The host's word for it.
    pub fn word(self) -> &'static str {
        ["music", "effects", "display", "speed"][self as usize]
    }

    pub fn label(self) -> String {
        message(
            ["setting-music", "setting-effects", "setting-display", "setting-speed"][self as usize],
            &[],
        )
    }

    /// Where it lies in the config file.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Music => &["audio", "music"],
            Self::Effects => &["audio", "effects"],
            Self::Display => &["display"],
            Self::Speed => &["text_speed"],
        }
    }

    /// The values that it takes; none for a volume.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Music | Self::Effects => &[],
            Self::Display => &["auto", "line", "full", "spoken"],
            Self::Speed => &["instant", "normal", "slow"],
        }
    }

    pub fn takes(self) -> String {
        if self.choices().is_empty() {
            say!("list-range", first = 0, last = LOUDEST)
        } else {
            one_of(self.choices().iter().map(|choice| to_type(choice)))
        }
    }
}

fn name_of(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().into()
}

fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(json!(name.to_lowercase())).ok()
}

impl Settings {
    pub fn volume(&self, setting: Setting) -> Option<u8> {
        match setting {
            Setting::Music => Some(self.audio.music),
            Setting::Effects => Some(self.audio.effects),
            Setting::Display | Setting::Speed => None,
        }
    }

    /// As the config file spells it.
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Music => self.audio.music.to_string(),
            Setting::Effects => self.audio.effects.to_string(),
            Setting::Display => name_of(self.display),
            Setting::Speed => name_of(self.text_speed),
        }
    }

    pub fn with(mut self, setting: Setting, typed: &str) -> Result<Self, String> {
        let typed = words::which(typed.trim(), setting.choices()).unwrap_or(typed.trim());
        let volume = typed.trim_end_matches('%').parse().ok().filter(|volume| *volume <= LOUDEST);
        let set = match setting {
            Setting::Music => volume.map(|volume| self.audio.music = volume),
            Setting::Effects => volume.map(|volume| self.audio.effects = volume),
            Setting::Display => named(typed).map(|display| self.display = display),
            Setting::Speed => named(typed).map(|speed| self.text_speed = speed),
        };
        set.map(|()| self).ok_or_else(|| {
            say!("setting-refused", setting = setting.label(), values = setting.takes())
        })
    }

    /// One notch up (1) or down (-1).
    pub fn nudged(self, setting: Setting, by: i32) -> Self {
        let choices = setting.choices();
        let value = match self.volume(setting) {
            Some(volume) => {
                (i32::from(volume) + by * VOLUME_STEP).clamp(0, LOUDEST.into()).to_string()
            }
            None => {
                let now =
                    choices.iter().position(|choice| *choice == self.get(setting)).unwrap_or(0);
                choices[now.saturating_add_signed(by as isize).min(choices.len() - 1)].into()
            }
        };
        self.with(setting, &value).unwrap_or(self)
    }
}
