//! The state in which the terminal is given back.

use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use vt100::MouseProtocolMode;

use super::{LAST_BUTTON, klotski, regular};
use crate::sandpit::{BINARY, PATIENCE};
use crate::terminal::{CTRL_C, Terminal};

const CTRL_Z: &str = "\x1a";

#[track_caller]
fn assert_restored(terminal: &Terminal) {
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    assert!(terminal.is_cooked());
}

#[test]
fn exit_and_ctrl_c_restore_the_terminal() {
    for keys in ["/quit\r", CTRL_C] {
        let sandpit = regular();
        let mut terminal = klotski(&sandpit);
        assert!(!terminal.is_cooked());
        assert_eq!(terminal.press(keys).exit_code(), Some(0));
        assert_restored(&terminal);
    }
}

#[test]
fn sigterm_and_sigquit_restore_the_terminal() {
    for (signal, code) in [("TERM", 143), ("QUIT", 131)] {
        let sandpit = regular();
        let mut terminal = klotski(&sandpit);
        assert_eq!(terminal.signal(signal).exit_code(), Some(code));
        assert_restored(&terminal);
    }
}

#[test]
fn sigterm_restores_a_terminal_that_is_open_only_for_reading() {
    let sandpit = regular();
    let script = r#"exec "$0" play klotski --name Ann --mute <"$(tty)""#;
    let mut terminal = Terminal::shell(&sandpit, script);
    assert_eq!(terminal.wait_for(LAST_BUTTON).signal("TERM").exit_code(), Some(143));
    assert_restored(&terminal);
}

#[test]
fn a_stop_from_another_process_lends_the_terminal_back_too() {
    let sandpit = regular();
    let script = r#"sh -c 'echo $$ >pid; exec "$0" play klotski --name Ann --mute' "$0"
        echo Paused; read line; fg"#;
    let mut terminal = Terminal::shell(&sandpit, script);
    terminal.wait_for(LAST_BUTTON);
    let stopped = sandpit.program("/bin/sh").args(["-c", "read p <pid; kill -s TSTP $p"]).status();
    assert!(stopped.unwrap().success());
    assert_restored(terminal.wait_for("Paused"));
    terminal.press("\r").wait_for(LAST_BUTTON).click("^N Next").wait_for("Moves: 1");
    assert_eq!(terminal.press(CTRL_C).exit_code(), Some(0));
}

/// With no controlling terminal there is no SIGHUP, so the game has to notice by itself.
#[test]
fn the_game_ends_when_its_terminal_vanishes() {
    let sandpit = regular();
    let mut command = CommandBuilder::new(BINARY);
    command.args(["play", "klotski", "--name", "Ann", "--mute"]);
    command.env("SHELBY_HOME", sandpit.path("home"));
    command.env("TERM", "xterm");
    command.cwd(sandpit.path("work"));
    command.set_controlling_tty(false);
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut game = pair.slave.spawn_command(command).unwrap();
    let mut drawn = BufReader::new(pair.master.try_clone_reader().unwrap()).split(b'^');
    assert!(drawn.any(|text| text.unwrap().starts_with(b"G")));
    drop((drawn, pair));

    let deadline = Instant::now() + PATIENCE;
    while game.try_wait().unwrap().is_none() {
        if Instant::now() > deadline {
            game.kill().unwrap();
            panic!("it is still running");
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_again() {
    let sandpit = regular();
    let script = r#""$0" play klotski --name Ann --mute; echo Paused; read line; fg"#;
    let mut terminal = Terminal::shell(&sandpit, script);
    assert_restored(terminal.wait_for(LAST_BUTTON).press(CTRL_Z).wait_for("Paused"));
    terminal.press("\r").wait_for(LAST_BUTTON).click("^N Next").wait_for("Moves: 1");
    assert_ne!(terminal.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    assert_eq!(terminal.press(CTRL_C).exit_code(), Some(0));
}

/// Only on Linux can the sound system be hidden from the game.
#[cfg(target_os = "linux")]
#[test]
fn without_a_sound_device_nothing_is_written_to_standard_error() {
    let mut sandpit = regular();
    sandpit.write("work/alsa.conf", "");
    sandpit.set_env("ALSA_CONFIG_PATH", sandpit.path("work/alsa.conf"));
    sandpit.set_env("PULSE_SERVER", format!("unix:{}", sandpit.path("work/none").display()));
    sandpit.set_env("AUDIODEVICE", "none");
    let mut terminal =
        Terminal::shell(&sandpit, r#""$0" play klotski --variant 1 --name Ann 2>err"#);
    terminal.wait_for(LAST_BUTTON).press("/next\r/next\r/next\r").wait_for("Again");
    assert_eq!(terminal.press(CTRL_C).exit_code(), Some(0));
    assert_eq!(sandpit.read("work/err"), "");
}
