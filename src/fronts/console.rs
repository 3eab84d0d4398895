//! The console of `--dev`: Lua a chunk at a time, over as many lines as the chunk needs.

use super::FrontResult;
use crate::app::Input;
use crate::model::limits;
use crate::script::is_unfinished;

const PROMPT: &str = "lua>";
const PROMPT_FOR_MORE: &str = "...>";

/// What has been read at one of the console's prompts.
pub enum Code {
    /// One line, or all those of a paste.
    Typed(String),
    Unreadable(String),
    /// Ctrl-C or Ctrl-D.
    Cancelled,
}

/// Reads a command, or a whole chunk as a `/lua` line.
pub fn read(mut read_at: impl FnMut(&str) -> FrontResult<Code>) -> FrontResult<Input> {
    let mut chunk = String::new();
    loop {
        let is_first = chunk.is_empty();
        match read_at(if is_first { PROMPT } else { PROMPT_FOR_MORE })? {
            Code::Unreadable(why) => return Ok(Input::Refused(why)),
            Code::Cancelled if is_first => return Ok(Input::CloseConsole),
            Code::Cancelled => chunk.clear(),
            Code::Typed(line) if is_first && line.trim().is_empty() => {
                return Ok(Input::CloseConsole);
            }
            Code::Typed(line) => {
                chunk += &line;
                let is_command = chunk.trim_start().starts_with('/');
                if is_command || chunk.len() > limits::INPUT_BYTES || !is_unfinished(&chunk) {
                    return Ok(Input::Line(if is_command {
                        chunk
                    } else {
                        format!("/lua {chunk}")
                    }));
                }
                chunk.push('\n');
            }
        }
    }
}
