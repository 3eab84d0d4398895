//! Picking a game up again after its terminal has gone.

use crate::sandpit::Sandpit;
use crate::terminal::{CTRL_C, Terminal};

const RIDDLE: &str = "register.on('step', function(player)
  if player:position() == 2 then ui.ask('Riddle me this:') end
end)";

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
    Terminal::in_the_hall(&sandpit, "Ann").press(CTRL_C).exit_code();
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
