//! `shelby check` finds planted bugs, shows them, and leaves correct packs alone.

use std::fs;

use super::paste;
use crate::sandpit::{Sandpit, in_repository};

fn packs_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(in_repository(folder)).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path().display().to_string()).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
fn each_planted_bug_is_found_at_its_line_and_shown_by_the_printed_command() {
    for path in packs_in("tests/packs/faulty/planted") {
        let source = fs::read_to_string(&path).unwrap();
        let line = 1 + source.lines().position(|line| line.ends_with("-- the bug")).unwrap();
        let sandpit = Sandpit::new();
        let report = sandpit.run(&["check", &path, "--json"], "").exits(1).json();
        let finding = &report["findings"][0];
        assert_eq!(report["errors"], 1, "{report:#}");
        assert_eq!(finding["at"], format!("{path}:{line}"), "{report:#}");

        let text = |field: &str| finding[field].as_str().unwrap();
        let shown = paste(&sandpit, text("command"));
        let name = path.rsplit('/').next().unwrap();
        match (text("kind"), text("message").split('"').nth(1)) {
            ("hidden_state", _) => drop(shown.exits(1).says("Play changes after saving")),
            ("bad_move", _) => drop(shown.says(text("message").rsplit(": ").next().unwrap())),
            ("stuck", Some(prompt)) => {
                assert!(shown.stdout.matches(prompt).count() > 5, "{shown:?}")
            }
            ("stuck", None) => drop(shown.exits(0).says("up\n").says("3")),
            _ => drop(shown.exits(1).says(&format!("{name}:{line}"))),
        }
    }
}

#[test]
fn correct_but_tricky_packs_raise_no_alarm() {
    for path in packs_in("tests/packs/tricky") {
        Sandpit::new().run(&["check", &path], "").exits(0);
    }
}

#[test]
fn every_bundled_pack_checks_clean() {
    for path in packs_in("mods") {
        Sandpit::new().run(&["check", &path], "").exits(0).says(": ok");
    }
}

#[test]
fn an_answer_given_in_a_spec_clears_a_question_that_seems_endless() {
    let sandpit = Sandpit::new();
    let script = "register.encounter { id = 'door', run = function()
        repeat until ui.ask('Well?') == ('emases'):reverse()
    end }";
    sandpit.pack("mine", script).run(&["check"], "").exits(1).says("give that in a spec");
    let spec = "it('opens', function() harness.run('door', { inputs = { 'sesame' } }) end)";
    sandpit.write("home/mods/mine/tests/door_spec.lua", spec).run(&["check"], "").exits(0);
}

#[test]
fn a_line_never_reached_is_a_note_and_no_error() {
    let sandpit = Sandpit::new();
    sandpit.pack("mine", "if pack.id == 'other' then\n  error('never')\nend");
    sandpit.run(&["check"], "").exits(0).says("init.lua:2: never reached");
    assert_eq!(sandpit.list("home"), ["mods"]);
}

#[test]
fn a_number_shown_with_a_long_tail_is_a_note_at_its_line() {
    let check = |line| {
        let script = format!("register.encounter {{ id = 'e', run = function()\n{line}\nend }}");
        Sandpit::new().pack("mine", &script).run(&["check"], "").exits(0)
    };
    for line in ["ui.say('It weighs ' .. 1.1 * 3 .. '.')", "ui.choose('?', { 'Pay ' .. 1.1 * 3 })"]
    {
        check(line).says("init.lua:2: a player is shown 3.3000000000000003").says("string.format");
    }
    for line in ["print(('%.2f'):format(1.1 * 3), 2 ^ 53)", "print('Pi is 3.141592653589793')"] {
        check(line).never_says("is shown");
    }
}

#[test]
fn a_pack_that_does_not_load_is_an_error_at_its_line() {
    Sandpit::new().pack("mine", "\nlocal = 1").run(&["check"], "").exits(1).says("init.lua:2");
}

#[test]
fn the_printed_command_finds_a_dependency_in_another_folder() {
    let sandpit = Sandpit::new();
    sandpit.write("work/other place/base.lua", "");
    sandpit.write("home/mods/mine/pack.yaml", "depends: [base]");
    sandpit.pack("mine", "register.encounter { id = 'a', run = function() error('oops') end }");
    let args = ["check", "--mods", "mine", "--mods-dir", "other place", "--json"];
    let report = sandpit.run(&args, "").exits(1).json();
    paste(&sandpit, report["findings"][0]["command"].as_str().unwrap()).exits(1).says("oops");
}
