//! What a page has been shown of one game, and how to find that game again in another process.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::links::Links;
use super::view::{Board, Entry, Heard, News, Numbered, Over, Play, Status};
use crate::model::digest::Digest;
use crate::model::event::{Event, fold_steps};
use crate::model::save::About;

/// Past either of these, the oldest entries of earlier turns are forgotten.
const ENTRIES: usize = 200;
const BYTES: usize = 64 * 1024;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Transcript {
    /// The id of the request that started or loaded the game.
    pub begun_by: String,
    /// The id of the last request that was carried out.
    pub last_request: Option<String>,
    pub opening: u32,
    /// Whose game it is. If this does not say, its save does.
    pub player: Option<String>,
    pub run: Option<Digest>,
    /// The name of its autosave.
    pub autosave: Option<String>,
    /// A game that has had no move has no autosave, so its save is kept here, as text.
    pub untouched: Option<String>,
    pub saved_at: Option<u32>,
    /// Its next move need not be noted in the player's file. See `OpenGame::watched_from`.
    pub is_unwatched: bool,
    pub selected: Option<String>,
    /// The name of the game's top ten, and the title of its variant.
    variant: (String, String),
    /// Each entry with its size in bytes. The last has the id `count`.
    entries: VecDeque<(Numbered, usize)>,
    count: u32,
    /// The tune, and the id of the entry that came with it.
    music: (Option<Heard>, u32),
    status: Option<Status>,
    pub over: Option<Over>,
    /// A board that has just ended. One in play draws itself again, and so is not stored.
    last_board: Option<Board>,
    #[serde(skip)]
    board: Option<Board>,
}

impl Transcript {
    /// The transcript of the game that takes this one's place.
    pub fn next(&self) -> Self {
        Self { opening: self.opening, count: self.count, ..Self::default() }
    }

    /// Whether its game is unfinished, and is the one in the autosave `name`.
    pub fn is_of(&self, name: &str, about: &About) -> bool {
        self.over.is_none() && self.autosave.as_deref() == Some(name) && self.run == Some(about.run)
    }

    pub fn table(&self) -> &str {
        &self.variant.0
    }

    pub fn add(&mut self, entry: Entry) {
        self.count += 1;
        let bytes = serde_json::to_vec(&entry).map_or(0, |json| json.len());
        self.entries.push_back((Numbered { id: self.count, entry }, bytes));
    }

    /// Makes room for a new turn, which is itself always kept whole.
    pub fn begin_turn(&mut self) {
        let mut bytes: usize = self.entries.iter().map(|(_, bytes)| bytes).sum();
        while self.entries.len() > ENTRIES || bytes > BYTES {
            bytes -= self.entries.pop_front().map_or(0, |(_, bytes)| bytes);
        }
        // The next view decides whether a board that has ended stays, as it does at a dead end.
        self.board = self.last_board.take().or(self.board.take());
    }

    /// A board that ends in a hall keeps the time that it was last given here.
    pub fn set_clock(&mut self, milliseconds: u64) {
        self.board.iter_mut().for_each(|board| board.seconds = milliseconds as f64 / 1_000.0);
    }

    fn set_music(&mut self, music: Option<Heard>) {
        if music != self.music.0 || self.music.1 == 0 {
            // With an entry of its own, a tune is sent only to the pages that lack it.
            self.add(Entry::Mark);
            self.music = (music, self.count);
        }
    }

    /// Notes `events`, after which the game stands as `play` shows it.
    pub fn note(&mut self, events: &[Event], play: &Play, links: &Links) {
        // What a move changed is said once, in the reply to that move.
        self.board.iter_mut().chain(&mut self.last_board).for_each(|board| board.change = None);
        let mut depiction = None;
        for event in fold_steps(events) {
            match event {
                Event::Depiction(drawn) => depiction = Some(*drawn),
                Event::Music(sound) => self.set_music(sound.map(|it| Heard::new(&it, links))),
                event => Entry::of(event, links).into_iter().for_each(|entry| self.add(entry)),
            }
        }
        let before = self.board.take();
        let board = match depiction {
            Some(depiction) => play.board.clone().or(before).map(|mut board| {
                board.draw(depiction, links);
                board
            }),
            None => before
                .zip(play.board.as_ref())
                .map(|(it, now)| Board { seconds: now.seconds, ..it }),
        };
        if play.is_at_board() {
            self.board = board;
        } else if board.is_some() {
            self.last_board = board;
        }
        (self.opening, self.player) = (play.opening, Some(play.player.clone()));
        self.variant = (play.variant.clone(), play.variant_title.clone());
        (self.status, self.over) = (play.status.clone(), play.over.clone());
    }

    /// The view of the game if it is over, which needs no game to be open.
    pub fn result(&self, game: &str) -> Option<Play> {
        Some(Play {
            game: game.into(),
            player: self.player.clone().unwrap_or_default(),
            opening: self.opening,
            variant: self.variant.0.clone(),
            variant_title: self.variant.1.clone(),
            status: self.status.clone(),
            over: Some(self.over.clone()?),
            ..Play::default()
        })
    }

    /// Adds the board, and all that is news to a page that has the entries up to `seen`.
    pub fn fill_in(&self, play: &mut Play, seen: Option<u32>) {
        // If the page is ahead, the transcript's file was lost, so the page starts over.
        let seen = seen.filter(|seen| *seen <= self.count).unwrap_or(0);
        let entries = self.entries.iter().map(|(entry, _)| entry);
        play.board = self.board.clone().or_else(|| self.last_board.clone());
        play.transcript = News {
            first: entries.clone().next().map_or(self.count + 1, |entry| entry.id),
            entries: entries.filter(|entry| entry.id > seen).cloned().collect(),
            music: (seen < self.music.1)
                .then(|| self.music.0.clone().unwrap_or(Heard::Notes([].into()))),
        };
    }
}
