//! A hundred players at `shelby serve` for a minute, beside one whose pack loops and one whose game
//! is killed again and again. It reads `/proc`, so it needs Linux.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::rig::{Rig, SHELBY, percentile, time};
use crate::{limit, report};

const PLAYERS: usize = 100;
const SECONDS: usize = 60;
/// Each game and variant that they play, and whether a high score is good.
const GAMES: [(&str, &str, bool); 5] = [
    ("hall", "normal", true),
    ("thesis", "1", true),
    ("klotski", "1", false),
    ("aces_up", "classic", true),
    ("minefield", "intermediate", true),
];
const LOOPING: &str = "register.board { id = 'spin', title = 'Spin', rules = 'None.',
    setup = function() return {} end, view = function() return {} end, outcome = function() end,
    move = function() while true do end end }";

struct Player {
    agent: ureq::Agent,
    url: String,
    cookie: String,
    game: &'static str,
    variant: &'static str,
    table: Value,
    seen: u64,
    /// For choosing moves.
    dice: u64,
    /// Every ranked score that the server has told of.
    scores: Vec<i64>,
}

impl Player {
    fn join(url: &str, (game, variant): (&'static str, &'static str), number: usize) -> Self {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let visit =
            agent.post(format!("{url}/api/visit")).header("origin", url).send("{}").unwrap();
        let cookie = visit.headers()["set-cookie"].to_str().unwrap().into();
        let (table, seen, scores) = Default::default();
        Self {
            agent,
            url: url.into(),
            cookie,
            game,
            variant,
            table,
            seen,
            dice: number as u64,
            scores,
        }
    }

    fn ask(&self, mut request: Value) -> Value {
        (request["name"], request["seen"]) = ("Ada".into(), self.seen.into());
        request["game"] = self.game.into();
        let post = self.agent.post(format!("{}/api/ask", self.url));
        let post = post.header("origin", &self.url).header("cookie", &self.cookie);
        serde_json::from_reader(BufReader::new(
            post.send(request.to_string()).unwrap().into_body().into_reader(),
        ))
        .unwrap()
    }

    /// Any option that plays on. At a dead end, the player finishes.
    fn line(&mut self) -> Value {
        let prompt = &self.table["prompt"];
        let Some(options) = prompt["options"].as_array() else { return "/finish".into() };
        let open: Vec<_> = options.iter().filter(|option| option["disabled"] == false).collect();
        self.dice = self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let chosen = match prompt["kind"].as_str() {
            Some("hall") => open.first(),
            _ => open.get((self.dice >> 33) as usize % open.len().max(1)),
        };
        let otherwise = if prompt["kind"] == "pause" { "" } else { "7" };
        chosen.map_or(otherwise.into(), |option| option["input"].clone())
    }

    /// Makes a move, or starts the next game.
    fn act(&mut self) {
        let request = if self.table["view"] == "play" && self.table["over"].is_null() {
            json!({ "ask": "play", "turn": self.table["turn"].clone(), "line": self.line() })
        } else {
            json!({ "ask": "start", "id": self.seen.to_string(), "variant": self.variant })
        };
        self.table = self.ask(request);
        assert!(self.table["stale"] == false, "{}", self.table);
        let last = self.table["transcript"]["entries"].as_array().and_then(|it| it.last());
        self.seen = last.and_then(|entry| entry["id"].as_u64()).unwrap_or(self.seen);
        if self.table["over"]["ranked"] == true {
            self.scores.extend(self.table["over"]["score"].as_i64());
        }
    }

    /// Acts once a second from `start`. Gives each wait, counted from when it was due.
    fn play(&mut self, start: Instant) -> Vec<f64> {
        let act_at = |second| {
            let due = start + Duration::from_secs(second as u64);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            due.elapsed().as_secs_f64() * 1e3 + time(|| self.act())
        };
        (0..SECONDS).map(act_at).collect()
    }
}

fn read_proc(process: &str, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default()
}

fn games_of(server: &str) -> Vec<String> {
    let children = read_proc(server, &format!("task/{server}/children"));
    children.split_whitespace().map(String::from).collect()
}

/// Of the server and its games, with each shared page counted once.
fn megabytes(server: &str) -> f64 {
    let share = |process: &String| {
        let memory = read_proc(process, "smaps_rollup");
        let kilobytes = memory.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        kilobytes.trim().trim_end_matches(" kB").parse::<f64>().ok()
    };
    games_of(server).iter().chain([&server.into()]).filter_map(share).sum::<f64>() / 1024.0
}

/// How many top tens differ from the best ten of the scores that players were told of.
fn wrong_top_tens(players: &[Player]) -> usize {
    let mut told = BTreeMap::<&str, Vec<i64>>::new();
    players.iter().for_each(|player| told.entry(player.game).or_default().extend(&player.scores));
    let is_wrong = |((game, _, is_high), player): &((&str, &str, bool), &Player)| {
        let mut best = told[game].clone();
        best.sort_by_key(|score| if *is_high { -score } else { *score });
        let tables = player.ask(json!({ "ask": "scores" }));
        let listed = tables["tables"][0]["places"].as_array().into_iter().flatten();
        !listed.filter_map(|row| row["score"].as_i64()).eq(best.into_iter().take(10))
    };
    GAMES.into_iter().zip(players).filter(is_wrong).count()
}

pub fn serving() {
    let rig = Rig::new();
    rig.write("mods/spin.lua", LOOPING);
    // The looping pack fills standard error with warnings.
    let mut server =
        rig.command(SHELBY, &["serve", "--port", "0"]).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (url, id) = (url.trim_end_matches('/'), server.id().to_string());
    let games = GAMES.iter().map(|(game, variant, _)| (*game, *variant)).cycle().take(PLAYERS);
    let games = games.chain([("spin", "normal"), ("roulette", "easy")]).enumerate();
    let mut players: Vec<_> = games.map(|(number, game)| Player::join(url, game, number)).collect();
    players[..=PLAYERS].iter_mut().for_each(Player::act);
    // The last player's process is the one that is killed.
    let spared = games_of(&id);

    let (start, mut peak, mut kills) = (Instant::now(), 0.0_f64, 0);
    let waits: Vec<_> = std::thread::scope(|scope| {
        let playing: Vec<_> = (0..)
            .zip(&mut players)
            .map(|(number, player)| {
                scope.spawn(move || {
                    player.play(start + Duration::from_secs(1) * number / PLAYERS as u32)
                })
            })
            .collect();
        for _ in 0..SECONDS / 5 {
            std::thread::sleep(Duration::from_secs(5));
            peak = peak.max(megabytes(&id));
            for game in games_of(&id).iter().filter(|game| !spared.contains(game)) {
                kills += usize::from(
                    Command::new("kill").args(["-9", game]).status().unwrap().success(),
                );
            }
        }
        playing.into_iter().map(|playing| playing.join().unwrap()).collect()
    });

    let waits = waits[..PLAYERS].concat();
    let work = format!("{PLAYERS} players in a browser, 95th percentile of {} moves", waits.len());
    limit(&work, percentile(waits, 0.95), 100.0, "ms");
    limit("Their memory, the server's included", peak, 2048.0, "MB");
    let (wrong, scores) = (wrong_top_tens(&players), players.iter().map(|it| it.scores.len()));
    let figures = format!("{wrong}, after {} scores and {kills} kills", scores.sum::<usize>());
    report("Top tens that have lost a score", figures, Some(wrong as f64), 0.0, "none");
    server.kill().and_then(|()| server.wait()).unwrap();
}
