//! Turning any typed name into a file name that every system accepts, and back.

use percent_encoding::{percent_decode_str, percent_encode_byte};

use crate::model::digest::Digest;

const LONGEST: usize = 120;
const SHORTENED: char = '~';

/// Keeps letters, digits, "_" and "-", and spaces and stops that are not at either end. Any other
/// byte is percent-encoded.
pub fn encode(name: &str) -> String {
    let device = is_device(name);
    let mut stem = String::new();
    for (at, byte) in name.bytes().enumerate() {
        let inside = at > 0 && at + 1 < name.len();
        let plain = byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        if (plain || inside && b" .".contains(&byte)) && !(device && at == 0) {
            stem.push(byte.into());
        } else {
            stem.push_str(percent_encode_byte(byte));
        }
    }
    if stem.len() > LONGEST {
        stem.truncate(LONGEST / 2);
        stem.push(SHORTENED);
        stem.push_str(&String::from(Digest::default().with(name.to_lowercase())));
    }
    stem
}

/// Whether the stem holds only the start of its name, and a digest of the whole.
pub fn is_shortened(stem: &str) -> bool {
    stem.contains(SHORTENED)
}

pub fn decode(stem: &str) -> String {
    percent_decode_str(stem).decode_utf8().unwrap_or(stem.into()).into()
}

/// Windows keeps these names for devices, whatever follows the first stop.
pub fn is_device(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    match word.strip_suffix(|c: char| c.is_ascii_digit()) {
        Some(port) => matches!(port, "COM" | "LPT"),
        None => matches!(word.as_str(), "CON" | "PRN" | "AUX" | "NUL"),
    }
}
