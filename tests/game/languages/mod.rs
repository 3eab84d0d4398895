//! Games in other languages.

mod answers;
mod catalogues;
#[cfg(unix)]
mod marked;
mod own_words;

use crate::sandpit::Sandpit;

const FILE: &str = "home/mods/noche/noche.game.yaml";

/// A walked hall in which the host has much to say.
const NIGHTS: &str = "title: Noches
language: es
steps: 2
puzzle_weight: 0
score: vidas
words:
  unit: { one: noche, other: noches }
  distance: { one: 'Queda {steps}.', other: 'Quedan {steps}.' }
stats:
  - { id: vidas, name: { one: vida, other: vidas }, start: 5 }
  - { id: oro, start: 2.5, decimals: 1 }
items:
  - { id: vela, name: { one: vela, other: velas }, use: { vidas: 1 } }
puzzles:
  - { id: patas, question: ¿Cuántas patas?, answers: [8] }
encounters:
  - id: pozo
    ways:
      - { label: Beber, vidas: -1, gives: { vela: 2 }, plays: patas, pause: Seguir }
      - { label: Saltar, odds: 50, win: { oro: 0.5 }, lose: { vidas: -2 } }
";

fn with_game(yaml: &str) -> Sandpit {
    let sandpit = Sandpit::new().with_flags(&["--mods", "noche", "--name", "Ana"]);
    sandpit.write(FILE, yaml);
    sandpit
}

#[test]
fn a_count_takes_its_own_form_of_a_name_and_of_the_words_round_it() {
    let played = with_game(NIGHTS).run(&["play", "noche"], "1\n1\nocho\n\n");
    played
        .says("Quedan 2 noches")
        .says("Queda 1 noche")
        .says("-1 vida,")
        .says("-2 vidas")
        .says("2 velas")
        .says("oro: 2,5");
}

#[test]
fn a_save_that_is_not_there_is_refused_in_the_games_language() {
    let played = with_game(NIGHTS).run(&["play", "noche"], "/guardar año\n/cargar ano\n");
    played.says("¿querías decir «año»?");
}

#[test]
fn commands_are_taken_in_both_languages_and_a_packs_own_key_comes_first() {
    let own = format!("{NIGHTS}actions: [{{ id: a, label: Rezar, key: ayuda, say: Amén. }}]\n");
    let sandpit = with_game(&own);
    let played = sandpit.run(&["play", "noche"], "/guardar uno\nsave dos\nayuda\n/AYUDA\n/salir\n");
    played.exits(0).says("Amén.").says("/guardar").never_says("/save");
    assert_eq!(sandpit.list("home/saves"), ["dos.yaml", "uno.yaml"]);
}

#[test]
fn a_program_gets_the_same_fields_and_keys_in_any_language() {
    let prompt =
        |yaml: &str| with_game(yaml).converse(&["play", "noche"]).prompt().unwrap().clone();
    let (mut spanish, mut english) = (prompt(NIGHTS), prompt(&NIGHTS.replace("language: es", "")));
    for shown in ["text", "labels"] {
        assert_ne!(spanish[shown].take(), english[shown].take());
    }
    assert_eq!(spanish, english);
}

#[test]
fn neither_a_language_nor_its_rewording_breaks_a_replay_or_a_save() {
    let sandpit = with_game(&NIGHTS.replace("language: es", ""));
    sandpit.write(
        "home/mods/noche/ask.lua",
        "register.on('start', function() ui.pause() ui.confirm('?') end, { hall = 'noche' })",
    );
    let lines = "\ny\n1\n1\n/save mid\n8\n\nuse\nback\n1\n1\n7\n\n";
    sandpit.run(&["play", "noche", "--record", "game.yaml"], lines).says("Right!").says("Wrong.");
    sandpit.write(FILE, NIGHTS);
    for own in
        ["", "dilemma-gives = pillas { $item }\nyes = Vale\namount = { $stat } { $amount }\n"]
    {
        sandpit.write("home/mods/noche/lang/es.ftl", own);
        let mut replay = sandpit.program(crate::sandpit::BINARY);
        replay.args(["replay", "game.yaml"]);
        crate::sandpit::Ran::from_command(replay, "").exits(0);
        assert_eq!(sandpit.converse(&["load", "mid"]).prompt().unwrap()["text"], "¿Cuántas patas?");
    }
}

#[test]
fn a_sheets_questions_are_asked_in_the_language_of_the_game_that_they_join() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "bio", "--name", "Ana"]);
    sandpit.write("home/mods/bio.quiz.csv", "Pregunta,Respuesta\n¿Patas?,8\n");
    let own = sandpit.run(&["play", "bio"], "7\n");
    own.says("Pregunta 1 de 1").never_says("Wrong");
    sandpit.run(&["play", "--seed=1"], "1\n7\n").says("Wrong. The answer is: 8");
}

#[test]
fn text_without_spaces_is_wrapped_by_its_width_and_keeps_its_stops() {
    let text = "灯台の夜は長く、海は暗い。".repeat(6);
    let mut sandpit = with_game(&format!(
        "language: ja\nscenes: [{{ id: a, ways: [{{ label: {text} }}], goto: b }}, {{ id: b, ending: won }}]"
    ));
    sandpit.set_env("COLUMNS", "35");
    let shown = sandpit.run(&["play", "noche"], "").stdout;
    let lines: Vec<_> = shown.lines().filter(|line| !line.is_ascii()).map(str::trim).collect();
    assert!(lines[0].starts_with("1) 灯台"), "{shown}");
    for line in lines {
        assert!(line.chars().count() <= 3 + 15 && !line.starts_with(['、', '。']), "{shown}");
    }
}

#[test]
fn a_move_that_a_board_refuses_with_no_reason_is_refused_in_the_games_language() {
    let sandpit = Sandpit::new().with_flags(&["--mods", "muro", "--name", "Ana"]);
    let board = "register.board { id = 'muro', title = 'Muro', rules = '-',
        setup = function() return {} end, move = function() return false end,
        view = function() return '#' end, outcome = function() end }";
    sandpit.pack("muro", board).write("home/mods/muro/pack.yaml", "language: es");
    sandpit.run(&["play", "muro"], "a1\n").says("Ese movimiento no vale.");
}
