//! How packs meet: overrides, modules, items and events, and in no other way.

use super::trial::{assert_has, encounter, faults, install, one_step};

#[test]
fn overrides_are_chained_in_load_order() {
    let wrap = |word: &str| {
        format!(
            "register.override('base:e', function(def)
               local run = def.run
               def.run = function(player) run(player) print('{word}') end
             end)"
        )
    };
    let pit =
        install(&[("base", &encounter("print('base')")), ("a", &wrap("a")), ("b", &wrap("b"))]);
    pit.write("home/mods/a/pack.yaml", "depends: [b]");
    assert_has(&one_step(&pit).1.text(), "base\nb\na");
}

#[test]
fn a_faulty_override_leaves_out_its_own_pack_and_all_its_edits() {
    for (edit, wanted) in [
        (
            "register.override('base:e', function(def) def.wieght = 1 end)",
            "did you mean \"weight\"?",
        ),
        ("register.override('base:e', function(def) def.id = 'f' end)", "can't change the id"),
        ("register.override('base:ee', print)", "did you mean \"base:e\"?"),
    ] {
        let edits = format!("register.override('base:e', function(def) def.weight = 0 end) {edit}");
        let (_, events) =
            one_step(&install(&[("base", &encounter("print('base')")), ("p", &edits)]));
        assert_has(&faults(&events), wanted);
        assert_eq!(events.last("fault")["pack"], "p");
        assert_has(&events.text(), "base");
    }
}

#[test]
fn a_pack_that_fails_to_load_takes_its_entries_and_dependants_with_it() {
    let pit =
        install(&[("base", &(encounter("print('half')") + "error('x')")), ("p", &encounter(""))]);
    pit.write("home/mods/p/pack.yaml", "depends: [base]");
    let (_, events) = one_step(&pit);
    assert_has(&faults(&events), "it needs \"base\", which did not load");
    assert_has(&events.text(), "The hall is empty.");
}

#[test]
fn a_module_of_a_dependency_is_a_copy_that_its_owner_never_sees() {
    let base = encounter("print(require('lib.names').first, shared, string.mine, storage.n)");
    let other = "local names = require('base:lib.names')
        assert(names.first == 'Ada' and names.home == 'base' and names == require('base:lib.names'))
        names.first, shared, string = 'Bob', 1, { mine = 1 }
        require('shelby:canvas').new = nil
        register.on('start', function() storage.n = 1 end)";
    let pit = install(&[("base", &(base + "assert(require('shelby:canvas').new)")), ("p", other)]);
    pit.write("home/mods/base/lib/names.lua", "return { first = 'Ada', home = pack.id }");
    assert_has(&faults(&one_step(&pit).1), "add \"base\" to `depends`");

    pit.write("home/mods/p/pack.yaml", "depends: [base]");
    let (_, events) = one_step(&pit);
    assert_eq!(faults(&events), "");
    assert_has(&events.text(), "Ada    nil    nil    nil");
}

#[test]
fn modules_that_require_each_other_are_named() {
    let pit = install(&[("p", "require('lib.a')")]);
    pit.write("home/mods/p/lib/a.lua", "require('lib.b')")
        .write("home/mods/p/lib/b.lua", "require('lib.a')");
    assert_has(&faults(&one_step(&pit).1), "p/lib/b.lua:1: require: lib/a.lua requires itself");
}

#[test]
fn another_packs_items_and_entries_go_by_their_full_ids() {
    let base = "register.item { id = 'key' }
        register.encounter { id = 'door', weight = 0, run = function(player) print(player:count('key')) end }";
    let body = "player:give('base:key', 2) hall.run('base:door') print(player:has('absent:key'))";
    assert_has(
        &one_step(&install(&[("base", base), ("p", &encounter(body))])).1.text(),
        "2\nfalse",
    );
}

#[test]
fn a_faulty_handler_is_blamed_rather_than_the_encounter_that_set_it_off() {
    let handler = "register.on('change', function(_, e) assert(e.stat ~= 'money') end)";
    let pit = install(&[("base", &encounter("player:add_money(5)")), ("p", handler)]);
    let (mut game, events) = one_step(&pit);
    assert_eq!(events.last("fault")["pack"], "p");
    assert_eq!(game.send("move").last("stats")["money"], 15.0);
}
