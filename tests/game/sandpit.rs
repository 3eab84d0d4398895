//! Runs the binary through pipes, with a temporary home and none of the user's environment.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_shelby");
/// Only a hang takes this long, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// The full path of a file in this repository.
pub fn in_repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A folder that holds `home/`, which is `SHELBY_HOME`, and `work/`, the current folder.
pub struct Sandpit {
    root: TempDir,
    env: Vec<(&'static str, OsString)>,
    flags: Vec<String>,
}

impl Sandpit {
    pub fn new() -> Self {
        let root = TempDir::new().unwrap();
        let folder = |name| {
            fs::create_dir(root.path().join(name)).unwrap();
            root.path().join(name).into_os_string()
        };
        folder("work");
        let mut env = vec![("SHELBY_HOME", folder("home")), ("HOME", folder("user"))];
        env.push(("LANG", "C.UTF-8".into()));
        // Windows starts no program without the first; the second is for measuring coverage.
        for name in ["SYSTEMROOT", "LLVM_PROFILE_FILE"] {
            env.extend(std::env::var_os(name).map(|value| (name, value)));
        }
        Self { root, env, flags: Vec::new() }
    }

    /// Adds flags to every later run.
    pub fn with_flags(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|flag| flag.to_string()));
        self
    }

    /// A hall of three steps, with 10 of each stat, and no pack but `mine`, which is `script`.
    /// Walking it untouched scores 700.
    pub fn short_hall(script: &str) -> Self {
        let sandpit = Self::new().with_flags(&["--mods", "mine"]);
        sandpit.config("hall: { steps: 3, intelligence: 10, time: 10, money: 10 }");
        sandpit.pack("mine", script);
        sandpit
    }

    /// The usual hall with no pack but `tests/packs/corridor`, which has every kind of prompt.
    pub fn corridor() -> Self {
        let folder = in_repository("tests/packs/corridor");
        Self::new().with_flags(&["--mods-dir", &folder, "--mods", "corridor"])
    }

    /// The hall `fair` of `tests/packs/fairground`, which has perks, events and a profile.
    pub fn fairground() -> Self {
        let folder = in_repository("tests/packs/fairground");
        Self::new().with_flags(&["--mods-dir", &folder, "--mods", "stall"])
    }

    /// Sets a variable for every later run.
    pub fn set_env(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.unset_env(name);
        self.env.push((name, value.into()));
    }

    pub fn unset_env(&mut self, name: &str) {
        self.env.retain(|(other, _)| *other != name);
    }

    /// Where `path`, such as `home/scores.yaml` or `work/walk.yaml`, really is.
    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// The names in a folder, sorted; none if it doesn't exist.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    /// Installs a pack of one script, as `home/mods/ID/init.lua`.
    pub fn pack(&self, id: &str, script: &str) -> &Self {
        self.write(&format!("home/mods/{id}/init.lua"), script)
    }

    pub fn config(&self, yaml: &str) -> &Self {
        self.write("home/config.yaml", yaml)
    }

    /// Any program, set up to run in the sandpit.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.env.iter().cloned()).current_dir(self.path("work"));
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(args).args(&self.flags);
        command
    }

    /// Runs `shelby` to its end, with `input` piped to it.
    #[track_caller]
    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::from_command(self.command(args), input)
    }

    /// Starts `shelby --json` and reads as far as its first prompt.
    #[track_caller]
    pub fn converse(&self, args: &[&str]) -> Conversation {
        let mut command = self.command(args);
        command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        let mut conversation = Conversation { child, input, lines, turn: Events(Vec::new()) };
        conversation.listen();
        conversation
    }
}

/// A finished run.
#[derive(Debug)]
pub struct Ran {
    /// `None` if a signal ended it, as happens when it outlasts `PATIENCE`.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// The code that it should have: 0, unless a test has asked for another.
    expected: i32,
}

impl Ran {
    #[track_caller]
    pub fn from_command(command: Command, input: impl AsRef<[u8]>) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let Output { status, stdout, stderr } =
            command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self { code: status.code(), stdout: text(stdout), stderr: text(stderr), expected: 0 }
    }

    #[track_caller]
    fn insist(self, holds: bool, expected: std::fmt::Arguments) -> Self {
        let Self { code, stdout, stderr, .. } = &self;
        assert!(holds, "expected {expected}\nexit: {code:?}\nstdout:\n{stdout}\nstderr:\n{stderr}");
        self
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        let holds = self.code == Some(code);
        Self { expected: code, ..self }.insist(holds, format_args!("exit code {code}"))
    }

    /// Asserts that standard output has `text`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let holds = self.stdout.contains(text);
        self.insist(holds, format_args!("{text:?} on stdout"))
    }

    /// Asserts that standard error has `text`.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        let holds = self.stderr.contains(text);
        self.insist(holds, format_args!("{text:?} on stderr"))
    }

    /// Asserts that neither stream has `text`, and not merely because the program has failed.
    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        let holds = !self.stdout.contains(text) && !self.stderr.contains(text);
        let expected = self.expected;
        self.exits(expected).insist(holds, format_args!("no {text:?}"))
    }

    /// The output of a `--json` game.
    #[track_caller]
    pub fn events(&self) -> Events {
        Events(self.stdout.lines().map(parse).collect())
    }

    /// The output of a `--json` command that prints one value.
    #[track_caller]
    pub fn json(&self) -> Value {
        parse(&self.stdout)
    }
}

#[track_caller]
fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap_or_else(|error| panic!("{error} in {line:?}"))
}

/// Part of the `--json` stream.
#[derive(Clone, Debug, PartialEq)]
pub struct Events(pub Vec<Value>);

impl Events {
    /// The events of one kind, such as `fault`.
    pub fn all(&self, kind: &str) -> Vec<&Value> {
        self.0.iter().filter(|event| event["event"] == kind).collect()
    }

    #[track_caller]
    pub fn last(&self, kind: &str) -> &Value {
        self.all(kind).pop().unwrap_or_else(|| panic!("no {kind} event in {:#?}", self.0))
    }

    /// All that the `text` events say, a line each.
    pub fn text(&self) -> String {
        let texts = self.all("text").into_iter().filter_map(|event| event["text"].as_str());
        texts.collect::<Vec<_>>().join("\n")
    }
}

/// A `--json` game that is running. Dropping it kills the game, unless that has ended.
pub struct Conversation {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// What came after the last line sent, up to and including the next `prompt` or the `end`.
    pub turn: Events,
}

impl Conversation {
    /// Answers the waiting prompt, and gives the new `turn`.
    #[track_caller]
    pub fn send(&mut self, line: impl AsRef<[u8]>) -> &Events {
        self.input.write_all(&[line.as_ref(), b"\n"].concat()).expect("the game is listening");
        self.listen();
        &self.turn
    }

    /// The waiting prompt, or `None` once the game has ended.
    pub fn prompt(&self) -> Option<&Value> {
        self.turn.0.last().filter(|event| event["event"] == "prompt")
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    #[track_caller]
    fn listen(&mut self) {
        self.turn.0.clear();
        while self.prompt().is_none() && self.turn.0.last().is_none_or(|e| e["event"] != "end") {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => self.turn.0.push(parse(&line)),
                Err(RecvTimeoutError::Timeout) => panic!("the game hangs after {:#?}", self.turn),
                Err(_) => {
                    panic!("the game left with {:?} after {:#?}", self.child.wait(), self.turn)
                }
            }
        }
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        // A game that has ended still has its recording to write.
        if self.turn.0.last().is_none_or(|event| event["event"] != "end") {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}
