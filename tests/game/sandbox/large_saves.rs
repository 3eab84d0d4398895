//! Any game that can be played can be saved, and an autosave grows by the move.

use super::trial::{assert_has, assert_small, board, encounter, faults, install, start};

#[test]
fn a_long_history_of_many_lined_texts_is_saved_whole() {
    let pit =
        install(&[("p", &board("setup = function() return { n = 0, s = ('#\\n'):rep(5e4) } end"))]);
    let mut game = start(&pit, "b");
    for _ in 0..500 {
        game.send("go");
    }
    assert_has(&game.send("/save x").text(), "Saved");
    assert_small(&game);
    pit.run(&["saves"], "").says("500 moves");
    let mut loaded = pit.converse(&["load", "x"]);
    let undone = (0..).take_while(|_| loaded.send("undo").all("rejected").is_empty()).count();
    assert_eq!(undone, 500);
}

#[test]
fn the_most_storage_in_its_most_awkward_form_is_saved() {
    let pit = install(&[]);
    let deep = "register.on('start', function()
                  local t = { ('\\1\\n'):rep(1.9e6), [2.0^40] = -0.0 }
                  for _ = 1, 38 do t = { x = t } end
                  storage.t = t
                end)
                register.on('step', function()
                  local t = storage.t
                  while t.x do t = t.x end
                  print(#t[1] .. ' ' .. 1 / t[2^40])
                end)";
    for number in 0..8 {
        pit.pack(&format!("p{number}"), deep);
    }
    assert_has(&start(&pit, "hall").send("/save x").text(), "Saved");
    assert_eq!(pit.converse(&["load", "x"]).send("move").text().matches("3800000 -inf").count(), 8);
}

#[test]
fn a_flood_of_changes_does_not_swell_a_save_for_ever() {
    let pit = install(&[(
        "p",
        &encounter("for _ = 1, 2400 do player:add_money(2) player:add_money(-1) end"),
    )]);
    pit.config("hall: { steps: 45, time: 100, money: 10 }");
    let input = format!("{0}/save x\n{0}/save y\n", "1\n".repeat(22));
    assert_eq!(faults(&pit.run(&["play", "--json", "--mods=p"], input).events()), "");
    assert!(pit.read("home/saves/y.yaml").len() < pit.read("home/saves/x.yaml").len() + 100);
}

#[cfg(unix)]
#[test]
fn an_autosave_grows_by_the_move_and_outlasts_a_torn_write() {
    const AUTOSAVE: &str = "home/saves/autosave-1.yaml";
    let grid = board(
        "setup = function() local s = { n = 0 } for i = 1, 10000 do s[i] = 0 end return s end",
    );
    let pit = install(&[("p", &grid)]).with_flags(&["--mods=p", "--name=Ann"]);
    let mut terminal = crate::terminal::Terminal::open(&pit, &["play", "b", "--plain"]);
    let mut before = String::new();
    let mut rewritten = 0;
    for line in ["go"; 60].into_iter().chain(["undo", "undo", "redo"]) {
        terminal.answer("move:", line).wait_for_prompt("move:");
        let now = pit.read(AUTOSAVE);
        // A state is 53 KB in the file, and a move writes at most three.
        rewritten += usize::from(!now.starts_with(&before) || now.len() > before.len() + 165_000);
        before = now;
    }
    drop(terminal);
    assert!(rewritten <= 5, "{rewritten}");

    pit.write(AUTOSAVE, before.clone() + "- gqRrZXB0\0\0\0");
    pit.run(&["saves"], "").says("59 moves");
    let mut game = pit.converse(&["load", "autosave-1"]);
    assert_eq!(game.send("redo").last("view")["lines"][0], "n=60");
    assert_eq!((0..).take_while(|_| game.send("undo").all("rejected").is_empty()).count(), 60);
}

#[cfg(unix)]
#[test]
fn an_autosave_keeps_nothing_of_the_game_that_a_loaded_one_has_replaced() {
    let flood = "local n = tonumber(ui.ask('How much?')) for _ = 1, 200 do player:add_money(n) end";
    let pit = install(&[("p", &encounter(flood))]).with_flags(&["--mods=p", "--name=Ann"]);
    pit.config("hall: { steps: 3 }");
    pit.run(&["play"], "1\n1\n1\n1\n/save small\n");
    let mut terminal = crate::terminal::Terminal::open(&pit, &["play", "--plain"]);
    terminal.answer("option:", "skip").answer("action:", "1").answer("much?", "9");
    terminal.answer("action:", "1").answer("much?", "9").answer("action:", "/load small");
    terminal.answer("action:", "1").wait_for_prompt("much?");
    drop(terminal);
    pit.run(&["load", "autosave-2"], "1\n").says("Helped most: e (+$600.00)");
}
