//! Named saves and autosaves.

use serde_json::{Value, json};

use super::{Player, assert_has, text};
use crate::app::Audience;

fn save_as(player: &Player, name: &str) -> Value {
    json!({ "ask": "save", "game": player.play["game"], "opening": player.play["opening"], "save": name })
}

#[test]
fn a_save_dialog_still_saves_after_another_tab_has_moved_and_the_process_has_gone() {
    let mut player = Player::at("heap");
    assert_eq!(player.play(&["1", "/save"])["dialog"]["kind"], "saveName");
    let save = save_as(&player, "den");
    player.play(&["1"]);
    player.reopen().send(save);
    assert_eq!(player.saves(), ["autosave-1: 2 moves", "den: 2 moves"]);
}

#[test]
fn a_save_dialog_never_saves_a_game_that_its_player_has_not_seen() {
    let mut player = Player::at("heap");
    let save = save_as(&player, "den");
    player.start("heap", None);
    assert_has(text(&player.send(save)["why"]), "Not saved");
    assert_eq!(player.saves(), [""; 0]);
}

#[test]
fn overwriting_is_asked_about_however_it_is_asked_for() {
    let mut player = Player::at("heap");
    player.play(&["/save den", "1"]);
    let (typed, whole) = (player.play(&["/save den"]), player.send(save_as(&player, "den")));
    assert_eq!(typed["dialog"], whole["dialog"]);
    assert_eq!(player.saves()[1], "den: 0 moves");
    player.agree(&typed);
    assert_eq!(player.saves()[1], "den: 1 move");
    player.start("tale", None);
    assert_has(text(&player.play(&["/save den"])["dialog"]["text"]), "a save of Heap (1 move)");
}

#[test]
fn deleting_is_asked_about_and_another_names_save_is_refused() {
    let mut player = Player::at("heap");
    player.play(&["/save den"]);
    let asked = player.send(json!({ "ask": "delete", "save": "den" }));
    assert_eq!(asked["saves"][0]["name"], "den");
    player.name = "Bo";
    assert_has(text(&player.agree(&asked)["why"]), "Ann's");
    player.name = "ANN";
    assert_eq!(player.agree(&asked)["saves"], json!([]));
}

#[test]
fn a_missing_save_is_refused_to_a_visitor_with_no_word_of_the_command_line() {
    let mut player = Player::at("heap");
    player.play(&["/save den"]);
    assert_eq!(player.load("attic")["why"], "There is no save called \"attic\".");
}

#[test]
fn only_a_person_gets_an_autosave_and_only_with_a_move() {
    for (audience, expected) in [(Audience::Person, 1), (Audience::Visitor, 1), (Audience::Pipe, 0)]
    {
        let mut player = Player::new(audience);
        player.start("heap", None);
        player.play(&["nonsense", "/rules", "/lobby"]);
        player.start("heap", None);
        player.play(&["1", "/lobby"]);
        assert_eq!(player.saves().len(), expected, "{audience:?}");
    }
}

#[test]
fn loading_keeps_the_game_left_and_restarting_gives_it_up() {
    let mut player = Player::at("tale");
    player.play(&["/save den", "", "/load den"]);
    assert_has(&player.told, "is kept");
    let asked = player.play(&["", "/restart"]);
    player.agree(&asked);
    assert_eq!(player.saves(), ["autosave-1: under way", "den: under way"]);
}

#[test]
fn continue_is_the_game_that_was_loaded_and_not_the_one_that_was_left() {
    let mut player = Player::at("heap");
    player.play(&["1", "/save den", "1", "/load den"]);
    let lobby = player.reopen().send(json!({ "ask": "lobby", "game": "heap" }));
    let mut commands = lobby["commands"].as_array().unwrap().iter();
    assert_eq!(commands.find_map(|it| it["save"]["progress"].as_str()), Some("1 move"));
}

#[test]
fn quitting_just_after_a_save_costs_nothing_unless_that_save_has_gone() {
    let mut player = Player::at("night");
    assert_eq!(player.play(&["move", "/save den", "/quit"])["over"]["quit"], true);
    player.load("den");
    player.play(&["albatross", "/save attic"]);
    assert!(!player.told.contains("unranked"));
    player.send(json!({ "ask": "delete", "save": "attic", "sure": true }));
    assert_eq!(player.play(&["/quit"])["dialog"]["kind"], "question");
}

