//! One game as the page shows it: the transcript, the stats or the board, and the prompt.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::wire::{self, sparse};
use crate::engine::Game;
use crate::model::digest::Digest;
use crate::model::event::{Cause, Ending};
use crate::model::name::is_same_player;
use crate::script::Variant;
use crate::session::front::Kept;
use crate::store::saves;
use crate::web::request::{Ask, Request};

/// Past either of these, the oldest entries of earlier turns are forgotten.
const ENTRIES: usize = 200;
const TRANSCRIPT_BYTES: usize = 64 * 1024;

#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    /// The id of the request that started or loaded the game.
    begun_by: String,
    /// Whose game it is. If the table does not say, its save does.
    #[serde(default)]
    player: Option<String>,
    /// A game that has had no move has no autosave, so it is kept here.
    #[serde(default)]
    pub untouched: Option<Untouched>,
    run: Option<Digest>,
    variant: (String, String),
    /// The transcript, each entry with its size in bytes. The last has the id `count`.
    entries: VecDeque<(Value, usize)>,
    count: u64,
    /// The tune, and the id of the entry that came with it.
    music: (Value, u64),
    status: Value,
    over: Value,
    /// The board of a game that is over. One in play draws itself again.
    last_board: Value,
    #[serde(skip)]
    pub board: Value,
    #[serde(skip)]
    prompt: Value,
    /// Where the game stands, which is the same whenever it is opened again there.
    #[serde(skip)]
    place: Digest,
    #[serde(skip)]
    ending: Option<Ending>,
    #[serde(skip)]
    is_changed: bool,
    /// The autosave is out of date, and could not be written.
    #[serde(skip)]
    is_unsaved: bool,
    /// The last input was a key that the board has no use for.
    #[serde(skip)]
    pub is_key_unheeded: bool,
    /// For one reply: the game and the save that the page is to open in this one's place.
    #[serde(skip)]
    pub elsewhere: Value,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Untouched {
    /// As YAML, since JSON can't hold all of a pack's data.
    pub save: String,
    pub is_from_a_save: bool,
}

impl Table {
    pub fn has_begun(&self, ask: &Ask) -> bool {
        matches!(ask, Ask::Start { id, .. } | Ask::Load { id, .. } if *id == self.begun_by)
    }

    /// Whether `request` comes from the player whose game this is.
    pub fn is_for(&self, request: &Request) -> bool {
        let asker = request.player().map(|name| name.to_string()).unwrap_or_default();
        self.player.as_ref().is_none_or(|player| is_same_player(player, &asker))
    }

    pub fn note_kept(&mut self, game: &Game, kept: Kept) {
        let untouched = match kept {
            Kept::Untouched { is_from_a_save } => {
                game.lend_save(saves::to_text).ok().map(|save| Untouched { save, is_from_a_save })
            }
            Kept::Autosaved => None,
            Kept::Behind => self.untouched.clone(),
        };
        self.is_changed |= self.untouched != untouched;
        (self.untouched, self.is_unsaved) = (untouched, kept == Kept::Behind);
    }

    pub fn begin(&mut self, id: &str) {
        *self =
            Self { begun_by: id.into(), count: self.count, is_changed: true, ..Self::default() };
    }

    pub fn unfinished_run(&self) -> Option<Digest> {
        self.run.filter(|_| self.over.is_null())
    }

    pub fn awaits_a_board_move(&self) -> bool {
        self.prompt["kind"] == "board"
    }

    pub fn turn(&self) -> String {
        let question = self.prompt.get("isHosts").filter(|it| **it == true).map(|_| self.count);
        json!(self.place.with(format!("{} {question:?}", self.begun_by)))
            .to_string()
            .replace('"', "")
    }

