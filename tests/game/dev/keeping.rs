//! What a run of `--dev` leaves on disk: saves and recordings, and no score or profile.

use super::{GAMES, GHOST, asked, facing_the_ghost, pictured, play, says};
use crate::sandpit::Sandpit;

const REMEMBERS: &str = "local profile = require('shelby:profile')
register.on('end', function() profile.add('runs', 1) end)";
const WALK: &str = "move\nmove\nmove\n";

#[test]
fn a_run_is_unranked_and_writes_no_profile_even_when_finished_without_dev() {
    let sandpit = Sandpit::short_hall(REMEMBERS).with_flags(&["--json"]);
    for args in [&["play", "--dev"][..], &["play", "--dev", "--variant=daily"], &["load", "a"]] {
        let ran = sandpit.run(args, format!("/save a\n{WALK}")).says("not ranked");
        let end = ran.events().last("end").clone();
        assert_eq!((&end["won"], &end["ranked"]), (&true.into(), &false.into()));
    }
    assert!(!sandpit.path("home/profiles").exists() && !sandpit.path("home/scores.yaml").exists());
}

#[test]
fn finishing_a_real_save_with_dev_does_not_use_it_up() {
    let sandpit = Sandpit::short_hall(REMEMBERS).with_flags(&["--json"]);
    sandpit.run(&["play"], "/save a\n");
    assert_eq!(sandpit.run(&["load", "a", "--dev"], WALK).events().last("end")["ranked"], false);
    sandpit.run(&["load", "a"], WALK).says("number 1 in the top ten").never_says("taken back");
}

#[test]
fn a_save_after_lua_an_edit_and_inside_more_lua_opens_there_without_dev() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = facing_the_ghost(&sandpit, &[]);
    game.send("/lua storage.note = 'kept' player:add_money(5)");
    sandpit.pack("mine", &GHOST.replace("Boo", "Moo"));
    game.send("/lua ui.ask('Well?')");
    game.send("/save a");

    let mut game = sandpit.converse(&["load", "a"]);
    assert_eq!(asked(&game.turn), "Well?");
    assert_eq!(game.send("/lua 1").all("rejected").len(), 1);
    game.send("fine");
    assert_eq!(says(game.send("1"), "Moo 1 kept").last("stats")["money"], 16.0);
}

#[test]
fn a_board_is_saved_whole_both_inside_lua_and_after_it() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut game = play(&sandpit, "count");
    for line in
        ["up", "/lua storage.x = 7", "up", "/lua ui.pause()", "/save in", "", "up", "/save after"]
    {
        game.send(line);
    }
    let mut game = sandpit.converse(&["load", "in"]);
    assert_eq!(pictured(game.send("")), "At 2");
    assert_eq!(pictured(game.send("undo")), "At 1");

    let mut game = sandpit.converse(&["load", "after", "--dev"]);
    assert_eq!(pictured(says(game.send("/lua storage.x"), "7")), "At 3");
    assert_eq!(
        ["undo"; 3].map(|line| pictured(game.send(line)).to_owned()),
        ["At 2", "At 1", "At 0"]
    );
}

#[test]
fn a_recording_repeats_lua_and_passes_over_only_what_an_edit_has_changed() {
    let sandpit = Sandpit::short_hall(GHOST);
    for (edit, is_whole) in
        [(format!("{GHOST}\n-- a remark"), true), (GHOST.replace("Boo", "Moo"), false)]
    {
        let mut game = facing_the_ghost(sandpit.pack("mine", GHOST), &["--record=walk.yaml"]);
        for line in ["/lua", "n = {", "3 }", "player:add_money(n[1])", "", "1"] {
            game.send(line);
        }
        sandpit.pack("mine", &edit);
        for line in ["move", "/lua error()", "y", "1", "quit"] {
            game.send(line);
        }
        drop(game);
        let ran = sandpit.run(&["replay", "walk.yaml"], "").exits(0).says("You gain $3.00");
        match is_whole {
            true => ran.says("matches the recording: 10 turns").never_says("warning"),
            false => ran.says("matches the recording: 5 turns").complains("passed over 5 turns"),
        };
    }
    sandpit.pack("mine", &GHOST.replace("Boo", "Coo"));
    sandpit.run(&["replay", "walk.yaml"], "").exits(1).complains("of game 2");
}
