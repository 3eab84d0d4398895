//! Released games, played again from their transcripts and their recordings.
//!
//! A transcript is the `--json` stream, after a line of `args` and with an `input` line after each
//! prompt. One that begins with `load` continues the save of that name.

use serde_json::Value;

use super::{assert_keeps, files, without_terms, words};

/// How the host's own sentences begin in the transcripts. The host may reword them.
const HOST_BEGINS: &[&str] = &[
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
    "You Win!",
    "You Lose",
    "Score: ",
    "Playing: ",
    "That is number ",
    "Your run, step by step",
    "  intelligence ",
    "Walk this hall again: ",
    "Zoë, you have:",
    "There is nothing to ",
    "New perk: ",
    "New status: ",
    "Not ranked: ",
    "This game is unranked: ",
    "To repeat this run, ",
];
/// The same for those that begin with the name of a game or an item.
const HOST_HOLDS: &[&str] = &["), seed ", " wears off.", " (/rules explains it"];

fn is_the_hosts(text: &str) -> bool {
    HOST_BEGINS.iter().any(|start| text.starts_with(start))
        || HOST_HOLDS.iter().any(|part| text.contains(part))
}

/// Compares one turn: the packs' text in order, and all the other events but a view's lines. A game
/// may have gained pictures.
fn assert_same_turn(now: &[Value], then: &[Value], is_the_thesis: bool, at: &str) {
    let mut said = now.iter().filter_map(|event| event["text"].as_str());
    let texts =
        then.iter().filter(|event| ["text", "rejected"].map(Value::from).contains(&event["event"]));
    for text in texts.filter_map(|event| event["text"].as_str()) {
        assert!(is_the_hosts(text) || said.any(|now| now == text), "{at} has lost {text:?}");
    }

    let facts = |events: &[Value]| {
        let is_fact = |event: &&Value| event["event"] != "text" && event["event"] != "image";
        let mut facts: Vec<_> = events.iter().filter(is_fact).cloned().collect();
        for fact in facts.iter_mut().filter_map(Value::as_object_mut) {
            let wording = if fact["event"] == "rejected" { "text" } else { "lines" };
            fact.remove(wording);
            if is_the_thesis {
                fact.remove("landmarks");
                let labels = fact.get_mut("labels").and_then(Value::as_array_mut);
                for label in labels.into_iter().flatten() {
                    *label = without_terms(label.as_str().unwrap()).into();
                }
            }
        }
        Value::Array(facts)
    };
    assert_keeps(&facts(now), &facts(then), at);
}

#[test]
fn every_transcript_plays_as_it_did() {
    for (release, file) in files("transcripts") {
        let text = std::fs::read_to_string(&file).unwrap();
        let mut lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let head = lines.next().unwrap();
        let (args, sandpit) = (words(&head["args"]), release.home_for(&head));
        if let ["load", save] = args[..] {
            let save = format!("saves/{save}.yaml");
            release.copy(&save, &sandpit, &format!("home/{save}"));
        }
        let is_the_thesis = text.contains("\"thesis:");
        let (mut game, mut turn) = (sandpit.converse(&args), Vec::new());
        for (number, line) in (2..).zip(lines) {
            let Some(input) = line["input"].as_str() else {
                turn.push(line);
                continue;
            };
            assert_same_turn(
                &game.turn.0,
                &turn,
                is_the_thesis,
                &format!("{}:{number}", file.display()),
            );
            game.send(input);
            turn.clear();
        }
        assert_eq!(turn.last().unwrap()["event"], "end");
        assert_same_turn(
            &game.turn.0,
            &turn,
            is_the_thesis,
            &format!("the end of {}", file.display()),
        );
    }
}

#[test]
fn every_save_has_a_transcript_that_continues_it() {
    for (release, save) in files("saves") {
        let name = format!("transcripts/load_{}.jsonl", save.file_stem().unwrap().display());
        assert!(release.has(&name), "{} has no {name}", save.display());
    }
}

#[test]
fn every_recording_replays() {
    for (release, file) in files("recordings") {
        // A replay loads only the packs that were recorded.
        let sandpit = release.home(release.has("mods").then_some("mods"));
        sandpit.run(&["replay", file.to_str().unwrap()], "").exits(0).says("The replay matches");
    }
}
