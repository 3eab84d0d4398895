//! The process that holds one visitor's game.
//!
//! All that matters is on disk after each turn, so the server may end this process at any moment.
//! For the same reason the game in play is simply closed when its lobby is asked about, and opened
//! again by the next move.

mod desk;
mod entries;
mod front;
mod lobby;
mod table;
mod wire;

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

use self::desk::Desk;
use self::front::Browser;
use self::lobby::Lobby;
use self::table::{Table, Untouched};
use super::request::{Ask, Request};
use crate::engine::Engine;
use crate::packs::Search;
use crate::script::GameDef;
use crate::session::{OpenGame, Session, Source};
use crate::store::home::Home;
use crate::store::saves;
use crate::store::transcripts::TranscriptFile;

/// Every game, as the landing page shows it. A cover that can't be served is left out.
pub fn cards(engine: &Engine) -> Value {
    let card = |game: &Rc<GameDef>| {
        let mut card = wire::card(game);
        let pack = engine.pack_set.get(game.info.id.pack());
        if let Some(Err(why)) = pack.zip(game.info.cover.as_ref()).map(|(pack, it)| pack.image(it))
        {
            eprintln!("warning: the cover of {} is left out: {why}", game.name());
            card["cover"] = Value::Null;
        }
        wire::sparse(card)
    };
    engine.vm().catalog().games.iter().map(card).collect()
}

/// Answers requests about the game `name` until there are no more.
pub fn host_game(engine: Rc<Engine>, home: Home, search: Search, name: &str) -> Result<()> {
    let desk = Rc::new(RefCell::new(Desk::open(&home)?));
    engine.owners_log.set(Some(entries::tell_owner));
    let game = engine.saved_game(name).map_err(|why| anyhow!(why))?;
    let session = Session::new(Box::new(Browser::new(desk.clone(), name)), engine, home, search);
    let mut host = Host { session, desk, game };
    loop {
        let Ok(request) = host.desk.borrow_mut().next() else { return Ok(()) };
        if let Err(why) = host.answer(request) {
            host.desk.borrow().refuse(&why);
        }
    }
}

fn in_words(error: anyhow::Error) -> String {
    format!("{error:#}")
}

struct Host {
    session: Session,
    desk: Rc<RefCell<Desk>>,
    game: Rc<GameDef>,
}

impl Host {
    fn answer(&mut self, request: Request) -> Result<(), String> {
        if let Ask::Name = request.ask {
            let verdict = match request.player() {
                Ok(name) => json!({ "name": name.to_string() }),
                Err(why) => json!({ "objection": why }),
            };
            self.desk.borrow().reply(&verdict);
            return Ok(());
        }
        self.session.name = request.name.as_deref().map(str::parse).transpose()?;
        let (engine, home) = (&self.session.engine, &self.session.home);
        let player = self.session.name.clone().unwrap_or_default().to_string();
        let lobby = Lobby { engine, home, game: &self.game, player, screen: request.screen() };
        let reply = match &request.ask {
            Ask::Lobby => lobby.front_page()?,
            Ask::Variants => lobby.variants()?,
            Ask::Scores => lobby.top_tens()?,
            Ask::Delete { save } => lobby.delete(save)?,
            _ => return self.go_to_table(request),
        };
        self.desk.borrow().reply(&reply);
        Ok(())
    }

    fn go_to_table(&mut self, request: Request) -> Result<(), String> {
        let (home, name) = (&self.session.home, self.game.name());
        if TranscriptFile::exists(home, name) {
            self.desk.borrow_mut().take_up(home, name).map_err(in_words)?;
        }
        let is_repeat = self.desk.borrow().table.has_begun(&request.ask);
        let (opened, id) = match &request.ask {
            Ask::Start { id, variant } if !is_repeat => {
                self.session.name.as_ref().ok_or("Please give your name first.")?;
                (self.session.start_unlocked(&self.game, variant.as_deref())?, id)
            }
            Ask::Load { id, save } if !is_repeat => (self.open_save(save)?, id),
            _ => return self.carry_on(request),
        };
        self.desk.borrow_mut().take_up(&self.session.home, self.game.name()).map_err(in_words)?;
        self.desk.borrow_mut().table.begin(id);
        self.play(opened);
        Ok(())
    }

    /// Opens the game that was in play, if there was one, and lets it answer.
    fn carry_on(&mut self, request: Request) -> Result<(), String> {
        let is_stale = matches!(request.ask, Ask::Play { .. });
        if !self.desk.borrow().table.is_for(&request) {
            self.desk.borrow().reply(&Table::default().since(0, is_stale));
        } else if let Some(opened) = self.reopen(&request.player()?.to_string())? {
            self.desk.borrow_mut().resume(request);
            self.play(opened);
        } else {
            let mut desk = self.desk.borrow_mut();
            desk.table.leave();
            desk.show_table(is_stale);
        }
        Ok(())
    }

    /// The table's game, if it is unfinished.
    fn reopen(&mut self, player: &str) -> Result<Option<OpenGame>, String> {
        let untouched = self.desk.borrow().table.untouched.clone();
        if let Some(Untouched { save, is_from_a_save }) = untouched {
            let save = saves::from_text(&save).map_err(in_words)?;
            let source = if is_from_a_save { Source::NamedSave } else { Source::New };
            return self.session.open_again(save, source).map(Some);
        }
        let run = self.desk.borrow().table.unfinished_run();
        let is_it = |save: &&saves::Listed| {
            let is_of_the_run = save.about.as_ref().is_ok_and(|about| Some(about.run) == run);
            save.autosave && is_of_the_run && save.belongs_to(player)
        };
        let listed = saves::list(&self.session.home).map_err(in_words)?;
        listed.iter().find(is_it).map(|save| self.open_save(&save.name)).transpose()
    }

    fn open_save(&mut self, name: &str) -> Result<OpenGame, String> {
        let file = self.session.read_save(name.into()).map_err(in_words)?;
        if file.save.about.game != self.game.name() {
            return Err("That save is of another game.".into());
        }
        self.session.open_save(file)
    }

    /// Plays until the game ends or is left, or until a request comes that is not for it.
    fn play(&mut self, opened: OpenGame) {
        let Ok(left) = self.session.play(opened) else { return };
        let next = self.session.next_variant(&left).filter(|_| !left.is_hall());
        let mut desk = self.desk.borrow_mut();
        desk.table.finish(&left, next);
        desk.close();
    }
}
