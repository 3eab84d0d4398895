//! Scripts that would run or grow for ever: each meets a limit, and play goes on.

use super::trial::{
    assert_has, assert_small, board, encounter, faults, faults_of, install, one_step, start,
};
use crate::sandpit::Sandpit;

/// The work limit or the time limit, for steps that are neither ordinary nor very slow.
const TOO_LONG: &str = "is there a loop that never ends?";
const MEMORY: &str = "memory limit of 64 MB";
const OUTPUT: &str = "output limit";
const DEPTH: &str = "depth limit";

#[track_caller]
fn assert_pit_stops(pit: &Sandpit, wanted: &str) {
    let (game, events) = one_step(pit);
    assert_has(&faults(&events), wanted);
    assert_small(&game);
}

#[track_caller]
fn assert_stops(script: &str, wanted: &str) {
    println!("{script:.300}");
    assert_pit_stops(&install(&[("p", script)]), wanted);
}

fn many_packs(count: usize, script: &str) -> Sandpit {
    let pit = install(&[]);
    for number in 0..count {
        pit.pack(&format!("p{number}"), script);
    }
    pit
}

#[test]
fn an_endless_loop_is_stopped_wherever_it_hides() {
    for body in [
        "while true do pcall(function() while true do end end) end",
        "xpcall(error, function() while true do end end)",
        "table.sort({ 1, 2 }, function() while true do end end)",
        "print(setmetatable({}, { __index = function() while true do end end }).x)",
    ] {
        assert_stops(&encounter(body), TOO_LONG);
    }
    let when =
        "register.encounter { id = 'e', run = print, when = function() while true do end end }";
    assert_stops(when, TOO_LONG);
    assert_stops("while true do end", TOO_LONG);
}

#[test]
fn ordinary_steps_are_stopped_by_the_work_limit_alone() {
    let steps = |count| encounter(&format!("for n = 1, {count} do local _ = 'n' .. n end"));
    assert_eq!(faults_of(&steps("9e6")), "");
    assert_stops(&steps("11e6"), "work limit");
}

#[test]
fn a_few_slow_steps_are_stopped_by_the_time_limit() {
    let body = "local a, b = ('x'):rep(1e7) .. 1, ('x'):rep(1e7) .. 2 while a < b do end";
    assert_stops(&encounter(body), "time limit");
}

#[test]
fn pausing_a_dead_player_for_ever_still_ends_the_turn() {
    assert_stops(&encounter("player:kill('x') while true do ui.pause() end"), TOO_LONG);
}

#[test]
fn runaway_recursion_is_stopped() {
    assert_stops(&encounter("local function f() return 1 + f() end f()"), DEPTH);
    assert_stops(&encounter("local function f() ('x'):gsub('x', f) end f()"), DEPTH);
    assert_stops(&encounter("hall.run('e')"), DEPTH);
    assert_stops(
        "register.on('change', function(player) pcall(player.add_time, player, 1) end)",
        DEPTH,
    );
    let story =
        "register.story { id = 's', title = 'S', rules = '', run = function() hall.play('s') end }";
    assert_stops(&(encounter("hall.play('s')") + story), DEPTH);
}

#[test]
fn one_call_that_would_take_for_ever_is_stopped() {
    for (body, wanted) in [
        ("string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')", TOO_LONG),
        ("string.match(('('):rep(1e7), '%b()')", TOO_LONG),
        ("string.find(('a'):rep(1e7), ('a'):rep(1e5) .. 'b', 1, true)", "times the pattern's"),
        ("string.match(('a'):rep(1e6), '[' .. ('b'):rep(1e5) .. 'a]*c')", "times the pattern's"),
        ("table.move({}, 1, 2e9, 2)", "work limit"),
        ("table.move({}, 0 / 0, -2, 1)", "work limit"),
        ("string.rep('x', 1e9)", "work limit"),
    ] {
        assert_stops(&encounter(body), wanted);
    }
}

