//! What a player of a story sees.

use serde_json::json;

use super::{FILE, LIGHTHOUSE, ending_of, labels, play, said, with_story};
use crate::sandpit::Sandpit;

#[test]
fn a_story_has_no_menu_map_costs_or_score() {
    let sandpit = with_story(LIGHTHOUSE);
    let ran = sandpit.run(&["play", "tale", "--name", "Ann"], "1\nSleep\n").exits(0);
    let ran = ran.says("Someone is knocking, Ann.").says("1) Let her in\n").says("oil: 8");
    let ran = ran.says("The end: Two for breakfast").says("2) Endings");
    ["Shelby Center", "EXIT", "goal", "Score", "op ten", "To repeat"]
        .into_iter()
        .fold(ran, |ran, it| ran.never_says(it));
}

#[test]
fn an_ending_is_named_in_the_json_and_is_no_death() {
    let sandpit = with_story(LIGHTHOUSE);
    let mut game = play(&sandpit);
    game.send("2");
    let end = game.send("Sleep").last("end");
    let lost = json!({ "event": "end", "won": false, "score": null, "par": null, "ranked": false, "moves": 3, "cause": null, "ending": "tale:wreck" });
    assert_eq!(*end, lost);
}

#[test]
fn a_stat_at_its_bound_outranks_a_goto() {
    assert_eq!(ending_of(&with_story(LIGHTHOUSE), &["Spill the oil"]), "wreck");
}

#[test]
fn the_lobby_lists_the_endings_that_this_player_has_found_even_with_a_seed() {
    let sandpit = with_story(LIGHTHOUSE);
    sandpit.run(&["play", "tale", "--name=Ann", "--seed=1"], "3\n");
    let endings = |name| sandpit.run(&["--name", name], "endings\n");
    endings("Ann").says("1 of 2 found").says("[x] The wreck").never_says("breakfast");
    endings("Bob").says("0 of 2 found").says("2 still to find");
}

#[test]
fn with_a_score_every_ending_ranks() {
    let sandpit = with_story(&format!("score: oil * 10 + 1\n{LIGHTHOUSE}"));
    ending_of(&sandpit, &["2", "Sleep"]);
    assert_eq!(sandpit.run(&["scores", "tale", "--json"], "").json()["normal"][0]["score"], 101);
}

#[test]
fn plain_shelby_opens_the_story_unless_a_pack_adds_to_the_classic_hall() {
    let sandpit = Sandpit::new();
    sandpit.write(FILE, LIGHTHOUSE);
    sandpit
        .run(&["--mods=tale", "--name=Ann"], "")
        .says("New Game of Ten Nights")
        .never_says("Shelby");
    sandpit.run(&["--mods=tale,core", "--name=Ann"], "").says("New Game of Shelby Center");
    sandpit.run(&["play", "--mods=tale", "--name=Ann"], "").says("Move forward");
}

#[test]
fn a_listener_hears_a_pictures_words_and_only_the_stats_that_matter() {
    let story = LIGHTHOUSE.replace(
        "    say: Someone",
        "    image: { file: door.svg, alt: A door. }\n    say: Someone",
    );
    let story =
        story.replace("scenes:\n", "scenes:\n  - { id: eve, image: door.svg, goto: night1 }\n");
    let story = story.replace("at_min", "max: 20, at_max: dawn, at_min");
    let sandpit = with_story(&format!("panel: Lamp lit.\n{story}"));
    sandpit.write("home/mods/door.svg", "<svg/>");
    let heard =
        sandpit.run(&["play", "tale", "--name=Ann", "--spoken"], "2\n").says("A picture: A door.");
    assert_eq!(
        ["Your oil: 10 of 20.", "Lamp lit.", "A door."].map(|it| heard.stdout.matches(it).count()),
        [1, 1, 1]
    );
}

#[test]
fn a_scene_with_nothing_to_follow_it_stops_the_run_at_its_line() {
    let sandpit =
        with_story("scenes:\n  - { id: a, ways: [{ label: On, goto: b }] }\n  - { id: b }");
    let mut game = play(&sandpit);
    assert_eq!(labels(&game.turn), ["On"]);
    let turn = game.send("1");
    assert_eq!(turn.last("end")["cause"], "fault");
    assert_eq!(turn.last("fault")["trace"], json!(["tale/tale.game.yaml:3"]));
}

#[test]
fn scenes_that_go_round_with_no_prompt_are_stopped() {
    let game = play(&with_story("scenes: [{ id: a, goto: b }, { id: b, goto: a }]"));
    assert_eq!(game.turn.last("end")["cause"], "fault");
    assert!(game.turn.last("fault")["message"].to_string().contains("in a circle"));
}

