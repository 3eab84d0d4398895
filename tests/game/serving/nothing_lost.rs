//! What an ordinary move or a failing disk must not cost a visitor, and what no fault may show them.

use serde_json::{Value, json};

use super::{HEAP, Server, Tab, said};
use crate::sandpit::Sandpit;

const BET: &str = "register.on('step', function() hall.play('heap') ui.say('Bet settled.') end)";

fn folder(sandpit: &Sandpit) -> String {
    format!("home/visitors/{}", sandpit.list("home/visitors")[0])
}

fn saves(tab: &Tab, server: &Server) -> Vec<Value> {
    tab.clone().look_at(server, "saves")["saves"].as_array().unwrap().clone()
}

#[test]
fn opening_many_boards_costs_no_run_and_takes_no_slot() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut hall = server.visit("Ann", "hall");
    let mut heap = Tab { game: "mine:heap".into(), ..hall.clone() };
    hall.start(&server);
    hall.play(&server, &["move", "/lobby"]);
    for _ in 0..25 {
        heap.start(&server);
    }
    assert_eq!(saves(&heap, &server).len(), 0);
    for played in 0..=20 {
        heap.start(&server);
        let shown = heap.play(&server, &["take"]);
        assert_eq!(shown.get("dialog").is_some(), played == 20, "{shown}");
    }
    heap.agree(&server);
    assert_eq!(heap.look_at(&server, "show")["board"]["moves"], 1);
    assert_eq!(saves(&heap, &server).len(), 20);
    assert_eq!(saves(&hall, &server)[0]["progress"], "2 steps to go");
}

#[test]
fn a_game_that_has_had_no_move_is_the_same_game_after_a_restart() {
    let sandpit = Sandpit::new();
    let server = Server::start(&sandpit, &[]);
    for game in ["thesis", "aces_up"] {
        let mut tab = server.visit("Ann", game);
        let before = tab.start(&server);
        tab.look_at(&server, "lobby");
        let after = tab.look_at(&server, "show");
        for part in ["turn", "transcript", "status", "prompt"] {
            assert_eq!(after[part], before[part], "{part} of {game}");
        }
        assert_eq!(after["board"]["scene"], before["board"]["scene"]);
    }
}

#[test]
fn walking_away_from_a_challenge_is_a_turn_of_its_own() {
    let sandpit = Sandpit::short_hall(&format!("{HEAP} {BET}"));
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    tab.play(&server, &["move"]);
    let quit = tab.a_move("/quit");
    assert_eq!(tab.ask(&server, quit.clone())["dialog"]["kind"], "question");
    assert!(said(&tab.agree(&server)).contains("Bet settled."));
    let shown = tab.ask(&server, quit);
    assert_eq!((&shown["stale"], &shown["prompt"]["kind"]), (&json!(true), &json!("hall")));
}

#[test]
fn the_save_of_another_game_opens_under_that_game_and_this_one_is_kept() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut hall = server.visit("Ann", "hall");
    let mut heap = Tab { game: "mine:heap".into(), ..hall.clone() };
    heap.start(&server);
    heap.play(&server, &["take", "/save den"]);
    hall.start(&server);
    let shown = hall.play(&server, &["move", "/load den"]);
    assert!(shown["game"] == "mine:heap" && shown["board"]["moves"] == 1, "{shown}");
    assert_eq!(hall.look_at(&server, "show")["status"]["position"], 1);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_until_it_can() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    assert_eq!(tab.play(&server, &["read"])["unsaved"], false);
    // Root may write anywhere, but the game itself refuses a read-only file as a full disk would.
    let file = sandpit.path(format!("{}/saves/autosave-1.yaml", folder(&sandpit)));
    let writable = std::fs::metadata(&file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    std::fs::set_permissions(&file, read_only).unwrap();
    for line in ["move", "move", "view"] {
        assert_eq!(tab.play(&server, &[line])["unsaved"], true);
    }
    std::fs::set_permissions(&file, writable).unwrap();
    let shown = tab.play(&server, &["/look"]);
    assert!(shown["unsaved"] == false && said(&shown).contains("saved again"), "{shown}");
    assert_eq!(saves(&tab, &server)[0]["progress"], "1 step to go");
}

#[test]
fn refusals_do_not_grow_the_transcript_without_end() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "hall");
    tab.start(&server);
    let shown = tab.play(&server, &["perhaps"; 250]);
    assert!(shown["transcript"]["entries"].as_array().unwrap().len() < 210);
}

#[test]
fn a_fault_in_any_function_of_a_game_shows_no_source() {
    let fields = ["custom", "locked", "label", "preview", "describe", "scene", "hint", "finish"];
    let faulty = fields.map(|field| format!("{field} = function() error('swordfish') end,"));
    let heap = HEAP.replace("custom = function(text) return { id = text, title = text } end,", "");
    let sandpit = Sandpit::short_hall(&heap.replace("setup =", &(faulty.join("\n") + "setup =")));
    sandpit.write("home/mods/mine/a.quiz.csv", "question,answer,points\nOne?,1,\nswordfish?,,\n");
    let server = Server::start(&sandpit, &[]);
    let mut tab = server.visit("Ann", "mine:heap");
    let why = tab.refusal(&server, json!({ "ask": "start", "id": "a", "variant": "x" }));
    assert!(why.contains("has a fault"), "{why}");
    let mut sent =
        vec![why.into(), tab.look_at(&server, "lobby"), tab.look_at(&server, "variants")];
    sent.push(tab.start(&server));
    sent.push(tab.play(&server, &["/hint", "/look", "take", "take", "take"]));
    for secret in ["swordfish", "init.lua", "quiz.csv"] {
        assert!(!json!(sent).to_string().contains(secret), "{secret} is in {sent:?}");
    }
    assert!(sandpit.read("work/log").contains("custom = function()"));
}

#[test]
fn the_save_of_a_pack_that_has_broken_since_shows_no_source() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let mut heap = server.visit("Ann", "mine:heap");
    heap.start(&server);
    heap.play(&server, &["take", "/save den"]);
    drop(server);
    sandpit.pack("mine", "error('swordfish')");
    let server = Server::start(&sandpit, &[]);
    let mut hall = Tab { game: "hall".into(), ..heap };
    hall.start(&server);
    let question = hall.play(&server, &["/save den"])["dialog"]["text"].to_string();
    let why = hall.refusal(&server, hall.a_move("/load den"));
    assert!(question.contains("Overwrite") && why.contains("\"mine\" is off"), "{why}");
    assert!(!(question + &why).contains("swordfish"));
}
