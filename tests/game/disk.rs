//! Full disks, kills in mid-write, and homes that can't be written to.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use crate::sandpit::Sandpit;

/// Makes a save that takes many blocks.
const HOARD: &str = "register.on('start', function() storage.hoard = ('x'):rep(200000) end)";

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_files_and_says_so() {
    use crate::sandpit::{BINARY, Ran};

    let sandpit = Sandpit::short_hall(HOARD);
    sandpit.run(&["play"], "Ann\n/save x\n1\n1\n1\n").says("You Win");
    let files = ["home/saves/x.yaml", "home/scores.yaml", "home/config.yaml"];
    let before = (files.map(|file| sandpit.read(file)), sandpit.list("home"));
    // A write past the limit fails as it does on a full disk.
    let with_room_for = |blocks: u32, args: &str, input: &str| {
        let mut shell = sandpit.program("/bin/sh");
        shell.args(["-c", &format!("ulimit -f {blocks}; exec \"$0\" {args}"), BINARY]);
        Ran::from_command(shell, input)
    };
    with_room_for(8, "play --mods mine", "Bo\n1\n/save x\ny\n").exits(0).says("Not saved");
    with_room_for(0, "play --mods mine", "Bo\n1\n1\n1\n").exits(0).says("700 was not kept");
    with_room_for(0, "mods disable mine", "").exits(1).complains("can't write");
    assert_eq!((files.map(|file| sandpit.read(file)), sandpit.list("home")), before);
    assert_eq!(sandpit.list("home/saves"), ["x.yaml"]);
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save() {
    let sandpit = Sandpit::short_hall(HOARD);
    for round in 0..20 {
        let mut command = sandpit.command(&["play", "--json"]);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all("/save x\n".repeat(200).as_bytes()).unwrap();
        let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("Saved")));
        // This only scatters the kills among the writes; any moment must do.
        std::thread::sleep(Duration::from_micros(round * 1_700));
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(sandpit.read("home/saves/x.yaml").len() > 200_000);
        sandpit.run(&["load", "x"], "").exits(0).says("3 steps");
    }
}

#[test]
fn what_a_kill_left_half_written_is_cleared_away_later() {
    let sandpit = Sandpit::short_hall("");
    for (name, hours) in [(".shelby-left.tmp", 2), (".shelby-busy.tmp", 0), ("notes.tmp", 2)] {
        let path = format!("home/saves/{name}");
        let file = File::options().write(true).open(sandpit.write(&path, "").path(&path)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600)).unwrap();
    }
    sandpit.run(&["play"], "Ann\n/save x\n").says("Saved");
    assert_eq!(sandpit.list("home/saves"), [".shelby-busy.tmp", "notes.tmp", "x.yaml"]);
}

/// Permissions don't stop root, but nobody can make a folder inside a file.
fn unwritable_home() -> Sandpit {
    let mut sandpit = Sandpit::new().with_flags(&["--mods", "mine", "--mods-dir", "packs"]);
    sandpit.write("work/packs/mine.lua", "").write("file", "");
    sandpit.set_env("SHELBY_HOME", sandpit.path("file/home"));
    sandpit
}

#[test]
fn an_unwritable_home_still_lets_one_win_with_a_warning() {
    let input = format!("Ann\n2\n1\n/save x\n{}", "1\n".repeat(20));
    let ran = unwritable_home().run(&[], input).exits(0);
    ran.says("Not saved").says("You Win").says("was not kept");
}

#[cfg(unix)]
#[test]
fn an_unwritable_home_is_warned_of_once_at_a_terminal() {
    let sandpit = unwritable_home();
    let mut terminal = crate::terminal::Terminal::open(&sandpit, &["play", "--name", "Ann"]);
    terminal.answer("option:", "skip").answer("action:", "1").answer("action:", "1");
    let screen = terminal.wait_for("18 steps").text();
    assert_eq!(screen.matches("not being saved automatically").count(), 1, "{screen}");
}
