//! What a person at a terminal is asked before a line costs them something, and what is kept.

use crate::sandpit::Sandpit;
use crate::terminal::{CTRL_C, Terminal};

/// A board of three matches with a daily, and a hall whose first step is a bet on it.
const BET: &str = "register.board { id = 'heap', title = 'Heap', rules = 'Take them.',
    variants = { { id = 'plain', title = 'Plain' }, { id = 'daily', title = 'Daily', daily = true } },
    setup = function() return { left = 3 } end,
    move = function(state) state.left = state.left - 1 end,
    view = function(state) return { state.left .. ' left' } end,
    hint = function() return 'take' end,
    outcome = function(state) return state.left == 0 and { won = true, score = 7 } or nil end }
  register.on('step', function(player)
    if player:position() == 1 then ui.say(hall.play('heap').quit and 'Bet lost.' or 'Bet won.') end
  end)";

/// Any prompt: a long question stands above the line that answers it.
const ASKED: &str = "";

fn at_the_heap(sandpit: &Sandpit, variant: &str) -> Terminal {
    Terminal::open(sandpit, &["play", "heap", "--variant", variant, "--name", "Ann"])
}

#[test]
fn quitting_a_run_is_doubted_however_it_is_asked_for() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", "read");
    for line in ["quit", "/quit", "/quit all"] {
        terminal.answer("action:", line).answer(ASKED, "n").wait_for("It is lost, unless");
    }
    terminal.answer("action:", "/quit").answer(ASKED, "y").wait_for("You Lose");
}

#[test]
fn a_hint_or_walking_away_in_a_challenge_is_doubted() {
    let sandpit = Sandpit::short_hall(BET);
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", "move").answer("move:", "next");
    terminal.wait_for("cost you the prize").answer(ASKED, "n").answer("move:", "quit");
    terminal.wait_for("Walk away from Heap?").answer(ASKED, "n").answer("move:", "hint");
    // The first hint has done the harm, so the second is not doubted.
    terminal.answer(ASKED, "y").answer("move:", "next").wait_for("2 left");
    terminal.answer("move:", "/quit").answer(ASKED, "y").wait_for("Bet lost.");
}

#[test]
fn all_that_would_cost_the_days_ranking_says_so() {
    let sandpit = Sandpit::short_hall(BET);
    let mut terminal = at_the_heap(&sandpit, "daily");
    for (line, question) in [("restart", "Start over?"), ("next", "hint?"), ("quit", "this run?")] {
        terminal
            .answer("move:", line)
            .wait_for(&format!("{question} Today's ranking is then gone"));
        terminal.answer(ASKED, "n");
    }
    terminal.answer("move:", "take").answer("move:", "take").answer("move:", "take");
    terminal.wait_for("number 1 in the top ten");

    let mut terminal = Terminal::open(&sandpit, &["play", "--variant", "daily", "--name", "Ann"]);
    terminal.answer("option:", "skip").answer("action:", "read").answer("action:", "/restart");
    terminal.wait_for("start another? Today's ranking is then gone");
}

#[test]
fn a_program_is_asked_none_of_that() {
    let ran = Sandpit::short_hall(BET).run(&["play"], "Ann\nmove\nhint\n/quit\n/quit\n");
    ran.says("Bet lost.").says("You Lose").never_says("(y/n)");
}

#[test]
fn loading_in_play_keeps_the_game_left_and_leads_to_the_other_games_lobby() {
    let sandpit = Sandpit::short_hall(BET);
    sandpit.run(&["play", "heap", "--name", "Ann"], "take\n/save den\n");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.answer("action:", "read").answer("action:", "/load den").wait_for("is kept");
    terminal.answer("move:", "take").answer("move:", "/lobby").wait_for("New Game of Heap");
    terminal.wait_for_prompt("option:").press(CTRL_C).exit_code();
    sandpit.run(&["saves"], "").says("3 steps to go").says("2 moves");
}

#[test]
fn overwriting_the_save_of_another_game_names_that_game() {
    let sandpit = Sandpit::short_hall(BET);
    sandpit.run(&["play", "heap", "--name", "Ann"], "take\n/save den\n");
    let ran = sandpit.run(&["play"], "Ann\n/save den\nn\n");
    ran.says("\"den\" is a save of Heap (1 move). Overwrite it?");
}

#[test]
fn a_tutorial_takes_quit_and_first_letters() {
    let sandpit = Sandpit::short_hall("");
    let mut terminal = Terminal::open(&sandpit, &["play", "--name", "Ann"]);
    terminal.answer("option:", "n").wait_for("page 2").answer("option:", "s");
    terminal.answer("action:", "/lobby").answer("option:", "tutorial").answer("option:", "/quit");
    assert_eq!(terminal.exit_code(), Some(0));
}
