//! What running Lua is allowed to do.

use mlua::Result;

use crate::script::args::wrong;

/// What the running Lua is, which decides what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A pack's files, an override, or a module being required.
    Load,
    /// A function that only looks, by its field's name.
    Look(&'static str),
    /// A board's `setup` or `move`: may roll and speak.
    Move,
    /// A handler or `finish` that may do all but wait.
    React,
    Play,
}

impl Mode {
    /// Asking about the game.
    pub fn may_look(self) -> Result<()> {
        if self == Self::Load { self.may_act() } else { Ok(()) }
    }

    /// Rolling and speaking.
    pub fn may_act(self) -> Result<()> {
        match self {
            Self::Load => wrong(
                "this works only in play, not while the pack loads; move it into a function such as `run`",
            ),
            Self::Look(field) => {
                wrong(format!("`{field}` may only look: it can't roll, speak or change anything"))
            }
            Self::Move | Self::React | Self::Play => Ok(()),
        }
    }

    /// Changing the player.
    pub fn may_change(self) -> Result<()> {
        match self {
            Self::Move => wrong("a board changes only its own state"),
            _ => self.may_act(),
        }
    }

    /// Waiting for the player, or for another script.
    pub fn may_wait(self) -> Result<()> {
        match self {
            Self::Move => {
                wrong("a board can't wait; give it a `prompt` and take the answer as a move")
            }
            Self::React => wrong(
                "`finish` and the handlers of `change`, `end`, `upgrade` and packs' events can't wait for the player or another script",
            ),
            _ => self.may_act(),
        }
    }
}
