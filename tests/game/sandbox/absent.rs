//! The names of Lua and Luau that packs lack, and the hints that they give.

use super::trial::{assert_faults, encounter, faults_of};

/// The names in the manual's table, which a unit test holds to the sandbox's own list.
fn absent_names() -> Vec<&'static str> {
    let manual = include_str!("../../../docs/api.md");
    let rows = manual.lines().skip_while(|line| !line.starts_with("| Absent |"));
    let cells = rows.map_while(|row| row.split('|').nth(1));
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

#[test]
fn every_absent_name_is_nil_and_gives_a_hint() {
    let calls: Vec<_> = absent_names().iter().map(|name| format!("{name}()")).collect();
    assert!(calls.len() > 40);
    let cases: Vec<_> = calls.iter().map(|call| (&**call, "call a nil value (packs ")).collect();
    assert_faults(encounter, &cases);
}

#[test]
fn the_hint_follows_a_name_however_it_is_reached() {
    assert_faults(
        encounter,
        &[
            ("local text = 'a b' text:split(' ')", "use string.gmatch"),
            ("local max, find = math.max, table.find\nfind({}, 1)", "write a loop"),
            ("print('at ' .. os.time())", "no `io` or `os`"),
            ("_G.typeof(1)", "use type"),
            ("require('debug')", "no `debug`"),
        ],
    );
}

#[test]
fn a_word_that_only_looks_like_an_absent_name_gives_no_hint() {
    for body in [
        "local buffer\nbuffer.size = 1",
        "local function load() end\nload().size = 1",
        "local t = {}\nt.os.time()",
        "print({ module = #nil })",
        "print('os.time()' .. nil) -- typeof",
    ] {
        let fault = faults_of(&encounter(body));
        assert!(fault.contains("nil") && !fault.contains("(packs "), "{body}: {fault}");
    }
}
