//! What each variant asks.

use std::collections::BTreeSet;

use super::{answer_all, doubled, doubles, play, question, results, with_sheet};
use crate::sandpit::Sandpit;

/// Gets the questions about the numbers in `missed` wrong.
fn missing(missed: &[u32]) -> impl Fn(&str) -> String {
    move |question| {
        let is_missed = missed.iter().any(|n| question == format!("Twice {n}?"));
        if is_missed { "1".into() } else { doubled(question) }
    }
}

#[test]
fn each_question_comes_once_nobody_dies_and_the_ending_lists_what_was_missed() {
    let sandpit = with_sheet("csv", doubles(60));
    let mut game = play(&sandpit, &[]);
    let asked = answer_all(&mut game, missing(&[7, 9]));
    assert_eq!((asked.len(), BTreeSet::from_iter(&asked).len()), (60, 60));
    let (end, said) = (game.turn.last("end"), game.turn.text());
    assert_eq!((&end["score"], &end["ranked"]), (&58.into(), &true.into()));
    assert!(
        said.contains("You got 58 of 60 right.")
            && said.contains("Twice 7?\nThe answer is: 14\nYou said: 1"),
        "{said}"
    );

    assert!(said.contains("\nFinished\n"), "{said}");

    let mut game = play(&sandpit, &[]);
    assert_ne!(answer_all(&mut game, |_| "1".into()), asked);
    assert!(game.turn.text().contains("There are 10 more."));
    assert_eq!(answer_all(&mut play(&sandpit, &["--variant", "ten"]), doubled).len(), 10);
}

#[test]
fn every_question_is_as_likely_to_come_first_but_for_its_weight() {
    let sandpit = Sandpit::new();
    sandpit.write(
        "home/mods/bio/a.quiz.csv",
        "id,question,answer,weight\nq1,A?,x\nq2,B?,x\nq3,C?,x,2\nq4,D?,x,0\n",
    );
    let spec = "it('is fair', function()
        local first = { A = 0, B = 0, C = 0 }
        for seed = 1, 400 do
          local letter = harness.game('bio', { seed = seed }).text:match('of 3.-(%u)%?')
          first[letter] = first[letter] + 1
        end
        assert.near(100, first.A, 30) assert.near(100, first.B, 30) assert.near(200, first.C, 30)
      end)";
    sandpit
        .write("home/mods/bio/tests/a_spec.lua", spec)
        .run(&["test", "--mods=bio"], "")
        .exits(0)
        .says("1 passed");
}

#[test]
fn a_test_tells_nothing_but_the_score_at_its_end() {
    let sandpit = with_sheet("csv", "question,answer,remark\nA?,walrus,tusks\nB?,narwhal,tusks\n");
    let ran =
        sandpit.run(&["play", "bio", "--variant=test", "--name=Ada", "--json"], "walrus\nwalrus\n");
    let ran = ran.never_says("narwhal").never_says("tusks").never_says("Right").never_says("Wrong");
    assert_eq!(ran.says("You got 1 of 2 right.").events().last("end")["score"], 1);
}

#[test]
fn practice_begins_with_what_was_missed_and_brings_a_miss_round_again() {
    let sandpit = with_sheet("csv", doubles(40));
    let mut unfinished = play(&sandpit, &[]);
    let missed = BTreeSet::from_iter((0..3).map(|_| {
        let asked = question(&unfinished).unwrap();
        unfinished.send("1");
        asked
    }));
    let (mut game, mut slips) = (play(&sandpit, &["--variant", "practice"]), 2);
    let stubborn = missed.first().unwrap();
    let asked = answer_all(&mut game, |question| {
        slips -= i32::from(question == stubborn);
        if question == stubborn && slips >= 0 { "1".into() } else { doubled(question) }
    });
    assert_eq!(BTreeSet::from_iter(asked[..3].iter().cloned()), missed);
    assert_eq!(
        (BTreeSet::from_iter(&asked).len(), &asked[10..]),
        (10, &[stubborn.clone(), stubborn.clone()][..])
    );
    assert_eq!(
        (&game.turn.last("end")["score"], &game.turn.last("end")["ranked"]),
        (&9.into(), &false.into())
    );
    assert_eq!(results(&sandpit, &[])[1]["asked"], 10);
    assert_eq!(question(&play(&sandpit, &["--variant", "practice"])).as_ref(), Some(stubborn));
}

#[test]
fn a_save_goes_on_after_the_sheet_is_edited_and_asks_nothing_twice() {
    let sandpit = with_sheet("csv", doubles(20));
    let (mut game, mut asked) = (play(&sandpit, &[]), BTreeSet::new());
    for _ in 0..8 {
        let question = question(&game).unwrap();
        game.send(doubled(&question));
        asked.insert(question);
    }
    game.send("/save half");
    let waiting = question(&game).unwrap();
    let rows = doubles(20)
        .lines()
        .skip(1)
        .filter(|row| !row.starts_with(&waiting))
        .map(|row| format!("{row}\n"))
        .collect::<Vec<_>>();
    sandpit.write("home/mods/bio.quiz.csv", rows.into_iter().rev().collect::<String>());
    let rest = answer_all(&mut sandpit.converse(&["load", "half"]), doubled);
    assert!(rest.len() == 11 && rest.iter().all(|it| !asked.contains(it)), "{rest:?}");
}

