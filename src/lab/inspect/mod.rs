//! What `shelby mods` reports, as lines of text and as JSON.

pub mod odds;
pub mod packs;
