//! A page that offers one game, or one variant of it.

use serde_json::json;

use super::{PACK, Player, assert_has, text};
use crate::app::{Audience, Offer};

fn offer(player: &mut Player, game: &str, variant: Option<&str>) {
    let sitting = &mut player.reopen().app.sitting;
    sitting.offer = Offer::new(&sitting.engine, Some(game), variant).unwrap();
}

#[test]
fn another_game_is_not_listed_started_looked_at_or_loaded() {
    let mut player = Player::at("tale");
    player.play(&["", "/save tale"]);
    offer(&mut player, "heap", None);
    let games = player.send(json!({ "ask": "games" }));
    assert_eq!(games["games"].as_array().unwrap().len(), 1);
    assert_eq!(games["games"][0]["name"], "mine:heap");
    for ask in ["game", "lobby", "variants", "scores", "achievements", "tutorial", "start", "show"]
    {
        for game in ["tale", "tal"] {
            let why = format!("There is no game called \"{game}\" here.");
            assert_eq!(player.ask(ask, game)["why"], why, "{ask}");
        }
        assert_ne!(player.ask(ask, "heap")["view"], "refused", "{ask}");
    }
    assert_eq!(player.saves(), [""; 0]);
    assert_has(text(&player.load("tale")["why"]), "not offered here");
    assert_has(text(&player.play(&["/load tale"])["why"]), "not offered here");
}

#[test]
fn one_variant_is_all_that_can_be_started_continued_or_seen() {
    let mut player = Player::new(Audience::Visitor);
    for lines in [&["3", "2"][..], &["1"]] {
        player.start("heap", Some("second"));
        player.play(lines);
    }
    offer(&mut player, "heap", Some("PLAIN"));
    let commands = player.ask("lobby", "heap")["commands"].to_string();
    assert!(!commands.contains("variants") && !commands.contains("continue"), "{commands}");
    assert_eq!(player.ask("variants", "heap")["variants"].as_array().unwrap().len(), 1);
    assert_eq!(
        (player.top_ten("heap"), &player.ask("show", "heap")["view"]),
        (vec![], &json!("away"))
    );
    assert_has(text(&player.start("heap", Some("second"))["why"]), "Only one variant");

    player.start("heap", None);
    let over = &player.play(&["3", "2"])["over"];
    assert_eq!((&over["won"], over.get("next")), (&json!(true), None));
    assert_eq!(player.reopen().saves(), ["autosave-1: 1 move"]);
}

#[test]
fn the_only_variant_is_never_locked_and_a_daily_one_is_continued() {
    for variant in ["shut", "daily"] {
        let mut player = Player::new(Audience::Visitor);
        offer(&mut player, "heap", Some(variant));
        assert_has(text(&player.start("heap", None)["variant"]), variant);
        player.play(&["3"]);
        assert_eq!(player.saves(), ["autosave-1: 1 move"]);
        assert_eq!(player.play(&["2"])["over"]["ranked"], true, "{variant}");
    }
}

#[test]
fn offering_a_daily_does_not_offer_a_variant_whose_id_begins_the_same() {
    let pack = PACK.replace("id = 'second'", "id = 'daily-hard'");
    let mut player = Player::with_pack(&pack, Audience::Visitor, None);
    player.start("heap", Some("daily-hard"));
    player.play(&["1"]);
    assert_eq!(player.saves(), ["autosave-1: 1 move"]);
    offer(&mut player, "heap", Some("daily"));
    assert_eq!(player.saves(), [""; 0]);
}
