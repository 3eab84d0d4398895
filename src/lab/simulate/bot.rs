//! The players that `simulate` uses. They have a generator of their own, so what they decide
//! never shifts the game's rolls.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::careful;
use crate::engine::{Engine, Game, WIN};
use crate::model::config::Config;
use crate::model::data::Data;
use crate::model::event::Event;
use crate::model::fault::WrongCall;
use crate::model::id::PackId;
use crate::model::prompt::{Kind, Prompt};
use crate::model::rng::Rng;
use crate::model::text::{list, suggestion};
use crate::model::wire;
use crate::packs::{self, Pack, PackSet, Search, Target};
use crate::script::{GameDef, LuaBot};

/// Keeps a bot's stream apart from that of the game with the same seed.
const SALT: u64 = 0x9e37_79b9_7f4a_7c15;
/// A built-in bot walks away from a board inside the hall after this many moves.
const MOVES_INSIDE: u32 = 60;
/// A bot file's answer that leaves the choice to chance, so that `--choices` can compare it.
const AT_RANDOM: &str = "/random";
const GUESSES: [&str; 6] = ["Sam", "1", "yes", "no", "2", "I don't know"];

#[derive(Clone)]
pub enum Strategy {
    /// Any open option, except to view or quit.
    Random,
    /// Always moves.
    Walker,
    /// Tops up a stat that is low, by the actions that declare their `effects`.
    Careful,
    /// Plays a board's hints.
    Hint,
    File(Box<BotFile>),
}

#[derive(Clone)]
pub struct BotFile {
    pack_set: PackSet,
    /// A file by itself is a pack of one file.
    pack: Arc<Pack>,
    path: String,
    options: Vec<String>,
}

/// A bot that a pack's manifest names.
pub struct PacksBot<'a> {
    pub name: &'a str,
    pack: &'a Arc<Pack>,
    path: &'a str,
}

impl<'a> PacksBot<'a> {
    /// The bots of the game's own pack, and of the packs whose `hall` it is. A pack that loads
    /// later may have changed the game, so its bots come first.
    pub fn all(engine: &'a Engine, game: &GameDef) -> Vec<Self> {
        let is_for_it = |pack: &&Arc<Pack>| {
            let (vm, home) = (engine.vm(), Some(pack.id.as_str()));
            let joins =
                |name: &String| vm.catalog().hall(name, home).is_ok_and(|it| it.id == game.info.id);
            game.info.id.pack() == pack.id.as_str()
                || pack.manifest.hall.as_ref().is_some_and(joins)
        };
        let packs = Vec::from_iter(engine.working_packs().filter(is_for_it));
        let of_pack = |pack: &'a Arc<Pack>| {
            pack.manifest.bots.iter().map(move |(name, path)| Self { name, pack, path })
        };
        packs.into_iter().rev().flat_map(of_pack).collect()
    }

    pub fn strategy(&self, engine: &Engine, options: &[String]) -> Strategy {
        let (pack_set, pack) = (engine.pack_set.clone(), self.pack.clone());
        Strategy::File(
            BotFile { pack_set, pack, path: self.path.into(), options: options.into() }.into(),
        )
    }
}

impl Strategy {
    /// A built-in bot, or else the Lua file at the path `name`. `others` only help to word an error.
    pub fn named(name: &str, options: &[String], others: &[PacksBot]) -> Result<Self> {
        let built_in = [
            ("random", Self::Random),
            ("walker", Self::Walker),
            ("careful", Self::Careful),
            ("hint", Self::Hint),
        ];
        if let Some((_, strategy)) =
            built_in.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            if !options.is_empty() {
                return Err(WrongCall(format!("--bot-option is for a file, not for {name}")).into());
            }
            return Ok(strategy.clone());
        } else if !Path::new(name).is_file() {
            let known = others.iter().map(|it| it.name).chain(built_in.map(|(known, _)| known));
            let (all, near) = (list(known.clone(), "or"), suggestion(name, known));
            return Err(
                WrongCall(format!("\"{name}\" is neither a file nor a bot ({all}){near}")).into()
            );
        }
        let target = Target {
            id: PackId::parse("bot").map_err(WrongCall)?,
            root: name.into(),
            only_spec: None,
        };
        let pack_set = packs::discover_for(&target, &[], &Search::default(), &Config::default())?;
        let pack = pack_set
            .on
            .first()
            .cloned()
            .ok_or_else(|| WrongCall(format!("{name} can't be read as a bot")))?;
        let path = pack.scripts().concat();
        Ok(Self::File(BotFile { pack_set, pack, path, options: options.into() }.into()))
    }
}

pub struct Bot<'a> {
    strategy: &'a Strategy,
    /// The share of puzzles answered right; without it the strategy answers for itself.
    accuracy: Option<f64>,
    rng: Rng,
    lua: Option<LuaBot>,
    /// The fields of a Lua bot's `seen`: stats, view, text and encounter.
    seen: [Data; 4],
    /// Lines refused in a row.
    refusals: u32,
    board_moves: u32,
    /// Whether the bot picked its last answer at random, with every open option equally likely.
    pub chose_at_random: bool,
}

