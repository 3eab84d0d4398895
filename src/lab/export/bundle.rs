//! Gathering what the engine of an export, or of the studio, is given.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::Result;

use super::Export;
use crate::model::config::Config;
use crate::model::language::Lexicon;
use crate::packs::{Pack, catalogue_path};
use crate::script::bytecode;
use crate::store::bundle::Bundle;
use crate::store::shipped::{self, File};

/// The host's scripts that play runs.
const SCRIPTS: [&str; 4] = ["hall.lua", "prelude.lua", "quiz.lua", "lib/"];

type Bytes = Cow<'static, [u8]>;

/// By path, each file's contents, and its compiled Lua or parsed YAML if it has any.
#[derive(Default)]
struct Files(BTreeMap<String, (Bytes, Option<Bytes>)>);

impl Files {
    /// Lua is compiled here, since a browser gives the compiler too small a stack for some of it.
    fn add(&mut self, path: String, contents: Bytes) {
        let prepared =
            str::from_utf8(&contents).ok().and_then(|text| match path.rsplit_once('.') {
                Some((_, "lua")) => bytecode(text, false).ok(),
                _ => shipped::prepared(".yaml", text).map(Cow::Borrowed),
            });
        self.0.insert(path, (contents, prepared));
    }

    fn add_shipped(&mut self, path: String) {
        shipped::read(&path).into_iter().for_each(|contents| self.add(path.clone(), contents));
    }

    fn as_shipped(&self) -> Vec<File<'_>> {
        let all = self.0.iter();
        all.map(|(path, (contents, made))| File { path, contents, prepared: made.as_deref() })
            .collect()
    }

    fn add_pack(&mut self, pack: &Pack, texts: &[String]) -> Result<()> {
        let (id, lua_files) = (&pack.id, pack.lua_files());
        for (path, contents) in pack.played_files(texts) {
            // The engine looks bytecode up by the decoded text of its source. If `add` would not
            // compile that very text from the file, the text is added as a file of its own.
            if lua_files.contains(&path)
                && let Ok(source) = pack.source(path)
                && (source.as_bytes() != &*contents || !path.ends_with(".lua"))
            {
                self.add(format!("sources/{id}/{path}.lua"), source.as_bytes().to_vec().into());
            }
            self.add(format!("mods/{id}/{path}"), contents);
        }
        if pack.language().is_translation() {
            self.add_shipped(catalogue_path(pack.language().tag().code()));
        }
        for (path, quiz) in pack.quizzes() {
            self.add(pack.exported_quiz(path), rmp_serde::to_vec(&quiz)?.into());
        }
        Ok(())
    }
}

/// The parts of the config that change how the exported packs play. The rest stays private.
fn rules(export: &Export) -> Config {
    let Config { mut packs, mut weights, hall, .. } = export.engine.config.clone();
    let has = |id: &str| export.packs.iter().any(|pack| pack.id.as_str() == id);
    packs.retain(|id, _| has(id.as_str()));
    weights.retain(|id, _| has(id.pack()));
    Config { packs, weights, hall, ..Config::default() }
}

pub fn bundle(export: &Export) -> Result<Vec<u8>> {
    let mut files = Files::default();
    let is_played = |path: &String| SCRIPTS.iter().any(|start| path.starts_with(start));
    for path in shipped::list("scripts").into_iter().filter(is_played) {
        files.add_shipped(format!("scripts/{path}"));
    }
    // A pack's module may read the data of a pack that requires it.
    let texts: Vec<_> = export.packs.iter().flat_map(|pack| pack.played_texts()).collect();
    // Every language's rules for matching answers go in, since a puzzle may pick one during play.
    for path in shipped::list("lang").iter().map(|name| format!("lang/{name}")) {
        let part = Lexicon::part_of(str::from_utf8(&shipped::read(&path).unwrap_or_default())?);
        files.add(path, part.into_bytes().into());
    }
    export.packs.iter().try_for_each(|pack| files.add_pack(pack, &texts))?;

    let mut stamps = export.engine.stamps().clone();
    stamps.retain(|id, _| export.packs.iter().any(|pack| pack.id == *id));
    let bundle = Bundle {
        game: export.game.as_ref().map(|game| game.name().into()),
        variant: export.variant.clone(),
        makers: export
            .games()
            .iter()
            .filter_map(|it| Some(export.pack_of(it)?.id.clone()))
            .collect(),
        config: rules(export),
        stamps,
        files: files.as_shipped(),
    };
    bundle.write()
}

/// The studio's bundle. It has every bundled pack and language, since a project may use any.
pub fn of_all_that_ships() -> Result<Vec<u8>> {
    let mut files = Files::default();
    for folder in ["lang", "mods", "scripts"] {
        let paths = shipped::list(folder).into_iter().map(|path| format!("{folder}/{path}"));
        let is_unused = |path: &String| {
            folder == "mods" && path.ends_with("_spec.lua") || path.starts_with("scripts/types/")
        };
        paths.filter(|path| !is_unused(path)).for_each(|path| files.add_shipped(path));
    }
    files.add_shipped("web/page/favicon.svg".into());
    Bundle { files: files.as_shipped(), ..Bundle::default() }.write()
}
