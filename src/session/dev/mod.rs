//! `--dev`: packs that are reread as they are edited, Lua at any prompt, and tracebacks.

mod console;
mod moving;
mod tracebacks;
mod watch;

use std::collections::HashMap;
use std::rc::Rc;

pub use self::tracebacks::with_tracebacks;
use self::watch::{Reread, Watch};
use super::Session;
use super::front::{FrontResult, Input};
use super::open_game::OpenGame;
use crate::engine::{Engine, Game, Meaning, interpret, lua_code};
use crate::model::event::{Event, Tone};
use crate::model::id::PackId;
use crate::model::save::About;

/// The commands that `--dev` adds.
pub const COMMANDS: [&str; 2] = ["/lua", "/reload"];

const HELP: &str = "With --dev, a saved edit is live at the next input, and:
  /lua       run Lua: /lua CODE, or /lua alone for a console
  /reload    reread the packs now, and show this turn again";

type Mods = Option<Vec<PackId>>;

#[derive(Default)]
pub struct Dev {
    /// One for each choice of packs: the sitting's, and that of any save that brings its own.
    watches: HashMap<Mods, Watch>,
    /// While the console is open: how many typed scripts were waiting when it opened.
    console: Option<usize>,
}

impl Session {
    /// Turns `--dev` on.
    pub fn develop(&mut self) {
        let mut dev = Dev::default();
        dev.watches.insert(self.mods.clone(), Watch::new(self.engine.clone()));
        self.dev = Some(dev);
        self.front.develop();
    }

    /// Shows events, and with `--dev` the traceback of each fault among them.
    pub fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        let Some(dev) = &self.dev else { return self.front.present(events) };
        let packs = dev.watches.values().map(|watch| &watch.latest.pack_set);
        self.front.present(&with_tracebacks(events, &packs.collect::<Vec<_>>()))
    }

    fn mods_of(&self, about: &About) -> Mods {
        if self.wants_other_packs(about) { &about.mods } else { &self.mods }.clone()
    }

    /// The engine of `game`. With `--dev`, it is the latest that loaded, even if the game could not
    /// move to it.
    pub(super) fn latest_engine(&self, game: &Game) -> Rc<Engine> {
        let watch = self.dev.as_ref().and_then(|dev| dev.watches.get(&self.mods_of(game.about())));
        watch.map_or(game.engine(), |watch| &watch.latest).clone()
    }

    /// Begins to watch the packs of a game that is about to open.
    pub(super) fn watch(&mut self, engine: &Rc<Engine>, about: &About) {
        let mods = self.mods_of(about);
        if let Some(dev) = &mut self.dev {
            dev.watches.entry(mods).or_insert_with(|| Watch::new(engine.clone()));
            dev.console = None;
        }
    }

    /// Loads the packs afresh if they have changed, or if `anyway` is set. Gives the latest engine
    /// that loaded, and whether this call made it.
    fn reread(&mut self, mods: &Mods, anyway: bool) -> FrontResult<Option<(Rc<Engine>, bool)>> {
        let found = self.find_packs(mods);
        let Some(watch) = self.dev.as_mut().and_then(|dev| dev.watches.get_mut(mods)) else {
            return Ok(None);
        };
        let Reread { is_new, events } = watch.reread(found, anyway);
        let latest = watch.latest.clone();
        self.front.present(&events)?;
        if is_new && *mods == self.mods {
            self.engine = latest.clone();
            self.recorder.iter_mut().for_each(|recorder| recorder.after_edit(&latest));
        }
        Ok(Some((latest, is_new)))
    }

    /// Brings a lobby up to the packs on disk.
    pub(super) fn reread_in_lobby(&mut self, anyway: bool) -> FrontResult<()> {
        if self.dev.is_some()
            && self.reread(&self.mods.clone(), anyway)?.is_some_and(|(_, new)| new)
        {
            self.front.tell(Tone::Warning, "Reloaded.")?;
        }
        Ok(())
    }

    /// Shows the turn and plays the next, on the packs as they are by the time of the input.
    pub(super) fn play_a_turn_in_dev(&mut self, opened: &mut OpenGame) -> FrontResult<()> {
        let input = self.show_and_listen(opened)?;
        let line = if let Some(Input::Line(line)) = &input { line.trim() } else { "" };
        let is_reload = line.eq_ignore_ascii_case("/reload");

        opened.game.resize(self.front.screen());
        let mut input = input.clone().filter(|_| !is_reload);
        opened.turn = opened.game.turn();
        if let Some((latest, is_new)) =
            self.reread(&self.mods_of(opened.game.about()), is_reload)?
            && !Rc::ptr_eq(&latest, opened.game.engine())
        {
            input = self.move_game(opened, &latest, is_new, input)?;
        }
        match input {
            Some(Input::Line(line)) => self.obey(opened, &line),
            Some(other) => opened.turn = other.give_to(&mut opened.game),
            None => {}
        }
        Ok(())
    }

    fn obey(&mut self, OpenGame { game, turn, .. }: &mut OpenGame, line: &str) {
        let is_help = game.prompt().is_some_and(|at| interpret(&at, line) == Ok(Meaning::Help));
        *turn = match (lua_code(line), &mut self.dev) {
            (Some(""), Some(dev)) => {
                dev.console = Some(game.lua_depth());
                console::opening(game)
            }
            (Some(code), _) => game.lua(code),
            (None, _) => game.send(line),
        };
        if is_help {
            let after = turn.events.iter().take_while(|event| event.words().is_some()).count();
            turn.events.insert(after, Event::notice(HELP));
        }
    }

    /// Shows the turn and reads an input. Gives `None` if the player only leaves the console.
    fn show_and_listen(&mut self, opened: &mut OpenGame) -> FrontResult<Option<Input>> {
        let console = self.dev.as_ref().and_then(|dev| dev.console);
        // A script that the console has started asks its own questions.
        if console.is_none_or(|depth| opened.game.lua_depth() > depth) {
            self.present(&opened.turn.events)?;
            return self.listen(opened).map(Some);
        }
        let OpenGame { game, turn, .. } = opened;
        turn.events.retain(|event| !matches!(event, Event::Status(_) | Event::View { .. }));
        self.front.open_console();
        self.present(&turn.events)?;
        let input = console::read(&mut *self.front, game)?;
        if let (None, Some(dev)) = (&input, &mut self.dev) {
            dev.console = None;
            self.front.close_console();
        }
        Ok(input)
    }
}
