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
    marks("es", "21", &["veintiún", "veintiuno"], &["veinte"]);
    marks("es", "2.5", &["dos y medio"], &["tres y medio", "y medio"]);
    marks("de", "2.5", &["zweieinhalb"], &["zwei"]);
    marks("ar", "18", &["١٨", "۱۸"], &["٨"]);
    marks("ar", "٨", &["٨"], &["8"]);
}

#[test]
fn a_point_between_thousands_is_no_decimal_point() {
    marks("de", "'1.000'", &["1000", "1.000", "tausend"], &["1", "eins", "1,0", "1,000"]);
    marks("de", "'1.500 m'", &["1500 m"], &["1,5 m"]);
    marks("de", "1", &["1,0", "1.0"], &["1.000"]);
    marks("es", "3.142", &["3,142"], &[]);
    marks("es", "'0.250'", &["0,25"], &["250"]);
}

#[test]
fn outside_english_a_date_begins_with_its_day() {
    marks("es", "12 de octubre de 1492", &["12/10/1492"], &["10/12/1492"]);
    marks("de", "'09.11.1989'", &["9.11.1989", "9. November 1989"], &["11. September 1989"]);
}

#[test]
fn a_quiz_knows_the_languages_words_for_true_and_for_decimal_places() {
    let marked = |row: &str, reply: &str| {
        let sandpit = Sandpit::new();
        sandpit.write("home/mods/q.quiz.csv", format!("Frage;Antwort\n{row}\n"));
        sandpit.run(&["play", "q", "--name=Uta"], format!("{reply}\n")).stdout.contains("Richtig!")
    };
    let rounding = "Runde 3,14159 auf zwei Nachkommastellen.;3,14";
    assert_eq!(["3,14", "3,140"].map(|it| marked(rounding, it)), [true, false]);
    assert_eq!(["ja", "nein"].map(|it| marked("Ist der Wal ein Tier?;WAHR", it)), [true, false]);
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
