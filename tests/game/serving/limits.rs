//! Each limit, and the words in which it refuses.

use serde_json::{Value, json};

use super::{HEAP, Server};
use crate::sandpit::Sandpit;

#[track_caller]
fn assert_refused((status, reply): (u16, Value), expected: u16, words: &str) {
    assert!(
        status == expected && reply["error"].as_str().unwrap().contains(words),
        "{status} {reply}"
    );
}

#[test]
fn a_request_that_is_too_large_or_makes_no_sense_is_refused() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    assert_refused(tab.try_to(&server, tab.a_move(&"x".repeat(9_000))), 413, "more than");
    assert_refused(tab.try_to(&server, json!({ "ask": "upload" })), 400, "can't be read");
    let elsewhere = server.visit("Ann", "--dev");
    assert!(elsewhere.refusal(&server, json!({ "ask": "lobby" })).contains("no game"));
    assert_eq!(tab.play(&server, &["two\nlines", "move"])["status"]["position"], 1);
}

#[test]
fn past_the_limit_on_games_a_newcomer_waits_but_a_player_may_change_games() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &["--max-games", "0"]);
    assert_refused(
        server.visit("Bo", "hall").try_to(&server, json!({ "ask": "start", "id": "a" })),
        503,
        "seat",
    );

    let server = Server::start(&sandpit, &["--max-games", "1"]);
    let mut hall = server.visit("Ann", "hall");
    let mut heap = super::Tab { game: "mine:heap".into(), ..hall.clone() };
    let _ = (hall.start(&server), heap.start(&server));
    assert_eq!(hall.play(&server, &["move"])["status"]["position"], 1);
    assert_eq!(heap.play(&server, &["take"])["board"]["moves"], 1);
}

#[test]
fn one_visitors_haste_is_not_held_against_another() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &["--visitor-rate", "1"]);
    let ann = server.visit("Ann", "hall");
    let mut replies = (0..200).map(|_| ann.try_to(&server, json!({ "ask": "lobby" })));
    assert_refused(replies.find(|(status, _)| *status != 200).unwrap(), 429, "slowly");
    server.visit("Bo", "hall").look_at(&server, "lobby");
}

#[test]
fn all_visitors_together_have_a_rate_too() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &["--total-rate", "1"]);
    let visit = |_| server.fetch("api/visit", &[("origin", &server.url)], Some("{}"));
    let refusal = (0..200).map(visit).find(|reply| reply.status() != 200).unwrap();
    assert!(refusal.status() == 503 && refusal.body().contains("busy"));
}

#[test]
fn a_visitor_out_of_room_deletes_a_save_and_carries_on() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &["--visitor-mb", "0.05"]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    let mut replies = (0..20).map(|n| tab.try_to(&server, tab.a_move(&format!("/save s{n}"))));
    assert_refused(replies.find(|(status, _)| *status != 200).unwrap(), 409, "Delete");
    server.visit("Bo", "mine:heap").start(&server);
    tab.ask(&server, json!({ "ask": "delete", "save": "s0", "sure": true }));
    assert_eq!(tab.play(&server, &["take"])["board"]["moves"], 1);
}

#[test]
fn the_room_for_all_counts_what_an_earlier_server_left() {
    let sandpit = Sandpit::short_hall("");
    sandpit.write("home/visitors/old/saves/big.yaml", "x".repeat(1 << 20));
    let server = Server::start(&sandpit, &["--total-mb", "1"]);
    assert_refused(
        server.visit("Bo", "hall").try_to(&server, json!({ "ask": "start", "id": "a" })),
        409,
        "owner",
    );
}
