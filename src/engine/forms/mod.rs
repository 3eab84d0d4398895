//! The three forms of game. `arcade` is what boards and stories share: they can also be played
//! inside another script.

pub mod arcade;
mod board;
pub mod hall;
mod migration;
mod showing;
mod story;
