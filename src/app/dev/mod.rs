//! `--dev`: packs that are reread as they are edited, Lua at any prompt, and tracebacks.

pub(super) mod moving;
pub mod tracebacks;
pub mod watch;

use std::rc::Rc;

use self::watch::Reread;
use super::open_game::OpenGame;
use super::request::Input;
use super::sitting::{Mods, Sitting};
use crate::engine::{Engine, Meaning, Turn, interpret, lua_code};
use crate::model::event::{Event, Tone};

/// The commands that `--dev` adds.
pub const COMMANDS: [&str; 2] = ["/lua", "/reload"];

const HELP: &str = "With --dev, a saved edit is live at the next input, and:
  /lua       run Lua: /lua CODE, or /lua alone for a console
  /reload    reread the packs now, and show this turn again";

/// Loads the packs afresh if they have changed, or if `anyway` is set. Gives the latest engine that
/// loaded, and whether this call made it.
fn reread(sitting: &mut Sitting, mods: &Mods, anyway: bool) -> Option<(Rc<Engine>, bool)> {
    let found = sitting.is_dev().then(|| sitting.find_packs(mods))?;
    let watch = sitting.watches.as_mut()?.get_mut(mods)?;
    let Reread { is_new, events } = watch.reread(found, anyway);
    let latest = watch.latest.clone();
    sitting.events.extend(events);
    if is_new && *mods == sitting.mods {
        sitting.engine = latest.clone();
        sitting.recorder.iter_mut().for_each(|recorder| recorder.after_edit(&latest));
    }
    Some((latest, is_new))
}

/// Brings a lobby up to the packs on disk.
pub(super) fn reread_in_lobby(sitting: &mut Sitting, anyway: bool) {
    if reread(sitting, &sitting.mods.clone(), anyway).is_some_and(|(_, is_new)| is_new) {
        sitting.tell(Tone::Warning, "Reloaded.".into());
    }
}

/// Plays `input` on the packs as they are now.
pub(super) fn play(sitting: &mut Sitting, opened: &mut OpenGame, input: Input) -> Turn {
    let is_reload =
        matches!(&input, Input::Line(line) if line.trim().eq_ignore_ascii_case("/reload"));
    if input == Input::CloseConsole {
        opened.console = None;
    }
    let mut input = Some(input).filter(|input| !is_reload && *input != Input::CloseConsole);
    let mut turn = opened.game.turn();
    if let Some((latest, is_new)) =
        reread(sitting, &sitting.mods_of(opened.game.about()), is_reload)
        && !Rc::ptr_eq(&latest, opened.game.engine())
    {
        turn = moving::move_game(sitting, opened, &latest, is_new, &mut input).unwrap_or(turn);
    }
    let mut turn = match input {
        Some(Input::Line(line)) => obey(opened, &line),
        Some(other) => other.give_to(&mut opened.game),
        None => turn,
    };
    if opened.is_in_console() && opened.game.ending().is_none() {
        turn.events.retain(|event| !matches!(event, Event::Status(_) | Event::View { .. }));
    }
    turn
}

fn obey(OpenGame { game, console, .. }: &mut OpenGame, line: &str) -> Turn {
    let is_help = game.prompt().is_some_and(|at| interpret(&at, line) == Ok(Meaning::Help));
    let mut turn = match lua_code(line) {
        Some("") => {
            *console = Some(game.lua_depth());
            let pack = game.engine().vm().console_pack(game.definition());
            let text = format!("Lua, as the pack \"{pack}\". An empty line goes back to the game.");
            Turn { events: vec![Event::notice(text)], ..Turn::default() }
        }
        Some(code) => game.lua(code),
        None => game.send(line),
    };
    if is_help {
        let after = turn.events.iter().take_while(|event| event.words().is_some()).count();
        turn.events.insert(after, Event::notice(HELP));
    }
    turn
}
