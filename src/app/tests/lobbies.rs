//! Finding a game, and what its lobby offers.

use serde_json::{Value, json};

use super::{Player, assert_has, text};
use crate::app::view::View;
use crate::app::{Ask, Audience, Request};
use crate::model::board::Screen;

fn commands(lobby: &Value) -> Vec<&str> {
    lobby["commands"].as_array().unwrap().iter().map(|it| text(&it["command"])).collect()
}

#[test]
fn a_game_is_found_by_its_short_name_and_a_wrong_one_is_refused() {
    let mut player = Player::new(Audience::Visitor);
    assert_eq!(player.ask("game", "heap")["name"], "mine:heap");
    assert_has(text(&player.ask("lobby", "heep")["why"]), "heep");
    let wrong = player.send(json!({ "ask": "game", "game": "heap", "variant": "odd" }));
    assert_has(text(&wrong["why"]), "no variant \"odd\"");
}

#[test]
fn a_lobby_lists_only_the_commands_that_apply() {
    let mut player = Player::new(Audience::Visitor);
    let all = [
        "new",
        "scores",
        "variants",
        "page",
        "achievements",
        "saves",
        "rules",
        "tutorial",
        "settings",
    ];
    assert_eq!(commands(&player.ask("lobby", "heap")), all);
    assert_eq!(
        commands(&player.ask("lobby", "tale")),
        ["new", "scores", "achievements", "saves", "rules", "tutorial", "settings"]
    );
}

#[test]
fn continue_is_for_a_game_that_has_had_a_move_and_for_its_own_player() {
    let mut player = Player::at("heap");
    assert!(!commands(&player.ask("lobby", "heap")).contains(&"continue"));
    player.play(&["1"]);
    assert_eq!(player.ask("lobby", "heap")["commands"][2]["save"]["progress"], "1 move");
    assert!(!commands(&player.ask("lobby", "tale")).contains(&"continue"));
    player.name = "Bo";
    let lobby = player.ask("lobby", "heap");
    assert!(!commands(&lobby).contains(&"continue") && lobby["players"] == json!(["Ann"]));
}

#[test]
fn at_a_terminal_the_classic_halls_lobby_leads_to_every_game() {
    let mut player = Player::new(Audience::Person);
    player.start("heap", None);
    player.play(&["1", "/lobby"]);
    let lobby = player.ask("lobby", "hall");
    assert_eq!(commands(&lobby)[2..4], ["continue", "arcade"]);
    assert_eq!(lobby["commands"][2]["save"]["game"], "mine:heap");
    assert!(!commands(&Player::new(Audience::Visitor).ask("lobby", "hall")).contains(&"arcade"));
}

#[test]
fn a_locked_variant_is_listed_with_its_reason_and_is_not_started() {
    let mut player = Player::new(Audience::Visitor);
    assert_eq!(player.ask("variants", "heap")["variants"][2]["locked"], "Never.");
    let request =
        json!({ "ask": "start", "game": "heap", "variant": "shut", "even_if_locked": true });
    assert_eq!(player.send(request)["why"], "\"Shut\" is locked: Never.");
}

#[test]
fn a_variant_shows_the_players_own_best_and_a_win_offers_the_next_that_is_open() {
    let mut player = Player::at("heap");
    assert_eq!(player.play(&["2", "3"])["over"]["next"]["id"], "second");
    assert_eq!(player.ask("variants", "heap")["variants"][0]["best"], 2);
    player.start("heap", Some("second"));
    assert_eq!(player.play(&["2", "3"])["over"]["next"], Value::Null);
    player.name = "Bo";
    assert_eq!(player.ask("variants", "heap")["variants"][0]["best"], Value::Null);
}

#[test]
fn a_hidden_achievement_is_counted_but_not_shown() {
    let mut player = Player::at("heap");
    player.play(&["2", "3"]);
    let shown = json!([{ "title": "Tidy", "description": "", "earned": true }]);
    assert_eq!(
        player.ask("achievements", "heap"),
        json!({ "view": "achievements", "shown": shown, "earned": 1, "total": 2 })
    );
}

#[test]
fn a_tutorial_is_offered_unasked_once_and_only_at_a_terminal() {
    let lessons = |player: &mut Player, once| {
        let request =
            Request::new(Ask::Tutorial { game: "heap".into(), once }, None, Screen::default());
        let View::Tutorial { lessons } = player.app.send(request).view else { panic!() };
        lessons.len()
    };
    let person = &mut Player::new(Audience::Person);
    assert_eq!([true, true, false].map(|once| lessons(person, once)), [1, 0, 1]);
    assert_eq!(lessons(&mut Player::new(Audience::Pipe), true), 0);
}

#[test]
fn looking_writes_nothing() {
    let mut player = Player::new(Audience::Visitor);
    for ask in ["games", "lobby", "variants", "scores", "achievements", "tutorial", "saves", "show"]
    {
        assert_ne!(player.ask(ask, "heap")["view"], "refused", "{ask}");
    }
    assert_eq!(std::fs::read_dir(player.home.path()).unwrap().count(), 1);
}

#[test]
fn a_page_cannot_ask_what_is_for_a_terminal() {
    for ask in ["settings", "reload", "again", "leave"] {
        assert!(serde_json::from_value::<Request>(json!({ "ask": ask })).is_err(), "{ask}");
    }
}

#[test]
fn rules_and_tutorials_have_words_for_a_browser_and_for_a_finger() {
    let mut player = Player::at("tale");
    for (touch, rules, lesson) in [(false, "Click.", "Click it."), (true, "Tap.", "Click it.")] {
        let screen = json!({ "columns": 80, "rows": 30, "touch": touch });
        let mut ask = |ask| player.send(json!({ "ask": ask, "game": "tale", "screen": screen }));
        assert_eq!(ask("lobby")["rules"], rules);
        assert_eq!(ask("tutorial")["lessons"][0]["text"], lesson);
        let mut request = player.a_move("/rules");
        request["screen"] = screen;
        player.send(request);
        assert_has(&player.told, rules);
    }
}
