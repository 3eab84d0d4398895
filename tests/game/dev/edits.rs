//! Edits that are saved while a game waits.

use super::{GAMES, GHOST, asked, facing_the_ghost, pictured, play, says};
use crate::sandpit::Sandpit;

#[test]
fn an_edit_is_live_at_the_next_input_of_the_same_prompt() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = facing_the_ghost(&sandpit, &[]);
    sandpit.pack("mine", &GHOST.replace("Boo", "Moo"));
    let turn = says(says(game.send("2"), "Reloaded: the pack \"mine\" has changed"), "Moo 1");
    let stats = turn.last("stats");
    assert_eq!((&stats["money"], &stats["time"]), (&12.0.into(), &9.into()));
    assert!(!game.send("move").text().contains("Reloaded"));
}

#[test]
fn without_dev_nothing_is_reread_and_its_commands_are_unknown() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = sandpit.converse(&["play"]);
    sandpit.pack("mine", &GHOST.replace("Enter?", "Come in?"));
    for line in ["/lua 1", "/lua", "/reload"] {
        let why = game.send(line).last("rejected")["text"].to_string();
        assert!(why.contains(&format!("There is no command {line}")), "{why}");
    }
    assert!(!game.send("/help").text().contains("/lua"));
    assert_eq!(asked(game.send("move")), "Enter?");
    says(play(&sandpit, "hall").send("/help"), "/reload");
}

#[test]
fn any_file_counts_when_it_is_changed_added_or_deleted_but_litter_does_not() {
    let script =
        "register.action { id = 'sign', label = pack.data('data/sign.json').label, say = 'Hm.' }";
    let sandpit = Sandpit::new();
    sandpit.config("packs: { campus: { enabled: false } }");
    sandpit.pack("mine", script).write("home/mods/mine/data/sign.json", r#"{"label": "Aaa"}"#);
    let mut game = play(&sandpit, "hall");
    let mut offers =
        |label: &str| game.send("").last("prompt")["labels"].to_string().contains(label);

    sandpit.write("home/mods/mine/data/sign.json", r#"{"label": "Bbb"}"#);
    assert!(offers("Bbb"));
    for file in ["home/mods/mine/more.lua", "home/mods/other.lua"] {
        sandpit.write(file, "register.action { id = 'new', label = 'Ccc', say = 'Hm.' }");
        assert!(offers("Ccc"), "{file}");
        std::fs::remove_file(sandpit.path(file)).unwrap();
        assert!(!offers("Ccc"), "{file}");
    }
    sandpit.write("home/mods/mine/.init.lua.swp", "x").write("home/mods/mine/tests/a_spec.lua", "");
    assert!(!game.send("view").text().contains("Reloaded"));
}

#[test]
fn a_number_takes_the_line_of_the_menu_that_was_shown() {
    let action =
        |id| format!("register.action {{ id = '{id}', label = '{id}', say = 'Did {id}.' }}\n");
    let sandpit = Sandpit::short_hall(&action("sing"));
    let mut game = play(&sandpit, "hall");
    sandpit.pack("mine", &(action("dance") + &action("sing")));
    says(game.send("6"), "Did sing.");
}

#[test]
fn a_pack_that_no_longer_loads_shows_its_error_once_and_the_old_one_plays_on() {
    let breaks =
        [("init.lua", "local = 1", "mine/init.lua:1"), ("pack.yaml", "version: [", "pack.yaml")];
    for (file, text, place) in breaks {
        let (sandpit, path) = (Sandpit::short_hall(GHOST), format!("home/mods/mine/{file}"));
        let mut game = facing_the_ghost(&sandpit, &[]);
        sandpit.write(&path, text);
        let turn = says(says(game.send("1"), "Not reloaded"), "Boo 1");
        assert!(turn.last("fault")["message"].to_string().contains(place), "{turn:?}");
        assert!(game.send("move").all("fault").is_empty());
        assert_eq!(game.send("/reload").all("fault").len(), 1);

        std::fs::remove_file(sandpit.path(&path)).unwrap();
        sandpit.pack("mine", &GHOST.replace("Boo", "Moo"));
        game.send("y");
        says(game.send("1"), "Moo 2");
    }
}

#[test]
fn a_pack_whose_id_is_lost_with_its_manifest_plays_on_too() {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/download/pack.yaml", "id: mine\nversion: 1.0.0");
    let mut game = play(sandpit.pack("download", GHOST), "hall");
    sandpit.write("home/mods/download/pack.yaml", "id: [");
    says(game.send("/lua pack.id"), "mine no longer loads");
    says(&game.turn, "\n\"mine\"");
}

#[test]
fn a_restart_has_even_an_edit_that_the_game_could_not_move_to() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut game = play(&sandpit, "tale");
    game.send("Ann");
    sandpit.pack(
        "mine",
        &GAMES.replace("ui.ask('Who?')", "ui.ask('Who?') + 1").replace("'Tale'", "'Saga'"),
    );
    says(says(game.send("/restart"), "Not reloaded"), "Saga");
}

#[test]
fn a_pack_that_was_broken_from_the_start_holds_up_no_other() {
    let sandpit = Sandpit::short_hall(GHOST).with_flags(&["--mods", "mine,bad"]);
    let mut game = facing_the_ghost(sandpit.pack("bad", "local = 1"), &[]);
    sandpit.pack("mine", &GHOST.replace("Boo", "Moo"));
    assert!(says(game.send("1"), "Moo 1").all("fault").is_empty());
}

#[test]
fn an_answer_is_not_given_to_a_prompt_that_the_player_has_not_seen() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = facing_the_ghost(&sandpit, &[]);
    sandpit.pack("mine", &GHOST.replace("'Run'", "'Die'"));
    assert_eq!(says(game.send("1"), "changes this turn").last("prompt")["labels"][0], "Die");
    says(game.send("1"), "Boo 1");
}

