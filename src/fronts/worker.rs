//! The engine of an export, which runs as WebAssembly in a browser's worker.
//!
//! `web/export/worker.js` is the other side. The two share a file system in memory, and pass each
//! call and its reply as a file in it. The page keeps what is in the home.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Error, Result};
use serde::Deserialize;
use serde_json::json;

use super::page::PageApp;
use super::replay::replay;
use crate::app::backups::{self, Belongs};
use crate::app::{App, Links, Offer, Request};
use crate::engine::Engine;
use crate::model::board::Screen;
use crate::model::id::PackId;
use crate::model::save::About;
use crate::packs::exported::data_url;
use crate::packs::{self, Search};
use crate::script::pulse;
use crate::store::bundle::Bundle;
use crate::store::home::Home;
use crate::store::{recordings, shipped};

const CALL: &str = "/call";
const REPLY: &str = "/reply";
/// The bytes that go with a call, or with its reply.
const FILE: &str = "/file";
const HOME: &str = "/player";

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
enum Call {
    /// The file is the export's bundle. `stopped` are packs that have brought an engine down.
    Load {
        stopped: Vec<PackId>,
    },
    /// The home has been filled afresh.
    Reopen,
    Ask {
        request: Box<Request>,
    },
    /// A request that only looks. Another app answers it, so that the game in play stays open.
    Glance {
        request: Box<Request>,
    },
    /// A picture or a sound.
    Media {
        url: String,
    },
    /// The reply's file is the backup.
    BackUp,
    /// The file is a backup, or a save, of this name. The home keeps the saves of `games` only.
    Restore {
        name: String,
        games: Vec<String>,
    },
    /// The file is a recording.
    Replay,
}

struct Worker {
    engine: Rc<Engine>,
    offer: Offer,
    search: Search,
    home: Home,
    app: PageApp,
}

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// Answers the call that is waiting. A reply that has `error` is a refusal.
pub fn answer() {
    let reply = WORKER.with_borrow_mut(answer_call);
    let reply = reply.unwrap_or_else(|why| json!({ "error": format!("{why:#}") }).to_string());
    fs::write(REPLY, reply).expect("the file system is in memory");
}

fn answer_call(worker: &mut Option<Worker>) -> Result<String> {
    let call = serde_json::from_slice(&fs::read(CALL)?)?;
    if let Call::Load { stopped } = &call {
        *worker = Some(Worker::load(stopped)?);
    }
    let Worker { engine, offer, search, home, app } =
        worker.as_mut().context("nothing is loaded")?;
    let reply = match call {
        Call::Ask { request } => return Ok(app.answer(*request)),
        Call::Glance { request } => return Ok(open(engine, offer, search, home)?.answer(*request)),
        Call::Load { .. } => json!({}),
        Call::Reopen => {
            *app = open(engine, offer, search, home)?;
            json!({})
        }
        Call::Media { url } => {
            let found = Links::default().all(&engine.pack_set).find(|(own, ..)| *own == url);
            let (_, pack, path) = found.context("no pack has that file")?;
            let (kind, bytes) = pack.media(path).map_err(Error::msg)?;
            json!({ "url": data_url(kind, &bytes) })
        }
        Call::BackUp => {
            fs::write(FILE, backups::back_up(home)?)?;
            json!({})
        }
        Call::Restore { name, games } => {
            games.iter().flat_map(|it| engine.game(it)).for_each(|it| it.info.language.speak());
            let belongs = |about: &About| match engine.saved_game(&about.game) {
                Ok(game) if offer.has_save(about) => match games.iter().any(|it| it == game.name())
                {
                    true => Belongs::Here,
                    false => Belongs::With(game.info.title.clone()),
                },
                _ => Belongs::Nowhere,
            };
            let restored = backups::restore(home, engine, &name, fs::read(FILE)?, &belongs)?;
            json!({ "said": restored.words(), "players": restored.players })
        }
        Call::Replay => {
            let recording = recordings::read(Path::new(FILE))?;
            let matched = replay(&recording, Search::default(), &Screen::default(), &mut |_| {})?;
            json!({ "turns": matched.turns })
        }
    };
    Ok(reply.to_string())
}

fn open(engine: &Rc<Engine>, offer: &Offer, search: &Search, home: &Home) -> Result<PageApp> {
    let app = App::for_visitor(engine.clone(), home.clone(), search.clone(), offer.clone());
    Ok(PageApp::new(app, home)?)
}

impl Worker {
    fn load(stopped: &[PackId]) -> Result<Self> {
        // The page learns from these lines that the engine is alive, and which pack is running.
        pulse::report_to(|pack| println!("{pack}"));
        let Bundle { game, variant, makers, config, stamps, files } =
            Bundle::read(fs::read(FILE)?.leak())?;
        shipped::adopt(files);
        let search = Search { only: Some(stamps.keys().cloned().collect()), ..Search::default() };
        let mut pack_set = packs::discover(&search, &config)?;
        for pack in stopped {
            // A game can't do without its own pack, so that one is given another chance.
            let without = pack_set.clone().without(pack);
            if makers.iter().all(|own| without.get(own.as_str()).is_some()) {
                pack_set = without;
            }
        }
        let engine = Engine::exported(pack_set, config, stamps);
        let offer = Offer::new(&engine, game.as_deref(), variant.as_deref()).map_err(Error::msg)?;
        let home = Home::at(Path::new(HOME));
        Ok(Self { app: open(&engine, &offer, &search, &home)?, engine, offer, search, home })
    }
}
