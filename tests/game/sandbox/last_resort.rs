//! A pack that can't be stopped ends the program, and costs nothing but the restart.

use super::trial::{encounter, install};
use crate::sandpit::{BINARY, Ran, in_repository};
use crate::terminal::Terminal;

/// Minutes of work with no call, return or loop in it.
fn straight_line() -> String {
    format!("local a, b, x = ('x'):rep(2e7) .. 1, ('x'):rep(2e7) .. 2 {}", "x=a<b ".repeat(80_000))
}

#[test]
fn the_pack_is_named_and_left_out_and_the_game_goes_on_from_its_autosave() {
    let editor = format!(
        "register.override('good:e', function(def) def.run = function(player)
           if player:position() == 2 then {} end
         end end)",
        straight_line()
    );
    let pit = install(&[("bad", &editor), ("good", &encounter(""))])
        .with_flags(&["--mods=bad,good", "--name=Ann"]);
    let mut terminal = Terminal::open(&pit, &["play"]);
    terminal.answer("option:", "skip").answer("action:", "1").answer("action:", "1");
    terminal.wait_for("the pack \"bad\" ran for 5 seconds");
    assert_eq!((terminal.exit_code(), terminal.is_cooked()), (Some(3), true));

    let ran = pit.run(&["load", "autosave-1"], "1\n").exits(0);
    ran.says("shelby mods enable bad").says("19 steps").says("18 steps");
    pit.run(&["mods", "disable", "bad"], "").exits(0);
    pit.run(&["play"], "").says("shelby mods enable bad");
    pit.run(&["mods", "enable", "bad"], "").exits(0);
    pit.run(&["play"], "").never_says("mods enable");
}

#[test]
fn a_pack_that_hangs_as_it_loads_can_be_disabled_and_comes_back_once_it_is_mended() {
    let pit = install(&[("bad", &straight_line())]);
    pit.run(&["mods", "disable", "bad"], "").exits(0);
    pit.run(&["play", "--json", "--mods=bad"], "").exits(3).complains("\"bad\"");
    pit.run(&["play", "--json", "--mods=bad"], "").exits(0).says("could not be stopped");
    pit.pack("bad", "").run(&["play", "--json", "--mods=bad"], "").never_says("stopped");
}

#[test]
fn a_signal_from_outside_marks_no_pack() {
    let pit = install(&[("bad", &encounter(&straight_line()))]);
    for signal in ["KILL", "TERM", "SEGV", "ABRT"] {
        let script = format!(
            "ulimit -c 0; (sleep 1; kill -{signal} $$) >/dev/null 2>&1 & exec \"$0\" play --json --mods=bad"
        );
        let mut shell = pit.program("/bin/sh");
        shell.env("PATH", "/usr/bin:/bin").args(["-c", &script, BINARY]);
        let ran = Ran::from_command(shell, "1\n");
        assert!(![Some(0), Some(3)].contains(&ran.code), "{signal}: {ran:?}");
        assert!(!pit.path("home/stopped.yaml").exists(), "{signal}");
    }
}

#[test]
fn a_mark_of_format_1_still_counts() {
    let pit = install(&[("bad", &straight_line())]);
    pit.write(
        "home/stopped.yaml",
        std::fs::read(in_repository("tests/formats/2/stopped.yaml")).unwrap(),
    );
    pit.run(&["mods", "list"], "").exits(0).says("could not be stopped");
}
