//! Music and effects. Nothing here can fail, block or reach the game: at worst there is silence.

cfg_select! {
    // The targets that `Cargo.toml` gives `maudio`.
    all(
        feature = "sound",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        any(target_os = "macos", target_env = "msvc", all(target_os = "linux", target_env = "gnu")),
    ) => {
        mod device;
    }
    _ => {
        mod device {
            pub fn run(_: &super::Shared, _: &std::sync::mpsc::Receiver<()>) {}
        }
    }
}
#[allow(dead_code, reason = "a build with no device never asks for samples")]
mod mixer;
mod synth;

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::mixer::Mixer;
use crate::model::config::Audio;
use crate::model::event::Event;
use crate::model::sound::{Effect, Sound};

#[derive(Clone)]
struct Shared(Arc<Mutex<Mixer>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Speaker {
    mixer: Shared,
    /// Wakes the device's thread, which is started by the first sound that could be heard.
    wake: Option<SyncSender<()>>,
}

impl Speaker {
    pub fn new(volumes: Audio) -> Self {
        Self { mixer: Shared(Arc::new(Mutex::new(Mixer::new(volumes)))), wake: None }
    }

    fn mix(&mut self, change: impl FnOnce(&mut Mixer)) {
        change(&mut self.mixer.lock());
        if self.mixer.lock().is_silent() {
            return;
        }
        let wake = self.wake.get_or_insert_with(|| {
            let (mixer, (wake, woken)) = (self.mixer.clone(), mpsc::sync_channel(1));
            let _ = std::thread::Builder::new()
                .name("sound".into())
                .spawn(move || device::run(&mixer, &woken));
            wake
        });
        let _ = wake.try_send(());
    }

    /// Plays the event, if it is one that makes a sound.
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Sound(sound) => self.mix(|mixer| mixer.play(sound)),
            Event::Music(music) => {
                self.mix(|mixer| mixer.set_music(music.as_ref().and_then(Sound::tune)))
            }
            _ => {}
        }
    }

    /// Changes the volumes, and makes the change audible.
    pub fn set_volumes(&mut self, volumes: Audio) {
        self.mix(|mixer| {
            let before = std::mem::replace(&mut mixer.volumes, volumes);
            if before.music != volumes.music {
                mixer.sample_music();
            }
            if before.effects != volumes.effects {
                mixer.play(&Sound::Named(Effect::Good));
            }
        });
    }
}
