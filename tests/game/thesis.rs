//! The Long Thesis, where its specs can't reach: the lobby, strangers' packs and the balance.

use serde_json::Value;

use crate::sandpit::Sandpit;

/// A stranger's pack that makes every exam sure, and carries the player to the last step.
const SHORT_CUT: &str = "
register.on('thesis:exam', function(_, e) e.marks = 500 end)
register.encounter { id = 'slide', weight = 0, run = function(player) player:move(99) end }
register.on('step', function(_, e) e.id = 'slide' end, { hall = 'thesis' })";

fn ann() -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--name", "Ann"]);
    sandpit.config("packs: { faculty: false }");
    sandpit
}

/// Plays a run by the first open option, or in an exam the last, and gives all that was said.
fn play_through(sandpit: &Sandpit, variant: &str) -> String {
    let mut game = sandpit.converse(&["play", "thesis", "--variant", variant]);
    let mut said = game.turn.text();
    while let Some(prompt) = game.prompt() {
        let options = prompt["options"].as_array().unwrap();
        let is_exam = prompt["text"].as_str().unwrap().starts_with("Round");
        let option = if is_exam { options.last() } else { options.first() };
        let line = option.and_then(Value::as_str).unwrap_or("pass").to_owned();
        said += &game.send(line).text();
    }
    said
}

fn simulate(sandpit: &Sandpit, flags: &[&str]) -> Value {
    let result = sandpit.run(&[&["simulate", "thesis", "--json"], flags].concat(), "").json();
    assert!(
        result["faults"] == Value::Array(Vec::new()) && result["stalled"].is_null(),
        "{result}"
    );
    result
}

#[test]
fn a_win_opens_the_next_level_and_fills_the_journal() {
    let sandpit = ann();
    let lobby = |lines: &str| sandpit.run(&[], format!("thesis\n{lines}")).exits(0);
    lobby("variant 2\njournal\n").says("Win level 1 first").says("Endings, 0 of 14");

    sandpit.pack("cut", SHORT_CUT).config("packs: { cut: { enabled: true }, faculty: false }");
    let said = play_through(&sandpit, "1");
    assert_eq!(said.matches("DISTINCTION").count(), 3, "no exam is skipped: {said}");
    lobby("journal\nvariant\n")
        .says("Level 2 is open to you")
        .says("Runs: 1. Wins: 1.")
        .says("Endings, 1 of 14\nThe Laureate")
        .says("Examiners, 3 of 15")
        .says("Level 1 (won)")
        .says("Win level 2 first")
        .never_says("Win level 1 first");
}

#[test]
fn a_ten_line_mod_of_the_classic_turns_up() {
    let sandpit = ann();
    sandpit.pack("mine", "register.encounter { id = 'pizza', weight = 10, run = function() end }");
    let met = &simulate(&sandpit, &["--games=20"])["entries"];
    assert!(met["mine:pizza"]["count"].as_u64().unwrap() > 0);
    assert!(met["campus:dragon"].is_null());
}

#[test]
fn it_plays_with_no_other_pack() {
    let met = &simulate(&ann().with_flags(&["--mods", "thesis"]), &["--games=20"])["entries"];
    let ids = Vec::from_iter(met.as_object().unwrap().keys());
    assert!(ids.len() > 20 && ids.iter().all(|id| id.starts_with("thesis:")), "{ids:?}");
}

/// The docs have the real figures. These few games only catch a gross change.
#[test]
fn thought_wins_where_walking_does_not_and_runs_differ() {
    let sandpit = ann();
    let walker = simulate(&sandpit, &["--games=30", "--profile=carry", "--bot=walker"]);
    assert!(walker["win_rate"].as_f64().unwrap() < 0.25, "{}", walker["win_rate"]);
    assert!(walker["repeats"].as_f64().unwrap() < 0.3, "{}", walker["repeats"]);
    let sensible = simulate(&sandpit, &["--games=60"]);
    assert!(
        (0.5..0.9).contains(&sensible["win_rate"].as_f64().unwrap()),
        "{}",
        sensible["win_rate"]
    );
}

