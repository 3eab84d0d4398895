//! The console: Lua a chunk at a time, over as many lines as the chunk needs.

use crate::engine::{Game, Turn};
use crate::model::event::Event;
use crate::model::limits;
use crate::script::is_unfinished;
use crate::session::front::{Code, Front, FrontResult, Input};

const PROMPT: &str = "lua>";
const PROMPT_FOR_MORE: &str = "...>";

pub(super) fn opening(game: &Game) -> Turn {
    let pack = game.engine().vm().console_pack(game.definition());
    let text = format!("Lua, as the pack \"{pack}\". An empty line goes back to the game.");
    Turn { events: vec![Event::notice(text)], ..Turn::default() }
}

/// Reads a command, or a whole chunk as a `/lua` line. Gives `None` to leave the console.
pub(super) fn read(front: &mut dyn Front, game: &Game) -> FrontResult<Option<Input>> {
    let mut chunk = String::new();
    loop {
        let is_first = chunk.is_empty();
        match front.code(game, if is_first { PROMPT } else { PROMPT_FOR_MORE })? {
            Code::Unreadable(why) => return Ok(Some(Input::Refused(why))),
            Code::Cancelled if is_first => return Ok(None),
            Code::Cancelled => chunk.clear(),
            Code::Typed(line) if is_first && line.trim().is_empty() => return Ok(None),
            Code::Typed(line) => {
                chunk += &line;
                let is_command = chunk.trim_start().starts_with('/');
                if is_command || chunk.len() > limits::INPUT_BYTES || !is_unfinished(&chunk) {
                    front.remember_code(&chunk);
                    let line = if is_command { chunk } else { format!("/lua {chunk}") };
                    return Ok(Some(Input::Line(line)));
                }
                chunk.push('\n');
            }
        }
    }
}
