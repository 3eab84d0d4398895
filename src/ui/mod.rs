//! What a player sees, hears and types: the line editor, the full screen, the JSON stream and sound.

mod full;
pub mod json;
mod keys;
pub mod line;
mod lua_names;
pub mod paint;
pub mod signals;
mod sound;
pub mod terminal;
