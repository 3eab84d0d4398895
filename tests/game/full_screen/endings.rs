//! The result of a game, what can be done next, and the farewell.

use super::{LAST_BUTTON, board, klotski, regular};
use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

const THREE_MOVES: &str = "h left\ri right\ra down\r";

fn scores(sandpit: &Sandpit, game: &str) -> String {
    sandpit.run(&["scores", game], "").exits(0).stdout
}

#[test]
fn a_result_is_set_against_the_fewest_moves_and_the_best_and_leads_on() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.resize(140, 45).press("h left\ri right\rh right\rh left\ra down\r");
    terminal.wait_for("You win").wait_for("done in 3.").click("Again").wait_for("Moves: 0");
    terminal.press(THREE_MOVES).wait_for("A new best: it was 4.");
    terminal.click("  Next level  ").wait_for(LAST_BUTTON).wait_for("Level 2");
}

#[test]
fn a_story_has_a_result_too_with_its_par() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'tale', title = 'Tale', rules = 'None.',
           run = function() ui.pause('Ready?') return { won = true, score = 7, par = 5 } end }",
    );
    let mut terminal = Terminal::open(&sandpit, &["play", "tale", "--name", "Ann"]);
    terminal.answer("Ready?", "").wait_for("2 better than par. It is your best so far.");
    terminal.answer("option:", "again").answer("Ready?", "").wait_for("Your best is 7.");
}

/// Deals until the deck is empty, then makes the first listed move until there is none.
fn at_a_dead_end(sandpit: &Sandpit) -> Terminal {
    let mut game = sandpit.converse(&["play", "aces_up", "--variant", "classic"]);
    let mut moves = String::new();
    while let Some(prompt) = game.prompt() {
        let options = prompt["options"].as_array().unwrap();
        let line = options.iter().find(|line| *line == "deal").unwrap_or(&options[0]).clone();
        moves += &format!("{}\r", line.as_str().unwrap());
        game.send(line.as_str().unwrap());
    }
    drop(game);
    std::fs::remove_file(sandpit.path("home/scores.yaml")).unwrap();
    let mut terminal = board(sandpit, "aces_up", "classic");
    terminal.press(moves).wait_for("A dead end");
    terminal
}

#[test]
fn a_dead_end_can_be_undone_before_it_is_ranked() {
    let sandpit = regular();
    let mut terminal = at_a_dead_end(&sandpit);
    assert!(!scores(&sandpit, "aces_up").contains("Ann"));
    terminal.click("> Undo").wait_for(LAST_BUTTON).wait_for("Moves: 15");
    terminal.press("redo\r").wait_for("A dead end").wait_for("Moves: 16");
    assert!(!scores(&sandpit, "aces_up").contains("Ann"));
}

#[test]
fn a_dead_end_that_is_accepted_is_ranked() {
    let sandpit = regular();
    at_a_dead_end(&sandpit).click("Finish").wait_for("Game over ").wait_for("Again");
    assert!(scores(&sandpit, "aces_up").contains("1.  Ann"));
}

#[test]
fn the_farewell_has_a_screen_of_its_own() {
    let sandpit = regular();
    let mut terminal = board(&sandpit, "aces_up", "classic");
    terminal.click("Exit").wait_for("Press any key.");
    assert!(terminal.screen().alternate_screen() && !terminal.text().contains("Moves"));
    assert_eq!(terminal.press(" ").exit_code(), Some(0));
}
