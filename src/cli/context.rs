//! What the flags add up to: a home, a config, packs and an engine.

use std::path::Path;
use std::rc::Rc;
use std::thread;

use anyhow::Result;
use clap::ColorChoice;

use super::{Flags, WrongCall, warn};
use crate::engine::Engine;
use crate::fronts::stream::Stream;
use crate::fronts::terminal::line::LineEditor;
use crate::fronts::terminal::paint::Paint;
use crate::lab::Subject;
use crate::model::config::Config;
use crate::model::event::Event;
use crate::model::id::PackId;
use crate::packs::{self, PackSet, Search};
use crate::script::{Options, STACK_BYTES};
use crate::store::config::{self, LoadedConfig};
use crate::store::home::Home;
use crate::store::stopped;

pub struct Context {
    pub home: Home,
    pub config: LoadedConfig,
    pub search: Search,
    pub engine: Rc<Engine>,
}

/// The packs that the flags and the config select. It runs none of their code.
pub fn discover(search: &Search, config: &Config) -> Result<PackSet> {
    packs::discover(search, config).map_err(|error| WrongCall(format!("{error:#}")).into())
}

/// Has another core read the packs' files while this one runs their Lua.
fn read_ahead(pack_set: &PackSet) {
    let packs = pack_set.on.clone();
    let read = move || packs.iter().for_each(|pack| pack.read_ahead());
    let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(read);
}

/// An event for each pack that has failed to load.
pub fn left_out(engine: &Engine) -> impl Iterator<Item = Event> {
    engine.left_out().into_iter().map(|fault| Event::LeftOut(Box::new(fault)))
}

impl Flags {
    pub fn home(&self) -> Result<Home> {
        Home::find(self.config.as_deref())
    }

    /// Every place where packs may be, with none chosen or left out.
    pub fn everywhere(&self, home: &Home) -> Search {
        let (extra, single) = (self.mods_dir.clone(), self.single.clone());
        Search { folders: home.mod_folders(), extra, single, ..Search::default() }
    }

    pub fn search(&self, home: &Home) -> Search {
        Search { only: self.mods.clone(), stopped: stopped::all(home), ..self.everywhere(home) }
    }

    pub fn context(&self) -> Result<Context> {
        let home = self.home()?;
        let (config, search) = (config::load(&home)?, self.search(&home));
        let pack_set = discover(&search, &config.config)?;
        read_ahead(&pack_set);
        let engine = Engine::new(pack_set, config.config.clone(), Options::default());
        Ok(Context { home, config, search, engine })
    }

    /// The flags that decide which packs are on, for commands that we suggest.
    pub fn selecting_packs(&self) -> impl Iterator<Item = String> {
        let ids =
            |mods: &Vec<PackId>| mods.iter().map(PackId::as_str).collect::<Vec<_>>().join(",");
        let folders = self.mods_dir.iter().map(|folder| format!("--mods-dir={}", folder.display()));
        let config = self.config.iter().map(|file| format!("--config={}", file.display()));
        self.mods
            .iter()
            .map(move |mods| format!("--mods={}", ids(mods)))
            .chain(folders)
            .chain(config)
    }

    /// Refuses the flags that suit only one player, in a `command` that makes a game for others.
    pub fn refuse_those_for_one_player(&self, command: &str) -> Result<(), WrongCall> {
        let given = [
            ("--dev", self.dev),
            ("--seed", self.seed.is_some()),
            ("--name", self.name.is_some()),
            ("--record", self.record.is_some()),
        ];
        match given.into_iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) => {
                Err(WrongCall(format!("{flag} is for a terminal; leave it out of {command}")))
            }
            None => Ok(()),
        }
    }

    pub fn paint(&self) -> Paint {
        Paint::detect(match self.color {
            _ if self.spoken => Some(false),
            ColorChoice::Auto => None,
            wanted => Some(wanted == ColorChoice::Always),
        })
    }

    pub fn stream(&self, home: &Home) -> Stream {
        if self.json {
            Stream::Json
        } else {
            Stream::Lines(LineEditor::new(self.paint(), home.history(), self.spoken).into())
        }
    }

    /// The packs that `test` or `check` should look at, each with only what it needs.
    /// Without a path these are the user's own packs or, if there are none, the bundled ones.
    pub fn subjects(&self, path: Option<&Path>) -> Result<Vec<Subject>> {
        let search = self.everywhere(&self.home()?);
        let installed = |path: &Path| {
            let id = PackId::parse(path.to_str().filter(|_| !path.exists())?).ok()?;
            let all = packs::discover(&search, &Config::default()).ok()?;
            all.origins().any(|(found, _)| *found == id).then_some(id)
        };
        let mut targets = match path {
            Some(path) if let Some(id) = installed(path) => {
                return Subject::installed(&search, Some(&[id]));
            }
            Some(path) => packs::at_path(path)?,
            None if self.mods.is_none() && packs::has_manifest(Path::new(".")) => {
                packs::at_path(Path::new("."))?
            }
            None => return Subject::installed(&search, self.mods.as_deref()),
        };
        targets.retain(|target| self.mods.as_ref().is_none_or(|only| only.contains(&target.id)));
        targets.into_iter().map(|target| Subject::at(target, &search)).collect()
    }
}

impl Context {
    /// What is in the config but has no effect, and what had to be guessed in reading any file.
    fn config_warnings(&self) -> Vec<String> {
        let at = |keys: &[&str], text: &str| match keys {
            [] => text.to_owned(),
            keys => format!("{}: {text}", self.config.locate(keys)),
        };
        let warnings = self.engine.pack_set.warnings.iter();
        let warnings =
            warnings.map(|w| at(&w.keys.iter().map(String::as_str).collect::<Vec<_>>(), &w.text));
        let weights = self.engine.unknown_weights().into_iter();
        let weights = weights.map(|(id, text)| at(&["weights", id], &text));
        let guesses =
            self.config.guess.clone().into_iter().chain(self.engine.pack_set.take_guesses());
        guesses.chain(warnings).chain(weights).collect()
    }

    /// Everything about the packs and the config that the player should hear, once.
    pub fn problems(&self) -> Vec<Event> {
        self.config_warnings()
            .into_iter()
            .map(Event::warning)
            .chain(left_out(&self.engine))
            .collect()
    }

    pub fn warn_of_config(&self) {
        self.config_warnings().iter().for_each(warn);
    }

    /// The problems on standard error, for commands whose output is a result.
    pub fn warn_of_problems(&self) {
        self.warn_of_config();
        left_out(&self.engine).filter_map(|event| event.words()).for_each(warn);
    }
}
