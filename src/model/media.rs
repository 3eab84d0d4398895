//! A pack's pictures and recorded sounds. The host passes them on to a browser, and decodes none.

use serde::{Deserialize, Serialize};

use super::id::PackId;
use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Picture,
    Sound,
}

/// Each ending of a file's name, with what the file then holds.
pub const TYPES: [(&str, Medium, &str); 9] = [
    (".svg", Medium::Picture, "image/svg+xml"),
    (".png", Medium::Picture, "image/png"),
    (".jpg", Medium::Picture, "image/jpeg"),
    (".jpeg", Medium::Picture, "image/jpeg"),
    (".webp", Medium::Picture, "image/webp"),
    (".gif", Medium::Picture, "image/gif"),
    (".mp3", Medium::Sound, "audio/mpeg"),
    (".wav", Medium::Sound, "audio/wav"),
    (".ogg", Medium::Sound, "audio/ogg"),
];

impl Medium {
    /// What the file `path` holds, by its name, and its media type.
    pub fn of(path: &str) -> Option<(Self, &'static str)> {
        let ending = &path[path.rfind('.')?..];
        let known = TYPES.into_iter().find(|(known, ..)| known.eq_ignore_ascii_case(ending));
        known.map(|(_, medium, kind)| (medium, kind))
    }

    pub fn most_bytes(self) -> usize {
        match self {
            Self::Picture => limits::IMAGE_BYTES,
            Self::Sound => limits::SOUND_BYTES,
        }
    }

    pub fn rule(self) -> &'static str {
        match self {
            Self::Picture => "an image is an SVG, PNG, JPEG, WebP or GIF file",
            Self::Sound => "a sound is an MP3, WAV or Ogg file",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MediaFile {
    pub pack: PackId,
    /// As the pack has written it.
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    pub file: MediaFile,
    /// The picture in words, for a terminal or a listener.
    pub alt: Option<String>,
}
