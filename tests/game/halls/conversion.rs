//! A total conversion, from its lobby to its top ten.

use serde_json::json;

use super::{board, ship, values};
use crate::sandpit::Sandpit;

#[test]
fn a_whole_run_of_the_template_shows_nothing_of_the_classic() {
    let sandpit = Sandpit::new();
    sandpit.run(&["mods", "new", "voyage", "--hall"], "").exits(0);
    let mut shown = String::new();
    for seed in 1..=12 {
        let moves = "1\n".repeat(16);
        let input = format!(
            "Ann\nview\n/help\n/rules\nskim\n/save s{seed}\n{moves}/lobby\nload\nback\ntop\nvariant\nback\n1\nquit\n"
        );
        shown +=
            &sandpit.run(&["play", "voyage", "--seed", &seed.to_string()], input).exits(0).stdout;
    }
    shown += &sandpit.run(&["play", "voyage", "--json"], "view\nquit\n").events().text();
    for expected in [
        "You have docked",
        "Lost in space",
        "Top 10",
        "Ann",
        "The ship's log",
        "jumps to go",
        "Captain",
    ] {
        assert!(shown.contains(expected), "{expected} is not in {shown}");
    }
    for classic in ["intelligence", "money", "hall", "student", "shelby"] {
        assert!(!shown.to_lowercase().contains(classic), "{classic} is in {shown}");
    }
}

#[test]
fn a_hall_has_its_own_menu_score_and_top_ten() {
    let sandpit = ship(
        "register.action { id = 'wave', hall = 'ship', key = 'wave', label = 'Wave', say = 'Hello.' }",
    );
    sandpit.pack(
        "guest",
        "register.action { id = 'bow', hall = 'ship', label = 'Bow', run = function() end }",
    );
    let mut game = board(&sandpit);
    assert_eq!(game.prompt().unwrap()["keys"], json!(["move", "wave", "view", "quit", "5"]));
    assert_eq!(game.turn.last("stats").get("time"), None);
    assert_eq!(values(game.send("move")), &json!({ "ship:fuel": 9, "ship:hull": 5 }));
    game.send("move");
    assert_eq!(game.send("move").last("end")["score"], 35);
    assert_eq!(
        sandpit.run(&["scores", "ship", "--json"], "").json()["normal"][0]["packs"],
        json!(["guest", "ship", "thesis", "faculty"])
    );
    assert_eq!(sandpit.run(&["scores", "--json"], "").json(), json!({}));
    sandpit.run(&["play"], "Ann\n/lobby\narcade\n").says("1) The Ship");
}

#[test]
fn a_variant_sets_the_steps_the_start_and_the_par() {
    let sandpit = ship("register.override('ship', function(def)
      def.variants = { { id = 'far', steps = 1, par = 90, start_percent = { fuel = 250, hull = 300 } } }
    end)
    register.on('start', function() print(hall.id(), hall.variant().steps) end, { hall = 'ship' })");
    let mut game = board(&sandpit);
    assert!(game.turn.text().ends_with("ship    1"));
    assert_eq!(values(&game.turn), &json!({ "ship:fuel": 25, "ship:hull": 8 }));
    let turn = game.send("move");
    assert!(turn.text().contains("Score: 192 (par 90)"));
    assert_eq!(turn.last("end")["par"], 90);
}

#[test]
fn the_config_changes_only_the_classic() {
    let sandpit = ship("register.hall { id = 'annex', extends = 'hall' }");
    sandpit.config("hall: { steps: 2, time: 9 }");
    let start = |game| sandpit.converse(&["play", game, "--mods", "ship"]).turn.clone();
    assert_eq!(start("hall").last("stats")["steps_left"], 2);
    assert_eq!(start("ship").last("stats")["steps_left"], 3);
    let annex = start("annex");
    assert_eq!(annex.last("stats")["steps_left"], 20);
    assert!(annex.last("stats")["time"].as_i64() >= Some(44) && annex.text().contains("(normal)"));
}

#[test]
fn a_save_whose_hall_is_off_is_refused_by_name_and_left_alone() {
    let sandpit = ship("");
    board(&sandpit).send("/save trip");
    let saved = sandpit.read("home/saves/trip.yaml");
    sandpit.pack(
        "rival",
        "register.hall { id = 'ship', title = 'T', rules = 'R', score = function() return 1 end }",
    );
    sandpit
        .run(&["load", "trip", "--mods", "rival"], "")
        .exits(1)
        .complains("the pack \"ship\" is off");
    sandpit.pack("ship", "error('broken')");
    sandpit
        .run(&["load", "trip"], "")
        .exits(1)
        .complains("the pack \"ship\" is off: ship/init.lua:1: broken");
    std::fs::remove_dir_all(sandpit.path("home/mods/ship")).unwrap();
    sandpit.run(&["load", "trip"], "").exits(1).complains("the pack \"ship\" is not installed");
    assert_eq!(sandpit.read("home/saves/trip.yaml"), saved);
}

#[test]
fn a_recording_of_a_hall_replays_and_notices_its_stats() {
    let dent = |n| super::aboard("dent", &format!("player:add('hull', {n})"));
    let sandpit = ship(&dent(-1));
    sandpit.run(&["play", "ship", "--record", "r.yaml"], "Ann\n1\n1\n1\n").exits(0);
    sandpit.run(&["replay", "r.yaml"], "").exits(0).says("3 turns");
    sandpit.pack("ship", &format!("{}{}", super::SHIP, dent(1)));
    sandpit.run(&["replay", "r.yaml"], "").exits(1).complains("differs at turn 1");
}
