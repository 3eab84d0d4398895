//! Every bundled game as a release played it, on the default packs.
//!
//! The files in `tests/released/N` were written by the release that brought format N (format 1:
//! commit 9d2e5f6). They are never edited or made again: a test that fails here means that a
//! released game has changed.
//!
//! A transcript is the `--json` stream, after a line of `args` and with an `input` line after each
//! prompt. One that begins with `load` continues the save of that name.

use std::path::PathBuf;

use serde_json::Value;

use crate::sandpit::{Sandpit, in_repository};

/// How the host's own sentences begin in format 1's transcripts. The host may reword them.
const HOST_BEGINS: [&str; 21] = [
    "You move forward one step",
    "You work through a stack of papers",
    "You check under the vending machines",
    "You gain ",
    "You lose ",
    "You receive: ",
    "You part with: ",
    "You go forward ",
    "You go back ",
    "You ran out of ",
    "You quit. ",
    "You Win! ",
    "You Lose",
    "Score: ",
    "Playing: ",
    "That is number ",
    "Your run, step by step",
    "  intelligence ",
    "Walk this hall again: ",
    "Zoë, you have:",
    "There is nothing to ",
];
/// The same for its headings, which begin with a game's title.
const HOST_HOLDS: [&str; 2] = ["), seed ", " (/rules explains it"];

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(in_repository(&format!("tests/released/1/{folder}"))).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files.sort();
    files
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(in_repository(&format!("tests/released/1/{path}"))).unwrap()
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// Asserts that `now` has all that `then` had. An object may have gained fields.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                let now = now.get(name).unwrap_or_else(|| panic!("{at} has lost {name}"));
                assert_keeps(now, then, &format!("{at}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, at));
        }
        _ => assert_eq!(now, then, "{at}"),
    }
}

fn is_the_hosts(text: &str) -> bool {
    HOST_BEGINS.iter().any(|start| text.starts_with(start))
        || HOST_HOLDS.iter().any(|part| text.contains(part))
}

/// Compares one turn: the packs' text in order, and all the other events but a view's lines.
fn assert_same_turn(now: &[Value], then: &[Value], at: &str) {
    let mut said = now.iter().filter_map(|event| event["text"].as_str());
    let texts =
        then.iter().filter(|event| ["text", "rejected"].map(Value::from).contains(&event["event"]));
    for text in texts.filter_map(|event| event["text"].as_str()) {
        assert!(is_the_hosts(text) || said.any(|now| now == text), "{at} has lost {text:?}");
    }

    let facts = |events: &[Value]| {
        let mut facts: Vec<_> = events.iter().filter(|e| e["event"] != "text").cloned().collect();
        for fact in facts.iter_mut().filter_map(Value::as_object_mut) {
            let wording = if fact["event"] == "rejected" { "text" } else { "lines" };
            fact.remove(wording);
        }
        Value::Array(facts)
    };
    assert_keeps(&facts(now), &facts(then), at);
}

#[test]
fn every_transcript_plays_as_it_did() {
    for file in files("transcripts") {
        let text = std::fs::read_to_string(&file).unwrap();
        let mut lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let (head, sandpit) = (lines.next().unwrap(), Sandpit::new());
        let args = words(&head["args"]);
        if let ["load", save] = args[..] {
            sandpit.write(&format!("home/saves/{save}.yaml"), read(&format!("saves/{save}.yaml")));
        }
        let (mut game, mut turn) = (sandpit.converse(&args), Vec::new());
        for (number, line) in (2..).zip(lines) {
            let Some(input) = line["input"].as_str() else {
                turn.push(line);
                continue;
            };
            assert_same_turn(&game.turn.0, &turn, &format!("{}:{number}", file.display()));
            game.send(input);
            turn.clear();
        }
        assert_eq!(turn.last().unwrap()["event"], "end");
        assert_same_turn(&game.turn.0, &turn, &format!("the end of {}", file.display()));
    }
}

#[test]
fn every_save_has_a_transcript_that_continues_it() {
    let transcripts = files("transcripts");
    for save in files("saves") {
        let name = format!("load_{}.jsonl", save.file_stem().unwrap().display());
        assert!(transcripts.iter().any(|file| file.ends_with(&name)), "there is no {name}");
    }
}

#[test]
fn every_recording_replays() {
    for file in files("recordings") {
        let ran = Sandpit::new().run(&["replay", file.to_str().unwrap()], "");
        ran.exits(0).says("The replay matches");
    }
}

#[test]
fn the_top_tens_are_whole_and_take_new_scores() {
    let sandpit = Sandpit::new();
    sandpit.write("home/scores.yaml", read("scores.yaml"));
    let then: Value = serde_json::from_slice(&read("scores.json")).unwrap();
    let compare = |game: &str| {
        let now = sandpit.run(&["scores", game, "--json"], "").exits(0).json();
        assert_keeps(&now, &then[game], game);
    };
    compare("klotski");
    let solution = "i right\nh left\na down\n";
    let ran = sandpit.run(&["play", "klotski", "--variant", "1", "--name", "Ann"], solution);
    ran.exits(0).says("number 2 in the top ten");
    ["hall", "minefield", "aces_up", "roulette"].into_iter().for_each(compare);
}

#[test]
fn every_simulation_gives_the_same_games() {
    for file in files("simulations") {
        let then: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let args = [words(&then["args"]), vec!["--json"]].concat();
        let now = Sandpit::new().run(&args, "").exits(0).json();
        assert_keeps(&now, &then["result"], &file.display().to_string());
    }
}
