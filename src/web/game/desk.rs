//! Requests in and replies out, one for one, with the table kept on disk before each reply.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::table::Table;
use crate::model::board::Screen;
use crate::session::front::{Closed, FrontResult, Input};
use crate::store::home::Home;
use crate::store::transcripts::TranscriptFile;
use crate::web::request::{Ask, REFUSED, Request};

pub struct Desk {
    pub table: Table,
    /// The size of the page, from the latest request.
    pub screen: Screen,
    seen: u64,
    /// The id of the last move, which the page sends again if the reply is lost.
    last_played: Option<String>,
    /// A request that was read but not handled, which `next` gives again.
    waiting: Option<Request>,
    /// The game is being opened again, and so will say once more what it last said.
    pub is_resuming: bool,
    /// Taken up only for a game in play, so that looking at a lobby writes nothing.
    file: Option<TranscriptFile>,
    /// The server's folder, as JSON spells it. It is cut out of every reply, so no visitor sees it.
    folder: String,
}

impl Desk {
    pub fn open(home: &Home) -> Result<Self> {
        let folder = json!(std::path::absolute(home.host().unwrap_or(home).folder())?.join(""));
        Ok(Self {
            table: Table::default(),
            screen: Screen::default(),
            seen: 0,
            last_played: None,
            waiting: None,
            is_resuming: false,
            file: None,
            folder: folder.to_string().trim_matches('"').into(),
        })
    }

    /// Takes up the table as it is on disk, unless that has been done.
    pub fn take_up(&mut self, home: &Home, game: &str) -> Result<()> {
        if self.file.is_none() {
            let file = self.file.insert(TranscriptFile::hold(home, game)?);
            self.table = file.read().unwrap_or_default();
        }
        Ok(())
    }

    pub fn next(&mut self) -> FrontResult<Request> {
        let read = || serde_json::from_str(&io::stdin().lines().next()?.ok()?).ok();
        let request: Request = self.waiting.take().or_else(read).ok_or(Closed)?;
        (self.screen, self.seen) = (request.screen(), request.seen);
        Ok(request)
    }

    /// Leaves `request` for the first prompt of a game that is opened again.
    pub fn resume(&mut self, request: Request) {
        (self.waiting, self.is_resuming) = (Some(request), true);
    }

    fn write(&self, mark: &str, value: &Value) {
        // If the server has gone, the next read finds that out too.
        let _ = writeln!(io::stdout(), "{mark}{}", value.to_string().replace(&self.folder, ""));
    }

    pub fn reply(&self, value: &Value) {
        self.write("", value);
    }

    pub fn refuse(&self, why: &str) {
        self.write(REFUSED, &json!({ "error": why }));
    }

    pub fn show_table(&mut self, is_stale: bool) {
        if self.table.take_changed()
            && let Some(Err(error)) = self.file.as_ref().map(|file| file.write(&self.table))
        {
            eprintln!("warning: a visitor's transcript was not kept: {error:#}");
        }
        self.reply(&self.table.since(self.seen, is_stale));
        self.table.elsewhere.take();
    }

    /// Replies to the request that ended or left the game.
    pub fn close(&mut self) {
        (self.waiting, self.is_resuming) = (None, false);
        self.show_table(false);
    }

    /// Shows the table, and waits for a move on this very turn of it.
    pub fn wait_for_move(&mut self) -> FrontResult<Input> {
        let mut is_stale = false;
        self.is_resuming = false;
        loop {
            if self.waiting.is_none() {
                self.show_table(is_stale);
            }
            let request = self.next()?;
            is_stale = match &request.ask {
                _ if !self.table.is_for(&request) => return self.put_aside(request),
                Ask::Play { id: id @ Some(_), .. } if *id == self.last_played => false,
                Ask::Play { id, turn, line, gesture } if *turn == self.table.turn() => {
                    (self.last_played, self.table.is_key_unheeded) = (id.clone(), false);
                    self.table.forget_old_entries();
                    let line = || Input::Line(line.clone().unwrap_or_default());
                    return Ok(gesture.as_ref().map_or_else(line, |it| Input::Gesture(it.into())));
                }
                Ask::Play { .. } => true,
                // A board's clock has gone on, and its window may have changed.
                Ask::Show if self.table.awaits_a_board_move() => return Ok(Input::Again),
                Ask::Show => false,
                repeat if self.table.has_begun(repeat) => false,
                _ => return self.put_aside(request),
            };
        }
    }

    /// Closes the game, so that `request` can be answered outside it.
    fn put_aside(&mut self, request: Request) -> FrontResult<Input> {
        self.waiting = Some(request);
        Err(Closed)
    }
}
