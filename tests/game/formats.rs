//! The files in `tests/formats` were written by released formats, and must open for good.
//! They are never made again: a new format gets a new folder.

use crate::sandpit::{Sandpit, in_repository};

fn with_format_1(file: &str, place: &str) -> Sandpit {
    let sandpit = Sandpit::corridor();
    sandpit.write(place, std::fs::read(in_repository(&format!("tests/formats/1/{file}"))).unwrap());
    sandpit
}

#[test]
fn a_format_1_save_opens_in_the_middle_of_its_puzzle() {
    let sandpit = with_format_1("save.yaml", "home/saves/old.yaml");
    let mut game = sandpit.converse(&["load", "old"]);
    assert_eq!(game.prompt().unwrap()["text"], "What is 2 + 2?");
    assert!(!game.turn.text().contains("changed"));
    let stats = game.send("4").last("stats");
    assert_eq!((&stats["intelligence"], &stats["steps_left"]), (&26.into(), &13.into()));
    assert!(game.send("notes").text().contains("Bag: sword, 3 gold, true"));
    assert!(game.send("view").text().contains("Lamp x"));
}

#[test]
fn a_format_1_save_of_a_board_keeps_its_undo_history() {
    let sandpit = with_format_1("board_save.yaml", "home/saves/old.yaml");
    let mut game = sandpit.converse(&["load", "old"]);
    assert_eq!(game.turn.last("view")["moves"], 2);
    assert_eq!(game.send("undo").last("view")["moves"], 1);
}

#[test]
fn format_1_scores_are_shown_and_added_to() {
    let sandpit = with_format_1("scores.yaml", "home/scores.yaml");
    sandpit.run(&["play", "pile", "--name", "Newcomer"], "2\n2\n2\n").never_says("damaged");
    sandpit.run(&["scores", "pile"], "").says("李雷").says("Newcomer");
    sandpit.run(&["scores"], "").exits(0).says("José").says("43183");
}

#[test]
fn a_format_1_recording_replays() {
    let sandpit = with_format_1("recording.yaml", "work/old.yaml");
    sandpit.run(&["replay", "old.yaml"], "").exits(0).says("The replay matches");
}

#[test]
fn a_format_1_config_keeps_its_meaning() {
    let sandpit = with_format_1("config.yaml", "home/config.yaml");
    let config = sandpit.run(&["config", "show", "--json"], "").exits(0).json();
    for (key, value) in [
        ("/packs/core/enabled", "false"),
        ("/packs/corridor/weight_scale", "0.5"),
        ("/weights/corridor:pedlar", "5.0"),
        ("/hall/steps", "12"),
        ("/hall/time", "[30,40]"),
        ("/audio/music", "10"),
        ("/display", "\"line\""),
        ("/text_speed", "\"instant\""),
    ] {
        assert_eq!(config.pointer(key).unwrap().to_string(), value, "{key}");
    }
}

/// The scores and the profile of this release are each still their format 1.
fn with_format_2(sandpit: Sandpit, files: &[(&str, &str)]) -> Sandpit {
    for (file, place) in files {
        sandpit.write(
            place,
            std::fs::read(in_repository(&format!("tests/formats/2/{file}"))).unwrap(),
        );
    }
    sandpit
}

#[test]
fn a_format_2_save_has_its_perks_and_its_writes_and_is_known_to_its_profile() {
    let files =
        [("save.yaml", "home/saves/old.yaml"), ("profile.yaml", "home/profiles/jos%C3%A9.yaml")];
    let sandpit = with_format_2(Sandpit::fairground(), &files);
    let mut game = sandpit.converse(&["load", "old"]);
    assert_eq!(game.prompt().unwrap()["text"], "A word for the book?");
    assert!(game.turn.text().contains("taken back") && !game.turn.text().contains("changed"));
    assert_eq!(game.send("hello").last("prompt")["text"], "Rub the clover?");
    let stats = game.send("n").last("stats");
    assert_eq!(
        (&stats["values"]["fair:tokens"], &stats["items"][0]["id"]),
        (&25.into(), &"fair:skates".into())
    );
    game.send("quit");
    drop(game);
    let profile = sandpit.run(&["profile", "--name=josé", "--json"], "").json();
    assert_eq!(profile["data"]["fair"]["rides"], 11);
    assert_eq!(profile["achievements"][0], "fair:regular");
}

#[test]
fn a_format_2_save_of_a_board_keeps_its_undo_history() {
    let sandpit = with_format_2(Sandpit::corridor(), &[("board_save.yaml", "home/saves/old.yaml")]);
    assert_eq!(sandpit.converse(&["load", "old"]).send("undo").last("view")["moves"], 1);
}

#[test]
fn a_format_2_recording_replays_and_its_score_is_marked() {
    let files = [("recording.yaml", "work/old.yaml"), ("scores.yaml", "home/scores.yaml")];
    let sandpit = with_format_2(Sandpit::fairground(), &files);
    sandpit.run(&["replay", "old.yaml"], "").exits(0).says("The replay matches");
    let second = &sandpit.run(&["scores", "fair", "--json"], "").json()["normal"][1];
    assert_eq!((&second["score"], &second["went_back"]), (&89.into(), &true.into()));
}

#[test]
fn a_packed_format_2_save_opens_at_its_last_record() {
    let sandpit =
        with_format_2(Sandpit::fairground(), &[("packed_save.yaml", "home/saves/old.yaml")]);
    sandpit.run(&["saves"], "").says("4 steps to go");
    let mut game = sandpit.converse(&["load", "old"]);
    assert_eq!(game.prompt().unwrap()["text"], "What do you do?");
    game.send("1");
    game.send("word");
    assert_eq!(game.send("n").last("stats")["position"], 6);
}

#[test]
fn a_backup_brings_back_its_save_its_score_and_its_profile() {
    let sandpit = Sandpit::fairground();
    sandpit.run(&["saves", "restore", &in_repository("tests/formats/backup_1.zip")], "").exits(0);
    let best = &sandpit.run(&["scores", "fair", "--json"], "").json()["normal"][0];
    assert_eq!((&best["name"], &best["score"]), (&"José".into(), &24.into()));
    let profile = sandpit.run(&["profile", "--name=José", "--json"], "").json();
    assert_eq!(profile["data"]["fair"]["rides"], 4);
    assert_eq!(profile["achievements"][0], "fair:regular");
    let mut game = sandpit.converse(&["load", "ride"]);
    assert_eq!(game.prompt().unwrap()["text"], "Again?");
    assert_eq!(game.send("n").last("stats")["values"]["fair:legs"], 28);
}