#[test]
fn a_game_file_without_scenes_is_a_walked_hall() {
    let sandpit = with_story(
        "title: Trek\nsteps: 2\nstep_cost: { oil: -1 }\nscore: oil * 10\nwords: { move: Trudge }
stats: [{ id: oil, start: 5 }]
actions: [{ id: fill, label: Fill up, oil: 3, say: Glug. }]
encounters: [{ id: a, say: A., goto: b }, { id: b, weight: 0, say: B. }]",
    );
    let mut game = play(&sandpit);
    assert_eq!(labels(&game.turn)[..2], ["Trudge", "Fill up"]);
    game.send("2");
    assert!(said(game.send("1")).ends_with(&["A.".into(), "B.".into()]));
    assert_eq!(game.send("1").last("end")["score"], 60);
}

#[test]
fn dev_shows_an_edited_scene_at_enter() {
    let sandpit = with_story(LIGHTHOUSE);
    let mut game = sandpit.converse(&["play", "tale", "--dev"]);
    game.send("1");
    sandpit.write(FILE, LIGHTHOUSE.replace("Fog.", "Sleet."));
    assert!(game.send("").text().contains("Sleet. You have 8 pints left."));

    let paused = "scenes: [{ id: a, say: Old., pause: On, ending: won }]";
    sandpit.write(FILE, paused);
    let mut game = sandpit.converse(&["play", "tale", "--dev"]);
    sandpit.write(FILE, paused.replace("Old", "Newer"));
    assert!(game.send("").text().contains("Newer."));
    assert_eq!(game.send("").last("end")["won"], true);

    let nested = "scenes: [{ id: a, say: Old., ending: won, ways: [{ label: In, ways: [{ label: Out }] }] }]";
    sandpit.write(FILE, nested);
    let mut game = sandpit.converse(&["play", "tale", "--dev"]);
    game.send("In");
    sandpit.write(FILE, nested.replace("Old", "Newer"));
    let turn = game.send("");
    assert!(turn.text().contains("Newer.") && labels(turn) == ["Out"]);
}

#[test]
fn no_card_is_drawn_twice_running_and_each_is_followed_by_the_scene_that_the_file_names() {
    let sandpit = with_story(
        "after_a_draw: clock
stats: [{ id: turn, hidden: true }]
scenes:
  - { id: start }
  - { id: clock, turn: 1, goto: [{ if: turn = 8, to: over }] }
  - { id: often, weight: 1000, ways: [{ label: Often $turn }] }
  - { id: seldom, weight: 1, if: turn < 4, ways: [{ label: Seldom $turn, goto: aside }] }
  - { id: aside, say: The card has led here. }
  - { id: over, ending: won }
",
    );
    let (mut game, mut cards) = (sandpit.converse(&["play", "tale", "--seed=1"]), Vec::new());
    while game.prompt().is_some() {
        cards.push(labels(&game.turn)[0].to_owned());
        game.send("1");
    }
    assert_eq!(
        cards.join(" "),
        "Often 0 Seldom 1 Often 2 Seldom 3 Often 4 Often 5 Often 6 Often 7"
    );
}

#[test]
fn dev_shows_an_edit_of_a_scene_that_asks_nothing() {
    let story = LIGHTHOUSE.replace(
        "    goto: night2\n",
        "    goto: dusk\n  - { id: dusk, say: Rain., goto: night2 }\n",
    );
    let sandpit = with_story(&story);
    let mut game = sandpit.converse(&["play", "tale", "--dev"]);
    game.send("2");
    sandpit.write(FILE, story.replace("Rain.", "Hail falls."));
    let told = game.send("").text();
    assert!(told.contains("Hail falls.") && told.contains("Fog."), "{told}");
    assert!(!told.contains("knocking"), "{told}");
}

#[test]
fn a_game_is_played_by_the_path_of_its_file() {
    let sandpit = crate::sandpit::Sandpit::new();
    sandpit.write("drafts/tale.game.yaml", LIGHTHOUSE);
    let path = sandpit.path("drafts/tale.game.yaml");
    let played = sandpit.run(&["play", path.to_str().unwrap(), "--name=Ann"], "");
    played.says("Someone is knocking, Ann.");
}

#[cfg(unix)]
#[test]
fn dev_shows_an_edited_scene_to_a_person_too() {
    let sandpit = with_story(LIGHTHOUSE);
    let mut terminal =
        crate::terminal::Terminal::open(&sandpit, &["play", "tale", "--dev", "--name=Al"]);
    terminal.wait_for_prompt("choice:");
    sandpit.write(FILE, LIGHTHOUSE.replace("Someone is", "A stranger is"));
    let shown = terminal.press("\r").wait_for_prompt("choice:").text();
    assert!(shown.contains("A stranger is knocking") && !shown.contains("Please enter"), "{shown}");
}

#[cfg(unix)]
#[test]
fn play_offers_a_person_the_story_that_they_left() {
    let (sandpit, play) = (with_story(LIGHTHOUSE), ["play", "tale", "--name=Al"]);
    let mut first = crate::terminal::Terminal::open(&sandpit, &play);
    first
        .answer("choice:", "1")
        .wait_for("Fog")
        .wait_for_prompt("choice:")
        .press("\x04")
        .exit_code();
    let mut second = crate::terminal::Terminal::open(&sandpit, &play);
    second.wait_for("unfinished game").press("continue\r").wait_for("Fog");
}
