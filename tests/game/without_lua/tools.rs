//! The modder's tools and other packs treat content files like scripts.

use super::{PIZZA, run, with_file};
use crate::sandpit::Sandpit;

#[test]
fn check_try_and_simulate_take_a_file_by_itself() {
    let sandpit = Sandpit::new();
    sandpit
        .write("work/pizza.hall.yaml", PIZZA)
        .write("work/bio.quiz.csv", "id,question,answer\nq,Q?,A");
    run(&sandpit, "check pizza.hall.yaml").exits(0).says("pizza: ok").says("8 of 8 lines");
    run(&sandpit, "check bio.quiz.csv").exits(0).says("bio: ok");
    run(&sandpit, "try seminar --pack pizza.hall.yaml -i 1").exits(0).says("You lose 2 time");
    run(&sandpit, "try q --pack bio.quiz.csv -i A").exits(0).says("Right!");
    for (pack, entry) in [("pizza", "pizza:seminar"), ("bio", "bio:q")] {
        let command = format!("simulate --mods-dir . --mods {pack} --games 20 --json");
        run(&sandpit, &command).exits(0).says(entry);
    }
}

#[test]
fn coverage_names_the_ways_and_branches_that_no_spec_takes() {
    let sandpit = with_file("mine/a.hall.yaml", PIZZA);
    let spec =
        "it('runs', function() harness.run('seminar', { inputs = { 2 }, rolls = { true } }) end)";
    sandpit.write("home/mods/mine/tests/a_spec.lua", spec);
    run(&sandpit, "test --coverage").exits(0).says("(4 of 8 lines)").says("yaml:6, 10-11, 15");
}

#[test]
fn check_reaches_a_way_with_a_high_minimum_and_notes_one_that_is_never_open() {
    let yaml = "\
encounters:
  - id: vault
    ways:
      - { label: Leave }
      - { label: Buy it, needs: { money: 54321 } }
      - { label: Unlock it, needs: key }
items: [{ id: key }]
";
    run(&with_file("mine.hall.yaml", yaml), "check")
        .exits(0)
        .says("yaml:6: never reached: line 6\n");
}

#[test]
fn another_pack_and_the_config_edit_what_they_declare() {
    let sandpit = with_file("pizza.hall.yaml", PIZZA);
    sandpit.write("home/mods/bio.quiz.csv", "id,question,answer\nq,Q?,A");
    sandpit.pack(
        "editor",
        "register.override('pizza:draught', function(def)
           local run = def.run
           def.run = function(player) ui.say('First a breeze.') run(player) end
         end)
         register.override('bio:q', function(def) def.reward.money = 7 end)",
    );
    run(&sandpit, "try pizza:draught").says("First a breeze.\nA door slams.");
    run(&sandpit, "try bio:q -i A").says("You gain $7.00").says("intelligence (now");
    sandpit.config("weights: { 'pizza:seminar': 0 }");
    let simulated = run(&sandpit, "simulate --mods pizza --games 20 --json").json();
    let count = |id: &str| simulated["entries"][id]["count"].as_u64().unwrap_or(0);
    assert!(count("pizza:draught") > 0 && count("pizza:seminar") == 0, "{simulated}");
}

#[test]
fn each_starter_passes_every_command_that_is_printed_for_it() {
    for (flag, file) in [("--yaml", "shift.hall.yaml"), ("--quiz", "shift.quiz.csv")] {
        let sandpit = Sandpit::new();
        let created = run(&sandpit, &format!("mods new shift {flag}")).exits(0).stdout;
        assert!(sandpit.list("home/mods/shift").contains(&file.to_owned()));
        assert!(sandpit.read("home/mods/shift/pack.yaml").contains("api: "));
        let commands = created.lines().filter_map(|line| line.trim().strip_prefix("shelby "));
        let commands: Vec<_> =
            commands.map(|line| line.split('#').next().unwrap().trim().replace('"', "")).collect();
        assert_eq!(commands.len(), 4);
        for command in commands.iter().filter(|command| !command.starts_with("serve")) {
            let brief = if command.starts_with("simulate") { " --games 20" } else { "" };
            let ran = run(&sandpit, &format!("{command}{brief}"));
            ran.never_says("never reached").never_says("warning");
        }
    }
}

#[test]
fn the_yaml_starter_leads_an_editor_to_the_schema() {
    let sandpit = Sandpit::new();
    run(&sandpit, "mods new mine --yaml").exits(0);
    let starter = sandpit.read("home/mods/mine/mine.hall.yaml");
    let schema = starter.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=");
    assert!(
        sandpit.read(&format!("home/mods/mine/{}", schema.unwrap())).contains("json-schema.org")
    );
    assert!(sandpit.read("home/mods/mine/.vscode/settings.json").contains(schema.unwrap()));
}

#[test]
fn a_starter_does_not_take_the_id_of_a_loose_file() {
    let sandpit = with_file("Bio.quiz.csv", "a,b");
    run(&sandpit, "mods new bio --quiz").exits(1).complains("Bio.quiz.csv already exists");
}
