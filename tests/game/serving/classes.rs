//! A class at a quiz, and its teacher's page.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Server, Tab, said};
use crate::quizzes::{doubled, doubles};
use crate::sandpit::Sandpit;

const TEST: [&str; 4] = ["bio", "--mods=bio", "--variant", "test"];

fn with_quiz(sheet: &str) -> Sandpit {
    let sandpit = Sandpit::new();
    sandpit.write("home/mods/bio.quiz.csv", sheet);
    sandpit
}

impl Server {
    /// The key in the teacher's link.
    fn key(&mut self) -> String {
        self.said
            .by_ref()
            .flatten()
            .find_map(|line| Some(line.split_once("/teacher.html#")?.1.into()))
            .unwrap()
    }

    fn class(&self, request: &Value) -> (u16, String) {
        let reply = self.fetch("api/class", &[("origin", &self.url)], Some(&request.to_string()));
        (reply.status().as_u16(), reply.into_body())
    }
}

impl Tab {
    fn question(&self) -> String {
        self.shown["prompt"]["text"].as_str().unwrap().into()
    }

    /// Answers a question of [`doubles`].
    fn answer(&mut self, server: &Server, is_right: bool) -> Value {
        let reply = if is_right { doubled(&self.question()) } else { "1".into() };
        self.play(server, &[&reply])
    }
}

#[test]
fn thirty_pupils_each_appear_with_their_count_after_the_server_is_killed() {
    const QUESTIONS: usize = 8;
    let sandpit = with_quiz(&doubles(QUESTIONS));
    let mut server = Server::start(&sandpit, &TEST);
    let (key, mut pupils) = (server.key(), Vec::<Tab>::new());
    for n in 0..30 {
        // Each tenth has the name of the one before, and each seventh their browser.
        let name = format!("Pupil {}", if n % 10 == 9 { n - 1 } else { n });
        let own = server.visit(&name, "bio");
        pupils.push(if n % 7 == 6 {
            Tab { cookie: pupils[n - 1].cookie.clone(), ..own }
        } else {
            own
        });
    }
    let is_right = |pupil: usize, question: usize| {
        (question * 3 + pupil) % QUESTIONS < pupil % (QUESTIONS + 1)
    };
    let asked = |pupil: usize| if pupil % 4 == 3 { QUESTIONS / 2 } else { QUESTIONS };
    for questions in [0..3, 3..QUESTIONS] {
        for (n, pupil) in pupils.iter_mut().enumerate() {
            pupil.start(&server);
            for question in questions.clone().take_while(|question| *question < asked(n)) {
                pupil.answer(&server, is_right(n, question));
            }
        }
        drop(server);
        server = Server::start(&sandpit, &TEST);
    }

    let expected = pupils.iter().enumerate().map(|(n, pupil)| {
        let right = (0..asked(n)).filter(|question| is_right(n, *question)).count();
        let name = format!("{}{}", pupil.name, if n % 10 == 9 { " (2)" } else { "" });
        (name, json!([1, right, asked(n), asked(n) == QUESTIONS]))
    });
    let expected = BTreeMap::from_iter(expected);
    let live: Value = serde_json::from_str(&server.class(&json!({ "key": key })).1).unwrap();
    for rows in [&live["rows"], &sandpit.run(&["results", "bio", "--json"], "").json()] {
        let counts = |it: &Value| {
            (
                it["name"].as_str().unwrap().to_owned(),
                json!([it["attempt"], it["right"], it["asked"], it["finished"]]),
            )
        };
        let rows = rows.as_array().unwrap();
        assert_eq!(
            (rows.len(), BTreeMap::from_iter(rows.iter().map(counts))),
            (30, expected.clone())
        );
    }
    let csv = server.class(&json!({ "key": key, "csv": "attempts" })).1;
    assert_eq!(csv, sandpit.run(&["results", "bio", "--csv"], "").stdout);
}

#[test]
fn only_the_whole_key_opens_the_teachers_page() {
    let sandpit = with_quiz("Q?,walrus\n");
    let mut server = Server::start(&sandpit, &["bio", "--mods=bio"]);
    let (key, mut pupil) = (server.key(), server.visit("Ada", "bio"));
    let seen =
        [pupil.look_at(&server, "lobby"), pupil.start(&server), pupil.play(&server, &["seal"])];
    assert!(seen.iter().all(|reply| !reply.to_string().contains(&key)));
    for wrong in ["", &key[..31], sandpit.read("home/media_key").as_str()] {
        for csv in [json!(null), json!("questions")] {
            let (status, body) = server.class(&json!({ "key": wrong, "csv": csv }));
            assert!(status == 403 && !body.contains("Ada") && !body.contains("seal"), "{body}");
        }
    }
    assert!(server.class(&json!({ "key": key })).1.contains("seal"));
}