#[test]
fn the_twenty_first_unfinished_game_asks_about_the_oldest() {
    let mut player = Player::new(Audience::Visitor);
    let replies = [(); 21].map(|()| (player.start("heap", None), player.play(&["1"])).1);
    assert_eq!(replies.iter().position(|reply| reply["dialog"].is_object()), Some(20));
    assert_eq!(player.saves().len(), 21);
    assert_eq!(player.agree(&replies[20])["saves"].as_array().unwrap().len(), 20);
}

#[test]
fn at_a_terminal_another_players_game_says_whose_it_is_as_it_opens_and_before_it_is_lost() {
    let mut player = Player::new(Audience::Person);
    player.start("night", None);
    player.play(&["move", "/lobby"]);
    player.name = "Bo";
    player.load("autosave-1");
    assert_has(&player.told, "This game is Ann's");
    assert_has(text(&player.play(&["/quit"])["dialog"]["text"]), "This game is Ann's. Give up");
    let asked = player.play(&["/save den", "/save den"]);
    assert_has(text(&asked["dialog"]["text"]), "This game is Ann's. \"den\" exists.");
}

#[test]
fn quitting_straight_after_a_save_says_that_the_save_has_the_game() {
    let mut player = Player::at("night");
    assert_eq!(player.play(&["move", "/save den", "/quit"])["over"]["verdict"], "You left");
    assert_has(&player.told, "Your save still has this game.");
}

#[test]
fn a_list_or_a_question_that_is_out_of_date_touches_no_game_that_has_taken_the_slot() {
    let mut player = Player::at("heap");
    player.play(&["2"]);
    let listed = player.ask("saves", "heap")["saves"][0].take();
    let question = player.send(json!({ "ask": "delete", "save": listed["name"] }));
    player.play(&["3"]);
    player.start("night", None);
    player.play(&["move"]);
    assert_has(text(&player.agree(&question)["why"]), "no longer there");
    let load = json!({ "ask": "load", "save": listed["name"], "run": listed["run"] });
    assert_has(text(&player.send(load)["why"]), "no longer there");
    assert_eq!(player.saves(), ["autosave-1: 2 hours to go"]);
}

#[test]
fn continuing_the_game_that_is_on_the_page_keeps_its_turn_and_its_transcript() {
    let mut player = Player::at("night");
    let (before, save) = (player.play(&["move"]), save_as(&player, "den"));
    player.ask("lobby", "night");
    let after = player.load("autosave-1");
    assert_eq!((&after["turn"], &after["transcript"]), (&before["turn"], &before["transcript"]));
    player.send(save);
    assert_has(&player.told, "Saved as");
}

#[test]
fn ending_an_older_save_keeps_the_game_that_was_left_for_it_but_does_not_offer_it() {
    let mut player = Player::at("heap");
    player.play(&["1", "/save early", "1", "1", "/load early", "3", "1"]);
    assert_eq!(player.saves(), ["autosave-1: 3 moves, not ranked", "early: 1 move, not ranked"]);
    assert!(!player.ask("lobby", "heap")["commands"].to_string().contains("continue"));
    player.load("early");
    player.play(&["1"]);
    assert_has(&player.reopen().ask("lobby", "heap")["commands"].to_string(), "2 moves");
}

#[test]
fn the_list_tells_a_second_attempt_at_a_daily_from_the_one_that_counts() {
    let mut player = Player::new(Audience::Visitor);
    for _ in 0..2 {
        player.start("heap", Some("daily"));
        player.play(&["1"]);
    }
    assert_eq!(player.saves(), ["autosave-1: 1 move", "autosave-2: 1 move, not ranked"]);
}

#[test]
fn deleting_another_players_save_says_whose_it_is() {
    let mut player = Player::new(Audience::Person);
    player.start("heap", None);
    player.play(&["/save one"]);
    player.name = "Bob";
    let reply = player.send(json!({ "ask": "delete", "save": "one" }));
    assert_eq!(reply["dialog"]["text"], "This game is Ann's. Delete \"one\" for good?");
}
