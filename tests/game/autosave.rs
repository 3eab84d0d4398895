//! Picking a game up again after its terminal has gone.

use crate::sandpit::Sandpit;
use crate::terminal::{CTRL_C, Terminal};

const RIDDLE: &str = "register.on('step', function(player)
  if player:position() == 2 then ui.ask('Riddle me this:') end
end)";

/// Starts the hall, plays one line and presses Ctrl-C.
fn leave_after(sandpit: &Sandpit, name: &str, line: &str) {
    let mut terminal = Terminal::in_the_hall(sandpit, name);
    terminal.answer("action:", line).wait_for_prompt("action:").press(CTRL_C).exit_code();
}

fn unfinished(sandpit: &Sandpit) -> usize {
    let saves = sandpit.run(&["saves", "--json"], "").json();
    saves.as_array().unwrap().iter().filter(|save| save["autosave"] == true).count()
}

#[test]
fn after_a_kill_or_a_closed_window_the_lobby_offers_to_continue() {
    for signal in ["KILL", "HUP", "TERM"] {
        let sandpit = Sandpit::short_hall(RIDDLE);
        let mut killed = Terminal::in_the_hall(&sandpit, "Ann");
        killed.answer("action:", "1").answer("action:", "1").wait_for_prompt("this:");
        assert_ne!(killed.signal(signal).exit_code(), Some(0));

        let mut again = Terminal::open(&sandpit, &["--name", "Ann"]);
        again.wait_for("Ann has an unfinished game").answer("option:", "continue");
        again.answer("this:", "no").answer("action:", "1").wait_for("Score: 700");
        sandpit.run(&["saves"], "").says("no saved games");
    }
}

#[test]
fn two_games_at_once_keep_their_own_autosaves() {
    let sandpit = Sandpit::short_hall("");
    let mut ann = Terminal::in_the_hall(&sandpit, "Ann");
    let mut bo = Terminal::in_the_hall(&sandpit, "Bo");
    ann.answer("action:", "1").answer("action:", "1").wait_for("1 step from");
    bo.answer("action:", "1").wait_for("2 steps from");
    sandpit.run(&[], "Cy\n").never_says("unfinished");
    ann.signal("KILL").exit_code();
    bo.signal("KILL").exit_code();
    let ran = sandpit.run(&["saves"], "");
    ran.says("Ann  hall custom, 1 step to go").says("Bo   hall custom, 2 steps to go");
}

#[test]
fn ctrl_c_keeps_the_game_and_quitting_gives_it_up() {
    let sandpit = Sandpit::short_hall("");
    leave_after(&sandpit, "Ann", "read");
    let mut again = Terminal::open(&sandpit, &["--name", "Ann"]);
    again.answer("option:", "continue").answer("action:", "quit").answer("(y/n)", "y");
    assert_eq!(again.wait_for("You Lose").exit_code(), Some(0));
    sandpit.run(&["saves"], "").says("no saved games");
}

#[test]
fn a_recording_at_a_terminal_survives_a_kill() {
    let sandpit = Sandpit::short_hall("").with_flags(&["--record", "walk.yaml"]);
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", "1").wait_for("2 steps from").signal("KILL").exit_code();
    sandpit.run(&["replay", "walk.yaml"], "").exits(0).says("1 turn");
}

#[test]
fn piped_play_leaves_no_autosave_or_history() {
    let sandpit = Sandpit::short_hall("");
    sandpit.run(&["play"], "Ann\n1\n").says("2 steps");
    assert_eq!(sandpit.list("home"), ["config.yaml", "mods"]);
}

#[test]
fn a_game_that_has_had_no_move_leaves_no_autosave() {
    let sandpit = Sandpit::short_hall("");
    leave_after(&sandpit, "Ann", "view");
    sandpit.run(&["play"], "Ann\n1\n/save den\n");
    Terminal::open(&sandpit, &["load", "den"]).wait_for_prompt("action:").press(CTRL_C).exit_code();
    assert_eq!(unfinished(&sandpit), 0);
}

#[test]
fn continue_is_for_the_name_that_left_the_game() {
    let sandpit = Sandpit::short_hall("");
    leave_after(&sandpit, "Ann", "move");
    leave_after(&sandpit, "Bo", "read");
    sandpit.run(&[], "Cy\n").never_says("continue");
    sandpit.run(&[], "ann\ncontinue\n").says("2 steps from").never_says("Bo");
}

#[test]
fn past_twenty_unfinished_games_only_their_own_player_is_asked_about_the_oldest() {
    let sandpit = Sandpit::short_hall("");
    leave_after(&sandpit, "Ann", "move");
    let first = sandpit.read("home/saves/autosave-1.yaml");
    for number in 2..=20 {
        sandpit.write(&format!("home/saves/autosave-{number}.yaml"), &first);
    }
    leave_after(&sandpit, "Bo", "move");
    assert_eq!(unfinished(&sandpit), 21);
    for (answer, others) in [("n", 20), ("y", 21)] {
        let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
        terminal.answer("action:", "read").wait_for(&format!("{others} other unfinished games"));
        terminal.answer(">", answer).wait_for_prompt("action:").press(CTRL_C).exit_code();
        assert_eq!(unfinished(&sandpit), 22);
    }
    sandpit.run(&["saves"], "").says("Bo");
}

#[test]
fn a_run_that_is_finished_from_a_named_save_is_no_longer_offered() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", "1").answer("action:", "/save den");
    terminal.wait_for_prompt("action:").press(CTRL_C).exit_code();
    leave_after(&sandpit, "Ann", "read");
    sandpit.run(&["load", "den"], "1\n1\n").says("You Win");
    assert_eq!(unfinished(&sandpit), 1);
    sandpit.run(&[], "Ann\n").says("3 steps to go");
}
