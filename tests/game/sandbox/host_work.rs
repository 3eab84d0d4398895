//! What the host does on a pack's behalf is bounded too.

use super::trial::{assert_has, assert_small, board, encounter, faults, faults_of, install, start};

#[test]
fn a_migration_that_swells_each_state_keeps_only_the_history_that_fits() {
    let pit = install(&[("p", &board(""))]);
    let mut game = start(&pit, "b");
    for _ in 0..300 {
        game.send("go");
    }
    game.send("/save x");
    for (migration, kept) in
        [("s.pad = ('x'):rep(3e6)", 15..=16), ("for _ = 1, 2e6 do end", 1..=25), ("", 300..=300)]
    {
        pit.pack("p", &board(&format!("version = 2, migrate = function(s) {migration} end")));
        let mut game = pit.converse(&["load", "x"]);
        assert_eq!(
            (faults(&game.turn).as_str(), &game.turn.last("view")["moves"]),
            ("", &300.into())
        );
        let undone = (0..).take_while(|_| game.send("undo").all("rejected").is_empty()).count();
        assert!(kept.contains(&undone), "{migration}: {undone}");
        assert_small(&game);
    }
}

#[test]
fn the_boards_that_one_turn_finishes_are_capped() {
    let big = board(
        "setup = function() return { ('x'):rep(1e6) } end, outcome = function() return {} end",
    );
    let pit = install(&[("p", &(big + &encounter("while true do hall.play('b') ui.pause() end")))]);
    let mut game = start(&pit, "hall");
    game.send("move");
    let pauses = (0..100).take_while(|_| game.send("").all("fault").is_empty()).count();
    assert_has(&faults(&game.turn), "boards finished in one turn");
    assert_eq!((pauses, &game.turn.last("prompt")["kind"]), (16, &"hall".into()));
}

#[test]
fn that_cap_is_one_for_all_packs_and_only_its_breaker_is_blamed() {
    let big = board(
        "setup = function() return { ('x'):rep(1e6) } end, outcome = function() return {} end",
    );
    let greedy =
        "register.on('step', function() for _ = 1, 20 do hall.play('a:b') ui.pause() end end)";
    let last = "register.on('step', function() ui.pause(tostring(hall.play('a:b').quit)) end)";
    let pit = install(&[("a", &(big + greedy)), ("b", greedy), ("c", greedy), ("d", last)]);
    let mut game = start(&pit, "hall");
    let mut blamed = faults(game.send("move"));
    while game.turn.last("prompt")["text"] != "true" {
        blamed += &faults(game.send(""));
    }
    assert_eq!(blamed.lines().count(), 1, "{blamed}");
    assert_has(&blamed, "a/init.lua");
    assert_has(&game.send("/save x").text(), "Saved");
    assert!(pit.read("home/saves/x.yaml").len() < 25_000_000);
    assert_eq!(pit.converse(&["load", "x"]).turn.last("prompt")["text"], "true");
}

#[test]
fn a_script_that_asks_for_ever_does_not_fill_the_memory() {
    let pit =
        install(&[("p", &encounter("for n = 1, 1e9 do ui.pause(('x'):rep(2.5e5) .. n) end"))]);
    let mut game = start(&pit, "hall");
    game.send("move");
    for _ in 0..1_100 {
        game.send("");
    }
    assert_eq!(game.turn.last("prompt")["kind"], "pause");
    assert_small(&game);
}

#[test]
fn a_spec_that_plays_for_ever_fails_alone() {
    let pit = install(&[("p", &encounter("for _ = 1, 1e6 do end"))]);
    pit.write(
        "home/mods/p/tests/a_spec.lua",
        "it('a', function() while true do harness.run('e') end end) it('b', print)",
    );
    pit.run(&["test"], "").exits(1).says("limit of 10 seconds").says("1 passed, 1 failed");
}

#[test]
fn a_menu_of_as_many_actions_as_there_can_be_is_played() {
    let pit = install(&[(
        "p",
        "for i = 1, 49000 do register.action { id = 'a' .. i, label = 'x', key = 'k' .. i, say = 'Act ' .. i } end",
    )]);
    assert_has(&start(&pit, "hall").send("k49000").text(), "Act 49000");
}

#[test]
fn failing_overrides_are_all_found_in_one_pass() {
    // The first override says how often it has been run, by failing on a third time.
    let counter = "local runs = 0 register.item { id = 'i' }
                   register.override('i', function() runs = runs + 1 assert(runs < 3, 'run again') end)";
    let pit = install(&[("a", counter)]);
    for number in 0..20 {
        pit.pack(&format!("p{number}"), "register.override('a:i', function() error('no') end)");
    }
    let turn = start(&pit, "hall").turn.clone();
    assert_eq!(turn.all("fault").len(), 20);
    assert!(!faults(&turn).contains("run again"));
}

#[test]
fn an_error_too_large_to_show_says_so() {
    assert_has(&faults_of("local s = ('x'):rep(55e6) error(s)"), "too large to show");
}

#[cfg(unix)]
#[test]
fn a_spec_files_name_cannot_forge_a_line_of_tap() {
    let pit = install(&[("p", "")]);
    pit.write("home/mods/p/tests/a\nok 9 - forged\nb_spec.lua", "it('a', error)");
    pit.run(&["test", "--format=tap"], "").exits(1).says("not ok 1").never_says("\nok ");
}
