//! Halls of scenes, and the game files that declare them.

mod checking;
mod examples;
mod in_lua;
mod mapping;
mod mistakes;
mod playing;
mod saving;
mod writing;

use crate::sandpit::{Conversation, Events, Sandpit};

const FILE: &str = "home/mods/tale.game.yaml";

const LIGHTHOUSE: &str = "title: Ten Nights
stats:
  - { id: oil, start: 10, at_min: wreck }
scenes:
  - id: night1
    say: Someone is knocking, $name.
    ways:
      - { label: Let her in, set: guest, oil: -2 }
      - { label: Bar the door }
      - { label: Spill the oil, oil: -10, goto: dawn }
    goto: night2
  - id: night2
    say:
      - Fog. You have $oil pints left.
      - { if: guest and oil < 9, say: She shivers. }
    ways:
      - { label: Ask her name, if: guest, once: true, say: She won't say., goto: night2 }
      - { label: Sleep, goto: [{ if: guest, to: dawn }, wreck] }
  - { id: dawn, title: Two for breakfast, ending: won, say: The boat comes. }
  - { id: wreck, title: The wreck, ending: lost, say: You hear it strike. }
";

/// A home whose only game is `tale`.
fn with_story(yaml: &str) -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "tale"]);
    sandpit.write(FILE, yaml);
    sandpit
}

fn play(sandpit: &Sandpit) -> Conversation {
    sandpit.converse(&["play", "tale", "--name", "Ann"])
}

#[track_caller]
fn labels(turn: &Events) -> Vec<&str> {
    let labels = turn.last("prompt")["labels"].as_array().unwrap();
    labels.iter().map(|label| label.as_str().unwrap()).collect()
}

/// What a turn says, a line for each paragraph.
fn said(turn: &Events) -> Vec<String> {
    turn.text().lines().filter(|line| !line.is_empty()).map(String::from).collect()
}

/// The ending that `inputs` lead to.
#[track_caller]
fn ending_of(sandpit: &Sandpit, inputs: &[&str]) -> String {
    let mut game = play(sandpit);
    for input in inputs {
        assert!(game.send(input).all("rejected").is_empty(), "{input}");
    }
    game.turn.last("end")["ending"].as_str().unwrap_or_default().replace("tale:", "")
}
