//! Luau's shortcuts to built-ins, and the host's own, change nothing that a pack can see.

use super::trial::{assert_faults, encounter, install, one_step};

/// The last thing that `body` says in play, where the pack's `init.lua` is `first`.
fn said(first: &str, body: &str) -> String {
    let pit = install(&[("p", first)]);
    pit.write("home/mods/p/later.lua", encounter(body));
    one_step(&pit).1.text().lines().last().unwrap().into()
}

#[test]
fn what_packs_lack_stays_out_of_reach_in_play() {
    let calls = [
        "typeof(1)",
        "rawlen({})",
        "vector.create(1, 2, 3)",
        "buffer.readu8(nil, 0)",
        "coroutine.yield()",
        "getfenv()",
    ];
    assert_faults(encounter, &calls.map(|call| (call, "packs have no")));
}

#[test]
fn the_wrapped_built_ins_stay_wrapped() {
    assert_eq!(said("", "print(getmetatable(''), tostring({}))"), "locked    table: 0x00000001");
    assert_eq!(said("", "print(type(select(2, pcall(rng.int))))"), "string");
}

#[test]
fn a_global_that_another_file_replaces_is_the_one_used() {
    for (first, body) in [
        ("function type() return 'own' end", "print(type(1))"),
        ("function typeof() return 'own' end", "print(typeof(1))"),
        ("math = { floor = function() return 'own' end }", "print(math.floor(1.5))"),
        ("rng = { int = function() return 'own' end }", "print(rng.int(1, 2))"),
        (
            "function ipairs() return next, { 'own' } end",
            "for _, x in ipairs { 1 } do print(x) end",
        ),
    ] {
        assert_eq!(said(first, body), "own", "{first}");
    }
}

#[test]
fn a_field_of_a_packs_own_global_is_read_afresh() {
    let body = "change() print(state.word)";
    assert_eq!(
        said("state = { word = 'old' } function change() state.word = 'new' end", body),
        "new"
    );
}

#[test]
fn the_smallest_change_to_storage_is_kept() {
    let start = "register.on('start', function() storage.a = { 0, b = 'x', [5] = true } end)";
    for (change, read, after) in [
        ("storage.a[1] = -0", "1 / storage.a[1]", "-inf"),
        ("storage.a.b = 'y'", "storage.a.b", "y"),
        ("storage.a[5] = nil", "storage.a[5]", "nil"),
        ("storage.a[5] = false", "storage.a[5]", "false"),
        ("storage.a[5], storage.a[6] = nil, true", "storage.a[6]", "true"),
        ("storage.a.c = {}", "type(storage.a.c)", "table"),
    ] {
        let first = format!("{start} register.on('step', function() {change} end)");
        assert_eq!(said(&first, &format!("print({read})")), after, "{change}");
    }
    let spoil = |change: &str| format!("{start} {}", encounter(change));
    assert_faults(spoil, &[("setmetatable(storage.a, {})", "storage.a has a metatable")]);
}
