//! `--json`, as a program that embeds the game reads it.

use serde_json::json;

use crate::sandpit::Sandpit;

#[test]
fn a_hall_game_runs_from_stats_to_the_end_and_exits() {
    let sandpit = Sandpit::short_hall("register.encounter { id = 'it', run = function() end }");
    let events = sandpit.run(&["play", "--json"], "1\n1\n1\n1\n1\n").exits(0).events();
    let stats = json!({ "event": "stats", "intelligence": 10, "time": 10, "money": 10.0, "steps_left": 3,
      "position": 0, "landmarks": [], "items": [], "values": { "intelligence": 10, "time": 10, "money": 10.0 },
    });
    assert_eq!(events.all("stats")[0], &stats);
    assert_eq!(events.all("prompt").len(), 3);
    assert_eq!(events.last("prompt")["options"], json!(["1", "2", "3", "4", "5"]));
    assert_eq!(events.last("encounter")["id"], "mine:it");
    let end = json!({ "event": "end", "won": true, "score": 700, "par": null, "moves": 3, "cause": null, "ranked": true });
    assert_eq!(events.0.last(), Some(&end));
}

#[test]
fn each_kind_of_prompt_names_itself_and_takes_one_line() {
    let sandpit = Sandpit::short_hall(
        "register.on('start', function()
           ui.choose('Tea?', { 'Yes', 'No' }) ui.ask('Who?') ui.confirm('Sure?') ui.pause('Wait.')
         end)",
    );
    let events = sandpit.run(&["play", "--json"], "1\nme\ny\n\n").events();
    let prompts = events.all("prompt");
    let kinds: Vec<_> = prompts.iter().map(|prompt| &prompt["kind"]).collect();
    assert_eq!(kinds, ["choose", "ask", "confirm", "pause", "hall"]);
    assert_eq!(prompts[0]["options"], json!(["1", "2"]));
    assert_eq!(prompts[0]["labels"], json!(["Yes", "No"]));
}

#[test]
fn a_board_is_drawn_before_each_prompt_even_after_a_refusal() {
    let sandpit = Sandpit::corridor();
    let mut game = sandpit.converse(&["play", "pile"]);
    assert_eq!(game.send("1").last("view")["moves"], 1);
    let kinds: Vec<_> = game.send("9").0.iter().map(|event| &event["event"]).collect();
    assert_eq!(kinds, ["rejected", "view", "prompt"]);
}

#[test]
fn the_stream_closes_with_end_however_the_game_is_left() {
    for leave in ["/quit\n", "/lobby\n/quit\n"] {
        let events = Sandpit::short_hall("").run(&["play", "--json"], leave).exits(0).events();
        assert_eq!(events.0.last().unwrap()["event"], "end", "after {leave:?}");
    }
}

#[test]
fn the_other_commands_print_one_value() {
    let sandpit = Sandpit::short_hall("").with_flags(&["--json"]);
    sandpit.run(&["play"], "/save x\n1\n1\n1\n").exits(0);
    let ask = |args: &[&str]| sandpit.run(args, "").exits(0).json();
    assert_eq!(ask(&["scores"])["custom"][0]["score"], 700);
    assert_eq!(ask(&["saves"])[0]["name"], "x");
    assert_eq!(ask(&["saves", "delete", "x"])["deleted"], "x");
    assert_eq!(ask(&["config", "show"])["hall"]["steps"], 3);
    assert!(ask(&["config", "path"])["path"].as_str().unwrap().ends_with("config.yaml"));
}

#[test]
fn help_offers_only_what_the_board_has() {
    let help = |game| Sandpit::new().run(&["play", game, "--json"], "help\n").exits(0);
    help("klotski").says("/undo").says("/hint");
    help("minefield").never_says("/undo").says("/hint");
}
