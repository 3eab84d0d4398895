//! The state in which the terminal is given back.

use vt100::MouseProtocolMode;

use super::{LAST_BUTTON, klotski, regular};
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
fn sigterm_restores_the_terminal() {
    let sandpit = regular();
    let mut terminal = klotski(&sandpit);
    assert_eq!(terminal.signal("TERM").exit_code(), Some(143));
    assert_restored(&terminal);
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
    terminal.wait_for(LAST_BUTTON).press("/next\r/next\r/next\r").wait_for("Continue");
    assert_eq!(terminal.press(CTRL_C).exit_code(), Some(0));
    assert_eq!(sandpit.read("work/err"), "");
}
