//! A fault costs the player nothing, and a save changes nothing that a script sees.

use super::trial::{assert_has, encounter, faults, install, one_step, start};

/// An action, on key `show`, that prints all that a script can change.
const SHOW: &str = "register.item { id = 'coin' }
    register.action { id = 'show', label = 'Show', key = 'show', run = function(player)
      print(player:money(), player:position(), player:count('coin'), storage.n, rng.int(1, 1e9))
    end }";

#[test]
fn a_fault_of_any_kind_restores_everything_but_the_step() {
    let shown_after = |body: &str| {
        let pit = install(&[("p", &(encounter(body) + SHOW))]);
        let (mut game, events) = one_step(&pit);
        assert_eq!(events.last("stats")["time"], 49);
        (faults(&events), game.send("show").text())
    };
    let untouched = shown_after("").1;
    let gains = "player:add_money(5) player:move(3) player:give('coin') storage.n = 1 rng.float()";
    for fault in [
        "local t t.x = 1",
        "player:kill('x') error('x')",
        "storage.f = print",
        "local s = 'x' while true do s = s .. s end",
        "while true do print('x') end",
    ] {
        let (message, shown) = shown_after(&format!("{gains} {fault}"));
        assert_has(&message, "p/init.lua:");
        assert_eq!(shown, untouched, "after {fault}");
    }
}

#[test]
fn a_fault_after_a_prompt_or_in_a_nested_script_undoes_the_outermost() {
    let script = encounter("player:add_money(5) ui.pause() pcall(hall.run, 'inner')")
        + "register.encounter { id = 'inner', weight = 0, run = function() error('deep') end }";
    let pit = install(&[("p", &script)]);
    let mut game = start(&pit, "hall");
    game.send("move");
    assert_has(&faults(game.send("")), "deep");
    assert_eq!(game.turn.last("stats")["money"], 10.0);
}

#[test]
fn a_faulty_entry_is_barred_for_the_run_even_from_hall_run() {
    let script = encounter("error('x')")
        + "register.action { id = 'a', label = 'A', run = function() hall.run('e') print('on') end }";
    let pit = install(&[("p", &script)]);
    let (mut game, _) = one_step(&pit);
    assert_has(&game.send("move").text(), "The hall is empty.");
    assert_eq!(game.send("6").text(), "on");
}

#[test]
fn a_faulty_change_handler_is_dropped_and_the_halls_own_change_stands() {
    let pit = install(&[("p", "register.on('change', function(_, e) e.amount = 'x' end)")]);
    let (mut game, events) = one_step(&pit);
    assert_has(&faults(&events), "`amount` must be a number");
    assert_eq!(events.last("stats")["time"], 49);
    assert_eq!(faults(game.send("move")), "");
}

#[test]
fn an_item_whose_use_faults_is_kept() {
    let script = "register.item { id = 'egg', use = function() error('x') end }
        register.on('start', function(player) player:give('egg') end)";
    let pit = install(&[("p", script)]);
    let mut game = start(&pit, "hall");
    game.send("use");
    assert_has(&faults(game.send("egg")), "init.lua:1: x");
    assert_has(&game.send("view").text(), "egg");
}

#[test]
fn a_save_keeps_mixed_tables_and_their_order_and_does_not_start_again() {
    let script = "register.on('start', function()
          print('started')
          storage.bag = { 'sword', gold = 3, [10] = true, [-1] = 0.1, ['10'] = 'no', [''] = {} }
          for i = 40, 1, -1 do storage.bag['k' .. i] = i end
          for i = 1, 40, 3 do storage.bag['k' .. i] = nil end
        end)
        register.action { id = 'a', label = 'A', run = function()
          for key, value in pairs(storage.bag) do print(type(key), key, type(value) == 'table' or value) end
        end }";
    let pit = install(&[("p", script)]);
    let mut game = start(&pit, "hall");
    game.send("/save one");
    let straight = game.send("6").text();
    assert_eq!(straight.lines().count(), 32);
    let mut loaded = pit.converse(&["load", "one", "--mods", "p"]);
    assert!(!loaded.turn.text().contains("started"));
    assert_eq!(loaded.send("6").text(), straight);
}
