//! What `check` says of play that changes after saving and loading: its cause, and both sides.

use crate::sandpit::{Ran, Sandpit};

/// Checks a pack that has `locals` on line 1, and an encounter that runs `body`.
fn check(locals: &str, body: &str) -> Ran {
    let script =
        format!("{locals}\nregister.encounter {{ id = 'e', run = function(player) {body} end }}");
    Sandpit::new().pack("mine", &script).run(&["check"], "")
}

/// State that changes nothing in play, and so must never get the blame.
const MEMO: &str = "local memo = {} local function remember(n) memo[n] = n * n end";

#[test]
fn the_two_sides_of_a_report_always_differ() {
    for body in [
        "if n == 1 then rng.int(1, 6) end print('Hello')",
        "ui.choose('Well?', { 'Wait ' .. n, 'Go' })",
        "print(('long '):rep(60) .. n)",
        "print('Hello' .. (' '):rep(n) .. 'you')",
        "player:move(n % 2)",
    ] {
        let ran = check("local n = 0", &format!("n = n + 1 {body}")).exits(1);
        let after = |heading| {
            let (_, rest) = ran.stdout.split_once(heading).unwrap();
            let side = rest.lines().take_while(|line| line.starts_with("    "));
            side.map(str::trim).collect::<Vec<_>>()
        };
        assert_ne!(after("straight through:\n"), after("and loading:\n"), "{}", ran.stdout);
    }
}

#[test]
fn a_printed_table_is_a_note_and_blames_no_local() {
    let ran = check(MEMO, "remember(2) print({})").exits(0);
    ran.says("init.lua:2: a player is shown table: 0x").never_says("`memo`");
}

#[test]
fn a_stored_serial_number_is_an_error_and_blames_no_local() {
    let ran = check(MEMO, "remember(2) storage.key = tostring({})").exits(1);
    ran.says("depend on the serial number").never_says("`memo`");
}

#[test]
fn walking_keys_that_are_functions_is_named_as_the_cause() {
    let locals = "local all = {} for i = 1, 20 do all[function() print(i) end] = true end";
    let ran = check(&format!("{MEMO} {locals}"), "remember(2) for f in pairs(all) do f() end");
    ran.exits(1).says("the order of keys that are tables or functions").never_says("`memo`");
}

#[test]
fn the_blame_goes_to_the_local_that_the_entry_names() {
    check(&format!("{MEMO} local n = 0"), "n = n + 1 print(n)").exits(1).says("local `n`");
}
