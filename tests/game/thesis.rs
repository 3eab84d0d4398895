//! The Long Thesis, where its specs can't reach: the lobby, strangers' packs and the balance.

use serde_json::Value;

use crate::sandpit::{Sandpit, in_repository};

/// A stranger's pack that makes every exam sure, and carries the player to the last step.
const SHORT_CUT: &str = "
register.on('thesis:exam', function(_, e) e.marks = 500 end)
register.encounter { id = 'slide', weight = 0, run = function(player) player:move(99) end }
register.on('step', function(_, e) e.id = 'slide' end, { hall = 'thesis' })";

fn ann() -> Sandpit {
    Sandpit::new().with_flags(&["--name", "Ann"])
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

    sandpit.pack("cut", SHORT_CUT).config("packs: { cut: { enabled: true } }");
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
fn it_plays_with_no_other_pack_and_checks_clean() {
    simulate(&ann().with_flags(&["--mods", "thesis"]), &["--games=20"]);
    ann().run(&["check", &in_repository("mods/thesis")], "").exits(0).says("thesis: ok");
}

/// The docs have the real figures. These few games only catch a gross change.
#[test]
fn thought_wins_where_walking_does_not_and_runs_differ() {
    let (sandpit, bot) = (ann(), in_repository("mods/thesis/tests/bots/sensible.lua"));
    let walker = simulate(&sandpit, &["--games=30", "--profile=carry"]);
    assert!(walker["win_rate"].as_f64().unwrap() < 0.25, "{}", walker["win_rate"]);
    assert!(walker["repeats"].as_f64().unwrap() < 0.3, "{}", walker["repeats"]);
    let sensible = simulate(&sandpit, &["--games=60", "--bot", &bot, "--accuracy=0.85"]);
    assert!(
        (0.5..0.9).contains(&sensible["win_rate"].as_f64().unwrap()),
        "{}",
        sensible["win_rate"]
    );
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
