//! The app's rules, tried on the app alone.

mod authoring;
mod backups;
mod lobbies;
mod offers;
mod pictures;
mod playing;
mod ranking;
mod reopening;
mod saving;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{App, Audience, Request, Sitting};
use crate::engine::Engine;
use crate::model::config::Config;
use crate::model::event::Event;
use crate::model::id::PackId;
use crate::packs::{Search, discover};
use crate::script::Options;
use crate::store::home::Home;

/// A board of five matches, where taking more than are left is a dead end; a story; and a hall of
/// three steps, with a riddle at the first and a bet on the board at the second.
const PACK: &str = "
register.achievement { id = 'tidy', title = 'Tidy' }
register.achievement { id = 'secret', title = 'Secret', hidden = true }
register.board { id = 'heap', title = 'Heap', rules = 'Take them.', rank = 'low', undo_at_end = true,
  variants = { { id = 'plain', title = 'Plain' }, { id = 'second', title = 'Second' },
    { id = 'shut', title = 'Shut' }, { id = 'daily', title = 'Daily', daily = true } },
  locked = function(variant) return variant.id == 'shut' and 'Never.' or nil end,
  tutorial = { 'Take some.' },
  pages = { { id = 'notes', title = 'Notes', text = 'None.' } },
  setup = function() return { left = 5 } end,
  move = function(state, text)
    if not text:match('^[123]$') then return nil, 'One to three.' end
    state.left = state.left - tonumber(text)
  end,
  moves = function() return { '1', '2', '3' } end,
  view = function(state, screen) return { state.left .. ' left ' .. (screen.selected or '') } end,
  gesture = function(_, it) return it.kind == 'click' and { select = it.target } or nil end,
  hint = function() return '1' end,
  finish = function(_, result) if result.won then require('shelby:profile').award('tidy') end end,
  outcome = function(state, moves)
    return state.left <= 0 and { won = state.left == 0, score = moves + 10 * -state.left } or nil
  end }
register.story { id = 'tale', title = 'Tale', rules = 'Listen.', browser_rules = 'Click.',
  touch_rules = 'Tap.', tutorial = { { text = 'Type it.', browser = 'Click it.' } }, run = function()
  ui.pause() return { won = ui.confirm('Sure?'), score = 1 }
end }
register.stat { id = 'oil', hall = 'night', start = 9 }
register.hall { id = 'night', title = 'Night', rules = 'Wait.', steps = 3, puzzle_weight = 0,
  words = { unit = 'hour', units = 'hours', won = 'Dawn!', landmark = '{label}, {steps} off' },
  score = function(player) return player:get('oil') end }
register.puzzle { id = 'riddle', hall = 'night', question = 'Which bird?', answers = { 'albatross' } }
register.encounter { id = 'bet', hall = 'night', weight = 0, run = function() hall.play('heap') end }
register.on('start', function() hall.mark(3, 'B', 'The boat') end, { hall = 'night' })
register.on('step', function(player, e) e.id = ({ 'riddle', 'bet' })[player:position()] end, { hall = 'night' })
";

/// One player of one app, who speaks JSON as a page does.
struct Player {
    app: App,
    audience: Audience,
    home: TempDir,
    name: &'static str,
    seed: Option<u64>,
    /// The last view of a game in play.
    play: Value,
    /// What the last reply told, a line for each event.
    told: String,
}

fn open(home: &TempDir, audience: Audience, seed: Option<u64>) -> App {
    let home = Home::at(home.path());
    let only = Some(vec![PackId::parse("mine").unwrap()]);
    let search = Search { folders: home.mod_folders(), only, ..Search::default() };
    let packs = discover(&search, &Config::default()).unwrap();
    let engine = Engine::new(packs, Config::default(), Options::default());
    assert_eq!(engine.left_out(), []);
    let mut sitting = Sitting::new(audience, engine, home, search);
    sitting.seed = seed;
    App::new(sitting)
}

impl Player {
    fn new(audience: Audience) -> Self {
        Self::seeded(audience, None)
    }

    fn seeded(audience: Audience, seed: Option<u64>) -> Self {
        Self::with_pack(PACK, audience, seed)
    }

    fn with_pack(pack: &str, audience: Audience, seed: Option<u64>) -> Self {
        let home = TempDir::new().unwrap();
        crate::store::atomic::write(&home.path().join("mods/mine.lua"), pack.as_bytes()).unwrap();
        let app = open(&home, audience, seed);
        Self { app, audience, home, name: "Ann", seed, play: Value::Null, told: String::new() }
    }

    /// A visitor who has started `game`.
    fn at(game: &str) -> Self {
        let mut player = Self::new(Audience::Visitor);
        player.start(game, None);
        player
    }

    /// Drops the app with no warning, as a kill would, and opens another on the same home.
    fn reopen(&mut self) -> &mut Self {
        self.app = open(&self.home, self.audience, self.seed);
        self
    }

    /// Besides what a page may send, `request` may have `milliseconds`.
    fn send(&mut self, mut request: Value) -> Value {
        request["name"] = self.name.into();
        let milliseconds = request["milliseconds"].as_u64().unwrap_or(0);
        let request: Request = serde_json::from_value(request).unwrap();
        let reply = self.app.send(Request { milliseconds, ..request });
        let words = |event: &Event| match event {
            Event::Rejected(why) => Some(why.clone()),
            event => event.words(),
        };
        self.told = reply.events.iter().filter_map(words).map(|line| line + "\n").collect();
        let reply = reply.to_json();
        if reply["view"] == "play" {
            self.play = reply.clone();
        }
        reply
    }

    fn ask(&mut self, ask: &str, game: &str) -> Value {
        self.send(json!({ "ask": ask, "game": game }))
    }

    fn start(&mut self, game: &str, variant: Option<&str>) -> Value {
        self.send(json!({ "ask": "start", "game": game, "variant": variant }))
    }

    fn load(&mut self, save: &str) -> Value {
        self.send(json!({ "ask": "load", "save": save }))
    }

    fn show(&mut self) -> Value {
        self.send(json!({ "ask": "show", "game": self.play["game"] }))
    }

    fn a_move(&self, line: &str) -> Value {
        json!({ "ask": "play", "game": self.play["game"], "turn": self.play["turn"], "line": line })
    }

    /// Gives the reply to the last of `lines`.
    fn play(&mut self, lines: &[&str]) -> Value {
        lines.iter().fold(Value::Null, |_, line| self.send(self.a_move(line)))
    }

    /// Says yes to the question in `reply`.
    fn agree(&mut self, reply: &Value) -> Value {
        let mut request = reply["dialog"]["then"].clone();
        request["sure"] = true.into();
        self.send(request)
    }

    /// The name and progress of each save, in order of name.
    fn saves(&mut self) -> Vec<String> {
        let list = self.send(json!({ "ask": "saves" }));
        let row = |save: &Value| format!("{}: {}", text(&save["name"]), text(&save["progress"]));
        let mut rows: Vec<_> = list["saves"].as_array().unwrap().iter().map(row).collect();
        rows.sort();
        rows
    }

    /// The scores in the first top ten of `game`, with a "~" after one that went back.
    fn top_ten(&mut self, game: &str) -> Vec<String> {
        let scores = self.ask("scores", game);
        let place = |it: &Value| {
            format!("{}{}", it["score"], if it["wentBack"] == true { "~" } else { "" })
        };
        scores["tables"][0]["places"].as_array().into_iter().flatten().map(place).collect()
    }
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

#[track_caller]
fn assert_has(whole: &str, part: &str) {
    assert!(whole.contains(part), "no {part:?} in {whole:?}");
}
