//! Typed answers, by the rules of each language.

use super::with_game;
use crate::sandpit::Sandpit;

/// Each of `right` solves a puzzle whose answer is `wanted`, and none of `wrong`.
#[track_caller]
fn marks(language: &str, wanted: &str, right: &[&str], wrong: &[&str]) {
    let sandpit = with_game(&format!(
        "language: {language}
puzzles: [{{ id: p, question: '?', answers: [{wanted}], right: '+', wrong: '-' }}]
scenes: [{{ id: a, plays: p, goto: a }}]"
    ));
    let mut game = sandpit.converse(&["play", "noche"]);
    for (replies, verdict) in [(right, "+"), (wrong, "-")] {
        for reply in replies {
            assert_eq!(game.send(reply).text().trim(), verdict, "{reply} for {wanted}");
        }
    }
}

#[test]
fn numbers_are_read_in_the_languages_own_words_and_with_its_comma() {
    marks("es", "8", &["ocho", "Creo que es ocho"], &["eight", "nueve"]);
    marks("es", "-23", &["menos veintitrés", "menos veintitres"], &["veintitrés"]);
    marks("es", "2", &["dos"], &["doce"]);
    marks("fr", "97", &["quatre-vingt-dix-sept"], &["ninety-seven"]);
    marks("de", "21", &["Einundzwanzig"], &["zwölf"]);
    marks("pt", "16", &["dezesseis", "dezasseis"], &["seis"]);
    marks("fr", "2.5", &["2,5", "2.5", "deux virgule cinq"], &["25"]);
    marks("en", "8", &["eight"], &["ocho"]);
}

#[test]
fn an_article_may_be_left_out_but_not_changed() {
    marks("es", "año", &["el año", "un año"], &["the año"]);
    marks("es", "a veces", &["A veces"], &["veces"]);
    marks("fr", "l'eau", &["eau", "L’eau"], &["le eau"]);
    marks("de", "der Hund", &["Hund", "der hund"], &["die Hund"]);
}

#[test]
fn a_languages_own_letter_is_no_accent() {
    marks("es", "niñería", &["niñeria", "NIÑERÍA"], &["ninería"]);
    marks("de", "schön", &["Schön", "schoen"], &["schon"]);
    marks("fr", "été", &["ete"], &[]);
}

#[test]
fn yes_and_no_are_the_languages_own() {
    marks("es", "sí", &["si", "s"], &["no", "y"]);
    let sandpit = with_game("language: de\nscenes: [{ id: a, goto: b }, { id: b, ending: won }]");
    let asks = "register.on('start', function()
      for _ = 1, 4 do ui.say(tostring(ui.confirm('?'))) end end, { hall = 'noche' })";
    sandpit.write("home/mods/noche/ask.lua", asks);
    let mut game = sandpit.converse(&["play", "noche"]);
    for (reply, meant) in [("j", "true"), ("Nein", "false"), ("y", "true"), ("JA", "true")] {
        assert!(game.send(reply).text().starts_with(meant), "{reply}");
    }
}

#[test]
fn a_sheet_may_have_its_answers_in_another_language_than_its_own() {
    for (row, reply, verdict) in [
        ("the dog,le chien", "chien", "Right!"),
        ("the dog,le chien", "la chien", "Wrong."),
        ("eight,huit", "8", "Wrong."),
        ("Legs of a spider?,8", "huit", "Right!"),
    ] {
        let sandpit = Sandpit::new();
        for head in ["#answers: fr\nterm,definition", "English,French"] {
            sandpit.write("home/mods/words.quiz.csv", format!("{head}\n{row}\n"));
            sandpit.run(&["play", "words", "--name=Al"], format!("{reply}\n")).says(verdict);
        }
    }
}
