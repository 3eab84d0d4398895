//! `shelby test`: its paths, flags, formats and exit codes.

use crate::sandpit::Sandpit;
use crate::terminal::{CTRL_C, Terminal};

const SPEC: &str = "home/mods/mine/tests/a_spec.lua";
const PASSING: &str = "it('adds', function() assert.equal(2, 1 + 1) end)";
const MIXED: &str = "describe('sums', function()
  it('add', function() end)
  it('<fail> # TODO', function() assert.same({ a = 1 }, { a = 2 }) end)
  pending('divide')
end)";

fn with_spec(spec: &str) -> Sandpit {
    let sandpit = Sandpit::new();
    sandpit.pack("mine", "").write(SPEC, spec);
    sandpit
}

#[test]
fn a_failure_a_broken_spec_or_no_test_exits_1_in_every_format() {
    for format in ["text", "tap", "junit", "json"] {
        for (spec, code) in [(PASSING, 0), (MIXED, 1), ("it(", 1), ("", 1)] {
            with_spec(spec).run(&["test", "--format", format], "").exits(code);
        }
    }
    with_spec(PASSING).run(&["test", "--format", "html"], "").exits(2);
}

#[test]
fn each_format_tells_passed_failed_and_pending_apart() {
    let sandpit = with_spec(MIXED);
    let run = |format| sandpit.run(&["test", "--format", format], "");
    run("text").says("1 passed, 1 failed, 1 pending").says("expected 1, got 2");
    run("tap").says("1..3\nok 1 - sums add\nnot ok 2 - sums <fail> \\# TODO").says("# SKIP");
    run("junit").says(r#"tests="3" failures="1" errors="0" skipped="1""#).says("&lt;fail&gt;");
    let report = run("json").json();
    let statuses = [0, 1, 2].map(|test| report["tests"][test]["status"].clone());
    assert_eq!(statuses, ["passed", "failed", "pending"]);
}

#[test]
fn junit_counts_skipped_tests_only_where_the_schema_of_jenkins_allows() {
    let ran = with_spec(MIXED).run(&["test", "--format", "junit"], "").exits(1);
    let tag = |start| ran.stdout.lines().find(|line| line.contains(start)).unwrap();
    assert!(!tag("<testsuites ").contains("skipped"), "{ran:?}");
    assert!(tag("<testsuite ").contains(r#"skipped="1""#), "{ran:?}");
}

#[test]
fn after_a_failed_before_each_only_the_blocks_entered_run_their_after_each() {
    let sandpit = with_spec(
        "local log = {}
        describe('outer', function()
          before_each(function() error('no floor') end)
          after_each(function() log[#log + 1] = 'outer' end)
          describe('inner', function()
            after_each(function() log[#log + 1] = 'inner' end)
            it('falls', function() log[#log + 1] = 'test' end)
          end)
        end)
        it('was tidied', function() assert.same({ 'outer' }, log) end)",
    );
    sandpit
        .run(&["test"], "")
        .exits(1)
        .says("failed: outer inner falls")
        .says("1 passed, 1 failed");
}

#[test]
fn a_failed_setup_fails_each_test_that_it_was_for() {
    let sandpit = with_spec(&format!(
        "describe('outer', function()
          setup(function() error('no floor') end)
          describe('inner', function() {PASSING} {PASSING} end)
        end) {PASSING}"
    ));
    sandpit.run(&["test"], "").exits(1).says("no floor").says("1 passed, 2 failed");
}

#[test]
fn a_block_that_breaks_loops_or_nests_without_end_fails_alone() {
    for (body, why) in [
        ("error('no floor')", "no floor"),
        ("while true do end", "failed: block loads"),
        ("describe('a', body) describe('b', body)", "is the recursion endless?"),
    ] {
        let spec = format!("{PASSING} local function body() {body} end describe('block', body)");
        with_spec(&spec).run(&["test"], "").exits(1).says(why).says("1 passed, 1 failed");
    }
}

#[test]
fn a_looping_test_fails_alone() {
    let sandpit = with_spec(&format!("it('spins', function() while true do end end)\n{PASSING}"));
    sandpit.run(&["test"], "").exits(1).says("failed: spins").says("1 passed, 1 failed");
}

#[test]
fn a_filter_picks_tests_by_their_full_name() {
    let sandpit = with_spec(MIXED);
    sandpit.run(&["test", "--filter", "SUMS add"], "").exits(0).says("1 passed, 0 failed");
    sandpit.run(&["test", "--filter", "zebra"], "").exits(1).says("\"zebra\" in their name");
}

#[test]
fn coverage_names_the_lines_never_run() {
    let sandpit = with_spec(PASSING);
    sandpit.pack("mine", "register.encounter { id = 'a', run = function()\n  ui.say('Hi')\nend }");
    sandpit.run(&["test", "--coverage"], "").exits(0).says("never run").says("init.lua:2\n");
}

#[test]
fn a_path_is_a_spec_a_pack_or_a_folder_of_packs() {
    let sandpit = Sandpit::new();
    for (pack, spec) in [("one", "a"), ("one", "b"), ("two", "a")] {
        sandpit.write(&format!("work/my packs/{pack}/init.lua"), "");
        sandpit.write(&format!("work/my packs/{pack}/tests/{spec}_spec.lua"), PASSING);
    }
    for (path, tests) in [("/one/tests/b_spec.lua", 1), ("/one/tests", 2), ("/one", 2), ("", 3)] {
        let ran = sandpit.run(&["test", &format!("my packs{path}")], "");
        ran.exits(0).says(&format!("{tests} passed"));
    }
    sandpit.run(&["test", "my packs", "--mods", "two"], "").says("1 passed");
    sandpit.run(&["test", "nowhere"], "").exits(1).complains("nowhere");
}

#[test]
fn watch_runs_again_when_a_file_changes() {
    let sandpit = with_spec(PASSING);
    let mut terminal = Terminal::open(&sandpit, &["test", "--watch"]);
    terminal.wait_for("1 passed, 0 failed");
    sandpit.write(SPEC, MIXED);
    assert_eq!(terminal.wait_for("1 passed, 1 failed").press(CTRL_C).exit_code(), Some(0));
}

#[test]
fn specs_may_replace_modules_and_register_assertions_as_in_busted() {
    let sandpit = with_spec(
        "it('gets a fresh module, or a stand-in', function()
          local first = require('lib.dice')
          assert.equal(first, require('lib.dice'))
          package.loaded['lib.dice'] = nil
          assert.not_equal(first, require('lib.dice'))
          package.loaded['lib.dice'] = 'loaded'
          assert.equal('loaded', require('lib.dice'))
        end)
        it('has an assertion of its own', function()
          require('say'):set('even', '%s is odd')
          assert:register('assertion', 'is_even', function(_, n) return n[1] % 2 == 0 end, 'even')
          assert.is_not_even(3)
          assert.has_error(function() assert.is_even(3) end, '3 is odd')
        end)",
    );
    sandpit.write("home/mods/mine/lib/dice.lua", "return {}");
    sandpit.run(&["test"], "").exits(0).says("2 passed");
}

#[test]
fn the_harness_words_a_wrong_option_as_the_api_does() {
    let sandpit = with_spec(
        "it('a', function() harness.run('e', { sead = 1 }) end)
        it('b', function() harness.run('e', { zzz = 1 }) end)
        it('c', function() harness.run('e', { 'y' }) end)
        it('d', function() harness.run('e', { seed = 'x' }) end)",
    );
    sandpit.write("home/mods/mine/init.lua", "register.encounter { id = 'e', run = print }");
    sandpit
        .run(&["test"], "")
        .exits(1)
        .says("harness.run has no field \"sead\"; did you mean \"seed\"?")
        .says("harness.run has no field \"zzz\"; its fields are inputs, hall,")
        .says("harness.run takes named fields")
        .says("`seed` must be a whole number, 0 or more, got the text \"x\"");
}
