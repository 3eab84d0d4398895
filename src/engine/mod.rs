//! The rules of play: one input in, events and the next prompt out.
//!
//! The line editor, the full screen, the JSON stream, replay and the modder's tools all drive the
//! same [`Game`]. Same seed, packs, config and inputs: same game.

mod asking;
mod command;
mod console;
mod entry;
mod forms;
mod game;
mod loaded;
mod lobby;
mod log;
mod odds;
mod output;
mod record;
mod rollback;
mod run_script;
mod sheets;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod upgrade;

pub use command::{
    AppCommand, BoardCommand, Meaning, Order, bare_commands, interpret, line_too_long,
    slashed_commands,
};
pub use console::lua_code;
pub use game::{Game, Setup, Turn, WIN};
pub use loaded::Engine;
pub use lobby::LobbyScripts;
pub use odds::Odds;
pub use record::turn_record;
pub use start::Start;