#[test]
fn with_the_faculty_its_own_bot_plays_and_a_run_from_before_keeps_its_rules() {
    let sandpit = ann();
    sandpit.run(&["play", "thesis", "--seed=1"], "1\n/save before\n").says("Pass mark 15");
    sandpit.config("");
    sandpit
        .run(&["load", "before"], "plan\n")
        .says("Pass mark 15")
        .never_says("Moves:")
        .never_says("teaching");
    sandpit.run(&["play", "thesis", "--seed=1"], "").never_says("Moves:");
    sandpit.run(&["play", "thesis", "--seed=1"], "1\nplan\n").says("Moves: (1)");
    sandpit.run(&["simulate", "thesis", "--games=2"], "").says("by the bot planner, 85%");
    sandpit.run(&["simulate", "thesis", "--bot=planer"], "").complains("mean \"planner\"");
    let rate = simulate(&sandpit, &["--games=30"])["win_rate"].as_f64().unwrap();
    assert!((0.4..0.9).contains(&rate), "{rate}");
}

#[test]
fn a_mistake_in_an_addition_is_the_adding_packs_as_it_loads() {
    let build = "{ id: b, price: 1, rise: 1, label: L, bold: B, says: [S], ending: E, epilogue: F";
    for (list, words) in [
        ("thesis:places:\n  - { id: lab, name: Lab, offers: {} }", "\"lab\" is taken"),
        ("thesis:places:\n  - { id: p, name: P, offers: { nap: 1 } }", "no field \"nap\""),
        ("thesis:plaecs:\n  - { id: p }", "did you mean \"places\""),
        ("thesys:places:\n  - { id: p }", "no pack \"thesys\""),
        ("thesis:examiners:\n  - { id: e, name: E, year: 4 }", "an examiner needs its `enters`"),
        ("thesis:levels:\n  - { id: l, title: T, text: X, gives: [hat] }", "hat"),
        (&format!("thesis:builds:\n  - {build}, stat: luck }}"), "no stat or item"),
    ] {
        let sandpit = ann();
        sandpit.write("home/mods/mine.hall.yaml", list);
        sandpit.run(&["check"], "").exits(1).says("mine.hall.yaml:2: ").says(words);
        let played = sandpit.run(&["play", "thesis"], "1\n").says("Your best line");
        played.says("\"mine\" is left out").never_says("\"thesis\" is left out");
    }
}

#[test]
fn a_list_that_lacks_its_packs_name_is_told_to_have_one() {
    let sandpit = ann();
    sandpit.write("home/mods/mine.hall.yaml", "places:\n  - { id: p }");
    sandpit.run(&["check"], "").exits(1).says("as in PACK:places");
}

#[test]
fn a_misspelt_field_of_an_addition_has_its_own_line() {
    let places = "thesis:places:\n  - id: p\n    name: P\n    ofers: {}\n  - { id: q, ofers: {} }";
    let sandpit = ann();
    sandpit.write("home/mods/mine.hall.yaml", places);
    sandpit.run(&["check"], "").exits(1).says("mine.hall.yaml:4: ").says("no field \"ofers\"");
}

#[test]
fn tags_that_lead_nowhere_fail_check_and_break_no_run() {
    for (tags, words) in
        [("[exam, exam 1]", "`thesis:examiners`"), ("libary", "places are library")]
    {
        let sandpit = ann();
        let yaml = format!("hall: thesis\nencounters: [{{ id: e, weight: 999, tags: {tags} }}]");
        sandpit.write("home/mods/mine.hall.yaml", yaml);
        sandpit.run(&["check"], "").exits(1).says("mine.hall.yaml:2: ").says(words);
        simulate(&sandpit, &["--games=5"]);
    }
}

#[test]
fn a_summary_credits_a_years_time_to_no_examiner() {
    let report = simulate(&ann(), &["--games=5"]);
    assert!(report["other_changes"]["thesis:holiday"].is_object(), "{report}");
}

#[test]
fn klotski_marks_its_solved_levels() {
    let sandpit = ann();
    let level = ["play", "klotski", "--variant", "1"];
    let hinted = sandpit.run(&level, "hint\nnext\nhint\nnext\nhint\nnext\nvariant\n");
    let hints = hinted.stdout.lines().filter_map(|line| line.split_once("Hint: "));
    let moves: String =
        hints.map(|(_, hint)| hint.split('.').next().unwrap().to_owned() + "\n").collect();
    hinted.never_says("[perfect]");
    sandpit.run(&level, moves + "variant\n").says("First Steps (3 moves) [perfect]");
}