#[test]
fn a_test_is_offered_only_by_its_flag_and_shows_nothing_of_an_earlier_practice() {
    let sandpit = with_quiz("A?,walrus\nB?,walrus\n");
    let server = Server::start(&sandpit, &["bio", "--mods=bio"]);
    let mut pupil = server.visit("Ada", "bio");
    assert!(!pupil.look_at(&server, "variants").to_string().contains("test"));
    pupil.refusal(&server, json!({ "ask": "start", "variant": "Test" }));
    pupil.start(&server);
    pupil.ask(&server, json!({ "ask": "save", "opening": pupil.shown["opening"], "save": "mine" }));
    assert!(said(&pupil.play(&server, &["1", "1"])).contains("walrus"));

    drop(server);
    let server = Server::start(&sandpit, &TEST);
    assert_eq!(pupil.look_at(&server, "show")["view"], "away");
    pupil.refusal(&server, json!({ "ask": "load", "save": "mine" }));
    pupil.refusal(&server, json!({ "ask": "start", "variant": "all" }));
    let replies = [
        pupil.ask(&server, json!({ "ask": "start" })),
        pupil.play(&server, &["walrsu"]),
        pupil.play(&server, &["/look", "1"]),
    ];
    assert!(!replies[1].to_string().contains("sound"));
    let replies = json!(replies).to_string();
    assert!(["walrus", "Wrong", "Close"].iter().all(|word| !replies.contains(word)), "{replies}");
    assert!(replies.contains("You got 0 of 2"));
    assert!(!server.visit("Bo", "bio").look_at(&server, "scores").to_string().contains("Ada"));
}

#[test]
fn a_name_has_one_attempt_at_a_test_whatever_it_tries() {
    let sandpit = with_quiz(&doubles(6));
    let server = Server::start(&sandpit, &TEST);
    let mut pupil = server.visit("Ada", "bio");
    pupil.start(&server);
    let first = pupil.question();
    pupil.start(&server);
    assert_eq!(pupil.question(), first);
    assert!(!pupil.answer(&server, false)["commands"].to_string().contains("save"));
    let second = pupil.question();
    pupil.name = "ADA".into();
    for mut request in [
        pupil.a_move("/restart"),
        pupil.a_move("/save mine"),
        pupil.a_move("/load autosave-1"),
        json!({ "ask": "save", "opening": pupil.shown["opening"], "save": "mine" }),
        json!({ "ask": "delete", "save": "autosave-1" }),
    ] {
        request["sure"] = true.into();
        assert!(pupil.refusal(&server, request).contains("no going back"));
    }
    pupil.start(&server);
    assert_eq!(pupil.question(), second);
    (0..5).for_each(|_| _ = pupil.answer(&server, true));
    assert!(pupil.refusal(&server, json!({ "ask": "start" })).contains("has taken this test"));
    let rows = sandpit.run(&["results", "bio", "--json"], "").json();
    assert_eq!((rows.as_array().unwrap().len(), &rows[0]["right"]), (1, &5.into()));
}

#[test]
fn a_pupil_is_told_once_to_check_the_accents() {
    let sandpit = with_quiz("Year?,año\nWhere is Ñandú?,allí\n");
    let server = Server::start(&sandpit, &["bio", "--mods=bio"]);
    let mut pupil = server.visit("Ada", "bio");
    assert_eq!(pupil.start(&server)["prompt"]["letters"], "íñú");
    let bare =
        |pupil: &Tab| if pupil.question() == "Year?" { ["ano", "año"] } else { ["alli", "allí"] };
    let [wrong, right] = bare(&pupil);
    assert!(said(&pupil.play(&server, &[wrong])).contains("Check the accents"));
    assert!(said(&pupil.play(&server, &[right])).contains("Right!"));
    let [wrong, _] = bare(&pupil);
    assert!(said(&pupil.play(&server, &[wrong, wrong])).contains("You got 1 of 2"));
}

#[test]
fn a_game_is_not_saved_past_an_answer_that_could_not_be_stored() {
    let sandpit = with_quiz(&doubles(3));
    let server = Server::start(&sandpit, &TEST);
    let mut pupil = server.visit("Ada", "bio");
    pupil.start(&server);
    let folder =
        sandpit.path(format!("home/visitors/{}/attempts", sandpit.list("home/visitors")[0]));
    let aside = folder.with_extension("aside");
    std::fs::rename(&folder, &aside).and_then(|()| std::fs::write(&folder, "")).unwrap();
    assert_eq!(pupil.answer(&server, true)["unsaved"], true);
    std::fs::remove_file(&folder).and_then(|()| std::fs::rename(&aside, &folder)).unwrap();
    assert_eq!(pupil.answer(&server, true)["unsaved"], false);
    assert_eq!(sandpit.run(&["results", "bio", "--json"], "").json()[0]["right"], 2);
}
