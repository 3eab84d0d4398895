//! The calls that a page makes for its player, in an export and in the studio alike.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Error, Result};
use serde::Deserialize;
use serde_json::json;

use super::FILE;
use crate::app::backups::{self, Belongs};
use crate::app::{App, Links, Offer, Request};
use crate::engine::Engine;
use crate::fronts::page::PageApp;
use crate::fronts::replay::replay;
use crate::model::board::Screen;
use crate::model::save::About;
use crate::packs::Search;
use crate::packs::exported::data_url;
use crate::store::home::Home;
use crate::store::recordings;

const HOME: &str = "/player";

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
pub enum Call {
    /// The page has replaced the home's files, so the app is opened again.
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

pub struct Player {
    pub engine: Rc<Engine>,
    pub offer: Offer,
    pub app: PageApp,
    search: Search,
    home: Home,
}

fn open(engine: &Rc<Engine>, offer: &Offer, search: &Search, home: &Home) -> Result<PageApp> {
    let app = App::for_visitor(engine.clone(), home.clone(), search.clone(), offer.clone());
    Ok(PageApp::new(app, home)?)
}

impl Player {
    pub fn new(engine: Rc<Engine>, offer: Offer, search: Search) -> Result<Self> {
        let home = Home::at(Path::new(HOME));
        Ok(Self { app: open(&engine, &offer, &search, &home)?, engine, offer, search, home })
    }

    pub fn answer(&mut self, call: Call) -> Result<String> {
        let Self { engine, offer, search, home, app } = self;
        let reply = match call {
            Call::Ask { request } => return Ok(app.answer(*request)),
            Call::Glance { request } => {
                return Ok(open(engine, offer, search, home)?.answer(*request));
            }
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
                    Ok(_) if !offer.has_save(about) => Belongs::Nowhere,
                    Ok(game) if games.iter().any(|it| it == game.name()) => Belongs::Here,
                    Ok(game) => Belongs::With(game.info.title.clone()),
                    Err(_) => Belongs::Nowhere,
                };
                let restored = backups::restore(home, engine, &name, fs::read(FILE)?, &belongs)?;
                json!({ "said": restored.words(), "players": restored.players })
            }
            Call::Replay => {
                let (recording, screen) = (recordings::read(Path::new(FILE))?, Screen::default());
                let matched = replay(&recording, Search::default(), &screen, &mut |_| {})?;
                json!({ "turns": matched.turns })
            }
        };
        Ok(reply.to_string())
    }
}
