//! What the studio does with a project: the commands' own tools, with their results as JSON.
//! `web/studio/types.d.ts` describes those results.

mod new_files;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Error, Result, bail};
use serde_json::{Value, json};

pub use self::new_files::NewFiles;
use super::map::{self, Map, Stop};
use super::simulate::{self, Asked, PacksBot};
use super::{Subject, check, test};
use crate::engine::Engine;
use crate::model::config::Config;
use crate::model::id::PackId;
use crate::model::language::Language;
use crate::packs::{self, Format, Origin, Search, Target, trimming};
use crate::script::{GameDef, Options};

/// One pack in a folder, loaded among the bundled ones.
pub struct Project {
    /// Loaded on first use, since `check` and `test` load engines of their own.
    pub engine: LazyCell<Rc<Engine>, Box<dyn FnOnce() -> Rc<Engine>>>,
    pub search: Search,
    id: PackId,
    folder: PathBuf,
}

impl Project {
    pub fn read(folder: &Path) -> Result<Self> {
        let search = Search { single: vec![folder.into()], ..Search::default() };
        let pack_set = packs::discover(&search, &Config::default())?;
        let own = pack_set.origins().find(|(_, origin)| **origin != Origin::Bundled);
        let id = own.context("the project's folder is missing")?.0.clone();
        let load = || Engine::new(pack_set, Config::default(), Options::default());
        let engine = LazyCell::new(Box::new(|| Language::default().during(load)) as _);
        Ok(Self { engine, search, id, folder: folder.into() })
    }

    /// Makes each path in `json` relative to the project's folder.
    pub fn with_relative_paths(&self, json: &str) -> String {
        json.replace(json!(self.folder.join("")).to_string().trim_matches('"'), "")
    }

    /// Its own games, or else the halls that it adds to. There are none unless it loads.
    pub fn games(&self) -> Vec<Rc<GameDef>> {
        let vm = self.engine.vm();
        let listed = vm.catalog().listed().into_iter().cloned();
        let (own, others): (Vec<_>, Vec<_>) =
            listed.partition(|game| game.info.id.pack() == self.id.as_str());
        let is_joined = |game: &Rc<GameDef>| {
            game.hall().is_some_and(|hall| hall.contributors.contains(&self.id))
        };
        if own.is_empty() { others.into_iter().filter(is_joined).collect() } else { own }
    }

    fn target(&self) -> Target {
        Target { id: self.id.clone(), root: self.folder.clone(), only_spec: None }
    }

    fn subject(&self) -> Result<Subject> {
        Subject::at(self.target(), &self.search)
    }

    /// What is known of it without playing: its games, and its mistakes.
    pub fn outline(&self) -> Value {
        let game = |game: &Rc<GameDef>| {
            let variants = game.info.variants.iter();
            let variants = variants.map(|it| json!({ "id": it.id, "title": it.title }));
            let bots = PacksBot::all(&self.engine, game).into_iter().map(|bot| bot.name);
            json!({
                "name": game.name(),
                "title": game.info.title,
                "variants": Vec::from_iter(variants),
                "bots": Vec::from_iter(bots),
                "isHall": game.is_hall(),
                "isOfScenes": game.is_of_scenes(),
            })
        };
        let manifest = self.engine.pack_set.get(self.id.as_str()).map(|pack| &pack.manifest);
        let ((errors, notes), games) = (self.mistakes(), self.games());
        let own = games.first().filter(|game| game.info.id.pack() == self.id.as_str());
        json!({
            "id": self.id,
            "author": manifest.and_then(|it| it.authors.first()),
            "title": own.map(|game| &game.info.title).or(games.first().and(manifest).map(|it| &it.name)),
            "games": Vec::from_iter(games.iter().map(game)),
            "errors": errors,
            "notes": notes,
        })
    }

    /// Errors and notes. Each begins with its file and line, if it has one.
    fn mistakes(&self) -> (Vec<String>, Vec<String>) {
        let pack_set = &self.engine.pack_set;
        let mut errors = Vec::from_iter(self.engine.left_out().iter().map(ToString::to_string));
        let mut notes = Vec::from_iter(pack_set.warnings.iter().map(|it| it.text.clone()));
        if errors.is_empty() {
            let subject = Subject::among(pack_set.clone(), self.target(), &self.search);
            for finding in check::proofread(&subject, &self.engine) {
                let list = if finding.kind.is_error() { &mut errors } else { &mut notes };
                list.push(format!("{}: {}", finding.at, finding.message));
            }
        }
        notes.extend(pack_set.take_guesses());
        (errors, notes)
    }

    /// The result of `shelby check --json`.
    pub fn check(&self) -> Result<Value> {
        Ok(check::report::json(&[check::check(&self.subject()?)]))
    }

    /// The result of `shelby test --json`.
    pub fn test(&self) -> Result<Value> {
        Ok(test::report::json(&test::run(&[self.subject()?], &test::Wanted::default())))
    }

    /// What a link holds in place of each sheet that has more than its quiz uses, since the rest may
    /// be pupils' marks. A sheet that is not played at all is empty. One that a script reads is not here.
    pub fn sheets_for_link(&self) -> BTreeMap<String, Vec<u8>> {
        let Some(pack) = self.engine.pack_set.get(self.id.as_str()) else { return BTreeMap::new() };
        let for_link = |(path, exported): (&str, Cow<[u8]>)| {
            let is_only_a_quiz = Format::of(path) == Some(Format::Quiz) && exported.is_empty();
            let text = match pack.content_files().contains(&path) {
                _ if !is_only_a_quiz => return None,
                true if packs::is_workbook(path) => return None,
                true => trimming::trimmed(path, &pack.source(path).ok()?)?.text,
                false => String::new(),
            };
            Some((path.to_owned(), text.into_bytes()))
        };
        pack.played_files(&pack.played_texts()).into_iter().filter_map(for_link).collect()
    }

    fn must_load(&self) -> Result<()> {
        match self.engine.left_out().first() {
            Some(fault) => bail!("{fault}"),
            None => Ok(()),
        }
    }

    pub fn map(&self, game: &str) -> Result<Value> {
        self.must_load()?;
        let (map, vm) = (Map::of(&self.engine, game).map_err(Error::msg)?, self.engine.vm());
        let stop = |Stop { id, name, .. }: &Stop| {
            let place = id.as_ref().and_then(|id| vm.catalog().entry(id)?.place.as_ref());
            let own = place.filter(|place| place.pack == self.id);
            json!({ "id": id, "name": name, "at": own.map(ToString::to_string) })
        };
        let stops = Vec::from_iter(map.stops.iter().map(stop));
        Ok(json!({ "svg": map::svg(&map).map_err(Error::msg)?, "stops": stops }))
    }

    /// The result of `shelby simulate --json`, with its heading and its endings' titles added.
    /// `progress` is told how many more games have been played, and how many there are in all.
    pub fn balance(&self, asked: &Asked, progress: &dyn Fn(u64, u64)) -> Result<Value> {
        self.must_load()?;
        let (plan, heading) = asked.plan(&self.engine, &mut |_| {})?;
        let (simulation, vm) = (plan.begin()?, self.engine.vm());
        let played = simulation.job(&|more| progress(more, plan.games))?;
        let tally = simulation.total(vec![played]);
        let mut result = simulate::report::json(&tally, &|id| vm.catalog().entry(id).is_some());
        let titles = tally.endings.iter().map(|(id, (title, _))| (id.to_string(), json!(title)));
        result["titles"] = Value::Object(titles.collect());
        (result["heading"], result["isScored"]) = (heading.into(), (!tally.is_unscored).into());
        Ok(result)
    }
}
