//! Saves of stories.

use serde_json::Value;

use super::{FILE, LIGHTHOUSE, labels, play, said, with_story};
use crate::sandpit::{Events, Sandpit};

/// A turn, without what the host says of saving and of the player's records.
fn seen(turn: &Events) -> Vec<&Value> {
    let ending = turn
        .0
        .iter()
        .position(|it| it["text"].as_str().is_some_and(|it| it.starts_with("The end")));
    turn.0[..ending.map_or(turn.0.len(), |at| at + 1)].iter().collect()
}

/// Plays `inputs` straight through, and again in a new process for each, loaded from a save.
#[track_caller]
pub fn plays_the_same_across_saves(sandpit: &Sandpit, start: &[&str], inputs: &[String]) {
    let (mut straight, mut reloaded) = (sandpit.converse(start), sandpit.converse(start));
    for input in inputs {
        reloaded.send("/save here");
        reloaded = sandpit.converse(&["load", "here"]);
        assert_eq!(reloaded.prompt(), straight.prompt());
        assert_eq!(seen(reloaded.send(input)), seen(straight.send(input)), "{input}");
    }
}

#[test]
fn saving_and_loading_at_every_prompt_equals_straight_play() {
    let inputs = ["1", "1", "1"].map(String::from);
    plays_the_same_across_saves(&with_story(LIGHTHOUSE), &["play", "tale", "--seed=1"], &inputs);
}

#[test]
fn a_save_resumes_at_its_scene_after_an_edit() {
    let sandpit = with_story(LIGHTHOUSE);
    let mut game = play(&sandpit);
    for line in ["1", "Ask her name", "/save here"] {
        game.send(line);
    }
    let edited = LIGHTHOUSE.replace("scenes:\n", "scenes:\n  - { id: eve, goto: night1 }\n");
    sandpit.write(FILE, edited.replace("Fog.", "Sleet.").replace("label: Sleep", "label: Doze"));
    let game = sandpit.converse(&["load", "here"]);
    assert!(
        said(&game.turn)
            .ends_with(&["Sleet. You have 8 pints left.".into(), "She shivers.".into()])
    );
    assert_eq!(labels(&game.turn), ["Doze"]);
}

/// A home with the save "here", in `night2`.
fn saved_in_the_second_night() -> Sandpit {
    let sandpit = with_story(LIGHTHOUSE);
    let mut game = play(&sandpit);
    game.send("1");
    game.send("/save here");
    sandpit
}

#[test]
fn a_save_whose_scene_has_a_new_id_is_led_there_by_its_last_choice() {
    let sandpit = saved_in_the_second_night();
    // A save that has been loaded and written again still knows that choice.
    sandpit.converse(&["load", "here"]).send("/save again");
    sandpit.write(FILE, LIGHTHOUSE.replace("night2", "later"));
    let game = sandpit.converse(&["load", "again"]);
    assert_eq!(labels(&game.turn), ["Ask her name", "Sleep"]);
    let told = game.turn.text();
    assert!(told.contains("You have 8 pints") && !told.contains("knocking"), "{told}");
}

#[test]
fn a_save_goes_back_to_where_it_came_into_a_renamed_scene_that_leads_to_itself() {
    let sandpit = with_story(LIGHTHOUSE);
    let mut game = play(&sandpit);
    for line in ["1", "Ask her name", "/save here"] {
        game.send(line);
    }
    sandpit.write(FILE, LIGHTHOUSE.replace("night2", "later"));
    assert_eq!(labels(&sandpit.converse(&["load", "here"]).turn), ["Ask her name", "Sleep"]);
}

#[test]
fn a_save_that_has_lost_all_its_scenes_says_so_and_is_kept() {
    let story = LIGHTHOUSE.replace("scenes:\n", "scenes:\n  - { id: eve, goto: night1 }\n");
    let sandpit = with_story(&story);
    let mut game = play(&sandpit);
    game.send("1");
    game.send("/save here");
    sandpit.write(FILE, story.replace("night", "watch"));
    let refused = sandpit.run(&["load", "here"], "");
    refused.exits(1).complains("Ten Nights no longer has the scene \"night2\"");
    sandpit.write(FILE, story);
    assert_eq!(labels(&sandpit.converse(&["load", "here"]).turn), ["Ask her name", "Sleep"]);
}

