//! What only a person at the line editor gets: the tutorial, and screens that wait to be read.

use super::with_only;
use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

const MENU: &str = "Please choose an option:";

fn open(sandpit: &Sandpit, args: &[&str]) -> Terminal {
    Terminal::sized(sandpit, &[args, &["--plain", "--name", "Ann"]].concat(), 80, 24)
}

#[test]
fn the_tutorial_comes_page_by_page_once_and_then_only_on_request() {
    let (sandpit, args) = (with_only("klotski"), ["play", "klotski"]);
    let mut first = open(&sandpit, &args);
    first.wait_for("tutorial, page 1 of").answer(MENU, "");
    first.wait_for("tutorial, page 2 of").answer(MENU, "skip").wait_for_prompt("Your move:");

    let mut second = open(&sandpit, &args);
    second.answer("Your move:", "/lobby").answer(MENU, "tutorial").wait_for("tutorial, page 1 of");
}

#[test]
fn the_hall_and_each_game_have_a_first_time_of_their_own() {
    let sandpit = with_only("minefield");
    let mut terminal = open(&sandpit, &["play"]);
    terminal.wait_for("Dragons: tutorial, page 1").answer(MENU, "skip");
    terminal.answer("action:", "/lobby").answer(MENU, "arcade minefield");
    terminal.wait_for("Minefield: tutorial, page 1").answer(MENU, "skip");
    terminal.wait_for("Five mines").answer(MENU, "1").wait_for("Moves: 0");
}

#[test]
fn piped_play_neither_shows_the_tutorial_nor_uses_it_up() {
    let sandpit = with_only("klotski");
    sandpit.run(&["play", "klotski"], "Ann\n").says("Moves: 0").never_says("tutorial");
    open(&sandpit, &["play", "klotski"]).wait_for("tutorial, page 1 of");
}

#[test]
fn a_list_taller_than_the_screen_comes_a_page_at_a_time() {
    const MORE: &str = "Enter for more:";
    let sandpit = with_only("klotski");
    let mut terminal = open(&sandpit, &[]);
    terminal.answer(MENU, "arcade klotski").answer(MENU, "skip").answer(MENU, "variant");
    assert!(terminal.wait_for_prompt(MORE).text().contains(" 1) First Steps"));
    assert!(terminal.press("\r").wait_for_prompt(MENU).text().contains("40) "));
    terminal.press("\r").answer(MENU, "variant").answer(MORE, "7").wait_for("Level 7");
}

#[test]
fn a_story_that_opens_by_clearing_waits_until_its_intro_and_seed_are_read() {
    let sandpit = Sandpit::short_hall(
        "register.story { id = 'tale', title = 'Tale', rules = 'None.', intro = 'Long ago.',
           run = function()
             ui.clear() ui.ask('One?') ui.clear() ui.ask('Two?')
             return { won = true }
           end }",
    );
    let mut terminal = open(&sandpit, &["play", "tale", "--seed", "7"]);
    let text = terminal.wait_for_prompt("Press Enter to go on.").text();
    assert!(text.contains("Long ago.") && text.contains("seed 7"), "{text}");
    terminal.press("\r").answer("One?", "yes").wait_for_prompt("Two?");
    assert_eq!(terminal.text().trim(), "Two?");
}

#[test]
fn the_last_thing_said_stays_in_view_above_a_board_that_fills_the_screen() {
    let sandpit = with_only("klotski");
    let mut terminal = open(&sandpit, &["play", "klotski", "--variant", "1", "--seed", "7"]);
    let text = terminal.answer(MENU, "skip").wait_for_prompt("Your move:").text();
    assert!(text.contains("seed 7"), "{text}");
    let text = terminal.press("next\r").wait_for_prompt("Your move:").text();
    assert!(text.contains("Playing: h left"), "{text}");
}

#[test]
fn a_board_that_was_left_can_be_continued_with_its_history() {
    let sandpit = with_only("klotski");
    let mut terminal = open(&sandpit, &["play", "klotski", "--variant", "1"]);
    terminal.answer(MENU, "skip").answer("Your move:", "h left").answer("Your move:", "quit");
    assert_eq!(terminal.exit_code(), Some(0));

    let mut terminal = open(&sandpit, &[]);
    terminal.answer(MENU, "arcade klotski").answer(MENU, "continue").wait_for("Moves: 1");
    terminal.answer("Your move:", "undo").wait_for("Moves: 0");
}
