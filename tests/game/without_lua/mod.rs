//! Content without Lua: `*.hall.yaml` and `*.quiz.csv`.

mod finding;
mod mistakes;
mod quiz_exports;
mod quiz_in_a_hall;
mod tools;
mod yaml;

use crate::sandpit::{Ran, Sandpit};

const PIZZA: &str = "\
encounters:
  - id: seminar
    weight: 10
    say: There is free pizza at a seminar.
    ways:
      - { label: Stay for the talk, time: -2, money: [3, 6] }
      - label: Grab a slice and run
        odds: 60
        win: { gives: slice }
        lose: { time: -3 }
  - { id: draught, say: A door slams., intelligence: -1 }
puzzles:
  - { id: ice, question: \"Is ice cold?\", answers: [Yes] }
items:
  - { id: slice, name: Cold pizza, use: { time: 2 } }
";

/// A mods folder with one file in it.
fn with_file(path: &str, contents: impl AsRef<[u8]>) -> Sandpit {
    let sandpit = Sandpit::new();
    sandpit.write(&format!("home/mods/{path}"), contents);
    sandpit
}

/// The pack `mine`, of one YAML file and a script.
fn with_lua(yaml: &str, lua: &str) -> Sandpit {
    let sandpit = with_file("mine/a.hall.yaml", yaml);
    sandpit.pack("mine", lua).write("home/mods/mine/pack.yaml", "api: 2");
    sandpit
}

/// Runs a command whose arguments have no spaces in them.
#[track_caller]
fn run(sandpit: &Sandpit, command: &str) -> Ran {
    sandpit.run(&command.split(' ').collect::<Vec<_>>(), "")
}

/// Runs `body` as a test of the pack `mine`.
#[track_caller]
fn passes(sandpit: &Sandpit, body: &str) {
    sandpit
        .write("home/mods/mine/tests/a_spec.lua", format!("it('holds', function()\n{body}\nend)"));
    run(sandpit, "test --mods mine").exits(0).says("1 passed");
}

/// Plays the quiz `bio` alone for `steps`, always typing `answer`. Gives each question with what was
/// then said, in the order of the questions.
#[track_caller]
fn asked(sandpit: &Sandpit, steps: usize, answer: &str) -> Vec<(String, String)> {
    sandpit.config("hall: { intelligence: 1000, steps: 100, time: 1000 }");
    let mut game = sandpit.converse(&["play", "--mods", "bio", "--seed", "1"]);
    let mut ask = || {
        let question = game.send("move").last("prompt")["text"].as_str().unwrap().to_owned();
        (question, game.send(answer).text())
    };
    let mut all: Vec<_> = (0..steps).map(|_| ask()).collect();
    all.sort();
    all
}
