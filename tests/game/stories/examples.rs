//! The games in `examples/`.

use serde_json::Value;

use super::checking::way_to;
use super::saving::plays_the_same_across_saves;
use crate::sandpit::{Sandpit, in_repository};

/// Checks the example, and plays to each of its `count` endings: with saves, and by ear.
fn proves_sound(game: &str, count: usize) {
    let (examples, pack) = (in_repository("examples"), in_repository(&format!("examples/{game}")));
    let sandpit = Sandpit::new().with_flags(&["--mods-dir", &examples]);
    let report = sandpit.run(&["check", &pack, "--json"], "").exits(0).json();
    assert_eq!(report["findings"], Value::Array(Vec::new()));
    let endings = report["packs"][0]["endings"].as_array().unwrap();
    assert_eq!(endings.len(), count);
    for ending in endings {
        let seed = format!("--seed={}", ending["seed"]);
        let inputs = way_to(&sandpit, game, ending);
        // With `--dev`, a board inside the story can be won as the checker wins it.
        let start = ["play", game, &seed, "--name=Ann", "--dev"];
        let heard = sandpit.run(&[&start[..], &["--spoken"]].concat(), inputs.join("\n") + "\n");
        heard.says(ending["title"].as_str().unwrap());
        if ending["won"] == true && *ending == endings[0] {
            plays_the_same_across_saves(&sandpit, &start, &inputs);
        }
    }
    sandpit.run(&["map", game, "--output", "map.svg"], "").exits(0);
    sandpit.run(&["test", &pack], "").exits(0);
    Sandpit::new().run(&["play", game], "").exits(2);
}

#[test]
fn the_story_is_sound() {
    proves_sound("night_ferry", 5);
}

#[test]
fn the_card_game_is_sound() {
    proves_sound("queen_bee", 9);
}
