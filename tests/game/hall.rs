//! Walking the hall through pipes: the menu, winning, losing and leaving.

use std::process::Stdio;

use crate::sandpit::Sandpit;

const PLAY: &[&str] = &["play", "--name", "Ann", "--seed", "7"];

fn hall_where(happens: &str) -> Sandpit {
    Sandpit::short_hall(&format!(
        "register.encounter {{ id = 'it', weight = 1, run = function(player) {happens} end }}"
    ))
}

#[test]
fn a_win_scores_the_product_of_the_stats_rounded_down() {
    let ran = hall_where("player:add_money(0.33)").run(PLAY, "1\nMOVE\n move \n");
    ran.exits(0).says("You Win").says("Score: 769 (10 intelligence x 7 time x $10.99)");
}

#[test]
fn each_stat_has_its_own_death_and_no_score() {
    for stat in ["intelligence", "time", "money"] {
        let sandpit = hall_where(&format!("player:add_{stat}(-99)"));
        sandpit.run(PLAY, "1\n").exits(0).says("You Lose").says(&format!("ran out of {stat}"));
        sandpit.run(&["scores"], "").says("No scores yet");
    }
}

#[test]
fn death_on_the_last_step_comes_before_victory() {
    let sandpit = hall_where("if player:steps_left() == 0 then player:add_money(-10) end");
    sandpit.run(PLAY, "1\n1\n1\n").says("You Lose").never_says("You Win");
}

#[test]
fn quitting_loses_with_a_little_mockery() {
    for quit in ["5", "Quit", "/quit"] {
        let ran = Sandpit::short_hall("").run(PLAY, format!("{quit}\n"));
        ran.exits(0).says("You Lose").says("You quit. Your advisor");
    }
}

#[test]
fn a_turn_shows_the_hall_the_stats_and_every_change() {
    hall_where("player:add_money(1) player:add_intelligence(-2)")
        .run(PLAY, "1\n")
        .says("seed 7")
        .says("|==@....[EXIT]\nYou are 2 steps from the goal.")
        .says("intelligence: 8   time: 9   money: $11.00")
        .says("You lose 1 time (now 9).")
        .says("You gain $1.00 (now $11.00).")
        .says("You lose 2 intelligence (now 8).");
}

#[test]
fn reading_and_searching_cost_two_time_and_viewing_nothing() {
    let sandpit = Sandpit::short_hall("");
    let mut game = sandpit.converse(PLAY);
    for (action, stat, time) in [("2", "intelligence", 8), ("Search", "money", 6)] {
        let stats = game.send(action).last("stats");
        assert!((15.0..=20.0).contains(&stats[stat].as_f64().unwrap()), "{stats}");
        assert_eq!((&stats["time"], &stats["steps_left"]), (&time.into(), &3.into()));
    }
    let before = game.turn.last("stats").clone();
    assert!(game.send("4").text().contains("Ann, you have:"));
    assert_eq!(game.turn.last("stats"), &before);
}

#[test]
fn a_wrong_entry_says_what_is_expected_and_costs_nothing() {
    let sandpit = Sandpit::short_hall("");
    let mut game = sandpit.converse(PLAY);
    let before = game.turn.last("stats").clone();
    for wrong in ["0", "6", "A1", "0.1", "", "-1"] {
        let turn = game.send(wrong);
        assert!(turn.last("rejected")["text"].as_str().unwrap().contains("1 to 5"), "{wrong}");
        assert_eq!(turn.last("stats"), &before);
    }
    assert!(game.send(b"\xff\xfe").last("rejected")["text"].as_str().unwrap().contains("UTF-8"));
    assert_eq!(game.turn.last("stats"), &before);
}

#[test]
fn input_from_a_windows_file_plays_the_same() {
    Sandpit::short_hall("").run(PLAY, "\u{feff}1\r\n1\r\n1").says("Score: 700");
}

#[test]
fn the_seed_that_a_game_shows_repeats_it_in_another_process() {
    let play = |args: &[&str]| {
        let sandpit = Sandpit::new().with_flags(&["--mods", "core", "--json"]);
        sandpit.run(args, "1\n".repeat(12)).exits(0).stdout
    };
    let first = play(&["play"]);
    let seed = first.split_once("seed ").unwrap().1.split_once('"').unwrap().0;
    assert_eq!(play(&["play", "--seed", seed]), first);
    assert_ne!(play(&["play"]), first);
}

#[test]
fn a_script_error_shows_its_place_and_the_game_goes_on() {
    let ran = hall_where("\nlocal oops = storage.nothing.here\n").run(PLAY, "1\n1\n1\n");
    ran.says("mine/init.lua:2").says("local oops = storage.nothing.here").says("You Win");
}

#[test]
fn input_may_end_at_any_prompt() {
    let lines = ["Ann", "1", "y", "/save", "x", "/save x", "n", "/load", "", "use", "1", "1", "1"];
    for count in 0..=lines.len() {
        let input: String = lines[..count].iter().map(|line| format!("{line}\n")).collect();
        assert_eq!(Sandpit::corridor().run(&["--seed", "1"], input).exits(0).stderr, "");
    }
}

#[test]
fn a_closed_output_pipe_ends_every_command_quietly() {
    let sandpit = Sandpit::short_hall("");
    let commands: [&[&str]; 7] = [
        &[],
        PLAY,
        &["play", "--json"],
        &["mods", "list"],
        &["scores"],
        &["config", "show"],
        &["completions", "bash"],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandpit.command(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}

#[test]
fn a_pipe_gets_colour_only_on_request() {
    let mut sandpit = Sandpit::short_hall("");
    sandpit.run(PLAY, "1\n").never_says("\x1b");
    sandpit.set_env("NO_COLOR", "1");
    sandpit.run(&["play", "--color", "always"], "Ann\n1\n").says("\x1b[");
}

#[test]
fn a_wrong_call_exits_with_two() {
    let sandpit = Sandpit::short_hall("");
    sandpit.run(&["play", "hal"], "").exits(2).complains("\"hal\"");
    sandpit.run(&["play", "--variant", "esay"], "").exits(2).complains("easy");
    sandpit.run(&["play", "--name", "1"], "").exits(2).complains("at least one letter");
    sandpit.run(&["play", "--seed", "x"], "").exits(2);
}
