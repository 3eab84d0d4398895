//! Turns, questions, and what outlasts a process.

use serde_json::{Value, json};

use super::{Player, assert_has, text};
use crate::app::Audience;

#[test]
fn a_move_for_another_turn_is_not_played_and_one_that_comes_twice_is_played_once() {
    let mut player = Player::at("heap");
    let (late, mut twice) = (player.a_move("2"), player.a_move("1"));
    twice["id"] = "only once".into();
    for (request, is_stale) in [(twice.clone(), false), (twice, false), (late, true)] {
        let reply = player.reopen().send(request);
        assert_eq!((&reply["stale"], &reply["board"]["moves"]), (&json!(is_stale), &json!(1)));
    }
}

#[test]
fn a_view_lists_the_commands_that_apply_now() {
    let mut player = Player::at("heap");
    assert_eq!(player.play["commands"], json!(["/restart", "/hint", "/next", "/save", "/rules"]));
    assert_eq!(player.play(&["1"])["commands"][0], "/undo");
    assert_eq!(player.start("tale", None)["commands"], json!(["/save", "/rules", "/quit"]));
}

#[test]
fn a_page_asks_before_the_first_hint_of_a_game_that_has_begun() {
    let mut player = Player::at("heap");
    let asked = player.play(&["1", "/hint"]);
    assert_has(text(&asked["dialog"]["text"]), "not ranked");
    player.agree(&asked);
    assert_eq!(player.play(&["/hint"])["dialog"], Value::Null);
}

#[test]
fn a_question_changes_nothing_and_its_answer_may_come_to_another_process() {
    let mut player = Player::at("night");
    let before = player.play(&["move"]);
    let mut asked = player.play(&["/quit"]);
    assert_has(text(&asked["dialog"]["text"]), "Give up this run?");
    assert_eq!(player.reopen().agree(&asked)["over"]["quit"], true);
    asked.as_object_mut().unwrap().remove("dialog");
    assert_eq!(asked, before);
}

#[test]
fn a_pipe_is_asked_only_about_starting_again_and_a_program_about_nothing() {
    let asks = |audience, line| {
        let mut player = Player::new(audience);
        player.start("night", None);
        player.play(&["move", line])["dialog"]["kind"] == "question"
    };
    let of = |audience| ["/quit", "/restart"].map(|line| asks(audience, line));
    assert_eq!(
        [Audience::Person, Audience::Pipe, Audience::Program].map(of),
        [[true, true], [false, true], [false, false]]
    );
}

#[test]
fn neither_a_reload_nor_the_lobby_gives_a_fresh_second_try() {
    let mut player = Player::at("night");
    assert_eq!(player.play(&["move", "albatros"])["prompt"]["kind"], "ask");
    assert_has(&player.told, "Close.");
    player.reopen().ask("lobby", "night");
    player.load("autosave-1");
    assert_eq!(player.play(&["albatrosz"])["prompt"]["kind"], "hall");
    assert_has(&player.told, "Wrong.");
}

#[test]
fn a_dead_end_waits_for_its_answer_through_a_reload_and_the_lobby() {
    for (answer, moves, top_ten) in [("/undo", 1, vec![]), ("/finish", 2, vec!["12"])] {
        let mut player = Player::at("heap");
        let dead_end = player.play(&["3", "3"]);
        assert_eq!(dead_end["commands"], json!(["/undo", "/finish"]));
        assert_eq!(player.reopen().show()["turn"], dead_end["turn"]);
        assert_eq!(player.saves(), ["autosave-1: 2 moves"]);
        assert_eq!(player.load("autosave-1")["commands"], dead_end["commands"]);
        assert_eq!(player.play(&["1"])["view"], "refused");
        assert_eq!(player.play(&[answer])["board"]["moves"], moves);
        assert_eq!(player.top_ten("heap"), top_ten);
    }
}

#[test]
fn a_clock_goes_on_from_where_it_was_after_a_reload_or_the_lobby() {
    for first_moves in [&[][..], &["1"]] {
        let mut player = Player::at("heap");
        player.play(first_moves);
        player.send(json!({ "ask": "show", "game": "heap", "milliseconds": 7_000 }));
        assert_eq!(player.reopen().show()["board"]["seconds"], 7.0);
        player.send(json!({ "ask": "lobby", "game": "heap", "milliseconds": 2_500 }));
        assert_eq!(player.reopen().show()["board"]["seconds"], 9.5);
    }
}

#[test]
fn a_page_gets_a_halls_own_words() {
    let mut player = Player::at("night");
    assert_eq!(player.play["status"]["ahead"], json!([["B", "The boat, 3 hours off"]]));
    let over = &player.play(&["move", "albatross", "move", "2", "3", "move"])["over"];
    assert_eq!((&over["verdict"], &over["scored"]), (&json!("Dawn!"), &json!("Score: 9")));
    player.start("night", None);
    assert_eq!(player.play(&["/quit"])["over"].get("scored"), None);
}

#[test]
fn a_new_game_in_this_ones_place_has_another_opening() {
    let mut player = Player::at("heap");
    let (first, late) = (player.play["opening"].clone(), player.a_move("1"));
    player.start("heap", None);
    let reply = player.send(late);
    assert!(reply["stale"] == true && reply["opening"] != first, "{reply}");
}

#[test]
fn a_key_that_the_board_has_no_use_for_is_handed_back() {
    let mut player = Player::at("heap");
    let turn = player.play["turn"].clone();
    let reply = player
        .send(json!({ "ask": "play", "game": "heap", "turn": turn, "gesture": { "key": "x" } }));
    assert_eq!(
        (&reply["unheeded"], &reply["turn"], &reply["dialog"]),
        (&json!(true), &turn, &Value::Null)
    );
}

#[test]
fn a_page_gets_the_words_for_a_browser_and_a_save_is_the_same_without_them() {
    let pack = "register.story { id = 'tale', title = 'Tale', rules = 'None.', run = function()
      ui.say('Type it.', { browser = 'Tap it.' })
      ui.ask('Name (Enter for Bo):', { browser = 'Name:' })
      ui.confirm('Sure (y/n)?', { browser = 'Sure?' })
    end }";
    let mut visitor = Player::with_pack(pack, Audience::Visitor, None);
    let first = visitor.start("tale", None).to_string();
    assert!(first.contains("Tap it.") && !first.contains("Type it."), "{first}");
    assert_eq!(visitor.play["prompt"]["text"], "Name:");
    let second = visitor.play(&["Al"]);
    assert_eq!(second["prompt"]["text"], "Sure?");
    assert!(!second.to_string().contains("Enter for"), "{second}");

    visitor.audience = Audience::Person;
    assert_eq!(visitor.reopen().load("autosave-1")["prompt"]["text"], "Sure (y/n)?");
    visitor.start("tale", None);
    assert_has(&visitor.told, "Type it.");
}

#[test]
fn an_answer_is_not_given_to_a_question_that_an_edit_has_put_in_its_place() {
    let asking = |question| {
        format!(
            "register.story {{ id = 'tale', title = 'Tale', rules = 'None.', run = function()
          ui.pause() ui.ask('{question}') ui.pause() end }}"
        )
    };
    let mut player = Player::with_pack(&asking("A mammal?"), Audience::Visitor, None);
    player.start("tale", None);
    player.play(&[""]);
    std::fs::write(player.home.path().join("mods/mine.lua"), asking("Seven eights?")).unwrap();
    let reply = player.reopen().play(&["whale"]);
    assert!(reply["stale"] == true && reply["prompt"]["text"] == "Seven eights?", "{reply}");
}
