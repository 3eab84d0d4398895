//! The tutorial, the lobby's lists and the settings page.

use super::{LAST_BUTTON, klotski, regular};
use crate::sandpit::Sandpit;
use crate::terminal::{DOWN, LEFT, Terminal, UP};

const END: &str = "\x1b[F";
const DELETE: &str = "\x1b[3~";

#[test]
fn the_tutorial_turns_by_key_and_is_skipped_by_a_click() {
    let sandpit = Sandpit::new();
    let mut terminal = Terminal::sized(&sandpit, &["play", "klotski", "--name", "Ann"], 80, 24);
    terminal.wait_for("> Next <").press("\r").wait_for("page 2");
    terminal.click("Skip").wait_for(LAST_BUTTON);
}

#[test]
fn a_level_is_chosen_by_a_click_or_by_scrolling_to_it() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.click("Lobby").click("Levels").click("Side Step").wait_for("Level 3");
    terminal.click("Lobby").click("Levels").wait_for("scroll for more");
    terminal.press(format!("{END}{UP}\r")).wait_for("Level 39");
}

#[test]
fn a_save_is_deleted_only_on_a_yes() {
    let sandpit = regular();
    let is_kept = || sandpit.path("home/saves/den.yaml").exists();
    let mut terminal = klotski(&sandpit);
    terminal.press("/save den\r").wait_for("Saved as").click("Load").wait_for("  den  ");
    terminal.press(DELETE).wait_for("> No <").press("\r").wait_for("[delete]");
    assert!(is_kept());
    terminal.click("[delete]").click("Yes").wait_for(LAST_BUTTON);
    assert!(!is_kept());
}

#[test]
fn a_dragged_volume_bar_is_kept_in_the_config() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    let (column, row) = terminal.click("Settings").find("[█");
    terminal.drag((column + 15, row), (column + 40, row)).wait_for("]  80");
    terminal.click("Enter Back").wait_for(LAST_BUTTON);
    let config = sandpit.read("home/config.yaml");
    assert!(config.contains("music: 80"), "{config}");
}

#[test]
fn a_volume_is_set_by_the_arrows_or_a_typed_number() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.click("Settings").wait_for("Enter Back").press(LEFT).wait_for("]  25");
    terminal.press(format!("{DOWN}101\r")).wait_for("Effects takes 0 to 100.");
    terminal.press("12\r").wait_for("]  12").press("\r").wait_for(LAST_BUTTON);
    let config = sandpit.read("home/config.yaml");
    assert!(config.contains("music: 25") && config.contains("effects: 12"), "{config}");
}
