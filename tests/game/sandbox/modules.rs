//! Which file `require` takes, and what that file is given.

use super::trial::{assert_has, faults, faults_of, install, one_step};

/// What the pack `p` prints at the start of a run, given its `init.lua`'s list of values.
fn printed(values: &str, files: &[(&str, &str)]) -> String {
    let pit = install(&[("p", &format!("register.on('start', function() print({values}) end)"))]);
    for (path, code) in files {
        pit.write(&format!("home/mods/p/{path}"), code);
    }
    let events = one_step(&pit).1;
    assert_eq!(faults(&events), "");
    events.text()
}

#[test]
fn a_module_gets_the_name_that_it_is_required_by() {
    let files = ["lib/a.lua", "lib/b/init.lua", "rooms/c.lua"].map(|path| (path, "return (...)"));
    let values = "require('lib.a') .. '|' .. require('p:b') .. '|' .. require('rooms.c')";
    assert_has(&printed(values, &files), "lib.a|b|rooms.c");
}

#[test]
fn a_library_under_lib_finds_its_own_files_and_runs_each_once() {
    let files = [
        ("lib/story/init.lua", "return require('story.words')"),
        ("lib/story/words.lua", "return {}"),
    ];
    let values = "'same: ' .. tostring(require('lib.story') == require('lib.story.words'))";
    assert_has(&printed(values, &files), "same: true");
}

#[test]
fn a_file_in_the_root_comes_before_one_under_lib() {
    let files = [("dice.lua", "return 'the root'"), ("lib/dice.lua", "return 'lib'")];
    assert_has(&printed("'from ' .. require('dice')", &files), "from the root");
}

#[test]
fn the_parts_of_a_host_library_are_neither_given_nor_suggested() {
    for name in ["dilemma.check", "dilemma/check", "dilemma.chek"] {
        let fault = faults_of(&format!("require('shelby:{name}')"));
        assert_has(&fault, "shelby has no library");
        let suggested = fault.split_once("did you mean").map_or("", |(_, rest)| rest);
        assert!(!suggested.contains("check"), "{fault}");
    }
}

#[test]
fn a_missing_module_that_is_named_like_a_host_library_points_to_that() {
    assert_has(&faults_of("require('lib.dilemma')"), "the host has \"shelby:dilemma\"");
    assert!(!faults_of("require('lib.quandary')").contains("shelby:"));
}
