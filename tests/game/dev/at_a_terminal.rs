//! `--dev` in the line editor and the full screen.

use super::{GAMES, GHOST};
use crate::sandpit::Sandpit;
use crate::terminal::{CTRL_C, CTRL_D, TAB, Terminal, UP};

fn in_the_hall(sandpit: &Sandpit) -> Terminal {
    let mut terminal = Terminal::sized(sandpit, &["play", "--dev", "--name=Ann"], 120, 100);
    if terminal.wait_for_prompt(":").text().contains("tutorial") {
        terminal.press("skip\r").wait_for_prompt("action:");
    }
    terminal
}

#[test]
fn tab_completes_commands_names_ids_and_what_has_been_stored() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut terminal = in_the_hall(&sandpit);
    terminal.press("/lua storage.lantern = 1\r").wait_for_prompt("action:");
    for (typed, completed) in [
        ("/lu", "/lua"),
        (" pla", "/lua player"),
        (":add_m", "player:add_money"),
        ("(storage.la", "(storage.lantern"),
        (") hall.ru", ") hall.run"),
        ("('mine:g", "('mine:ghost"),
    ] {
        terminal.press(format!("{typed}{TAB}")).wait_for_line(completed);
    }
    terminal.press("')\r").wait_for("You gain $1.00").wait_for_prompt("Enter? (y/n)");
}

#[test]
fn the_console_remembers_whole_chunks_from_one_sitting_to_the_next() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut terminal = in_the_hall(&sandpit);
    terminal.press("/lua\r").answer("lua>", "if true then").wait_for_prompt("...>").press(CTRL_C);
    terminal.answer("lua>", "6 *").answer("...>", "7000").wait_for("42000");
    terminal.wait_for_prompt("lua>").press(CTRL_D).wait_for_prompt("action:");
    terminal.press(UP).wait_for_line("/lua");

    let mut terminal = in_the_hall(&sandpit);
    terminal.press("/lua\r").wait_for_prompt("lua>").press(UP).wait_for_line("7000");
    terminal.press("\r").wait_for("42000");
}

#[test]
fn lua_works_at_choices_that_are_shown_with_letters() {
    let script =
        "register.encounter { id = 'a', run = function() ui.choose('Pay?', { '5', '9' }) end }";
    let sandpit = Sandpit::short_hall(script);
    in_the_hall(&sandpit).press("1\r").answer("choice:", "/lua 6 * 7000").wait_for("42000");
}

#[test]
fn the_full_screen_reloads_runs_lua_and_makes_way_for_the_console() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut terminal = Terminal::sized(&sandpit, &["play", "count", "--dev", "--name=Ann"], 80, 24);
    terminal.wait_for("At 0");
    sandpit.pack("mine", &GAMES.replace("'At '", "'Now '"));
    terminal.press("up\r").wait_for("Now 1").wait_for("Reloaded");
    terminal.press(format!("/lua sta{TAB}.n * 42000\r")).wait_for("42000").wait_for_line("move:");
    assert!(terminal.screen().alternate_screen());

    terminal.press("/lua\r").answer("lua>", "state.n = 4").wait_for_prompt("lua>");
    assert!(!terminal.screen().alternate_screen());
    assert!(terminal.press("\r").wait_for("Now 4").screen().alternate_screen());
}

#[test]
fn a_lobby_takes_up_an_edit_and_a_story_that_faulted_goes_on_once_mended() {
    // A game has an autosave only once a move has been made in it.
    let games = GAMES.replace("local name", "ui.pause('Ready?') local name");
    let sandpit = Sandpit::short_hall(&games.replace("ui.confirm", "ui.confrim"));
    let mut terminal = Terminal::open(&sandpit, &["play", "tale", "--dev", "--name=Ann"]);
    terminal
        .answer("Ready?", "")
        .answer("Who?", "Bo")
        .wait_for("Traceback")
        .wait_for_prompt("option:");
    sandpit.pack("mine", &games.replace("Listen.", "Hark."));
    terminal.press("rules\r").wait_for("Hark.").answer("option:", "continue");
    terminal.answer("Who?", "Bo").answer("(y/n)", "y").wait_for("Farewell, Bo");
}

#[test]
fn the_autosave_of_a_real_run_is_left_as_it_was() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut real = Terminal::in_the_hall(&sandpit, "Ann");
    real.answer("action:", "read").wait_for_prompt("action:").press(CTRL_C).exit_code();
    let before = sandpit.read("home/saves/autosave-1.yaml");
    let mut terminal = Terminal::open(&sandpit, &["load", "autosave-1", "--dev"]);
    terminal.answer("action:", "1").wait_for_prompt("(y/n)");
    assert_eq!(sandpit.read("home/saves/autosave-1.yaml"), before);
    assert!(sandpit.read("home/saves/autosave-2.yaml").contains("dev: true"));
}
