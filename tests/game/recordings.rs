//! `--record` and `shelby replay`, and the recorded games kept in `tests/recordings`.
//!
//! A kept game that stops matching means that a seed no longer gives the game it used to.

use crate::sandpit::{Sandpit, in_repository};

const COIN: &str = "register.encounter { id = 'coin', run = function(player)
  player:add_money(player:position() == 2 and 1 or rng.int(1, 5))
end }";

fn recorded_walk() -> Sandpit {
    let sandpit = Sandpit::short_hall(COIN);
    sandpit.run(&["play", "--record", "walk.yaml"], "Ann\n1\noops\n1\n1\n").says("You Win");
    sandpit
}

#[test]
fn every_kept_recording_still_plays_the_same() {
    let files: Vec<_> = std::fs::read_dir(in_repository("tests/recordings")).unwrap().collect();
    assert!(!files.is_empty());
    for file in files {
        let ran = Sandpit::corridor().run(&["replay", file.unwrap().path().to_str().unwrap()], "");
        ran.exits(0).says("The replay matches");
    }
}

#[test]
fn a_replay_uses_the_recorded_config_and_enters_no_score() {
    let sandpit = recorded_walk();
    let scores = sandpit.read("home/scores.yaml");
    sandpit.config("weights: { mine:coin: 0 }");
    sandpit.run(&["replay", "walk.yaml"], "").exits(0).says("You Win").says("3 turns");
    assert_eq!(sandpit.read("home/scores.yaml"), scores);
}

#[test]
fn a_replay_fails_at_the_first_turn_that_differs_and_names_the_pack() {
    let sandpit = recorded_walk();
    sandpit.pack("mine", &COIN.replace("and 1", "and 2"));
    let ran = sandpit.run(&["replay", "walk.yaml"], "").exits(1);
    ran.complains("differs at turn 2").complains("\"mine\" has changed");
}

#[test]
fn a_change_that_does_not_show_is_only_a_warning() {
    let sandpit = recorded_walk();
    sandpit.pack("mine", &format!("-- Tidied.\n{COIN}"));
    sandpit.run(&["replay", "walk.yaml"], "").exits(0).complains("\"mine\" has changed");
}

#[test]
fn a_sitting_with_loads_and_several_games_replays() {
    let sandpit = Sandpit::corridor();
    let input = "Ann\n1\ny\n1\n/save x\n1\n1\n/load x\n1\n/lobby\narcade pile\n1\n1\nundo\nnext\n";
    sandpit.run(&["--record", "all.yaml", "--seed", "2"], input).exits(0);
    sandpit.run(&["replay", "all.yaml"], "").exits(0).says("pile");
}

#[test]
fn a_file_that_records_no_game_is_refused() {
    let sandpit = Sandpit::short_hall("");
    sandpit.run(&["--record", "none.yaml"], "Ann\n3\n").exits(0);
    sandpit.run(&["replay", "none.yaml"], "").exits(1).complains("holds no game");
    sandpit.write("work/list.yaml", "- milk");
    sandpit.run(&["replay", "list.yaml"], "").exits(1).complains("not made by --record");
}

#[test]
fn a_recording_that_cannot_be_written_is_an_error_before_play() {
    let ran = Sandpit::short_hall("").run(&["play", "--record", "."], "Ann\n");
    ran.exits(1).complains("can't write").never_says("seed");
}
