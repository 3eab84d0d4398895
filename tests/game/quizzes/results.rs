//! `shelby results`.

use serde_json::json;

use super::{answer_all, doubled, doubles, play, question, results, with_sheet};
use crate::sandpit::in_repository;

#[test]
fn every_attempt_is_listed_finished_or_not_and_seeded_or_not() {
    let sandpit = with_sheet("csv", doubles(12));
    sandpit.run(&["results", "bio"], "").exits(0).says("Nobody has begun");
    (0..11).for_each(|_| _ = answer_all(&mut play(&sandpit, &["--variant=ten"]), |_| "1".into()));
    // One that is only looked at is no attempt, once another has been begun.
    play(&sandpit, &[]);
    let mut game = play(&sandpit, &["--seed=1"]);
    let first = question(&game).unwrap();
    game.send(doubled(&first));
    play(&sandpit, &["--dev"]).send("1");

    let mut rows = results(&sandpit, &[]);
    assert_eq!(
        (rows.len(), &rows[10]["finished"], &rows[10]["asked"]),
        (12, &true.into(), &10.into())
    );
    let date = rows[11]["date"].take();
    let answers = json!([{ "question": first, "given": doubled(&first), "right": true }]);
    let row = json!({ "name": "Ada", "attempt": 12, "variant": "all", "date": null, "finished": false, "right": 1, "asked": 1, "total": 12, "answers": answers });
    assert_eq!(rows[11], row);
    assert_eq!(
        results(&sandpit, &["--variant=all", "--day", &date.as_str().unwrap()[..10]]).len(),
        1
    );
    assert_eq!(results(&sandpit, &["--day=2001-01-01"]).len(), 0);
    assert_eq!(results(&sandpit, &["--variant=test"]).len(), 0);
    sandpit.run(&["results", "bio", "--variant=tset"], "").exits(2).complains("\"tset\"");
    sandpit.run(&["results", "hall"], "").exits(2).complains("no quiz \"hall\"; name bio");
}

#[test]
fn the_first_answer_stands_when_a_save_is_loaded() {
    let sandpit = with_sheet("csv", doubles(2));
    let mut game = play(&sandpit, &[]);
    game.send("/save start");
    game.send("1");
    answer_all(&mut sandpit.converse(&["load", "start"]), doubled);
    let rows = results(&sandpit, &[]);
    assert_eq!((rows.len(), &rows[0]["right"], &rows[0]["asked"]), (1, &1.into(), &2.into()));
}

#[test]
fn questions_come_hardest_first_with_their_commonest_wrong_answers() {
    let sandpit = with_sheet("csv", "question,answer\nEasy?,yes\nHard?,no\n");
    for reply in ["no", "yes", "Yes", "maybe"] {
        answer_all(&mut play(&sandpit, &[]), |it| if it == "Easy?" { "yes" } else { reply }.into());
    }
    let wrong = json!([{ "given": "yes", "count": 2 }, { "given": "maybe", "count": 1 }]);
    let hard =
        json!({ "question": "Hard?", "asked": 4, "right": 1, "share": 0.25, "wrong": wrong });
    assert_eq!(results(&sandpit, &["--questions"])[0], hard);
    sandpit
        .run(&["results", "bio", "--questions"], "")
        .says(" 25%  Hard?\n      1 of 4 right; wrong: \"yes\" (2)");
}

#[test]
fn the_csv_keeps_accents_and_starts_no_formula() {
    let sandpit = with_sheet("csv", "Q?,a\n");
    for (name, reply) in [("=Zoë()", "@SUM(1)"), ("Bo, \"B\"", "x; =1+1")] {
        sandpit.converse(&["play", "bio", "--name", name]).send(reply);
    }
    let csv = sandpit
        .run(&["results", "bio", "--csv"], "")
        .says("\r\n'=Zoë(),1,all,")
        .says("\r\n\"Bo, \"\"B\"\"\",1,")
        .stdout;
    assert!(
        csv.starts_with("\u{feff}name,attempt,variant,date,finished,right,asked,total\r\n"),
        "{csv}"
    );
    sandpit.run(&["results", "bio", "--questions", "--output=marks.csv"], "").exits(0);
    assert!(sandpit.read("work/marks.csv").ends_with("Q?,2,0,0%,'@SUM(1),1,x; '=1+1,1,,\r\n"));
    sandpit.run(&["results", "bio", "--answers", "--csv"], "").says("'=Zoë(),1,no,'@SUM(1),Q?\r\n");
    sandpit.run(&["results", "bio", "--output=bio.quiz.csv"], "").exits(2);
}

#[test]
fn stored_attempts_outlive_their_sheet_and_a_line_that_was_cut_short() {
    let sandpit = with_sheet("csv", doubles(1));
    let stored = std::fs::read_to_string(in_repository("tests/formats/attempts_1.jsonl")).unwrap();
    sandpit.write("home/attempts/bio.jsonl", format!("{stored}\n{{\"answered\":[\"12"));
    play(&sandpit, &[]).send("2");
    let counts =
        |row: &serde_json::Value| format!("{} {} {}", row["name"], row["right"], row["finished"]);
    let expected = ["\"Ada\" 1 true", "\"Zoë\" 1 true", "\"Zoë\" 0 false"];
    assert_eq!(Vec::from_iter(results(&sandpit, &[]).iter().map(counts)), expected);

    let gone = crate::sandpit::Sandpit::new();
    assert_eq!(results(gone.write("home/attempts/bio.jsonl", stored), &[]).len(), 2);
    gone.write("home/attempts/bio.jsonl", "{\"format\":2}");
    gone.run(&["results", "bio"], "").complains("update Shelby");
}
