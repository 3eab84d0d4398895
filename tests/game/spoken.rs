//! Playing by ear. Each bundled board's own specs win it from its words alone.

use crate::sandpit::Sandpit;

fn heap(describe: &str) -> Sandpit {
    Sandpit::short_hall(&format!(
        "register.board {{ id = 'heap', title = 'Heap', rules = 'Take one.', {describe}
           setup = function() return {{ left = 3 }} end,
           move = function(state) state.left = state.left - 1 end,
           view = function(state) return {{ 'A table', ('I'):rep(state.left) .. '.' }} end,
           outcome = function(state) return state.left == 0 and {{ won = true }} or nil end }}"
    ))
}

/// What is said at the start, and after each of `lines`.
fn heard(sandpit: &Sandpit, lines: &str) -> Vec<String> {
    let ran = sandpit.run(&["play", "heap", "--name", "Ann", "--spoken"], lines).exits(0);
    let after_its_line = |turn: &str| turn.split_once('\n').unwrap().1.trim().to_owned();
    ran.stdout.split("Your move:").map(after_its_line).collect()
}

#[test]
fn a_board_says_all_at_first_then_what_changed_and_all_again_on_look() {
    let sandpit = heap(
        "describe = function(state, before)
           return ('Lamp: lit.\\nHeap: %d.'):format(state.left),
             before and ('From %d to %d.'):format(before.left, state.left)
         end,",
    );
    let turns = heard(&sandpit, "take\nundo\n/look\n/look LAMP\n/look cat\n");
    assert!(turns[0].ends_with("Lamp: lit.\nHeap: 3."), "{turns:?}");
    assert_eq!(turns[1], "From 3 to 2.");
    assert!(turns[2].ends_with("From 2 to 3."), "{turns:?}");
    assert_eq!(turns[3..5], ["Lamp: lit.\nHeap: 3.\nYou have made 0 moves.", "Lamp: lit."]);
    assert!(turns[5].starts_with("Nothing here is called \"cat\""), "{turns:?}");
}

#[test]
fn a_board_that_says_less_is_heard_by_its_new_lines() {
    let described = heap("describe = function(state) return 'Lamp.\\nHeap: ' .. state.left end,");
    assert_eq!(heard(&described, "take\n")[1], "Heap: 2");
    let turns = heard(&heap(""), "take\n");
    assert!(turns[0].ends_with("A table\nIII.") && turns[1] == "II.", "{turns:?}");
}

#[test]
fn a_faulty_description_is_reported_and_found_by_check() {
    let sandpit = heap("describe = function() error('tongue-tied') end,");
    assert!(heard(&sandpit, "")[0].contains("tongue-tied"));
    sandpit.run(&["check", "../home/mods/mine"], "").exits(1).says("tongue-tied");
}

#[test]
fn a_game_recorded_by_ear_replays_by_eye() {
    let sandpit = heap("describe = function(state) return 'Heap: ' .. state.left end,");
    let args = ["play", "heap", "--name", "Ann", "--spoken", "--record", "r.yaml"];
    sandpit.run(&args, "take\n/look\ntake\ntake\n").says("Heap: 1");
    sandpit.run(&["replay", "r.yaml"], "").exits(0).says("A table");
}

#[cfg(unix)]
mod at_a_terminal {
    use super::*;
    use crate::terminal::Terminal;

    /// Whether `text` has anything but words, figures and the stops between them.
    fn has_drawing(text: &str) -> bool {
        let is_spoken = |c: char| c.is_alphanumeric() || " \r\n.,:;!?'\"()[]/$%+-&".contains(c);
        !text.chars().all(is_spoken)
            || text.contains("--") && !text.contains(" --")
            || text.contains("....")
    }

    #[test]
    fn no_bundled_game_draws_colours_or_moves_the_cursor() {
        for game in ["hall", "thesis", "klotski", "aces_up", "minefield", "roulette"] {
            let sandpit = Sandpit::new().with_flags(&["--name", "Ann", "--seed", "1"]);
            let mut script = sandpit.converse(&["play", game]);
            let mut keys = String::from("skip\r");
            for _ in 0..60 {
                let Some(prompt) = script.prompt() else { break };
                let line = prompt["options"][0].as_str().unwrap_or_default().to_owned();
                keys += &format!("{line}\r");
                script.send(line);
            }
            keys += if script.prompt().is_some() { "/look\r/lobby\r" } else { "finish\rlobby\r" };
            let mut terminal = Terminal::open(&sandpit, &["play", game, "--spoken"]);
            terminal.press(keys + "tutorial\r\r\rskip\rvariant\r\r\x04");
            assert_eq!(terminal.exit_code(), Some(0));
            let said = terminal.written();
            assert!(said.contains("Start a New Game"), "{said}");
            assert_eq!(said.lines().find(|line| has_drawing(line)), None, "{game}");
        }
    }

    #[test]
    fn a_listener_is_told_of_the_next_landmark() {
        let sandpit = Sandpit::new().with_flags(&["--name", "Ann", "--seed", "7", "--spoken"]);
        let mut terminal = Terminal::open(&sandpit, &["play", "thesis"]);
        terminal.press("skip\r1\r1\r1\r").wait_for("from your degree. Next: ");
    }

    #[test]
    fn the_setting_does_what_the_flag_does() {
        let sandpit = Sandpit::short_hall("");
        sandpit.config("display: spoken\nhall: { steps: 2, intelligence: 9, time: 9, money: 9 }");
        let mut terminal = Terminal::open(&sandpit, &["play", "--name", "Ann"]);
        terminal.reply("option:", "skip").wait_for("Your intelligence: 9. Your time: 9.");
        terminal.reply("action:", "/look").wait_for("you have:");
        terminal.reply("action:", "1").reply("action:", "1").wait_for("time: from 9 to 7.");
        assert!(!terminal.written().contains('\x1b'));
    }
}