#[test]
fn a_save_finds_a_scene_that_the_game_file_says_is_renamed() {
    let sandpit = saved_in_the_second_night();
    let edited = LIGHTHOUSE.replace("night2", "later");
    sandpit.write(FILE, format!("author: Ann Lee\nrenamed: {{ night2: later }}\n{edited}"));
    assert_eq!(labels(&sandpit.converse(&["load", "here"]).turn), ["Ask her name", "Sleep"]);
    sandpit.run(&["check", "tale"], "").exits(0).says("tale: ok");
}

#[test]
fn a_save_remembers_a_flag_that_the_game_file_says_is_renamed() {
    let sandpit = saved_in_the_second_night();
    sandpit.write(FILE, LIGHTHOUSE.replace("guest", "visitor") + "renamed: { guest: visitor }");
    assert_eq!(labels(&sandpit.converse(&["load", "here"]).turn), ["Ask her name", "Sleep"]);
    sandpit.run(&["check", "tale"], "").exits(0).never_says("renamed");
    sandpit.write(FILE, format!("{LIGHTHOUSE}renamed: {{ oil: fuel }}"));
    sandpit.run(&["check", "tale"], "").says("the old id comes first");
    sandpit.write(FILE, format!("{LIGHTHOUSE}renamed: {{ fuel:oil }}"));
    sandpit.run(&["check", "tale"], "").exits(1).says("a space after the colon");
    sandpit.write(FILE, format!("{LIGHTHOUSE}renamed: {{ a: b, c: d }}"));
    sandpit.run(&["check", "tale"], "").says("\"a\" into \"tale:b\" and \"c\" into \"tale:d\"");
}

#[test]
fn a_save_names_the_stat_flag_and_item_that_have_gone_and_has_them_again_once_they_are_listed() {
    let story = "stats: [{ id: oil, start: 10 }]
items: [{ id: key }]
scenes:
  - { id: porch, oil: -3, set: guest, gives: key, pause: On, goto: lamp }
  - id: lamp
    say: [$oil pints., { if: guest and has.key, say: She takes it. }]
    ways: [{ label: Sleep, once: true }]
    ending: won
";
    let sandpit = with_story(story);
    sandpit.run(&["play", "tale", "--name=Ann"], "\n/save here\n").says("7 pints.");
    let edited = story.replace("oil", "fuel").replace("guest", "lodger").replace("key", "winder");
    sandpit.write(FILE, &edited);
    let without = sandpit.run(&["load", "here"], "/save late\n");
    without.says("no longer has \"key\", \"oil\" and \"guest\",").says("10 pints.");
    sandpit.write(FILE, edited + "renamed: { oil: fuel, guest: lodger, key: winder }");
    for save in ["here", "late"] {
        let mended = sandpit.run(&["load", save], "");
        mended.says("7 pints.").says("She takes it.").never_says("no longer");
    }
}

#[test]
fn a_quiz_that_is_edited_has_lost_no_flag() {
    let (sandpit, sheet) = (crate::sandpit::Sandpit::new(), "question,answer\nOne?,1\nTwo?,2\n");
    sandpit
        .write("home/mods/sums.quiz.csv", sheet)
        .run(&["play", "sums", "--name=Ann"], "0\n/save here\n");
    sandpit.write("home/mods/sums.quiz.csv", format!("{sheet}Three?,3\n"));
    sandpit.run(&["load", "here"], "").says("has changed").never_says("no longer");
}

#[test]
fn a_way_that_is_taken_once_stays_taken_when_its_scene_has_a_new_id() {
    let story = "scenes:
  - id: hub
    ways:
      - { label: Search, once: true, goto: cellar }
      - { label: Leave, goto: attic }
  - { id: cellar, pause: Back, goto: hub }
  - { id: attic, ending: won, ways: [{ label: Search, once: true, say: Dust. }, { label: Stop }] }
";
    for renamed in ["", "renamed: { hub: foyer }\n"] {
        let sandpit = with_story(story);
        let mut game = play(&sandpit);
        for line in ["Search", "", "/save here"] {
            game.send(line);
        }
        let edited = story.replace("hub", "foyer");
        // With `renamed`, the way may change too.
        let edited = edited.replace("cellar", if renamed.is_empty() { "cellar" } else { "vault" });
        sandpit.write(FILE, edited + renamed);
        let mut game = sandpit.converse(&["load", "here"]);
        assert_eq!(labels(&game.turn), ["Leave"], "{renamed}");
        assert_eq!(labels(game.send("1")), ["Search", "Stop"]);
    }
}
