//! `shelby export`: a game and the runtime, as a page that needs no server.

mod bundle;
mod needs;
mod page;
#[cfg(not(target_family = "wasm"))]
mod pictures;
mod runtime;
#[cfg(not(target_family = "wasm"))]
mod site;
pub mod studio;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use serde_json::Value;

pub use self::page::ids_in;
pub use self::runtime::Runtime;
use crate::engine::Engine;
use crate::model::id::Id;
use crate::model::language::Language;
use crate::packs::exported::INDEX;
use crate::packs::{Origin, Pack};
use crate::script::{GameDef, Hall};

/// The most ids that [`Export::gone_since`] gives.
const GONE_NAMED: usize = 10;

pub struct Export<'a> {
    pub engine: &'a Engine,
    /// The one game that is offered, if not all.
    game: Option<Rc<GameDef>>,
    variant: Option<String>,
    /// Replies that the page gives without the engine.
    pub foreseen: Value,
    /// In load order.
    pub packs: Vec<Arc<Pack>>,
}

impl<'a> Export<'a> {
    pub fn new(engine: &'a Engine, game: Option<Rc<GameDef>>, variant: Option<String>) -> Self {
        let mut packs: Vec<_> = engine.working_packs().cloned().collect();
        if let Some(game) = &game {
            let needed = needs::packs_of(game, engine.vm().catalog(), &packs);
            packs.retain(|pack| needed.contains(pack.id.as_str()));
        }
        Self { engine, game, variant, foreseen: Value::Null, packs }
    }

    pub fn title(&self) -> &str {
        self.game.as_ref().map_or("Shelby", |game| &game.info.title)
    }

    pub fn games(&self) -> Vec<Rc<GameDef>> {
        let listed = || self.engine.vm().catalog().listed().into_iter().cloned().collect();
        self.game.clone().map_or_else(listed, |it| vec![it])
    }

    /// What the page speaks before it has opened a game.
    fn language(&self) -> Language {
        Language::shared_by(self.games().iter().map(|game| &game.info.language))
    }

    /// The pack that declares `game`. The classic hall has none.
    fn pack_of(&self, game: &GameDef) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.id.as_str() == game.info.id.pack())
    }

    /// The author's packs behind `game`: the one that declares it, or if that is bundled, those
    /// that add to it. Bundled packs never count.
    fn makers_of(&self, game: &GameDef) -> Vec<&Arc<Pack>> {
        let is_own = |pack: &&Arc<Pack>| pack.origin != Origin::Bundled;
        if let Some(pack) = self.pack_of(game).filter(is_own) {
            return vec![pack];
        }
        let adds = |pack: &&Arc<Pack>| {
            game.hall().is_some_and(|it| it.all_contributors.contains(&pack.id))
        };
        let mut makers: Vec<_> = self.packs.iter().filter(is_own).filter(adds).collect();
        makers.sort_by_key(|pack| &pack.id);
        makers
    }

    /// Warnings for the author. None of them prevents the export.
    #[cfg(not(target_family = "wasm"))]
    pub fn doubts(&self) -> BTreeSet<String> {
        let mut doubts = BTreeSet::new();
        for game in self.games() {
            if let Err(why) = pictures::cover(self, &game) {
                doubts.insert(format!("the cover of {} is left out: {why}", game.name()));
            }
            // A sheet has nowhere to name its author.
            let makers = self.makers_of(&game).into_iter().filter(|_| !game.info.is_implied);
            let nameless = makers.filter(|it| it.manifest.authors.is_empty());
            doubts.extend(nameless.map(|pack| {
                format!(
                    "\"{}\" has no `author` in its game file or pack.yaml, so on a site such as itch.io it would \
                     share saves with a stranger's pack of that id. Add one before people play, \
                     since that starts their saves afresh",
                    pack.id
                )
            }));
        }
        doubts
    }

    /// The ids that a save of the exported stories may hold, each as `KIND=ID`, with spaces
    /// between. The page keeps them, so that a later export can warn of those that are gone.
    pub fn saved_ids(&self) -> String {
        let stories =
            self.games().into_iter().filter(|it| it.is_of_scenes() && !it.info.is_implied);
        let ids = |hall: &Hall| {
            let scenes = hall.entries.iter().map(|entry| format!("scene={}", entry.id));
            let items = hall.items.iter().map(|item| format!("item={}", item.id));
            let stats = hall.stats.defs.iter().map(|stat| format!("stat={}", stat.id));
            let (vm, pack) = (self.engine.vm(), hall.id.pack());
            let flags = vm.catalog().flags.get(pack).into_iter().flatten();
            let flags = flags.map(|flag| format!("flag={pack}:{flag}"));
            Vec::from_iter(scenes.chain(items).chain(stats).chain(flags))
        };
        let all = stories.filter_map(|game| game.hall().map(|hall| ids(hall))).flatten();
        Vec::from_iter(BTreeSet::from_iter(all)).join(" ")
    }

    /// Whether this export would open the saves that were made in the page `earlier`.
    pub fn shares_saves_with(&self, earlier: &str) -> bool {
        earlier.contains(&format!("data-key=\"{}\"", page::page_key(self)))
    }

    /// The first few of an `earlier` export's [`Self::saved_ids`] that are gone, each with its kind.
    pub fn gone_since<'t>(&self, earlier: &'t str) -> Vec<(&'t str, Id)> {
        let vm = self.engine.vm();
        let all = earlier.split(' ').filter_map(|it| it.split_once('='));
        let all = all.filter_map(|(kind, id)| Some((kind, Id::parse(id).ok()?)));
        let is_gone = |(kind, id): &(&str, Id)| vm.catalog().kinds_of(id).all(|it| it != *kind);
        all.filter(is_gone).take(GONE_NAMED).collect()
    }

    /// The whole export as one file.
    pub fn single(&self, runtime: &Runtime) -> Result<String> {
        self.language().during(|| page::page(self, runtime, None))
    }

    /// The export as the files of a site, by their names. `url` is where the site will be.
    #[cfg(not(target_family = "wasm"))]
    pub fn site(
        &self,
        runtime: &Runtime,
        url: Option<&str>,
        has_studio: bool,
    ) -> Result<BTreeMap<&str, Vec<u8>>> {
        self.language().during(|| {
            let mut files = site::files(self, runtime)?;
            files.insert(
                INDEX,
                page::page(self, runtime, Some(&site::head(url, has_studio)))?.into(),
            );
            Ok(files)
        })
    }
}
