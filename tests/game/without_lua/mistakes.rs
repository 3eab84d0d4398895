//! Every mistake in a `*.hall.yaml` file names its line.

use super::{run, with_file, with_lua};

/// Lines 1 to 6 are sound, so that a wrong line can't be right by chance.
const ABOVE: &str = "\
encounters:
  - id: sound
    ways:
      - label: Fine
        time: 1
  - id: bad
";

#[test]
fn a_mistake_leaves_the_pack_out_and_names_its_line() {
    let way = "    ways:\n      - label: One\n      - label: Two\n        ";
    let puzzle = "puzzles:\n  - id: p\n    question: Q\n    ";
    let cases = [
        ("", "    say: Note: this", 7, "put the whole text in quotes"),
        ("", "\tsay: Hi", 7, "indented with a tab"),
        ("", "    titel: Hi", 7, "did you mean \"title\"?"),
        ("", "    wieght: 10", 7, "did you mean \"weight\"?"),
        ("", "    weight: often", 7, "expected a number, got \"often\""),
        ("", "    weight: -1", 6, "a weight can't be negative"),
        ("", "    when: rich", 7, "write `needs` or `if` instead"),
        ("", "    needs: #tool", 7, "write a tag in quotes"),
        ("", "    hall: nowhere", 6, "there is no hall \"nowhere\""),
        ("", "    title: [sighs]", 7, "put quotes around text"),
        ("", "    say: a\n    Say: b", 8, "is already on line 7"),
        ("", "    ways: []", 7, "one or more"),
        ("", "  - say: Hi", 7, "an encounter needs its `id`"),
        ("", "  - id: sound", 7, "first at mine/mine.hall.yaml:2"),
        ("", "encouters: []", 7, "did you mean \"encounters\"?"),
        (way, "tmie: 1", 10, "did you mean \"time\"?"),
        (way, "money: 3-6", 10, "a range such as [2, 4]"),
        (way, "gives: cake", 10, "there is no item \"cake\""),
        (way, "needs: { mony: 1 }", 10, "did you mean \"money\"?"),
        (way, "sequel: soud", 10, "did you mean \"sound\"?"),
        (way, "odds: 160", 10, "from 0 to 100"),
        (way, "win: { time: 1 }", 10, "go with `odds` or `plays`"),
        (
            way,
            "odds: 5\n        lose:\n          say: Oh\n          spends: x",
            13,
            "no item \"x\"",
        ),
        (way, "ways:\n          - time: 1", 11, "a way needs its `label`"),
        (way, "ways: [{ label: Stay, and talk }]", 10, "text with a comma"),
        (puzzle, "answer: A", 10, "did you mean \"answers\"?"),
        (puzzle, "choices: [a, b]", 8, "`correct` must be the number"),
        (puzzle, "answers: A\n    reward: { luck: 1 }", 8, "there is no stat \"luck\""),
        ("", "items:\n  - id: i\n    use:\n      gives: j", 10, "there is no item \"j\""),
    ];
    for (before, mistake, line, why) in cases {
        let sandpit = with_file("mine.hall.yaml", format!("{ABOVE}{before}{mistake}\n"));
        run(&sandpit, "check").exits(1).says(&format!("mine.hall.yaml:{line}: ")).says(why);
    }
}

#[test]
fn a_player_is_told_the_line_and_plays_on_without_the_pack() {
    let sandpit = with_file("mine.hall.yaml", format!("{ABOVE}    gives: cake"));
    let ran = sandpit.run(&["play", "--name", "Ada"], "");
    ran.says("mine/mine.hall.yaml:7: there is no item \"cake\"").says("What do you study?");
}

#[test]
fn a_fault_in_play_names_the_field_and_check_finds_it() {
    let yaml =
        format!("{ABOVE}    ways:\n      - label: Half\n        say: Hm.\n        time: 0.5\n");
    let sandpit = with_file("mine.hall.yaml", yaml);
    run(&sandpit, "try mine:bad").exits(1).says("mine/mine.hall.yaml:10: ").says("time: 0.5");
    let checked = run(&sandpit, "check --json").exits(1).json();
    let finding = &checked["findings"][0];
    assert_eq!((&finding["kind"], &finding["source"]), (&"fault".into(), &"time: 0.5".into()));
    assert!(finding["at"].as_str().unwrap().ends_with("mine.hall.yaml:10"));
}

#[test]
fn a_fault_under_an_override_still_names_the_yaml() {
    let lua = "register.override('bad', function(def)
      local run = def.run
      def.run = function(player) run(player) end
    end)";
    let sandpit = with_lua(&format!("{ABOVE}    say: Hm.\n    time: 0.5"), lua);
    run(&sandpit, "try mine:bad").exits(1).says("mine/a.hall.yaml:8: ");
}

#[test]
fn an_encounter_that_plays_itself_is_stopped_at_its_line() {
    let sandpit = with_file("mine.hall.yaml", format!("{ABOVE}    plays: bad"));
    run(&sandpit, "check").exits(1).says("mine.hall.yaml:6: ").says("depth limit");
}

#[test]
fn an_empty_file_is_an_empty_pack_and_a_bare_list_is_told_what_it_lacks() {
    run(&with_file("mine.hall.yaml", "# Soon.\n"), "check").exits(0);
    run(&with_file("mine.hall.yaml", "encounters:\nitems:\n"), "check").exits(0);
    run(&with_file("mine.hall.yaml", "- id: a"), "check")
        .exits(1)
        .says("\"encounters:\", \"puzzles:\" or \"items:\" above");
}
