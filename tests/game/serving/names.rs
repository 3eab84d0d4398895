//! Two names in one browser.

use serde_json::json;

use super::{HEAP, Server, Tab, said};
use crate::sandpit::Sandpit;

fn ann_and_bo(server: &Server) -> (Tab, Tab) {
    let mut ann = server.visit("Ann", "mine:heap");
    ann.start(server);
    ann.play(server, &["take", "/save den"]);
    (ann.clone(), Tab { name: "Bo".into(), ..ann })
}

#[test]
fn a_second_name_neither_sees_nor_plays_nor_deletes_the_games_of_the_first() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let (mut ann, mut bo) = ann_and_bo(&server);
    let shown = bo.ask(&server, ann.a_move("take"));
    assert_eq!([shown, bo.look_at(&server, "show")], [0, 1].map(|_| json!({ "view": "away" })));
    assert_eq!(bo.look_at(&server, "saves")["saves"], json!([]));
    assert_eq!(bo.look_at(&server, "lobby")["players"], json!(["Ann"]));
    for save in ["den", "autosave-1"] {
        for ask in ["load", "delete"] {
            let why = bo.refusal(&server, json!({ "ask": ask, "save": save, "sure": true }));
            assert!(why.contains("Ann's"), "{why}");
        }
    }
    assert_eq!(ann.look_at(&server, "saves")["saves"].as_array().unwrap().len(), 2);
    assert_eq!(ann.play(&server, &["take"])["board"]["moves"], 2);
}

#[test]
fn two_names_may_each_have_a_save_of_one_name() {
    let sandpit = Sandpit::short_hall(HEAP);
    let server = Server::start(&sandpit, &[]);
    let (mut ann, mut bo) = ann_and_bo(&server);
    bo.start(&server);
    assert!(said(&bo.play(&server, &["/save den"])).contains("Saved as \"den (Bo)\""));
    assert_eq!(bo.play(&server, &["take", "take", "/load den"])["board"]["moves"], 0);
    let shown = ann.ask(&server, json!({ "ask": "load", "id": "c", "save": "den" }));
    assert_eq!(shown["board"]["moves"], 1);
}

#[test]
fn a_name_is_judged_before_it_is_used() {
    let sandpit = Sandpit::short_hall("");
    let server = Server::start(&sandpit, &[]);
    let verdict =
        |name: &str| server.visit(name, "hall").try_to(&server, json!({ "ask": "name" })).1;
    assert_eq!(verdict(" Ann  Lee ")["name"], "Ann Lee");
    let piled_high = format!("A{}", "\u{301}".repeat(200));
    assert!(verdict(&piled_high)["why"].as_str().unwrap().contains("too long"));
}
