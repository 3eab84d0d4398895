//! When the full screen opens, and when the line editor stays.

use super::{LAST_BUTTON, klotski, regular};
use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

const KLOTSKI: &[&str] = &["play", "klotski"];

#[track_caller]
fn opens(sandpit: &Sandpit, args: &[&str], columns: u16, rows: u16) -> bool {
    Terminal::sized(sandpit, args, columns, rows).wait_for("Your move:").screen().alternate_screen()
}

#[test]
fn a_board_opens_full_screen_from_80_by_24_up() {
    let sandpit = regular();
    assert!(opens(&sandpit, KLOTSKI, 80, 24));
    assert!(!opens(&sandpit, KLOTSKI, 79, 24));
    assert!(!opens(&sandpit, KLOTSKI, 80, 23));
}

#[test]
fn display_full_takes_a_small_window_but_yields_to_plain() {
    let sandpit = regular();
    sandpit.config("display: full");
    assert!(opens(&sandpit, KLOTSKI, 60, 20));
    assert!(!opens(&sandpit, &["play", "klotski", "--plain"], 80, 24));
}

#[test]
fn display_line_keeps_the_line_editor() {
    assert!(!opens(regular().config("display: line"), KLOTSKI, 80, 24));
}

#[test]
fn a_dumb_terminal_or_a_pipe_gets_no_full_screen() {
    let mut sandpit = regular();
    sandpit.run(KLOTSKI, "").says("EXIT").never_says("\x1b");
    sandpit.set_env("TERM", "dumb");
    assert!(!opens(&sandpit, KLOTSKI, 80, 24));
}

#[test]
fn choosing_the_line_display_takes_effect_on_leaving_the_settings() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    terminal.click("Settings").click(" line ").wait_for("[line]").click("Enter Back");
    assert!(!terminal.wait_for_prompt("Your move:").screen().alternate_screen());
}

#[test]
fn a_board_in_the_hall_has_the_full_screen_only_while_it_lasts() {
    let sandpit = regular().with_flags(&["--mods", "mine,klotski"]);
    sandpit.pack(
        "mine",
        r#"register.action { id = "shift", label = "Shift", run = function()
             ui.say("Won: " .. tostring(hall.play("klotski", { variant = "1" }).won))
           end }"#,
    );
    let mut terminal = Terminal::sized(&sandpit, &["play"], 80, 24);
    assert!(!terminal.wait_for_prompt("action:").screen().alternate_screen());
    assert!(terminal.press("6\r").wait_for(LAST_BUTTON).screen().alternate_screen());
    terminal.press("h left\ri right\ra down\r").wait_for_prompt("action:").wait_for("Won: true");
    assert!(!terminal.screen().alternate_screen());
}
