//! The name, the welcome and the lobby.

use unicode_width::UnicodeWidthStr;

use crate::sandpit::Sandpit;

#[test]
fn any_name_is_welcomed_in_the_centre_of_a_straight_box() {
    for name in ["José", "Mary Jane", "李雷", "Jose\u{301}", &"李".repeat(12)] {
        let ran = Sandpit::short_hall("").run(&[], format!("{name}\n3\n")).exits(0);
        let rows: Vec<_> =
            ran.stdout.lines().filter(|row| row.ends_with(['╗', '║', '╝'])).collect();
        assert_eq!(rows.iter().map(|row| row.width()).collect::<Vec<_>>(), [70; 3]);
        let (left, right) = rows[1].split_once(&format!("Welcome, {name}!")).unwrap();
        assert!(left.trim_start().width().abs_diff(right.width()) <= 1, "{}", rows[1]);
    }
}

#[test]
fn a_bad_name_gets_the_reason_and_the_question_again() {
    let ran = Sandpit::short_hall("").run(&[], format!("\n1\n{}\nAnn\n", "李".repeat(13)));
    assert_eq!(ran.stdout.matches("What's your name?").count(), 4);
    assert_eq!(ran.stdout.matches("at least one letter").count(), 2);
    ran.says("fit 24 columns").says("Welcome, Ann!");
}

#[test]
fn the_lobby_offers_three_things_and_refuses_others() {
    let ran = Sandpit::short_hall("").run(&[], "Ann\n0\n4\nA1\n0.1\n\n3\n").exits(0);
    assert_eq!(ran.stdout.matches("Please enter 1, 2, 3").count(), 5);
    ran.says("1) Start a New Game")
        .says("2) View top 10 High Scores")
        .says("3) Quit")
        .says("Goodbye");
}

#[test]
fn a_finished_game_leads_back_to_the_lobby_for_another() {
    let ran = Sandpit::short_hall("").run(&[], "Ann\n1\n1\n1\n1\n1\n1\n1\n1\n3\n");
    assert_eq!(ran.stdout.matches("You Win").count(), 2);
    ran.exits(0).says("Goodbye, Ann");
}

#[test]
fn the_arcade_leads_to_the_games_of_packs_and_back() {
    let ran = Sandpit::corridor().run(&[], "Ann\narcade\npile\n1\n2\n2\n2\n");
    ran.exits(0)
        .says("The arcade")
        .says("Start a New Game of Pile")
        .says("number 1 in the top ten");
}
