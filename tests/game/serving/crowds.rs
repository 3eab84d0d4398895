//! One client makes new visitors by the dozen, and a game under way goes on.

use serde_json::json;

use super::{HEAP, Server, Tab};
use crate::sandpit::Sandpit;

/// A player who has made one move, at a server that has since been stopped.
fn player(sandpit: &Sandpit, name: &str) -> Tab {
    let server = Server::start(sandpit, &[]);
    let mut tab = server.visit(name, "mine:heap");
    tab.start(&server);
    tab.play(&server, &["take"]);
    tab
}

/// New visitors start a game and make a move, until one is refused. Gives that status.
fn flood(server: &Server, most: usize) -> Option<u16> {
    (0..most).find_map(|_| {
        let mut tab = server.visit("Bot", "mine:heap");
        let (status, shown) = tab.try_to(server, json!({ "ask": "start", "id": "a" }));
        if status != 200 {
            return Some(status);
        }
        tab.shown = shown;
        tab.play(server, &["take"]);
        None
    })
}

#[test]
fn looking_creates_nothing() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    for game in ["hall", "mine:heap"] {
        let mut tab = server.visit("Ann", game);
        for what in ["lobby", "variants", "scores", "show"] {
            tab.look_at(&server, what);
        }
        tab.try_to(&server, json!({ "ask": "play", "turn": "none", "line": "take" }));
        tab.try_to(&server, json!({ "ask": "load", "id": "a", "save": "none" }));
        tab.try_to(&server, json!({ "ask": "delete", "save": "none" }));
    }
    assert_eq!(sandpit.list("home"), ["config.yaml", "media_key", "mods"]);
}

#[cfg(unix)]
#[test]
fn looking_at_a_full_server_works_and_ends_no_game() {
    let sandpit = Sandpit::short_hall(HEAP);
    let mut bo = player(&sandpit, "Bo");
    let server = Server::start(&sandpit, &["--max-games", "1"]);
    server.visit("Ann", "mine:heap").start(&server);
    let anns = server.games().remove(0);
    for what in ["lobby", "variants", "scores"] {
        bo.look_at(&server, what);
        server.visit("Cy", "mine:heap").look_at(&server, what);
    }
    server.visit("Cy", "mine:heap").look_at(&server, "show");
    assert!(server.games().contains(&anns));
}

#[test]
fn a_player_whose_game_was_put_away_goes_on_although_newcomers_have_filled_the_server() {
    let sandpit = Sandpit::short_hall(HEAP);
    let mut ann = player(&sandpit, "Ann");
    let server = Server::start(&sandpit, &["--max-games", "2"]);
    flood(&server, 10);
    assert_eq!(ann.play(&server, &["take"])["board"]["moves"], 2);
    flood(&server, 10);
    assert_eq!(ann.play(&server, &["take"])["over"]["won"], true);
}

#[cfg(unix)]
#[test]
fn a_full_server_ends_the_longest_idle_process_for_a_player_and_its_visitor_loses_nothing() {
    let sandpit = Sandpit::short_hall(HEAP);
    let mut cy = player(&sandpit, "Cy");
    let server = Server::start(&sandpit, &["--max-games", "2"]);
    let (mut ann, mut bo) = (server.visit("Ann", "mine:heap"), server.visit("Bo", "mine:heap"));
    ann.start(&server);
    let anns = server.wait_for_games(|games| games.len() == 1).remove(0);
    bo.start(&server);
    let both = server.games();
    // Bo's process is the newer one, but Ann's is the last to be used.
    let before = bo.play(&server, &["take", "take"]);
    ann.play(&server, &["take"]);

    assert_eq!(cy.play(&server, &["take"])["board"]["moves"], 2);
    let bos = both.iter().find(|game| **game != anns).unwrap();
    let left = server.wait_for_games(|games| !games.contains(bos));
    assert!(left.len() == 2 && left.contains(&anns), "{left:?}");

    let after = bo.look_at(&server, "show");
    for part in ["turn", "transcript", "prompt"] {
        assert_eq!(after[part], before[part], "{part}");
    }
    assert_eq!(bo.play(&server, &["/undo"])["board"]["moves"], 1);
    assert_eq!(bo.play(&server, &["take", "take"])["over"]["won"], true);
}

#[test]
fn more_players_than_processes_take_turns() {
    let sandpit = Sandpit::short_hall(HEAP);
    let players = ["Ann", "Bo", "Cy", "Di"].map(|name| player(&sandpit, name));
    let server = &Server::start(&sandpit, &["--max-games", "1"]);
    std::thread::scope(|scope| {
        for mut tab in players {
            scope.spawn(move || {
                let shown = tab.play(server, &["take", "/undo", "take", "take"]);
                assert_eq!(shown["over"]["won"], true);
            });
        }
    });
}

#[test]
fn a_player_goes_on_although_newcomers_have_used_up_the_shared_rate() {
    let sandpit = Sandpit::short_hall(HEAP);
    let mut ann = player(&sandpit, "Ann");
    let server = Server::start(&sandpit, &["--total-rate", "1"]);
    let visit = |_| server.fetch("api/visit", &[("origin", &server.url)], Some("{}")).status();
    for line in ["take", "/undo", "take", "take"] {
        let _ = (0..200).map(visit).find(|status| *status == 503);
        ann.play(&server, &[line]);
    }
    assert_eq!(ann.shown["over"]["won"], true);
}

#[test]
fn when_newcomers_fill_the_disk_a_player_goes_on_and_deleting_folders_helps_at_once() {
    let sandpit = Sandpit::short_hall(HEAP);
    let mut ann = player(&sandpit, "Ann");
    let anns = sandpit.list("home/visitors");
    let server = Server::start(&sandpit, &["--total-mb", "1"]);
    assert_eq!(flood(&server, 100), Some(409));
    assert_eq!(ann.play(&server, &["/save den", "take", "take"])["over"]["won"], true);
    ann.start(&server);
    server.visit("Bo", "mine:heap").look_at(&server, "lobby");
    assert!(sandpit.read("work/log").contains("--total-mb"));

    for folder in sandpit.list("home/visitors").iter().filter(|it| !anns.contains(it)) {
        std::fs::remove_dir_all(sandpit.path(format!("home/visitors/{folder}"))).unwrap();
    }
    server.visit("Bo", "mine:heap").start(&server);
}

#[test]
fn on_a_full_disk_a_long_game_goes_on_but_a_folder_cannot_grow_without_end() {
    let sandpit = Sandpit::short_hall(HEAP);
    let mut ann = player(&sandpit, "Ann");
    let saves = format!("home/visitors/{}/saves", sandpit.list("home/visitors")[0]);
    let server = Server::start(&sandpit, &["--total-mb", "0.1"]);
    sandpit.write(&format!("{saves}/big.yaml"), "x".repeat(200_000));
    ann.play(&server, &["take"]);
    assert_eq!(ann.try_to(&server, json!({ "ask": "start", "id": "b" })).0, 409);
    sandpit.write(&format!("{saves}/big.yaml"), "x".repeat(900_000));
    ann.play(&server, &["/undo", "take"]);
    sandpit.write(&format!("{saves}/bigger.yaml"), "x".repeat(900_000));
    ann.play(&server, &["/undo"]);
    assert_eq!(ann.try_to(&server, ann.a_move("take")).0, 409);
    std::fs::remove_file(sandpit.path(format!("{saves}/bigger.yaml"))).unwrap();
    ann.play(&server, &["take"]);
}
