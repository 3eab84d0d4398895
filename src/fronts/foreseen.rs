//! The replies that every newcomer to an export gets first. The page holds them, and so shows its
//! first screens while the engine is still on its way.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::app::view::Words;
use crate::app::{App, Offer};
use crate::engine::Engine;
use crate::lab::export::{self, Export, Runtime};
use crate::packs::{PackSet, Search};
use crate::script::Options;
use crate::store::home::Home;

/// The smallest and the largest screen that `web/page/app.js` reports, in columns and rows.
const SCREENS: [(u16, u16); 2] = [(40, 20), (100, 45)];

/// Runs only the packs that `export` holds, as its engine will.
pub fn of_export(export: &Export, search: &Search, offer: Offer) -> Result<Value> {
    let (folder, config) = (tempfile::tempdir()?, export.engine.config.clone());
    let held = PackSet { on: export.packs.clone(), ..PackSet::default() };
    let (engine, home) = (Engine::new(held, config, Options::default()), Home::at(folder.path()));
    replies(App::for_visitor(engine, home, search.clone(), offer))
}

/// The studio's files. Its games aren't known yet, so only the page's English words go in.
pub fn studio(runtime: &Runtime) -> Result<BTreeMap<String, Vec<u8>>> {
    export::studio::files(runtime, &serde_json::to_string(&Words::for_games(&[]))?)
}

/// The list of games, and each other reply by its ask, its game and whether the screen takes touch,
/// as "lobby hall false". `app` must have an empty home. A reply that depends on the screen's size
/// is left out.
fn replies(mut app: App) -> Result<Value> {
    let mut send = |request| anyhow::Ok(app.send(serde_json::from_value(request)?).to_json());
    let (games, mut all) = (send(json!({ "ask": "games" }))?, Map::new());
    let names = games["games"].as_array().into_iter().flatten();
    for game in names.filter_map(|card| card["name"].as_str()) {
        for (ask, touch) in ["lobby", "tutorial"].iter().flat_map(|it| [(it, false), (it, true)]) {
            let [least, most] = SCREENS.map(|(columns, rows)| {
                let screen = json!({ "columns": columns, "rows": rows, "touch": touch });
                send(json!({ "ask": ask, "game": game, "screen": screen }))
            });
            let most = most?;
            all.extend((least? == most).then(|| (format!("{ask} {game} {touch}"), most)));
        }
    }
    all.insert("games".into(), games);
    Ok(all.into())
}