#[test]
fn its_title_is_the_sheets_own_or_the_packs_name() {
    let title = |files: &[(&str, &str)]| {
        let sandpit = Sandpit::new();
        files.iter().for_each(|(path, text)| _ = sandpit.write(&format!("home/mods/{path}"), text));
        sandpit
            .run(&["play", "my_cells", "--name=Ada"], "")
            .stdout
            .trim()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(title(&[("my cells.quiz.csv", "A?,a")]), "My cells");
    assert_eq!(
        title(&[("my_cells/a.quiz.csv", "A?,a"), ("my_cells/pack.yaml", "name: Unit 3")]),
        "Unit 3"
    );
    let week = |number| format!("#title: Week {number}\n{number}?,a");
    let first = ("my_cells/a.quiz.csv", &*week(1));
    assert_eq!(title(&[first, ("my_cells/b.quiz.csv", "B?,b")]), "Week 1");
    assert_eq!(title(&[first, ("my_cells/b.quiz.csv", &week(2))]), "My cells");
    for above in
        ["#title: Cells, part 1", "\"#Title: Cells, part 1\",,", "#title:,\"Cells, part 1\",\n,,"]
    {
        assert_eq!(
            title(&[("my_cells.quiz.csv", &format!("{above}\n#language: en,\nA?,a"))]),
            "Cells, part 1"
        );
    }
}

#[test]
fn it_yields_its_name_to_a_declared_game_and_a_pack_with_a_game_gets_none() {
    let story = |id: &str| {
        format!(
            "register.story {{ id = '{id}', title = 'T', rules = 'R', run = function() ui.ask('Declared?') end }}"
        )
    };
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/bio.quiz.csv", doubles(2));
    play(&sandpit, &[]).send("/save before");
    sandpit.pack("other", &story("bio"));
    assert_eq!(question(&play(&sandpit, &[])).unwrap(), "Declared?");
    assert_eq!(answer_all(&mut sandpit.converse(&["load", "before"]), doubled).len(), 2);
    assert_eq!(answer_all(&mut sandpit.converse(&["play", "bio:bio"]), doubled).len(), 2);
    assert_eq!(results(&sandpit, &[]).len(), 2);

    sandpit.write("home/mods/other/a.quiz.csv", doubles(2));
    sandpit.run(&["play", "other:other"], "").exits(2);
}

#[test]
fn it_is_outside_the_limit_of_halls() {
    let sandpit = Sandpit::new();
    (0..210).for_each(|n| _ = sandpit.write(&format!("home/mods/q{n}.quiz.csv"), "A?,a\n"));
    sandpit
        .run(&["play", "q209", "--name=Ada"], "a\n")
        .says("You got 1 of 1")
        .never_says("left out");
}

#[test]
fn a_question_that_is_reworded_during_an_attempt_is_still_asked_once() {
    let sandpit = with_sheet("csv", doubles(20));
    let mut game = play(&sandpit, &[]);
    for _ in 0..8 {
        game.send(doubled(&question(&game).unwrap()));
    }
    game.send("/save half");
    sandpit.write("home/mods/bio.quiz.csv", doubles(20).replace("Twice", "Work out the double of"));
    answer_all(&mut sandpit.converse(&["load", "half"]), doubled);
    let answers = results(&sandpit, &[])[0]["answers"].as_array().unwrap().clone();
    let given = BTreeSet::from_iter(answers.iter().map(|it| it["given"].as_str().unwrap()));
    assert_eq!((answers.len(), given.len()), (20, 20));
}

#[test]
fn answers_can_be_marked_again_by_the_sheet_as_it_is_now() {
    let sandpit = with_sheet("csv", "question,answer\nHalf of 3?,3/2\n");
    play(&sandpit, &[]).send("1.5");
    sandpit.write("home/mods/bio.quiz.csv", "question,answer\nA half of 3?,3/2 | 1.5\n");
    let right = |flags| results(&sandpit, flags)[0]["right"].clone();
    assert_eq!([right(&["--mark-again"]), right(&[])], [1, 0]);
}

#[test]
fn a_question_whose_wording_and_key_are_both_mended_is_marked_again_as_one() {
    let sheet =
        |name, year| format!("question,answer\nIn what year was the Battle of {name}?,{year}\n");
    let sandpit = with_sheet("csv", sheet("Hastigns", 1067));
    play(&sandpit, &[]).send("1066");
    sandpit.write("home/mods/bio.quiz.csv", sheet("Hastings", 1066));
    play(&sandpit, &[]).send("1066");
    let questions = results(&sandpit, &["--mark-again", "--questions"]);
    assert_eq!((&questions[0]["right"], questions.get(1)), (&2.into(), None));
}

#[test]
fn a_question_that_is_rewritten_with_its_answer_does_not_take_anothers_turn() {
    let sheet = |row: fn(u32) -> String| {
        (1..=12).fold("question,answer\n".into(), |all: String, n| all + &row(n))
    };
    const LANDS: [&str; 13] = [
        "",
        "Alaska",
        "Burgundy",
        "Cyprus",
        "Dalmatia",
        "Eritrea",
        "Florida",
        "Guam",
        "Heligoland",
        "Istria",
        "Java",
        "Kashmir",
        "Louisiana",
    ];
    let sandpit = with_sheet("csv", sheet(|n| format!("Who bought {}?,x{n}\n", LANDS[n as usize])));
    let mut game = play(&sandpit, &[]);
    (0..6).for_each(|_| _ = game.send("?"));
    game.send("/save half");
    let edited = sheet(|n| format!("Who purchased {} in 1867?,y{n}\n", LANDS[n as usize]));
    sandpit.write("home/mods/bio.quiz.csv", edited);
    answer_all(&mut sandpit.converse(&["load", "half"]), |_| "?".into());
    let answers = results(&sandpit, &[])[0]["answers"].to_string();
    assert!(LANDS[1..].iter().all(|land| answers.matches(land).count() == 1), "{answers}");
}
