//! Which games of a board or a story are ranked, where, and in what order.

use super::{THREE_MOVES, table_names, top_ten, with_only};
use crate::sandpit::{Ran, Sandpit};

const LEVEL_1: [&str; 6] = ["play", "klotski", "--variant", "1", "--name", "Ann"];

/// Opens every cell in turn, which soon finds a mine.
fn blunder(sandpit: &Sandpit, seed: &str) -> i64 {
    let cells: String = (0..25).map(|at| format!("{} {}\n", at / 5 + 1, at % 5 + 1)).collect();
    let events = sandpit.run(&["play", "minefield", "--json", "--seed", seed], cells).events();
    assert_eq!(events.last("end")["won"], false);
    events.last("end")["score"].as_i64().unwrap()
}

fn solve_level_1(sandpit: &Sandpit, before: &str, after: &str) -> Ran {
    sandpit.run(&LEVEL_1, format!("{before}{THREE_MOVES}{after}")).says("The big block is out")
}

#[test]
fn fewer_moves_rank_higher_in_klotski() {
    let sandpit = with_only("klotski");
    solve_level_1(&sandpit, "i right\ni left\n", "");
    solve_level_1(&sandpit, "", "").says("number 1 in the top ten");
    assert_eq!(top_ten(&sandpit, "klotski", "1"), [3, 4]);
}

#[test]
fn lost_games_of_minefield_rank_with_the_highest_first() {
    let sandpit = with_only("minefield");
    let mut scores = ["1", "2", "3", "4"].map(|seed| blunder(&sandpit, seed));
    scores.sort_by_key(|score| -score);
    assert!(scores[0] > scores[3]);
    assert_eq!(top_ten(&sandpit, "minefield", "classic"), scores);
}

#[test]
fn the_top_ten_shows_a_score_in_the_same_sitting_and_leads_back_to_the_menu() {
    let ran = solve_level_1(&with_only("klotski"), "", "2\n");
    let table = ran.stdout.split_once("Top 10 High Scores: Klotski").unwrap().1;
    assert!(table.contains("1.  Ann") && table.contains("1) Start a New Game"), "{table}");
}

#[test]
fn each_variant_has_a_table_of_its_own() {
    let sandpit = with_only("klotski");
    let ran = solve_level_1(&sandpit, "", "top 2\n");
    ran.says("Variant: 2\nNo scores yet").says("Other tables: 1.");
    assert_eq!(table_names(&sandpit, "klotski"), ["1"]);
}

#[test]
fn asking_for_the_table_of_no_variant_gets_the_reason() {
    let ran = with_only("core").run(&[], "Ann\ntop hardd\n");
    ran.says("no variant \"hardd\"").never_says("No scores yet");
}

#[test]
fn a_top_ten_with_many_packs_on_fits_eighty_columns() {
    let sandpit = Sandpit::new();
    for number in 1..=9 {
        sandpit.pack(&format!("extra_{number}"), "");
    }
    sandpit.run(&["play", "klotski", "--variant", "1"], format!("Mary Jane Watson\n{THREE_MOVES}"));
    let ran = sandpit.run(&["scores", "klotski"], "").says("Mary Jane Watson").says("more)");
    assert!(ran.stdout.lines().all(|line| line.len() <= 80), "{}", ran.stdout);
}

#[test]
fn a_hint_unranks_a_game_even_after_undo_restart_or_a_save() {
    let sandpit = with_only("klotski");
    for help in ["hint\n", "next\nundo\n", "hint\nrestart\n", "hint\nsave a\nload a\n"] {
        solve_level_1(&sandpit, help, "").says("Score: 3 (not ranked: 1 hint used)");
    }
    assert!(table_names(&sandpit, "klotski").is_empty());
}

#[test]
fn a_game_given_up_is_not_ranked() {
    let sandpit = with_only("minefield");
    sandpit.run(&["play", "minefield"], "Ann\n3 3\nquit\n").says("mind the lawn");
    assert!(table_names(&sandpit, "minefield").is_empty());
}

#[test]
fn a_finished_game_can_be_played_again_and_again() {
    let sandpit = with_only("klotski");
    solve_level_1(&sandpit, "", &format!("variant 1\n{THREE_MOVES}").repeat(2));
    assert_eq!(top_ten(&sandpit, "klotski", "1"), [3, 3, 3]);
}

#[test]
fn aces_up_and_roulette_keep_the_score_that_they_end_with() {
    for (game, variant) in [("aces_up", "short"), ("roulette", "easy")] {
        let sandpit = with_only(game);
        let mut play = sandpit.converse(&["play", game, "--variant", variant, "--seed", "1"]);
        while let Some(prompt) = play.prompt() {
            let first = prompt["options"][0].as_str().unwrap_or_default().to_owned();
            play.send(first);
        }
        let score = play.turn.last("end")["score"].as_i64().unwrap();
        assert_eq!(top_ten(&sandpit, game, variant), [score]);
    }
}