#[test]
fn rewording_a_prompt_that_is_past_or_changing_the_odds_keeps_the_place() {
    let heavy = "\nregister.encounter { id = 'ox', weight = 100000, run = function() end }";
    for script in [GHOST.replace("Enter?", "Come in?"), format!("{heavy}\n{GHOST}")] {
        let sandpit = Sandpit::short_hall(GHOST);
        let mut game = facing_the_ghost(&sandpit, &[]);
        sandpit.pack("mine", &script);
        says(game.send("1"), "Boo 1");
    }
}

#[test]
fn an_edit_that_fails_in_this_turn_waits_for_the_next() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = facing_the_ghost(&sandpit, &[]);
    sandpit.pack(
        "mine",
        &GHOST
            .replace("local kept", "assert(storage.visits, 'early') local kept")
            .replace("Boo", "Moo"),
    );
    let turn = says(says(game.send("1"), "Not reloaded"), "Boo 1");
    assert!(turn.last("fault")["message"].to_string().contains("early"));
    game.send("move");
    game.send("y");
    says(game.send("1"), "Moo 2");
}

#[test]
fn reload_starts_a_fresh_vm_and_shows_the_turn_again() {
    let script = "local n = 0
    register.encounter { id = 'a', run = function() n = n + 1 ui.say('n is ' .. n) ui.pause() end }";
    let sandpit = Sandpit::short_hall(script);
    let mut game = play(&sandpit, "hall");
    game.send("move");
    game.send("");
    says(game.send("move"), "n is 2");
    says(says(game.send("/reload"), "no pack has changed"), "n is 1");
}

#[test]
fn a_fault_has_a_traceback_and_mending_it_lifts_the_bar() {
    let script =
        "local function inner()\n  error('lost')\nend\nlocal function outer()\n  inner()\nend
    register.encounter { id = 'a', run = function() outer() ui.say('Found.') end }";
    let sandpit = Sandpit::short_hall(script);
    sandpit.run(&["play", "--name=Ann"], "move\n").says("lost").never_says("Traceback");
    sandpit.run(&["try", "a", "--dev"], "").says("mine/init.lua:5  inner()");

    let mut game = play(&sandpit, "hall");
    let turn = says(says(game.send("move"), "Traceback of mine:a"), "mine/init.lua:5  inner()");
    let lines = [2, 5, 7].map(|line| format!("mine/init.lua:{line}"));
    assert_eq!(turn.last("fault")["trace"], serde_json::json!(lines));
    sandpit.pack("mine", &script.replace("error('lost')", ""));
    says(game.send("move"), "Found.");
}

#[test]
fn a_board_keeps_its_position_and_its_history() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut game = play(&sandpit, "count");
    game.send("up");
    sandpit.pack("mine", &GAMES.replace("'At '", "'Now '").replace("+ 1", "+ 2"));
    assert_eq!(pictured(game.send("up")), "Now 3");
    sandpit.pack("mine", &GAMES.replace(".. state.n", ".. state.m"));
    assert_eq!(pictured(says(game.send("undo"), "Not reloaded")), "Now 1");
    sandpit.pack("mine", "");
    assert_eq!(pictured(says(game.send("undo"), "no game \"mine:count\"")), "Now 0");
}

#[test]
fn a_story_keeps_its_answers() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut game = play(&sandpit, "tale");
    game.send("Ann");
    sandpit.pack("mine", &GAMES.replace("Farewell", "So long").replace("Who?", "Name?"));
    says(game.send("y"), "So long, Ann");
}

#[test]
fn yaml_and_quizzes_are_live_too() {
    let yaml = "encounters: [{ id: a, ways: [{ label: Go, say: Boo. }] }]";
    for (file, text, answer) in [("a.hall.yaml", yaml, "1"), ("a.quiz.csv", "Word?,Boo.", "what")] {
        let (sandpit, path) =
            (Sandpit::new().with_flags(&["--mods", "a"]), format!("home/mods/{file}"));
        let mut game = play(sandpit.write(&path, text), "hall");
        game.send("move");
        sandpit.write(&path, text.replace("Boo", "Moo"));
        says(game.send(answer), "Moo.");
    }
}
