//! A browser comes back to a server whose `visitors/` folder was written by a release.
//!
//! `server.json` has the browser's cookie, and an entry for each of its saves: how the lobby
//! `listed` it, the achievements `earned` there, the `table` that it opened at and the views after
//! some more `moves`. A game that was on the page also has what its transcript `said`, and
//! so has a move that ends a game, since that tells the player's best and place in the top ten.

use serde_json::{Value, json};

use super::{Server, Tab, said};
use crate::released::{assert_keeps, releases_with, words};
use crate::sandpit::Sandpit;

/// Calls `visit` for each entry that is `wanted`, on a fresh copy of the server's home.
fn come_back(wanted: fn(&Value) -> bool, visit: fn(&Server, &mut Tab, &Value)) {
    for release in releases_with("server") {
        let then = release.json("server.json");
        let games: Vec<_> =
            then["games"].as_array().unwrap().iter().filter(|it| wanted(it)).collect();
        assert!(!games.is_empty());
        for game in games {
            let sandpit = Sandpit::new();
            release.copy("server", &sandpit, "home");
            let server = Server::start(&sandpit, &[]);
            let name = game["listed"]["player"].as_str().unwrap();
            let mut tab = server.visit(name, game["game"].as_str().unwrap());
            tab.cookie = then["cookie"].as_str().unwrap().into();
            visit(&server, &mut tab, game);
        }
    }
}

fn assert_has_said(shown: &Value, texts: &Value) {
    let transcript = said(shown);
    let mut rest = transcript.as_str();
    for text in words(texts) {
        let lost = || panic!("{text:?} is lost from:\n{transcript}");
        rest = rest.split_once(text).unwrap_or_else(lost).1;
    }
}

fn assert_plays_on(server: &Server, tab: &mut Tab, game: &Value) {
    let at = format!("{} {}", game["game"], game["listed"]);
    assert_keeps(&tab.shown, &game["table"], &at);
    for (number, then) in (1..).zip(game["moves"].as_array().unwrap()) {
        let mut now = tab.play(server, &[then["line"].as_str().unwrap()]);
        if now["dialog"]["text"].as_str().is_some_and(|text| text.starts_with("Take a hint?")) {
            now = tab.agree(server);
        }
        assert_keeps(&now, &then["table"], &format!("{at}, move {number}"));
        then.get("said").inspect(|texts| assert_has_said(&now, texts));
    }
}

/// The titles of what the tab's player has earned, from each game's own page.
fn earned_in_any_game(server: &Server, tab: &Tab) -> Value {
    let (mut tab, mut titles) = (tab.clone(), Vec::new());
    for game in tab.look_at(server, "games")["games"].as_array().unwrap() {
        tab.game = game["name"].as_str().unwrap().into();
        let page = tab.look_at(server, "achievements");
        let earned = page["shown"].as_array().unwrap().iter().filter(|it| it["earned"] == true);
        titles.extend(earned.map(|it| it["title"].clone()));
    }
    titles.into()
}

#[test]
fn each_name_finds_its_saves_and_achievements_and_plays_on() {
    come_back(
        |_| true,
        |server, tab, game| {
            assert_eq!(earned_in_any_game(server, tab), game["earned"], "{}", tab.name);

            let listed = game["listed"].as_object().unwrap();
            let is_it = |save: &&Value| {
                let now = |field| &save[if field == "variant" { "variantTitle" } else { field }];
                listed.iter().all(|(field, then)| now(field.as_str()) == then)
            };
            let saves = tab.look_at(server, "saves");
            let save = saves["saves"].as_array().unwrap().iter().find(is_it);
            let save = save.unwrap_or_else(|| panic!("no {listed:?} in {saves}"));
            tab.ask(server, json!({ "ask": "load", "id": "back again", "save": save["name"] }));
            assert_plays_on(server, tab, game);
        },
    );
}

#[test]
fn a_page_that_is_reloaded_shows_its_game_where_it_stood() {
    come_back(
        |game| game.get("said").is_some(),
        |server, tab, game| {
            tab.look_at(server, "show");
            assert_has_said(&tab.shown, &game["said"]);
            assert_plays_on(server, tab, game);
        },
    );
}
