//! The modder's tools: `test`, `check`, `try`, `simulate` and `mods new`, and their manual.

mod check;
mod choices;
mod hidden_state;
mod manual;
mod new_pack;
mod simulate;
mod test;
mod try_entry;

use std::path::Path;

use crate::sandpit::{BINARY, Ran, Sandpit};

/// Runs a line as a user would paste it into a shell.
#[track_caller]
fn paste(sandpit: &Sandpit, line: &str) -> Ran {
    let folder = Path::new(BINARY).parent().unwrap().display();
    let mut shell = sandpit.program("/bin/sh");
    shell.env("PATH", format!("{folder}:/usr/bin:/bin")).args(["-c", line]);
    Ran::from_command(shell, "")
}