impl<'a> Bot<'a> {
    pub fn new(strategy: &'a Strategy, accuracy: Option<f64>) -> Result<Self> {
        let lua = match strategy {
            Strategy::File(file) => Some(
                LuaBot::new(&file.pack_set, &file.pack, &file.path)
                    .map_err(|fault| anyhow!(fault.with_source()))?,
            ),
            _ => None,
        };
        Ok(Self {
            strategy,
            accuracy,
            rng: Rng::new(0),
            lua,
            seen: Default::default(),
            refusals: 0,
            board_moves: 0,
            chose_at_random: false,
        })
    }

    /// Whether it needs the text and pictures that a player would get.
    pub fn reads(&self) -> bool {
        self.lua.is_some()
    }

    pub fn begin(&mut self, seed: u64) -> Result<()> {
        (self.rng, self.seen, self.refusals, self.board_moves) =
            (Rng::new(seed ^ SALT), Default::default(), 0, 0);
        let seed = self.rng.bits();
        let (Some(lua), Strategy::File(file)) = (&mut self.lua, self.strategy) else {
            return Ok(());
        };
        lua.begin(seed, &file.options).map_err(|fault| anyhow!(fault.with_source()))
    }

    pub fn watch(&mut self, events: &[Event]) {
        let refused = events.iter().any(|event| matches!(event, Event::Rejected(_)));
        self.refusals = if refused { self.refusals + 1 } else { 0 };
        if !self.reads() {
            return;
        }
        let [stats, view, text, encounter] = &mut self.seen;
        let mut said = Vec::new();
        for event in events {
            match event {
                Event::Status(_) => *stats = wire::event(event).map(wire::data).unwrap_or_default(),
                Event::View { .. } => {
                    *view =
                        wire::event(event).map(wire::data).unwrap_or_default().get("lines").clone()
                }
                Event::Encounter(id) => *encounter = id.as_str().into(),
                Event::Rejected(why) => said.push(why.clone()),
                event => said.extend(event.words()),
            }
        }
        *text = said.join("\n").as_str().into();
    }

    pub fn answer<'p>(&mut self, game: &Game, prompt: &'p Prompt) -> Result<Cow<'p, str>> {
        self.chose_at_random = false;
        if let (Some(accuracy), Some(solution)) = (self.accuracy, &prompt.solution) {
            return Ok(if self.rng.chance(accuracy) {
                solution.into()
            } else {
                self.wrong_answer(prompt, solution)
            });
        } else if let Some(lua) = &self.lua {
            let seen = Data::record(
                ["stats", "view", "text", "encounter"].into_iter().zip(self.seen.clone()),
            );
            let line = lua.answer(&wire::data(wire::prompt(prompt)), &seen);
            let line = line.map_err(|fault| anyhow!(fault.with_source()))?;
            return Ok(if line == AT_RANDOM { self.any(prompt) } else { line.into() });
        }
        // A story is measured by its choices, so a game inside it is won by chance, like a puzzle.
        let is_inside = game.definition().is_of_scenes() && game.is_in_a_challenge();
        if is_inside && !matches!(self.strategy, Strategy::Hint) {
            return Ok(
                if self.rng.chance(self.accuracy.unwrap_or(0.5)) { WIN } else { "/quit" }.into()
            );
        }
        self.board_moves = if prompt.kind == Kind::Board { self.board_moves + 1 } else { 0 };
        Ok(match (prompt.kind, self.strategy) {
            (Kind::Hall, Strategy::Random) => self.any(prompt),
            (Kind::Hall, Strategy::Careful) => careful::choose(game, prompt).unwrap_or("1").into(),
            (Kind::Hall, _) => "1".into(),
            (Kind::Board, _) if self.board_moves > MOVES_INSIDE && game.is_hall() => "/quit".into(),
            (Kind::Board, Strategy::Hint) if self.refusals == 0 => "/next".into(),
            (Kind::Pause, _) => "".into(),
            _ => self.any(prompt),
        })
    }

    fn any<'p>(&mut self, prompt: &'p Prompt) -> Cow<'p, str> {
        let open: Vec<_> = prompt.playable().collect();
        self.chose_at_random = true;
        match self.rng.pick(&open) {
            Some(at) => prompt.choices[*at].input.as_str().into(),
            // A question may want a number, or ask until it gets the right one.
            None if self.rng.chance(0.5) => self.rng.int(0, 100).to_string().into(),
            None => self.rng.pick(&GUESSES).copied().unwrap_or_default().into(),
        }
    }

    fn wrong_answer<'p>(&mut self, prompt: &'p Prompt, solution: &'p str) -> Cow<'p, str> {
        let wrong: Vec<_> =
            prompt.open_choices().filter(|choice| choice.input != solution).collect();
        match self.rng.pick(&wrong) {
            Some(choice) => choice.input.as_str().into(),
            None if prompt.kind == Kind::Choose => solution.into(),
            None => if solution.contains('~') { "#" } else { "~" }.into(),
        }
    }
}