    pub fn follow(&mut self, game: &Game) {
        let about = game.about();
        let listed = game
            .definition()
            .info
            .variants
            .iter()
            .find(|it| Some(&it.id) == game.variant().as_ref());
        let title = listed.map_or(&about.variant, |listed| &listed.title);
        self.is_changed |= self.run != Some(about.run);
        self.player = Some(about.player.clone());
        (self.run, self.variant) = (Some(about.run), (about.variant.clone(), title.clone()));
        self.status = game.is_hall().then(|| wire::status(&game.sheet().status)).into();
    }

    /// The game waits at `prompt`.
    pub fn ask(&mut self, game: &Game, prompt: Value) {
        let about = game.about();
        self.place = about.run.with(format!("{} {:?}", about.turns, game.selected()));
        self.prompt = prompt;
    }

    /// The host asks a question of its own. Counting it gives this turn a new id.
    pub fn interrupt(&mut self, prompt: Value) {
        self.count += 1;
        self.prompt = prompt;
    }

    pub fn add(&mut self, mut entry: Value) {
        self.count += 1;
        entry["id"] = self.count.into();
        let bytes = entry.to_string().len();
        self.entries.push_back((entry, bytes));
        self.is_changed = true;
    }

    /// Makes room for a new turn, which is itself always kept whole.
    pub fn forget_old_entries(&mut self) {
        let mut bytes: usize = self.entries.iter().map(|(_, bytes)| bytes).sum();
        while self.entries.len() > ENTRIES || bytes > TRANSCRIPT_BYTES {
            bytes -= self.entries.pop_front().map_or(0, |(_, bytes)| bytes);
        }
    }

    /// A new tune adds an invisible entry, so that it is sent only to pages that lack that entry.
    pub fn set_music(&mut self, tune: Value) {
        if tune != self.music.0 || self.music.1 == 0 {
            self.add(json!({ "kind": "wait", "seconds": 0 }));
            self.music = (tune, self.count);
        }
    }

    pub fn end(&mut self, ending: &Ending) {
        self.ending = Some(ending.clone());
    }

    pub fn leave(&mut self) {
        (self.prompt, self.board, self.place) = Default::default();
    }

    /// `game` has ended, or its player has gone to the lobby.
    pub fn finish(&mut self, game: &Game, next: Option<Variant>) {
        if let Some(Ending { won, score, ranked, cause, .. }) = self.ending.take() {
            self.over = sparse(json!({
                "won": won,
                "quit": cause == Some(Cause::Quit),
                "score": score,
                "ranked": ranked,
                "again": game.variant(),
                "next": next.map(|next| json!({ "id": next.id, "title": next.title })),
            }));
            if game.definition().board().is_some() && self.board.is_object() {
                self.last_board = self.board.take();
                self.last_board["commands"] = json!([]);
            }
            (self.untouched, self.is_unsaved, self.is_changed) = (None, false, true);
        }
        self.leave();
    }

    /// Whether what is kept on disk is out of date.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }

    /// The reply to a page that has the entries up to `seen`.
    pub fn since(&self, seen: u64, is_stale: bool) -> Value {
        // If the page is ahead, the transcript's file was lost, so the page starts over.
        let seen = if seen > self.count { 0 } else { seen };
        let entries = self.entries.iter().map(|(entry, _)| entry);
        let first = entries.clone().next().map_or(json!(self.count + 1), |it| it["id"].clone());
        let news: Vec<_> = entries.filter(|entry| entry["id"].as_u64() > Some(seen)).collect();
        let mut table = sparse(json!({
            "turn": self.turn(),
            "stale": is_stale.then_some(true),
            "unsaved": self.is_unsaved.then_some(true),
            "unheeded": self.is_key_unheeded.then_some(true),
            "elsewhere": self.elsewhere,
            "variant": self.variant.0,
            "variantTitle": self.variant.1,
            "first": first,
            "entries": news,
            "status": self.status,
            "board": if self.over.is_null() { &self.board } else { &self.last_board },
            "prompt": self.prompt,
            "over": self.over,
        }));
        if seen < self.music.1 {
            table["music"] = self.music.0.clone();
        }
        table
    }
}