#[test]
fn a_loop_of_big_legal_calls_is_stopped() {
    assert_stops(&encounter("while true do string.rep('x', 1e7) end"), TOO_LONG);
    assert_stops(&encounter("local s = ('x'):rep(3e7) while true do utf8.len(s) end"), TOO_LONG);
}

#[test]
fn a_parser_may_search_one_long_text_many_times() {
    let body = "local text, at, words = ('word '):rep(2e4), 0, -1
        repeat at, words = text:find(' ', at + 1, true), words + 1 until not at
        print(words)";
    assert_has(&one_step(&install(&[("p", &encounter(body))])).1.text(), "20000");
}

#[test]
fn growing_memory_is_stopped_and_pcall_does_not_hide_it() {
    let doubling = "local s = 'x' while true do s = s .. s end";
    assert_stops(&encounter(&format!("pcall(function() {doubling} end)")), MEMORY);
    assert_stops(
        &encounter("local t = {} for i = 1, 1e6 do t[i] = ('x'):rep(1e5) .. i end"),
        MEMORY,
    );
    assert_stops(doubling, MEMORY);
    assert_stops("hoard = ('x'):rep(45e6)", "memory limit of 40 MB for one pack");
}

#[test]
fn memory_hoarded_in_locals_is_thrown_out_between_turns() {
    let script =
        "local hoard = {} ".to_owned() + &encounter("hoard[#hoard + 1] = ('x'):rep(2e7) .. #hoard");
    let pit = install(&[("p", &script)]);
    let mut game = start(&pit, "hall");
    for _ in 0..18 {
        let turn = game.send("move");
        assert_eq!((faults(turn).as_str(), turn.all("encounter").len()), ("", 1));
    }
    assert_small(&game);
}

#[test]
fn many_packs_together_cannot_hoard_more() {
    let hoarder = "local hoard = {}
        register.on('step', function() for i = 1, 1e6 do hoard[i] = ('x'):rep(1e6) .. i .. pack.id end end)";
    assert_pit_stops(&many_packs(16, hoarder), MEMORY);
    let storer = "register.on('step', function() storage.s = ('x'):rep(4e6) end)";
    assert_pit_stops(&many_packs(10, storer), "storage of all packs together");
    let definer = "local s = ('x'):rep(2e5) for i = 1, 60 do register.item { id = 'i' .. i, description = s } end";
    assert_pit_stops(&many_packs(3, definer), "limit of 32 MB of definitions");
}

#[test]
fn a_flood_of_output_is_stopped_and_not_shown() {
    let (_, events) = one_step(&install(&[("p", &encounter("while true do print('spam') end"))]));
    assert_has(&faults(&events), OUTPUT);
    assert!(!events.text().contains("spam"));
    assert_stops(&encounter("ui.say(('x'):rep(1e6))"), OUTPUT);
    assert_stops(&encounter("while true do ui.sound('click') end"), OUTPUT);
    assert_stops(&encounter("while true do player:add_time(1) end"), OUTPUT);
}

#[test]
fn what_the_host_shows_for_a_script_counts_against_it() {
    let puzzle =
        "register.puzzle { id = 'q', weight = 0, intro = ('x'):rep(2e5), run = function() end }";
    assert_stops(&(encounter("while true do hall.run('q') end") + puzzle), OUTPUT);
    let replay = encounter("while true do hall.play('b') end");
    assert_stops(
        &(replay.clone() + &board("outcome = function() return { text = ('x'):rep(2e5) } end")),
        OUTPUT,
    );
    let wide =
        board("outcome = function() return {} end, view = function() return ('x'):rep(2e5) end");
    assert_stops(&(replay + &wide), TOO_LONG);
}

