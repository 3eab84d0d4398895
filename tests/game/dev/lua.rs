//! `/lua`, and its console through pipes.

use super::{GAMES, GHOST, asked, facing_the_ghost, pictured, play, says};
use crate::sandpit::Sandpit;

#[test]
fn values_are_printed_readably() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = play(&sandpit, "hall");
    let wide =
        "{\n  a = { 1, 2 },\n  long = \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\"\n}";
    for (code, printed) in [
        ("player:time(), nil, 'a\\27'", "10  nil  \"a\\027\""),
        ("{ 1, b = { true }, a = print }", "{ 1, a = <function>, b = { true } }"),
        ("{ a = { 1, 2 }, long = ('x'):rep(50) }", wide),
        ("t = {} t.t = t", ""),
        ("print('t is', t)", "t is  { t = <cycle> }"),
        ("pack.id, packs.hall.pack.id", "\"mine\"  \"hall\""),
    ] {
        assert_eq!(game.send(format!("/lua {code}")).text(), printed);
    }
}

#[test]
fn it_acts_on_the_player_and_the_menu_follows() {
    let sandpit =
        Sandpit::short_hall("register.item { id = 'tea', name = 'Tea', use = function() end }");
    let mut game = play(&sandpit, "hall");
    let turn = game.send("/lua player:add_money(5) player:give('tea')");
    assert_eq!(turn.last("stats")["money"], 15.0);
    assert!(turn.last("prompt")["keys"].to_string().contains("use"));
    assert_eq!(game.send("/lua player:kill('curiosity')").last("end")["cause"], "curiosity");
}

#[test]
fn it_is_in_the_sandbox() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = play(&sandpit, "hall");
    says(game.send("/lua io, os, load, debug, getfenv"), "nil  nil  nil  nil  nil");
    for (code, why) in [
        ("while true do end", "limit"),
        ("string.rep = nil", "read-only"),
        ("packs.mine.x = 1", "read-only"),
        ("storage = {}", "can't be replaced"),
        ("storage.f = print", "storage"),
        ("require('shelby:spec.inspect')", "no library"),
        ("1 +", "console:1"),
        ("hall.run('gost')", "did you mean \"ghost\""),
    ] {
        let turn = game.send(format!("/lua {code}"));
        assert!(turn.last("rejected")["text"].as_str().unwrap().contains(why), "{turn:?}");
    }
    assert_eq!(asked(game.send("move")), "Enter?");
}

#[test]
fn it_may_prompt_and_then_the_waiting_prompt_comes_again() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = facing_the_ghost(&sandpit, &[]);
    assert_eq!(asked(game.send("/lua hall.run(\"mine:ghost\")")), "Enter?");
    game.send("y");
    assert_eq!(asked(says(game.send("2"), "Boo 2")), "A ghost!");
    assert_eq!(game.send("1").last("stats")["money"], 13.0);
}

#[test]
fn a_fault_undoes_the_lua_and_nothing_of_the_script_that_waits() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = facing_the_ghost(&sandpit, &[]);
    game.send("/lua storage.note = 'kept'");
    game.send(
        "/lua player:add_money(5) storage.note = 'lost' storage.visits = 9 ui.pause() error('no')",
    );
    assert_eq!(asked(says(game.send(""), "console:1: no")), "A ghost!");
    game.send("/lua player:add_money(5) storage.note = 'lost' ui.pause()");
    assert_eq!(asked(says(game.send("/quit"), "undone")), "A ghost!");
    assert_eq!(says(game.send("1"), "Boo 1 kept").last("stats")["money"], 11.0);
}

#[test]
fn an_entry_that_faults_under_it_is_blamed_and_not_barred() {
    let script =
        "register.encounter { id = 'a', run = function(p) p:add_money(5) error('no') end }";
    let sandpit = Sandpit::short_hall(script);
    let mut game = play(&sandpit, "hall");
    for _ in 0..2 {
        let turn = says(game.send("/lua hall.run('a')"), "Traceback of mine:a");
        assert_eq!(turn.last("fault")["message"], "mine/init.lua:1: no");
        assert_eq!(turn.last("stats")["money"], 10.0);
    }
}

#[test]
fn at_a_board_it_reads_and_sets_the_state() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut game = play(&sandpit, "count");
    game.send("up");
    says(game.send("/lua state"), "{ n = 1 }");
    assert_eq!(pictured(game.send("/lua state.n = 3")), "At 3");
    let turn = game.send("/lua state.n = {}");
    assert_eq!((turn.all("fault").len(), pictured(turn)), (1, "At 3"));
    assert_eq!(pictured(game.send("undo")), "At 1");
    assert_eq!(game.send("/lua state = { n = 5 }").last("end")["won"], true);
}

#[test]
fn a_story_can_start_a_board_with_it() {
    let sandpit = Sandpit::short_hall(GAMES);
    let mut game = play(&sandpit, "tale");
    assert_eq!(pictured(game.send("/lua hall.play('count').won")), "At 0");
    assert_eq!(asked(says(game.send("/lua state.n = 5"), "true")), "Who?");
}

#[test]
fn the_console_takes_chunks_of_many_lines_and_commands_until_an_empty_line() {
    let sandpit = Sandpit::short_hall(GHOST);
    let mut game = play(&sandpit, "hall");
    assert_eq!(says(game.send("/lua"), "as the pack \"mine\"").last("prompt")["kind"], "lua");
    for line in ["function twice(s)", "", "  return s .. [[", "]] .. s"] {
        assert_eq!(asked(game.send(line)), "...>");
    }
    assert_eq!(asked(game.send("end")), "lua>");
    says(game.send("twice('a')"), "\"aa\"");
    assert_eq!(asked(game.send("'open")), "lua>");
    assert_eq!(asked(game.send("ui.ask('Well?')")), "Well?");
    assert_eq!(asked(says(game.send("fine"), "\"fine\"")), "lua>");
    assert_eq!(asked(says(game.send("/save here"), "Saved")), "lua>");
    assert_eq!(game.send("").last("prompt")["kind"], "hall");
}

#[test]
fn a_pipe_gets_a_transcript_of_the_console_and_may_end_inside_it() {
    let ran = Sandpit::short_hall(GHOST)
        .run(&["play", "--dev", "--name=Ann"], "/lua\n1 +\n2\nif x then\n");
    ran.exits(0).says("lua> 1 +\n...> 2\n3\nlua> if x then\n");
}
