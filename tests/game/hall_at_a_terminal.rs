//! What a person gets in a hall and a program does not: less to read, and more ways to answer.

use crate::sandpit::Sandpit;
use crate::terminal::Terminal;

const MENU: &str = "action:";
const WHOLE_MENU: &str = "  3) ";
const BOOK: &str = "register.item { id = 'textbook', name = 'Textbook', description = 'Thick.',
      use = function() ui.say('You read it.') end }
    register.item { id = 'tea', name = 'Tea', description = 'Hot.', use = function() end }
    register.on('start', function(player) player:give('textbook') player:give('tea') end)";

fn hall(script: &str) -> Sandpit {
    let sandpit = Sandpit::short_hall(script);
    sandpit.config("hall: { steps: 20, intelligence: 30, time: 30, money: 30 }");
    sandpit
}

/// All that is written between `line` and the next menu.
#[track_caller]
fn turn(terminal: &mut Terminal, line: &str) -> String {
    terminal.press(format!("{line}\r")).wait_for_prompt(MENU).written()
}

#[test]
fn the_menu_shrinks_to_a_line_and_comes_back_on_request() {
    let sandpit = hall("");
    let terminal = &mut Terminal::in_the_hall(&sandpit, "Ann");
    assert!(turn(terminal, "1").contains(WHOLE_MENU) && turn(terminal, "1").contains(WHOLE_MENU));
    assert!(!turn(terminal, "1").contains(WHOLE_MENU));
    terminal.wait_for("1 move   2 read   3 search   4 view   5 quit   ? more");
    assert!(turn(terminal, "?").contains(WHOLE_MENU) && turn(terminal, "").contains(WHOLE_MENU));
    assert!(!turn(terminal, "1").contains(WHOLE_MENU));
}

#[test]
fn a_steps_cost_is_in_its_heading_but_a_pipe_still_gets_a_line() {
    let sandpit = hall("");
    let said = turn(&mut Terminal::in_the_hall(&sandpit, "Ann"), "1");
    assert!(said.contains("(-1 time)") && !said.contains("You lose"), "{said}");
    sandpit.run(&["play"], "Ann\n1\n").says("You lose 1 time");
}

#[test]
fn items_stay_in_sight() {
    let sandpit = hall(BOOK);
    let said = turn(&mut Terminal::in_the_hall(&sandpit, "Ann"), "1");
    assert!(said.contains("Textbook") && said.contains("Tea"), "{said}");
}

#[test]
fn the_last_name_is_offered_but_not_to_a_pipe() {
    let sandpit = hall("");
    Terminal::open(&sandpit, &[]).answer("name?", "Zoë").wait_for("Welcome, Zoë!");
    Terminal::open(&sandpit, &[]).answer("(Enter for Zoë)", "").wait_for("Welcome, Zoë!");
    sandpit.run(&[], "\nBo\n").says("Welcome, Bo!").never_says("Zoë");
}

#[test]
fn quitting_is_asked_about_but_not_through_a_pipe() {
    let sandpit = hall("");
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.press("5\r").answer("(y/n)", "n").answer(MENU, "1").wait_for("19 steps");
    assert_eq!(terminal.answer(MENU, "5").answer("(y/n)", "y").exit_code(), Some(0));
    sandpit.run(&["play"], "Ann\n5\n").says("Goodbye").never_says("(y/n)");
}

#[test]
fn an_action_that_comes_and_goes_is_listed_by_a_word_and_keeps_its_number() {
    let sandpit = hall(
        "register.action { id = 'nap', label = 'Take a nap', when = function() return true end,
           run = function() ui.say('Zzz') end }",
    );
    let terminal = &mut Terminal::in_the_hall(&sandpit, "Ann");
    assert!(terminal.text().contains("nap) Take a nap") && !terminal.text().contains("6)"));
    assert!(turn(terminal, "nap").contains("Zzz") && turn(terminal, "6").contains("Zzz"));
}

#[test]
fn use_takes_the_name_of_an_item_and_the_recording_replays() {
    let sandpit = hall(BOOK);
    let mut terminal = Terminal::open(&sandpit, &["play", "--name", "Ann", "--record", "r.yaml"]);
    terminal.answer("option:", "skip").wait_for_prompt(MENU);
    assert!(turn(&mut terminal, "use textbook").contains("You read it."));
    sandpit.run(&["replay", "r.yaml"], "").exits(0).says("You read it.");
}

#[test]
fn a_word_that_picks_out_one_option_is_taken_but_not_through_a_pipe() {
    let sandpit = hall(
        "register.on('step', function()
           ui.say('Got ' .. ui.choose('Which?', { 'Buy headphones', 'Buy tea', 'Back away' }))
         end)",
    );
    let mut terminal = Terminal::in_the_hall(&sandpit, "Ann");
    terminal.press("1\r").answer("choice:", "buy").answer("choice:", "back").wait_for("Got 3");
    terminal.answer(MENU, "1").answer("choice:", "headphones").wait_for("Got 1");
    sandpit.run(&["play"], "Ann\n1\nback\n").never_says("Got");
}

#[test]
fn the_summary_calls_a_handler_by_its_title() {
    let sandpit = Sandpit::short_hall(
        "register.on('step', function(player) player:add_money(5) end, { title = 'a stipend' })",
    );
    Terminal::in_the_hall(&sandpit, "Ann").press("1\r1\r1\r").wait_for("Helped most: a stipend");
}
