//! Which games reach a top ten and a profile.

use super::{Player, assert_has, text};
use crate::app::Audience;

#[test]
fn a_board_ranks_won_or_lost_but_not_after_a_hint() {
    let mut player = Player::at("heap");
    for moves in [&["3", "3", "/finish"][..], &["/hint", "2", "3"], &["1", "1", "3"]] {
        player.play(moves);
        player.start("heap", None);
    }
    assert_eq!(player.top_ten("heap"), ["3", "12"]);
}

#[test]
fn a_hall_ranks_only_if_it_is_won() {
    let mut player = Player::at("night");
    let asked = player.play(&["move", "/quit"]);
    assert_eq!(player.agree(&asked)["over"]["ranked"], false);
    player.start("night", None);
    player.play(&["move", "albatross", "move", "2", "3", "move"]);
    assert_eq!(player.top_ten("night"), ["9"]);
}

#[test]
fn a_run_ranks_once_however_often_its_save_is_finished() {
    let mut player = Player::at("heap");
    player.play(&["2", "/save den", "3"]);
    player.load("den");
    assert_has(&player.told, "already ended once");
    assert_eq!(player.play(&["3"])["over"]["ranked"], false);
    assert_eq!(player.top_ten("heap"), ["2"]);
}

#[test]
fn going_back_to_a_save_is_marked_and_continuing_is_not() {
    let mut player = Player::at("heap");
    player.play(&["1", "/save den", "1", "/load den", "1", "3"]);
    player.start("heap", None);
    player.play(&["2", "/save attic", "1", "/lobby"]);
    player.reopen().load("autosave-2");
    player.play(&["1", "1"]);
    assert_eq!(player.top_ten("heap"), ["3~", "4"]);
}

#[test]
fn only_the_first_attempt_at_a_daily_ranks_even_if_it_ends_last() {
    let mut player = Player::new(Audience::Visitor);
    player.start("heap", Some("daily"));
    player.play(&["1"]);
    player.start("heap", Some("daily"));
    assert_eq!(player.play(&["2", "3"])["over"]["ranked"], false);
    player.load("autosave-1");
    player.play(&["1", "3"]);
    assert_eq!(player.top_ten("heap"), ["3"]);
}

#[test]
fn the_days_ranking_is_asked_about_only_while_it_can_still_be_had() {
    let mut player = Player::new(Audience::Visitor);
    player.start("heap", Some("daily"));
    let asked = player.play(&["/hint"]);
    assert_has(text(&asked["dialog"]["text"]), "Today's ranking");
    player.agree(&asked);
    assert!(player.play(&["/next"]).get("dialog").is_none());
}

#[test]
fn a_seeded_run_ranks_but_adds_nothing_to_the_profile() {
    let mut player = Player::seeded(Audience::Person, Some(7));
    player.start("heap", None);
    player.play(&["2", "3"]);
    assert_has(&player.told, "Nothing from a seeded run");
    assert_eq!(player.ask("achievements", "heap")["earned"], 0);
    assert_eq!(player.top_ten("heap"), ["2"]);
}

#[test]
fn the_end_of_a_run_deletes_an_autosave_of_it_that_a_named_save_has_and_no_other_runs() {
    let mut player = Player::at("heap");
    player.play(&["3"]);
    player.start("heap", None);
    player.play(&["1", "/save den", "/lobby"]);
    player.load("den");
    player.play(&["1", "3"]);
    assert_eq!(player.saves(), ["autosave-1: 1 move", "den: 1 move, not ranked"]);
}

#[test]
fn the_end_of_a_run_keeps_another_branch_that_is_as_long_as_a_named_save() {
    let mut player = Player::at("heap");
    player.play(&["/save root", "1", "/save den", "/load root", "2", "/load den", "1", "3"]);
    assert_eq!(
        player.saves(),
        ["autosave-1: 1 move, not ranked", "den: 1 move, not ranked", "root: 0 moves, not ranked"]
    );
}
