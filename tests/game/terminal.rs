//! Runs the binary in a real pseudo-terminal, and reads the screen as a player would.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandpit::{BINARY, PATIENCE, Sandpit};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const TAB: &str = "\t";
pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const CTRL_R: &str = "\x12";

/// A running game and its screen. Dropping it kills the game.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that has been written since the last key, escapes included.
    fresh: Vec<u8>,
}

/// A column and a row, from 0.
pub type Point = (u16, u16);

/// What a terminal sends for a mouse button (0 is left, 1 middle, 2 right, 32 a drag): `M` down,
/// `m` up.
pub fn mouse(button: u8, (column, row): Point, end: char) -> String {
    format!("\x1b[<{button};{};{}{end}", column + 1, row + 1)
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

impl Terminal {
    /// Starts `shelby` in 80 columns, with rows enough that little scrolls away.
    pub fn open(sandpit: &Sandpit, args: &[&str]) -> Self {
        Self::sized(sandpit, args, 80, 100)
    }

    /// Starts the hall, gets past its tutorial if that comes, and waits at the first menu.
    #[track_caller]
    pub fn in_the_hall(sandpit: &Sandpit, name: &str) -> Self {
        let mut terminal = Self::open(sandpit, &["play", "--name", name]);
        if terminal.wait_for_prompt(":").text().contains("tutorial") {
            terminal.press("skip\r").wait_for_prompt("action:");
        }
        terminal
    }

    /// The game is muted, so that no test is ever heard.
    pub fn sized(sandpit: &Sandpit, args: &[&str], columns: u16, rows: u16) -> Self {
        Self::running(sandpit, sandpit.command(args).arg("--mute"), columns, rows)
    }

    /// Runs a shell script, with job control, in 80 by 24. `$0` is the game.
    pub fn shell(sandpit: &Sandpit, script: &str) -> Self {
        Self::running(sandpit, sandpit.program("/bin/sh").args(["-mc", script, BINARY]), 80, 24)
    }

    /// The environment is the sandpit's, with `TERM=xterm-256color` unless that sets another.
    fn running(sandpit: &Sandpit, piped: &Command, columns: u16, rows: u16) -> Self {
        let mut command = CommandBuilder::new(piped.get_program());
        command.args(piped.get_args());
        command.cwd(sandpit.path("work"));
        command.env_clear();
        command.env("TERM", "xterm-256color");
        for (name, value) in piped.get_envs() {
            command.env(name, value.unwrap_or_default());
        }
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self { child, master: pair.master, keyboard, output, parser, fresh: Vec::new() }
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.fresh.clear();
        self.keyboard.write_all(keys.as_ref()).and_then(|()| self.keyboard.flush()).unwrap();
        self
    }

    /// Waits for `text`, and gives where it first begins.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Point {
        let place = |screen: &vt100::Screen| {
            (0..).zip(screen.rows(0, screen.size().1.get())).find_map(|(row, line)| {
                line.find(text).map(|start| (line[..start].chars().count() as u16, row))
            })
        };
        place(self.wait_until(text, |screen| place(screen).is_some()).screen()).unwrap()
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let point = self.find(text);
        self.click_at(point)
    }

    pub fn click_at(&mut self, point: Point) -> &mut Self {
        self.press(mouse(0, point, 'M') + &mouse(0, point, 'm'))
    }

    pub fn right_click_at(&mut self, point: Point) -> &mut Self {
        self.press(mouse(2, point, 'M') + &mouse(2, point, 'm'))
    }

    pub fn drag(&mut self, from: Point, to: Point) -> &mut Self {
        self.press([mouse(0, from, 'M'), mouse(32, to, 'M'), mouse(0, to, 'm')].concat())
    }

    /// Waits for the line editor to show `prompt`, then types `line` and Enter.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.wait_for_prompt(prompt).press(format!("{line}\r"))
    }

    /// Like `answer`, where the terminal does its own editing.
    #[track_caller]
    pub fn reply(&mut self, prompt: &str, line: &str) -> &mut Self {
        self.wait_for_line(prompt).press(format!("{line}\r"))
    }

    /// Waits until `text` is anywhere on the screen.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    /// Waits until the cursor's row, redrawn since the last key, ends with `text`.
    #[track_caller]
    pub fn wait_for_line(&mut self, text: &str) -> &mut Self {
        self.wait(text, |terminal| !terminal.fresh.is_empty() && terminal.line().ends_with(text))
    }

    /// Waits until the line editor has begun a new, empty line after `prompt`. Keys pressed
    /// sooner would go to the terminal's own editing instead.
    #[track_caller]
    pub fn wait_for_prompt(&mut self, prompt: &str) -> &mut Self {
        // The editor turns bracketed paste on for each line, once the terminal is raw.
        const BEGUN: &[u8] = b"\x1b[?2004h";
        self.wait(prompt, |terminal| {
            terminal.fresh.windows(BEGUN.len()).any(|bytes| bytes == BEGUN)
                && terminal.screen().bracketed_paste()
                && terminal.line().ends_with(prompt)
        })
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        self.wait(what, |terminal| holds(terminal.screen()))
    }

    #[track_caller]
    fn wait(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            if let Err(why) = self.read(deadline) {
                panic!("waiting for {what:?}: {why}. The screen:\n{}", self.text());
            }
        }
        self
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.parser.process(&bytes);
        self.fresh.extend(bytes);
        Ok(())
    }

    /// The screen as of the last wait, with its colours and modes.
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// All that has been written since the last key, escapes included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.fresh).into()
    }

    /// Whether any line has been too long for the window.
    pub fn has_wrapped(&self) -> bool {
        (0..self.screen().size().0.get()).any(|row| self.screen().row_wrapped(row))
    }

    /// The row that the cursor is in.
    pub fn line(&self) -> String {
        let (row, columns) = (self.screen().cursor_position().0, self.screen().size().1.get());
        self.screen().rows(0, columns).nth(row.into()).unwrap_or_default().trim_end().to_owned()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Waits until every thread of the game is asleep, so that it has dealt with any signal.
    #[cfg(target_os = "linux")]
    pub fn wait_until_idle(&mut self) -> &mut Self {
        let threads = format!("/proc/{}/task", self.child.process_id().unwrap());
        let is_asleep = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("stat"))
                .map_or(true, |it| it.contains(") S "))
        };
        let deadline = Instant::now() + PATIENCE;
        while !std::fs::read_dir(&threads).unwrap().flatten().all(is_asleep) {
            assert!(Instant::now() < deadline, "the game is still busy");
        }
        self
    }

    /// Sends the game a signal by its name, such as `KILL` or `HUP`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Whether the terminal echoes and edits lines by itself, as a shell expects to find it.
    pub fn is_cooked(&self) -> bool {
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        let has = |flag| modes.split(|c: char| !c.is_alphanumeric()).any(|word| word == flag);
        has("ICANON") && has("ECHO")
    }

    /// Reads to the end of the output. Gives `None` if a signal killed the game.
    #[track_caller]
    pub fn exit_code(&mut self) -> Option<u32> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.read(deadline) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
            }
        }
        let status = self.child.wait().unwrap();
        status.signal().is_none().then(|| status.exit_code())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
