//! A browser sends every cookie of the host, whichever page or port has set it.

use std::io::{self, Write};
use std::net::TcpStream;

use super::{HEAP, Server, Tab};
use crate::sandpit::Sandpit;

const SECRET: &str = "0123456789abcdef0123456789abcdef";

fn player(server: &Server) -> Tab {
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(server);
    tab.play(server, &["take"]);
    tab
}

/// The whole reply to a `show`. It is written by hand, since ureq sends only ASCII in a header.
fn post(server: &Server, path: &str, origin: &str, cookies: &str) -> String {
    let (host, body) =
        (origin.split_once("://").unwrap().1, r#"{"ask":"show","game":"mine:heap","name":"Ann"}"#);
    let head =
        format!("Host: {host}\r\nOrigin: {origin}\r\nCookie: {cookies}\r\nConnection: close");
    let request = format!(
        "POST /api/{path} HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let mut stream = TcpStream::connect(server.url.strip_prefix("http://").unwrap()).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    io::read_to_string(stream).unwrap()
}

/// The cookie that a browser with `cookies` is given as it opens the page at `origin`.
fn given(server: &Server, origin: &str, cookies: &str) -> String {
    let reply = post(server, "visit", origin, cookies);
    reply.split_once("set-cookie: ").unwrap().1.split(';').next().unwrap().into()
}

fn name(cookie: &str) -> &str {
    cookie.split('=').next().unwrap()
}

#[track_caller]
fn assert_goes_on(server: &Server, cookies: &str) {
    let reply = post(server, "ask", &server.url, cookies);
    assert!(reply.contains(r#""moves":1"#), "{reply}");
}

#[test]
fn another_pages_cookie_has_no_effect() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let ann = player(&server);
    for other in ["pupil=José", "shelby=1", &format!("shelby={SECRET}"), "nameless", "a=\"b"] {
        assert_ne!(name(other), name(&ann.cookie), "it would replace ours");
        for cookies in [format!("{other}; {}", ann.cookie), format!("{}; {other}", ann.cookie)] {
            assert_eq!(given(&server, &server.url, &cookies), ann.cookie);
            assert_goes_on(&server, &cookies);
        }
    }
}

#[test]
fn a_secret_that_another_page_has_chosen_is_not_taken_up() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    assert!(!given(&server, &server.url, &format!("shelby={SECRET}")).contains(SECRET));
}

#[test]
fn two_servers_on_one_host_each_find_their_own_player() {
    let sandpits = [Sandpit::short_hall(HEAP), Sandpit::short_hall(HEAP)];
    let servers = sandpits.each_ref().map(|sandpit| Server::start(sandpit, &[]));
    let tabs = servers.each_ref().map(player);
    assert_ne!(name(&tabs[0].cookie), name(&tabs[1].cookie));
    let both = format!("{}; {}", tabs[0].cookie, tabs[1].cookie);
    for (server, tab) in servers.iter().zip(&tabs) {
        assert_eq!(given(server, &server.url, &both), tab.cookie);
        assert_goes_on(server, &both);
    }
}

#[test]
fn a_server_behind_https_does_not_make_a_plain_servers_cookie_secure() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let plain = player(&server).cookie;
    assert_ne!(name(&given(&server, "https://localhost", &plain)), name(&plain));
}

#[test]
fn a_cookie_from_the_first_release_still_opens_its_games() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let ann = player(&server);
    let released = ann.cookie.replace(name(&ann.cookie), "shelby");
    assert_eq!(given(&server, &server.url, &released), ann.cookie);
    assert_goes_on(&server, &released);
}
