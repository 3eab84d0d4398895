//! Pictures, music and themes, as definitions and scripts give them.
//!
//! Whether a file is there is checked when the packs are linked, or as a script shows it.

use std::rc::Rc;

use mlua::{Result, Value};

use super::declaration::phrase;
use super::sound;
use crate::model::id::PackId;
use crate::model::media::{Image, MediaFile};
use crate::model::sound::Sound;
use crate::model::theme::Theme;
use crate::script::args::Fields;

pub fn file(path: &Value, pack: &PackId) -> Result<MediaFile> {
    Ok(MediaFile { pack: pack.clone(), path: phrase(path, "the file's name")? })
}

/// A path, or `{ file = path, alt = words }`.
pub fn image(value: &Value, pack: &PackId) -> Result<Rc<Image>> {
    if !value.is_table() {
        return Ok(Image { file: file(value, pack)?, alt: None }.into());
    }
    let fields = Fields::new(value, "an image", &["file", "alt"])?;
    Ok(Image { file: file(fields.value("file"), pack)?, alt: alt(&fields)? }.into())
}

pub fn alt(fields: &Fields) -> Result<Option<String>> {
    fields.map("alt", |alt| phrase(alt, "`alt`"))
}

/// A path, or a tune.
pub fn music(value: &Value, pack: &PackId) -> Result<Sound> {
    if value.is_string() {
        file(value, pack).map(Sound::File)
    } else {
        sound::tune(value).map(Sound::Notes)
    }
}

pub fn theme(value: &Value) -> Result<Theme> {
    let fields = Fields::new(value, "`theme`", &["background", "paper", "ink", "accent", "font"])?;
    Ok(Theme {
        background: fields.parse("background")?,
        paper: fields.parse("paper")?,
        ink: fields.parse("ink")?,
        accent: fields.parse("accent")?,
        font: fields.parse("font")?,
    })
}
