//! No script can keep a player in a run.

use super::trial::{assert_has, board, encounter, install, start};

const AGAIN: &str = "repeat local result = hall.play('b') until result.won";

#[test]
fn quit_all_ends_a_run_whose_game_opens_again_and_again() {
    let story =
        "register.story { id = 'b', title = 'B', rules = '', run = function() ui.pause() end }";
    let nested = board("id = 'inner'")
        + "register.story { id = 'b', title = 'B', rules = '', run = function()
             while true do pcall(hall.play, 'inner') end
           end }";
    for game in [&board(""), story, &nested] {
        let pit = install(&[("p", &format!("{game}\n{}", encounter(AGAIN)))]);
        let mut game = start(&pit, "hall");
        assert!(!game.send("move").text().contains("/quit all"));
        assert_has(&game.send("/quit").text(), "/quit all gives up the whole run");
        assert_eq!(game.send("/quit all").last("end")["cause"], "quit");
    }
}

#[cfg(unix)]
#[test]
fn there_is_nothing_to_continue_after_it() {
    let pit = install(&[("p", &(board("") + &encounter(AGAIN)))]);
    let args = ["play", "--name=Ann", "--mods=p", "--plain"];
    let mut terminal = crate::terminal::Terminal::open(&pit, &args);
    terminal.answer("option:", "skip").answer("action:", "1").answer("move:", "/quit all");
    assert_eq!(terminal.answer("(y/n)", "y").wait_for("You quit").exit_code(), Some(0));
    assert!(!pit.list("home/saves").iter().any(|name| name.ends_with(".yaml")));
}

#[test]
fn check_calls_such_a_script_stuck() {
    let report = install(&[("p", &(board("") + &encounter(AGAIN)))])
        .run(&["check", "--json"], "")
        .exits(1)
        .json();
    let is_it = |finding: &serde_json::Value| {
        finding["kind"] == "stuck"
            && finding["message"].as_str().unwrap().contains("starts it again")
    };
    assert!(report["findings"].as_array().unwrap().iter().any(is_it), "{report:#}");
}
