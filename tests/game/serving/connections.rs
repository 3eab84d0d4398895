//! The limit on open files, and connections that are idle or slow.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::Value;

use super::{HEAP, Server, Tab, signal};
use crate::sandpit::{BINARY, PATIENCE, Ran, Sandpit};

/// `shelby serve --json`, after `ulimit` with the flags `limit`.
fn limited(sandpit: &Sandpit, limit: &str) -> Command {
    let script = format!("ulimit {limit} && exec \"$0\" serve --json --port 0 --mods mine");
    let mut command = sandpit.program("/bin/sh");
    command.args(["-c", &script, BINARY]);
    command
}

/// The server, and how many games it says that it can hold.
fn start_limited(sandpit: &Sandpit, limit: &str) -> (Server, usize) {
    let log = std::fs::File::create(sandpit.path("work/log")).unwrap();
    let mut child = limited(sandpit, limit).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let said = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut server = Server { child, said, url: String::new() };
    let first = server.said.next();
    let said: Value = serde_json::from_str(&first.unwrap().unwrap()).unwrap();
    server.url = said["url"].as_str().unwrap().trim_end_matches('/').into();
    (server, said["games"].as_u64().unwrap() as usize)
}

/// A connection that has sent `text`, and will send no more.
fn connect(server: &Server, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.strip_prefix("http://").unwrap()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

#[track_caller]
fn wait_until_closed(mut stream: TcpStream) {
    if let Err(error) = stream.read_to_end(&mut Vec::new()) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
}

/// Starts `games` games, opens `idle` connections, and makes a move in each game.
fn assert_holds_games(server: &Server, games: usize, idle: usize) {
    let mut tabs: Vec<Tab> = (0..games).map(|_| server.visit("Ann", "mine:heap")).collect();
    tabs.iter_mut().for_each(|tab| drop(tab.start(server)));
    let _idle: Vec<_> = (0..idle).map(|_| connect(server, "")).collect();
    tabs.iter_mut().for_each(|tab| drop(tab.play(server, &["take"])));
    assert_eq!(server.games().len(), games);
}

#[test]
fn a_low_soft_limit_on_open_files_is_raised() {
    let sandpit = Sandpit::short_hall(HEAP);
    let (server, games) = start_limited(&sandpit, "-Sn 64");
    assert_eq!(games, 200);
    assert_holds_games(&server, 28, 56);
    assert_eq!(sandpit.read("work/log"), "");
}

#[test]
fn under_a_low_hard_limit_the_server_says_how_many_games_it_holds_and_holds_them() {
    let sandpit = Sandpit::short_hall(HEAP);
    let (server, games) = start_limited(&sandpit, "-n 128");
    assert!(games > 10, "{games}");
    assert_holds_games(&server, games, 100);
    let log = sandpit.read("work/log");
    assert!(log.contains(&format!("{games} games at once, not 200")), "{log}");
    assert_eq!(log.lines().count(), 1, "{log}");
}

#[test]
fn with_too_few_files_for_any_game_the_server_does_not_start() {
    let sandpit = Sandpit::short_hall("");
    Ran::from_command(limited(&sandpit, "-n 48"), "").exits(1).complains("ulimit -Hn");
}

#[test]
fn a_connection_that_is_idle_or_stops_in_its_headers_or_body_is_closed() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &["--connection-seconds", "1"]);
    let post = "POST /api/ask HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n";
    let whole = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";
    let texts = ["", post, &format!("{post}Content-Length: 99\r\n\r\n{{"), whole];
    texts.map(|text| connect(&server, text)).into_iter().for_each(wait_until_closed);
}

#[test]
fn a_connection_is_not_closed_while_its_game_is_slow_to_answer() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &["--connection-seconds", "2"]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    let game = server.games().remove(0);
    signal(&sandpit, "STOP", &game);
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| tab.play(&server, &["take"]));
        (0..2).for_each(|_| wait_until_closed(connect(&server, "")));
        signal(&sandpit, "CONT", &game);
        assert_eq!(waiting.join().unwrap()["board"]["moves"], 1);
    });
}
