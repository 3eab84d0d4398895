//! A pack that can't be stopped ends the program, and costs nothing but the restart.

use super::trial::{encounter, install};
use crate::sandpit::in_repository;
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

/// Only Linux tells how much memory a process holds, which shows that the pack is running.
#[cfg(target_os = "linux")]
#[test]
fn a_signal_from_outside_marks_no_pack() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    use super::trial::figure_of;
    use crate::sandpit::{BINARY, PATIENCE};

    let pit = install(&[("bad", &straight_line())]);
    for signal in [Signal::KILL, Signal::TERM, Signal::SEGV, Signal::ABORT] {
        let mut shell = pit.program("/bin/sh");
        shell.args(["-c", "ulimit -c 0; exec \"$0\" play --json --mods=bad", BINARY]);
        let mut game = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let deadline = Instant::now() + PATIENCE;
        while figure_of(game.id(), "status", "VmHWM:") < 72 * 1024 {
            assert!(Instant::now() < deadline, "the pack has not made its long texts");
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&game), signal).unwrap();
        let status = game.wait().unwrap();
        let ended_by = status.signal().or(status.code().map(|code| code - 128));
        assert_eq!(ended_by, Some(signal.as_raw()));
        assert!(!pit.path("home/stopped.yaml").exists(), "{signal:?}");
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
