//! The one file that talks to the sound system.
//!
//! `maudio` builds without any system package and finds PulseAudio or ALSA at run time. All of
//! it runs on a thread that nothing ever waits for, because opening a device can be slow and
//! closing one hangs if the sound server has died.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::Shared;

/// How long the device runs on in silence before it is stopped to save the processor.
const LINGER: Duration = Duration::from_secs(2);

/// Plays what `mixer` makes. Each message on `wake` says that there is something to hear.
pub fn run(mixer: &Shared, wake: &Receiver<()>) -> MaResult<()> {
    hush_alsa();
    // Naming the back ends leaves out JACK, which complains aloud, and the silent stand-in.
    let backends =
        [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa, Backend::Sndio];
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let source = mixer.clone();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(25)
        .with_callback(move |_, out| source.lock().fill(out))?;
    while wake.recv().is_ok() {
        device.device_start()?;
        loop {
            match wake.recv_timeout(LINGER) {
                Err(RecvTimeoutError::Timeout) if mixer.lock().is_silent() => break,
                Err(RecvTimeoutError::Disconnected) => break,
                _ => {}
            }
        }
        device.device_stop()?;
    }
    Ok(())
}

/// With no sound card, ALSA prints dozens of lines to standard error unless given a handler.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    type SetHandler = unsafe extern "C" fn(extern "C" fn()) -> std::ffi::c_int;
    extern "C" fn ignore() {}

    // SAFETY: this is ALSA's documented function. Under the C calling convention a handler may
    // ignore its arguments. The library is never unloaded, so it can't forget the handler.
    unsafe {
        let alsa = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_LAZY);
        let function = libc::dlsym(alsa, c"snd_lib_error_set_handler".as_ptr());
        if !function.is_null() {
            std::mem::transmute::<*mut libc::c_void, SetHandler>(function)(ignore);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn hush_alsa() {}
