//! Everything that a player sees and types: the line editor, the JSON stream, and the lobbies
//! and saving that they share.

pub mod front;
pub mod json;
pub mod line;
pub mod paint;
pub mod session;
pub mod signals;
pub mod tables;
