//! The name that was last played under at a terminal.

use anyhow::Result;

use super::home::Home;
use super::{atomic, text};
use crate::model::limits;
use crate::model::name::Name;

pub fn read(home: &Home) -> Option<Name> {
    text::read(&home.last_name(), limits::INPUT_BYTES).ok()?.text.parse().ok()
}

pub fn write(home: &Home, name: &str) -> Result<()> {
    atomic::write(&home.last_name(), format!("{name}\n").as_bytes())
}
