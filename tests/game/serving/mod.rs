//! `shelby serve`, over HTTP on loopback, with no browser.

mod carrying_on;
mod classes;
#[cfg(unix)]
mod connections;
mod cookies;
mod crowds;
mod guards;
mod limits;
mod names;
mod nothing_lost;
mod playing;
mod released;
mod scenes;
mod visitors;

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};
use ureq::http::Response;

use crate::sandpit::{PATIENCE, Sandpit};

/// A board of three matches, taken one at a time, whose score is 7.
const HEAP: &str = "register.board { id = 'heap', title = 'Heap', rules = 'Take them.',
    setup = function() return { left = 3 } end,
    move = function(state) state.left = state.left - 1 end,
    view = function(state) return { { { text = ('I'):rep(state.left), fg = 'red', target = 'heap' } } } end,
    gesture = function(_, gesture) return gesture.target end,
    custom = function(text) return { id = text, title = text } end,
    outcome = function(state) return state.left == 0 and { won = true, score = 7 } or nil end }";

/// A running server. Dropping it kills it, as a crash would.
struct Server {
    child: Child,
    /// With no slash at its end.
    url: String,
    /// What the server prints after its URL.
    said: Lines<BufReader<ChildStdout>>,
}

impl Server {
    fn start(sandpit: &Sandpit, flags: &[&str]) -> Self {
        let mut command = sandpit.command(&["serve", "--port", "0", "--visitor-rate", "1000"]);
        let log = std::fs::File::create(sandpit.path("work/log")).unwrap();
        let mut child = command.args(flags).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
        let url = said.next().unwrap_or_else(|| panic!("{}", sandpit.read("work/log"))).unwrap();
        Self { child, said, url: url.strip_suffix('/').unwrap().into() }
    }

    /// A GET, or with a body a POST.
    fn fetch(&self, path: &str, headers: &[(&str, &str)], body: Option<&str>) -> Response<String> {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let method = if body.is_some() { "POST" } else { "GET" };
        let mut request = ureq::http::Request::builder().method(method);
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let request = request.uri(format!("{}/{path}", self.url)).body(body.unwrap_or_default());
        let reply = agent.run(request.unwrap()).unwrap();
        reply.map(|mut body| String::from_utf8_lossy(&body.read_to_vec().unwrap()).into())
    }

    fn get(&self, path: &str) -> Response<String> {
        self.fetch(path, &[], None)
    }

    /// A new browser, at the page of `game`.
    fn visit(&self, name: &str, game: &str) -> Tab {
        let reply = self.fetch("api/visit", &[("origin", &self.url)], Some("{}"));
        let cookie = reply.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap();
        Tab { cookie: cookie.into(), name: name.into(), game: game.into(), shown: Value::Null }
    }

    /// The processes of its games.
    #[cfg(unix)]
    fn games(&self) -> Vec<String> {
        let all = std::process::Command::new("ps").args(["-A", "-o", "ppid=,pid=,stat="]).output();
        let (all, parent) = (String::from_utf8(all.unwrap().stdout).unwrap(), self.child.id());
        let game = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [of, id, state] if of == parent.to_string() && !state.starts_with('Z') => {
                Some(id.into())
            }
            _ => None,
        };
        all.lines().filter_map(game).collect()
    }

    /// The processes of its games, once they are as `wanted`. A killed one takes a moment to go.
    #[cfg(unix)]
    #[track_caller]
    fn wait_for_games(&self, wanted: impl Fn(&[String]) -> bool) -> Vec<String> {
        let began = std::time::Instant::now();
        loop {
            let games = self.games();
            if wanted(&games) {
                return games;
            }
            assert!(began.elapsed() < PATIENCE, "the processes are still {games:?}");
        }
    }
}

#[cfg(unix)]
fn signal(sandpit: &Sandpit, name: &str, process: &str) {
    let kill = format!("kill -s {name} {process}");
    assert!(sandpit.program("/bin/sh").args(["-c", &kill]).status().unwrap().success());
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[derive(Clone)]
struct Tab {
    cookie: String,
    name: String,
    game: String,
    /// The last view of the game in play.
    shown: Value,
}

impl Tab {
    fn body(&self, mut request: Value) -> String {
        (request["name"], request["game"]) = (json!(self.name), json!(self.game));
        request.to_string()
    }

    /// Why the app refuses `request`.
    #[track_caller]
    fn refusal(&self, server: &Server, request: Value) -> String {
        let (_, reply) = self.try_to(server, request);
        reply["why"].as_str().unwrap_or_else(|| panic!("not refused: {reply}")).into()
    }

    /// Says yes to the question in the last reply.
    #[track_caller]
    fn agree(&mut self, server: &Server) -> Value {
        let mut request = self.shown["dialog"]["then"].clone();
        request["sure"] = true.into();
        self.ask(server, request)
    }

    /// The status and the reply.
    fn try_to(&self, server: &Server, request: Value) -> (u16, Value) {
        let headers = [("origin", server.url.as_str()), ("cookie", &self.cookie)];
        let reply = server.fetch("api/ask", &headers, Some(&self.body(request)));
        (reply.status().as_u16(), serde_json::from_str(reply.body()).unwrap())
    }

    #[track_caller]
    fn ask(&mut self, server: &Server, request: Value) -> Value {
        let (status, reply) = self.try_to(server, request);
        assert!(status == 200 && reply["view"] != "refused", "{status} {reply}");
        if reply["view"] == "play" || reply["view"] == "away" {
            self.shown = reply.clone();
        }
        reply
    }

    #[track_caller]
    fn start(&mut self, server: &Server) -> Value {
        let id = format!("{} after {}", self.name, self.shown["turn"]);
        self.ask(server, json!({ "ask": "start", "id": id }))
    }

    fn a_move(&self, line: &str) -> Value {
        json!({ "ask": "play", "turn": self.shown["turn"], "line": line })
    }

    /// Gives the view after the last of `lines`.
    #[track_caller]
    fn play(&mut self, server: &Server, lines: &[&str]) -> Value {
        for line in lines {
            let shown = self.ask(server, self.a_move(line));
            assert_ne!(shown["stale"], true, "at {line}");
        }
        self.shown.clone()
    }

    #[track_caller]
    fn look_at(&mut self, server: &Server, what: &str) -> Value {
        self.ask(server, json!({ "ask": what }))
    }
}

/// All that a view's transcript says, a line for each entry.
fn said(shown: &Value) -> String {
    let texts = shown["transcript"]["entries"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|it| it["text"].as_str());
    texts.collect::<Vec<_>>().join("\n")
}
