//! Whole games, and their lobbies.

use serde_json::{Value, json};

use super::{HEAP, Server, said};
use crate::sandpit::Sandpit;

#[test]
fn the_landing_page_lists_every_game_and_each_has_a_lobby_and_plays() {
    let sandpit = Sandpit::new();
    let server = Server::start(&sandpit, &[]);
    assert!(server.url.starts_with("http://127.0.0.1:"));
    let cards = server.fetch("api/visit", &[("origin", &server.url)], Some("{}")).into_body();
    let cards: Value = serde_json::from_str(&cards).unwrap();
    let cards = cards["games"].as_array().unwrap();
    let mut names: Vec<_> = cards.iter().map(|card| card["name"].as_str().unwrap()).collect();
    names.sort_unstable();
    assert_eq!(names, ["aces_up", "hall", "klotski", "minefield", "roulette", "thesis"]);
    for card in cards {
        assert_eq!(server.get(card["cover"].as_str().unwrap()).status(), 200, "{card}");
        let mut tab = server.visit("Ann", card["name"].as_str().unwrap());
        assert!(tab.look_at(&server, "tutorial")["lessons"][0]["text"].is_string());
        assert!(tab.look_at(&server, "variants")["variants"][1]["title"].is_string());
        let first = tab.start(&server);
        assert_eq!(first["board"]["scene"].is_object(), card["form"] == "board");
        let line = first["prompt"]["options"][0]["input"].as_str().unwrap_or_default();
        assert_ne!(tab.play(&server, &[line])["turn"], first["turn"]);
    }
    assert_eq!(sandpit.read("work/log"), "");
}

#[test]
fn a_hall_has_its_stats_at_every_prompt_and_ends_with_charts() {
    let sandpit = Sandpit::short_hall(
        "register.on('step', function(player) player:add_money(5) ui.pause('Go on?') end)",
    );
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let shown = tab.play(&server, &["1"]);
    assert_eq!(
        (&shown["prompt"]["kind"], &shown["status"]["position"]),
        (&json!("pause"), &json!(1))
    );
    assert_eq!(
        shown["status"]["stats"][2],
        json!({ "name": "money", "text": "$15.00", "danger": false })
    );

    let shown = tab.play(&server, &["", "1", "", "1", ""]);
    let summary = shown["transcript"]["entries"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["kind"] == "summary");
    assert_eq!(summary.unwrap()["courses"][2]["values"], json!([10.0, 15.0, 20.0, 25.0]));
    assert_eq!((&shown["over"]["score"], &shown["over"]["ranked"]), (&json!(1750), &json!(true)));
    assert_eq!(tab.look_at(&server, "scores")["tables"][0]["places"][0]["score"], 1750);
}

#[test]
fn a_board_with_only_a_view_is_played_by_gestures() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    let shown = tab.start(&server);
    assert_eq!(
        shown["board"]["lines"],
        json!([[{ "text": "III", "fg": "red", "target": "heap" }]])
    );
    assert_eq!(shown["commands"], json!(["/restart", "/save", "/rules"]));
    let gesture = json!({ "click": { "button": "left", "target": "heap" } });
    let shown =
        tab.ask(&server, json!({ "ask": "play", "turn": shown["turn"], "gesture": gesture }));
    assert_eq!((&shown["board"]["change"], &shown["board"]["moves"]), (&json!("II"), &json!(1)));
    assert_eq!(shown["commands"], json!(["/undo", "/restart", "/save", "/rules"]));
}

#[test]
fn a_board_in_a_hall_stays_in_view_for_the_turn_in_which_it_ends() {
    let script = format!("{HEAP} register.on('step', function() hall.play('heap') end)");
    let sandpit = Sandpit::short_hall(&script);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let shown = tab.play(&server, &["move", "take", "take", "take"]);
    assert_eq!(
        (&shown["prompt"]["kind"], &shown["board"]["title"]),
        (&json!("hall"), &json!("Heap"))
    );
    assert!(tab.play(&server, &["read"]).get("board").is_none());
}

#[test]
fn a_game_is_saved_under_a_name_loaded_and_deleted() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    tab.start(&server);
    tab.play(&server, &["take", "/save ../den", "take"]);
    let shown = tab.ask(&server, json!({ "ask": "load", "id": "b", "save": "../den" }));
    assert_eq!(shown["board"]["moves"], 1);
    let left = tab.ask(&server, json!({ "ask": "delete", "save": "../den", "sure": true }));
    assert!(left["saves"].as_array().unwrap().iter().all(|save| save["unfinished"] == true));
    let why = tab.refusal(&server, json!({ "ask": "load", "id": "c", "save": "../den" }));
    assert_eq!(why, "There is no save called \"../den\".");
}

#[test]
fn only_new_entries_are_sent_and_the_music_only_once() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    assert!(tab.start(&server)["transcript"]["music"].is_array());
    let shown = tab.play(&server, &["read"]);
    let mut request = tab.a_move("search");
    request["seen"] =
        shown["transcript"]["entries"].as_array().unwrap().last().unwrap()["id"].clone();
    let shown = tab.ask(&server, request);
    assert!(said(&shown).starts_with("Search for loose change"));
    assert_eq!(shown["transcript"].get("music"), None);
}

#[test]
fn a_bad_name_or_variant_is_refused_in_words() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    for (name, variant, words) in [("7", "easy", "one letter"), ("Ann", "hardd", "hardd")] {
        let request = json!({ "ask": "start", "id": "a", "variant": variant });
        let why = server.visit(name, "hall").refusal(&server, request);
        assert!(why.contains(words), "{why}");
    }
}

#[test]
fn flags_for_one_player_and_a_port_in_use_are_refused() {
    let sandpit = Sandpit::short_hall("");
    sandpit.run(&["serve", "--dev"], "").exits(2).complains("--dev is for a terminal");
    sandpit.run(&["serve", "--seed", "1"], "").exits(2).complains("--seed");
    let server = Server::start(&sandpit, &[]);
    let port = server.url.rsplit(':').next().unwrap();
    sandpit.run(&["serve", "--port", port], "").exits(1).complains("try another");
}

#[test]
fn a_server_of_one_game_offers_only_that_and_only_its_variant() {
    let sandpit = Sandpit::new();
    let server = Server::start(&sandpit, &["klotski", "--variant", "2"]);
    let games = server.fetch("api/visit", &[("origin", &server.url)], Some("{}")).into_body();
    assert!(games.contains("Klotski") && !games.contains("Minefield"), "{games}");
    let tab = server.visit("Ann", "klotski");
    let start = |game: &str| {
        let headers = [("origin", &*server.url), ("cookie", &*tab.cookie)];
        let request = json!({ "ask": "start", "game": game, "name": "Ann" }).to_string();
        server.fetch("api/ask", &headers, Some(&request)).into_body()
    };
    assert!(start("klotski").contains(r#""variant":"2""#));
    assert!(start("minefield").contains("There is no game called"));
    sandpit.run(&["serve", "klotsky", "--port", "0"], "").exits(1).complains("\"klotski\"");
}
