//! The profile under many games at once, kills and a full disk.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::Barrier;
use std::time::Duration;

use serde_json::json;

use super::{PEDOMETER, play, stored};
use crate::sandpit::{Conversation, Sandpit};

/// Sends `line` to every game at the same moment.
fn all_send(games: &mut [Conversation], line: &str) {
    let barrier = Barrier::new(games.len());
    std::thread::scope(|scope| {
        for game in games {
            scope.spawn(|| {
                barrier.wait();
                game.send(line);
            });
        }
    });
}

#[test]
fn fifty_games_that_end_at_once_lose_no_count_or_award() {
    let sandpit = Sandpit::short_hall(
        "local profile = require('shelby:profile')
         for n = 1, 50 do register.achievement { id = 'n' .. n, title = 'N' } end
         register.on('start', function()
           local n = tonumber(ui.ask('Which?'))
           profile.add('sum', n) profile.max('high', n) profile.min('low', n) profile.award('n' .. n)
         end)",
    );
    let start = |n: i32| {
        let mut game = sandpit.converse(&["play", "--name=Ann"]);
        for line in [&n.to_string(), "1", "1"] {
            game.send(line);
        }
        game
    };
    all_send(&mut (1..=50).map(start).collect::<Vec<_>>(), "1");
    let profile = stored(&sandpit);
    assert_eq!(profile["data"]["mine"], json!({ "sum": 1275, "high": 50, "low": 1 }));
    assert_eq!(profile["achievements"].as_array().unwrap().len(), 50);
}

#[test]
fn one_save_that_ends_in_ten_windows_at_once_counts_once() {
    let sandpit = Sandpit::short_hall(PEDOMETER);
    play(&sandpit, &["play"], "1\n1\n/save x\n");
    let mut games: Vec<_> = (0..10).map(|_| sandpit.converse(&["load", "x"])).collect();
    all_send(&mut games, "1");
    assert_eq!(games.iter().filter(|game| game.turn.last("end")["ranked"] == true).count(), 1);
    assert_eq!(stored(&sandpit)["data"]["mine"]["steps"], 3);
}

/// Makes a profile of many blocks, whose two counts are equal in any whole one.
const HOARD: &str = "local profile = require('shelby:profile')
register.on('start', function() profile.add('a') profile.set('m', ('x'):rep(200000)) profile.add('z') end)";

fn runs_counted(sandpit: &Sandpit) -> i64 {
    let data = &stored(sandpit)["data"]["mine"];
    assert_eq!((&data["a"], data["m"].as_str().unwrap().len()), (&data["z"], 200_000));
    data["a"].as_i64().unwrap()
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_profile_or_the_new() {
    let sandpit = Sandpit::short_hall(HOARD);
    play(&sandpit, &["play"], "1\n1\n1\n");
    for round in 0..20 {
        let before = runs_counted(&sandpit);
        let mut command = sandpit.command(&["play", "--json", "--name=Ann"]);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        game.stdin.as_mut().unwrap().write_all(b"1\n1\n1\n").unwrap();
        let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("\"steps_left\":1")));
        // This only scatters the kills around the write; any moment must do.
        std::thread::sleep(Duration::from_micros(round * round * 200));
        game.kill().unwrap();
        game.wait().unwrap();
        assert!([before, before + 1].contains(&runs_counted(&sandpit)));
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_profile_and_says_so() {
    use crate::sandpit::{BINARY, Ran};

    let sandpit = Sandpit::short_hall(HOARD);
    play(&sandpit, &["play"], "1\n1\n1\n");
    let mut shell = sandpit.program("/bin/sh");
    shell.args(["-c", "ulimit -f 8; exec \"$0\" play --mods mine", BINARY]);
    Ran::from_command(shell, "Ann\n1\n1\n1\n").exits(0).says("not in your profile");
    assert_eq!(runs_counted(&sandpit), 1);
    assert!(!sandpit.list("home/profiles").iter().any(|name| name.ends_with(".tmp")));
}
