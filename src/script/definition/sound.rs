//! Tunes: one voice, or a list of voices.

use mlua::{Error, Result, Table, Value};

use crate::model::sound::{self, MOST_VOICES, Tune, Voice, Wave};
use crate::script::args::{Fields, arg, items, wrong};

pub fn tune(value: &Value) -> Result<Tune> {
    if arg::<Table>(value, "a tune")?.raw_len() == 0 {
        return Ok([voice(value)?].into());
    }
    items(value, "a list of voices", MOST_VOICES)?.iter().map(voice).collect()
}

fn voice(value: &Value) -> Result<Voice> {
    let fields = Fields::new(value, "a voice", &["tempo", "wave", "volume", "notes"])?;
    let (tempo, volume) = (fields.or("tempo", 120.0)?, fields.or("volume", 1.0)?);
    if !(10.0..=2000.0).contains(&tempo) {
        return wrong(format!("`tempo` must be from 10 to 2000 beats a minute, got {tempo}"));
    } else if !(0.0..=1.0).contains(&volume) {
        return wrong(format!("`volume` must be from 0 to 1, got {volume}"));
    }
    Ok(Voice {
        tempo: tempo as f32,
        wave: fields.parse("wave")?.unwrap_or(Wave::Square),
        volume: volume as f32,
        notes: sound::notes(&fields.get::<String>("notes")?).map_err(Error::runtime)?,
    })
}
