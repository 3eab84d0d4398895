//! A run ranks once.

use serde_json::Value;

use super::play;
use crate::sandpit::{Sandpit, in_repository};

/// The rows of all of a game's tables.
fn rows(sandpit: &Sandpit, game: &str) -> Vec<Value> {
    let tables = play(sandpit, &["scores", game, "--json"], "").json();
    tables.as_object().unwrap().values().flat_map(|rows| rows.as_array().unwrap().clone()).collect()
}

#[test]
fn one_save_finished_four_times_makes_one_entry() {
    let sandpit = Sandpit::short_hall("");
    play(&sandpit, &["play"], "1\n/save x\n");
    play(&sandpit, &["load", "x"], "1\n1\n").says("number 1").never_says("unranked");
    for _ in 0..3 {
        play(&sandpit, &["load", "x"], "1\n1\n").says("This game is unranked").says("You Win");
    }
    assert_eq!(rows(&sandpit, "hall").len(), 1);
    assert_ne!(rows(&sandpit, "hall")[0]["went_back"], true);
}

#[test]
fn a_format_1_save_is_one_run_too() {
    let sandpit = Sandpit::corridor();
    sandpit.write(
        "home/saves/old.yaml",
        std::fs::read(in_repository("tests/formats/1/board_save.yaml")).unwrap(),
    );
    play(&sandpit, &["load", "old"], &"next\n".repeat(9)).never_says("already ended");
    play(&sandpit, &["load", "old"], "").says("already ended");
}

#[test]
fn a_loss_or_giving_up_uses_a_run_up_but_saving_and_leaving_does_not() {
    for (after_saving, ranks) in
        [("2\n2\n2\n2\n2\n", false), ("1\n5\ny\n", false), ("5\ny\n", true)]
    {
        let sandpit = Sandpit::short_hall("");
        play(&sandpit, &["play"], &format!("/save x\n{after_saving}"));
        play(&sandpit, &["load", "x"], "1\n1\n1\n").says("You Win");
        assert_eq!(rows(&sandpit, "hall").len(), usize::from(ranks), "{after_saving:?}");
    }
}

#[test]
fn a_run_that_went_back_is_marked() {
    for sittings in
        [&["1\n/load x\n1\n1\n1\n"][..], &["1\n", "1\n1\n1\n"], &["1\n/save y\n", "1\n1\n1\n"]]
    {
        let sandpit = Sandpit::short_hall("");
        play(&sandpit, &["play"], "/save x\n");
        sittings.iter().for_each(|input| drop(play(&sandpit, &["load", "x"], input)));
        assert_eq!(rows(&sandpit, "hall")[0]["went_back"], true, "{sittings:?}");
        play(&sandpit, &["scores"], "").says("~");
    }
}

#[cfg(unix)]
#[test]
fn continuing_is_not_going_back() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = crate::terminal::Terminal::open(&sandpit, &["play", "--name", "Ann"]);
    terminal.answer("option:", "skip").answer("action:", "1").answer("action:", "/lobby");
    terminal.answer("option:", "continue").answer("action:", "1").answer("action:", "1");
    terminal.wait_for("number 1");
    assert_ne!(rows(&sandpit, "hall")[0]["went_back"], true);
}

#[test]
fn only_a_players_first_attempt_at_a_daily_ranks() {
    let sandpit = Sandpit::new().with_flags(&["--mods=mine", "--variant=daily"]);
    let (walk, today) = ("1\n".repeat(20), || jiff::Timestamp::now().strftime("%F").to_string());
    let began = today();
    sandpit.pack("mine", "");
    // Bo only looks, but that is his attempt.
    sandpit.run(&["play", "--name=Bo"], "1\n");
    let ranked = ["Ann", "Ann", "Bo", "Cy"].map(|name| {
        sandpit.run(&["play", "--json", "--name", name], &walk).events().last("end")["ranked"]
            .clone()
    });
    assert!(ranked == [true, false, false, true] || today() != began, "{ranked:?}");
}

#[test]
fn a_lost_zero_does_not_rank_where_high_is_best() {
    for (rank, outcome, ranks) in [
        ("high", "won = false, score = 0", false),
        ("high", "won = false, score = 1", true),
        ("high", "won = true, score = 0", true),
        ("low", "won = false, score = 0", true),
    ] {
        let sandpit = Sandpit::short_hall(&format!(
            "register.story {{ id = 's', title = 'S', rules = 'R', rank = '{rank}', run = function() return {{ {outcome} }} end }}"
        ));
        play(&sandpit, &["play", "s", "--json"], "");
        assert_eq!(rows(&sandpit, "s").len(), usize::from(ranks), "{rank}, {outcome}");
    }
}

#[test]
fn a_minefield_save_is_unranked_once_its_mines_have_been_shown() {
    let sandpit = Sandpit::new().with_flags(&["--mods=minefield"]);
    let every_cell: String = (0..25).map(|n| format!("{} {}\n", n / 5 + 1, n % 5 + 1)).collect();
    let lost = play(
        &sandpit,
        &["play", "minefield", "--seed=1", "--json"],
        &format!("/save x\n{every_cell}"),
    );
    assert_eq!(lost.events().last("end")["won"], false);
    let before = rows(&sandpit, "minefield");
    let again = play(&sandpit, &["load", "x", "--json"], &every_cell).says("This game is unranked");
    assert_eq!(again.events().last("end")["ranked"], false);
    assert_eq!(rows(&sandpit, "minefield"), before);
}

#[test]
fn the_daily_boards_are_the_same_for_every_seed() {
    for (game, line) in [("minefield", "6 6\n"), ("aces_up", "deal\n")] {
        let sandpit = Sandpit::new().with_flags(&["--mods", game]);
        let views = ["--seed=1", "--seed=2", "--seed=3"].map(|seed| {
            play(&sandpit, &["play", game, "--variant=daily", "--json", seed], line)
                .events()
                .last("view")
                .clone()
        });
        // Midnight can fall between two of them, but not twice.
        assert!(views[0] == views[1] || views[1] == views[2], "{views:#?}");
    }
}
