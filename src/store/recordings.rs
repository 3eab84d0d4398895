//! Recordings on disk.

use std::path::Path;

use anyhow::Result;

use super::{format_1, versioned};
use crate::model::recording::{FORMAT, Recording};

pub fn write(path: &Path, recording: &Recording) -> Result<()> {
    versioned::write(path, FORMAT, recording)
}

pub fn read(path: &Path) -> Result<Recording> {
    let read = versioned::read_any(path, FORMAT, Some(format_1::upgrade_recording));
    read.map_err(|error| match error.downcast::<versioned::Damaged>() {
        Ok(why) => anyhow::anyhow!("{why}; this is damaged, or was not made by --record"),
        Err(error) => error,
    })
}