#[test]
fn all_the_scripts_of_a_pack_share_one_budget() {
    let slow = "function() for _ = 1, 4e6 do end end";
    let whens = format!(
        "for i = 1, 1000 do register.encounter {{ id = 'e' .. i, run = print, when = {slow} }} end"
    );
    assert_stops(&whens, TOO_LONG);
    assert_stops(
        &(encounter("") + &format!("for _ = 1, 1000 do register.override('e', {slow}) end")),
        TOO_LONG,
    );
    assert_stops(
        "for _ = 1, 999 do register.on('step', function() print(('x'):rep(1e5)) end) end",
        OUTPUT,
    );

    let pit = install(&[]);
    for number in 0..50 {
        pit.write(&format!("home/mods/p/f{number}.lua"), "for _ = 1, 4e6 do end");
    }
    assert_pit_stops(&pit, TOO_LONG);
}

#[test]
fn a_pack_that_keeps_failing_sits_out_the_run() {
    for (deed, count) in [("error('x')", 100), ("local function f() f() end f()", 3)] {
        let script = format!(
            "for i = 1, 500 do
               register.encounter {{ id = 'e' .. i, run = print, when = function() {deed} end }}
             end"
        );
        let (_, events) = one_step(&install(&[("p", &script)]));
        assert_eq!(events.all("fault").len(), count);
        assert_has(&events.text(), "\"p\" keeps failing, and sits out this run");
    }
}

#[test]
fn every_prompt_brings_a_fresh_budget() {
    let body = "for _ = 1, 8 do for _ = 1, 2e6 do end print(('x'):rep(1e5)) ui.pause() end";
    let pit = install(&[("p", &encounter(body))]);
    let mut game = start(&pit, "hall");
    game.send("move");
    for _ in 0..8 {
        assert_eq!(faults(game.send("")), "");
    }
    assert_eq!(game.turn.last("prompt")["kind"], "hall");
}

#[test]
fn what_the_api_copies_out_of_lua_is_capped() {
    for (body, wanted) in [
        (
            "local t = {} for _ = 1, 39 do t = { t, t } end storage.t = t[1]",
            "limit of 200000 values",
        ),
        ("local t = {} for _ = 1, 50 do t = { t } end storage.t = t", "limit of 40 tables"),
        ("storage.s = ('x'):rep(5e6)", "limit of 4 MB"),
        ("local t = {} for i = 1, 2000 do t[i] = i end ui.choose('?', t)", "limit of 1000"),
        ("local s = ('x'):rep(2e5) ui.choose('?', { s, s })", "limit of 256 KB"),
        ("ui.ask(('x'):rep(1e6))", "at most 256 KB"),
        ("ui.music { notes = ('C4 '):rep(5000) }", "limit of 4000 notes"),
    ] {
        assert_stops(&encounter(body), wanted);
    }
    assert_stops("for _ = 1, 2000 do register.on('end', print) end", "limit of 1000 handlers");
    let view = board("view = function() return ('\\n'):rep(5000) end");
    assert_stops(&(encounter("hall.play('b')") + &view), "limit of 1000 lines");
    let edits = "local s = ('x'):rep(2e5)
        for i = 1, 500 do
          register.item { id = 'i' .. i }
          register.override('i' .. i, function(def) def.description = s end)
        end";
    assert_stops(edits, "16 MB for one pack");
}

#[test]
fn a_huge_error_is_cut_short() {
    let (_, events) = one_step(&install(&[("p", &encounter("error(('x'):rep(1e7))"))]));
    assert!((1_000..5_000).contains(&faults(&events).len()));
}

#[test]
fn the_data_files_that_a_pack_reads_are_capped_together() {
    let pit = install(&[("p", "for i = 1, 8 do pack.data(i .. '.txt') end")]);
    for number in 1..=8 {
        pit.write(&format!("home/mods/p/{number}.txt"), "x".repeat(4_000_000));
    }
    assert_pit_stops(&pit, "limit of 24 MB");
}

#[test]
fn a_boards_history_is_capped_whatever_its_state_is_made_of() {
    let pit =
        install(&[("p", &board("setup = function() return { n = 0, [('x'):rep(4e6)] = 1 } end"))]);
    let mut game = start(&pit, "b");
    for _ in 0..90 {
        game.send("go");
    }
    assert_eq!(game.turn.last("view")["moves"], 90);
    assert_small(&game);
}
