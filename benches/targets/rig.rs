//! Runs programs in a home of their own, and times them.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

pub const SHELBY: &str = env!("CARGO_BIN_EXE_shelby");

/// Milliseconds that `work` takes.
pub fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

/// The sample that `share` of the samples are no larger than.
pub fn percentile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() as f64 * share).ceil() as usize).max(1) - 1]
}

pub fn median(runs: usize, sample: impl FnMut() -> f64) -> f64 {
    percentile(std::iter::repeat_with(sample).take(runs).collect(), 0.5)
}

/// The medians of a work and its baseline. They take turns, because a shared machine changes speed.
pub fn in_turns(
    runs: usize,
    work: impl Fn() -> f64,
    baseline: impl Fn() -> Option<f64>,
) -> (f64, Option<f64>) {
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..runs).map(|_| (work(), baseline())).unzip();
    let theirs: Option<Vec<_>> = theirs.into_iter().collect();
    (percentile(ours, 0.5), theirs.map(|theirs| percentile(theirs, 0.5)))
}

pub struct Rig(TempDir);

impl Rig {
    /// A home with one small pack of the player's own, as any modder's has.
    pub fn new() -> Self {
        let rig = Self(TempDir::new().unwrap());
        rig.write("mods/mine.lua", &super::encounter(0));
        rig
    }

    pub fn write(&self, path: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    pub fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path()).env("SHELBY_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    /// Milliseconds from start to exit; `None` if the program is not installed.
    pub fn run(&self, program: &str, args: &[&str], input: &str) -> Option<f64> {
        let mut output = None;
        let taken = time(|| {
            output = self.command(program, args).spawn().ok().map(|mut child| {
                child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
                child.wait_with_output().unwrap()
            });
        });
        let output = output?;
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(
            output.status.success() && !printed.contains("left out"),
            "{program} {args:?}: {printed}"
        );
        Some(taken)
    }

    pub fn shelby(&self, args: &[&str], input: &str) -> f64 {
        self.run(SHELBY, args, input).unwrap()
    }

    /// Starts a `--json` game, and reads up to its first prompt.
    pub fn play(&self, args: &[&str]) -> Live {
        let mut child = self.command(SHELBY, &[args, &["--json"]].concat()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut live = Live { child, output };
        live.read();
        live
    }

    /// Milliseconds for each of `moves` lines at a terminal, from Enter to the line editor's next prompt.
    pub fn at_a_terminal(&self, args: &[&str], line: &str, moves: usize) -> Vec<f64> {
        /// The line editor asks for bracketed paste as it begins to read.
        const READY: &[u8] = b"\x1b[?2004h";
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(SHELBY);
        command.args(args);
        command.cwd(self.0.path());
        command.env("SHELBY_HOME", self.0.path());
        command.env("TERM", "xterm");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut keys = pair.master.take_writer().unwrap();
        let mut screen = BufReader::new(pair.master.try_clone_reader().unwrap()).bytes();
        let mut wait = || {
            let mut shown = Vec::new();
            while !shown.ends_with(READY) {
                shown.push(screen.next().unwrap().unwrap());
            }
        };
        wait();
        let mut send = || {
            keys.write_all(format!("{line}\r").as_bytes()).unwrap();
            wait();
        };
        let times = (0..moves).map(|_| time(&mut send)).collect();
        child.kill().and_then(|()| child.wait()).unwrap();
        times
    }
}

pub struct Live {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Live {
    fn read(&mut self) {
        for line in (&mut self.output).lines().map(Result::unwrap) {
            let is = |event: &str| line.starts_with(&format!("{{\"event\":\"{event}\""));
            assert!(!is("fault") && !is("rejected"), "{line}");
            if is("prompt") || is("end") {
                return;
            }
        }
    }

    /// Milliseconds from sending a line to the next prompt.
    pub fn send(&mut self, line: &str) -> f64 {
        time(|| {
            self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
            self.read();
        })
    }

    /// The most memory used so far, where the system tells.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(kilobytes.trim().trim_end_matches(" kB").parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
