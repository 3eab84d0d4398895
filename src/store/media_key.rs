//! The secret from which `serve` makes the addresses of pictures and sounds.

use anyhow::Result;

use super::home::Home;
use super::{atomic, text};
use crate::model::limits;

/// Gives the stored key, or else stores and gives `fresh`. The key has to outlast a restart, since
/// visitors' transcripts hold addresses that were made from it.
pub fn kept_or(home: &Home, fresh: &str) -> Result<String> {
    match text::read(&home.media_key(), limits::INPUT_BYTES) {
        Ok(kept) if !kept.text.trim().is_empty() => Ok(kept.text.trim().into()),
        _ => atomic::write(&home.media_key(), fresh.as_bytes()).map(|()| fresh.into()),
    }
}
