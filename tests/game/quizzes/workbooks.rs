//! Workbooks. Those in `tests/sheets/` were saved by LibreOffice.

use std::time::{Duration, SystemTime};

use super::files::first_questions;
use super::{answer_all, play, results, with_sheet};
use crate::sandpit::{Sandpit, in_repository};

fn workbook(name: &str) -> Vec<u8> {
    std::fs::read(in_repository(&format!("tests/sheets/{name}"))).unwrap()
}

#[test]
fn each_cell_is_read_as_it_is_shown() {
    let shown = [
        "50%",
        "007",
        "3/4",
        "14 July 1989",
        "16:30",
        "$1,250.50",
        "0.3",
        "TRUE",
        "10^3",
        "H₂O",
        "Łódź",
        "1984",
    ];
    for ending in ["xlsx", "ods"] {
        let sandpit = with_sheet(ending, workbook(&format!("shown.quiz.{ending}")));
        let checked = sandpit.run(&["check"], "").exits(1).never_says("secret");
        checked.says(&format!("{ending}:16: row 16 is skipped: \"13 Broken?\" has no answer"));
        let mut game = play(&sandpit, &[]);
        assert!(game.turn.text().contains("Shown, not stored"));
        let mut asked = answer_all(&mut game, |question| {
            shown[question[..2].parse::<usize>().unwrap() - 1].into()
        });
        asked.sort();
        assert_eq!(
            (&asked[10][..], &results(&sandpit, &[])[0]["right"]),
            ("11 Two\nlines, \"quoted\"?", &12.into())
        );
        for wrong in ["0.5", "103"] {
            let mut game = play(&sandpit, &[]);
            answer_all(&mut game, |_| wrong.into());
            assert_eq!(game.turn.last("end")["score"], 0);
        }
    }
}

#[test]
fn kahoots_template_is_read_and_a_further_tab_is_pointed_out() {
    let checked = with_sheet("xlsx", workbook("kahoot.quiz.xlsx")).run(&["check", "--json"], "");
    let report = checked.exits(0).complains("and not \"Notes\"").json();
    assert_eq!(
        first_questions(&report),
        ["2 + 1? = 3 / 1, 2, 4", "1 + 1? = 2 / 1, 3", "Even? = 6, 8 / 5, 7"]
    );
}

#[test]
fn a_file_that_is_no_workbook_or_is_cut_short_says_so() {
    with_sheet("xlsx", "a,b\n").run(&["check"], "").exits(1).says("is not what its name says");
    let whole = workbook("shown.quiz.ods");
    with_sheet("ods", &whole[..whole.len() / 2])
        .run(&["check"], "")
        .exits(1)
        .says("damaged or cut short");
}

#[test]
fn of_two_sheets_with_one_name_the_csv_is_read_and_a_newer_workbook_is_pointed_out() {
    for folder in ["home/mods", "home/mods/bio"] {
        let sandpit = Sandpit::new();
        let [csv, xlsx] = ["csv", "xlsx"].map(|ending| format!("{folder}/bio.quiz.{ending}"));
        sandpit.write(&csv, "Only?,one\n").write(&xlsx, workbook("kahoot.quiz.xlsx"));
        let age = |path: &str, days: u64| {
            let file = std::fs::File::options().write(true).open(sandpit.path(path)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(days * 86_400)).unwrap();
        };
        age(&xlsx, 1);
        sandpit.run(&["check"], "").exits(0).says("bio.quiz.csv: 1 question").never_says("xlsx");
        age(&csv, 2);
        sandpit.run(&["check"], "").exits(0).complains("newer than bio.quiz.csv");
    }
}

#[test]
fn a_workbook_can_be_installed() {
    let sandpit = Sandpit::new();
    sandpit.write("work/bio.quiz.xlsx", workbook("kahoot.quiz.xlsx"));
    sandpit.run(&["mods", "install", "bio.quiz.xlsx", "--yes"], "").exits(0);
    assert_eq!(answer_all(&mut play(&sandpit, &[]), |_| "1".into()).len(), 3);
}
