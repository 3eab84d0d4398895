//! Everything that a player sees, hears and types: the line editor, the full screen, the JSON
//! stream and sound, and the lobbies and saving that they share.

pub mod front;
mod full;
pub mod json;
pub mod line;
pub mod paint;
pub mod session;
pub mod settings;
pub mod signals;
mod sound;
pub mod tables;
pub mod terminal;
